package schedule

import (
	"slices"

	"example.com/wayout/internal/base/pqueue"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A leg of a player's itinerary is a door to cross or, if that is none, their next
// part in the schedule.
type leg struct {
	door  int
	gated bool // the door is in a link that has a gate
	at    int  // it is not begun before then, for fear of a guard
}

// An appointment is a player's part in the schedule: to be in one of some places by a
// time, and to be free again at another.
type appointment struct {
	places      []int
	to          int // where a crossing leaves the player, or none
	start, free int
	opens       []int // by gate: when the jobs before this one open it
}

// itineraries returns what each player does, in order. A schedule leaves the walks
// open, and this decides them: nobody walks but to an appointment, and then through the
// fewest doors that get them there in time.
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
		for i := len(list) - 1; i > 0; i-- { // backwards: the walk on from a job done anywhere decides its place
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
		a.start = s.begins(c)
	}
	for i, place := range s.places {
		switch {
		case post < 0 && c.job == none && (slices.Contains(place.zones, s.exits) || s.exits == 0 && s.period > 0),
			post >= 0 && c.mode.posts[post] == i,
			post >= 0 && c.mode.posts[post] == anywhere && s.row(&s.now, player)[i] <= c.start && s.safeUntil(i, c.start) >= a.free:
			a.places = append(a.places, i)
		}
	}
	return a, a.places != nil
}

// begins returns when the step of a choice starts. The job of a button is only its end.
func (m *model) begins(c *choice) int {
	if c.job != none && m.jobs[c.job].button != nil {
		return c.start - m.jobs[c.job].button.duration
	}
	return c.start
}

// A label is a walk to a place, with when it gets there and through how many doors.
type label struct {
	place, at, doors int
	by               *link
	before           *label
}

// maxLabels ends the search for a walk that waits very long beside a patrol.
const maxLabels = 1 << 17

// fewestDoors finds a walk that leaves one of some places at a time and is in one of some
// others at a deadline. The schedule has shown that there is one, unless it has somebody wait
// where a guard comes. Each visit to a safe interval is searched as a place of its own.
func (t *timing) fewestDoors(from []int, at int, to []int, deadline int) (origin int, doors []leg) {
	var open pqueue.Queue[*label]
	labels := 0
	push := func(l *label) {
		labels++
		open.Push(l.doors<<32|labels, l)
	}
	for _, place := range from {
		push(&label{place: place, at: at})
	}
	type visit struct{ place, until int }
	soonest := map[visit]int{}
	for open.Len() > 0 {
		_, shortest := open.Pop()
		here := visit{shortest.place, t.safeUntil(shortest.place, shortest.at)}
		if before, seen := soonest[here]; shortest.at > deadline || seen && shortest.at >= before {
			continue
		}
		if soonest[here] = shortest.at; here.until >= deadline && slices.Contains(to, here.place) {
			return shortest.retrace()
		}
		for i := range t.places[here.place].links {
			l := &t.places[here.place].links[i]
			for at := t.across(l, shortest.at); at <= deadline && at-l.time <= here.until; {
				push(&label{l.to, at, shortest.doors + len(l.doors), l, shortest})
				if at = t.across(l, t.safeUntil(l.to, at)+1-l.time); labels > maxLabels {
					break
				}
			}
		}
	}
	return from[0], nil
}

func (l *label) retrace() (origin int, doors []leg) {
	for ; l.by != nil; l = l.before {
		for _, door := range slices.Backward(l.by.doors) {
			next := leg{door: door, gated: l.by.gate != none}
			if l.by.window != nil {
				next.at = l.at - l.by.time
			}
			doors = append(doors, next)
		}
	}
	slices.Reverse(doors)
	return l.place, doors
}

// play returns the steps of a schedule, with the walks between them, and
// whether they win. They do unless the model is relaxed.
func (s *space) play(from *rules.State, choices schedule) (rules.Play, bool) {
	pb := playback{space: s, state: from.Clone(), origin: from.Time, choices: slices.Clone(choices), itineraries: s.itineraries(choices)}
	for i := range choices {
		pb.choices[i].start = s.begins(&choices[i])
	}
	slices.SortStableFunc(pb.choices, func(a, b choice) int { return a.start - b.start })
	for pb.state.Outcome == rules.Playing {
		for pb.walk() || pb.work() {
		}
		next := pb.nextTime()
		if next == rules.Forever {
			break
		}
		pb.state.WaitUntil(next)
	}
	pb.play.Time = pb.state.Time
	return pb.play, pb.state.Outcome == rules.Won
}

// A playback plays a schedule by the rules, to find an order for the steps of
// each instant.
type playback struct {
	*space
	state       *rules.State
	origin      int // the level's clock at the model's 0
	choices     schedule
	itineraries [][]leg // by player: what is still to do
	play        rules.Play
}

func (pb *playback) begin(step rules.Step) bool {
	if pb.state.Obstacle(step) != rules.Allowed {
		return false
	}
	pb.play.Steps = append(pb.play.Steps, rules.Timed{At: pb.state.Time, Step: step})
	pb.state.Start(step)
	return true
}

// walk sends a player through the next door of their itinerary, and reports whether one
// could go. Nobody walks through a lock that is still shut, since that would pay for it
// ahead of the job that opens it.
func (pb *playback) walk() bool {
	for p, itinerary := range pb.itineraries {
		if len(itinerary) == 0 || itinerary[0].door == none || pb.origin+itinerary[0].at > pb.state.Time ||
			pb.state.Lock(&pb.state.World.Doors[itinerary[0].door]) != nil && itinerary[0].gated {
			continue
		}
		if pb.begin(rules.Step{Kind: world.Move, Index: itinerary[0].door, Players: rules.Only(p)}) {
			pb.itineraries[p] = itinerary[1:]
			return true
		}
	}
	return false
}

// work starts the next job, if its time has come and its players have arrived.
func (pb *playback) work() bool {
	c := pb.choices[0]
	if c.job == none || pb.origin+c.start > pb.state.Time {
		return false
	}
	jb := &pb.jobs[c.job]
	step := rules.Step{Kind: jb.kind, Index: jb.index}
	for _, p := range c.players[:jb.workers] {
		step.Players |= rules.Only(p)
	}
	if slices.ContainsFunc(c.players, func(p int) bool { return pb.itineraries[p][0].door != none }) || jb.kind != world.Idle && !pb.begin(step) {
		return false
	}
	for _, p := range c.players {
		pb.itineraries[p] = pb.itineraries[p][1:]
	}
	pb.choices = pb.choices[1:]
	return true
}

// nextTime returns when something may next be able to start, or [rules.Forever].
func (pb *playback) nextTime() int {
	next := pb.state.NextEnd()
	times := append(slices.Clip(pb.releases), pb.choices[0].start)
	for _, itinerary := range pb.itineraries {
		if len(itinerary) > 0 {
			times = append(times, itinerary[0].at)
		}
	}
	for _, time := range times {
		if pb.origin+time > pb.state.Time {
			next = min(next, pb.origin+time)
		}
	}
	return next
}
