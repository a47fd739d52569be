package schedule

import "slices"

// An entry in a player's diary is a door to cross or, if that is none, their
// next part in the schedule.
type entry struct {
	door  int
	gated bool
}

// An appointment is a part in the schedule: to be in one of some places by a
// time, and to be free again at another.
type appointment struct {
	places      []int
	to          int // where a crossing leaves the player, or none
	start, free int
	opens       []int // by gate: when the tasks before this one open it
}

// diaries returns what each player does, in order. Nobody walks but to an
// appointment, and then by as few doors as are in time for it.
func (s *space) diaries(choices schedule) [][]entry {
	appointments := make([][]appointment, s.players)
	for p, player := range s.team {
		appointments[p] = []appointment{{to: player.places[0], free: player.free}}
	}
	history := newTimetable(s.model)
	history.read(&s.start)
	s.retime(choices, func(c *choice) {
		for p := range s.players {
			if a, ok := s.appointment(c, p); ok {
				a.free, a.opens = max(a.free, appointments[p][len(appointments[p])-1].free), slices.Clone(history.opens)
				appointments[p] = append(appointments[p], a)
			}
		}
		if c.task != none {
			history.setEnd(c.task, c.start+s.tasks[c.task].time)
		}
	})

	diaries := make([][]entry, s.players)
	for p, list := range appointments {
		for i := len(list) - 1; i > 0; i-- { // backwards, since a later one may settle the place of an earlier
			before, from := &list[i-1], list[i-1].places
			if before.to != none {
				from = []int{before.to}
			}
			history.opens = list[i].opens
			origin, doors := history.fewestDoors(from, before.free, list[i].places, max(list[i].start, before.free))
			if before.to == none {
				before.places = []int{origin}
			}
			diaries[p] = slices.Concat(doors, []entry{{door: none}}, diaries[p])
		}
	}
	return diaries
}

// appointment returns a player's part in a choice that is made in s.now.
func (s *space) appointment(c *choice, player int) (a appointment, takesPart bool) {
	a = appointment{to: none, start: c.start, free: c.start}
	post := slices.Index(c.players, player)
	if post >= 0 && c.task != none && post < s.tasks[c.task].workers {
		a.to, a.free = c.way.to, c.start+s.tasks[c.task].time
	}
	for i, place := range s.places {
		switch {
		case post < 0 && c.task == none && slices.Contains(place.zones, s.exits),
			post >= 0 && c.way.posts[post] == i,
			post >= 0 && c.way.posts[post] == anywhere && s.row(&s.now, player)[i] <= c.start:
			a.places = append(a.places, i)
		}
	}
	return a, a.places != nil
}

// A trip is a way to a place, and when it gets there.
type trip struct {
	place, at, doors int
	by               *link
	before           *trip
}

// fewestDoors finds a walk that leaves one of some places at a time and is in
// one of some others by a deadline. The schedule has shown that there is one.
func (t *timetable) fewestDoors(from []int, at int, to []int, deadline int) (origin int, doors []entry) {
	var open []*trip
	for _, place := range from {
		open = append(open, &trip{place: place, at: at})
	}
	soonest := slices.Repeat([]int{deadline + 1}, len(t.places))
	for len(open) > 0 {
		shortest := slices.MinFunc(open, func(a, b *trip) int { return a.doors - b.doors })
		open = slices.DeleteFunc(open, func(other *trip) bool { return other == shortest })
		if shortest.at >= soonest[shortest.place] {
			continue
		}
		if soonest[shortest.place] = shortest.at; slices.Contains(to, shortest.place) {
			return shortest.retrace()
		}
		for i, l := range t.places[shortest.place].links {
			by := &t.places[shortest.place].links[i]
			open = append(open, &trip{l.to, t.across(by, shortest.at), shortest.doors + len(l.doors), by, shortest})
		}
	}
	return from[0], nil
}

func (t *trip) retrace() (origin int, doors []entry) {
	for ; t.by != nil; t = t.before {
		for _, door := range slices.Backward(t.by.doors) {
			doors = append(doors, entry{door, t.by.gate != none})
		}
	}
	slices.Reverse(doors)
	return t.place, doors
}
