package explain

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// A chain follows one way to the win, and in a level with many it may end at one that was never
// meant to be open. This file asks instead what is missing: the fewest things with which, held
// from the start, a flood would win. stuck.go tells where each of them is.

// A thing is an item of which play gets too little, or a flag that it never sets.
type thing struct {
	world.Name
	more int // than there is, for the team to hold from the start
}

// hold gives the team some things from the start, and room for them.
func hold(things []thing) (edits []edit) {
	for _, t := range things {
		if t.Kind == world.Held {
			edits = append(edits, giveExtra(t.Index, t.more))
		} else {
			edits = append(edits, edit{apply: func(v *variant) { v.Flags[t.Index].Initial, v.Flags[t.Index].Lasts = true, 0 }})
		}
	}
	return edits
}

// floodWith floods the level with some things held, and with no way to gain some other names.
func (x *Explainer) floodWith(things []thing, never ...world.Name) *reach.Result {
	var options reach.Options
	if len(never) > 0 {
		options.Without = allOf()
		for _, name := range never {
			options.Without.Parts = append(options.Without.Parts, world.Has(name, 1))
		}
	}
	might := reach.From(x.edited(nil, hold(things)...).state(), options)
	x.spend(might.Work)
	return might
}

// missingSets returns the smallest sets of some lacking things that it finds with which a flood
// wins, the likeliest cause first.
//
// With the last event of a game in hand any game is won, and that tells nothing. So it first
// tries the items that a designer might have put elsewhere, and last what the goal itself tests.
func (x *Explainer) missingSets(lacking []thing) (sets [][]thing) {
	enough := func(things []thing) bool { return x.floodWith(things).MightWin() }
	means := slices.DeleteFunc(slices.Clone(lacking), func(t thing) bool { return x.world.Goal.Reads(t.Name) })
	for _, things := range slices.CompactFunc([][]thing{x.loose(means), means, lacking}, slices.Equal) {
		for _, t := range things {
			if !x.outOfWork() && enough([]thing{t}) {
				sets = append(sets, []thing{t})
			}
		}
		if len(sets) == 0 {
			sets = x.severalThings(things, enough)
		}
		if len(sets) > 0 {
			break
		}
	}
	x.sortByReach(sets)
	return sets
}

// lackingThings returns what some needs ask for more of than there is.
func (x *Explainer) lackingThings(all []need, thereIs func(test *world.Cond) int) (things []thing) {
	place := map[world.Name]int{}
	for _, n := range all {
		for test, negated := range n.Cond.Tests() {
			least, _ := test.Least(!negated)
			if more := least - thereIs(test); more <= 0 || test.Kind != world.Held && test.Kind != world.On {
				continue
			} else if i, known := place[test.Name()]; known {
				things[i].more = max(things[i].more, more)
			} else {
				place[test.Name()], things = len(things), append(things, thing{test.Name(), more})
			}
		}
	}
	return things
}

// beyond returns what the level asks for more of than a flood finds.
func (x *Explainer) beyond(might *reach.Result) []thing {
	return x.lackingThings(allNeeds(x.world), func(test *world.Cond) int { _, most := might.Range(test, 0); return most })
}

func (x *Explainer) loose(things []thing) []thing {
	return slices.DeleteFunc(slices.Clone(things), func(t thing) bool { return !x.isLoose(t) })
}

// isLoose reports whether a thing is an item that is not pinned.
func (x *Explainer) isLoose(t thing) bool {
	declared := x.world.Level.Items
	return t.Kind == world.Held && (t.Index >= len(declared) || !declared[t.Index].Pinned)
}

// severalThings returns a set of things that is enough, given that no one of them is. None of it
// can be left out, and it is a pair if there is work enough to find one.
func (x *Explainer) severalThings(lacking []thing, enough func([]thing) bool) [][]thing {
	set := fewest(x, lacking, len(lacking), enough)
	for i, keep := 0, x.left/2; len(set) > 2 && i < len(lacking); i++ {
		for _, other := range lacking[i+1:] {
			if pair := []thing{lacking[i], other}; len(set) > 2 && x.left > keep && enough(pair) {
				set = pair
			}
		}
	}
	if set == nil {
		return nil
	}
	return [][]thing{set}
}

// sortByReach puts first the single thing that opens the most without the help of the others.
// If the bombs lie behind a door that needs a ball, and the ball behind one that needs bombs,
// either would do. But the ball leads only to the bombs, and they open half the map.
func (x *Explainer) sortByReach(sets [][]thing) {
	if len(sets) < 2 {
		return
	}
	opened := map[thing]int{}
	for _, set := range sets {
		var others []world.Name
		for _, other := range sets {
			if other[0] != set[0] {
				others = append(others, other[0].Name)
			}
		}
		if !x.outOfWork() {
			might := x.floodWith(set, others...)
			opened[set[0]] = countTrue(might.Doors) + countTrue(might.Actions)
		}
	}
	slices.SortStableFunc(sets, func(a, b []thing) int { return cmp.Compare(opened[b[0]], opened[a[0]]) })
}

func countTrue(marks []bool) (count int) {
	for _, mark := range marks {
		if mark {
			count++
		}
	}
	return count
}

// leastOf lowers the count of each of some things as far as a flood still wins.
func (x *Explainer) leastOf(things []thing) []thing {
	things = slices.Clone(things)
	for i, t := range things {
		if t.more == 1 {
			continue
		}
		least, _ := leastPassing(t.more, func(more int) softlock.Answer {
			if things[i].more = more; x.floodWith(things).MightWin() {
				return softlock.Yes
			}
			return softlock.No
		})
		things[i].more = cmp.Or(least, t.more)
	}
	return things
}

// mostTried is how many sets of things are put to a trial.
const mostTried = 4

// canWinWith is the trial of some things. In a whole game only the solver has a chance of an answer.
func (x *Explainer) canWinWith(things ...thing) softlock.Answer {
	if !x.isGame() || x.outOfWork() {
		return x.canWin(nil, hold(things)...)
	}
	answer, work := softlock.SolverWins(x.budget, x.edited(nil, hold(things)...).state(), min(x.left, trialWork))
	x.spend(work)
	return answer
}

// missingCause returns the cause that is the lack of a few things, or nil if it finds none.
func (x *Explainer) missingCause(from *rules.State, might *reach.Result) *cause {
	keep := x.left / 3 // for the trials
	x.left -= keep
	sets := x.missingSets(x.beyond(might))
	if x.left += keep; len(sets) == 0 {
		return nil
	}
	var winning, others [][]thing
	isShort := true // it is proved that none of them is enough
	for i, set := range sets {
		answer := softlock.Unknown
		if i < mostTried {
			set = x.leastOf(set)
			answer = x.canWinWith(set...)
		}
		if isShort = isShort && answer == softlock.No; answer == softlock.Yes {
			winning = append(winning, set)
		} else {
			others = append(others, set)
		}
	}
	if t := sets[0][0]; isShort && len(sets[0]) == 1 && t.Kind == world.Held && might.Most[t.Index] > 0 { // a flood spends nothing
		if c := x.tooFew(t.Index, allNeeds(x.world)); c != nil {
			return c
		}
	}
	c := x.tellMissing(from, might, append(winning, others...), len(winning))
	c.complete = !isShort
	return c
}
