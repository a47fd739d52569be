package task

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// deadEnds removes the rooms that have one neighbour and no purpose, again and again:
// a key that opens only such rooms stops mattering, and then the room with that key
// may go too.
//
// This is sound because a player can wait at the neighbour for as long as the visit
// would take. It is not done if a character catches or an at() test hurts, since an
// empty room can then be a hiding place or the way off a plate.
type deadEnds struct {
	*relevance
	gone    []bool // by room
	wanted  []bool // by room: it has a purpose
	special []int  // the doors left that have a condition, a price or an effect
	piles   []int  // the rooms with items
	links   []link // by room
}

// A link sums up the doors between a room and the rooms that are left: how many there
// are, and the sums of the neighbours' numbers and of their squares. The doors all
// lead to one neighbour exactly if those numbers have no variance, that is, if
// count*squares == sum*sum. This spares a list for each of a million rooms.
type link struct{ count, sum, squares uint64 }

// maxRounds bounds the time spent on long chains of useless keys.
const maxRounds = 64

func newDeadEnds(from *rules.State) *deadEnds {
	w := from.World
	d := &deadEnds{relevance: newRelevance(from), gone: make([]bool, len(w.Rooms))}
	for i := range w.Doors {
		door := &w.Doors[i]
		if door.Requires != nil || door.Lock != world.None || door.Toll != nil || door.Changes != nil ||
			hasEntryTerms(&w.Rooms[door.From]) || hasEntryTerms(&w.Rooms[door.To]) {
			d.special = append(d.special, i)
		}
	}
	for i := range w.Rooms {
		if w.Rooms[i].Pile != world.None {
			d.piles = append(d.piles, i)
		}
	}
	return d
}

// findRelevant works out what can matter to a win from a state.
func findRelevant(from *rules.State) *deadEnds {
	w, d := from.World, newDeadEnds(from)
	d.find(d.special)
	if d.plates.Hurts || slices.ContainsFunc(w.NPCs, func(n world.NPC) bool { return n.Guard }) {
		return d
	}
	d.wanted, d.links = make([]bool, len(w.Rooms)), make([]link, len(w.Rooms))
	for i := range w.Doors {
		a, b := w.Doors[i].From, w.Doors[i].To
		d.links[a].add(b, 1)
		d.links[b].add(a, 1)
	}
	for range maxRounds {
		d.prune()
		before := len(d.special)
		if d.special = slices.DeleteFunc(d.special, d.dropsDoor); len(d.special) == before {
			break
		}
		d.find(d.special)
	}
	return d
}

func hasEntryTerms(room *world.Room) bool { return room.Requires != nil || room.UnlockedBy != nil }

func (d *deadEnds) dropsDoor(door int) bool {
	return d.gone[d.w.Doors[door].From] || d.gone[d.w.Doors[door].To]
}

// add counts doors to a neighbour. Adding the negative takes them away.
func (l *link) add(neighbour int, doors uint64) {
	n := uint64(neighbour)
	l.count, l.sum, l.squares = l.count+doors, l.sum+doors*n, l.squares+doors*n*n
}

// fewDoors keeps the products in the test for one neighbour from overflowing.
const fewDoors = 1 << 10

// prune removes each dead end that has no purpose, and follows the corridor back for
// as long as that leaves a new one.
func (d *deadEnds) prune() {
	d.markPurposes()
	for room := range d.links {
		for !d.gone[room] && !d.wanted[room] {
			l := d.links[room]
			if l.count > fewDoors || l.count*l.squares != l.sum*l.sum {
				break
			}
			if d.gone[room] = true; l.count > 0 {
				neighbour := int(l.sum / l.count)
				d.links[neighbour].add(room, -l.count)
				room = neighbour
			}
		}
	}
}

// markPurposes marks the rooms in which play starts or ends, or something that matters
// can happen.
func (d *deadEnds) markPurposes() {
	w := d.w
	for i := range d.wanted {
		d.wanted[i] = w.HasExit && w.Rooms[i].Exit
	}
	mark := func(rooms ...int) {
		for _, room := range rooms {
			d.wanted[room] = true
		}
	}
	mark(d.plateRooms...)
	for _, p := range d.from.Players {
		if mark(p.Room); p.Doing == world.Move {
			mark(w.Doors[p.Index].Beyond(p.Room))
		}
	}
	for _, room := range d.piles {
		if d.keepsPile(room) {
			mark(room)
		}
	}
	for _, i := range d.special {
		door, hurts := &w.Doors[i], Use{Hurts: true}
		if d.anyHelps(door.Changes) || d.anyItem(door.Toll, hurts) || d.anyItem(d.from.Lock(door), hurts) {
			mark(door.From, door.To)
		}
	}
	for i, a := range w.Actions {
		if !d.acts[i] {
			continue
		}
		if a.Room != world.None {
			mark(a.Room)
		} else if a.NPC != world.None {
			mark(w.NPCs[a.NPC].Patrol...)
		}
		for _, post := range a.Posts {
			mark(post.Room)
		}
	}
}
