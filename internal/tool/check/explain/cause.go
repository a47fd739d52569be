package explain

import (
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// This file finds causes by trial: each function asks whether one kind of edit
// lets a play win, and if so, says what that proves.

// Bounds on the numbers that are tried.
const (
	mostExtraItems   = 64
	mostExtraTicks   = 120
	mostExtraPlayers = 3
)

// leastPassing bisects for the least number from 1 to most that passes a trial which
// 0 fails. It returns 0 if it finds none. The number is exact if the one before it is
// proved to fail, and not just left undecided.
func leastPassing(most int, passes func(int) softlock.Answer) (n int, exact bool) {
	if passes(most) != softlock.Yes {
		return 0, false
	}
	low, high, exact := 0, most, true
	for high-low > 1 {
		middle := min(4*low+1, (low+high)/2) // small numbers are likelier, and quicker to try
		if answer := passes(middle); answer == softlock.Yes {
			high = middle
		} else {
			low, exact = middle, answer == softlock.No
		}
	}
	return high, exact
}

// extraTicks returns the least that must be added to a time for a play to win, as
// [leastPassing] does. add makes the edit that adds so much.
func (x *Explainer) extraTicks(time int, add func(ticks int) edit) (more int, exact bool) {
	return leastPassing(min(time+mostExtraTicks, cond.MaxNumber-time), func(ticks int) softlock.Answer { return x.canWin(nil, add(ticks)) })
}

func (x *Explainer) shortTimer(flag int) *cause {
	lasts := x.world.Flags[flag].Lasts
	more, exact := x.extraTicks(lasts, func(ticks int) edit { return x.setLasts(flag, lasts+ticks) })
	if more == 0 {
		return nil
	}
	text := catalog.CauseShortTimer.With(x.flag(flag), x.Time(lasts))
	if exact {
		text = catalog.CauseShortTimerBy.With(x.flag(flag), x.Time(more), x.Time(lasts), lasts+more)
	}
	c := because(text, x.world.Level.Flags[flag].Where("lasts", 0), x.setLasts(flag, lasts+more))
	c.miss = float64(more) / float64(lasts+more)
	for _, source := range x.sourcesOf(world.On.Of(flag)) {
		if source.Kind != world.StartPart {
			c.notes = append(c.notes, x.sayWhere(world.On.Of(flag), source))
		}
	}
	c.notes = append(c.notes, x.askersOf(world.On.Of(flag), func(need) bool { return true })...)
	c.notes = labelled(catalog.WhyLabel, shorten(c.notes, catalog.MorePlacesOmitted))
	return c
}

// isDeadline reports whether a condition is one such as `time < 10`.
func isDeadline(c *world.Cond) bool {
	return c.Kind == world.Time && c.Index == 0 && !c.Compare.Holds(c.Number+1, c.Number)
}

// earlyDeadline tries a later time in a deadline.
func (x *Explainer) earlyDeadline(n need) *cause {
	more, exact := x.extraTicks(n.Cond.Number, func(ticks int) edit { return x.postpone(n, ticks) })
	if more == 0 {
		return nil
	}
	text := catalog.CauseEarlyDeadline.With(x.site(n.site), x.asked(n))
	if exact {
		text = catalog.CauseEarlyDeadlineBy.With(x.site(n.site), x.asked(n), x.Time(more))
	}
	c := because(text, n.place(x.world), x.postpone(n, more))
	c.miss = float64(more) / float64(n.Cond.Number+more)
	return c
}

// tooFewPlayers looks for a larger team that can win.
func (x *Explainer) tooFewPlayers() *cause {
	players, at := len(x.world.Start), x.world.Level.Where("players", 0)
	for more := 1; more <= mostExtraPlayers && players+more <= world.MaxPlayers && x.isForTeams(); more++ {
		if e := x.setPlayers(players + more); x.wins(nil, e) {
			return because(catalog.CauseTeamTooSmall.With(players, players+more), at, e)
		}
	}
	return nil
}

// isForTeams reports whether a level looks made for a team. A second player also
// gets round many a one-way door, but that is not what its designer missed.
func (x *Explainer) isForTeams() bool {
	for c := range x.world.Conds() {
		if c != x.world.Goal && c.Reads(world.At.Of(world.None)) {
			return true
		}
	}
	return x.features.Has(world.ParallelPlay | world.TurnPlay | world.JointActions)
}

// leftBehind asks whether some of the team can get out, though not all.
func (x *Explainer) leftBehind(all []need) *cause {
	w := x.world
	if !w.HasExit || len(w.Start) == 1 {
		return nil
	}
	someOut := &world.Cond{Kind: world.Any}
	for _, room := range w.Exits() {
		someOut.Parts = append(someOut.Parts, world.Has(world.At.Of(room), 1))
	}
	if !x.wins(nil, setGoal(allOf(append(w.Goal.Conjuncts(), someOut)...))) {
		return nil
	}
	all = preferring(all, func(n need) bool { return n.Cond.Reads(world.At.Of(world.None)) })
	if n := x.obstacle(nil, all); n != nil {
		return because(catalog.CauseLeftBehindBy.With(x.site(n.site), x.asked(*n)), n.place(w), x.removeNeed(*n))
	}
	return because(catalog.CauseLeftBehind, w.Level.Where("players", 0))
}

// restrictions returns the suspects whose edits name their own cause: if a play wins once a door
// is two-way, then the cause is that the door is one-way.
func (x *Explainer) restrictions() (suspects []suspect) {
	w := x.world
	var causes []*cause
	for i := range w.Doors {
		if w.Doors[i].OneWay && !w.IsWarp(i) && len(causes) < mostCandidates {
			causes = append(causes, because(catalog.CauseNoWayBack.With(x.oneWayDoor(i)), w.LevelDoor(i).At, x.makeTwoWay(i)))
		}
	}
	for i := range w.Actions {
		if e, ok := x.allowRepeat(i); ok {
			causes = append(causes, because(catalog.CauseOnlyOnce.With(x.action(i)), w.Level.Actions[i].At, e))
		}
	}
	for i, npc := range w.NPCs {
		if npc.Guard {
			causes = append(causes, because(catalog.CauseGuard.With(x.npc(i)), w.Level.NPCs[i].At, x.removeCatches(i)))
		}
	}
	for i := range w.Actions {
		for _, change := range w.Actions[i].Changes {
			if change.How == world.Clear {
				text := catalog.CauseClearsFlag.With(x.action(i), x.flag(change.Flag))
				causes = append(causes, because(text, w.Level.Actions[i].Where("clears", 0), x.removeChange(actionAt(i), change)))
			}
		}
	}
	for _, c := range causes {
		suspects = append(suspects, plainSuspect(c))
	}
	return suspects
}

// ifItWins returns an edit if it lets a play win the level, and otherwise none.
func (x *Explainer) ifItWins(e edit) []edit {
	if x.wins(nil, e) {
		return []edit{e}
	}
	return nil
}
