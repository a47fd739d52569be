package search

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/wayout/internal/base/budget"
)

// A randomGraph has one win, its last node. Its estimate is admissible but not consistent.
type randomGraph struct {
	arcs      [][][2]int // by node: where to, and the cost
	exact     []int
	estimates []int
}

func newRandomGraph(seed uint64) *randomGraph {
	random := rand.New(rand.NewPCG(seed, 0))
	n := 2 + random.IntN(60)
	g := &randomGraph{arcs: make([][][2]int, n), exact: make([]int, n)}
	for node := range n - 1 {
		g.exact[node] = Never
		for range random.IntN(5) {
			g.arcs[node] = append(g.arcs[node], [2]int{random.IntN(n), random.IntN(4) * random.IntN(1000)})
		}
	}
	for range n {
		for node, arcs := range g.arcs {
			for _, arc := range arcs {
				g.exact[node] = min(g.exact[node], g.exact[arc[0]]+arc[1])
			}
		}
	}
	for _, rest := range g.exact {
		g.estimates = append(g.estimates, random.IntN(min(rest, 5000)+1))
	}
	return g
}

func (g *randomGraph) Start() []uint64             { return []uint64{0, 7} }
func (g *randomGraph) Won(state []uint64) bool     { return int(state[0]) == len(g.arcs)-1 }
func (g *randomGraph) Estimate(state []uint64) int { return g.estimates[state[0]] }
func (g *randomGraph) Expand(state []uint64, next *Successors) {
	for _, arc := range g.arcs[state[0]] {
		next.Add([]uint64{uint64(arc[0]), 7}, arc[1])
	}
}

// cost returns the least that a path can cost.
func (g *randomGraph) cost(path [][]uint64) (total int) {
	for i, state := range path[1:] {
		step := Never
		for _, arc := range g.arcs[path[i][0]] {
			if arc[0] == int(state[0]) {
				step = min(step, arc[1])
			}
		}
		total = min(total+step, Never)
	}
	return total
}

// sweep runs a sweep to its end, and lets pause change it after every few states.
func sweep(b *budget.Budget, space Space, pause func(*Sweep)) Result {
	account := b.Open()
	defer account.Close()
	for s, _ := NewSweep(b, account, space, Never); ; pause(s) {
		if result, over := s.Run(2, nil); over {
			return result
		}
	}
}

func TestSearchesFindAndProveOnlyWhatIsTrue(t *testing.T) {
	for seed := range uint64(2000) {
		g, b := newRandomGraph(seed), budget.Unlimited()
		least := g.exact[0]
		for _, c := range []struct {
			name     string
			result   Result
			complete bool
		}{
			{"A*", AStar(b, g, Options{}), true},
			{"A*, oldest first", AStar(b, g, Options{OldestFirst: true}), true},
			{"A*, in batches", AStar(b, g, Options{Copies: []Space{g, g}}), true},
			{"A*, little work", AStar(b, g, Options{Work: 5}), false},
			{"sweep", sweep(b, g, func(*Sweep) {}), true},
			{"sweep, estimating again", sweep(b, g, func(s *Sweep) {
				for _, id := range s.Waiting() {
					state, _ := s.State(id)
					s.Raise(id, g.exact[state[0]])
				}
			}), true},
			{"narrow sweep", sweep(b, g, func(s *Sweep) { s.Narrow(2) }), false},
			{"thin sweep", sweep(b, g, func(s *Sweep) { s.Thin(2) }), false},
			{"wide beam", Beam(b, g, 1000, Options{}), true},
			{"narrow beam", Beam(b, g, 1, Options{}), false},
		} {
			r := c.result
			if r.Bound > least || r.Cost < least || c.complete && (r.Bound != least || r.Cost != least) {
				t.Fatalf("seed %d, %s: got %+v, but the least cost is %d", seed, c.name, r, least)
			}
			if r.Path != nil && (g.cost(r.Path) > r.Cost || !g.Won(r.Path[len(r.Path)-1])) {
				t.Fatalf("seed %d, %s: %v is no win of cost %d", seed, c.name, r.Path, r.Cost)
			}
		}
		if r := AStar(b, g, Options{Below: least}); least > 0 && (r.Path != nil || r.Bound != least) {
			t.Fatalf("seed %d: below %d, got %+v", seed, least, r)
		}
		if b.Used() != 0 {
			t.Fatalf("seed %d: %d bytes are still counted", seed, b.Used())
		}
	}
}

func TestPoolKeepsStatesUntilMemoryEnds(t *testing.T) {
	pool := NewPool(budget.New(t.Context(), 4<<20).Open(), 3)
	state := func(i int) []uint64 { return []uint64{uint64(i % 7), 0, uint64(i / 7)} }
	var err error
	for i := 0; err == nil; i++ {
		_, _, err = pool.Add(state(i))
	}
	if !errors.Is(err, budget.ErrMemory) || pool.Len() < 50_000 || pool.Len()*24 > 4<<20 {
		t.Fatalf("%v after %d states", err, pool.Len())
	}
	for i := range pool.Len() {
		if id, added, _ := pool.Add(state(i)); added || int(id) != i || !slices.Equal(pool.State(id), state(i)) {
			t.Fatalf("state %d came back as %d", i, id)
		}
	}
}

func BenchmarkPoolAdd(b *testing.B) {
	for b.Loop() {
		pool := NewPool(budget.Unlimited().Open(), 2)
		for i := range uint64(1 << 20) {
			pool.Add([]uint64{i, i >> 3})
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N<<20), "ns/state")
}
