package pdb

import (
	"math"
	"slices"

	"example.com/wayout/internal/base/pqueue"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// detours measures what each candidate would add to the plans of one pattern.
//
// It follows a plan, and keeps the cheapest trip from the plan so far to each event and back.
// Only the crossings that the other patterns do not already pay for count.
type detours struct {
	*chooser
	extra    []int // by operator: what one more crossing would add to the bound, in parts of a tick
	cheapest []int // by operator: the trip to its event

	layer *layer // that the plan is in
	trips []int  // by place: from the plan's places in that layer
	queue pqueue.Queue[int]
}

const (
	partsPerTick = 16
	noTrip       = math.MaxInt
)

func newDetours(c *chooser) *detours {
	return &detours{chooser: c, extra: make([]int, len(c.operators))}
}

// measure adds to the worth of some candidates the detour that each would force on a plan
// before the first step that needs it, if that is a tick or more.
func (d *detours) measure(plan abstractPlan, flow []float32, candidates []int, worth []float64) {
	d.begin(plan, flow)
	for _, at := range plan {
		if at.layer != d.layer {
			d.spread()
			d.layer, d.trips = at.layer, slices.Repeat([]int{noTrip}, d.Places)
		}
		d.offer(at.place, 0)
		candidates = slices.DeleteFunc(candidates, func(i int) bool {
			p := &d.candidates[i]
			isDue := at.operator == noHop && p.landmark || at.operator != noHop && p.neededBy.Has(int(at.operator))
			if isDue {
				if trip := d.tripTo(p); trip >= partsPerTick && trip != noTrip {
					worth[i] += float64(trip)
				}
			}
			return isDue
		})
	}
}

func (d *detours) begin(plan abstractPlan, flow []float32) {
	spare := slices.Clone(flow)
	for _, at := range plan {
		if at.operator != noHop {
			spare[at.operator]--
		}
	}
	for i, o := range d.operators {
		d.extra[i] = int(float32(partsPerTick*o.cost) * max(0, min(1, 1-spare[i])))
	}
	d.layer, d.cheapest = nil, slices.Repeat([]int{noTrip}, len(d.operators))
	d.queue.Reset()
}

func (d *detours) tripTo(p *candidate) int {
	d.spread()
	trip := noTrip
	for _, operator := range p.achievers {
		if trip = min(trip, d.cheapest[operator]); d.operators[operator].event.From == eventgraph.Anywhere {
			return 0
		}
	}
	return trip
}

func (d *detours) offer(place, trip int) {
	if trip < d.trips[place] {
		d.trips[place] = trip
		d.queue.Push(trip, place)
	}
}

// spread is Dijkstra's algorithm from the places that have been offered, through the layer's open doors.
func (d *detours) spread() {
	for d.queue.Len() > 0 {
		trip, at := d.queue.Pop()
		for i, end := d.from(at); i < end && trip == d.trips[at]; i++ {
			m := &d.variants[i]
			o := &d.operators[m.operator]
			if o.event != nil && trip < d.cheapest[m.operator] && d.mayStart(m, d.layer.most) {
				d.cheapest[m.operator] = trip
			}
			if onward := trip + d.extra[m.operator]; !d.layer.closed.Has(m.operator) {
				if o.back >= 0 {
					onward += d.extra[o.back]
				}
				d.offer(m.to, onward)
			}
		}
	}
}
