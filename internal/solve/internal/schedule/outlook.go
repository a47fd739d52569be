package schedule

import "slices"

// An outlook is the critical path of a moment: how soon each task could start
// if players were never short, and nothing more were spent.
//
// Sound as a bound because it only leaves rules out.
type outlook struct {
	timetable
	heads      []int // by task
	first      []int // by lane: the soonest of any player
	last       []int // and the latest
	frees      []int // when the players are next free, in order
	delayed    int   // a task that is held back until late, or none
	stragglers int   // the sum of how soon each player could be in an exit
	row        []int
}

// late is a time after all that can happen without a delayed task.
const late = never >> 4

func newOutlook(m *model) outlook {
	return outlook{timetable: newTimetable(m), heads: make([]int, len(m.tasks)), first: make([]int, m.lanes), last: make([]int, m.lanes), delayed: none}
}

// meet fills frees, first and last from a moment.
func (o *outlook) meet(m *moment) {
	o.frees = o.frees[:0]
	copy(o.first, m.soonest)
	clear(o.last)
	for rows := m.soonest; len(rows) > 0; rows = rows[len(o.first):] {
		for lane, t := range rows[:len(o.first)] {
			o.first[lane], o.last[lane] = min(o.first[lane], t), max(o.last[lane], t)
		}
		o.frees = append(o.frees, o.free(rows))
	}
	slices.Sort(o.frees)
}

// foresee fills heads for the tasks of a plan, from a moment that it has just
// met, and returns the time of the win.
func (o *outlook) foresee(m *moment, p *plan) int {
	o.read(m)
	for _, i := range p.tasks {
		o.heads[i] = never
	}
	for again := true; again; {
		again = false
		for _, i := range p.tasks {
			if !m.started.has(i) && o.hasten(i) {
				again = !p.inOrder
			}
		}
	}
	win := never
	for i := range o.win.ways {
		win = min(win, o.earliest(&o.win.ways[i], 0))
	}
	if o.exits != 0 && win < never && !o.mirrored {
		win = max(win, o.lastOut(m, p))
	}
	return win
}

// hasten works out a task's head afresh, and reports whether any time fell.
func (o *outlook) hasten(i int) (fell bool) {
	t := &o.tasks[i]
	for j := range t.ways {
		w := &t.ways[j]
		head := o.earliest(w, t.workers)
		if i == o.delayed {
			head = max(head, late)
		}
		if w.to != none && head+t.time < o.first[w.to] {
			o.first[w.to], fell = head+t.time, true
			o.spread(o.first, w.to)
		}
		if head < o.heads[i] {
			o.heads[i], fell = head, true
		}
	}
	if fell && o.setEnd(i, o.heads[i]+t.time) {
		o.spreadThrough(o.first, i)
	}
	return fell
}

func (o *outlook) earliest(w *way, workers int) int {
	at := o.when(&w.need)
	if workers > 0 {
		at = max(at, o.frees[workers-1])
	}
	if o.mirrored && w.gather != 0 { // nothing opens there, so nobody gets anywhere sooner than now
		at = max(at, o.last[w.gather])
	}
	for i, delay := range w.delays {
		if end := o.ends[w.need.after[i]]; end > o.at.now {
			at = max(at, end+delay)
		}
	}
	for post, place := range w.posts {
		if post >= workers {
			at = max(at, min(o.first[place], o.first[o.places[place].plate]))
		} else if place != anywhere {
			at = max(at, o.first[place])
		}
	}
	return at
}

// lastOut returns how soon the player who is worst placed could be in an exit.
func (o *outlook) lastOut(m *moment, p *plan) (last int) {
	o.stragglers = 0
	for rows := m.soonest; len(rows) > 0; rows = rows[len(o.first):] {
		o.row = append(o.row[:0], rows[:len(o.first)]...)
		o.spread(o.row, anywhere)
		for again := true; again; {
			again = false
			for _, i := range p.crossings {
				again = !m.started.has(i) && o.cross(i) || again
			}
		}
		o.attend(o.row)
		if last = max(last, o.row[o.exits]); len(p.crossings) > 0 {
			o.stragglers += o.row[o.exits]
		}
	}
	return last
}

// cross lowers o.row by a crossing, and reports whether it fell.
func (o *outlook) cross(task int) (fell bool) {
	t := &o.tasks[task]
	for j := range t.ways {
		w := &t.ways[j]
		if o.row[w.posts[0]]+t.time >= o.row[w.to] {
			continue
		}
		if at := max(o.row[w.posts[0]], o.heads[task], o.earliest(w, 1)) + t.time; at < o.row[w.to] {
			o.row[w.to], fell = at, true
			o.spread(o.row, w.to)
		}
	}
	return fell
}

// runsOut reports whether the needed tasks of a plan spend more of some good
// than is left and can be had before late.
func (o *outlook) runsOut(p *plan) bool {
	for _, g := range p.scarce {
		left := o.stock(g)
		for _, giver := range g.givers {
			if o.ends[giver.of] < late {
				left += giver.count
			}
		}
		for _, spender := range g.spenders {
			if p.needed.has(spender.of) && !o.at.started.has(spender.of) {
				left -= spender.count
			}
		}
		if left < 0 {
			return true
		}
	}
	return false
}
