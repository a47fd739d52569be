package pdb

import "slices"

// A toll makes a pattern pay for a door whose key it cannot see.
//
// Such a pattern would walk through for nothing, and no pattern would have to fetch the
// key. So the pattern pays a toll at the door, and the same amount is taken off the cost
// of the event that gains the key, or off the bound if the key is already held. The patterns
// that see that event then go for it. As with a [resource], this is a Lagrangian relaxation.
// Of a count, such as five tanks, each unit gives back a fifth. Where there is a choice of
// keys, each gives back the whole toll.
//
// That is sound because no win pays more than it gets back. A toll is for one crossing: one
// operator, into the layers of one rank. In the pattern, a win can be cut down to a path that
// visits no node twice and costs no more, since no cycle is negative. Such a path stays in
// one layer of each rank, so it makes the crossing at most once; and if it does, the win has
// met a need of the clause. With a switch there are several layers to pass through in one
// rank, so then there are no tolls.
type toll struct {
	crossing
	clause []int // of the operator's gate
	parameter
	amount fixed // the parameter, rounded
}

// A crossing is the use of an operator that ends in a layer with so many permanent bits set.
type crossing struct {
	rank, operator int32
	use            float32 // how often the samples' shortest paths make it
}

// findUsableNeeds settles which needs tolls may name, and drops any toll that names another.
func (t *Trainer) findUsableNeeds() {
	for i := range t.needs {
		t.needs[i].usable = !slices.ContainsFunc(t.needs[i].sources, func(e effect) bool { return !t.mayCostLess(e.operator) })
	}
	for _, m := range t.trainees {
		m.tolls = slices.DeleteFunc(m.tolls, func(old toll) bool {
			return slices.ContainsFunc(old.clause, func(n int) bool { return !t.needs[n].usable })
		})
	}
}

// supplies returns, by need, what part of it is met in the mean: by what the samples hold,
// and by what the patterns' shortest paths gain.
func (t *Trainer) supplies(samples []Sample, weights []float32) []float32 {
	supply := make([]float32, len(t.needs))
	for i := range t.needs {
		n := &t.needs[i]
		if !n.usable {
			supply[i] = 1
			continue
		}
		for j, s := range samples {
			supply[i] += weights[j] * float32(n.had(s.Store))
		}
		for _, source := range n.sources {
			supply[i] += float32(source.count) * t.meanUse(source.operator)
		}
		supply[i] /= float32(n.count)
	}
	return supply
}

// stepTolls raises a toll if its crossing is made more often than its clause is met, and
// lowers it otherwise. A crossing that is made too often gets a new toll.
func (t *Trainer) stepTolls(samples []Sample, weights []float32, course Course) {
	const leastShortfall = 0.05
	supply := t.supplies(samples, weights)
	clauses, met := make([][]int, len(t.operators)), make([]float32, len(t.operators))
	for i, o := range t.operators {
		if o.gate != nil {
			clauses[i], met[i] = o.gate.weakest(supply)
		}
	}
	least := t.meanCost() * 0.6
	t.eachTrainee(t.stepWork(), func(_ *worker, i int) {
		m := t.trainees[i]
		for _, c := range m.crossings {
			clause := clauses[c.operator]
			isSame := func(old toll) bool { return old.crossing == c && slices.Equal(old.clause, clause) }
			if clause != nil && met[c.operator] < c.use-leastShortfall && !slices.ContainsFunc(m.tolls, isSame) {
				m.tolls = append(m.tolls, toll{crossing: c, clause: clause})
			}
		}
		for j := range m.tolls {
			shortfall, faster := m.tolls[j].use, float32(1)
			for _, n := range m.tolls[j].clause {
				shortfall, faster = shortfall-supply[n], max(faster, t.needs[n].pace)
			}
			m.tolls[j].step(max(shortfall, -1), faster*m.tolls[j].growing(least), course)
		}
		m.tolls = slices.DeleteFunc(m.tolls, func(old toll) bool { return old.value <= 0 })
		slices.SortStableFunc(m.tolls, func(a, b toll) int { return int(b.rank - a.rank) })
	})
}

// refundTolls rounds the tolls, prices the needs, and takes those prices off the totals of
// their sources. No total may fall below -maxShare, so the tolls get half of that between them.
func (t *Trainer) refundTolls(totals []int) {
	for i := range t.needs {
		t.needs[i].price = 0
	}
	room := slices.Repeat([]int{maxShare / 2}, len(totals))
	for _, m := range t.trainees {
		for j := range m.tolls {
			toll := &m.tolls[j]
			toll.amount = fixed(min(float64(toll.value)*t.scale, maxShare))
			for _, i := range toll.clause {
				n := &t.needs[i]
				n.price += (int(toll.amount) + n.count - 1) / n.count
			}
		}
	}
	for _, n := range t.needs {
		for _, source := range n.sources {
			room[source.operator] -= n.price * source.count
		}
	}
	if slices.Min(room) < 0 { // only a training that has gone astray gets here
		for _, m := range t.trainees {
			m.tolls = nil
		}
		t.refundTolls(totals)
		return
	}
	for i := range totals {
		totals[i] -= maxShare/2 - room[i]
	}
}
