package search

import "example.com/wayout/internal/base/parallel"

// A batch is states of one priority that are expanded together, on several
// cores. Their successors are then taken in the order of the batch, so nothing
// depends on which core was quicker.
type batch struct {
	spaces []Space
	jobs   []job
}

type job struct {
	id    ID
	state []uint64
	cost  int
	next  Successors
}

const (
	batchSize   = 512
	jobsPerCore = 32 // the least work that is worth waking another core for
)

// newBatch returns a batch for copies of a space; or, with none, a batch of one state.
func newBatch(space Space, copies []Space) batch {
	if copies == nil {
		return batch{[]Space{space}, make([]job, 0, 1)}
	}
	return batch{copies, make([]job, 0, batchSize)}
}

func (b *batch) reset()       { b.jobs = b.jobs[:0] }
func (b *batch) isFull() bool { return len(b.jobs) == cap(b.jobs) }

// add adds a state, and returns where its successors will go.
func (b *batch) add(id ID, state []uint64, cost, below int) *Successors {
	b.jobs = b.jobs[:len(b.jobs)+1]
	j := &b.jobs[len(b.jobs)-1]
	j.id, j.state, j.cost, j.next.Slack = id, state, cost, below-cost
	return &j.next
}

// expand finds the successors of every state, on several cores if there are enough.
func (b *batch) expand() {
	jobs := b.jobs
	cores := min(len(b.spaces), len(jobs)/jobsPerCore)
	if cores <= 1 {
		for i := range jobs {
			b.spaces[0].Expand(jobs[i].state, &jobs[i].next)
		}
		return
	}
	const run = 8 // jobs taken at once: neighbours tend to read the same memory
	parallel.For(b.spaces[:cores], (len(jobs)+run-1)/run, func(space Space, n int) {
		for i := n * run; i < min((n+1)*run, len(jobs)); i++ {
			space.Expand(jobs[i].state, &jobs[i].next)
		}
	})
}
