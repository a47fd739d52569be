package softlock

import (
	"example.com/wayout/internal/base/budget"
)

// pollEvery is how much work passes between two looks at the budget.
const pollEvery = 1 << 12

// A meter counts work against a limit and a budget. Once it has failed it stays so.
type meter struct {
	budget      *budget.Budget
	done, limit int // a limit of 0 is none
	hardLimit   int // what limit is when no job has lowered it
	nextPoll    int
	err         error
}

func newMeter(b *budget.Budget, limit int) *meter {
	return &meter{budget: b, limit: limit, hardLimit: limit}
}

// within does a job with at most so much more work, and reports whether it was
// that, and no other limit, which ended it.
func (m *meter) within(work int, job func()) (ranOut bool) {
	limit := m.limit
	work = max(1, work) // a limit of 0 is none
	if m.err != nil || limit > 0 && limit <= m.done+work {
		job()
		return false
	}
	m.limit = m.done + work
	job()
	if m.limit, ranOut = limit, m.err == budget.ErrWork; ranOut {
		m.err = nil
	}
	return ranOut
}

// seeThrough lets the job under way go past its own allowance, as it is nearly done.
func (m *meter) seeThrough() { m.limit = m.hardLimit }

// spend counts work, and returns why no more may be done, or nil.
func (m *meter) spend(work int) error {
	if m.done += work; m.done >= m.nextPoll && m.err == nil {
		m.nextPoll = m.done + pollEvery
		if m.err = m.budget.Err(); m.err == nil && m.limit > 0 && m.done > m.limit {
			m.err = budget.ErrWork
		}
	}
	return m.err
}
