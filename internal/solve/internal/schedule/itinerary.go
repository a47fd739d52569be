package schedule

import "slices"

// An entry in a player's itinerary is a door to cross or, if that is none, their
// next part in the schedule.
type leg struct {
	door  int
	gated bool
}

// An appointment is a part in the schedule: to be in one of some places by a
// time, and to be free again at another.
type appointment struct {
	places      []int
	to          int // where a crossing leaves the player, or none
	start, free int
	opens       []int // by gate: when the jobs before this one open it
}

// diaries returns what each player does, in order. Nobody walks but to an
// appointment, and then by as few doors as are in time for it.
func (s *space) itineraries(choices schedule) [][]leg {
	appointments := make([][]appointment, s.players)
	for p, player := range s.team {
		appointments[p] = []appointment{{to: player.places[0], free: player.free}}
	}
	history := newTiming(s.model)
	history.read(&s.start)
	s.leftShift(choices, func(c *choice) {
		for p := range s.players {
			if a, ok := s.appointment(c, p); ok {
				a.free, a.opens = max(a.free, appointments[p][len(appointments[p])-1].free), slices.Clone(history.opens)
				appointments[p] = append(appointments[p], a)
			}
		}
		if c.job != none {
			history.setEnd(c.job, c.start+s.jobs[c.job].duration)
		}
	})

	itineraries := make([][]leg, s.players)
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
			itineraries[p] = slices.Concat(doors, []leg{{door: none}}, itineraries[p])
		}
	}
	return itineraries
}

// appointment returns a player's part in a choice that is made in s.now.
func (s *space) appointment(c *choice, player int) (a appointment, takesPart bool) {
	a = appointment{to: none, start: c.start, free: c.start}
	post := slices.Index(c.players, player)
	if post >= 0 && c.job != none && post < s.jobs[c.job].workers {
		a.to, a.free = c.mode.to, c.start+s.jobs[c.job].duration
	}
	for i, place := range s.places {
		switch {
		case post < 0 && c.job == none && slices.Contains(place.zones, s.exits),
			post >= 0 && c.mode.posts[post] == i,
			post >= 0 && c.mode.posts[post] == anywhere && s.row(&s.now, player)[i] <= c.start:
			a.places = append(a.places, i)
		}
	}
	return a, a.places != nil
}

// A trip is a way to a place, and when it gets there.
type label struct {
	place, at, doors int
	by               *link
	before           *label
}

// fewestDoors finds a walk that leaves one of some places at a time and is in
// one of some others by a deadline. The schedule has shown that there is one.
func (t *timing) fewestDoors(from []int, at int, to []int, deadline int) (origin int, doors []leg) {
	var open []*label
	for _, place := range from {
		open = append(open, &label{place: place, at: at})
	}
	soonest := slices.Repeat([]int{deadline + 1}, len(t.places))
	for len(open) > 0 {
		shortest := slices.MinFunc(open, func(a, b *label) int { return a.doors - b.doors })
		open = slices.DeleteFunc(open, func(other *label) bool { return other == shortest })
		if shortest.at >= soonest[shortest.place] {
			continue
		}
		if soonest[shortest.place] = shortest.at; slices.Contains(to, shortest.place) {
			return shortest.retrace()
		}
		for i, l := range t.places[shortest.place].links {
			by := &t.places[shortest.place].links[i]
			open = append(open, &label{l.to, t.across(by, shortest.at), shortest.doors + len(l.doors), by, shortest})
		}
	}
	return from[0], nil
}

func (l *label) retrace() (origin int, doors []leg) {
	for ; l.by != nil; l = l.before {
		for _, door := range slices.Backward(l.by.doors) {
			doors = append(doors, leg{door, l.by.gate != none})
		}
	}
	slices.Reverse(doors)
	return l.place, doors
}
