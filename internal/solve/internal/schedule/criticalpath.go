package schedule

import "slices"

// An outlook is the critical path of a partial schedule: how soon each job could start
// if players were never short, and nothing more were spent.
//
// Sound as a bound because it only leaves rules out.
type criticalPath struct {
	timing
	heads       []int // by job
	first       []int // by column: the soonest of any player
	last        []int // and the latest
	frees       []int // when the players are next free, in order
	probed      int   // a job that is held back until late, or none
	exitTimeSum int   // the sum of how soon each player could be in an exit
	row         []int
}

// late is a time after all that can happen without a delayed job.
const farFuture = never >> 4

func newCriticalPath(m *model) criticalPath {
	return criticalPath{timing: newTiming(m), heads: make([]int, len(m.jobs)), first: make([]int, m.columns), last: make([]int, m.columns), probed: none}
}

// meet fills frees, first and last from a partial schedule.
func (cp *criticalPath) readPlayers(ps *partial) {
	cp.frees = cp.frees[:0]
	copy(cp.first, ps.ready)
	clear(cp.last)
	for rows := ps.ready; len(rows) > 0; rows = rows[len(cp.first):] {
		for column, t := range rows[:len(cp.first)] {
			cp.first[column], cp.last[column] = min(cp.first[column], t), max(cp.last[column], t)
		}
		cp.frees = append(cp.frees, cp.freeAt(rows))
	}
	slices.Sort(cp.frees)
}

// foresee fills heads for the jobs of a subproblem, from a partial schedule that it has just
// met, and returns the time of the win.
func (cp *criticalPath) findHeads(ps *partial, sub *subproblem) int {
	cp.read(ps)
	for _, i := range sub.jobs {
		cp.heads[i] = never
	}
	for again := true; again; {
		again = false
		for _, i := range sub.jobs {
			if !ps.started.Has(i) && cp.updateHead(i) {
				again = !sub.inOrder
			}
		}
	}
	win := never
	for i := range cp.win.modes {
		win = min(win, cp.earliest(&cp.win.modes[i], 0))
	}
	if cp.exits != 0 && win < never && !cp.reversed {
		win = max(win, cp.lastExit(ps, sub))
	}
	return win
}

// hasten works out a job's head afresh, and reports whether any time fell.
func (cp *criticalPath) updateHead(i int) (fell bool) {
	jb := &cp.jobs[i]
	for j := range jb.modes {
		md := &jb.modes[j]
		head := cp.earliest(md, jb.workers)
		if i == cp.probed {
			head = max(head, farFuture)
		}
		if md.to != none && head+jb.duration < cp.first[md.to] {
			cp.first[md.to], fell = head+jb.duration, true
			cp.propagate(cp.first, md.to)
		}
		if head < cp.heads[i] {
			cp.heads[i], fell = head, true
		}
	}
	if fell && cp.setEnd(i, cp.heads[i]+jb.duration) {
		cp.propagateFromGates(cp.first, i)
	}
	return fell
}

func (cp *criticalPath) earliest(md *mode, workers int) int {
	at := cp.when(&md.requires)
	if workers > 0 {
		at = max(at, cp.frees[workers-1])
	}
	if cp.reversed && md.teamZone != 0 { // nothing opens there, so nobody gets anywhere sooner than now
		at = max(at, cp.last[md.teamZone])
	}
	for i, travel := range md.travel {
		if end := cp.ends[md.requires.after[i]]; end > cp.at.now {
			at = max(at, end+travel)
		}
	}
	for post, place := range md.posts {
		if post >= workers {
			at = max(at, min(cp.first[place], cp.first[cp.places[place].plate]))
		} else if place != anywhere {
			at = max(at, cp.first[place])
		}
	}
	return at
}

// lastOut returns how soon the player who is worst placed could be in an exit.
func (cp *criticalPath) lastExit(ps *partial, sub *subproblem) (last int) {
	cp.exitTimeSum = 0
	for rows := ps.ready; len(rows) > 0; rows = rows[len(cp.first):] {
		cp.row = append(cp.row[:0], rows[:len(cp.first)]...)
		cp.propagate(cp.row, anywhere)
		for again := true; again; {
			again = false
			for _, i := range sub.crossings {
				again = !ps.started.Has(i) && cp.cross(i) || again
			}
		}
		cp.fillZones(cp.row)
		if last = max(last, cp.row[cp.exits]); len(sub.crossings) > 0 {
			cp.exitTimeSum += cp.row[cp.exits]
		}
	}
	return last
}

// cross lowers o.row by a crossing, and reports whether it fell.
func (cp *criticalPath) cross(job int) (fell bool) {
	jb := &cp.jobs[job]
	for j := range jb.modes {
		md := &jb.modes[j]
		if cp.row[md.posts[0]]+jb.duration >= cp.row[md.to] {
			continue
		}
		if at := max(cp.row[md.posts[0]], cp.heads[job], cp.earliest(md, 1)) + jb.duration; at < cp.row[md.to] {
			cp.row[md.to], fell = at, true
			cp.propagate(cp.row, md.to)
		}
	}
	return fell
}

// runsOut reports whether the mandatory jobs of a subproblem spend more of some good
// than is left and can be had before late.
func (cp *criticalPath) runsOut(sub *subproblem) bool {
	for _, res := range sub.consumed {
		left := cp.stock(res)
		for _, producer := range res.producers {
			if cp.ends[producer.of] < farFuture {
				left += producer.count
			}
		}
		for _, consumer := range res.consumers {
			if sub.mandatory.Has(consumer.of) && !cp.at.started.Has(consumer.of) {
				left -= consumer.count
			}
		}
		if left < 0 {
			return true
		}
	}
	return false
}
