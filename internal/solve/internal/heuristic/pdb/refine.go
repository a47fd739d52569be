package pdb

import (
	"cmp"
	"slices"
)

// Refine adds to the patterns the subgoals that they most need, as long as each stays
// within so many layers.
//
// A pattern's plan from a sample skips the subgoals that the pattern cannot see. The
// one to add is that for which the plan would need the longest detour (detours.go).
func (t *Trainer) Refine(samples []Sample, layers int) error {
	layers <<= len(t.switches)
	plans := make([][]abstractPlan, len(t.trainees))
	t.eachTrainee(t.Nodes(), func(w *worker, i int) { plans[i] = t.plansOf(&w.pathfinder, t.trainees[i], samples) })
	if err := t.budget.Err(); err != nil {
		return err
	}
	flows := t.flows(plans, len(samples))
	worths := make([][]float64, len(t.trainees))
	t.eachTrainee(t.Nodes(), func(_ *worker, i int) {
		if m := t.trainees[i]; !m.minor && len(m.layers) < layers {
			worths[i] = make([]float64, len(t.candidates))
			d := newDetours(t.chooser)
			for j, plan := range plans[i] {
				d.measure(plan, flows[j], m.draft.lacking(t.candidates, samples[j].Store), worths[i])
			}
		}
	})
	if err := t.budget.Err(); err != nil {
		return err
	}
	return t.rebuild(t.enlarged(worths, layers))
}

// enlarged returns the drafts, with the better part of what each would best add. A few
// patterns give most of the bound, so those should grow and the others need not.
func (t *Trainer) enlarged(worths [][]float64, layers int) []draft {
	const (
		part      = 0.6 // of all the layers on offer
		repeating = 0.4 // what a subgoal is worth once another pattern wants it, so that not all add the same
	)
	drafts, offers, room := t.drafts(), make([]offer, len(t.trainees)), 0.0
	novelty := slices.Repeat([]float64{1}, len(t.candidates))
	var takers []int
	for i, worth := range worths {
		for candidate := range worth {
			worth[candidate] *= novelty[candidate]
		}
		if o, found := t.best(drafts[i], worth, layers); found {
			offers[i], takers, room = o, append(takers, i), room+part*float64(o.layers)
			novelty[o.candidate] *= repeating
		}
	}
	slices.SortStableFunc(takers, func(a, b int) int { return cmp.Compare(offers[b].value, offers[a].value) })
	for ; len(takers) > 0 && room > 0; takers = takers[1:] {
		i := takers[0]
		drafts[i], room = t.with(drafts[i], offers[i].candidate), room-float64(offers[i].layers)
	}
	return drafts
}

// An abstractPlan is a pattern's shortest path from a sample to an end.
type abstractPlan []planStep

type planStep struct {
	place    int
	layer    *layer
	operator int32 // of the arc that leaves it; noHop at the end
}

// plansOf returns a pattern's plan from each sample. It breaks ties by true time, or a
// plan would wander through the doors of which the pattern has no share.
func (t *Trainer) plansOf(s *pathfinder, m *trainee, samples []Sample) []abstractPlan {
	const tieBreak = 0.01
	costs := slices.Clone(m.costs)
	for i, o := range t.operators {
		costs[i] += fixed(min(float64(o.cost)*t.scale*tieBreak, maxShare))
	}
	s.solve(m.pattern, costs, m.tolls, nil)
	plans := make([]abstractPlan, len(samples))
	for i, sample := range samples {
		node := m.node(sample.Store, sample.Place)
		for node != noHop && s.distance[node] != unreachable {
			hop := s.onward[node]
			plans[i] = append(plans[i], planStep{int(node) % m.places, m.layerOf(node), hop.operator})
			node = hop.to
		}
	}
	return plans
}

// flows returns, by sample and operator, how many times the bound counts the operator.
func (t *Trainer) flows(plans [][]abstractPlan, samples int) [][]float32 {
	flows := make([][]float32, samples)
	for j := range flows {
		flows[j] = make([]float32, len(t.operators))
		for i, m := range t.trainees {
			for _, at := range plans[i][j] {
				if at.operator != noHop && t.operators[at.operator].cost > 0 {
					flows[j][at.operator] += m.shares[at.operator].value / float32(t.operators[at.operator].cost)
				}
			}
		}
	}
	return flows
}
