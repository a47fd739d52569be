package softlock

import (
	"slices"

	"example.com/wayout/internal/analysis/monotone"
	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/verdict"
)

// This file looks for the traps of a team that is too large to search whole. A suspect is a play,
// found by the solver, that may well end in one:
//
//   - the whole team goes to a room from which one player could not walk back (regroup.go);
//   - somebody changes a flag, or spends an item, as soon as they can.
//
// The team then waits until every step has ended and every timer has run out. If nothing wins
// from there, and no guard comes to anybody, that is a softlock.

// mostSuspects is how many doors and actions are tried.
const mostSuspects = 24

// suspectFacts returns what the suspects prove about a team, from the beginning of its level.
func suspectFacts(counter *workCounter, t *monotone.Traits, from *rules.State, might *reach.Result, q Question) Facts {
	facts, traps := Facts{}, map[Culprit]Trap{}
	try := func(play rules.Play) {
		if end := waitOut(from, &play); end != nil && len(traps) < mostBisected && canWin(counter, t, end, verdictWork) == No {
			trap := bisect(counter, t, from, play, true)
			if known, again := traps[trap.Culprit]; !again || known.Late {
				traps[trap.Culprit] = trap
			}
		}
	}
	counter.within(walksWork, func() {
		if facts.Winnable = askSolver(counter, from, 4*verdictWork); facts.Winnable != Yes {
			return
		}
		if r := newRegrouping(counter, t, from, might); r != nil && !r.holds() && r.stranded != nil {
			if _, play := findWin(counter, rules.Begin(r.stranded), verdict.AnyWin, verdictWork); play != nil {
				try(*play)
			}
		}
		for _, part := range riskyParts(from.World, t) {
			if found, play := witness(counter, from.World, part); found == Yes {
				try(play)
			}
		}
	})
	if len(traps) > 0 {
		facts.Softlock, facts.Fatal = Yes, culpritsIn(traps)
		for _, c := range q.wanted(from.World, facts.Fatal) {
			facts.Traps = append(facts.Traps, traps[c])
		}
		counter.within(regroupWork, func() { facts.Used = witnessContent(counter, from, might) })
	}
	facts.Limit = counter.err
	return facts
}

// riskyParts returns the first doors and actions that change a flag which is tested, or spend
// an item which has another use.
func riskyParts(w *world.World, t *monotone.Traits) (parts []world.Part) {
	contested := t.Contested()
	for part := range w.Parts() {
		terms := w.Terms(part)
		if part.Kind != world.StartPart && len(parts) < mostSuspects && (slices.ContainsFunc(terms.Changes, func(c world.Change) bool { return t.Flags[c.Flag] }) ||
			slices.ContainsFunc(terms.Cost(true), func(s world.Stack) bool { return contested != nil && contested[s.Item] })) {
			parts = append(parts, part)
		}
	}
	return parts
}

// waitOut makes a play go on until nothing is under way, and returns its last state. That is
// nil unless the team can stay there for ever.
func waitOut(from *rules.State, play *rules.Play) *rules.State {
	s := from.Clone()
	if s.Replay(*play) < len(play.Steps) {
		return nil
	}
	for s.Outcome == rules.Playing && s.NextEnd() != rules.Forever {
		s.WaitUntil(s.NextEnd())
	}
	visited := func(p rules.Player) bool {
		return slices.ContainsFunc(s.World.NPCs, func(n world.NPC) bool { return n.Guard && slices.Contains(n.Patrol, p.Room) })
	}
	if play.Time = s.Time; s.Outcome != rules.Playing || slices.ContainsFunc(s.Players, visited) {
		return nil
	}
	return s
}

// strand returns a copy of the level that is won when the whole team is in a room and the
// switches are in a setting. No step gives any other of the facts that doors ask for.
func (r *regrouping) strand(room int, set setting) *world.World {
	w := withExit(r.world, room)
	w.Actions, w.Goal = slices.Clone(w.Actions), &world.Cond{Kind: world.All}
	for i, flag := range r.switches {
		test := world.Has(world.On.Of(flag), 1)
		if w.Flags[flag].Initial == (set.flipped>>i&1 != 0) {
			test = &world.Cond{Kind: world.Not, Parts: []*world.Cond{test}}
		}
		w.Goal.Parts = append(w.Goal.Parts, test)
	}
	isUnknown := func(gain world.Gain) bool {
		i := slices.IndexFunc(r.progress.facts, func(f fact) bool { return f.least > 0 && f.Name == gain.Name })
		return i >= 0 && set.known>>i&1 == 0
	}
	for part := range r.world.Parts() {
		switch gains := slices.ContainsFunc(r.world.Gains(part), isUnknown); {
		case gains && part.Kind == world.PilePart:
			w.Rooms[part.Index].Items = nil
		case gains && part.Kind == world.ActionPart:
			w.Actions[part.Index].Requires = &world.Cond{Kind: world.Any}
		}
	}
	return w
}
