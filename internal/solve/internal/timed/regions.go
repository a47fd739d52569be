package timed

import (
	"slices"

	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// Local clocks spare the search the common period of all the patrols. Guards with
// rounds of 97 and 101 ticks repeat together only after 9,797. But with a quiet hall
// between them, all that matters near the first is the time modulo 97.
//
// A safe room is one that no guard enters, and a region is a connected group of the
// other rooms. A play in a region can be shifted earlier by whole periods of the
// region's own clock, and be put back in step by waiting in the first safe room that
// it comes to. That is sound unless a timer that helps runs out during the wait. So
// there are two sets of regions and clocks. One is for nodes without such a timer
// running. In the other, for nodes with one, no room that the timer can be carried
// to counts as safe.

// The two sets.
const withoutTimer, withTimer = 0, 1

// regions holds each room's region, in a disjoint-set forest, and its clock.
type regions struct {
	parent []int32
	clocks []clock // by the region's root; timeless for a safe room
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

// findLocalClocks makes both sets of regions. carried says, by room, whether a timer
// that helps may be running there. A region in which the player can start such a timer
// takes on the clock that applies once it runs.
func (p *problem) findLocalClocks(carried []bool) {
	guarded := func(room int) bool { return p.inRoom[room] != nil || !p.uses(LocalClocks) }
	p.regions[withTimer] = p.findRegions(func(room int) bool { return guarded(room) || carried[room] })
	p.regions[withoutTimer] = p.findRegions(guarded)
	changesHelpful := func(op *task.Op) bool {
		return slices.ContainsFunc(op.Changes, func(c task.Change) bool {
			return p.Vars[c.Var].Kind == task.Timer && p.Vars[c.Var].Helps
		})
	}
	everywhere := slices.ContainsFunc(p.anywhere, changesHelpful)
	for room, ops := range p.opsIn {
		if guarded(room) && (everywhere || slices.ContainsFunc(ops, changesHelpful)) {
			p.regions[withoutTimer].add(room, p.regions[withTimer].of(room))
		}
	}
}

// findRegions groups the rooms that are not safe, and gives each group the clock of its
// guards, its steps and the goal.
func (p *problem) findRegions(inside func(room int) bool) regions {
	r := regions{make([]int32, len(p.opsIn)), slices.Repeat([]clock{timeless()}, len(p.opsIn))}
	for room := range r.parent {
		r.parent[room] = int32(room)
	}
	for _, move := range p.Moves {
		if inside(move.From) && inside(move.To) {
			r.parent[r.root(move.From)] = int32(r.root(move.To))
		}
	}
	everywhere := p.goalClock
	for _, op := range p.anywhere {
		everywhere = join(everywhere, p.clockOfOp(op))
	}
	for room, ops := range p.opsIn {
		if !inside(room) {
			continue
		}
		r.add(room, everywhere)
		for _, o := range p.inRoom[room] {
			r.add(room, p.clockOf(o.catches, false).withCycle(o.period))
		}
		for _, op := range ops {
			r.add(room, p.clockOfOp(op))
		}
	}
	return r
}

// clockOfOp returns the clock of an op's start, and of a win while it runs.
func (p *problem) clockOfOp(op *task.Op) clock {
	c := join(p.clockOf(op.Needs, true), p.goalClock)
	if npc := p.partnerOf(op); npc != world.None {
		c = c.withCycle(len(p.World.NPCs[npc].Patrol))
	}
	return c
}

// lastDeadline returns the time from which no test of the clock favours the
// earlier of two times that are whole periods apart.
func (p *problem) lastDeadline() int {
	last := p.clockOf(p.Goal, false).Settles
	for op := range p.ops() {
		last = max(last, p.clockOf(op.Needs, false).Settles)
	}
	for _, g := range p.Guards {
		last = max(last, p.clockOf(g.Catches, true).Settles)
	}
	return last
}
