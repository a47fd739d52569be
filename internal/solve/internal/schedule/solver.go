package schedule

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
)

// A solver narrows the gap between the best schedule and the bound.
type solver struct {
	tuning
	budget *budget.Budget
	space  *space
	from   *rules.State // nil if no play is wanted
	anyWin bool

	needed set // by every win
	best   schedule
	play   *rules.Play // the fastest that the rules have allowed
	bound  int
	err    error
}

// widening is how many times wider each sweep is than the one before.
const widening = 4

func (s *solver) run() {
	all := s.space.study(s.budget, everything(len(s.space.tasks)), newSet(len(s.space.tasks)))
	if all == nil {
		if s.err = s.budget.Err(); s.err == nil {
			s.bound = search.Never
		}
		return
	}
	s.space.plans, s.needed, s.bound = []*plan{all}, all.needed, all.bound
	s.offer(s.space.rush(s.budget))
	for width := 1; !s.isDone(); width *= widening {
		if width == s.splitFrom && s.off&planning == 0 {
			s.space.Narrow(s.below())
			s.space.split(s.budget, maxPlans(len(all.tasks)))
		}
		if width >= s.mirrorFrom && s.best != nil && s.off&mirroring == 0 {
			if s.sweepMirrors(width); s.isDone() {
				break
			}
		}
		r := s.space.sweep(s.budget, width, s.below())
		if s.bound, s.err = max(s.bound, r.Bound), r.Err; r.Path != nil {
			s.offer(s.space.schedule(r.Path))
		}
		if s.best == nil && width == 1 && !s.isDone() && s.off&untimed == 0 {
			s.settleWinnable()
		}
		if s.space.loose && width >= s.looseUntil && (s.play == nil || s.play.Time > s.from.Time+s.below()) {
			return
		}
	}
}

// offer keeps a schedule if it is the best so far.
func (s *solver) offer(choices schedule) {
	if choices == nil || choices.time() >= s.below() {
		return
	}
	if s.best = s.space.tidy(s.budget, choices, s.needed); s.from != nil {
		if play, wins := s.space.play(s.from, s.best); wins && (s.play == nil || play.Time < s.play.Time) {
			s.play = &play
		}
	}
}

// maxMirrors is how many plans may be left for each to be searched backwards.
const maxMirrors = 64

// sweepMirrors shares a width among the mirrors of the plans, and drops the
// plans that they rule out.
func (s *solver) sweepMirrors(width int) {
	beaten := func(p *plan) bool { return p.bound >= s.below() }
	plans := slices.DeleteFunc(s.space.plans, beaten)
	for i := 0; i < len(plans) && len(plans) <= maxMirrors && s.err == nil; i++ {
		if p := plans[i]; !beaten(p) {
			var found schedule
			found, s.err = s.space.sweepMirror(s.budget, p, 1+width/len(plans), s.below())
			s.offer(found)
		}
	}
	s.space.plans = slices.DeleteFunc(plans, beaten)
	bound := s.below()
	for _, p := range s.space.plans {
		bound = min(bound, p.bound)
	}
	s.bound = max(s.bound, bound)
}

// maxPlans keeps the time spent on studying plans to a fraction of a second.
func maxPlans(tasks int) int { return min(512, 1<<19/(tasks*tasks+1)) }

func (s *solver) isDone() bool {
	return s.err != nil || s.bound >= s.below() || s.anyWin && (s.play != nil || s.from == nil && s.best != nil)
}

func (s *solver) below() int {
	if s.best == nil {
		return search.Never
	}
	return s.best.time()
}

// settleWinnable finds some win, or proves that there is none, in a copy of the
// model in which nothing takes time. Few schedules differ there.
//
// Sound because no task has a deadline, so the tasks of any win can be done one at a time.
func (s *solver) settleWinnable() {
	quick := solver{tuning: s.tuning, budget: s.budget, space: newSpace(s.space.untimed(), s.tuning), anyWin: true}
	quick.off |= untimed
	quick.run()
	if s.err = quick.err; quick.best != nil {
		s.offer(s.space.retime(quick.best, nil))
	} else if s.err == nil {
		s.bound = search.Never
	}
}

func (m *model) untimed() *model {
	c := *m
	c.loose = false // it is searched to the end
	c.tasks, c.places, c.team, c.grain = slices.Clone(m.tasks), slices.Clone(m.places), slices.Clone(m.team), grain{size: 1}
	for i := range c.tasks {
		c.tasks[i].time = 0
	}
	for i := range c.places {
		c.places[i].links = slices.Clone(c.places[i].links)
		for j := range c.places[i].links {
			c.places[i].links[j].time = 0
		}
	}
	for p := range c.team {
		c.team[p].free = 0
	}
	return &c
}
