package pdb

import (
	"math"
	"slices"
)

// meanCost returns the mean cost of an operator. It scales the steps of prices, and of
// the shares of events, which may cost nothing themselves.
func (t *Trainer) meanCost() (mean float32) {
	for _, o := range t.operators {
		mean += float32(o.cost) / float32(len(t.operators))
	}
	return mean
}

// stepPrices raises the price of a resource if the patterns spend more of it
// than they have, and lowers it if they leave some over.
func (t *Trainer) stepPrices(samples []Sample, weights []float32, p pace) {
	p = p.times(t.meanCost() / 2)
	for i := range t.resources {
		res, deficit := &t.resources[i], float32(0)
		for j, s := range samples {
			deficit -= weights[j] * float32(res.surplus(s.Store))
		}
		for _, n := range res.effects {
			deficit -= float32(n.count) * t.meanUse(n.operator)
		}
		t.prices[i].step(deficit, p)
	}
}

// meanUse returns how often the patterns that hold a share of an operator pay it.
func (t *Trainer) meanUse(operator int) float32 {
	var sum, holders float32
	for _, m := range t.trainees {
		if m.allowed[operator] == anySign || m.shares[operator].value > 0 {
			sum, holders = sum+m.use[operator], holders+1
		}
	}
	return sum / max(holders, 1)
}

// stepShares raises each pattern's share of an operator by how much it uses it.
func (t *Trainer) stepShares(p pace) {
	eventPace := p.times(2 * t.meanCost())
	for _, m := range t.trainees {
		for i, o := range t.operators {
			if o.event == nil {
				m.shares[i].step(m.use[i], p.times(float32(o.cost)))
			} else {
				m.shares[i].step(m.use[i], eventPace)
			}
		}
	}
}

// partition makes the prices and shares a cost partitioning again after a step: the
// shares of an operator add up to its cost, with the price of what it spends added and
// that of what it gains taken off, as is what it gives back of tolls.
func (t *Trainer) partition() {
	totals := make([]int, len(t.operators))
	for i, o := range t.operators {
		totals[i] = int(min(float64(o.cost)*t.scale, maxShare))
	}
	for i := range t.resources {
		price := &t.prices[i].value
		*price = max(0, min(*price, t.highestPrice(&t.resources[i])))
		for _, n := range t.resources[i].effects {
			totals[n.operator] -= t.price(i) * n.count
		}
	}
	t.refundTolls(totals)
	var holders []*trainee
	for operator, total := range totals {
		holders = holders[:0]
		for _, m := range t.trainees {
			if m.costs[operator] = 0; m.allowed[operator] == noShare {
				m.shares[operator] = parameter{}
			} else {
				holders = append(holders, m)
			}
		}
		holders = projectShares(holders, operator, float32(float64(total)/t.scale))
		t.round(holders, operator, total)
	}
}

// price returns the price of a resource in fixed point.
func (t *Trainer) price(resource int) int { return int(float64(t.prices[resource].value) * t.scale) }

// highestPrice returns a limit on a price that keeps every operator's cost above
// -maxShare. A price can make the cost of a gain negative, so the limit is 0 unless,
// for every event that gains the resource, some pattern can take a share of any sign.
func (t *Trainer) highestPrice(res *resource) float32 {
	largest := 1
	for _, n := range res.effects {
		if largest = max(largest, n.count, -n.count); n.count > 0 && !t.mayCostLess(n.operator) {
			return 0
		}
	}
	return float32(maxShare / 2 / t.scale / float64(largest*len(t.resources)))
}

// mayCostLess reports whether some pattern can take a negative share of an operator.
func (t *Trainer) mayCostLess(operator int) bool {
	return slices.ContainsFunc(t.trainees, func(m *trainee) bool { return m.allowed[operator] == anySign })
}

// projectShares moves the holders' shares of an operator the least that makes them add
// up to total, with none negative that may not be (Michelot's projection onto a
// simplex). It returns the holders whose share it has not set to 0.
func projectShares(holders []*trainee, operator int, total float32) []*trainee {
	for len(holders) > 0 {
		excess := -total
		for _, m := range holders {
			excess += m.shares[operator].value
		}
		cut, kept := excess/float32(len(holders)), holders[:0]
		for _, m := range holders {
			if share := &m.shares[operator].value; m.allowed[operator] == nonNegative && *share < cut {
				*share = 0
			} else {
				kept = append(kept, m)
			}
		}
		if len(kept) == len(holders) {
			for _, m := range holders {
				m.shares[operator].value -= cut
			}
			break
		}
		holders = kept
	}
	return holders
}

// round turns shares into fixed-point costs that add up to no more than total,
// whatever floating point has made of them. The soundness of the bound rests on this.
func (t *Trainer) round(holders []*trainee, operator, total int) {
	fit := func(m *trainee, amount float64) int {
		least := 0.0
		if m.allowed[operator] == anySign {
			least = -maxShare
		}
		if math.IsNaN(amount) {
			return 0
		}
		return int(max(least, min(amount, maxShare)))
	}
	for _, m := range holders {
		m.costs[operator] = fixed(fit(m, float64(m.shares[operator].value)*t.scale))
		total -= int(m.costs[operator])
	}
	for i := 0; i < len(holders) && total != 0; i++ {
		m := holders[i]
		change := fit(m, float64(int(m.costs[operator])+total)) - int(m.costs[operator])
		m.costs[operator] += fixed(change)
		total -= change
	}
}
