package pdb

import (
	"slices"

	"example.com/wayout/internal/solve/internal/eventgraph"
)

// Refine adds to each pattern the stop that it most needs, as long as it stays
// within so many layers.
//
// A pattern's shortest way from a sample passes over the stops that it cannot
// see. The one to add is that for which the way would need the longest detour
// through doors that the other patterns do not already cross often enough.
func (t *Trainer) Refine(samples []Sample, layers int) error {
	ways := make([][]abstractWay, len(t.members))
	t.eachMember(t.Nodes(), func(w *worker, i int) { ways[i] = t.waysOf(&w.solver, t.members[i], samples) })
	if err := t.budget.Err(); err != nil {
		return err
	}
	flows := t.flows(ways, len(samples))
	worths := make([][]float64, len(t.members))
	t.eachMember(t.Nodes(), func(_ *worker, i int) {
		worths[i] = make([]float64, len(t.picks))
		d := detours{t.chooser, t.members[i].draft, eventgraph.NewFrontier(t.Places), make([]int, len(t.fares))}
		for j, way := range ways[i] {
			d.measure(way, flows[j], samples[j].Store, worths[i])
		}
	})
	if err := t.budget.Err(); err != nil {
		return err
	}
	drafts := make([]draft, len(t.members))
	novelty := slices.Repeat([]float64{1}, len(t.picks)) // so that not all patterns add the same stop
	for i, m := range t.members {
		for pick := range worths[i] {
			worths[i][pick] *= novelty[pick]
		}
		drafts[i] = m.draft
		if pick := t.best(m.draft, worths[i], layers<<len(t.switches)); pick >= 0 {
			drafts[i] = t.with(m.draft, pick)
			novelty[pick] *= 0.7
		}
	}
	return t.rebuild(drafts)
}

// An abstractWay is a pattern's shortest way from a sample to an end.
type abstractWay []waypoint

type waypoint struct {
	place int
	key   key
	fare  int32 // of the arc that leaves it; noHop at the end
}

// waysOf breaks ties by true time, or a way would wander where the pattern has no share.
func (t *Trainer) waysOf(s *solver, m *member, samples []Sample) []abstractWay {
	const tieBreak = 0.01
	tariffs := slices.Clone(m.tariffs)
	for i, f := range t.fares {
		tariffs[i] += tariff(min(float64(f.cost)*t.scale*tieBreak, dearest))
	}
	s.solve(m.pattern, tariffs)
	ways := make([]abstractWay, len(samples))
	for i, sample := range samples {
		node := m.node(sample.Store, sample.Place)
		for node != noHop && s.distance[node] != cutOff {
			hop := s.onward[node]
			ways[i] = append(ways[i], waypoint{int(node) % m.places, m.layers.keys[int(node)/m.places], hop.fare})
			node = hop.to
		}
	}
	return ways
}

// flows returns, by sample and fare, how many times the bound counts the fare.
func (t *Trainer) flows(ways [][]abstractWay, samples int) [][]float32 {
	flows := make([][]float32, samples)
	for j := range flows {
		flows[j] = make([]float32, len(t.fares))
		for i, m := range t.members {
			for _, at := range ways[i][j] {
				if at.fare != noHop && t.fares[at.fare].cost > 0 {
					flows[j][at.fare] += m.shares[at.fare].value / float32(t.fares[at.fare].cost)
				}
			}
		}
	}
	return flows
}

// detours measures what each stop would add to the ways of one pattern.
type detours struct {
	*chooser
	draft    draft
	frontier *eventgraph.Frontier
	tolls    []int // by fare: what one more crossing would add to the bound, in sixteenths
}

func (d *detours) measure(way abstractWay, flow []float32, store []uint64, worth []float64) {
	if len(way) == 0 {
		return
	}
	spare := slices.Clone(flow)
	for _, at := range way[:len(way)-1] {
		spare[at.fare]--
	}
	for i, f := range d.fares {
		d.tolls[i] = int(float32(16*f.cost) * max(0, min(1, 1-spare[i])))
	}
	for i := range d.picks {
		if p := &d.picks[i]; p.Get(store) == 0 && !slices.Contains(d.draft.picks, i) {
			if detour := d.detour(d.window(way, i), p); detour >= 16 {
				worth[i] += float64(detour)
			}
		}
	}
}

// window returns the part of a way during which a pick would have to be set.
func (d *detours) window(way abstractWay, pick int) abstractWay {
	p := &d.picks[pick]
	due := slices.IndexFunc(way, func(at waypoint) bool {
		return at.fare == noHop && p.needed || at.fare != noHop && d.fares[at.fare].on.Has(p.Var)
	})
	earlier, _ := d.order(d.draft, pick)
	ready := slices.IndexFunc(way[:due+1], func(at waypoint) bool { return at.key&earlier == earlier })
	if ready < 0 {
		return nil
	}
	return way[ready : due+1]
}

// detour returns the least toll from a window to where a pick is set, and back.
func (d *detours) detour(window abstractWay, p *pick) int {
	if len(window) == 0 {
		return 0
	}
	f := d.frontier
	f.Restart(window[0].place)
	for _, at := range window {
		f.Offer(at.place, 0, false, 0)
	}
	for at, toll, _, ok := f.Next(); ok; at, toll, _, ok = f.Next() {
		if slices.ContainsFunc(p.events, func(op *eventgraph.Op) bool { return op.From == at || op.From == eventgraph.Anywhere }) {
			return toll
		}
		for _, r := range d.roads[at] {
			if onward := toll + d.tolls[r.there]; r.back >= 0 && !d.fares[r.there].on.Has(p.Var) {
				f.Offer(r.to, onward+d.tolls[r.back], false, 0)
			} else if !d.fares[r.there].on.Has(p.Var) {
				f.Offer(r.to, onward, false, 0)
			}
		}
	}
	return 0
}
