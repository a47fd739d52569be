package pdb

import (
	"math"
	"slices"
)

// meanFare is the scale of a step for a price, or for a share of an event.
func (t *Trainer) meanFare() (mean float32) {
	for _, f := range t.fares {
		mean += float32(f.cost) / float32(len(t.fares))
	}
	return mean
}

// stepPrices raises the price of a resource if the patterns spend more of it
// than they have, and lowers it if they leave some over.
func (t *Trainer) stepPrices(samples []Sample, weights []float32, rate float32) {
	rate *= t.meanFare() / 2
	for i := range t.resources {
		res, owing := &t.resources[i], float32(0)
		for j, s := range samples {
			owing -= weights[j] * float32(res.surplus(s.Store))
		}
		for _, n := range res.nets {
			owing -= float32(n.count) * t.meanUse(n.fare)
		}
		t.prices[i].step(owing, rate)
	}
}

// meanUse returns how often the patterns that hold a share of a fare pay it.
func (t *Trainer) meanUse(fare int) float32 {
	var sum, holders float32
	for _, m := range t.members {
		if m.stake[fare] == owner || m.shares[fare].value > 0 {
			sum, holders = sum+m.use[fare], holders+1
		}
	}
	return sum / max(holders, 1)
}

func (t *Trainer) stepShares(rate float32) {
	eventRate := 2 * rate * t.meanFare()
	for _, m := range t.members {
		for i, f := range t.fares {
			if f.op == nil {
				m.shares[i].step(m.use[i], rate*float32(f.cost))
			} else {
				m.shares[i].step(m.use[i], eventRate)
			}
		}
	}
}

// settle makes the prices and shares sound again after a step, and rounds the
// shares to tariffs.
func (t *Trainer) settle() {
	totals := make([]int, len(t.fares))
	for i, f := range t.fares {
		totals[i] = int(min(float64(f.cost)*t.scale, dearest))
	}
	for i := range t.resources {
		price := &t.prices[i].value
		*price = max(0, min(*price, t.highestPrice(&t.resources[i])))
		for _, n := range t.resources[i].nets {
			totals[n.fare] -= t.price(i) * n.count
		}
	}
	var holders, kept []*member
	for fare, total := range totals {
		holders = holders[:0]
		for _, m := range t.members {
			if m.tariffs[fare] = 0; m.stake[fare] == noStake {
				m.shares[fare] = climber{}
			} else {
				holders = append(holders, m)
			}
		}
		kept = project(append(kept[:0], holders...), fare, float32(float64(total)/t.scale))
		t.round(kept, fare, total)
	}
}

// price returns the price of a resource as a tariff.
func (t *Trainer) price(resource int) int { return int(float64(t.prices[resource].value) * t.scale) }

// highestPrice keeps every fare above -dearest. It is 0 unless every event that
// gains the resource has an owner, since only an owner can bear a negative share.
func (t *Trainer) highestPrice(res *resource) float32 {
	largest := 1
	for _, n := range res.nets {
		owns := func(m *member) bool { return m.stake[n.fare] == owner }
		if largest = max(largest, n.count, -n.count); n.count > 0 && !slices.ContainsFunc(t.members, owns) {
			return 0
		}
	}
	return float32(dearest / 2 / t.scale / float64(largest*len(t.resources)))
}

// project moves the holders' shares of a fare the least that makes them add up
// to total, with none negative but an owner's (Michelot's method). It returns
// those that it has not set to 0.
func project(holders []*member, fare int, total float32) []*member {
	for len(holders) > 0 {
		excess := -total
		for _, m := range holders {
			excess += m.shares[fare].value
		}
		cut, kept := excess/float32(len(holders)), holders[:0]
		for _, m := range holders {
			if share := &m.shares[fare].value; m.stake[fare] == positive && *share < cut {
				*share = 0
			} else {
				kept = append(kept, m)
			}
		}
		if len(kept) == len(holders) {
			for _, m := range holders {
				m.shares[fare].value -= cut
			}
			break
		}
		holders = kept
	}
	return holders
}

// round turns shares into tariffs that add up to no more than total, whatever
// floating point has made of them. The soundness of the bound rests on this.
func (t *Trainer) round(holders []*member, fare, total int) {
	fit := func(m *member, amount float64) int {
		least := 0.0
		if m.stake[fare] == owner {
			least = -dearest
		}
		if math.IsNaN(amount) {
			return 0
		}
		return int(max(least, min(amount, dearest)))
	}
	for _, m := range holders {
		m.tariffs[fare] = tariff(fit(m, float64(m.shares[fare].value)*t.scale))
		total -= int(m.tariffs[fare])
	}
	for i := 0; i < len(holders) && total != 0; i++ {
		m := holders[i]
		change := fit(m, float64(int(m.tariffs[fare])+total)) - int(m.tariffs[fare])
		m.tariffs[fare] += tariff(change)
		total -= change
	}
}
