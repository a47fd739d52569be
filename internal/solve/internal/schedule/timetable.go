package schedule

import "slices"

// A timetable says when needs hold and where players can be, given when each
// task ends. It holds either what a moment knows or what it may hope for.
type timetable struct {
	*model
	at    *moment
	ends  []int // by task; never if it has not started
	opens []int // by gate

	gifts  []run // scratch
	queue  []int
	queued []bool
}

func newTimetable(m *model) timetable {
	return timetable{model: m, ends: make([]int, len(m.tasks)), opens: make([]int, len(m.gates)), queued: make([]bool, len(m.places))}
}

// read fills the timetable with what a moment knows.
func (t *timetable) read(m *moment) {
	t.at = m
	for i := range t.ends {
		if t.ends[i] = never; m.started.has(i) {
			t.ends[i] = m.now
		}
	}
	for _, r := range m.running {
		t.ends[r.task] = r.end
	}
	for i := range t.gates {
		t.opens[i] = t.when(&t.gates[i].need)
	}
}

// setEnd changes when a task ends, and reports whether that moves some gate.
func (t *timetable) setEnd(task, end int) (moved bool) {
	t.ends[task] = end
	for _, i := range t.tasks[task].opens {
		if at := t.when(&t.gates[i].need); at != t.opens[i] {
			t.opens[i], moved = at, true
		}
	}
	return moved
}

// spreadThrough is spread from the gates that a task opens.
func (t *timetable) spreadThrough(row []int, task int) {
	for _, i := range t.tasks[task].opens {
		for _, place := range t.gates[i].from {
			t.spread(row, place)
		}
	}
}

// when returns the first time at which a need holds, if nothing more is spent.
func (t *timetable) when(n *need) int {
	at := max(t.at.now, n.from)
	for _, task := range n.after {
		at = max(at, t.ends[task])
	}
	for _, c := range n.counts {
		if at == never {
			return never
		}
		at = max(at, t.whenHeld(&t.goods[c.of], c.count))
	}
	for _, list := range n.either {
		first := never
		for i := 0; i < len(list) && first > at; i++ {
			first = min(first, t.when(&list[i]))
		}
		at = max(at, first)
	}
	return at
}

// stock returns how much of a good there is, not counting what tasks give.
func (t *timetable) stock(g *good) int {
	stock := g.stock
	for _, s := range g.spenders {
		if t.at.started.has(s.of) {
			stock -= s.count
		}
	}
	if g.toll != none {
		stock -= t.at.paid[g.toll]
	}
	return stock
}

func (t *timetable) whenHeld(g *good, count int) int {
	missing := count - t.stock(g)
	t.gifts = t.gifts[:0]
	for i, giver := range g.givers {
		end := t.ends[giver.of]
		if g.early && end != never {
			end -= t.tasks[giver.of].time
		}
		if end <= t.at.now {
			missing -= giver.count
		} else if end != never {
			t.gifts = append(t.gifts, run{i, end})
		}
	}
	if missing <= 0 {
		return t.at.now
	}
	slices.SortFunc(t.gifts, func(a, b run) int { return a.end - b.end })
	for _, gift := range t.gifts {
		if missing -= g.givers[gift.task].count; missing <= 0 {
			return gift.end
		}
	}
	return never
}

// spread lowers the times in a row to what walking allows, after that of one
// place has fallen, or any of them if from is anywhere.
func (t *timetable) spread(row []int, from int) {
	t.queue = t.queue[:0]
	if from != anywhere {
		t.queue = append(t.queue, from)
	} else {
		for place := range t.places {
			if row[place] != never {
				t.queue, t.queued[place] = append(t.queue, place), true
			}
		}
	}
	for i := 0; i < len(t.queue); i++ {
		place := t.queue[i]
		t.queued[place] = false
		links := t.places[place].links
		for j := range links {
			l := &links[j]
			if at := t.across(l, row[place]); at < row[l.to] {
				if row[l.to] = at; !t.queued[l.to] {
					t.queue, t.queued[l.to] = append(t.queue, l.to), true
				}
			}
		}
	}
}

// across returns when a player who is at the near end of a link at a time can
// be at its far end.
func (t *timetable) across(l *link, at int) int {
	if l.gate != none {
		at = max(at, t.opens[l.gate])
	}
	return at + l.time
}

// attend lowers a row's lanes for zones to those of its places.
func (m *model) attend(row []int) {
	if len(row) > len(m.places) {
		for place := range m.places {
			m.attendAt(row, place, row[place])
		}
	}
}

// attendAt notes in a row that its player can be in a place at a time.
func (m *model) attendAt(row []int, place, at int) {
	for _, zone := range m.places[place].zones {
		row[zone] = min(row[zone], at)
	}
}

// free returns when the player of a row is next free.
func (m *model) free(row []int) int { return slices.Min(row[:len(m.places)]) }
