package pdb

import (
	"math"
	"runtime"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/parallel"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// A Trainer builds a [Heuristic] for a graph of one player, and improves it for the
// states on which a search is spending its time.
//
// The bound is sound however the time is shared, so training can only make it more or
// less close. It goes by projected subgradient ascent: a pattern whose shortest path
// crosses a door more often than the others' do gets more of that door's time, and
// then the shares are brought back to add up to that time.
type Trainer struct {
	*chooser
	budget   *budget.Budget
	account  *budget.Account
	trainees []*trainee
	prices   []parameter // by resource, in ticks
	scale    float64     // units of fixed point in a tick
	workers  []*worker
}

// A trainee is a pattern in training.
type trainee struct {
	*pattern
	draft  draft
	shares []parameter // by operator, in ticks
	costs  []fixed     // the shares, rounded
	use    []float32   // by operator: how often the samples' shortest paths pay it
	values []fixed     // by sample: its distance
	table  []fixed     // by node: its distance in the latest Heuristic
}

// A parameter is a share or a price, trained by gradient ascent with momentum.
type parameter struct{ value, velocity float32 }

func (c *parameter) step(gradient, rate float32) {
	const momentum = 0.7
	c.velocity = momentum*c.velocity + (1-momentum)*gradient
	c.value += rate * c.velocity
}

// A worker is the memory that one core works in.
type worker struct {
	pathfinder
	found []foundArc
}

// A Sample is a state on which the bound should be high.
type Sample struct {
	Store []uint64
	Place int
	Slack int // a bound this high is enough to rule it out
}

// maxCandidates keeps the choosing of patterns from costing more than it can save.
const maxCandidates = 600

// NewTrainer returns a trainer with no patterns yet, or nil if patterns cannot help.
// typical is about the time of a win, and sets how finely time is shared. Unless
// priced, the patterns know nothing of counts.
func NewTrainer(b *budget.Budget, account *budget.Account, g *eventgraph.Graph, typical int, priced bool) *Trainer {
	if len(g.Events) > 4*maxCandidates {
		return nil
	}
	r := relax(g)
	if priced {
		r.findResources()
	}
	t := &Trainer{chooser: newChooser(r), budget: b, account: account}
	if len(t.candidates) == 0 || len(t.candidates) > maxCandidates {
		return nil
	}
	t.prices = make([]parameter, len(t.resources))
	t.scale = math.Exp2(math.Floor(math.Log2(maxShare / 32 / float64(typical+1))))
	for range min(runtime.GOMAXPROCS(0), 8) {
		t.workers = append(t.workers, new(worker))
	}
	return t
}

// Nodes returns the size of the patterns, to which the cost of a round is proportional.
func (t *Trainer) Nodes() (nodes int) {
	for _, m := range t.trainees {
		nodes += m.nodes()
	}
	return nodes
}

// Cover makes the first patterns, of about so many layers, until every subgoal is in one.
func (t *Trainer) Cover(layers int) error {
	var drafts []draft
	for seed := t.leastTaken(); t.candidates[seed].taken == 0; seed = t.leastTaken() {
		if err := t.budget.Err(); err != nil {
			return err
		}
		n := len(t.operators)
		t.trainees = append(t.trainees, &trainee{shares: make([]parameter, n), costs: make([]fixed, n), use: make([]float32, n)})
		drafts = append(drafts, t.choose(seed, layers<<len(t.switches)))
	}
	return t.rebuild(drafts)
}

// rebuild gives each trainee the pattern of a new draft. A trainee keeps its
// shares, so that a draft with more subgoals can only raise the bound.
func (t *Trainer) rebuild(drafts []draft) error {
	nodes, bytes := 0, 0
	for i, m := range t.trainees {
		size := (len(drafts[i].ideals) << len(t.switches)) * t.Places
		if nodes += size; len(drafts[i].candidates) > len(m.draft.candidates) {
			bytes += size * (12 + 8*len(t.variants)/t.Places)
		}
	}
	if err := t.budget.Take(2 * bytes); err != nil {
		return err
	}
	before := t.bytes()
	t.eachTrainee(nodes, func(w *worker, i int) {
		m, d := t.trainees[i], drafts[i]
		if len(d.candidates) == len(m.draft.candidates) {
			return
		}
		if p := newPattern(t.relaxation, t.vars(d), 2*len(d.ideals)<<len(t.switches), &w.found); p != nil {
			m.pattern, m.draft = p, d
		}
	})
	t.budget.Release(2 * bytes)
	t.trainees = slices.DeleteFunc(t.trainees, func(m *trainee) bool { return m.pattern == nil })
	if err := t.account.Take(t.bytes() - before); err != nil {
		return err
	}
	t.partition()
	return t.budget.Err()
}

func (t *Trainer) bytes() (bytes int) {
	for _, m := range t.trainees {
		if m.pattern != nil {
			bytes += m.bytes()
		}
	}
	return bytes
}

// nodesPerCore is the least work that is worth waking another core for.
const nodesPerCore = 4000

// eachTrainee calls do for every trainee, on several cores if the patterns have enough
// nodes. Once the budget has ended it skips those that are left.
func (t *Trainer) eachTrainee(nodes int, do func(w *worker, trainee int)) {
	cores := max(1, min(len(t.workers), nodes/nodesPerCore))
	parallel.For(t.workers[:cores], len(t.trainees), func(w *worker, i int) {
		if t.budget.Err() == nil {
			do(w, i)
		}
	})
}

// Train takes so many subgradient steps, whose size falls from first to last,
// to raise the bound on those of the samples that it does not yet rule out.
func (t *Trainer) Train(samples []Sample, rounds int, first, last float64) error {
	weights := slices.Repeat([]float32{1 / float32(len(samples))}, len(samples))
	for round := range rounds {
		t.eachTrainee(t.Nodes(), func(w *worker, i int) { t.trainees[i].measure(&w.pathfinder, samples, weights) })
		if err := t.budget.Err(); err != nil {
			return err
		}
		rate := float32(first * math.Pow(last/first, float64(round)/float64(rounds)))
		open := t.findOpen(samples)
		t.stepPrices(samples, weights, rate)
		t.stepShares(rate)
		t.partition()
		if len(open) == 0 {
			break
		}
		clear(weights)
		for _, i := range open {
			weights[i] = 1 / float32(len(open))
		}
	}
	return nil
}

// measure finds the samples' distances in the pattern, and how much their shortest
// paths use each operator. That use is the subgradient.
func (m *trainee) measure(s *pathfinder, samples []Sample, weights []float32) {
	s.solve(m.pattern, m.costs)
	clear(m.use)
	m.values = m.values[:0]
	for i, sample := range samples {
		node := m.node(sample.Store, sample.Place)
		if m.values = append(m.values, s.distance[node]); weights[i] > 0 && s.distance[node] != unreachable {
			s.trace(node, weights[i], m.use)
		}
	}
}

// findOpen returns the samples that the bound, as last measured, does not rule out.
func (t *Trainer) findOpen(samples []Sample) (open []int) {
	for i, s := range samples {
		value := 0.0
		for _, m := range t.trainees {
			value += float64(m.values[i]) / t.scale
		}
		for j := range t.resources {
			value -= float64(t.prices[j].value) * float64(t.resources[j].surplus(s.Store))
		}
		if value < float64(s.Slack) {
			open = append(open, i)
		}
	}
	return open
}
