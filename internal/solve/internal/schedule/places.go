package schedule

import (
	"slices"

	"example.com/wayout/internal/base/pqueue"
)

// The map is contracted: only the rooms in which something happens become places,
// and the shortest walks through the other rooms become links between them.
//
// Sound because nobody gains by stopping in a room where nothing happens. If some
// job can be done anywhere, every room is a place.

// findPlaces makes the places and links, and turns every post from a room into a
// place. It reports whether there are few enough, and the budget has lasted.
func (c *compiler) findPlaces() bool {
	c.placeOf = slices.Repeat([]int{none}, len(c.World.Rooms))
	for _, player := range c.team {
		player.places[0] = c.place(player.places[0])
	}
	needsEveryRoom := c.placeModes(&c.win)
	for i := range c.jobs {
		needsEveryRoom = c.placeModes(&c.jobs[i]) || needsEveryRoom
	}
	for i := range c.passages {
		pass := &c.passages[i]
		if c.isLink(pass) || needsEveryRoom {
			c.place(pass.from)
		}
		if c.isLink(pass) || needsEveryRoom || c.World.Rooms[pass.to].Exit {
			c.place(pass.to)
		}
	}
	if len(c.places) > maxPlaces || !c.link() {
		return false
	}
	if c.period > 0 {
		c.splitGuarded()
	}
	c.addZones()
	for i := range c.jobs {
		c.jobs[i].modes = c.expandAnywhere(&c.jobs[i])
		c.addWindows(&c.jobs[i])
	}
	c.addPresses()
	return true
}

// isLink reports whether a passage is a link by itself, since it is not always open or safe.
func (c *compiler) isLink(pass *passage) bool { return pass.gate != none || c.isGuarded(pass) }

// place returns the place of a room, and makes it if there is none yet.
func (c *compiler) place(room int) int {
	if c.placeOf[room] == none {
		c.placeOf[room] = len(c.places)
		c.places = append(c.places, place{room: room})
	}
	return c.placeOf[room]
}

// placeModes turns a job's rooms into places, and reports whether it can be done anywhere.
func (c *compiler) placeModes(jb *job) (needsEveryRoom bool) {
	for i := range jb.modes {
		md := &jb.modes[i]
		if md.to != none {
			md.to = c.place(md.to)
		}
		for post, room := range md.posts {
			if room == anywhere {
				needsEveryRoom = true
			} else {
				md.posts[post] = c.place(room)
			}
		}
	}
	return needsEveryRoom
}

// addZones makes a zone of each plate, and one of all the exits.
func (c *compiler) addZones() {
	c.columns = len(c.places)
	for _, jb := range append(slices.Clip(c.jobs), c.win) {
		for _, md := range jb.modes {
			for _, plate := range md.posts[jb.workers:] {
				if c.places[plate].plate == 0 {
					c.places[plate].plate = c.addZone(plate)
				}
			}
		}
	}
	if c.World.HasExit {
		c.exits = c.addZone(c.placesWhere(func(i int) bool { return c.World.Rooms[c.places[i].room].Exit })...)
	}
	for i := range c.win.modes {
		c.win.modes[i].teamZone = c.exits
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

// expandAnywhere returns a job's modes, with one that can be done anywhere replaced
// by a mode for each place in which its workers could meet. A lone worker keeps the
// post anywhere, and gets a mode only for each plate, which they can press as they work.
func (m *model) expandAnywhere(jb *job) (modes []mode) {
	for _, md := range jb.modes {
		lone := jb.workers == 1 && len(m.places) > 1 && jb.button == nil
		if md.posts[0] != anywhere || lone {
			modes = append(modes, md)
		}
		for i := 0; i < len(m.places) && md.posts[0] == anywhere; i++ {
			if !lone || m.places[i].plate != 0 {
				modes = append(modes, mode{requires: md.requires, posts: append(slices.Repeat([]int{i}, jb.workers), md.posts[jb.workers:]...), to: none, tests: md.tests})
			}
		}
	}
	return modes
}

// link joins each place to those that can be reached without passing another.
func (c *compiler) link() bool {
	walks := corridors{compiler: c, out: make([][]*passage, len(c.placeOf)), best: make([]roomLabel, len(c.placeOf))}
	for i := range c.passages {
		pass := &c.passages[i]
		if !c.isLink(pass) {
			walks.out[pass.from] = append(walks.out[pass.from], pass)
			continue
		}
		from := c.placeOf[pass.from]
		c.places[from].links = append(c.places[from].links, link{c.placeOf[pass.to], pass.time, pass.gate, []int{pass.door}, nil})
		if pass.gate != none {
			c.gates[pass.gate].from = append(c.gates[pass.gate].from, from)
		}
	}
	for i := 0; i < len(c.places) && c.budget.Err() == nil; i++ {
		walks.explore(&c.places[i])
	}
	return c.budget.Err() == nil
}

// corridors holds Dijkstra's search through the rooms that are no places.
type corridors struct {
	*compiler
	out  [][]*passage // by room: the passages that have no gate
	best []roomLabel  // by room
}

// A roomLabel is a room, with when and how the search from a place has come to it.
type roomLabel struct {
	origin     *place
	room, time int
	by         *passage
}

func (c *corridors) explore(origin *place) {
	c.best[origin.room] = roomLabel{origin, origin.room, 0, nil}
	var open pqueue.Queue[roomLabel]
	for open.Push(0, c.best[origin.room]); open.Len() > 0; {
		_, at := open.Pop()
		if at != c.best[at.room] {
			continue
		}
		if at.by != nil && c.placeOf[at.room] != none {
			origin.links = append(origin.links, link{c.placeOf[at.room], at.time, none, c.doorsTo(at), nil})
			continue
		}
		for _, pass := range c.out[at.room] {
			if best := &c.best[pass.to]; best.origin != origin || at.time+pass.time < best.time {
				*best = roomLabel{origin, pass.to, at.time + pass.time, pass}
				open.Push(best.time, *best)
			}
		}
	}
}

func (c *corridors) doorsTo(at roomLabel) (doors []int) {
	for ; at.by != nil; at = c.best[at.by.from] {
		doors = append(doors, at.by.door)
	}
	slices.Reverse(doors)
	return doors
}
