package sequential

import (
	"math"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/parallel"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/heuristic/pdb"
)

// A sweeper runs one [search.Sweep], and fits the heuristic to it as it goes.
//
// No one sharing of the doors' times is good for all states: a pattern whose keys have been
// fetched wastes its shares. A sweep goes through the game from early to late, so every so
// often it stops, and trains its own copy of the patterns on the states that are waiting.
// Each such bound is admissible for those states and for all that follow them, and the rest
// of the sweep sees no others.
type sweeper struct {
	*run
	*search.Sweep
	own    trainers
	waited int // how many states did at the last refit
}

const (
	nodesPerState   = 12        // between two refits, a state is expanded for so many nodes of the patterns
	nodesPerWaiting = 8         // the patterns grow while they have fewer than this for each state that waits
	mostNodes       = 8_000_000 // past which they grow no further

	fewestSteps, mostSteps = 8, 24 // of the course in a refit
)

// withSweeper lets do use a sweep for a win that costs less than below, and then puts the
// run's own heuristic back.
func (r *run) withSweeper(below int, do func(*sweeper) error) error {
	account, patterns := r.budget.Open(), r.patterns
	defer account.Close()
	defer r.use(patterns)
	s := &sweeper{run: r}
	err := s.begin(account, below)
	if err == nil {
		err = do(s)
	}
	return err
}

func (s *sweeper) begin(account *budget.Account, below int) (err error) {
	for _, t := range s.trainers {
		copied, err := t.Copy(account)
		if err != nil {
			return err
		}
		s.own = append(s.own, copied)
	}
	s.Sweep, err = search.NewSweep(s.budget, account, s.space, below)
	return err
}

// sweep proves a bound, or finds the fastest win if that is below it. Whenever too many
// states wait, it settles for a lower bound.
func (r *run) sweep(aim mark) (proved mark, err error) {
	proved.width = r.firstWidth()
	err = r.withSweeper(aim.bound, func(s *sweeper) error {
		for s.Below() > r.bound { // or else it would prove nothing new
			if result, over := s.Run(min(aim.width, s.stint()), r.copies()); over {
				return r.record(result)
			} else if err := s.refit(); err != nil {
				return err
			}
			proved.width = max(proved.width, s.Narrow(aim.width))
		}
		proved.width = aim.width
		return nil
	})
	proved.bound = r.bound
	return proved, err
}

// sweepAsBeam looks for a better route, by a sweep that keeps only the most promising states.
func (r *run) sweepAsBeam() error {
	width := beamWidth
	if r.tuning.hurry {
		width = 2
	}
	return r.withSweeper(r.cost, func(s *sweeper) error {
		for {
			copies := r.copies()
			for work := s.stint() / 3; work >= 0; work -= width {
				s.Thin(width)
				if result, over := s.Run(width, copies); over {
					return r.record(result)
				}
			}
			if err := s.refit(); err != nil {
				return err
			}
		}
	})
}

// stint returns how many states to expand before the next refit, so that the two cost about the same.
func (s *sweeper) stint() int {
	if s.tuning.hurry {
		return 2
	}
	return max(1, s.own.nodes()/nodesPerState, s.waited/4)
}

// refit trains the patterns on a sample of the states that are waiting, and estimates them all again.
func (s *sweeper) refit() error {
	waiting := s.Waiting()
	if s.waited = len(waiting); s.waited == 0 {
		return nil
	}
	common := s.space.Permanent()
	for _, id := range waiting {
		state, _ := s.State(id)
		common.Intersect(state[:len(common)])
	}
	visits := make([]visit, sampled)
	for i := range visits {
		visits[i].state, visits[i].slack = s.State(waiting[s.random.IntN(len(waiting))])
	}
	// Larger patterns and longer courses pay only where there are many states.
	nodes := max(s.own.nodes(), 1)
	enlarges := s.waited > nodes/nodesPerWaiting && nodes < mostNodes || s.tuning.hurry
	steps := min(fewestSteps+mostSteps*nodesPerWaiting*s.waited/nodes, mostSteps)
	err := s.train(s.own, visits, func(t *pdb.Trainer, samples []pdb.Sample) error {
		err := t.Narrow(common)
		if err == nil && enlarges {
			err = s.refine(t, samples, math.MaxInt32)
		}
		if err == nil {
			err = t.Train(samples, pdb.Course{Steps: steps, Rate: 0.1, Momentum: 0.9})
		}
		return err
	})
	if err == nil {
		s.reestimate(waiting)
	}
	return err
}

func (s *sweeper) reestimate(waiting []search.ID) {
	runs := slices.Collect(slices.Chunk(waiting, 256)) // neighbours tend to read the same memory
	parallel.For(s.copies(), len(runs), func(space search.Space, run int) {
		for _, id := range runs[run] {
			state, _ := s.State(id)
			s.Raise(id, space.Estimate(state))
		}
	})
}
