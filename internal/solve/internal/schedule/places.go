package schedule

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/pqueue"
)

// Rooms in which nothing happens are folded into the links between places.
//
// Sound because nobody gains by stopping in such a room. Where some task can be
// done anywhere, every room is a place.

// A layout finds the places among the rooms.
type layout struct {
	*compiler
	placeOf []int // by room, or none
}

// layOut makes the places and links, and turns every post from a room into a
// place. It reports whether there are few enough, and the budget has lasted.
func (c *compiler) layOut(b *budget.Budget) bool {
	l := layout{c, slices.Repeat([]int{none}, len(c.World.Rooms))}
	for _, player := range c.team {
		player.places[0] = l.place(player.places[0])
	}
	roaming := l.placeWays(&c.win)
	for i := range c.tasks {
		roaming = l.placeWays(&c.tasks[i]) || roaming
	}
	for _, w := range c.walks {
		if w.gate != none || roaming {
			l.place(w.from)
		}
		if w.gate != none || roaming || c.World.Rooms[w.to].Exit {
			l.place(w.to)
		}
	}
	if len(c.places) > maxPlaces {
		return false
	}
	c.addZones()
	for i := range c.tasks {
		c.tasks[i].ways = c.spellOut(&c.tasks[i])
	}
	return l.link(b)
}

func (l layout) place(room int) int {
	if l.placeOf[room] == none {
		l.placeOf[room] = len(l.places)
		l.places = append(l.places, place{room: room})
	}
	return l.placeOf[room]
}

// placeWays reports whether the task can be done anywhere.
func (l layout) placeWays(t *task) (roaming bool) {
	for i := range t.ways {
		w := &t.ways[i]
		if w.to != none {
			w.to = l.place(w.to)
		}
		for post, room := range w.posts {
			if room == anywhere {
				roaming = true
			} else {
				w.posts[post] = l.place(room)
			}
		}
	}
	return roaming
}

func (c *compiler) addZones() {
	c.lanes = len(c.places)
	for _, t := range append(slices.Clip(c.tasks), c.win) {
		for _, w := range t.ways {
			for _, plate := range w.posts[t.workers:] {
				if c.places[plate].plate == 0 {
					c.places[plate].plate = c.addZone(plate)
				}
			}
		}
	}
	if c.World.HasExit {
		c.exits = c.addZone(c.placesWhere(func(i int) bool { return c.World.Rooms[c.places[i].room].Exit })...)
	}
	for i := range c.win.ways {
		c.win.ways[i].gather = c.exits
	}
}

func (m *model) placesWhere(holds func(place int) bool) (places []int) {
	for i := range m.places {
		if holds(i) {
			places = append(places, i)
		}
	}
	return places
}

// spellOut gives a task that can be done anywhere a way for each place in which
// its workers could meet. A lone worker needs one only to stand on a plate.
func (m *model) spellOut(t *task) (ways []way) {
	for _, w := range t.ways {
		lone := t.workers == 1 && len(m.places) > 1
		if w.posts[0] != anywhere || lone {
			ways = append(ways, w)
		}
		for i := 0; i < len(m.places) && w.posts[0] == anywhere; i++ {
			if !lone || m.places[i].plate != 0 {
				ways = append(ways, way{need: w.need.clone(), posts: append(slices.Repeat([]int{i}, t.workers), w.posts[t.workers:]...), to: none})
			}
		}
	}
	return ways
}

// link joins each place to those that can be reached without passing another.
func (l layout) link(b *budget.Budget) bool {
	c := corridors{layout: l, out: make([][]*walk, len(l.placeOf)), best: make([]stop, len(l.placeOf))}
	for i := range l.walks {
		w := &l.walks[i]
		if w.gate == none {
			c.out[w.from] = append(c.out[w.from], w)
		} else {
			from, gate := &l.places[l.placeOf[w.from]], &l.gates[w.gate]
			gate.from = append(gate.from, l.placeOf[w.from])
			from.links = append(from.links, link{l.placeOf[w.to], w.time, w.gate, []int{w.door}})
		}
	}
	for i := 0; i < len(l.places) && b.Err() == nil; i++ {
		c.explore(&l.places[i])
	}
	return b.Err() == nil
}

// corridors holds Dijkstra's search through the rooms that are no places.
type corridors struct {
	layout
	out  [][]*walk // by room: the walks that are always open
	best []stop    // by room
}

// A stop is a room, and how a search from a place has reached it.
type stop struct {
	origin     *place
	room, time int
	by         *walk
}

func (c *corridors) explore(origin *place) {
	c.best[origin.room] = stop{origin, origin.room, 0, nil}
	var open pqueue.Queue[stop]
	for open.Push(0, c.best[origin.room]); open.Len() > 0; {
		_, at := open.Pop()
		if at != c.best[at.room] {
			continue
		}
		if at.by != nil && c.placeOf[at.room] != none {
			origin.links = append(origin.links, link{c.placeOf[at.room], at.time, none, c.doorsTo(at)})
			continue
		}
		for _, w := range c.out[at.room] {
			if best := &c.best[w.to]; best.origin != origin || at.time+w.time < best.time {
				*best = stop{origin, w.to, at.time + w.time, w}
				open.Push(best.time, *best)
			}
		}
	}
}

func (c *corridors) doorsTo(at stop) (doors []int) {
	for ; at.by != nil; at = c.best[at.by.from] {
		doors = append(doors, at.by.door)
	}
	slices.Reverse(doors)
	return doors
}
