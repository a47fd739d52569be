package schedule

import "slices"

// The bound by work: some of each needed task must be done a certain time
// before the win, and none of it can be done before its head. The players must
// have room for it all in between.
//
// Sound because it only lets tasks be split and shared out at will.

// A load is work that is still to be done.
type load struct {
	heads []kink // in order: how much can be done by a time
	tails []kink // from the highest: how much must be done so long before the win
	frees []int  // scratch
}

// A kink is where the workers of a task begin or, if negative, cease to count.
type kink struct{ at, workers, task int }

// addHead adds the work of a task that can start at head.
func (l *load) addHead(t *task, head int) {
	l.heads = append(l.heads, kink{head, t.workers, 0}, kink{head + t.time, -t.workers, 0})
}

// sortHeads sorts by insertion where that is faster: tasks come nearly in order.
func (l *load) sortHeads() {
	if len(l.heads) > 128 {
		slices.SortFunc(l.heads, func(a, b kink) int { return a.at - b.at })
		return
	}
	for i, k := range l.heads {
		for ; i > 0 && l.heads[i-1].at > k.at; i-- {
			l.heads[i] = l.heads[i-1]
		}
		l.heads[i] = k
	}
}

// appendTail appends the work of a task that starts at least tail before the win.
func appendTail(tails []kink, t *task, index, tail int) []kink {
	return append(tails, kink{tail, t.workers, index}, kink{tail - t.time, -t.workers, index})
}

func sortTails(tails []kink) {
	slices.SortStableFunc(tails, func(a, b kink) int { return b.at - a.at })
}

// finish returns a time before which players who are free at some times, in
// order, cannot have won. It counts only whole groups of players: five have
// room for two tasks of two, not for two and a half.
//
// The time is in fractions of a tick, so that it tells close calls apart.
func (l *load) finish(frees []int, group int) (finish int) {
	l.frees = l.frees[:0]
	for i := group - 1; i < len(frees); i += group {
		l.frees = append(l.frees, frees[i])
	}
	early := idling{kinks: l.heads, frees: l.frees, group: group}
	var due, slope, at int
	hands, spent := 1, l.frees[0] // how many players are worth using, and the sum of their frees
	for _, k := range l.tails {
		workers := k.workers / group
		due += slope * (at - k.at)
		at, slope = k.at, slope+workers
		if workers >= 0 || due == 0 {
			continue
		}
		work := due + early.before(due)
		for hands < len(l.frees) && work+spent > hands*l.frees[hands] {
			spent += l.frees[hands]
			hands++
		}
		finish = max(finish, at*fractions+((work+spent)*fractions+hands-1)/hands)
	}
	return finish
}

// fractions is how many parts of a tick finish tells apart.
const fractions = 12

// idling finds the time that players must lose for want of work that can start.
type idling struct {
	kinks           []kink
	frees           []int
	group           int
	at, done, slope int
	hands, spent    int
	idle            int
}

// before returns the time lost before so much work can have been done. It must
// be asked for more each time.
func (w *idling) before(work int) int {
	for ; len(w.kinks) > 0; w.kinks = w.kinks[1:] {
		k := &w.kinks[0]
		w.done += w.slope * (k.at - w.at)
		if w.at = k.at; w.done >= work {
			break
		}
		w.slope += k.workers / w.group
		for w.hands < len(w.frees) && w.frees[w.hands] < k.at {
			w.spent += w.frees[w.hands]
			w.hands++
		}
		w.idle = max(w.idle, w.hands*k.at-w.spent-w.done)
	}
	return w.idle
}

// bound is the latest finish over the sizes of group that matter to a plan.
func (l *load) bound(frees []int, p *plan) (finish int) {
	l.sortHeads()
	for _, group := range p.groups {
		finish = max(finish, l.finish(frees, group))
	}
	return finish
}

func wholeTicks(time int) int { return (time + fractions - 1) / fractions }
