package timed

import (
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/heuristic/landmarks"
)

// A heuristic bounds the time left from a store, by the shortest tour of the action
// landmarks: the steps that every win needs. It takes the longer of two such tours,
// both with every door open. One is on the plain map, and the other on the time-expanded
// map, where it waits for the guards. The plain map is the one expanded with period 1.
type heuristic struct {
	tourSize
	tours   []*landmarks.Tour
	marks   []search.Field // by landmark: the variable that says that it is done
	tracked landmarks.Set  // the landmarks that have one; the tours leave out the others
}

// A tourSize limits each tour to so many sets of stops. If onExpanded is 0 there is no
// tour on the time-expanded map.
type tourSize struct{ onMap, onExpanded int }

// A remaining is what is left of each tour, for one store.
type remaining struct {
	tours [2]landmarks.Ahead
	count int
}

func (r *remaining) from(room, time int) (rest int) {
	for _, tour := range r.tours[:r.count] {
		rest = max(rest, tour.From(room, time))
	}
	return rest
}

func (p *problem) newHeuristic(size tourSize) (*heuristic, error) {
	h := &heuristic{tourSize: size, marks: make([]search.Field, len(p.outline.Landmarks))}
	for i, landmark := range p.outline.Landmarks {
		mark := world.None
		switch landmark.Kind {
		case world.Act:
			mark = p.Done[landmark.Index]
		case world.Take:
			mark = p.Emptied[p.World.Rooms[landmark.Index].Pile]
		case world.Idle, world.Move:
		}
		if mark != world.None && p.uses(Tour) {
			h.marks[i], h.tracked = p.Vars[mark].Field, h.tracked|1<<i
		}
	}
	if err := p.addTour(h, 1, size.onMap); err != nil {
		return nil, err
	}
	if period := p.expandedPeriod(); period > 1 && size.onExpanded > 0 && p.uses(TimeExpansion) {
		return h, p.addTour(h, period, size.onExpanded)
	}
	return h, nil
}

func (p *problem) addTour(h *heuristic, period, sets int) (err error) {
	d, known := p.distances[period]
	if !known {
		if d, err = p.measureExpanded(period); err != nil {
			return err
		}
		for i := range d.ToNeed {
			if !h.tracked.Has(i) {
				d.ToNeed[i] = nil
			}
		}
		p.distances[period] = d
	}
	tour, err := landmarks.NewTour(p.budget, p.account, p.outline.Landmarks, d, p.From.Players[0].Room, sets)
	h.tours = append(h.tours, tour)
	return err
}

func (h *heuristic) remaining(store []uint64) remaining {
	left := h.tracked
	for i, mark := range h.marks {
		if mark.Get(store) != 0 {
			left &^= 1 << i
		}
	}
	r := remaining{count: len(h.tours)}
	for i, tour := range h.tours {
		r.tours[i] = tour.Ahead(left)
	}
	return r
}
