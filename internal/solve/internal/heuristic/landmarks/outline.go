package landmarks

import (
	"math/bits"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

const (
	// mostNeeds is how many needs fit in a [Set].
	mostNeeds = 64
	// outlineWork caps the tests spent on finding needs. Any of them will do.
	outlineWork = 1 << 24
)

// An Outline is what all the wins from one state have in common.
type Outline struct {
	Winnable bool   // false proves that nothing wins; true proves nothing
	Needs    []Need // each after all that must come before it
	Ways     []Way  // no play crosses a door in any other way
}

// A Need is a step that has not started, and that ends before every win. Under
// automatic pick-up a Take is the arrival in its room.
type Need struct {
	Kind    world.StepKind // Take or Act
	Index   int            // the room or the action
	Room    int            // where a player is while it runs, or [world.None] if that varies
	Time    int
	Players int
	After   Set // the needs that end before it starts
}

// A Set holds needs by their index.
type Set uint64

// Has reports whether a need is in the set.
func (s Set) Has(need int) bool { return s>>need&1 != 0 }

// First returns the lowest need of a set that is not empty.
func (s Set) First() int { return bits.TrailingZeros64(uint64(s)) }

// NewOutline finds the needs of the wins from a state: the steps without whose
// effects even the relaxed play does not win. They are needs of every later
// state too, until they start. The error is the budget's.
func NewOutline(b *budget.Budget, from *rules.State) (*Outline, error) {
	r := newRelaxation(b, from)
	if err := r.play(event{}); err != nil || !r.won() {
		return &Outline{}, err
	}
	o := &Outline{Winnable: true, Ways: make([]Way, len(r.crossed))}
	for i, way := range r.crossed {
		door := &r.world.Doors[way.door]
		o.Ways[i] = Way{way.from, door.Beyond(way.from), door.Time}
	}
	needed, err := r.findNeeded()
	if err != nil {
		return o, err
	}
	// A step holds up all that its successors do, and those too.
	slices.SortStableFunc(needed, func(a, b neededEvent) int { return len(b.holdsUp) - len(a.holdsUp) })
	for i, n := range needed {
		o.Needs = append(o.Needs, newNeed(from.World, n.event))
		for j, earlier := range needed[:i] {
			if slices.Contains(earlier.holdsUp, n.event) {
				o.Needs[i].After |= 1 << j
			}
		}
	}
	return o, nil
}

type neededEvent struct {
	event
	holdsUp []event // the events that cannot start without its effects
}

func (r *relaxation) findNeeded() (needed []neededEvent, err error) {
	events := r.newEvents()
	for _, e := range events {
		if len(needed) == mostNeeds || r.work > outlineWork {
			break
		}
		if err := r.play(e); err != nil {
			return nil, err
		}
		if r.work += len(r.reached); !r.won() {
			needed = append(needed, neededEvent{e, slices.DeleteFunc(slices.Clone(events), r.starts)})
		}
	}
	return needed, nil
}

// newEvents returns the events that the relaxed play starts for the first time.
func (r *relaxation) newEvents() (events []event) {
	for room, reached := range r.reached {
		if pile := r.world.Rooms[room].Pile; reached && pile != world.None && !r.from.Emptied[pile] {
			events = append(events, event{world.Take, room})
		}
	}
	for action, started := range r.started {
		running := func(p rules.Player) bool { return p.Doing == world.Act && p.Index == action }
		if started && !r.from.Done[action] && !slices.ContainsFunc(r.from.Players, running) {
			events = append(events, event{world.Act, action})
		}
	}
	return events
}

func newNeed(w *world.World, e event) Need {
	need := Need{Kind: e.kind, Index: e.index, Room: e.index, Players: 1}
	if e.kind == world.Take {
		if !w.AutoPickup {
			need.Time = 1
		}
		return need
	}
	action := &w.Actions[e.index]
	need.Room, need.Time, need.Players = action.Room, action.Time, action.Players
	if action.Posts != nil {
		need.Room = action.Posts[0].Room
	} else if action.NPC != world.None && len(w.NPCs[action.NPC].Patrol) == 1 {
		need.Room = w.NPCs[action.NPC].Patrol[0]
	}
	return need
}
