package softlock

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sort"

	"example.com/wayout/internal/analysis/monotone"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// randomWalksSupported leaves out guards: a play that is stuck among guards may be sure
// to be caught, and that is a loss and no softlock.
const randomWalksSupported = world.ParallelPlay | world.TurnPlay | world.JointActions | world.Plates |
	world.Patrols | world.TimedFlags | world.ClockTests

// Bounds on the random walks.
const (
	walksWork    = 6_000_000 // for all the walks, and again for finding their fatal steps
	mostWalks    = 200
	mostBisected = 6         // stuck walks whose fatal step is sought
	verdictWork  = 1_000_000 // for asking whether one state can be won
)

// A randomWalker makes random plays of a level that is too large to search whole. They
// cannot show that there is no softlock. But what they use is used. And a play that gets
// stuck, where no event (see [effect]) and no win is left, is in a softlock if the level
// can be won at all.
type randomWalker struct {
	*stepper
	random *rand.Rand
	used   *Content
	won    bool
	stuck  [][]*edge
}

// walkRandomly returns what random walks prove, beyond what is known.
func walkRandomly(counter *workCounter, vars *variables, known Facts, q Question) Facts {
	account := counter.budget.Open()
	defer account.Close()
	from := vars.from
	g, err := newSymbolicGraph(counter, account, vars, serializable(vars.traits, from))
	if err != nil {
		return Facts{Limit: err}
	}
	r := &randomWalker{stepper: g.newStepper(), random: rand.New(rand.NewPCG(1, 2)), used: newContent(from.World)}
	counter.within(walksWork, func() {
		for i := 0; i < mostWalks && err == nil; i++ {
			err = r.walk(i%2 == 0)
		}
	})
	facts := Facts{Winnable: known.Winnable}
	if g.abstraction.spread(r.used); r.used.equal(contentOf(vars.might)) {
		facts.Used = r.used
	}
	if r.won {
		facts.Winnable = Yes
	} else if facts.Winnable == Unknown {
		facts.Winnable = askSolver(counter, from, 4*verdictWork)
	}
	if facts.Winnable == No {
		facts.Softlock, facts.AllFatal = No, true
	} else if facts.Winnable == Yes && len(r.stuck) > 0 {
		r.findFatal(&facts, q)
	}
	facts.Limit = counter.err
	return facts
}

// walk makes one play, choosing at random among the events that can come next. One that
// prefers spending pays whenever it can, which gets it stuck soonest.
func (r *randomWalker) walk(prefersSpending bool) error {
	var path []*edge
	for state := slices.Clone(r.pack(0, r.vars.start)); ; {
		events, won, err := r.nextEvents(state)
		if r.won = r.won || won; err != nil {
			return err
		}
		if len(events) == 0 {
			if !won {
				r.stuck = append(r.stuck, path)
			}
			return nil
		}
		if costly := slices.DeleteFunc(slices.Clone(events), r.isFree); prefersSpending && len(costly) > 0 {
			events = costly
		}
		next := events[r.random.IntN(len(events))]
		state, path = next.state, append(path, next.path()...)
	}
}

// A visit is a state that a breadth-first search has got to, and how it got there.
type visit struct {
	state  []uint64
	by     *edge
	parent *visit
}

func (s *visit) path() []*edge {
	if s.parent == nil {
		return nil
	}
	return append(s.parent.path(), s.by)
}

// isFree reports whether the step into a state consumes nothing. A toll does not count.
func (r *randomWalker) isFree(s *visit) bool {
	switch c := r.culprit(s.by); c.Kind {
	case world.Move:
		return len(r.world.Doors[c.Index].Consumes) == 0
	case world.Act:
		return len(r.world.Actions[c.Index].Consumes) == 0
	case world.Idle, world.Take:
	}
	return true
}

// nextEvents visits every state that can be reached with no event. It returns the states
// that one event then leads to, and whether it saw a win.
func (r *randomWalker) nextEvents(from []uint64) (events []*visit, won bool, err error) {
	const visitBytes = 96
	account := r.counter.budget.Open()
	defer account.Close()
	seen := search.NewPool(account, len(from))
	_, _, err = seen.Add(from)
	for queue := []*visit{{state: from}}; len(queue) > 0 && err == nil; queue = queue[1:] {
		id := r.unpack(queue[0].state)
		r.codec.Unpack(r.pool.State(id), r.now)
		if r.used.enter(r.now.Players); r.Has(r.position(id).won, r.values) {
			won = true
			continue
		}
		if err = r.expand(id); err != nil {
			break
		}
		for e := range r.next(queue[0].state) {
			if r.used.start(r.culprit(e)); e.effect == nil {
				continue
			}
			_, added, failed := seen.Add(r.state)
			if err = cmp.Or(err, failed, r.err(2+len(r.values)/32)); !added || err != nil {
				continue
			}
			s := &visit{slices.Clone(r.state), e, queue[0]}
			if err = account.Take(visitBytes + 8*len(s.state)); e.event {
				events = append(events, s)
			} else {
				queue = append(queue, s)
			}
		}
	}
	return events, won, err
}

// findFatal finds the fatal steps of some of the plays that got stuck, the shortest first.
func (r *randomWalker) findFatal(facts *Facts, q Question) {
	slices.SortStableFunc(r.stuck, func(a, b []*edge) int { return cmp.Compare(len(a), len(b)) })
	facts.Softlock = Yes
	traps, until := map[Culprit]Trap{}, r.counter.done+walksWork
	for i := 0; i < len(r.stuck); i += 1 + len(r.stuck)/mostBisected {
		if len(traps) > 0 && r.counter.done > until {
			break
		}
		trap := bisect(r.counter, r.vars.traits, r.from, r.play(r.stuck[i]), !r.abstraction.stepwise)
		known, again := traps[trap.Culprit]
		if !again || known.Late || !trap.Late && len(trap.Play.Steps) < len(known.Play.Steps) {
			traps[trap.Culprit] = trap
		}
	}
	facts.Fatal = culpritsIn(traps)
	for _, c := range q.wanted(r.world, facts.Fatal) {
		facts.Traps = append(facts.Traps, traps[c])
	}
}

// bisect ends a stuck play with the first start or tick after which it provably cannot
// be won. It finds that by binary search, since no later state can be won either.
// Ticks are left out unless they may matter.
func bisect(counter *workCounter, t *monotone.Traits, from *rules.State, play rules.Play, ticksMatter bool) Trap {
	var prefixes []Trap // one for each start and each tick that a start does not force
	time := 0
	waitUntil := func(steps, until int) {
		for ; time < until && ticksMatter; time++ {
			prefixes = append(prefixes, Trap{Play: rules.Play{Steps: play.Steps[:steps], Time: time + 1}})
		}
	}
	for i, step := range play.Steps {
		waitUntil(i, step.At)
		prefixes = append(prefixes, Trap{Culprit: culpritOf(step.Step), Play: rules.Play{Steps: play.Steps[:i+1], Time: step.At}})
	}
	waitUntil(len(play.Steps), play.Time)
	answers := map[int]Answer{-1: Yes}
	first := sort.Search(len(prefixes)-1, func(i int) bool {
		s := from.Clone()
		s.Replay(prefixes[i].Play)
		answers[i] = canWin(counter, t, s, verdictWork)
		return answers[i] == No
	})
	prefixes[first].Late = answers[first-1] != Yes
	return prefixes[first]
}
