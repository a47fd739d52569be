package softlock

import (
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/verdict"
)

// This file asks the solver for a play that uses one room, door or action. It adds probes to a
// copy of the level: actions that take no time, and can be done exactly where and when that
// piece can be used. The copy is won by doing a probe, and in no other way.

// witnessContent returns the content that the plays from the beginning use, or nil if it cannot
// tell. Each piece that a flood reaches must be used by a real play, or have no witness at all.
func witnessContent(counter *workCounter, from *rules.State, might *reach.Result) *Content {
	used := newContent(from.World)
	used.enter(from.Players)
	for _, part := range slices.Backward(slices.Collect(from.World.Parts())) {
		isUsed, mightBe := used.mark(part), contentOf(might).mark(part)
		if mightBe == nil || !*mightBe || *isUsed {
			continue
		}
		found, play := witness(counter, from.World, part)
		if used.addPlay(from, play); !*isUsed && found != No {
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

// addPlay marks what a play uses, up to where it ends or breaks a rule.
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

// witness says whether a play could enter a room, or start a door or an action, if play went
// on after a win. It returns that play, which the real level may cut short.
//
// A search for few players is far quicker, so at first the others stay out of it.
func witness(counter *workCounter, w *world.World, part world.Part) (Answer, rules.Play) {
	probed, few := withProbes(w, part), 1
	for _, action := range w.Actions {
		few = max(few, action.Players)
	}
	try := func(players int) (Answer, rules.Play) {
		counter.spend(16 * (len(w.Rooms) + len(w.Doors) + len(w.Actions)))
		probed.Start = w.Start[:players]
		found, play := findWin(counter, rules.Begin(probed), verdict.AnyWin, verdictWork)
		if play == nil {
			return found, rules.Play{}
		}
		switch last := len(play.Steps) - 1; part.Kind {
		case world.DoorPart:
			play.Steps[last].Kind, play.Steps[last].Index = world.Move, part.Index
		case world.ActionPart:
			play.Steps[last].Index = part.Index
		case world.StartPart, world.PilePart, world.EntryPart, world.GoalPart:
			play.Steps = play.Steps[:last]
		}
		return found, *play
	}
	if few < len(w.Start) {
		if found, play := try(few); found == Yes && rules.Begin(w).Replay(play) == len(play.Steps) {
			return found, play
		}
	}
	return try(len(w.Start))
}

// withProbes returns the copy of a level that has the probes of a room, a door or an action.
func withProbes(w *world.World, part world.Part) *world.World {
	probed := withExit(w, world.None)
	probed.Actions, probed.Goal = slices.Clip(w.Actions), &world.Cond{Kind: world.Any}
	add := func(probe world.Action) {
		probed.Goal.Parts = append(probed.Goal.Parts, world.Has(world.Done.Of(len(probed.Actions)), 1))
		probed.Actions = append(probed.Actions, probe)
	}
	switch i := part.Index; part.Kind {
	case world.ActionPart:
		a := &w.Actions[i]
		add(world.Action{Room: a.Room, NPC: a.NPC, Players: a.Players, Posts: a.Posts, Requires: a.Requires, Consumes: a.Consumes})
	case world.DoorPart:
		for _, room := range []int{w.Doors[i].From, w.Doors[i].To} {
			if step := w.Step(world.Move, i, room); slices.Contains(w.Rooms[room].Doors, i) {
				requires := &world.Cond{Kind: world.All, Parts: append(step.Requires.Conjuncts(), step.Unlocked().Conjuncts()...)}
				add(world.Action{Room: room, NPC: world.None, Players: 1, Requires: requires, Consumes: step.Cost(true)})
			}
		}
	case world.StartPart, world.PilePart, world.EntryPart, world.GoalPart:
		add(world.Action{Room: i, NPC: world.None, Players: 1})
	}
	return probed
}

// withExit returns a copy of a level, with rooms of its own, in which one room is the only
// exit; or no room, if that is [world.None].
func withExit(w *world.World, exit int) *world.World {
	c := *w
	c.HasExit, c.Rooms = exit != world.None, slices.Clone(w.Rooms)
	for i := range c.Rooms {
		c.Rooms[i].Exit = i == exit
	}
	return &c
}
