package generate

import (
	"cmp"
	"errors"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/internal/tool/generate/forward"
)

// A winShuffler moves the items of a level, those of one place together, and promises
// only that the result can be won. Several methods propose arrangements, the best
// mixed first (winnable_methods.go), and the first that the solver wins is kept.
//
// An arrangement is passed over only on a proof, so the level of a seed does not depend
// on how good the solver is. Where the time limit leaves one undecided, the shuffle fails.
type winShuffler struct {
	*itemPool
	budget *budget.Budget
	dice   *dice.Dice
	groups []group

	mostChecks int             // how many arrangements each method may put to the solver
	tried      map[string]bool // by fingerprint; the designer's counts as tried
	checks     int             // how many of those were put to the solver
	fastest    int             // the time of the best win that missed the time limit
	err        error           // what ended the shuffle
}

// statesToDecide bounds the searches that can be done without.
const statesToDecide = 200_000

// largeLevel is the number of rooms from which the solver is not asked to prove a time.
const largeLevel = 400

func newWinShuffler(b *budget.Budget, w *world.World, d *dice.Dice) (*winShuffler, error) {
	pool, err := newItemPool(w)
	if err != nil {
		return nil, err
	}
	s := &winShuffler{itemPool: pool, budget: b, dice: d, groups: pool.byPlace(), fastest: search.Never,
		mostChecks: max(6, min(100, 10_000/(len(w.Rooms)+len(w.Actions)))), tried: map[string]bool{pool.fingerprint(pool.designed()): true}}
	if !s.explore(s.fixed, slices.Concat(s.groups...), false).won() {
		return nil, catalog.ShuffleCannotMend.Err(shuffleOption, catalog.FlawUnwinnable)
	}
	return s, nil
}

func shuffleForWin(b *budget.Budget, w *world.World, d *dice.Dice) (*Result, error) {
	s, err := newWinShuffler(b, w, d)
	if err != nil {
		return nil, err
	}
	for _, method := range []func() *Result{s.forwardFills, s.otherFills, s.swaps, s.emptyRooms} {
		r := method()
		if r != nil {
			r.Depth, r.Branching = measure(b, r.World)
		}
		if err := cmp.Or(s.err, b.Err()); err != nil {
			return nil, err
		} else if r != nil {
			return r, nil
		}
	}
	if s.fastest < search.Never {
		return nil, catalog.ShuffleNoneInTime.Err(shuffleOption, s.TimeLimit, s.fastest)
	}
	return nil, catalog.ShuffleNoneWinnable.Err(shuffleOption)
}

// firstWin asks a method for up to so many arrangements, and returns the level of the
// first that can be won, or nil. The method returns nil where an attempt fails.
func (s *winShuffler) firstWin(attempts int, propose func() arrangement) *Result {
	for until := s.checks + s.mostChecks; attempts > 0 && s.checks < until && cmp.Or(s.err, s.budget.Err()) == nil; attempts-- {
		a := propose()
		if a == nil || s.tried[s.fingerprint(a)] {
			continue
		}
		if s.tried[s.fingerprint(a)] = true; s.explore(s.piles(a), nil, false).won() {
			if r := s.win(a); r != nil {
				return r
			}
		}
	}
	return nil
}

// win returns the level of an arrangement if the solver wins it in time, and otherwise nil.
func (s *winShuffler) win(a arrangement) *Result {
	s.checks++
	l := s.level(a)
	w, err := world.Resolve(l)
	if err != nil {
		s.err = catalog.GeneratedWrong.Err(catalog.OfError(err))
		return nil
	}
	start := rules.Begin(w)
	if start.Outcome != rules.Playing {
		return nil
	}
	answer := s.solve(s.budget, start, verdict.AnyWin)
	if answer.Play != nil && !s.isInTime(answer) {
		s.fastest = min(s.fastest, answer.Play.Time)
		if closer := s.solveInTime(*w); closer.Play != nil {
			answer = closer
		}
	}
	if s.isInTime(answer) {
		return &Result{Level: l, World: w, Least: answer.Bound, Most: answer.Play.Time}
	} else if answer.Play != nil {
		s.fastest = min(s.fastest, answer.Play.Time)
		if answer.Bound <= s.TimeLimit {
			s.err = cmp.Or(s.err, catalog.ShuffleUndecided.Err(shuffleOption, s.TimeLimit, answer.Play.Time))
		}
	}
	return nil
}

func (s *winShuffler) isInTime(a verdict.Answer) bool {
	return a.Play != nil && (s.TimeLimit == world.None || a.Play.Time <= s.TimeLimit)
}

// solveInTime looks for a win within the time limit, for a bounded amount of work. To prove
// that a whole game has none can take for ever, so there it settles for the solver's quick route.
func (s *winShuffler) solveInTime(w world.World) verdict.Answer {
	if len(w.Rooms) >= largeLevel {
		w.TimeLimit = world.None
	}
	return s.solve(s.budget.Capped(statesToDecide, 0), rules.Begin(&w), verdict.Quick)
}

// solve runs the solver, and notes any limit that it reaches but a count of work.
func (s *winShuffler) solve(b *budget.Budget, start *rules.State, aim verdict.Aim) verdict.Answer {
	answer, err := solve.From(b, start, solve.Options{Aim: aim})
	if err == nil && answer.Play == nil && !answer.Unwinnable() && !errors.Is(answer.Limit, budget.ErrWork) {
		err = answer.Limit
	}
	s.err = cmp.Or(s.err, err, s.budget.Err())
	return answer
}

// hopeless returns an error if the solver proves that the level cannot be won in time even
// with every movable item in hand from the start. No arrangement can then be won, provided
// that it is never worse to have those items.
func (s *winShuffler) hopeless() error {
	generous, unwanted := *s.World, forward.Unwanted(s.World)
	for _, item := range s.movable {
		if unwanted[world.Held.Of(item.Item)] {
			return nil
		}
		generous.Inventory = generous.Inventory.Plus(world.Bag{item.Stack})
	}
	answer := s.solve(s.budget.Capped(statesToDecide, 0), rules.Begin(&generous), verdict.AnyWin)
	if answer.Play != nil && !s.isInTime(answer) {
		answer = s.solveInTime(generous)
	}
	switch {
	case answer.Unwinnable():
		return catalog.ShuffleCannotMend.Err(shuffleOption, catalog.FlawUnwinnable)
	case s.TimeLimit != world.None && answer.Bound > s.TimeLimit:
		return catalog.ShuffleNeverInTime.Err(shuffleOption, s.TimeLimit, answer.Bound)
	}
	return s.err
}
