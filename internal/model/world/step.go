package world

import (
	"cmp"
	"slices"
)

// A StepKind is what a step does.
type StepKind uint8

// The kinds of step.
const (
	Idle StepKind = iota // nothing: the player is free
	Move                 // cross a door
	Take                 // take what lies in a room
	Act                  // do an action

	StepKinds = iota // how many kinds there are
)

// A Step describes something that players do, whoever does it and when. Its terms
// are those of its parts together. A move from the hall to the study has the door
// and the entry into the study, and the study's pile if pick-up is automatic.
type Step struct {
	Terms
	Parts   []Part
	To      int // the room in which it ends
	Pile    int // the pile that Gives is, which only the first to come gains; or None
	Players int // how many it takes
}

// Step describes crossing the door index, taking the items of the room index or
// doing the action index, for a player who is in the room from.
func (w *World) Step(kind StepKind, index, from int) Step {
	s := Step{To: from, Pile: None, Players: 1}
	switch kind {
	case Idle:
	case Move:
		s.To = w.Doors[index].Beyond(from)
		s.Parts = []Part{{DoorPart, index}, {EntryPart, s.To}}
		entry := w.Terms(s.Parts[1])
		s.Terms = w.Terms(s.Parts[0])
		s.Requires, s.UnlockedBy = both(s.Requires, entry.Requires), entry.UnlockedBy
		if far := &w.Rooms[s.To]; w.AutoPickup && far.Pile != None {
			s.Parts, s.Gives, s.Pile = append(s.Parts, Part{PilePart, s.To}), far.Items, far.Pile
		}
	case Take:
		s.Parts, s.Pile = []Part{{PilePart, index}}, w.Rooms[index].Pile
		s.Terms = w.Terms(s.Parts[0])
	case Act:
		s.Parts, s.Players = []Part{{ActionPart, index}}, w.Actions[index].Players
		s.Terms = w.Terms(s.Parts[0])
	}
	return s
}

// both returns the condition that two hold.
func both(a, b *Cond) *Cond {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	return &Cond{Kind: All, Parts: []*Cond{a, b}}
}

// Places says where an action is done: in every one of the rooms if it has Posts,
// and otherwise in any one. There are no rooms if it is done anywhere, nor if its
// character never comes to its room.
func (w *World) Places(action int) (rooms []int, anywhere bool) {
	switch a := &w.Actions[action]; {
	case a.Posts != nil:
		for _, post := range a.Posts {
			rooms = append(rooms, post.Room)
		}
		return rooms, false
	case a.Room == None && a.NPC == None:
		return nil, true
	case a.Room == None:
		return w.NPCs[a.NPC].Patrol, false
	case a.NPC == None || slices.Contains(w.NPCs[a.NPC].Patrol, a.Room):
		return []int{a.Room}, false
	}
	return nil, false
}
