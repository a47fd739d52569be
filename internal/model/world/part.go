package world

import (
	"iter"

	"example.com/wayout/level"
)

// A Part is a piece of a level that asks for something, or gives something.
type Part struct {
	Kind  PartKind
	Index int // the door, room or action; 0 for the start and the goal
}

// A PartKind says which piece of a level a [Part] is.
type PartKind uint8

// The kinds of part.
const (
	StartPart  PartKind = iota // what is held, and which flags are on, at the start
	PilePart                   // the items that lie in a room
	ActionPart                 // an action
	DoorPart                   // crossing a door
	EntryPart                  // coming into a room, through any door
	GoalPart                   // winning
)

// Parts yields every part: the start, the doors, each room's entry and pile, the
// actions and the goal.
func (w *World) Parts() iter.Seq[Part] {
	return func(yield func(Part) bool) {
		more := yield(Part{Kind: StartPart})
		for i := 0; more && i < len(w.Doors); i++ {
			more = yield(Part{DoorPart, i})
		}
		for i := 0; more && i < len(w.Rooms); i++ {
			more = yield(Part{EntryPart, i}) && (w.Rooms[i].Pile == None || yield(Part{PilePart, i}))
		}
		for i := 0; more && i < len(w.Actions); i++ {
			more = yield(Part{ActionPart, i})
		}
		_ = more && yield(Part{Kind: GoalPart})
	}
}

// Terms are all that a part asks for and gives. They share memory with the world.
type Terms struct {
	Requires   *Cond
	UnlockedBy []int // actions, one of which must have ended, if there are any
	CostOnce   Bag   // spent the first time
	CostEach   Bag   // spent every time

	Gives   Bag
	Changes []Change

	Time    int  // that it adds to a step
	Repeats bool // it can happen more than once
}

// Terms returns the terms of a part.
func (w *World) Terms(p Part) Terms {
	switch p.Kind {
	case StartPart:
		start := Terms{Gives: w.Inventory}
		for i, flag := range w.Flags {
			if flag.Initial {
				start.Changes = append(start.Changes, Change{i, Set})
			}
		}
		return start
	case PilePart:
		if w.AutoPickup {
			return Terms{Gives: w.Rooms[p.Index].Items}
		}
		return Terms{Gives: w.Rooms[p.Index].Items, Time: 1}
	case ActionPart:
		a := &w.Actions[p.Index]
		return Terms{Requires: a.Requires, CostEach: a.Consumes, Gives: a.Gives, Changes: a.Changes, Time: a.Time, Repeats: a.Repeat}
	case DoorPart:
		d := &w.Doors[p.Index]
		return Terms{Requires: d.Requires, CostOnce: d.Consumes, CostEach: d.Toll, Changes: d.Changes, Time: d.Time, Repeats: true}
	case EntryPart:
		return Terms{Requires: w.Rooms[p.Index].Requires, UnlockedBy: w.Rooms[p.Index].UnlockedBy, Repeats: true}
	case GoalPart:
	}
	return Terms{Requires: w.Goal}
}

// IsFree reports whether the terms ask for nothing.
func (t Terms) IsFree() bool {
	return t.Requires.IsTrue() && len(t.UnlockedBy)+len(t.CostOnce)+len(t.CostEach) == 0
}

// Cost returns all that is spent, the first time or a later one.
func (t Terms) Cost(first bool) Bag {
	if !first {
		return t.CostEach
	}
	return t.CostOnce.Plus(t.CostEach)
}

// Unlocked returns UnlockedBy as a condition.
func (t Terms) Unlocked() *Cond {
	if t.UnlockedBy == nil {
		return nil
	}
	either := &Cond{Kind: Any}
	for _, action := range t.UnlockedBy {
		either.Parts = append(either.Parts, Has(Name{Done, action}, 1))
	}
	return either
}

// IsOpenDoor reports whether a door asks for nothing and changes nothing.
func (w *World) IsOpenDoor(door int) bool {
	terms := w.Terms(Part{DoorPart, door})
	return terms.IsFree() && len(terms.Changes) == 0
}

// A Need is one thing that a part asks for: a conjunct of its condition, a stack
// that it spends, or that its room is unlocked.
type Need struct {
	Part  Part
	Field Field
	Cond  *Cond // what must hold; for a stack, that so many are held
}

// A Field is the field of a level in which a need is written, as the format spells it.
type Field string

// The fields.
const (
	FieldRequires Field = "requires"
	FieldGoal     Field = "goal"
	FieldConsumes Field = "consumes"
	FieldToll     Field = "toll"
	FieldUnlocks  Field = "unlocks"
)

// Spends reports whether the need uses up what it asks for.
func (n Need) Spends() bool { return n.Field == FieldConsumes || n.Field == FieldToll }

// Needs returns the terms of a part need by need, for saying which one is not met.
func (w *World) Needs(p Part) []Need {
	t, tested, spentEach := w.Terms(p), FieldRequires, FieldConsumes
	if p.Kind == GoalPart {
		tested = FieldGoal
	} else if p.Kind == DoorPart {
		spentEach = FieldToll
	}
	var needs []Need
	for _, c := range t.Requires.Conjuncts() {
		needs = append(needs, Need{p, tested, c})
	}
	for _, x := range t.CostOnce {
		needs = append(needs, Need{p, FieldConsumes, Has(Name{Held, x.Item}, x.Count)})
	}
	for _, x := range t.CostEach {
		needs = append(needs, Need{p, spentEach, Has(Name{Held, x.Item}, x.Count)})
	}
	if unlocked := t.Unlocked(); unlocked != nil {
		needs = append(needs, Need{p, FieldUnlocks, unlocked})
	}
	return needs
}

// A Gain is how much a part can raise the value of a name.
type Gain struct {
	Name  Name
	Count int
}

// Gains returns what a part can raise: an action's own name, the items that it
// gives, and the flags that it sets or toggles.
func (w *World) Gains(p Part) []Gain {
	var gains []Gain
	if p.Kind == ActionPart {
		gains = append(gains, Gain{Name{Done, p.Index}, 1})
	}
	t := w.Terms(p)
	for _, x := range t.Gives {
		gains = append(gains, Gain{Name{Held, x.Item}, x.Count})
	}
	for _, c := range t.Changes {
		if c.How != Clear {
			gains = append(gains, Gain{Name{On, c.Flag}, 1})
		}
	}
	return gains
}

// Meta returns what the level says of a part besides how it plays, such as its place in the file.
func (w *World) Meta(p Part) *level.Meta {
	switch l := w.Level; p.Kind {
	case DoorPart:
		return &w.LevelDoor(p.Index).Meta
	case ActionPart:
		return &l.Actions[p.Index].Meta
	case EntryPart, PilePart:
		if len(l.Rooms) > 0 { // else it is the one room that a level has by default
			return &l.Rooms[p.Index].Meta
		}
	case StartPart, GoalPart:
	}
	return &w.Level.Meta
}
