package landmarks

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/pqueue"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/world"
)

// An Arc is a door in one direction, and the time that it takes.
type Arc struct{ From, To, Time int }

// Distances are the least times that it takes to get to the places that a win
// must visit, or [search.Never]. They may depend on the phase of the clock, and
// are indexed by room*Period + phase.
type Distances struct {
	Period int
	ToNeed [][]int // by landmark; nil if it has no room, or is not measured
	ToExit []int   // 0 everywhere in a level with no exit
}

// mostDistances caps the entries of the tables. On a huge map only some
// landmarks get one.
const mostDistances = 1 << 22

// bytesPerArc is about what an arc or a room takes while a map is made.
const bytesPerArc = 72

// Measure returns the distances on a map whose doors are all open, and that has each
// room once for each phase of a period: a time-expanded map. barred, unless nil, says
// that an arc cannot be taken in a phase. Waiting is an arc from a room to itself.
func (o *Outline) Measure(b *budget.Budget, account *budget.Account, w *world.World, period int, barred func(arc Arc, phase int) bool) (d Distances, err error) {
	bytes := bytesPerArc * (len(w.Rooms) + len(o.Arcs)) * period
	if err := b.Take(bytes); err != nil {
		return d, err
	}
	defer b.Release(bytes)
	m := make(Map, len(w.Rooms)*period)
	addInEachPhase := func(arc Arc) {
		for phase := range period {
			if barred == nil || !barred(arc, phase) {
				m.Add(Arc{arc.From*period + phase, arc.To*period + (phase+arc.Time)%period, arc.Time})
			}
		}
	}
	for _, arc := range o.Arcs {
		addInEachPhase(arc)
	}
	for room := 0; period > 1 && room < len(w.Rooms); room++ {
		addInEachPhase(Arc{room, room, 1})
	}
	return o.measureOn(b, account, w, m)
}

// measureOn fills the tables of distances from a time-expanded map.
func (o *Outline) measureOn(b *budget.Budget, account *budget.Account, w *world.World, m Map) (d Distances, err error) {
	d.Period = len(m) / len(w.Rooms)
	distanceTo := func(rooms []int) ([]int, error) {
		if err := account.Take(8 * len(m)); err != nil {
			return nil, err
		}
		var targets []int
		for _, room := range rooms {
			for phase := range d.Period {
				targets = append(targets, room*d.Period+phase)
			}
		}
		return m.DistancesTo(b, targets)
	}
	var exits []int
	for i := range w.Rooms {
		if w.Rooms[i].Exit || !w.HasExit {
			exits = append(exits, i)
		}
	}
	if d.ToExit, err = distanceTo(exits); err != nil {
		return d, err
	}
	d.ToNeed = make([][]int, len(o.Landmarks))
	byRoom := map[int][]int{}
	for i, landmark := range o.Landmarks {
		if landmark.Room != world.None && byRoom[landmark.Room] == nil && len(byRoom)*len(m) < mostDistances {
			if byRoom[landmark.Room], err = distanceTo([]int{landmark.Room}); err != nil {
				return d, err
			}
		}
		d.ToNeed[i] = byRoom[landmark.Room]
	}
	return d, nil
}

// A Map holds the arcs into each room.
type Map [][]Arc

// Add adds an arc.
func (into Map) Add(arc Arc) { into[arc.To] = append(into[arc.To], arc) }

// DistancesTo returns the least time from each room to the nearest target, or
// [search.Never]. It is Dijkstra's search, backwards.
func (into Map) DistancesTo(b *budget.Budget, targets []int) ([]int, error) {
	distance := slices.Repeat([]int{search.Never}, len(into))
	var open pqueue.Queue[int]
	for _, room := range targets {
		distance[room] = 0
		open.Push(0, room)
	}
	for popped := 0; open.Len() > 0; popped++ {
		if popped%4096 == 0 && b.Err() != nil {
			return nil, b.Err()
		}
		nearest, room := open.Pop()
		if nearest > distance[room] {
			continue
		}
		for _, arc := range into[room] {
			if d := nearest + arc.Time; d < distance[arc.From] {
				distance[arc.From] = d
				open.Push(d, arc.From)
			}
		}
	}
	return distance, nil
}
