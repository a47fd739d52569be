package schedule

import (
	"slices"

	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/heuristic/landmarks"
	"example.com/wayout/internal/solve/internal/task"
)

// A timer is a switch that goes off by itself, so its button can be pressed too soon. Yet
// only a few times are worth trying. In a play where everything is as early as it can be,
// a press ends either at once, or just late enough for the timer to last until some job
// starts. If a lamp lasts 20 ticks and the puzzle that needs it can start at 100, that is 81.
//
// The start of that job is known at the press, unless it waits for a job that begins and
// ends while the timer runs. Where there are such short jobs, the search takes two models:
// a strict one that gives routes, and a lenient one that gives the bound.

// A timerRule says how long a timer lasts in a model.
type timerRule uint8

const (
	// strict timers last as long as they really do. If there are short jobs, the best
	// time for a press may not be tried.
	strict timerRule = iota
	// lenient timers may also last as if they had been set at the start of a short job,
	// though the player left the button as early as would last until then. That covers
	// each press whose job waits for that short one.
	lenient
	// endless timers never go off, which is sound in every level.
	endless
)

// boundingRule returns the strictest rule under which the model allows every play. The
// start of a job is not known at a press if it can be put off by spending, by a guard, by
// another switch, by a plate or by the choice of a place.
func (m *model) boundingRule() timerRule {
	of := slices.IndexFunc(m.switches, switchFlag.isTimer)
	if of < 0 {
		return strict
	}
	if len(m.switches) > 1 || m.period > 0 || !m.switches[of].alone || slices.Contains(m.switches[of].readers[1], byWin) {
		return endless
	}
	rule := strict
	for i := range m.jobs {
		jb := &m.jobs[i]
		if len(jb.consumes) > 0 || slices.ContainsFunc(jb.modes, func(md mode) bool { return md.posts[0] == anywhere || len(md.posts) > jb.workers }) {
			return endless
		}
		if jb.isShort(m.switches[of].lasts) {
			rule = lenient
		}
	}
	return rule
}

// isShort reports whether a job can start, and let another start, while a timer runs.
func (jb *job) isShort(lasts int) bool {
	return jb.button == nil && !jb.underWay && (jb.duration < lasts || jb.crosses())
}

// wastesPress reports whether a timer was set and has run out with nothing testing it.
func (m *model) wastesPress(ps *partial) bool {
	for of, sw := range m.switches {
		if sw.lasts > 0 && ps.on>>of&1 != 0 && ps.offAt[of] <= ps.now && ps.subproblem != won {
			return true
		}
	}
	return false
}

// isTooFar reports whether a mode takes the whole team, and tests a timer that runs out before
// the one who sets it can be at any of its posts.
func (c *compiler) isTooFar(md mode) bool {
	return len(md.posts) == len(c.team) && slices.ContainsFunc(md.tests, func(test switchTest) bool {
		sw := &c.switches[test.of]
		if sw.lasts == 0 || sw.initial > 0 || md.posts[0] == anywhere {
			return false
		}
		back := make(landmarks.Map, len(c.World.Rooms))
		for _, op := range c.Moves {
			back.Add(landmarks.Arc{From: op.From, To: op.To, Time: op.Time})
		}
		distances, err := back.DistancesTo(c.budget, md.posts)
		return err == nil && !slices.ContainsFunc(c.Acts, func(op task.Op) bool {
			sets := slices.ContainsFunc(op.Changes, func(x task.Change) bool { return c.switchOf[x.Var] == test.of })
			return sets && (op.From == world.None || distances[op.From] < sw.lasts)
		})
	})
}

// timerOf returns the timer that a job sets, or none.
func (m *model) timerOf(job int) int {
	if job == none || m.jobs[job].button == nil || m.switches[m.jobs[job].button.switches[0]].lasts == 0 {
		return none
	}
	return m.jobs[job].button.switches[0]
}

// addTimerChoices lists the press of a timer's button at each time that is worth trying.
// The first is c.start.
func (s *space) addTimerChoices(c choice, of int) {
	ch, sw, jb := &s.chooser, &s.switches[of], &s.jobs[c.job]
	first, offAt := len(ch.choices), s.now.offAt[of]
	add := func(start, offAt int) {
		next := c
		next.start, next.offAt = c.mode.window.next(max(c.start, start)), offAt
		listed := func(other choice) bool { return other.start == next.start && other.offAt == next.offAt }
		if next.start <= ch.latest && !slices.ContainsFunc(ch.choices[first:], listed) {
			ch.choices = append(ch.choices, next)
		}
	}
	if s.timers == endless {
		add(c.start, never+1)
		return
	}
	if !jb.repeat || s.timers == strict && s.cautious && offAt <= c.start {
		add(c.start, 0)
	}
	s.listArrivals(c)
	for _, reader := range sw.readers[1] {
		s.eachStart(reader, c.start, func(at int) {
			if at >= offAt {
				add(at-sw.lasts+1, 0)
			}
		})
	}
	for i := 0; i < len(s.jobs) && s.timers == lenient; i++ {
		if s.jobs[i].isShort(sw.lasts) {
			s.eachStart(i, c.start, func(at int) { add(at-sw.lasts+1, at+sw.lasts) })
		}
	}
}

// listArrivals fills chooser.arrivals with the rows that can decide when a job starts after
// a press: those of the players, of the one who presses, and of one who waits at each gate
// that is about to open.
func (s *space) listArrivals(c choice) {
	ch := &s.chooser
	ch.arrivals = append(ch.arrivals[:0], s.now.ready...)
	add := func(place, at int) {
		ch.arrivals = append(ch.arrivals, s.row(&s.now, 0)...)
		s.moveTo(ch.arrivals[len(ch.arrivals)-s.columns:], place, at)
	}
	add(c.mode.posts[0], c.start)
	for i, at := range s.known.opens {
		for j := 0; j < len(s.gates[i].from) && c.start < at && at < never; j++ {
			add(s.gates[i].from[j], at)
		}
	}
}

// eachStart visits the times, none before from, at which chooser.arrivals and the jobs that
// have started may let a job start, or the win come.
func (s *space) eachStart(index, from int, visit func(at int)) {
	jb := &s.win
	if index != byWin {
		if jb = &s.jobs[index]; s.now.started.Has(index) {
			return
		}
	}
	for i := range jb.modes {
		md := &jb.modes[i]
		ready := max(from, s.earliestStart(md))
		if ready < never && len(md.posts) == 0 {
			visit(ready)
		}
		for rows := s.chooser.arrivals; len(rows) > 0 && ready < never; rows = rows[s.columns:] {
			for post := range md.posts {
				if at := md.window.next(max(ready, s.arrival(rows, md, post, jb.workers))); at < never {
					visit(at)
				}
			}
		}
	}
}
