package reach

import (
	"iter"

	"example.com/wayout/internal/model/world"
)

// WithoutEach floods again from the same state, once for each pile and action that
// is wanted. It yields the part, and the flood in which that part can start, and pay, but
// never ends. Each such flood is valid until the next. A part may be left out if
// its flood is sure to win, if it never starts, or if the flood gives up.
//
// The floods share their beginnings. One main flood defers the effects of every pile
// and action, and goes as far as it can without them. Then, for one deferred part after
// another, a copy of it goes on with all but that part, and the main flood takes that
// part in. Once the main flood wins, it has done so without any of those that are left.
func (r *Result) WithoutEach(wanted func(world.Part) bool) iter.Seq2[world.Part, *Result] {
	return func(yield func(world.Part, *Result) bool) {
		main, fork := begin(r.from, r.features, r.options), new(Result)
		main.defers = true
		for main.start(); len(main.deferred) > 0; main.run() {
			part := main.deferred[0]
			if main.deferred = main.deferred[1:]; wanted(part) {
				if main.MightWin() {
					return
				}
				fork.copyFrom(main)
				for _, other := range main.deferred {
					fork.takeEffect(other)
				}
				if fork.run(); !yield(part, fork) {
					return
				}
			}
			main.takeEffect(part)
		}
	}
}

// copyFrom makes r a copy of a flood that has no step left to try, but one that
// defers nothing and has done no work. It reuses the memory of r.
func (r *Result) copyFrom(other *Result) {
	old := *r
	*r = *other
	r.Work, r.defers, r.deferred, r.todo.stack = 0, false, nil, old.todo.stack[:0]
	r.Rooms, r.Doors, r.Actions = reuse(old.Rooms, r.Rooms), reuse(old.Doors, r.Doors), reuse(old.Actions, r.Actions)
	r.Most, r.spent = reuse(old.Most, r.Most), reuse(old.spent, r.spent)
	r.on, r.off, r.done = reuse(old.on, r.on), reuse(old.off, r.off), reuse(old.done, r.done)
	r.emptied, r.crossed = reuse(old.emptied, r.emptied), reuse(old.crossed, r.crossed)
	g, l := &r.groups, &r.todo
	g.visitor, g.leader, g.size = reuse(old.groups.visitor, g.visitor), reuse(old.groups.leader, g.leader), reuse(old.groups.size, g.size)
	l.links, l.newest, l.blocked = reuse(old.todo.links, l.links), reuse(old.todo.newest, l.newest), reuse(old.todo.blocked, l.blocked)
}

// reuse returns a copy of values in the memory of buffer.
func reuse[T any](buffer, values []T) []T { return append(buffer[:0], values...) }
