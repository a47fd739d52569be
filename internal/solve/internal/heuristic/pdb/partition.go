package pdb

import (
	"math"
	"slices"

	"example.com/wayout/internal/base/parallel"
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
func (t *Trainer) stepPrices(samples []Sample, weights []float32, course Course) {
	stride := t.meanCost()
	for i := range t.resources {
		res, deficit := &t.resources[i], float32(0)
		for j, s := range samples {
			deficit -= weights[j] * float32(res.surplus(s.Store))
		}
		for _, n := range res.effects {
			deficit -= float32(n.count) * t.meanUse(n.operator)
		}
		t.prices[i].step(deficit, stride, course)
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
func (t *Trainer) stepShares(course Course) {
	least := slices.Repeat([]float32{t.meanCost()}, len(t.operators))
	for i, o := range t.operators {
		if o.event == nil {
			least[i] = float32(o.cost) / 10
		}
	}
	t.eachTrainee(t.stepWork(), func(_ *worker, trainee int) {
		m := t.trainees[trainee]
		for i := range m.shares {
			m.shares[i].step(m.use[i], m.shares[i].growing(least[i]), course)
		}
	})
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
	const run = 128 // operators that a core takes at once
	parallel.For(t.workersFor(t.stepWork()), (len(totals)+run-1)/run, func(_ *worker, i int) {
		some := totals[i*run : min((i+1)*run, len(totals))]
		t.project(i*run, some)
		t.round(i*run, some)
	})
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

// project moves the shares of some operators, from first on, until they add up to their totals,
// with none negative that may not be. Each moves in proportion to its stride, and the least
// that will do: this is Michelot's projection onto a simplex.
func (t *Trainer) project(first int, totals []int) {
	const leastStride = 1e-6 // that of a share that has not yet made a step
	type sum struct{ value, stride float32 }
	shifts, sums := slices.Repeat([]float32{float32(math.Inf(-1))}, len(totals)), make([]sum, len(totals))
	for rises := true; rises; {
		clear(sums)
		for _, m := range t.trainees {
			for i, share := range m.shares[first:][:len(totals)] {
				stride := share.stride + leastStride
				if allowed := m.allowed[first+i]; allowed == anySign || allowed == nonNegative && share.value > shifts[i]*stride {
					sums[i] = sum{sums[i].value + share.value, sums[i].stride + stride}
				}
			}
		}
		rises = false
		for i, s := range sums {
			if shift := (s.value - float32(float64(totals[i])/t.scale)) / s.stride; s.stride > 0 && shift > shifts[i] {
				shifts[i], rises = shift, true
			}
		}
	}
	for _, m := range t.trainees {
		for i, shift := range shifts {
			switch share := &m.shares[first+i]; m.allowed[first+i] {
			case noShare:
				*share = parameter{}
			case nonNegative:
				share.value = max(0, share.value-shift*(share.stride+leastStride))
			case anySign:
				share.value -= shift * (share.stride + leastStride)
			}
		}
	}
}

// round turns the shares of some operators, from first on, into fixed-point costs that add up to no more
// than their totals, whatever floating point has made of them. The soundness of the bound rests on this.
// It leaves in totals what no pattern has taken.
func (t *Trainer) round(first int, totals []int) {
	for _, m := range t.trainees {
		for i := range totals {
			m.costs[first+i] = m.allowed[first+i].fit(float64(m.shares[first+i].value) * t.scale)
			totals[i] -= int(m.costs[first+i])
		}
	}
	for i := range totals {
		for j := 0; j < len(t.trainees) && totals[i] != 0; j++ {
			m := t.trainees[j]
			cost := m.allowed[first+i].fit(float64(int(m.costs[first+i]) + totals[i]))
			totals[i] -= int(cost - m.costs[first+i])
			m.costs[first+i] = cost
		}
	}
}

// fit returns the share in the range that is nearest to an amount.
func (r shareRange) fit(amount float64) fixed {
	switch {
	case r == noShare || math.IsNaN(amount) || r == nonNegative && amount < 0:
		return 0
	case amount > maxShare:
		return maxShare
	case amount < -maxShare:
		return -maxShare
	}
	return fixed(amount)
}
