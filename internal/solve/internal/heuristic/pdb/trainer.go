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
	used   []bool      // by layer: a shortest path has passed through it in this course
	minor  bool        // it is that of a minor candidate, and is never refined
	shares []parameter // by operator, in ticks
	costs  []fixed     // the shares, rounded
	use    []float32   // by operator: how often the samples' shortest paths pay it
	values []fixed     // by sample: its distance
	table  []fixed     // by node: its distance in the latest Heuristic

	tolls     []toll     // by falling rank
	crossings []crossing // those with a gate that the samples' shortest paths make
}

// A worker is the memory that one core works in.
type worker struct {
	pathfinder
	tracer
}

// A Sample is a state on which the bound should be high.
type Sample struct {
	Store []uint64
	Place int
	Slack int // a bound this high is enough to rule it out
}

// maxCandidates keeps the choosing of patterns from costing more than it can save.
const maxCandidates = 600

// Options let benchmarks switch a technique off.
type Options struct{ NoPrices, NoTolls bool }

// NewTrainer returns a trainer with no patterns yet, or nil if patterns cannot help or the budget has ended.
// typical is about the time of a win, and sets how finely time is shared.
func NewTrainer(b *budget.Budget, account *budget.Account, g *eventgraph.Graph, typical int, options Options) *Trainer {
	if len(g.Events) > 4*maxCandidates {
		return nil
	}
	r := relax(g)
	if !options.NoPrices {
		r.findResources()
	}
	t := &Trainer{chooser: newChooser(r, !options.NoTolls), budget: b, account: account}
	if t.findCandidates(b) != nil || len(t.candidates) == 0 || len(t.candidates) > maxCandidates {
		return nil
	}
	t.prices = make([]parameter, len(t.resources))
	t.scale = math.Exp2(math.Floor(math.Log2(maxShare / 32 / float64(typical+1))))
	for range min(runtime.GOMAXPROCS(0), 8) {
		t.workers = append(t.workers, &worker{pathfinder: pathfinder{relaxation: r}})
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
		t.addTrainee(t.candidates[seed].minor)
		drafts = append(drafts, t.choose(seed, layers<<len(t.switches)))
	}
	return t.rebuild(drafts)
}

// addTrainee adds one with no shares, and with no pattern until the next rebuild.
func (t *Trainer) addTrainee(minor bool) {
	n := len(t.operators)
	t.trainees = append(t.trainees, &trainee{minor: minor, shares: make([]parameter, n), costs: make([]fixed, n), use: make([]float32, n)})
}

// drafts returns that of each trainee.
func (t *Trainer) drafts() (drafts []draft) {
	for _, m := range t.trainees {
		drafts = append(drafts, m.draft)
	}
	return drafts
}

// rebuild gives each trainee the pattern of a new draft. A trainee keeps its
// shares, so that a draft with more subgoals can only raise the bound.
func (t *Trainer) rebuild(drafts []draft) error {
	nodes, bytes := 0, 0
	_, anywhere := t.from(eventgraph.Anywhere) // each such variant may be an arc from every place
	for i, m := range t.trainees {
		size := (len(drafts[i].ideals) << len(t.switches)) * t.Places
		if nodes += size; !slices.Equal(drafts[i].candidates, m.draft.candidates) {
			bytes += size * (bytesPerNode + bytesPerArc*min(int(anywhere), len(drafts[i].candidates)))
		}
	}
	if err := t.budget.Take(2 * bytes); err != nil {
		return err
	}
	before := t.bytes()
	t.eachTrainee(nodes, func(_ *worker, i int) {
		m, d := t.trainees[i], drafts[i]
		if slices.Equal(d.candidates, m.draft.candidates) {
			return
		}
		if p := newPattern(t.relaxation, t.vars(d), t.switches, 2*len(d.ideals)<<len(t.switches)); p != nil {
			m.pattern, m.draft = p, d
		}
	})
	t.budget.Release(2 * bytes)
	t.trainees = slices.DeleteFunc(t.trainees, func(m *trainee) bool { return m.pattern == nil })
	if err := t.account.Take(t.bytes() - before); err != nil {
		return err
	}
	t.findUsableNeeds()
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

// stepWork returns the work of changing every share, in nodes.
func (t *Trainer) stepWork() int { return len(t.trainees) * len(t.operators) / 8 }

func (t *Trainer) workersFor(nodes int) []*worker {
	return t.workers[:max(1, min(len(t.workers), nodes/nodesPerCore))]
}

// eachTrainee calls do for every trainee, on several cores if the patterns have enough
// nodes. Once the budget has ended it skips those that are left.
func (t *Trainer) eachTrainee(nodes int, do func(w *worker, trainee int)) {
	parallel.For(t.workersFor(nodes), len(t.trainees), func(w *worker, i int) {
		if t.budget.Err() == nil {
			do(w, i)
		}
	})
}
