package sequential

import (
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/heuristic/pdb"
)

const (
	firstLayers = 12      // of a new pattern
	sampled     = 32      // states that the patterns are trained on
	refinedFor  = 4       // of those, the ones that choose the subgoal that a pattern adds
	newCuts     = 4       // that may get a pattern at a time
	cutNodes    = 150_000 // with smaller patterns, the search is over before cuts would pay
)

// trainers has one for each player.
type trainers []*pdb.Trainer

// newTrainers returns nil unless patterns can help with every player.
func (r *run) newTrainers() (all trainers) {
	for _, view := range playerViews(r.space.Graph) {
		if view == nil || r.tuning.noPatterns {
			return nil
		}
		t := pdb.NewTrainer(r.budget, r.account, view, 2*r.bound, r.tuning.patterns)
		if t == nil {
			return nil
		}
		all = append(all, t)
	}
	return all
}

// nodes returns the size of the patterns.
func (ts trainers) nodes() (nodes int) {
	for _, t := range ts {
		nodes += t.Nodes()
	}
	return nodes
}

// A visit is a state to train on, with its slack: an estimate that high would rule it out.
type visit struct {
	state []uint64
	slack int
}

// train has each trainer do something with its player's view of some visits, and then gives
// the space the heuristic that they make.
func (r *run) train(ts trainers, visits []visit, do func(*pdb.Trainer, []pdb.Sample) error) error {
	var patterns []*pdb.Heuristic
	for player, t := range ts {
		var samples []pdb.Sample
		for _, v := range visits {
			samples = append(samples, pdb.Sample{Store: v.state, Place: r.space.positions[player].Get(v.state), Slack: v.slack})
		}
		if err := do(t, samples); err != nil {
			return err
		}
		h, err := t.Heuristic()
		if err != nil {
			return err
		}
		patterns = append(patterns, h)
	}
	r.use(patterns)
	return nil
}

// trainAndRaise is train for the run's own trainers. Their patterns hold for the start, as a
// sweep's do not, so they raise the bound.
func (r *run) trainAndRaise(visits []visit, do func(*pdb.Trainer, []pdb.Sample) error) error {
	err := r.train(r.trainers, visits, do)
	if err == nil {
		r.bound = max(r.bound, min(r.cost, r.space.Estimate(r.space.Start())))
	}
	return err
}

func (r *run) use(patterns []*pdb.Heuristic) {
	r.patterns = patterns
	r.space.use(patterns, !r.tuning.noSteering)
}

// trainOnVisits makes the first patterns and trains them on the start. In later rounds it
// refines them, and trains them on the states that the last round spent its work on.
func (r *run) trainOnVisits(round int) error {
	visits := r.visits
	if round == 0 || len(visits) == 0 {
		visits = []visit{{r.space.Start(), search.Never}}
	}
	return r.trainAndRaise(visits, func(t *pdb.Trainer, samples []pdb.Sample) error {
		if round == 0 {
			if err := t.Cover(firstLayers); err != nil {
				return err
			}
			return t.Train(samples, pdb.Course{Steps: 8, Rate: 0.17, Momentum: 0.7})
		}
		if err := r.refine(t, samples, 3*firstLayers<<min(round, 12)); err != nil {
			return err
		}
		return t.Train(samples, pdb.Course{Steps: 10 + 2*round, Rate: 0.11, Momentum: 0.8})
	})
}

// refine adds patterns for the cuts that the present ones cross too seldom, and makes some larger.
func (r *run) refine(t *pdb.Trainer, samples []pdb.Sample, layers int) error {
	if !r.tuning.noCuts && (t.Nodes() >= cutNodes || r.tuning.hurry) {
		if err := t.Separate(samples, newCuts); err != nil {
			return err
		}
	}
	if r.tuning.noRefining {
		return nil
	}
	return t.Refine(samples[:min(len(samples), refinedFor)], layers)
}

// observe keeps a uniform sample of the visits that it is shown, by reservoir sampling.
func (r *run) observe(state []uint64, slack int) {
	r.visited++
	if len(r.visits) < sampled {
		r.visits = append(r.visits, visit{slices.Clone(state), slack})
	} else if slot := r.random.IntN(r.visited); slot < sampled {
		r.visits[slot] = visit{slices.Clone(state), slack}
	}
}
