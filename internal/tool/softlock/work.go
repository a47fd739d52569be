package softlock

import "example.com/wayout/internal/base/budget"

// pollEvery is how much work passes between two looks at the budget.
const pollEvery = 1 << 12

// A workCounter counts work against a limit and a budget. Once either has run out it
// keeps failing, unless the limit was only the allowance of a job: see within.
type workCounter struct {
	budget      *budget.Budget
	done, limit int // a limit of 0 is none
	hardLimit   int // what limit is when no job has lowered it
	nextPoll    int
	err         error
}

func newWorkCounter(b *budget.Budget, limit int) *workCounter {
	return &workCounter{budget: b, limit: limit, hardLimit: limit}
}

// within does a job with at most so much more work, and reports whether it was
// that, and no other limit, which ended it.
func (c *workCounter) within(work int, job func()) (ranOut bool) {
	limit := c.limit
	work = max(1, work) // a limit of 0 is none
	if c.err != nil || limit > 0 && limit <= c.done+work {
		job()
		return false
	}
	c.limit = c.done + work
	job()
	if c.limit, ranOut = limit, c.err == budget.ErrWork; ranOut {
		c.err = nil
	}
	return ranOut
}

// liftAllowance lets the job under way go past its own allowance, as it is nearly done.
func (c *workCounter) liftAllowance() { c.limit = c.hardLimit }

// part returns a budget for the solver, of so many states, or as many as there is work left for.
func (c *workCounter) part(states int) *budget.Budget {
	if c.limit > 0 {
		states = min(states, (c.limit-c.done)/stateWork)
	}
	return c.budget.Capped(int64(max(1, states)), 0)
}

// spend counts work, and returns why no more may be done, or nil.
func (c *workCounter) spend(work int) error {
	if c.done += work; c.done >= c.nextPoll && c.err == nil {
		c.nextPoll = c.done + pollEvery
		if c.err = c.budget.Err(); c.err == nil && c.limit > 0 && c.done > c.limit {
			c.err = budget.ErrWork
		}
	}
	return c.err
}
