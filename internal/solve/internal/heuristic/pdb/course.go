package pdb

import "slices"

// A parameter is a share, a price or a toll, trained by gradient ascent with momentum.
type parameter struct {
	value, velocity float32
	stride          float32 // how far its last step went, for each unit of gradient and of rate
	mean            float32 // of its values in the second half of the course
}

// growing returns a stride that grows with the value. Most shares and tolls belong near 0, where
// long steps would only add noise, while a few have far to go.
func (c *parameter) growing(least float32) float32 {
	const growth = 10
	return least + growth*max(c.value, -c.value)
}

// step moves along the running mean of the gradients, and a little along the latest, which damps the swings.
func (c *parameter) step(gradient, stride float32, course Course) {
	const damping = 0.1
	c.velocity += (1 - course.Momentum) * (gradient - c.velocity)
	c.value, c.stride = c.value+course.Rate*stride*(c.velocity+damping*(gradient-c.velocity)), stride
}

// A Course is some subgradient steps. A long one does best with a low rate and much momentum.
type Course struct {
	Steps          int
	Rate, Momentum float32
}

// fullEvery is how often a step searches all the layers. The others keep to those that a shortest
// path has used in this course, which is much quicker and steers about as well.
const fullEvery = 3

// Train raises the bound on those of the samples that it does not yet rule out.
//
// The steps zigzag about the best values, so it ends with their mean.
func (t *Trainer) Train(samples []Sample, c Course) error {
	weights := slices.Repeat([]float32{1 / float32(len(samples))}, len(samples))
	for _, m := range t.trainees {
		m.used = make([]bool, len(m.layers))
	}
	for step := range c.Steps {
		isFull := step%fullEvery == 0
		t.eachTrainee(t.Nodes(), func(w *worker, i int) { t.measure(t.trainees[i], w, samples, weights, isFull) })
		if err := t.budget.Err(); err != nil {
			return err
		}
		open := t.findOpen(samples)
		if len(open) == 0 && isFull {
			return nil
		}
		t.stepPrices(samples, weights, c)
		t.stepTolls(samples, weights, c)
		t.stepShares(c)
		t.partition()
		if averaged := step + 1 - c.Steps/2; averaged > 0 {
			t.eachParameter(func(p *parameter) { p.mean += (p.value - p.mean) / float32(averaged) })
		}
		if len(open) > 0 {
			clear(weights)
		}
		for _, i := range open {
			weights[i] = 1 / float32(len(open))
		}
	}
	t.eachParameter(func(p *parameter) { p.value = p.mean })
	t.partition()
	return t.budget.Err()
}

func (t *Trainer) eachParameter(do func(*parameter)) {
	for i := range t.prices {
		do(&t.prices[i])
	}
	t.eachTrainee(t.stepWork(), func(_ *worker, trainee int) {
		m := t.trainees[trainee]
		for i := range m.shares {
			do(&m.shares[i])
		}
		for i := range m.tolls {
			do(&m.tolls[i].parameter)
		}
	})
}

// findOpen returns the samples that the bound, as last measured, does not rule out.
func (t *Trainer) findOpen(samples []Sample) (open []int) {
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
		if value < float64(s.Slack) {
			open = append(open, i)
		}
	}
	return open
}
