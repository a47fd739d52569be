package schedule

import "example.com/wayout/internal/base/search"

// Estimate implements [search.Space].
func (s *space) Estimate(state []uint64) int {
	estimate, _ := s.Appraise(state)
	return estimate
}

// Appraise implements [search.Staged].
func (s *space) Appraise(state []uint64) (estimate, rank int) {
	m := &s.appraised
	if s.unpack(state, m); m.plan < 0 {
		return 0, 0
	}
	win, rank := s.appraise(m, s.plans[m.plan])
	if win > s.last {
		return search.Never, 0
	}
	return win - m.now, rank
}

// appraise returns a time before which a plan cannot win from a moment, and the
// moment's rank. It may stop as soon as that time is past the last one sought.
func (s *space) appraise(m *moment, p *plan) (win, rank int) {
	o, l := &s.hope, &s.load
	o.meet(m)
	l.heads, l.tails = l.heads[:0], l.tails[:0]
	for _, k := range p.load {
		if !m.started.has(k.task) {
			l.tails = append(l.tails, k)
		}
	}
	if win = wholeTicks(l.finish(o.frees, 1)); win > s.last {
		return win, 0
	}
	path := o.foresee(m, p)
	if path >= late || o.runsOut(p) {
		return never, 0
	}
	for _, r := range m.running {
		if p.needed.has(r.task) {
			path = max(path, r.end-s.tasks[r.task].time+p.tails[r.task])
		}
	}
	for _, i := range p.tasks {
		if p.needed.has(i) && !m.started.has(i) {
			if path = max(path, o.heads[i]+p.tails[i]); len(l.tails) > 0 {
				l.addHead(&s.tasks[i], o.heads[i])
			}
		}
	}
	if path > s.last {
		return path, 0
	}
	work := l.bound(o.frees, p)
	if s.mirrored && s.exits != 0 && s.off&walking == 0 && wholeTicks(work) <= s.last {
		work = max(work, s.withWalking(m, p))
	}
	win = s.grain.up(max(path, wholeTicks(work), m.now, p.bound))
	return win, 2*max(path*fractions, work) + work + s.arrears(m, p) + 4*o.stragglers*fractions/s.players
}

// arrears tells apart moments whose bounds are alike, in fractions of a tick. It
// grows with the time that has been lost, and with the work that has been put
// off although much must follow it.
func (s *space) arrears(m *moment, p *plan) int {
	var busy, left, urgency float64
	for _, free := range s.hope.frees {
		busy += float64(free)
	}
	for _, i := range p.byTail {
		if t := &s.tasks[i]; !m.started.has(i) {
			work := float64(t.time * t.workers)
			left, urgency = left+work, urgency+float64(work*float64(p.tails[i]-t.time/2))
		}
	}
	team, all := float64(s.players), float64(max(p.work, 1))
	return int(fractions * (2*(busy+left)/team + 3*(urgency+float64(busy*left)/team)/all))
}
