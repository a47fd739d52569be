package softlock

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
)

// Bounds on a survey. Those on work are in states of the solver.
const (
	contentStates = 150_000 // for what the plays use
	trapStates    = 100_000 // for a quick look for more fatal steps, once there is one
	idlePlays     = 4       // in a row that find no new fatal step, after which the search ends
	thorough      = 10      // how many times as much work is allowed if the question is not quick
)

// survey returns what the solver's search for any win proves about a level for one player,
// beyond what is known. That copes with whole games. It proves what the plays use, and each
// fatal step that it finds, but it cannot show that there is no other.
func survey(counter *workCounter, from *rules.State, known Facts, q Question) Facts {
	scale := thorough
	if q.Quick {
		scale = 1
	}
	facts := Facts{Winnable: known.Winnable, Used: known.Used}
	if facts.Winnable == Unknown {
		facts.Winnable = askSolver(counter, from, scale*contentStates*stateWork)
	}
	switch facts.Winnable {
	case No:
		facts.Softlock, facts.AllFatal = No, true
	case Yes:
		if known.Softlock != No {
			surveyTraps(counter, from, &facts, q, scale*trapStates)
		}
	case Unknown:
	}
	if facts.Used == nil {
		facts.Used = surveyContent(counter, from, scale*contentStates)
	}
	facts.Limit = counter.err
	return facts
}

// SurveyContent returns the content that some play uses in a level for one player, or nil if a
// quick survey does not prove it.
func SurveyContent(b *budget.Budget, w *world.World) *Content {
	return surveyContent(newWorkCounter(b, 0), rules.Begin(w), contentStates)
}

// surveyContent returns the content that some play uses, or nil if so many states do not prove it.
func surveyContent(counter *workCounter, from *rules.State, states int) *Content {
	used, part := newContent(from.World), counter.part(states)
	used.enter(from.Players)
	use := func(step rules.Step, room int) {
		if used.start(culpritOf(step)); step.Kind == world.Move {
			used.Rooms[room] = true
		}
	}
	wanted := func(step rules.Step, room int) bool {
		return step.Kind == world.Move && !(used.Doors[step.Index] && used.Rooms[room]) || step.Kind == world.Act && !used.Actions[step.Index]
	}
	proved := solve.Usable(part, from, use, wanted)
	if counter.spend(int(part.Expanded()) * stateWork); !proved {
		return nil
	}
	return used
}

// surveyTraps adds fatal steps to the facts about a level that can be won. It goes on
// until it finds no more, or has found one that is not accepted and spent so many states.
func surveyTraps(counter *workCounter, from *rules.State, facts *Facts, q Question, states int) {
	all := counter.part(thorough * thorough * trapStates)
	account := all.Open()
	defer account.Close()
	finder := solve.NewTrapFinder(all, account, from)
	if finder == nil {
		return
	}
	byCulprit, minded := map[Culprit]*solve.Trap{}, false
	var soonestFirst []Culprit
	for idle := 0; idle < idlePlays && all.Err() == nil && !(minded && all.Expanded() >= int64(states)); idle++ {
		_ = finder.PlayOnce(all.Capped(int64(states), 0)) // a play that is cut short has still found what it has
		if soonestFirst = nil; len(finder.Found()) > len(byCulprit) {
			idle = -1
		}
		for _, trap := range finder.Found() {
			c := culpritOf(trap.Step)
			byCulprit[c], soonestFirst, minded = trap, append(soonestFirst, c), minded || q.minds(c)
		}
	}
	if len(byCulprit) > 0 {
		facts.Softlock, facts.Fatal = Yes, culpritsIn(byCulprit)
	}
	for _, c := range q.wanted(from.World, soonestFirst) {
		facts.Traps = append(facts.Traps, Trap{Culprit: c, Play: finder.Play(all, byCulprit[c])})
	}
	counter.spend(int(all.Expanded()) * stateWork)
}
