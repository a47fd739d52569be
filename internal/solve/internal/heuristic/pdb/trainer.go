package pdb

import (
	"math"
	"runtime"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/parallel"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// A Trainer builds [Patterns] for a chart of one player, and improves them for
// the states on which a search is spending its time.
//
// Each pattern gets a share of the time of every door and event, and the sum of
// the patterns' distances is the bound. It is sound however the time is shared.
// The trainer raises it by subgradient steps: a pattern whose shortest way
// crosses a door more often than the others' do gets more of that door's time.
type Trainer struct {
	*chooser
	budget  *budget.Budget
	account *budget.Account
	members []*member
	prices  []climber // by resource, in ticks
	scale   float64   // tariffs to a tick
	workers []*worker
}

// A member is a pattern in training.
type member struct {
	*pattern
	draft   draft
	shares  []climber // by fare, in ticks
	tariffs []tariff  // the shares, rounded
	use     []float32 // by fare: how often the samples' shortest ways pay it
	values  []tariff  // by sample: its distance
	table   []tariff  // by node: its distance in the latest Patterns
}

// A climber is a number that follows a moving average of its gradient.
type climber struct{ value, drift float32 }

func (c *climber) step(gradient, rate float32) {
	const momentum = 0.7
	c.drift = momentum*c.drift + (1-momentum)*gradient
	c.value += rate * c.drift
}

// A worker is the memory that one core works in.
type worker struct {
	solver
	found []foundArc
}

// A Sample is a state on which the bound should be high.
type Sample struct {
	Store []uint64
	Place int
	Slack int // a bound this high is enough to rule it out
}

// maxPicks keeps the choosing of patterns from costing more than it can save.
const maxPicks = 600

// NewTrainer returns a trainer with no patterns yet, or nil if patterns cannot
// help. The typical time of a win sets how finely time is shared. Unless priced,
// the patterns know nothing of counts.
func NewTrainer(b *budget.Budget, account *budget.Account, c *eventgraph.Chart, typical int, priced bool) *Trainer {
	if len(c.Events) > 4*maxPicks {
		return nil
	}
	r := relax(c)
	if priced {
		r.findResources()
	}
	t := &Trainer{chooser: newChooser(r), budget: b, account: account}
	if len(t.picks) == 0 || len(t.picks) > maxPicks {
		return nil
	}
	t.prices = make([]climber, len(t.resources))
	t.scale = math.Exp2(math.Floor(math.Log2(dearest / 32 / float64(typical+1))))
	for range min(runtime.GOMAXPROCS(0), 8) {
		t.workers = append(t.workers, new(worker))
	}
	return t
}

// Nodes returns the size of the patterns, to which the cost of a round is proportional.
func (t *Trainer) Nodes() (nodes int) {
	for _, m := range t.members {
		nodes += m.nodes()
	}
	return nodes
}

// Cover adds patterns of about so many layers until every stop is in one.
func (t *Trainer) Cover(layers int) error {
	var fresh []*member
	var drafts []draft
	for seed := t.leastTaken(); t.picks[seed].taken == 0; seed = t.leastTaken() {
		if err := t.budget.Err(); err != nil {
			return err
		}
		n := len(t.fares)
		fresh = append(fresh, &member{shares: make([]climber, n), tariffs: make([]tariff, n), use: make([]float32, n)})
		drafts = append(drafts, t.choose(seed, layers<<len(t.switches)))
	}
	t.members = append(t.members, fresh...)
	return t.rebuild(drafts)
}

// rebuild gives each member the pattern of a new draft. A member keeps its
// shares, so that a draft with more stops can only raise the bound.
func (t *Trainer) rebuild(drafts []draft) error {
	nodes, bytes := 0, 0
	for i, m := range t.members {
		size := (len(drafts[i].ideals) << len(t.switches)) * t.Places
		if nodes += size; len(drafts[i].picks) > len(m.draft.picks) {
			bytes += size * (12 + 8*len(t.moves)/t.Places)
		}
	}
	if err := t.budget.Take(2 * bytes); err != nil {
		return err
	}
	before := t.bytes()
	t.eachMember(nodes, func(w *worker, i int) {
		m, d := t.members[i], drafts[i]
		if len(d.picks) == len(m.draft.picks) {
			return
		}
		if p := newPattern(t.relaxation, t.vars(d), 2*len(d.ideals)<<len(t.switches), &w.found); p != nil {
			m.pattern, m.draft = p, d
		}
	})
	t.budget.Release(2 * bytes)
	t.members = slices.DeleteFunc(t.members, func(m *member) bool { return m.pattern == nil })
	if err := t.account.Take(t.bytes() - before); err != nil {
		return err
	}
	t.settle()
	return t.budget.Err()
}

func (t *Trainer) bytes() (bytes int) {
	for _, m := range t.members {
		if m.pattern != nil {
			bytes += m.bytes()
		}
	}
	return bytes
}

// nodesPerCore is the least work that is worth waking another core for.
const nodesPerCore = 4000

// eachMember calls do for every member, on several cores if the patterns have
// enough nodes. Once the budget has ended it skips those that are left.
func (t *Trainer) eachMember(nodes int, do func(w *worker, member int)) {
	cores := max(1, min(len(t.workers), nodes/nodesPerCore))
	parallel.For(t.workers[:cores], len(t.members), func(w *worker, i int) {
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
		t.eachMember(t.Nodes(), func(w *worker, i int) { t.members[i].measure(&w.solver, samples, weights) })
		if err := t.budget.Err(); err != nil {
			return err
		}
		rate := float32(first * math.Pow(last/first, float64(round)/float64(rounds)))
		open := t.findOpen(samples)
		t.stepPrices(samples, weights, rate)
		t.stepShares(rate)
		t.settle()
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

func (m *member) measure(s *solver, samples []Sample, weights []float32) {
	s.solve(m.pattern, m.tariffs)
	clear(m.use)
	m.values = m.values[:0]
	for i, sample := range samples {
		node := m.node(sample.Store, sample.Place)
		if m.values = append(m.values, s.distance[node]); weights[i] > 0 && s.distance[node] != cutOff {
			s.trace(node, weights[i], m.use)
		}
	}
}

// findOpen returns the samples that the bound, as last measured, does not rule out.
func (t *Trainer) findOpen(samples []Sample) (open []int) {
	for i, s := range samples {
		value := 0.0
		for _, m := range t.members {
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
