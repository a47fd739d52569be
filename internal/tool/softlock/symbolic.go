package softlock

import (
	"slices"

	"example.com/wayout/internal/analysis/monotone"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// symbolicSupported are the features that the abstraction, the variables and the
// symbolic rules represent exactly.
const symbolicSupported = world.ParallelPlay | world.TurnPlay | world.JointActions | world.Plates |
	world.Patrols | world.Guards | world.TimedFlags | world.ClockTests

// searchSymbolically analyses a level on a [symbolicGraph].
//
// A team that acts in parallel has far more positions than one that takes turns, so if
// the level is monotone it is serialized: made to take turns. That keeps what can be
// won. Each step of a parallel play can be done whole, in the order in which they
// start, since its gains then only come sooner; and a state can be won from exactly if
// it can once the steps under way have ended.
//
// But play ends at a win, and the turns may pass through a win that the parallel play
// does not, which hides what comes after. So the fatal steps and the content of plays in
// turns are a lower bound, and those of plays in turns that go on after the win are an
// upper bound. Where the two differ, the team is searched in parallel after all.
func searchSymbolically(counter *workCounter, vars *variables, q Question) Facts {
	facts, sure := searchAbstraction(counter, vars, q, serializable(vars.traits, vars.from))
	if sure || facts.Limit != nil {
		return facts
	}
	parallel, _ := searchAbstraction(counter, vars, q, false)
	facts.merge(parallel)
	return facts
}

// serializable reports whether a team that acts in parallel may take turns instead.
func serializable(t *monotone.Traits, from *rules.State) bool {
	return t.Monotone && len(from.Players) > 1 && !from.World.Turns
}

// searchAbstraction returns what the graph of one abstraction proves, and whether
// that is everything.
func searchAbstraction(counter *workCounter, vars *variables, q Question, serial bool) (Facts, bool) {
	account := counter.budget.Open()
	defer account.Close()
	g, err := newSymbolicGraph(counter, account, vars, serial)
	if err != nil {
		return Facts{Limit: err}, false
	}
	facts, found := g.facts()
	if facts.Limit == nil {
		counter.liftAllowance()
	}
	_, wanted := sortCases(g.world, q, found)
	for _, c := range wanted {
		trap, err := g.trap(c.Culprit, found[c])
		if err != nil {
			facts.Limit = err
			break
		}
		facts.Traps = append(facts.Traps, trap)
	}
	if !serial || facts.Winnable == No || facts.Limit != nil && facts.Softlock != Yes && facts.Used == nil {
		return facts, true
	}
	g.endless = true
	upper, _ := g.facts()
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

// facts searches the whole graph. It returns what that proves, but for the traps.
func (g *symbolicGraph) facts() (Facts, fatalEdges) {
	won, err := g.reachForward(false)
	if err != nil {
		return Facts{Winnable: answerOf(won, err), Limit: err}, nil
	}
	facts := Facts{Winnable: answer(won), Used: g.used()}
	if err := g.err(0); err != nil {
		return Facts{Winnable: answerOf(won, err), Limit: err}, nil
	}
	var found fatalEdges
	if won {
		if found, facts.Limit = g.fatalEdges(); facts.Limit != nil {
			return facts, nil
		}
	}
	facts.Softlock, facts.AllFatal = answer(len(found) > 0), true
	facts.Fatal, _ = sortCases(g.world, Question{}, found)
	return facts, found
}
