// Package pqueue is a priority queue. Unlike container/heap it passes no value
// through an interface, and so allocates only to grow.
package pqueue

// A Queue gives out values in order of priority, lowest first. The zero Queue
// is empty.
type Queue[T any] struct{ heap []entry[T] }

type entry[T any] struct {
	priority int
	value    T
}

// Len returns the number of values.
func (q *Queue[T]) Len() int { return len(q.heap) }

// Push adds a value.
func (q *Queue[T]) Push(priority int, value T) {
	q.heap = append(q.heap, entry[T]{priority, value})
	for h, i := q.heap, len(q.heap)-1; i > 0; {
		parent := (i - 1) / 2
		if h[parent].priority <= priority {
			break
		}
		h[parent], h[i] = h[i], h[parent]
		i = parent
	}
}

// Peek returns the value that Pop would. There must be one.
func (q *Queue[T]) Peek() T { return q.heap[0].value }

// Pop removes a value of the lowest priority. There must be one.
func (q *Queue[T]) Pop() (priority int, value T) {
	h, last := q.heap, len(q.heap)-1
	first := h[0]
	h[0], q.heap = h[last], h[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && h[child+1].priority < h[child].priority {
			child++
		}
		if h[i].priority <= h[child].priority {
			break
		}
		h[i], h[child] = h[child], h[i]
	}
	return first.priority, first.value
}
