package schedule

import "slices"

// A timetable says when needs hold and where players can be, given when each
// job ends. It holds either what a partial schedule knows or what it may hope for.
type timing struct {
	*model
	at    *partial
	ends  []int // by job; never if it has not started
	opens []int // by gate

	pending []timedJob // scratch
	queue   []int
	queued  []bool
}

func newTiming(m *model) timing {
	return timing{model: m, ends: make([]int, len(m.jobs)), opens: make([]int, len(m.gates)), queued: make([]bool, len(m.places))}
}

// read fills the timetable with what a partial schedule knows.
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

// spreadThrough is spread from the gates that a job opens.
func (t *timing) propagateFromGates(row []int, job int) {
	for _, i := range t.jobs[job].opens {
		for _, place := range t.gates[i].from {
			t.propagate(row, place)
		}
	}
}

// when returns the first time at which a need holds, if nothing more is spent.
func (t *timing) when(cond *condition) int {
	at := max(t.at.now, cond.release)
	for _, job := range cond.after {
		at = max(at, t.ends[job])
	}
	for _, c := range cond.counts {
		if at == never {
			return never
		}
		at = max(at, t.whenHeld(&t.resources[c.of], c.count))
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

// stock returns how much of a good there is, not counting what jobs give.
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

func (t *timing) whenHeld(res *resource, count int) int {
	missing := count - t.stock(res)
	t.pending = t.pending[:0]
	for i, producer := range res.producers {
		end := t.ends[producer.of]
		if res.atStart && end != never {
			end -= t.jobs[producer.of].duration
		}
		if end <= t.at.now {
			missing -= producer.count
		} else if end != never {
			t.pending = append(t.pending, timedJob{i, end})
		}
	}
	if missing <= 0 {
		return t.at.now
	}
	slices.SortFunc(t.pending, func(a, b timedJob) int { return a.end - b.end })
	for _, output := range t.pending {
		if missing -= res.producers[output.job].count; missing <= 0 {
			return output.end
		}
	}
	return never
}

// spread lowers the times in a row to what walking allows, after that of one
// place has fallen, or any of them if from is anywhere.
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
	return at + l.time
}

// attend lowers a row's columns for zones to those of its places.
func (m *model) fillZones(row []int) {
	if len(row) > len(m.places) {
		for place := range m.places {
			m.markZones(row, place, row[place])
		}
	}
}

// attendAt notes in a row that its player can be in a place at a time.
func (m *model) markZones(row []int, place, at int) {
	for _, zone := range m.places[place].zones {
		row[zone] = min(row[zone], at)
	}
}

// free returns when the player of a row is next free.
func (m *model) freeAt(row []int) int { return slices.Min(row[:len(m.places)]) }
