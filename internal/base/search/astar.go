package search

import (
	"cmp"

	"example.com/wayout/internal/base/budget"
)

// Options narrow a search.
type Options struct {
	// Below, unless 0, is the cost of a route that is already known. Only
	// cheaper ones are sought; a Result with no path and this Bound says that
	// there is none.
	Below int
	// Work, unless 0, ends the search once it has stored so many states. It
	// counts states, not seconds, so that results repeat.
	Work int
	// OldestFirst breaks ties in favour of paths with few steps. Otherwise they
	// go to the newest state, which gets to a win sooner.
	OldestFirst bool
	// Copies, unless nil, makes AStar expand states in batches, with a core for
	// each of these copies of the space. The result does not depend on how many
	// there are.
	Copies []Space
	// Observe, unless nil, is shown each state that AStar expands, with the Slack of its
	// [Successors].
	Observe func(state []uint64, slack int)
}

// pollEvery is how many expansions pass between two looks at the budget, unless
// one alone has more successors than that.
const pollEvery = 64

// AStar finds a cheapest path. With an estimate of 0 it is Dijkstra's search.
func AStar(b *budget.Budget, space Space, options Options) Result {
	account := b.Open()
	defer account.Close()
	below := cmp.Or(options.Below, Never)
	start := space.Start()
	t := newTree(account, len(start))
	open := queue{account: account, oldestFirst: options.OldestFirst, buckets: map[int]*bucket{}}
	result := Result{Cost: Never}

	batch := newBatch(space, options.Copies)
	batch.add(0, start, 0, below).Add(start, 0)
	expanded := 0
	defer func() { b.Count(expanded % pollEvery) }()
	for {
		for i := range batch.jobs {
			job := &batch.jobs[i]
			if job.next.Len() > pollEvery && result.Err == nil {
				result.Err = b.Err()
			}
			if result.Err == nil {
				result.Err = t.reachAll(space, job.id, job.cost, &job.next, below, open.push)
			}
		}
		if result.Err != nil {
			return result
		}
		priority := open.lowest()
		result.Bound = max(result.Bound, min(priority, below))
		if priority == Never || options.Work > 0 && t.pool.Len() >= options.Work {
			return result
		}
		for batch.reset(); !batch.isFull() && open.lowest() == priority; {
			id := open.pop()
			n, state := t.node(id), t.pool.State(id)
			if n.priority() != priority {
				continue // a cheaper way to it has been queued since
			}
			if space.Won(state) {
				return Result{Path: t.path(id), Cost: n.cost, Bound: n.cost}
			}
			if batch.add(id, state, n.cost, below); options.Observe != nil {
				options.Observe(state, below-n.cost)
			}
			if expanded++; expanded%pollEvery == 0 {
				b.Count(pollEvery)
				result.Err = b.Err()
			}
		}
		batch.expand()
	}
}
