package pdb

import (
	"slices"

	"example.com/wayout/internal/solve/internal/eventgraph"
)

// Refine adds to each pattern the subgoal that it most needs, as long as it stays
// within so many layers.
//
// A pattern's plan from a sample skips the subgoals that the pattern cannot see. The
// one to add is that for which the plan would need the longest detour, counting only
// the crossings of doors that the other patterns do not already pay for.
func (t *Trainer) Refine(samples []Sample, layers int) error {
	plans := make([][]abstractPlan, len(t.trainees))
	t.eachTrainee(t.Nodes(), func(w *worker, i int) { plans[i] = t.plansOf(&w.pathfinder, t.trainees[i], samples) })
	if err := t.budget.Err(); err != nil {
		return err
	}
	flows := t.flows(plans, len(samples))
	worths := make([][]float64, len(t.trainees))
	t.eachTrainee(t.Nodes(), func(_ *worker, i int) {
		if worths[i] = make([]float64, len(t.candidates)); t.trainees[i].minor || len(t.trainees[i].layers.keys) >= layers<<len(t.switches) {
			return
		}
		d := detours{t.chooser, t.trainees[i].draft, eventgraph.NewFrontier(t.Places), make([]int, len(t.operators))}
		for j, plan := range plans[i] {
			d.measure(plan, flows[j], samples[j].Store, worths[i])
		}
	})
	if err := t.budget.Err(); err != nil {
		return err
	}
	drafts := make([]draft, len(t.trainees))
	novelty := slices.Repeat([]float64{1}, len(t.candidates)) // so that not all patterns add the same subgoal
	for i, m := range t.trainees {
		for candidate := range worths[i] {
			worths[i][candidate] *= novelty[candidate]
		}
		drafts[i] = m.draft
		if candidate := t.best(m.draft, worths[i], layers<<len(t.switches)); candidate >= 0 {
			drafts[i] = t.with(m.draft, candidate)
			novelty[candidate] *= 0.7
		}
	}
	return t.rebuild(drafts)
}

// An abstractPlan is a pattern's shortest path from a sample to an end.
type abstractPlan []planStep

type planStep struct {
	place    int
	key      key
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
	s.solve(m.pattern, costs, m.tolls, samples)
	plans := make([]abstractPlan, len(samples))
	for i, sample := range samples {
		node := m.node(sample.Store, sample.Place)
		for node != noHop && s.distance[node] != unreachable {
			hop := s.onward[node]
			plans[i] = append(plans[i], planStep{int(node) % m.places, m.layers.keys[int(node)/m.places], hop.operator})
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

// detours measures what each candidate would add to the plans of one pattern.
type detours struct {
	*chooser
	draft     draft
	frontier  *eventgraph.Frontier
	extraCost []int // by operator: what one more crossing would add to the bound, in sixteenths
}

// measure adds to the worth of each candidate the detour that it would force on a
// plan, if that is a tick or more.
func (d *detours) measure(plan abstractPlan, flow []float32, store []uint64, worth []float64) {
	if len(plan) == 0 {
		return
	}
	spare := slices.Clone(flow)
	for _, at := range plan[:len(plan)-1] {
		spare[at.operator]--
	}
	for i, o := range d.operators {
		d.extraCost[i] = int(float32(16*o.cost) * max(0, min(1, 1-spare[i])))
	}
	for i := range d.candidates {
		if p := &d.candidates[i]; p.Get(store) == 0 && !slices.Contains(d.draft.candidates, i) {
			if detour := d.detour(d.window(plan, i), p); detour >= 16 {
				worth[i] += float64(detour)
			}
		}
	}
}

// window returns the part of a plan during which a candidate would have to be set:
// after all that comes before it, and before the first step that needs it.
func (d *detours) window(plan abstractPlan, candidate int) abstractPlan {
	p := &d.candidates[candidate]
	due := slices.IndexFunc(plan, func(at planStep) bool {
		return at.operator == noHop && p.Landmark || at.operator != noHop && d.operators[at.operator].on.Has(p.Offset())
	})
	earlier, _ := d.order(d.draft, candidate)
	ready := slices.IndexFunc(plan[:due+1], func(at planStep) bool { return at.key&earlier == earlier })
	if ready < 0 {
		return nil
	}
	return plan[ready : due+1]
}

// detour returns the least extra cost from a window to where a candidate is set, and
// back.
func (d *detours) detour(window abstractPlan, p *candidate) int {
	if len(window) == 0 {
		return 0
	}
	f := d.frontier
	f.Restart(window[0].place)
	for _, at := range window {
		f.Offer(at.place, 0, false, 0)
	}
	for at, cost, _, ok := f.Next(); ok; at, cost, _, ok = f.Next() {
		if slices.ContainsFunc(p.Achievers, func(op *eventgraph.Op) bool { return op.From == at || op.From == eventgraph.Anywhere }) {
			return cost
		}
		for _, r := range d.edges[at] {
			if d.operators[r.there].on.Has(p.Offset()) {
				continue // this door needs the candidate itself
			}
			onward := cost + d.extraCost[r.there]
			if r.back >= 0 {
				onward += d.extraCost[r.back]
			}
			f.Offer(r.to, onward, false, 0)
		}
	}
	return 0
}
