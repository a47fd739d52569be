package check

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// oddities reports what the rules allow but designers rarely mean.
func (c *checker) oddities() {
	if f := about(WonAtStart); c.wonWithNoStep() {
		f.Message, f.Position = "the level is won with no step at all", c.world.Level.Where("goal", 0)
		c.add(f)
	}
	c.overlappingChoices()
	c.starts()
	c.unusedNames()
	c.unknownCodes()
}

// longestWait bounds the ticks for which a level is watched winning itself.
const longestWait = 1 << 16

func (c *checker) wonWithNoStep() bool {
	s, until := rules.Begin(c.world), 0
	for _, flag := range c.world.Flags {
		until = max(until, flag.Lasts)
	}
	s.WaitUntil(min(longestWait, until+c.world.Clock.Settles+c.world.Clock.Period))
	return s.Outcome == rules.Won
}

// overlappingChoices looks for two actions that each shut the other out once
// done, and that two players can start before either is.
func (c *checker) overlappingChoices() {
	w, used := c.world, c.Facts.Used
	if w.Turns || len(w.Start) == 1 {
		return
	}
	var wary []int // the actions that are started, and test what the end of another can spoil
	for i := range w.Actions {
		if canSpoil(w.Actions[i].Requires) && (used == nil || used.Actions[i]) {
			wary = append(wary, i)
		}
	}
	tries := mostOfOneCode
	for i, a := range wary {
		if c.budget.Err() != nil {
			return
		}
		for _, b := range wary[i+1:] {
			if tries == 0 || !c.shutsOut(a, b) || !c.shutsOut(b, a) {
				continue
			}
			tries--
			f := about(OverlappingChoice)
			if overlap, fix := c.explain.Overlap(a, b); overlap {
				f.Action, f.Position, f.Fix = a, w.Level.Actions[a].At, fix
				f.Message = fmt.Sprintf(`"%s" and "%s" shut each other out, but a team can start both before either ends`, w.ActionName(a), w.ActionName(b))
				f.Notes = []level.Note{{Label: "why", Text: "a condition is tested only when a step starts", Position: w.Level.Actions[b].At}}
				c.add(f, &w.Level.Actions[b].Meta)
			}
		}
	}
}

func canSpoil(c *world.Cond) bool {
	for test, negated := range c.Tests() {
		if test.Kind == world.On || wantsLess(test, negated) {
			return true
		}
	}
	return false
}

func wantsLess(test *world.Cond, negated bool) bool {
	return test.Compare.Holds(0, test.Number) != negated
}

// shutsOut reports whether the end of one action works against the condition of another.
func (c *checker) shutsOut(first, second int) bool {
	done := &c.world.Actions[first]
	changes := func(flag int, how world.How) bool {
		return slices.Contains(done.Changes, world.Change{Flag: flag, How: how}) || slices.Contains(done.Changes, world.Change{Flag: flag, How: world.Toggle})
	}
	for test, negated := range c.world.Actions[second].Requires.Tests() {
		less := wantsLess(test, negated)
		switch test.Kind {
		case world.Done:
			if less && test.Index == first {
				return true
			}
		case world.Held:
			if less && done.Gives.Count(test.Index) > 0 {
				return true
			}
		case world.On:
			if less && changes(test.Index, world.Set) || !less && changes(test.Index, world.Clear) {
				return true
			}
		}
	}
	return false
}

func (c *checker) starts() {
	w := c.world
	for _, room := range slices.Compact(slices.Sorted(slices.Values(w.Start))) {
		if by := w.Rooms[room].UnlockedBy; by != nil {
			f := about(LockedStart)
			f.Room, f.Action = room, by[0]
			f.Position = w.Level.Actions[by[0]].Where("unlocks", slices.Index(w.Actions[by[0]].Unlocks, room))
			f.Message = fmt.Sprintf(`"%s" unlocks "%s", where a player starts`, w.ActionName(by[0]), w.RoomName(room))
			f.Notes = []level.Note{{Label: "why", Text: "`unlocks` keeps players out, not in; to lock them in, let the door require the action"}}
			c.add(f)
		}
	}
	for i, id := range w.Level.Start {
		if room, _ := w.FindRoom(id); !slices.Contains(w.Start, room) {
			f := about(UnusedStart)
			f.Room, f.Position = room, w.Level.Where("start", i)
			f.Message = fmt.Sprintf(`nobody starts in "%s": `+"`start`"+` names %d rooms for %s`, w.RoomName(room), len(w.Level.Start), terminal.Plural(len(w.Start), "player"))
			c.add(f)
		}
	}
}

// unknownCodes reports entries of `ignore` that accept nothing, being misspelt.
func (c *checker) unknownCodes() {
	l := c.world.Level
	look := func(meta *level.Meta) {
		for i, code := range meta.Ignore {
			if err := Validate(code); err != nil {
				f := about(UnknownCode)
				f.Message, f.Position = err.Error(), meta.Where("ignore", i)
				c.add(f, meta)
			}
		}
	}
	look(&l.Meta)
	for i := range l.Rooms {
		look(&l.Rooms[i].Meta)
	}
	for i := range l.Doors {
		look(&l.Doors[i].Meta)
	}
	for i := range l.Actions {
		look(&l.Actions[i].Meta)
	}
	for i := range l.NPCs {
		look(&l.NPCs[i].Meta)
	}
	for i := range l.Items {
		look(&l.Items[i].Meta)
	}
	for i := range l.Flags {
		look(&l.Flags[i].Meta)
	}
}
