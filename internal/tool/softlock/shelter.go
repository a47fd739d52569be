package softlock

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// This file shows that, wherever play can go on for ever, everybody can get out of the
// guards' rooms. A spot is one of those rooms at one phase of the clock. It is doubtful if a
// player there may be unable to reach a safe room with the progress that is sure.
//
// It is enough that nobody can keep to doubtful spots for ever, even with every door open. Take
// a play that goes on for ever, and follow it until it makes no more progress. From then on each
// player follows it until they are in a safe room or at a spot that is not doubtful, and leaves.
// They do not depend on each other, if no door of a guard's room tests a switch or a plate.

// mostSpots is how many spots are worth listing.
const mostSpots = 1 << 16

// A spot is a guard's room at a phase, where a player is not caught.
type spot struct {
	room, phase int
	options     []option
}

// An option is a step, or a tick, that a player survives.
type option struct {
	step rules.Step
	to   int // a spot, or [world.None] for a safe room
}

// canShelter reports whether everybody can get to a safe room.
func (r *regrouping) canShelter() bool {
	spots, ok := r.listSpots()
	doubtful := make([]bool, len(spots))
	leaves := map[progress][]bool{}
	for i, at := range spots {
		for _, home := range r.homes {
			for _, known := range r.progress.in[home][at.room] {
				if leaves[known] == nil {
					leaves[known] = r.spotsThatLeave(spots, known)
				}
				doubtful[i] = doubtful[i] || !leaves[known][i]
			}
		}
	}
	staysDoubtful := func(o option) bool { return o.to != world.None && doubtful[o.to] }
	for again := true; again && r.counter.spend(len(spots)) == nil; {
		again = false
		for i, at := range slices.Backward(spots) {
			if doubtful[i] && !slices.ContainsFunc(at.options, staysDoubtful) {
				doubtful[i], again = false, true
			}
		}
	}
	return ok && !slices.Contains(doubtful, true)
}

// listSpots returns the spots, by room and then by phase. It reports whether there are few
// enough, and their doors are the same for a player whatever the others do.
func (r *regrouping) listSpots() (spots []spot, ok bool) {
	w, period := r.world, r.world.Clock.Period
	first := map[int]int{}
	for room, is := range r.guarded {
		if !is {
			continue
		}
		if period > mostSpots-len(spots) || slices.ContainsFunc(w.Rooms[room].Doors, func(door int) bool { return r.dependsOnOthers(door, room) }) {
			return nil, false
		}
		first[room] = len(spots)
		for phase := range period {
			spots = append(spots, spot{room: room, phase: phase})
		}
	}
	from := r.situation(setting{}, 0)
	s := from.Clone()
	for i := range spots {
		at := &spots[i]
		steps := []rules.Step{{}}
		for _, door := range w.Rooms[at.room].Doors {
			steps = append(steps, rules.Step{Kind: world.Move, Index: door, Players: rules.Only(0)})
		}
		for _, step := range steps {
			s.CopyFrom(from)
			s.Time, s.Players[0].Room = at.phase, at.room
			if s.Judge(); s.Outcome == rules.Playing && step.Kind == world.Move {
				s.Start(step)
			}
			s.Leap(&r.epochs, at.phase+step.Duration(w))
			if room := s.Players[0].Room; s.Outcome == rules.Playing && r.guarded[room] {
				at.options = append(at.options, option{step, first[room] + s.Time%period})
			} else if s.Outcome == rules.Playing {
				at.options = append(at.options, option{step, world.None})
			}
		}
		if r.counter.spend(16*len(steps)) != nil {
			return nil, false
		}
	}
	return spots, true
}

func (r *regrouping) dependsOnOthers(door, from int) bool {
	for test := range r.world.Step(world.Move, door, from).Requires.Tests() {
		if test.Kind == world.At || test.Kind == world.On && r.isSwitch[test.Index] {
			return true
		}
	}
	return false
}

// spotsThatLeave marks the spots from which a player can reach a safe room with some progress.
func (r *regrouping) spotsThatLeave(spots []spot, known progress) []bool {
	leaves, s := make([]bool, len(spots)), r.situation(setting{known: known}, 0)
	leadsOut := func(o option) bool {
		return (o.to == world.None || leaves[o.to]) && (o.step.Kind == world.Idle || s.Obstacle(o.step) == rules.Allowed)
	}
	for again := true; again && r.counter.spend(len(spots)) == nil; {
		again = false
		for i, at := range slices.Backward(spots) {
			if s.Time, s.Players[0].Room = at.phase, at.room; !leaves[i] && slices.ContainsFunc(at.options, leadsOut) {
				leaves[i], again = true, true
			}
		}
	}
	return leaves
}
