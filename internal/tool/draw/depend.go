package draw

import (
	"slices"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// An event is something that play can bring about: a box of the puzzle chart.
type event struct {
	kind  eventKind
	index int
}

type eventKind uint8

const (
	beginning eventKind = iota // what is held or on at the start
	taking                     // the items of the room index
	acting                     // the action index
	crossing                   // the door index, which has a lock or changes a flag
	entering                   // the room index, which has a lock
	winning
)

// A need is a count of a name that an event wants, or one that it gives.
type need struct {
	name     world.Name
	count    int
	optional bool // it stands under an `or`
	spent    bool
}

// needsIn returns what must be gained for a condition to hold. A test that holds
// with nothing gained, such as `not alarm`, depends on no event.
func needsIn(c *world.Cond, negated, optional bool) (needs []need) {
	switch {
	case c == nil, c.Kind >= world.At:
		return nil
	case c.IsTest():
		compare, count := c.Compare, max(1, c.Number)
		if negated {
			compare = compare.Negated()
		}
		if compare.Holds(0, c.Number) || !compare.Holds(c.Number, c.Number) && !compare.Holds(c.Number+1, c.Number) {
			return nil
		}
		if compare == cond.More {
			count = c.Number + 1
		}
		return []need{{name: world.Name{Kind: c.Kind, Index: c.Index}, count: count, optional: optional}}
	}
	choice := len(c.Parts) > 1 && (c.Kind == world.Any) != negated
	for _, part := range c.Parts {
		needs = append(needs, needsIn(part, negated != (c.Kind == world.Not), optional || choice)...)
	}
	return needs
}

// needsToBeSafe returns what keeps the guards of a room from catching. It is
// optional against one who is sometimes elsewhere.
func (s *subject) needsToBeSafe(room int) (needs []need) {
	for i := range s.NPCs {
		if npc := &s.NPCs[i]; npc.Guard && slices.Contains(npc.Patrol, room) {
			leaves := slices.ContainsFunc(npc.Patrol, func(other int) bool { return other != room })
			needs = append(needs, needsIn(npc.Catches, true, leaves)...)
		}
	}
	return needs
}

func (s *subject) needs(e event) []need {
	var c *world.Cond
	var paid world.Bag
	var needs []need
	switch e.kind {
	case taking:
		needs = s.needsToBeSafe(e.index)
	case acting:
		a := &s.Actions[e.index]
		c, paid, needs = a.Requires, a.Consumes, s.needsToBeSafe(a.Room)
	case crossing:
		d := &s.Doors[e.index]
		c, paid = d.Requires, slices.Concat(d.Consumes, d.Toll)
	case entering:
		r := &s.Rooms[e.index]
		c = r.Requires
		for _, a := range r.UnlockedBy {
			needs = append(needs, need{name: action(a), count: 1, optional: len(r.UnlockedBy) > 1})
		}
	case winning:
		c = s.Goal
	}
	for _, x := range paid {
		needs = append(needs, need{name: item(x.Item), count: x.Count, spent: true})
	}
	return append(needs, needsIn(c, false, false)...)
}

// gains returns the items that an event gives, and the names that it can make true.
func (s *subject) gains(e event) (gains []need) {
	var bag world.Bag
	var changes []world.Change
	switch e.kind {
	case beginning:
		bag = s.Inventory
		for i, f := range s.Flags {
			if f.Initial {
				changes = append(changes, world.Change{Flag: i, How: world.Set})
			}
		}
	case taking:
		bag = s.Rooms[e.index].Items
	case acting:
		a := &s.Actions[e.index]
		bag, changes, gains = a.Gives, a.Changes, []need{{name: action(e.index), count: 1}}
	case crossing:
		changes = s.Doors[e.index].Changes
	}
	for _, x := range bag {
		gains = append(gains, need{name: item(x.Item), count: x.Count})
	}
	for _, c := range changes {
		if c.How != world.Clear {
			gains = append(gains, need{name: flag(c.Flag), count: 1})
		}
	}
	return gains
}

// eventsOf returns what a step can bring about.
func (s *subject) eventsOf(step level.Step) []event {
	switch step.Do {
	case level.Take:
		return []event{{taking, s.room(step.Room)}}
	case level.Act:
		a, _ := s.FindAction(step.Action)
		return []event{{acting, a}}
	}
	events := []event{{crossing, step.Door - 1}, {entering, s.room(step.To)}}
	if s.AutoPickup {
		events = append(events, event{taking, s.room(step.To)})
	}
	return events
}

func isGate(d *world.Door) bool {
	return d.Requires != nil || len(d.Consumes)+len(d.Toll)+len(d.Changes) > 0
}

func isLocked(r *world.Room) bool { return r.Requires != nil || len(r.UnlockedBy) > 0 }

// events lists the level's events. Items that nothing needs make none.
func (s *subject) events() []event {
	var events []event
	for i := range s.Actions {
		events = append(events, event{acting, i})
	}
	for i := range s.Doors {
		if isGate(&s.Doors[i]) {
			events = append(events, event{crossing, i})
		}
	}
	sources := []event{{beginning, 0}}
	for i := range s.Rooms {
		if isLocked(&s.Rooms[i]) && !slices.Contains(s.Start, i) {
			events = append(events, event{entering, i})
		}
		if len(s.Rooms[i].Items) > 0 {
			sources = append(sources, event{taking, i})
		}
	}
	events = append(events, event{winning, 0})
	wanted := map[world.Name]bool{}
	for _, e := range slices.Concat(sources, events) {
		for _, n := range s.needs(e) {
			wanted[n.name] = true
		}
	}
	idle := func(e event) bool {
		return !slices.ContainsFunc(s.gains(e), func(n need) bool { return wanted[n.name] })
	}
	return append(slices.DeleteFunc(sources, idle), events...)
}
