package hint

import (
	"slices"

	"example.com/wayout/internal/analysis/earliest"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// An event is something that, once it has happened, has happened for good.
type event struct {
	kind  eventKind
	index int // of the action, room or door
}

// An eventKind is a kind of [world.Part] that a position remembers.
type eventKind world.PartKind

const (
	acted   = eventKind(world.ActionPart) // an action has ended
	emptied = eventKind(world.PilePart)   // the items of a room have been taken
	opened  = eventKind(world.DoorPart)   // a door's `consumes` has been paid
)

const unknownEvent = "hint: unknown kind of event"

func (e event) part() world.Part { return world.Part{Kind: world.PartKind(e.kind), Index: e.index} }

func eventsOf(w *world.World) (all []event) {
	for i := range w.Actions {
		all = append(all, event{acted, i})
	}
	for i := range w.Rooms {
		if w.Rooms[i].Pile != world.None {
			all = append(all, event{emptied, i})
		}
	}
	for i := range w.Doors {
		if w.Doors[i].Lock != world.None {
			all = append(all, event{opened, i})
		}
	}
	return all
}

// cost returns what an event spends. A door's toll is no part of that, since it
// is paid on every crossing.
func (e event) cost(w *world.World) world.Bag {
	if e.kind == opened {
		return w.Terms(e.part()).CostOnce
	}
	return w.Terms(e.part()).Cost(true)
}

// canHappen reports whether an event has an earliest time.
func (e event) canHappen(t *earliest.Times) bool {
	switch e.kind {
	case acted:
		return t.Actions[e.index] < earliest.Never
	case emptied:
		return t.Rooms[e.index] < earliest.Never
	case opened:
		return t.Doors[e.index] < earliest.Never
	}
	panic(unknownEvent)
}

// hasHappened reports whether an event has happened or, in a witness, is under way.
func (e event) hasHappened(s *rules.State) bool {
	switch e.kind {
	case acted:
		return s.Done[e.index] || slices.ContainsFunc(s.Players, func(p rules.Player) bool { return p.Doing == world.Act && p.Index == e.index })
	case emptied:
		return s.Emptied[s.World.Rooms[e.index].Pile]
	case opened:
		return s.Opened[s.World.Doors[e.index].Lock]
	}
	panic(unknownEvent)
}

// words returns an event as a fact about a team, and as the option that states it.
func (e event) words(w *world.World) (fact, statement catalog.Text) {
	switch e.kind {
	case acted:
		return catalog.FactDoes.With(w.ActionName(e.index)), catalog.OptionWithName.With(doneOption, w.Actions[e.index].ID)
	case emptied:
		return catalog.FactEnters.With(w.RoomName(e.index)), catalog.OptionWithName.With(takenOption, w.Rooms[e.index].ID)
	case opened:
		d := &w.Doors[e.index]
		return catalog.FactCrosses.With(e.index + 1), catalog.OptionWithDoor.With(openedOption, e.index+1, w.Rooms[d.From].ID, w.Rooms[d.To].ID)
	}
	panic(unknownEvent)
}
