package sequential

import (
	"slices"
	"sync"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/anneal"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// How much annealing there is, in its slices.
const (
	quickSlices   = 31   // for a quick answer
	patientSlices = 1000 // that it may do unasked, while the route is far from the bound
	closeEnough   = 50   // it does none unasked once the gap is this fraction of the route
)

// The largest graphs that are annealed, by events, and by events times places.
const mostEvents, mostDistances = 2000, 4 << 20

// An improver anneals a route on a goroutine of its own, beside the exact search.
//
// The annealer does the same on every run, slice by slice, whatever else goes on. It may
// get ahead, and its latest route is what the user sees meanwhile and gets at a limit. But
// the exact search only ever takes the route after a set number of slices, and waits for
// that if it must. So an answer that no limit cuts short does not depend on timing.
type improver struct {
	budget *budget.Budget
	watch  func(cost int)
	done   sync.WaitGroup

	mutex   sync.Mutex
	changed sync.Cond
	routes  []improvement // in the order in which they were found
	slices  int           // done so far
	asked   int           // how many the exact search wants done
	bound   int           // no route costs less
	stopped bool          // there will be no more slices
}

// An improvement is a route that was the best after some slice.
type improvement struct {
	slice, cost int
	stops       []eventgraph.Stop
}

// canAnneal reports whether an improver can work on a graph.
func canAnneal(g *eventgraph.Graph) bool {
	return len(g.Start) == 1 && len(g.Events) <= mostEvents && len(g.Events)*g.Places <= mostDistances
}

// startImprover starts to anneal a win. It calls watch with the cost of each better one.
func startImprover(b *budget.Budget, g *eventgraph.Graph, win []eventgraph.Stop, watch func(cost int)) *improver {
	m := &improver{budget: b, watch: watch, bound: search.Never}
	m.changed.L = &m.mutex
	m.done.Go(func() {
		account := b.Open()
		defer account.Close()
		var a *anneal.Annealer
		for counted := 0; m.waitForWork(); counted = a.Bytes() {
			if a == nil {
				a = anneal.New(g, win)
			}
			a.Slice()
			m.record(a, b.Err() != nil || account.Take(a.Bytes()-counted) != nil)
		}
	})
	return m
}

// waitForWork waits until another slice is wanted, and reports whether one ever is.
func (m *improver) waitForWork() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for !m.stopped && m.slices >= m.asked && !m.isPromising() {
		m.changed.Wait()
	}
	return !m.stopped
}

// isPromising reports whether more annealing is worth a core that the exact search could
// use: the route is far from the bound, and the last gain was not too long ago.
func (m *improver) isPromising() bool {
	if len(m.routes) == 0 {
		return false
	}
	last := m.routes[len(m.routes)-1]
	return m.bound < last.cost-last.cost/closeEnough && m.slices < max(patientSlices, 4*last.slice)
}

func (m *improver) record(a *anneal.Annealer, atLimit bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.slices++; len(m.routes) == 0 || a.Cost() < m.routes[len(m.routes)-1].cost {
		m.routes = append(m.routes, improvement{m.slices, a.Cost(), a.Best()})
		m.watch(a.Cost())
	}
	m.stopped = m.stopped || atLimit
	m.changed.Broadcast()
}

// ask has at least so many slices done. More are done while the route is far from a bound.
func (m *improver) ask(slices, bound int) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.asked, m.bound = max(m.asked, slices), bound
	m.changed.Broadcast()
}

// after waits for so many slices, which must have been asked for, and returns the best
// route that they found, if any.
func (m *improver) after(count int) (best improvement, found bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for m.slices < count && !m.stopped {
		m.changed.Wait()
	}
	for _, route := range slices.Backward(m.routes) {
		if route.slice <= count {
			return route, true
		}
	}
	return improvement{}, false
}

// stop ends the annealing, and returns how many slices were done.
func (m *improver) stop() int {
	m.mutex.Lock()
	m.stopped = true
	m.changed.Broadcast()
	m.mutex.Unlock()
	m.done.Wait()
	return m.slices
}
