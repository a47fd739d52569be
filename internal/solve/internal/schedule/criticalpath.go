package schedule

import "slices"

// A criticalPath works out the heads of a partial schedule's remaining jobs: how soon
// each could start if no job had to compete for players, and nothing more were consumed.
//
// Sound as a bound because it only leaves constraints out.
type criticalPath struct {
	timing
	heads       []int // by job
	first, last []int // by column: the earliest and the latest ready time of any player
	frees       []int // when each player is next free, in order of time
	probed      int   // a job that is held back until farFuture, or none; see space.probe
	exitTimeSum int   // the sum of how soon each player could be in an exit, for the rank
	row         []int // scratch
}

// farFuture is later than all that can happen without the probed job.
const farFuture = never >> 4

func newCriticalPath(m *model) criticalPath {
	return criticalPath{timing: newTiming(m), heads: make([]int, len(m.jobs)), first: make([]int, m.columns), last: make([]int, m.columns), probed: none}
}

// readPlayers fills frees, first and last from a partial schedule.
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

// findHeads fills heads for the jobs of a subproblem, and returns the head of the win.
// It must follow readPlayers of the same partial schedule.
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

// updateHead works out a job's head afresh, and reports whether any time fell.
func (cp *criticalPath) updateHead(i int) (fell bool) {
	jb := &cp.jobs[i]
	for j := range jb.modes {
		md := &jb.modes[j]
		head := cp.earliest(md, jb.workers)
		if jb.button != nil {
			head = max(head, cp.firstEnd(cp.at, jb.button), min(cp.first[md.press], cp.pressed(jb.button, cp.first[md.posts[0]])))
		}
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

// earliest returns how soon a mode could start, by the times found so far.
func (cp *criticalPath) earliest(md *mode, workers int) int {
	at := cp.when(&md.requires)
	if workers > 0 {
		at = max(at, cp.frees[workers-1])
	}
	if cp.reversed && md.teamZone != 0 { // a reversal has no gates, so ready times cannot fall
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
	for _, test := range md.tests {
		at = cp.whenSwitched(test, at)
	}
	return cp.waitForGuards(md, at)
}

// waitForGuards returns the first time, from one on, in the window of a mode.
func (cp *criticalPath) waitForGuards(md *mode, at int) int {
	if cp.unguarded {
		return at
	}
	return md.window.next(at)
}

// lastExit returns how soon the player who is worst placed could be in an exit.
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

// cross lowers the ready times in cp.row by a crossing job, and reports whether any fell.
func (cp *criticalPath) cross(job int) (fell bool) {
	jb := &cp.jobs[job]
	for j := range jb.modes {
		md := &jb.modes[j]
		if cp.row[md.posts[0]]+jb.duration >= cp.row[md.to] {
			continue
		}
		if at := cp.waitForGuards(md, max(cp.row[md.posts[0]], cp.heads[job], cp.earliest(md, 1))) + jb.duration; at < cp.row[md.to] {
			cp.row[md.to], fell = at, true
			cp.propagate(cp.row, md.to)
		}
	}
	return fell
}

// runsOut reports whether the mandatory jobs of a subproblem consume more of some
// resource than is left and can be produced before farFuture.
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
