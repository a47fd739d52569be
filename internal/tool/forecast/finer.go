package forecast

import (
	"slices"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

const (
	finest        = 1000    // fine ticks to one of the level's
	mostWaypoints = 1 << 22 // in all the patrols, once each is listed by fine ticks
	longest       = 1 << 36 // fine ticks that any one length is cut to, so that no sum overflows
)

// A setting is what all the games of one team share.
type setting struct {
	Options
	level   *world.World // as it was written
	perTick int          // fine ticks to one of the level's
	start   *rules.State // in the finer world
	epochs  world.Epochs
	things  []thing   // the actions first, by their indexes
	sigmas  []float64 // by action

	hasPlates, hasGuards bool
}

func newSetting(from *rules.State, o Options) *setting {
	w, waypoints := from.World, 1
	for _, npc := range w.NPCs {
		waypoints += len(npc.Patrol)
	}
	s := &setting{Options: o, level: w, perTick: max(1, min(finest, mostWaypoints/waypoints)), start: from.Clone(), things: thingsOf(w)}
	s.hasPlates, s.hasGuards = w.Features().Has(world.Plates), w.Features().Has(world.Guards)
	for _, length := range o.Model.Actions {
		s.sigmas = append(s.sigmas, sigmaOf(length.Spread))
	}
	s.start.World, s.start.Time = s.finerWorld(), from.Time*s.perTick
	for p := range s.start.Players {
		s.start.Players[p].Until *= s.perTick
	}
	for flag, at := range from.OffAt {
		if at != rules.Forever {
			s.start.OffAt[flag] *= s.perTick
		}
	}
	s.epochs = s.start.World.Epochs()
	return s
}

func (s *setting) ticks(fine int) float64 { return float64(fine) / float64(s.perTick) }

// finerWorld returns the level with its doors, timers, patrols and tests of the clock in fine
// ticks. An action takes one, or none, until a game gives it a length.
func (s *setting) finerWorld() *world.World {
	w := *s.level
	w.Rooms, w.Doors, w.Actions = slices.Clone(w.Rooms), slices.Clone(w.Doors), slices.Clone(w.Actions)
	w.Flags, w.NPCs, w.Goal = slices.Clone(w.Flags), slices.Clone(w.NPCs), s.finerCond(w.Goal)
	for i, room := range w.Rooms {
		w.Rooms[i].Requires = s.finerCond(room.Requires)
	}
	for i, door := range w.Doors {
		w.Doors[i].Requires, w.Doors[i].Time = s.finerCond(door.Requires), door.Time*s.perTick
	}
	for i, action := range w.Actions {
		if w.Actions[i].Requires, w.Actions[i].Time = s.finerCond(action.Requires), 1; s.Model.Actions[i].Median == 0 {
			w.Actions[i].Time = 0
		}
	}
	for i := range w.Flags {
		w.Flags[i].Lasts *= s.perTick
	}
	for i, npc := range w.NPCs {
		if w.NPCs[i].Catches = s.finerCond(npc.Catches); len(npc.Patrol) > 1 {
			w.NPCs[i].Patrol = nil
			for _, room := range npc.Patrol {
				w.NPCs[i].Patrol = append(w.NPCs[i].Patrol, slices.Repeat([]int{room}, s.perTick)...)
			}
		}
	}
	if w.Clock.IsRead() {
		w.Clock = world.Clock{Settles: w.Clock.Settles * s.perTick, Period: min(w.Clock.Period, longest) * s.perTick}
	}
	return &w
}

// finerCond returns a condition that holds throughout each tick at which c does.
func (s *setting) finerCond(c *world.Cond) *world.Cond {
	if !c.Reads(world.Time.Of(world.None)) {
		return c
	}
	if !c.IsTest() {
		finer := &world.Cond{Kind: c.Kind, Number: c.Number}
		for _, part := range c.Parts {
			finer.Parts = append(finer.Parts, s.finerCond(part))
		}
		return finer
	}
	test := func(compare cond.Compare, tick int) *world.Cond {
		return &world.Cond{Kind: world.Time, Index: c.Index * s.perTick, Compare: compare, Number: tick * s.perTick}
	}
	// The clock is before the tick that c names, in it, or after it.
	during := &world.Cond{Kind: world.All, Parts: []*world.Cond{test(cond.AtLeast, c.Number), test(cond.Less, c.Number+1)}}
	finer := &world.Cond{Kind: world.Any}
	for i, stretch := range []*world.Cond{test(cond.Less, c.Number), during, test(cond.AtLeast, c.Number+1)} {
		if c.Compare.Holds(c.Number-1+i, c.Number) {
			finer.Parts = append(finer.Parts, stretch)
		}
	}
	return finer
}
