package schedule

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
)

// A schedule is a complete one: a series of choices that ends with the win.
type schedule []choice

func (c schedule) time() int { return c[len(c)-1].start }

// scheduleOf returns the choices along a path of the space. That can fail, with
// nil, only if the chooser has left choices out.
func (s *space) scheduleOf(path [][]uint64) (choices schedule) {
	s.Narrow(int(path[len(path)-1][s.nowAt]) + 1)
	s.now.copyFrom(&s.start)
	s.now.subproblem = int(path[0][s.subproblemAt])
	var reached partial
	for _, want := range path[1:] {
		found := false
		s.eachSuccessor(func(c *choice) {
			if found || !slices.Equal(s.pack(&s.next), want) {
				return
			}
			found = true
			if reached.copyFrom(&s.next); c != nil {
				choices = append(choices, c.clone())
			}
		})
		if !found {
			return nil
		}
		s.now.copyFrom(&reached)
	}
	return choices
}

// listSchedule returns a first schedule at almost no cost, or nil if it gets stuck. It
// is list scheduling: of the jobs that can start first, it takes the one with the
// longest tail.
func (s *space) listSchedule(b *budget.Budget) (choices schedule) {
	sub := s.subproblems[0]
	s.now.copyFrom(&s.start)
	for s.now.subproblem = 0; s.now.subproblem != won; s.now.copyFrom(&s.next) {
		s.known.read(&s.now)
		var best *choice
		for _, c := range s.choose() {
			if c.job == none {
				best = &c
				break
			}
			if !s.jobs[c.job].repeat && (best == nil || c.start == best.start && sub.tails[c.job] > sub.tails[best.job]) {
				best = &c
			}
		}
		if best == nil || b.Err() != nil {
			return nil
		}
		s.apply(best)
		choices = append(choices, best.clone())
	}
	return choices
}

// clone returns a copy of a choice that stays valid after the next call of choose.
func (c choice) clone() choice {
	c.players = slices.Clone(c.players)
	return c
}

// leftShift starts each choice in turn as early as it can, and returns nil if one cannot
// start. A job that is done anywhere is never made earlier, since its start says how far
// its worker has walked; nor is the press that sets a timer. visit, unless nil, sees s.now
// before each choice.
func (s *space) leftShift(choices schedule, visit func(*choice)) schedule {
	choices = slices.Clone(choices)
	s.now.copyFrom(&s.start)
	for i := range choices {
		c, workers := &choices[i], 0
		if c.job != none {
			workers = s.jobs[c.job].workers
		}
		if workers == 0 || c.mode.posts[0] != anywhere && s.timerOf(c.job) == none {
			c.start = 0
		}
		s.known.read(&s.now)
		c.start = max(c.start, s.earliestStart(c.mode))
		for post, p := range c.players {
			c.start = max(c.start, s.arrival(s.row(&s.now, p), c.mode, post, workers))
		}
		if c.job != none && s.jobs[c.job].button != nil {
			c.start = max(c.start, s.firstEnd(&s.now, s.jobs[c.job].button))
		}
		if c.start = c.mode.window.next(c.start); c.start >= never || c.start > s.lastStart(c.mode) {
			return nil
		}
		if visit != nil {
			visit(c)
		}
		s.apply(c)
		s.now.copyFrom(&s.next)
	}
	return choices
}

// dropRedundant drops each choice that the win can do without. The mandatory jobs stay.
func (s *space) dropRedundant(b *budget.Budget, choices schedule, mandatory bitset.Set) schedule {
	choices = s.leftShift(choices, nil)
	for i := len(choices) - 2; i >= 0 && b.Err() == nil; i-- {
		if mandatory.Has(choices[i].job) {
			continue
		}
		if fewer := s.leftShift(slices.Delete(slices.Clone(choices), i, i+1), nil); fewer != nil && fewer.time() <= choices.time() {
			choices = fewer
		}
	}
	return choices
}
