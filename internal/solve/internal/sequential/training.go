package sequential

import (
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/heuristic/pdb"
)

const (
	firstLayers = 12 // of a new pattern
	refinedFor  = 4  // how many samples choose the subgoal that a pattern adds
)

// newTrainers gives the run a trainer for each player, if patterns can help with all.
func (r *run) newTrainers() {
	for _, view := range playerViews(r.space.Graph) {
		var t *pdb.Trainer
		if view != nil && !r.tuning.noPatterns {
			t = pdb.NewTrainer(r.budget, r.account, view, 2*r.bound, !r.tuning.noPrices)
		}
		if r.trainers = append(r.trainers, t); t == nil {
			r.trainers = nil
			return
		}
	}
}

// train gives the space a better heuristic for a round, and returns its size in nodes.
func (r *run) train(round int) (nodes int, err error) {
	var total sum
	for player, t := range r.trainers {
		if err := r.trainRound(t, round, r.samplesOf(player, round)); err != nil {
			return 0, err
		}
		patterns, err := t.Heuristic()
		if err != nil {
			return 0, err
		}
		if total, nodes = append(total, patterns), nodes+t.Nodes(); len(r.trainers) == 1 && !r.tuning.noSteering {
			r.space.patterns = patterns
		}
	}
	r.space.heuristic = total
	r.bound = max(r.bound, min(r.cost, r.space.Estimate(r.space.Start())))
	return nodes, nil
}

// trainRound makes the first patterns and trains them with long steps. In later rounds
// it makes them larger, and trains them with shorter steps.
func (r *run) trainRound(t *pdb.Trainer, round int, samples []pdb.Sample) error {
	if round == 0 {
		if err := t.Cover(firstLayers); err != nil {
			return err
		}
		return t.Train(samples, 8, 1, 0.15)
	}
	if !r.tuning.noRefining {
		if err := t.Refine(samples[:min(len(samples), refinedFor)], 3*firstLayers<<min(round, 12)); err != nil {
			return err
		}
	}
	return t.Train(samples, 5+2*round, 0.3, 0.05)
}

// A visit is a state that a search expanded, with its slack: an estimate that high
// would have ruled the state out.
type visit struct {
	state []uint64
	slack int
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

// samplesOf returns the states to train a player's patterns on: first the
// start, and then those that the last round spent its work on.
func (r *run) samplesOf(player, round int) (samples []pdb.Sample) {
	visits := r.visits
	if round == 0 || len(visits) == 0 {
		visits = []visit{{r.space.Start(), search.Never}}
	}
	for _, v := range visits {
		samples = append(samples, pdb.Sample{Store: v.state, Place: r.space.positions[player].Get(v.state), Slack: v.slack})
	}
	return samples
}
