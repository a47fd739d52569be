package search

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/pqueue"
)

// A queue is a bucket queue: it gives out states in order of priority, lowest first.
// It keeps a bucket only for each priority in use, so large priorities cost nothing.
type queue struct {
	account     *budget.Account
	oldestFirst bool // the order within a bucket
	buckets     map[int]*bucket
	recent      [64]*bucket // by priority modulo its length, to spare the map
	order       pqueue.Queue[*bucket]
	unused      []bucket // allocated together: where times vary widely, most states get a bucket of their own
}

type bucket struct {
	priority int
	ids      []ID
	head     int   // ids before it have been given out
	few      [6]ID // where ids lie until there are more
}

// bucketBytes is about what an empty bucket costs, with its place in the map.
const bucketBytes = 112

func (q *queue) push(priority int, id ID) error {
	cached := &q.recent[uint(priority)%uint(len(q.recent))]
	b := *cached
	if b == nil || b.priority != priority {
		if b = q.buckets[priority]; b == nil {
			if err := q.account.Take(bucketBytes); err != nil {
				return err
			}
			if len(q.unused) == 0 {
				q.unused = make([]bucket, 32)
			}
			b, q.unused = &q.unused[0], q.unused[1:]
			b.priority, b.ids = priority, b.few[:0]
			q.buckets[priority] = b
			q.order.Push(priority, b)
		}
		*cached = b
	}
	if len(b.ids) == cap(b.ids) {
		more := max(8, len(b.ids)/2)
		if err := q.account.Take(4 * more); err != nil {
			return err
		}
		b.ids = append(make([]ID, 0, len(b.ids)+more), b.ids...)
	}
	b.ids = append(b.ids, id)
	return nil
}

// lowest returns the lowest priority of any state, or Never.
func (q *queue) lowest() int {
	for q.order.Len() > 0 {
		b := q.order.Peek()
		if b.head < len(b.ids) {
			return b.priority
		}
		q.order.Pop()
		delete(q.buckets, b.priority)
		q.recent[uint(b.priority)%uint(len(q.recent))] = nil
		q.account.Release(bucketBytes + 4*(cap(b.ids)-len(b.few)))
		b.ids = nil // its neighbours keep it in memory
	}
	return Never
}

// pop removes a state of the priority that lowest has just returned.
func (q *queue) pop() ID {
	b := q.order.Peek()
	if q.oldestFirst {
		b.head++
		return b.ids[b.head-1]
	}
	id := b.ids[len(b.ids)-1]
	b.ids = b.ids[:len(b.ids)-1]
	return id
}
