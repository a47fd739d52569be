package schedule

import "example.com/wayout/internal/base/search"

// Estimate implements [search.Space].
func (s *space) Estimate(state []uint64) int {
	estimate, _ := s.Appraise(state)
	return estimate
}

// Appraise implements [search.Layered].
func (s *space) Appraise(state []uint64) (estimate, rank int) {
	ps := &s.appraised
	if s.unpack(state, ps); ps.subproblem < 0 {
		return 0, 0
	}
	win, rank := s.appraise(ps, s.subproblems[ps.subproblem])
	if win > s.deadline {
		return search.Never, 0
	}
	return win - ps.now, rank
}

// appraise returns a time before which a partial schedule cannot win in a subproblem:
// the larger of the critical path and the workload bound. It tries the cheap bounds
// first, and stops at one that is past the deadline.
//
// The rank orders the beam, lowest first. Its weights bear on speed alone.
func (s *space) appraise(ps *partial, sub *subproblem) (win, rank int) {
	cp, w := &s.path, &s.workload
	cp.readPlayers(ps)
	w.heads, w.tails = w.heads[:0], w.tails[:0]
	for _, point := range sub.workload {
		if !ps.started.Has(point.job) {
			w.tails = append(w.tails, point)
		}
	}
	if win = wholeTicks(w.finish(cp.frees, 1)); win > s.deadline {
		return win, 0
	}
	path := cp.findHeads(ps, sub)
	if path >= farFuture || cp.runsOut(sub) {
		return never, 0
	}
	for _, r := range ps.running {
		if sub.mandatory.Has(r.job) {
			path = max(path, r.end-s.jobs[r.job].duration+sub.tails[r.job])
		}
	}
	for _, i := range sub.jobs {
		if sub.mandatory.Has(i) && !ps.started.Has(i) {
			if path = max(path, cp.heads[i]+sub.tails[i]); len(w.tails) > 0 {
				w.addHead(&s.jobs[i], cp.heads[i])
			}
		}
	}
	if path > s.deadline {
		return path, 0
	}
	work := w.bound(cp.frees, sub)
	if s.reversed && s.exits != 0 && s.off&travelBound == 0 && wholeTicks(work) <= s.deadline {
		work = max(work, s.workWithTravel(ps, sub))
	}
	win = s.granularity.roundUp(max(path, wholeTicks(work), ps.now, sub.bound))
	return win, 2*max(path*fractions, work) + work + s.tieBreak(ps, sub) + 4*cp.exitTimeSum*fractions/s.players
}

// tieBreak tells apart partial schedules whose bounds are alike, in fractions of a
// tick. It grows with the time that players have spent idle, and with the work that
// has been put off although its tail is long.
func (s *space) tieBreak(ps *partial, sub *subproblem) int {
	var busy, left, urgency float64
	for _, free := range s.path.frees {
		busy += float64(free)
	}
	for _, i := range sub.byTail {
		if jb := &s.jobs[i]; !ps.started.Has(i) {
			work := float64(jb.duration * jb.workers)
			left, urgency = left+work, urgency+float64(work*float64(sub.tails[i]-jb.duration/2))
		}
	}
	team, all := float64(s.players), float64(max(sub.work, 1))
	return int(fractions * (2*(busy+left)/team + 3*(urgency+float64(busy*left)/team)/all))
}
