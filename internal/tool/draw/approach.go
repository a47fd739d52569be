package draw

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/world"
)

// An approach says behind which lock each room lies: the last one on the way by
// which it is first reached. That way is the route's, as far as there is one.
// From there locks open in the order in which their keys turn up, as if nothing
// were ever spent; and those that never would are forced, so that the chart of a
// level that cannot be won shows its cycle.
type approach struct {
	*subject
	behind    map[int]world.Part        // by room that has been reached; the start if no lock is in the way
	before    map[world.Part]world.Part // by lock: the lock before it
	pending   []passage                 // from a room that has been reached, and not yet opened
	order     []world.Part              // as they came about
	rivals    []passage                 // opened, into a room that had been reached another way
	gained    map[change]bool
	backwards map[int]bool // by door: it is first opened from its `to` side
}

// A passage is a door, seen from one side.
type passage struct{ door, from int }

// approach stops short if the budget ends.
func (s *subject) approach(b *budget.Budget) *approach {
	a := &approach{subject: s, behind: map[int]world.Part{}, before: map[world.Part]world.Part{}, gained: map[change]bool{}, backwards: map[int]bool{}}
	a.gain(world.Part{Kind: world.StartPart})
	for _, room := range s.Start {
		a.flood(room, world.Part{Kind: world.StartPart})
	}
	for _, st := range s.steps {
		if st.Kind == world.Move && b.Err() == nil {
			if i := slices.Index(a.pending, passage{st.Index, st.from}); i >= 0 {
				a.open(i)
			}
		}
	}
	for len(a.pending) > 0 && b.Err() == nil {
		a.act()
		next := max(0, slices.IndexFunc(a.pending, a.canOpen))
		if door := &a.Doors[a.pending[next].door]; a.reached(door.From) {
			a.pending[next].from = door.From // as it is written, if either side would do
		}
		a.open(next)
	}
	a.act()
	return a
}

func (a *approach) reached(room int) bool {
	_, ok := a.behind[room]
	return ok
}

func (a *approach) gain(e world.Part) {
	for _, n := range a.results(e) {
		a.gained[n.change] = true
	}
	a.order = append(a.order, e)
}

// flood reaches a room, and all that lie beyond it through open doors.
func (a *approach) flood(first int, lock world.Part) {
	if a.reached(first) {
		return
	}
	a.behind[first] = lock
	free := func(door, from int) bool {
		far := a.Doors[door].Beyond(from)
		if !a.IsOpenDoor(door) || a.isLocked(far) || a.reached(far) {
			return false
		}
		a.behind[far] = lock
		return true
	}
	for room := range a.Walk(free).From(first) {
		if len(a.Rooms[room].Items) > 0 {
			a.gain(world.Part{Kind: world.PilePart, Index: room})
		}
		for _, door := range a.Rooms[room].Doors {
			if p := (passage{door, room}); a.locks(p) != nil {
				a.pending = append(a.pending, p)
			}
		}
	}
}

// locks returns the events that going through a passage takes, in order.
func (a *approach) locks(p passage) (locks []world.Part) {
	if !a.IsOpenDoor(p.door) {
		locks = append(locks, a.doorEvent(p.door))
	}
	if far := a.Doors[p.door].Beyond(p.from); a.isLocked(far) && !a.reached(far) {
		locks = append(locks, world.Part{Kind: world.EntryPart, Index: far})
	}
	return locks
}

func (a *approach) open(pending int) {
	p := a.pending[pending]
	a.pending = slices.Delete(a.pending, pending, pending+1)
	last, far := a.behind[p.from], a.Doors[p.door].Beyond(p.from)
	for _, lock := range a.locks(p) {
		if _, opened := a.before[lock]; opened {
			return
		}
		a.before[lock], last = last, lock
		a.gain(lock)
	}
	a.backwards[p.door] = far == a.Doors[p.door].From
	if a.reached(far) && last == a.doorEvent(p.door) {
		a.rivals = append(a.rivals, p)
	}
	a.flood(far, last)
}

func (a *approach) canOpen(p passage) bool {
	return !slices.ContainsFunc(a.locks(p), func(e world.Part) bool { return !a.ready(e) })
}

// ready reports whether an event's needs have turned up: all that it must have,
// and one of those that it can choose from.
func (a *approach) ready(e world.Part) bool {
	choice, chosen := false, false
	for _, n := range a.needs(e) {
		met := a.gained[n.change] || n.Kind == world.At && a.reached(n.Index)
		if !n.optional && !met {
			return false
		}
		choice, chosen = choice || n.optional, chosen || n.optional && met
	}
	return chosen || !choice
}

// act does every action that can be done in the rooms reached so far.
func (a *approach) act() {
	for more := true; more; {
		more = false
		for i := range a.Actions {
			if e := (world.Part{Kind: world.ActionPart, Index: i}); !a.gained[change{Name: world.Done.Of(i)}] && a.ready(e) {
				if rooms := a.places(i); len(rooms) == 0 || slices.ContainsFunc(rooms, a.reached) {
					a.gain(e)
					more = true
				}
			}
		}
	}
}

// inTheWay returns the locks that an event lies behind, and whether passing any
// one of them is enough.
func (a *approach) inTheWay(e world.Part) (locks []world.Part, anyOne bool) {
	var rooms []int
	switch e.Kind {
	case world.StartPart:
	case world.PilePart:
		rooms = []int{e.Index}
	case world.ActionPart:
		rooms, anyOne = a.places(e.Index), a.Actions[e.Index].Posts == nil
	case world.DoorPart, world.EntryPart:
		if e.Kind == world.EntryPart || !a.IsWarp(e.Index) { // a warp lies behind nothing
			locks = append(locks, a.before[e])
		}
	case world.GoalPart:
		rooms, anyOne = a.Exits(), true
	}
	for _, room := range rooms {
		if lock, ok := a.behind[room]; ok && !slices.Contains(locks, lock) {
			locks = append(locks, lock)
		}
	}
	free := func(lock world.Part) bool { return lock.Kind == world.StartPart }
	if anyOne && slices.ContainsFunc(locks, free) {
		return nil, false
	}
	locks = slices.DeleteFunc(locks, free)
	return locks, anyOne && len(locks) > 1
}
