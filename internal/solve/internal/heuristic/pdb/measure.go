package pdb

// A tracer is the working memory for following the samples' shortest paths.
type tracer struct {
	traced  []bool    // by node
	joining []float32 // by node: the weight of the paths that begin there, or join an earlier one there
	nodes   []int32   // the paths, each up to where it joins an earlier one
	ends    []int     // of each path in nodes
	uses    []float32 // by rank and operator
}

// measure finds the samples' distances in a pattern, and how much their shortest paths use
// each operator and crossing. That use is the subgradient.
//
// The paths form a tree, so each is followed only until it meets another.
func (t *Trainer) measure(m *trainee, w *worker, samples []Sample, weights []float32, isFull bool) {
	within := m.used
	if isFull {
		within = nil
	}
	w.solve(m.pattern, m.costs, m.tolls, within)
	if len(w.traced) < m.nodes() {
		w.traced, w.joining = make([]bool, m.nodes()), make([]float32, m.nodes())
	}
	m.values, w.nodes, w.ends = m.values[:0], w.nodes[:0], append(w.ends[:0], 0)
	for i, sample := range samples {
		node := m.node(sample.Store, sample.Place)
		m.used[int(node)/m.places] = true
		if m.values = append(m.values, w.distance[node]); weights[i] == 0 || w.distance[node] == unreachable {
			continue
		}
		for w.joining[node] += weights[i]; node != noHop && !w.traced[node]; node = w.onward[node].to {
			w.traced[node], m.used[int(node)/m.places], w.nodes = true, true, append(w.nodes, node)
		}
		w.ends = append(w.ends, len(w.nodes))
	}
	t.countUses(m, w)
}

// countUses goes along the paths that have been traced. A later one may join an earlier
// one, so it is counted first.
func (t *Trainer) countUses(m *trainee, w *worker) {
	if slots := (len(m.vars) + 1) * len(t.operators); len(w.uses) < slots {
		w.uses = make([]float32, slots)
	}
	useOf := func(c crossing) *float32 { return &w.uses[int(c.rank)*len(t.operators)+int(c.operator)] }
	clear(m.use)
	m.crossings = m.crossings[:0]
	for path := len(w.ends) - 1; path > 0; path-- {
		for _, node := range w.nodes[w.ends[path-1]:w.ends[path]] {
			weight, h := w.joining[node], w.onward[node]
			if w.traced[node], w.joining[node] = false, 0; h.to == noHop {
				break
			}
			w.joining[h.to] += weight
			if m.use[h.operator] += weight; t.operators[h.operator].gate != nil {
				c := crossing{rank: m.rank(m.layerOf(h.to)), operator: h.operator}
				if *useOf(c) == 0 {
					m.crossings = append(m.crossings, c)
				}
				*useOf(c) += weight
			}
		}
	}
	for i := range m.tolls {
		m.tolls[i].use = *useOf(m.tolls[i].crossing)
	}
	for i, c := range m.crossings {
		m.crossings[i].use, *useOf(c) = *useOf(c), 0
	}
}
