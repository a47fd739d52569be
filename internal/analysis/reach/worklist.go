package reach

import "example.com/wayout/internal/model/world"

// gathering is the name on which steps wait that need several players in one
// place. It changes when two groups of players turn out to be able to meet.
var gathering = world.At.Of(world.None)

// A worklist is the stack of steps that a flood has yet to try. It also keeps, for
// each name, a linked list of the steps that were blocked and depend on it. When
// the name's range grows, that whole list goes on the stack as one entry.
type worklist struct {
	world   *world.World
	stack   []link
	links   []link  // of all the lists; the first is not used
	newest  []int32 // by the number of a name: its first link, or 0
	blocked []bool  // by step: it is in the lists
}

// A link is a step, and the link that follows it or 0.
type link struct{ step, next int32 }

func (l *worklist) push(step int) { l.stack = append(l.stack, link{step: int32(step)}) }

// pop takes a step off a stack that is not empty.
func (l *worklist) pop() int {
	top := &l.stack[len(l.stack)-1]
	step := top.step
	if top.next != 0 {
		*top = l.links[top.next]
	} else {
		l.stack = l.stack[:len(l.stack)-1]
	}
	return int(step)
}

// block notes that a step is blocked, and reports whether that is the first time.
func (l *worklist) block(step int) (first bool) {
	if w := l.world; len(l.blocked) == 0 {
		l.blocked, l.links = make([]bool, 2*len(w.Doors)+len(w.Actions)), make([]link, 1, 2*len(w.Actions)+len(w.Items)+1)
		l.newest = make([]int32, l.number(world.At.Of(len(w.Rooms))))
	}
	first, l.blocked[step] = !l.blocked[step], true
	return first
}

// wait puts a blocked step in the list of a name.
func (l *worklist) wait(step int, name world.Name) {
	if n := l.number(name); n != world.None {
		l.links = append(l.links, link{int32(step), l.newest[n]})
		l.newest[n] = int32(len(l.links) - 1)
	}
}

// wake puts on the stack the steps that wait on a name.
func (l *worklist) wake(name world.Name) {
	if len(l.newest) == 0 {
		return
	}
	if first := l.newest[l.number(name)]; first != 0 {
		l.stack = append(l.stack, l.links[first])
	}
}

// number numbers the names whose ranges can grow: the items, the flags, the actions,
// gathering and the rooms. For any other it returns [world.None].
func (l *worklist) number(name world.Name) int {
	switch w := l.world; name.Kind {
	case world.Held:
		return name.Index
	case world.On:
		return len(w.Items) + name.Index
	case world.Done:
		return len(w.Items) + len(w.Flags) + name.Index
	case world.At:
		return len(w.Items) + len(w.Flags) + len(w.Actions) + 1 + name.Index
	case world.Time, world.All, world.Any, world.Not, world.Sum:
	}
	return world.None
}
