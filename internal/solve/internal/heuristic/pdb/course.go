package pdb

import (
	"math"
	"slices"
)

// A parameter is a share, a price or a toll, trained by gradient ascent with momentum.
type parameter struct{ value, velocity float32 }

// A pace is how far a step goes, and how much it keeps to the direction of those before it.
type pace struct{ rate, momentum float32 }

func (p pace) times(factor float32) pace { return pace{p.rate * factor, p.momentum} }

func (c *parameter) step(gradient float32, p pace) {
	c.velocity = p.momentum*c.velocity + (1-p.momentum)*gradient
	c.value += p.rate * c.velocity
}

// A Course is some subgradient steps, whose size falls from First to Last. A long course does
// best with short steps and much momentum.
type Course struct {
	Steps                 int
	First, Last, Momentum float64
	KeepsBest             bool // it ends with the best that it has passed, and not with its last step
}

// Train raises the bound on those of the samples that it does not yet rule out.
func (t *Trainer) Train(samples []Sample, c Course) error {
	weights := slices.Repeat([]float32{1 / float32(len(samples))}, len(samples))
	best := math.Inf(-1)
	for step := range c.Steps {
		t.eachTrainee(t.Nodes(), func(w *worker, i int) { t.measure(t.trainees[i], w, samples, weights) })
		if err := t.budget.Err(); err != nil {
			return err
		}
		p := pace{float32(c.First * math.Pow(c.Last/c.First, float64(step)/float64(c.Steps))), float32(c.Momentum)}
		open, total := t.findOpen(samples)
		if len(open) == 0 {
			return nil
		} else if total > best && c.KeepsBest {
			best = total
			t.remember()
		}
		t.stepPrices(samples, weights, p)
		t.stepTolls(samples, weights, p)
		t.stepShares(p)
		t.partition()
		clear(weights)
		for _, i := range open {
			weights[i] = 1 / float32(len(open))
		}
	}
	if c.KeepsBest {
		t.recall()
	}
	return nil
}

// remember keeps the shares, tolls and prices as they are, and recall goes back to them.
func (t *Trainer) remember() {
	t.bestPrices = append(t.bestPrices[:0], t.prices...)
	for _, m := range t.trainees {
		m.bestShares, m.bestTolls = append(m.bestShares[:0], m.shares...), append(m.bestTolls[:0], m.tolls...)
	}
}

func (t *Trainer) recall() {
	t.prices, t.bestPrices = t.bestPrices, t.prices
	for _, m := range t.trainees {
		m.shares, m.tolls, m.bestShares, m.bestTolls = m.bestShares, m.bestTolls, m.shares, m.tolls
	}
	t.partition()
}

// findOpen returns the samples that the bound, as last measured, does not rule out, and the
// total of its values, each up to the sample's slack.
func (t *Trainer) findOpen(samples []Sample) (open []int, total float64) {
	for i, s := range samples {
		value := 0.0
		for _, m := range t.trainees {
			value += float64(m.values[i]) / t.scale
		}
		for j := range t.resources {
			value -= float64(t.prices[j].value) * float64(t.resources[j].surplus(s.Store))
		}
		for j := range t.needs {
			value -= float64(t.needs[j].price*t.needs[j].had(s.Store)) / t.scale
		}
		if total += min(value, float64(s.Slack)); value < float64(s.Slack) {
			open = append(open, i)
		}
	}
	return open, total
}
