package check

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// oddities reports what the rules allow but designers rarely mean.
func (c *checker) oddities() {
	c.overlappingChoices()
	c.starts()
	c.unusedNames()
	c.unknownCodes()
}

// wonAtStart reports a level that is won by waiting, or at once.
func (c *checker) wonAtStart() {
	if f := about(WonAtStart); c.Fastest.Play != nil && len(c.Fastest.Play.Steps) == 0 || c.wonWithNoStep() {
		f.Message, f.Position = catalog.FindingWonAtStart, c.world.Level.Where("goal", 0)
		c.add(f)
	}
}

// longestWait bounds the changes of the clock through which a level is watched winning itself.
const longestWait = 1 << 16

// wonWithNoStep waits until every timer has run out and the clock has gone once
// round all that reads it. After that, waiting brings nothing new.
func (c *checker) wonWithNoStep() bool {
	s, until := rules.Begin(c.world), 0
	for _, flag := range c.world.Flags {
		until = max(until, flag.Lasts)
	}
	until += c.world.Clock.Settles + c.world.Clock.Period
	epochs := c.world.Epochs()
	for i := 0; i < longestWait && s.Time < until && s.Outcome == rules.Playing; i++ {
		s.Leap(&epochs, min(until, epochs.After(s.Time)))
	}
	return s.Outcome == rules.Won
}

// overlappingChoices looks for two actions that each shut the other out once
// done, and that two players can start before either is.
func (c *checker) overlappingChoices() {
	w, used := c.world, c.Facts.Used
	if !w.IsParallel() {
		return
	}
	var candidates []int
	for i := range w.Actions {
		if canBeShutOut(w.Actions[i].Requires) && (used == nil || used.Actions[i]) {
			candidates = append(candidates, i)
		}
	}
	tries := mostOfOneCode
	for i, a := range candidates {
		if c.budget.Err() != nil {
			return
		}
		for _, b := range candidates[i+1:] {
			if tries == 0 || !c.shutsOut(a, b) || !c.shutsOut(b, a) {
				continue
			}
			tries--
			f := about(OverlappingChoice)
			if overlap, fixes := c.explain.Overlap(a, b, c.Facts); overlap {
				f.Action, f.Position = a, w.Level.Actions[a].At
				f.Offer(fixes)
				f.Message = catalog.FindingOverlap.With(c.names.Action(a), c.names.Action(b))
				f.Notes = []diag.Note{{Label: catalog.WhyLabel, Text: catalog.FindingOverlapWhy, Position: w.Level.Actions[b].At}}
				c.add(f, &w.Level.Actions[b].Meta)
			}
		}
	}
}

// canBeShutOut reports whether the end of some action might turn a condition false.
func canBeShutOut(c *world.Cond) bool {
	for test, negated := range c.Tests() {
		if test.Kind == world.On || wantsNone(test, negated) {
			return true
		}
	}
	return false
}

// wantsNone reports whether a test is content with the value 0, as `not lit` is.
func wantsNone(test *world.Cond, negated bool) bool {
	return test.CompareFor(!negated).Holds(0, test.Number)
}

// shutsOut reports whether the end of one action works against the condition of
// another: it raises what that wants none of, or turns off a flag that it wants on.
func (c *checker) shutsOut(first, second int) bool {
	part := world.Part{Kind: world.ActionPart, Index: first}
	for test, negated := range c.world.Actions[second].Requires.Tests() {
		raises := func(g world.Gain) bool { return g.Name == test.Name() }
		turnsOff := func(change world.Change) bool { return change.Flag == test.Index && change.How != world.Set }
		if wantsNone(test, negated) {
			if slices.ContainsFunc(c.world.Gains(part), raises) {
				return true
			}
		} else if test.Kind == world.On && slices.ContainsFunc(c.world.Terms(part).Changes, turnsOff) {
			return true
		}
	}
	return false
}

// starts reports a start room that an action unlocks, and one in which nobody starts.
func (c *checker) starts() {
	w := c.world
	for _, room := range slices.Compact(slices.Sorted(slices.Values(w.Start))) {
		if by := w.Rooms[room].UnlockedBy; by != nil {
			f := about(LockedStart)
			f.Room, f.Action = room, by[0]
			f.Position = w.Level.Actions[by[0]].Where("unlocks", slices.Index(w.Actions[by[0]].Unlocks, room))
			f.Message = catalog.FindingLockedStart.With(c.names.Action(by[0]), c.names.Room(room))
			f.Notes = []diag.Note{{Label: catalog.WhyLabel, Text: catalog.FindingLockedStartWhy}}
			c.add(f)
		}
	}
	for i, id := range w.Level.Start {
		if room, _ := w.FindRoom(id); !slices.Contains(w.Start, room) {
			f := about(UnusedStart)
			f.Room, f.Position = room, w.Level.Where("start", i)
			f.Message = catalog.FindingUnusedStart.With(c.names.Room(room), len(w.Level.Start), catalog.Players.With(len(w.Start)))
			c.add(f)
		}
	}
}

// unknownCodes reports entries of `ignore` that accept nothing, being misspelt.
func (c *checker) unknownCodes() {
	for _, meta := range metas(c.world.Level) {
		for i, code := range meta.Ignore {
			if err := Validate(code); err != nil {
				f := about(UnknownCode)
				f.Message, f.Position = catalog.OfError(err), meta.Where("ignore", i)
				c.add(f, meta)
			}
		}
	}
}

// metas lists the level and every part of it that can have an `ignore`.
func metas(l *level.Level) []*level.Meta {
	all := []*level.Meta{&l.Meta}
	for i := range l.Rooms {
		all = append(all, &l.Rooms[i].Meta)
	}
	for i := range l.Doors {
		all = append(all, &l.Doors[i].Meta)
	}
	for i := range l.Actions {
		all = append(all, &l.Actions[i].Meta)
	}
	for i := range l.NPCs {
		all = append(all, &l.NPCs[i].Meta)
	}
	for i := range l.Items {
		all = append(all, &l.Items[i].Meta)
	}
	for i := range l.Flags {
		all = append(all, &l.Flags[i].Meta)
	}
	return all
}
