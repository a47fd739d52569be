package schedule

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/solve/verdict"
)

// A solver narrows the gap between the best schedule of a model and its lower bound.
type solver struct {
	tuning
	budget *budget.Budget
	space  *space
	from   *rules.State
	// progress gets the plays and the bound. If it is nil, any schedule will do.
	progress *verdict.Progress

	mandatory bitset.Set // the jobs that every win does
	best      schedule   // if the model is relaxed, the rules may not allow it
	bound     int
	err       error
}

// widening is how many times wider each beam is than the one before.
const widening = 4

// begin finds a first bound and a first schedule.
func (s *solver) begin() {
	all := s.space.newSubproblem(s.budget, bitset.Full(len(s.space.jobs)), bitset.New(len(s.space.jobs)))
	if all == nil {
		if s.err = s.budget.Err(); s.err == nil {
			s.raise(search.Never)
		}
		return
	}
	s.space.subproblems, s.mandatory = []*subproblem{all}, all.mandatory
	s.raise(all.bound)
	s.offer(s.space.listSchedule(s.budget))
}

// round searches with beams of some width.
func (s *solver) round(width int) {
	if width == s.branchFrom && s.off&branching == 0 {
		s.space.Narrow(s.upperBound())
		s.space.branch(s.budget, maxSubproblems(len(s.space.subproblems[0].jobs)))
	}
	if width >= s.reverseFrom && s.upperBound() < search.Never && s.off&reversing == 0 {
		if s.searchBackwards(width); s.isDone() {
			return
		}
	}
	result := s.space.beamSearch(s.budget, width, s.upperBound())
	if s.err = result.Err; result.Path != nil {
		s.offer(s.space.scheduleOf(result.Path))
	}
	s.raise(result.Bound)
	if s.upperBound() == search.Never && width == 1 && !s.isDone() && s.off&feasibility == 0 {
		s.decideFeasibility()
	}
}

// offer keeps a schedule if it is the best so far, and passes its play on if the rules allow it.
func (s *solver) offer(choices schedule) {
	if choices == nil || choices.time() >= s.upperBound() {
		return
	}
	if s.best = s.space.dropRedundant(s.budget, choices, s.mandatory); s.progress != nil {
		if play, wins := s.space.play(s.from, s.best); wins {
			s.progress.Offer(&play)
		}
	}
}

// raise notes that no schedule wins before a time.
func (s *solver) raise(bound int) {
	if s.bound = max(s.bound, bound); s.progress != nil && !s.space.cautious {
		s.progress.Raise(s.from.Time + s.bound)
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
	s.raise(bound)
}

// maxSubproblems keeps the time spent on making subproblems to a fraction of a second.
func maxSubproblems(jobs int) int { return min(512, 1<<19/(jobs*jobs+1)) }

func (s *solver) isDone() bool {
	return s.err != nil || s.bound >= s.upperBound() || s.progress == nil && s.best != nil || s.progress != nil && s.progress.IsOver()
}

// upperBound returns the time of the best schedule or play, or [search.Never].
func (s *solver) upperBound() int {
	time := search.Never
	if s.best != nil {
		time = s.best.time()
	}
	if s.progress != nil && s.progress.Play != nil {
		time = min(time, s.progress.Play.Time-s.from.Time)
	}
	return time
}

// decideFeasibility finds some win, or proves that there is none, in a copy of the
// model in which nothing takes time. Few partial schedules differ there.
//
// Sound because no job has a deadline, so the jobs of any win can be done one at a time.
func (s *solver) decideFeasibility() {
	quick := solver{tuning: s.tuning, budget: s.budget, space: newSpace(s.space.untimed(), s.tuning)}
	quick.off |= feasibility
	quick.begin()
	for width := 1; !quick.isDone(); width *= widening {
		quick.round(width)
	}
	if s.err = quick.err; quick.best != nil {
		for i := range quick.best {
			c := &quick.best[i]
			c.mode, c.offAt = s.space.modeLike(quick.space, c), 0
		}
		s.offer(s.space.leftShift(quick.best, nil))
	} else if s.err == nil {
		s.raise(search.Never)
	}
}

// modeLike returns the mode that a choice in a copy of the model stands for.
func (s *space) modeLike(other *space, c *choice) *mode {
	if c.job == none {
		return c.mode
	}
	i := 0
	for &other.jobs[c.job].modes[i] != c.mode {
		i++
	}
	return &s.jobs[c.job].modes[i]
}

// untimed returns a copy of the model in which jobs and walks take no time, no timer that is
// set goes off, and no guard is in the way.
func (m *model) untimed() *model {
	c := *m
	c.timers, c.presses = endless, nil
	c.jobs, c.places, c.team, c.granularity = slices.Clone(m.jobs), slices.Clone(m.places), slices.Clone(m.team), granularity{unit: 1}
	for i := range c.jobs {
		jb := &c.jobs[i]
		if jb.duration, jb.modes = 0, slices.Clone(jb.modes); jb.button != nil {
			jb.button = new(*jb.button)
			jb.button.duration = 0
		}
		for j := range jb.modes {
			md := &jb.modes[j]
			if md.window = nil; jb.button != nil {
				c.presses = append(c.presses, press{jb.button, md.posts[0], md.press})
			}
		}
	}
	for i := range c.places {
		c.places[i].links = slices.Clone(c.places[i].links)
		for j := range c.places[i].links {
			c.places[i].links[j].time, c.places[i].links[j].window = 0, nil
		}
	}
	for p := range c.team {
		c.team[p].free = 0
	}
	return &c
}
