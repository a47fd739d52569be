package schedule

import "slices"

// The workload bound is energetic reasoning. Work is counted in ticks of one player.
// Tails say how much work must be over some time before the win, and heads say how
// long players must be idle before they can have done that much. The team must have
// time for both.
//
// For example, if jobs of 9 ticks in all must each end 4 ticks before the win, and two
// players must be idle for 1 tick between them, no win comes before (9+1)/2 + 4 = 9.
//
// Sound because it only relaxes the problem: jobs may be split and shared out at will.

// A workload is the work that is still to be done, as two piecewise linear functions.
type workload struct {
	heads []breakpoint // by rising time: how much work can have been done by then
	tails []breakpoint // by falling time: how much must be done so long before the win
	frees []int        // scratch
}

// A breakpoint is where the slope of such a function changes: the workers of a job
// begin to count or, if they are negative, cease to.
type breakpoint struct{ at, workers, job int }

// addHead adds the work of a job that can start at head.
func (w *workload) addHead(jb *job, head int) {
	w.heads = append(w.heads, breakpoint{head, jb.workers, 0}, breakpoint{head + jb.duration, -jb.workers, 0})
}

// sortHeads sorts by insertion where that is faster: jobs come nearly in order.
func (w *workload) sortHeads() {
	if len(w.heads) > 128 {
		slices.SortFunc(w.heads, func(a, b breakpoint) int { return a.at - b.at })
		return
	}
	for i, point := range w.heads {
		for ; i > 0 && w.heads[i-1].at > point.at; i-- {
			w.heads[i] = w.heads[i-1]
		}
		w.heads[i] = point
	}
}

// appendTail appends the work of a job that starts at least tail before the win.
func appendTail(tails []breakpoint, jb *job, index, tail int) []breakpoint {
	return append(tails, breakpoint{tail, jb.workers, index}, breakpoint{tail - jb.duration, -jb.workers, index})
}

func sortTails(tails []breakpoint) {
	slices.SortStableFunc(tails, func(a, b breakpoint) int { return b.at - a.at })
}

// finish returns a time before which the work cannot be over and the level won, by
// players who are free at some times, in order. It counts players and workers in whole
// groups: five players have room for two jobs of two workers, not for two and a half.
//
// The time is in fractions of a tick, so that the rank can tell close calls apart.
func (w *workload) finish(frees []int, group int) (finish int) {
	w.frees = w.frees[:0]
	for i := group - 1; i < len(frees); i += group {
		w.frees = append(w.frees, frees[i])
	}
	early := idleTime{heads: w.heads, frees: w.frees, group: group}
	var due, slope, at int
	used, freeSum := 1, w.frees[0] // how many players are worth using, and the sum of their free times
	for _, point := range w.tails {
		workers := point.workers / group
		due += slope * (at - point.at)
		at, slope = point.at, slope+workers
		if workers >= 0 || due == 0 {
			continue
		}
		work := due + early.before(due)
		for used < len(w.frees) && work+freeSum > used*w.frees[used] {
			freeSum += w.frees[used]
			used++
		}
		finish = max(finish, at*fractions+((work+freeSum)*fractions+used-1)/used)
	}
	return finish
}

// fractions is how many parts of a tick finish tells apart.
const fractions = 12

// An idleTime finds how long players must be idle because no job can start yet.
type idleTime struct {
	heads           []breakpoint // those not passed yet
	frees           []int
	group           int
	at, done, slope int // a time, the most work that can be done by then, and its rate
	used, freeSum   int // how many players are free before then, and the sum of their free times
	idle            int
}

// before returns the idle time before so much work can have been done. Each call must
// ask about no less work than the last.
func (it *idleTime) before(work int) int {
	for ; len(it.heads) > 0; it.heads = it.heads[1:] {
		point := &it.heads[0]
		it.done += it.slope * (point.at - it.at)
		if it.at = point.at; it.done >= work {
			break
		}
		it.slope += point.workers / it.group
		for it.used < len(it.frees) && it.frees[it.used] < point.at {
			it.freeSum += it.frees[it.used]
			it.used++
		}
		it.idle = max(it.idle, it.used*point.at-it.freeSum-it.done)
	}
	return it.idle
}

// bound is the latest finish over the sizes of group that matter to a subproblem.
func (w *workload) bound(frees []int, sub *subproblem) (finish int) {
	w.sortHeads()
	for _, group := range sub.groups {
		finish = max(finish, w.finish(frees, group))
	}
	return finish
}

func wholeTicks(time int) int { return (time + fractions - 1) / fractions }
