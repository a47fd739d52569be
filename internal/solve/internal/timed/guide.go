package timed

import (
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/heuristic/landmarks"
)

// A guide bounds the time left from a store, by the shortest tour of the steps
// that every win needs: on the map with every door open, and on the timetable
// of the guards. The map is the timetable whose period is 1.
type guide struct {
	size
	tours []*landmarks.Tour
	marks []search.Field // by need: its Emptied or Done
	shown landmarks.Set  // the needs that have one
}

// A size is the most sets of stops in each of a guide's tours. With 0 on the
// timetable there is no such tour.
type size struct{ onMap, onTimetable int }

// ahead is what is left of each tour.
type ahead struct {
	tours [2]landmarks.Ahead
	count int
}

func (a *ahead) from(room, time int) (rest int) {
	for _, tour := range a.tours[:a.count] {
		rest = max(rest, tour.From(room, time))
	}
	return rest
}

func (l *layout) newGuide(size size) (*guide, error) {
	g := &guide{size: size, marks: make([]search.Field, len(l.outline.Needs))}
	for i, need := range l.outline.Needs {
		var mark int
		if need.Kind == world.Act {
			mark = l.Done[need.Index]
		} else {
			mark = l.Emptied[l.World.Rooms[need.Index].Pile]
		}
		if mark != world.None && l.uses(Tour) {
			g.marks[i], g.shown = l.Vars[mark].Field, g.shown|1<<i
		}
	}
	if err := l.addTour(g, 1, size.onMap); err != nil {
		return nil, err
	}
	if period := l.timetablePeriod(); period > 1 && size.onTimetable > 0 && l.uses(Timetable) {
		return g, l.addTour(g, period, size.onTimetable)
	}
	return g, nil
}

func (l *layout) addTour(g *guide, period, sets int) (err error) {
	d, known := l.distances[period]
	if !known {
		if d, err = l.measureTimetable(period); err != nil {
			return err
		}
		for i := range d.ToNeed {
			if !g.shown.Has(i) {
				d.ToNeed[i] = nil
			}
		}
		l.distances[period] = d
	}
	tour, err := landmarks.NewTour(l.budget, l.account, l.outline.Needs, d, l.From.Players[0].Room, sets)
	g.tours = append(g.tours, tour)
	return err
}

func (g *guide) ahead(store []uint64) ahead {
	left := g.shown
	for i, mark := range g.marks {
		if mark.Get(store) != 0 {
			left &^= 1 << i
		}
	}
	a := ahead{count: len(g.tours)}
	for i, tour := range g.tours {
		a.tours[i] = tour.Ahead(left)
	}
	return a
}
