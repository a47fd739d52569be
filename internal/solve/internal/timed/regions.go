package timed

import (
	"slices"

	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// Local clocks spare the search the common period of all the patrols.
//
// A haven is a room that no guard enters, and a region is a connected group of
// the other rooms. A play in a region can be shifted earlier by whole periods of
// the region's own clock, and be put back in step by waiting in the first haven
// that it comes to. That is sound unless a timer that helps runs out in the
// wait. So there are two sets of regions: the cold ones, for nodes with no such
// timer running, and the warm ones, in which a room that one can be carried to
// is no haven either.
const cold, warm = 0, 1

// regions holds each room's region, in a disjoint-set forest, and its clock.
type regions struct {
	parent []int32
	clocks []clock // by the region's root; timeless for a haven
}

func (r regions) root(room int) int {
	for int(r.parent[room]) != room {
		r.parent[room] = r.parent[r.parent[room]]
		room = int(r.parent[room])
	}
	return room
}

func (r regions) of(room int) clock { return r.clocks[r.root(room)] }

func (r regions) add(room int, c clock) { r.clocks[r.root(room)] = join(r.of(room), c) }

func (l *layout) findClocks(carried []bool) {
	guarded := func(room int) bool { return l.inRoom[room] != nil || !l.uses(LocalClocks) }
	l.clocks[warm] = l.findRegions(func(room int) bool { return guarded(room) || carried[room] })
	l.clocks[cold] = l.findRegions(guarded)
	warms := func(op *task.Op) bool {
		return slices.ContainsFunc(op.Changes, func(c task.Change) bool {
			return l.Vars[c.Var].Kind == task.Timer && l.Vars[c.Var].Helps
		})
	}
	everywhere := slices.ContainsFunc(l.anywhere, warms)
	for room, ops := range l.opsIn {
		if guarded(room) && (everywhere || slices.ContainsFunc(ops, warms)) {
			l.clocks[cold].add(room, l.clocks[warm].of(room))
		}
	}
}

func (l *layout) findRegions(inside func(room int) bool) regions {
	r := regions{make([]int32, len(l.opsIn)), slices.Repeat([]clock{timeless()}, len(l.opsIn))}
	for room := range r.parent {
		r.parent[room] = int32(room)
	}
	for _, move := range l.Moves {
		if inside(move.From) && inside(move.To) {
			r.parent[r.root(move.From)] = int32(r.root(move.To))
		}
	}
	everywhere := l.clockOfCond(l.Goal, true)
	for _, op := range l.anywhere {
		everywhere = join(everywhere, l.clockOfOp(op))
	}
	for room, ops := range l.opsIn {
		if !inside(room) {
			continue
		}
		r.add(room, everywhere)
		for _, b := range l.inRoom[room] {
			r.add(room, l.clockOfCond(b.catches, false).withCycle(b.length))
		}
		for _, op := range ops {
			r.add(room, l.clockOfOp(op))
		}
	}
	return r
}

// clockOfCond is clockOf, with the timers that a condition reads.
func (l *layout) clockOfCond(of *task.Cond, want bool) clock {
	c := clockOf(of, want)
	for variable, i := range l.kindOf {
		c.alarms = c.alarms || !l.kinds[i].Helps && l.reads(of, variable)
	}
	return c
}

// clockOfOp returns the clock of an op's start, and of a win while it runs.
func (l *layout) clockOfOp(op *task.Op) clock {
	c := join(l.clockOfCond(op.Needs, true), l.clockOfCond(l.Goal, true))
	if npc := l.partnerOf(op); npc != world.None {
		c = c.withCycle(len(l.World.NPCs[npc].Patrol))
	}
	return c
}

// lastDeadline returns the time from which no test of the clock favours the
// earlier of two times that are whole periods apart.
func (l *layout) lastDeadline() int {
	last := clockOf(l.Goal, false).Settles
	for op := range l.ops() {
		last = max(last, clockOf(op.Needs, false).Settles)
	}
	for _, g := range l.Guards {
		last = max(last, clockOf(g.Catches, true).Settles)
	}
	return last
}
