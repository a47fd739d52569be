package schedule

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
)

// A solver narrows the gap between the best schedule and the lower bound.
type solver struct {
	tuning
	budget *budget.Budget
	space  *space
	from   *rules.State // nil if no play is wanted
	anyWin bool

	mandatory bitset.Set // the jobs that every win does
	best      schedule
	play      *rules.Play // the fastest that the rules have allowed; a relaxed schedule may have none
	bound     int
	err       error
}

// widening is how many times wider each beam is than the one before.
const widening = 4

func (s *solver) run() {
	all := s.space.newSubproblem(s.budget, bitset.Full(len(s.space.jobs)), bitset.New(len(s.space.jobs)))
	if all == nil {
		if s.err = s.budget.Err(); s.err == nil {
			s.bound = search.Never
		}
		return
	}
	s.space.subproblems, s.mandatory, s.bound = []*subproblem{all}, all.mandatory, all.bound
	s.offer(s.space.listSchedule(s.budget))
	for width := 1; !s.isDone(); width *= widening {
		if width == s.branchFrom && s.off&branching == 0 {
			s.space.Narrow(s.upperBound())
			s.space.branch(s.budget, maxSubproblems(len(all.jobs)))
		}
		if width >= s.reverseFrom && s.best != nil && s.off&reversing == 0 {
			if s.searchBackwards(width); s.isDone() {
				break
			}
		}
		result := s.space.beamSearch(s.budget, width, s.upperBound())
		if s.bound, s.err = max(s.bound, result.Bound), result.Err; result.Path != nil {
			s.offer(s.space.scheduleOf(result.Path))
		}
		if s.best == nil && width == 1 && !s.isDone() && s.off&feasibility == 0 {
			s.decideFeasibility()
		}
		if s.space.relaxed && width >= s.relaxedUntil && (s.play == nil || s.play.Time > s.from.Time+s.upperBound()) {
			return
		}
	}
}

// offer keeps a schedule if it is the best so far.
func (s *solver) offer(choices schedule) {
	if choices == nil || choices.time() >= s.upperBound() {
		return
	}
	if s.best = s.space.dropRedundant(s.budget, choices, s.mandatory); s.from != nil {
		if play, wins := s.space.play(s.from, s.best); wins && (s.play == nil || play.Time < s.play.Time) {
			s.play = &play
		}
	}
}

// maxReversals is how many subproblems may be left for each to be searched backwards.
const maxReversals = 64

// searchBackwards shares a beam width among the reversals of the subproblems, and
// drops each subproblem that is shown not to beat the best schedule.
func (s *solver) searchBackwards(width int) {
	beaten := func(sub *subproblem) bool { return sub.bound >= s.upperBound() }
	subs := slices.DeleteFunc(s.space.subproblems, beaten)
	for i := 0; i < len(subs) && len(subs) <= maxReversals && s.err == nil; i++ {
		if sub := subs[i]; !beaten(sub) {
			var found schedule
			found, s.err = s.space.searchReversal(s.budget, sub, 1+width/len(subs), s.upperBound())
			s.offer(found)
		}
	}
	s.space.subproblems = slices.DeleteFunc(subs, beaten)
	bound := s.upperBound()
	for _, sub := range s.space.subproblems {
		bound = min(bound, sub.bound)
	}
	s.bound = max(s.bound, bound)
}

// maxSubproblems keeps the time spent on making subproblems to a fraction of a second.
func maxSubproblems(jobs int) int { return min(512, 1<<19/(jobs*jobs+1)) }

func (s *solver) isDone() bool {
	return s.err != nil || s.bound >= s.upperBound() || s.anyWin && (s.play != nil || s.from == nil && s.best != nil)
}

// upperBound returns the time of the best schedule, or [search.Never].
func (s *solver) upperBound() int {
	if s.best == nil {
		return search.Never
	}
	return s.best.time()
}

// decideFeasibility finds some win, or proves that there is none, in a copy of the
// model in which nothing takes time. Few partial schedules differ there.
//
// Sound because no job has a deadline, so the jobs of any win can be done one at a time.
func (s *solver) decideFeasibility() {
	quick := solver{tuning: s.tuning, budget: s.budget, space: newSpace(s.space.untimed(), s.tuning), anyWin: true}
	quick.off |= feasibility
	quick.run()
	if s.err = quick.err; quick.best != nil {
		s.offer(s.space.leftShift(quick.best, nil))
	} else if s.err == nil {
		s.bound = search.Never
	}
}

// untimed returns a copy of the model in which jobs and walks take no time.
func (m *model) untimed() *model {
	c := *m
	c.relaxed = false // or the solver would give it up at relaxedUntil
	c.jobs, c.places, c.team, c.granularity = slices.Clone(m.jobs), slices.Clone(m.places), slices.Clone(m.team), granularity{unit: 1}
	for i := range c.jobs {
		c.jobs[i].duration = 0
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
