package schedule

import "slices"

// A timing says when conditions hold and how soon players can be in each place, given
// when each job ends. The ends are those of a partial schedule, to which a
// [criticalPath] adds the earliest ends of the jobs that have not started.
type timing struct {
	*model
	at    *partial
	ends  []int // by job; never if it is not known to end
	opens []int // by gate

	unguarded bool // links have no windows

	// Scratch.
	pending []delivery
	queue   []int
	queued  []bool
}

// A delivery is so much of a resource that is produced at a time.
type delivery struct{ count, at int }

func newTiming(m *model) timing {
	return timing{model: m, ends: make([]int, len(m.jobs)), opens: make([]int, len(m.gates)), queued: make([]bool, len(m.places))}
}

// read fills the timing with what a partial schedule knows.
func (t *timing) read(ps *partial) {
	t.at = ps
	for i := range t.ends {
		if t.ends[i] = never; ps.started.Has(i) {
			t.ends[i] = ps.now
		}
	}
	for _, r := range ps.running {
		t.ends[r.job] = r.end
	}
	for i := range t.gates {
		t.opens[i] = t.when(&t.gates[i].condition)
	}
}

// setEnd changes when a job ends, and reports whether that moves some gate.
func (t *timing) setEnd(job, end int) (moved bool) {
	t.ends[job] = end
	for _, i := range t.jobs[job].opens {
		if at := t.when(&t.gates[i].condition); at != t.opens[i] {
			t.opens[i], moved = at, true
		}
	}
	return moved
}

// propagateFromGates is propagate from the gates that a job opens.
func (t *timing) propagateFromGates(row []int, job int) {
	for _, i := range t.jobs[job].opens {
		for _, place := range t.gates[i].from {
			t.propagate(row, place)
		}
	}
}

// when returns the first time at which a condition holds, if nothing more is consumed.
func (t *timing) when(cond *condition) int {
	at := max(t.at.now, cond.release)
	for _, job := range cond.after {
		at = max(at, t.ends[job])
	}
	for _, c := range cond.counts {
		if at == never {
			return never
		}
		at = max(at, t.whenHeld(&t.resources[c.Var], c.Count))
	}
	for _, list := range cond.either {
		first := never
		for i := 0; i < len(list) && first > at; i++ {
			first = min(first, t.when(&list[i]))
		}
		at = max(at, first)
	}
	return at
}

// stock returns how much of a resource is left, not counting what jobs produce.
func (t *timing) stock(res *resource) int {
	stock := res.stock
	for _, s := range res.consumers {
		if t.at.started.Has(s.of) {
			stock -= s.count
		}
	}
	if res.toll != none {
		stock -= t.at.paid[res.toll]
	}
	return stock
}

// whenHeld returns the first time at which there is so much of a resource.
func (t *timing) whenHeld(res *resource, count int) int {
	missing := count - t.stock(res)
	t.pending = t.pending[:0]
	for _, producer := range res.producers {
		end := t.ends[producer.of]
		if res.atStart && end != never {
			end -= t.jobs[producer.of].duration
		}
		if end <= t.at.now {
			missing -= producer.count
		} else if end != never {
			t.pending = append(t.pending, delivery{producer.count, end})
		}
	}
	if missing <= 0 {
		return t.at.now
	}
	slices.SortFunc(t.pending, func(a, b delivery) int { return a.at - b.at })
	for _, d := range t.pending {
		if missing -= d.count; missing <= 0 {
			return d.at
		}
	}
	return never
}

// propagate lowers the ready times in a row to what walking allows, after the time of
// one place has fallen, or those of any if from is anywhere. It is the Bellman-Ford
// algorithm with a queue.
func (t *timing) propagate(row []int, from int) {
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
func (t *timing) across(l *link, at int) int {
	if l.gate != none {
		at = max(at, t.opens[l.gate])
	}
	if l.window != nil && !t.unguarded {
		at = l.window.search(at)
	}
	return at + l.time
}

// fillZones lowers a row's time for each zone and press to what those of the places allow.
func (t *timing) fillZones(row []int) {
	if len(row) > len(t.places) {
		for place := range t.places {
			t.markZones(row, place, row[place])
		}
		for _, p := range t.presses {
			row[p.column] = min(row[p.column], t.pressed(p.button, row[p.place]))
		}
	}
}

// markZones notes in a row that its player can be in the zones of a place at a time.
func (m *model) markZones(row []int, place, at int) {
	for _, zone := range m.places[place].zones {
		row[zone] = min(row[zone], at)
	}
}

// freeAt returns when the player of a row is next free.
func (m *model) freeAt(row []int) int { return slices.Min(row[:len(m.places)]) }
