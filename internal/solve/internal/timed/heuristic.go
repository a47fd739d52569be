package timed

import (
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/heuristic/landmarks"
)

// A guide bounds the time left from a store, by the shortest tour of the steps
// that every win needs: on the map with every door open, and on the timetable
// of the guards. The map is the timetable whose period is 1.
type heuristic struct {
	tourSize
	tours   []*landmarks.Tour
	marks   []search.Field // by need: its Emptied or Done
	tracked landmarks.Set  // the needs that have one
}

// A size is the most sets of stops in each of a guide's tours. With 0 on the
// timetable there is no such tour.
type tourSize struct{ onMap, onExpanded int }

// ahead is what is left of each tour.
type remaining struct {
	tours [2]landmarks.Ahead
	count int
}

func (a *remaining) from(room, time int) (rest int) {
	for _, tour := range a.tours[:a.count] {
		rest = max(rest, tour.From(room, time))
	}
	return rest
}

func (p *problem) newHeuristic(size tourSize) (*heuristic, error) {
	h := &heuristic{tourSize: size, marks: make([]search.Field, len(p.outline.Needs))}
	for i, need := range p.outline.Needs {
		var mark int
		if need.Kind == world.Act {
			mark = p.Done[need.Index]
		} else {
			mark = p.Emptied[p.World.Rooms[need.Index].Pile]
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
	tour, err := landmarks.NewTour(p.budget, p.account, p.outline.Needs, d, p.From.Players[0].Room, sets)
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
	a := remaining{count: len(h.tours)}
	for i, tour := range h.tours {
		a.tours[i] = tour.Ahead(left)
	}
	return a
}
