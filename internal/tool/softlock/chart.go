package softlock

import (
	"maps"
	"slices"

	"example.com/wayout/internal/model/rules"
)

// chart surveys a level with an atlas.
//
// If the level is rising, players who act at the same time are made to take
// turns. Each step of a parallel play can be done whole, in the order in which
// they start, since its gains then only come sooner; and a moment can be won
// from exactly if it can once the steps under way have ended. But the turns may
// pass through a win that the parallel play does not. So plays in turns are a
// lower bound, and those that go on after the win an upper one. Where the two
// differ, the team plays in parallel after all.
func chart(m *meter, vars *variables, q Question) Facts {
	from, t := vars.from, vars.traits
	serial := t.serial(from)
	facts, sure := chartSkeleton(m, newSkeleton(from, t, serial), vars, q, serial)
	if sure || facts.Limit != nil {
		return facts
	}
	parallel, _ := chartSkeleton(m, newSkeleton(from, t, false), vars, q, false)
	facts.merge(parallel)
	return facts
}

// serial reports whether a team that acts at the same time may take turns instead.
func (t *traits) serial(from *rules.State) bool {
	return t.rising && len(from.Players) > 1 && !from.World.Turns
}

// chartSkeleton returns what one atlas proves, and whether that is everything.
func chartSkeleton(m *meter, k *skeleton, vars *variables, q Question, serial bool) (Facts, bool) {
	account := m.budget.Open()
	defer account.Close()
	a, err := newAtlas(m, account, k, vars)
	if err != nil {
		return Facts{Limit: err}, false
	}
	facts, found := a.facts()
	if facts.Limit == nil {
		m.seeThrough()
	}
	for _, c := range q.wanted(k.real, facts.Fatal) {
		trap, err := a.trap(c, found[c])
		if err != nil {
			facts.Limit = err
			break
		}
		facts.Traps = append(facts.Traps, trap)
	}
	if !serial || facts.Winnable == No || facts.Limit != nil && facts.Softlock != Yes && facts.Used == nil {
		return facts, true
	}
	a.endless = true
	upper, _ := a.facts()
	if upper.Limit != nil {
		facts.Limit = upper.Limit
	}
	facts.AllFatal = upper.AllFatal && slices.Equal(facts.Fatal, upper.Fatal)
	if !facts.AllFatal && facts.Softlock == No {
		facts.Softlock = Unknown
	}
	if facts.Used != nil && !facts.Used.equal(contentOf(vars.might)) && (upper.Used == nil || !facts.Used.equal(upper.Used)) {
		facts.Used = nil
	}
	return facts, facts.Softlock != Unknown && facts.Used != nil
}

func (a *atlas) facts() (Facts, brinks) {
	won, err := a.explore(false)
	if err != nil {
		return partial(won, err), nil
	}
	facts := Facts{Winnable: answer(won), Used: a.used()}
	if err := a.err(0); err != nil {
		return partial(won, err), nil
	}
	var found brinks
	if won {
		if found, facts.Limit = a.brinks(); facts.Limit != nil {
			return facts, nil
		}
	}
	facts.Softlock, facts.Fatal, facts.AllFatal = answer(len(found) > 0), slices.Collect(maps.Keys(found)), true
	sortCulprits(facts.Fatal)
	return facts, found
}
