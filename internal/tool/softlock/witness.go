package softlock

import (
	"slices"

	"example.com/wayout/internal/analysis/monotone"
	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// witnessContent returns the content that plays use, or nil if it cannot tell. For each piece
// that a flood reaches, it asks the solver for a play that uses it, and plays that by the rules.
//
// If the solver proves that there is none, the piece is not used. That does not hold among
// guards, where a step may be started and never end.
func witnessContent(counter *workCounter, t *monotone.Traits, from *rules.State, might *reach.Result) *Content {
	w, used := from.World, newContent(from.World)
	used.enter(from.Players)
	for _, part := range slices.Backward(slices.Collect(w.Parts())) {
		isUsed, mightBe := used.mark(part), contentOf(might).mark(part)
		if mightBe == nil || !*mightBe || *isUsed {
			continue
		}
		counter.spend(16 * (len(w.Rooms) + len(w.Doors) + len(w.Actions)))
		found, play := findWin(counter, rules.Begin(withGoal(w, part)), verdictWork)
		if play != nil {
			used.addPlay(from, *play)
		}
		if !*isUsed && (found != No || t.Features.Has(world.Guards)) {
			return nil
		}
	}
	return used
}

// mark returns the mark of a room, a door or an action, or nil for any other part.
func (c *Content) mark(part world.Part) *bool {
	switch part.Kind {
	case world.EntryPart:
		return &c.Rooms[part.Index]
	case world.DoorPart:
		return &c.Doors[part.Index]
	case world.ActionPart:
		return &c.Actions[part.Index]
	case world.StartPart, world.PilePart, world.GoalPart:
	}
	return nil
}

// addPlay marks what a play uses, up to where it ends.
func (c *Content) addPlay(from *rules.State, play rules.Play) {
	s, epochs := from.Clone(), from.World.Epochs()
	for _, step := range append(slices.Clip(play.Steps), rules.Timed{At: play.Time}) {
		if s.Leap(&epochs, step.At); s.Outcome != rules.Lost {
			c.enter(s.Players)
		}
		if s.Obstacle(step.Step) != rules.Allowed {
			return
		}
		c.start(culpritOf(step.Step))
		s.Start(step.Step)
	}
}

// withGoal returns a copy of a level that is won by doing an action, crossing a door or
// entering a room, and in no other way.
func withGoal(w *world.World, part world.Part) *world.World {
	v := *w
	v.HasExit, v.Rooms = false, slices.Clone(w.Rooms)
	for i := range v.Rooms {
		v.Rooms[i].Exit = false
	}
	if part.Kind == world.ActionPart {
		v.Goal = world.Has(world.Done.Of(part.Index), 1)
		return &v
	}
	v.Goal, v.Flags, v.Doors = world.Has(world.On.Of(len(w.Flags)), 1), append(slices.Clip(w.Flags), world.Flag{}), slices.Clone(w.Doors)
	for i := range v.Doors {
		d := &v.Doors[i]
		if part == (world.Part{Kind: world.DoorPart, Index: i}) || part.Kind == world.EntryPart && (d.To == part.Index || d.From == part.Index) {
			d.Changes = append([]world.Change{{Flag: len(w.Flags), How: world.Set}}, d.Changes...)
		}
	}
	return &v
}
