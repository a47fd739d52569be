// Package pqueue is a priority queue. Unlike container/heap it passes no value
// through an interface, and so allocates only to grow.
package pqueue

// A Queue gives out values in order of priority, lowest first. The zero Queue
// is empty.
type Queue[T any] struct{ heap []entry[T] }

type entry[T any] struct {
	value    T // first, so that an empty value takes no room
	priority int
}

// Len returns the number of values.
func (q *Queue[T]) Len() int { return len(q.heap) }

// Reset empties the queue, and keeps its memory.
func (q *Queue[T]) Reset() { q.heap = q.heap[:0] }

// Push adds a value.
func (q *Queue[T]) Push(priority int, value T) {
	added, i := entry[T]{value, priority}, len(q.heap)
	q.heap = append(q.heap, added)
	h := q.heap
	for ; i > 0 && h[(i-1)/2].priority > priority; i = (i - 1) / 2 {
		h[i] = h[(i-1)/2]
	}
	h[i] = added
}

// Peek returns the value that Pop would. There must be one.
func (q *Queue[T]) Peek() T { return q.heap[0].value }

// Pop removes a value of the lowest priority. There must be one.
func (q *Queue[T]) Pop() (priority int, value T) {
	h, i := q.heap, 0
	first, last := h[0], h[len(h)-1]
	q.heap = h[:len(h)-1]
	// Sift last down from the root. It is still in h, so every child has a sibling.
	for child := 1; child < len(h)-1; child = 2*i + 1 {
		if h[child+1].priority < h[child].priority {
			child++
		}
		if last.priority <= h[child].priority {
			break
		}
		h[i], i = h[child], child
	}
	h[i] = last
	return first.priority, first.value
}
