package dungeon

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/internal/tool/generate/words"
	"example.com/wayout/level"
)

// A writer turns a plan into a level with names.
type writer struct {
	*plan
	*words.Book
	level *level.Level
	theme string
	gates []level.Door // by lock: its part of the gate
}

// Level returns the dungeon as a level. Call it once.
func (d *Dungeon) Level(book *words.Book) *level.Level {
	p := d.plan
	s := writer{plan: p, Book: book, level: &level.Level{}, theme: book.Draw("themes").Name}
	title := s.Draw(s.theme + " titles")
	s.level.Name, s.level.Text = s.Say("The %s %s", s.Draw("epithets").Name, title.Name), title.Field(1)
	s.nameRooms()
	s.level.Start = []string{s.id(0)}
	if p.Players > 1 {
		s.level.Players = p.Players
	}
	s.level.Doors = make([]level.Door, len(p.rooms)-1, len(p.rooms)-1+len(p.extras))
	for r := 1; r < len(p.rooms); r++ {
		s.level.Doors[r-1] = level.Door{From: s.id(p.rooms[r].parent), To: s.id(r)}
	}
	for _, l := range p.locks {
		s.gates = append(s.gates, s.writeLock(l))
	}
	for _, z := range p.zones {
		if len(z.locks) > 0 {
			s.lockDoor(s.doorInto(z), z.locks)
		}
	}
	s.writeExtras()
	s.scatterDecoys()
	return s.level
}

func (s *writer) id(room int) string { return s.level.Rooms[room].ID }

func (s *writer) doorInto(z zone) *level.Door { return &s.level.Doors[z.first-1] }

// nameRooms names dead ends, and rooms where something lies, as chambers; and
// the others as passages. It moves the map so that no position is negative.
func (s *writer) nameRooms() {
	var corner level.Point
	for i := range s.rooms {
		corner = level.Point{X: min(corner.X, s.rooms[i].at.X), Y: min(corner.Y, s.rooms[i].at.Y)}
	}
	passages, chambers := s.theme+" passages", s.theme+" chambers"
	s.level.Rooms = make([]level.Room, len(s.rooms))
	for i := range s.rooms {
		r, list := &s.rooms[i], passages
		switch {
		case i == 0:
			list = s.theme + " starts"
		case i == s.exit:
			list = s.theme + " exits"
		case r.pile || s.deadEnd(i):
			list = chambers
		}
		name := s.Draw(list)
		s.level.Rooms[i] = level.Room{ID: name.Name, Pos: &level.Point{X: r.at.X - corner.X, Y: r.at.Y - corner.Y}, Exit: i == s.exit}
		if !name.Again {
			s.level.Rooms[i].Text = name.Field(1)
		}
	}
}

func (p *plan) deadEnd(r int) bool {
	doors := 0
	for s := range sides {
		if p.joined(r, s) {
			doors++
		}
	}
	return doors == 1
}

// lockDoor puts locks on a door.
func (s *writer) lockDoor(door *level.Door, locks []int) {
	for _, l := range locks {
		part := s.gates[l]
		door.Name, door.Puzzle, door.Consumes, door.Sets = part.Name, part.Puzzle, part.Consumes, part.Sets
		door.Requires = append(door.Requires, part.Requires...)
	}
	if len(locks) > 1 {
		door.Name = s.Say("twice-barred door")
	}
	if len(locks) > 2 {
		door.Name = s.Say("thrice-barred door")
	}
}

func (s *writer) writeExtras() {
	for _, e := range s.extras {
		if e.kind == guard {
			s.level.NPCs = append(s.level.NPCs, s.writeGuard(e))
			continue
		}
		door := level.Door{From: s.id(e.from), To: s.id(s.rooms[e.from].walls[e.side].to), OneWay: e.kind == oneWay}
		switch {
		case door.OneWay:
			door.Name = s.Draw("drops").Name
		case e.lock == nil:
			door.Name = s.Draw("shortcuts").Name
		default:
			s.lockDoor(&door, e.lock)
			if door.Sets != nil { // it opens with a gate, once that is wedged
				door.Requires, door.Sets, door.Puzzle = door.Sets, nil, ""
			}
			door.Name = s.Say("second %s", door.Name)
		}
		s.level.Doors = append(s.level.Doors, door)
	}
}

func (s *writer) writeGuard(e extra) level.NPC {
	npc := level.NPC{ID: s.Draw("guards").Name, Catches: level.Condition{"true"}}
	if len(e.beat) == 1 {
		npc.Room, npc.Text = s.id(e.beat[0]), s.Say("Nods off for a moment, as regular as a clock.")
		npc.Catches[0] = fmt.Sprintf("time %% %d != %d", period, (period-e.phase)%period)
		return npc
	}
	for time := range period {
		npc.Patrol = append(npc.Patrol, s.id(e.post(time)))
	}
	return npc
}

// scatterDecoys leaves useless things about, first in the dead ends that hold nothing.
func (s *writer) scatterDecoys() {
	if s.Decoys == 0 {
		return
	}
	var places [3][]int
	for i := range s.rooms {
		switch r := &s.rooms[i]; {
		case i == s.exit:
		case r.stops > 0 || r.watched != 0 || i == 0:
			places[2] = append(places[2], i)
		case s.deadEnd(i):
			places[0] = append(places[0], i)
		default:
			places[1] = append(places[1], i)
		}
	}
	for _, some := range places {
		dice.Shuffle(s.dice, some)
	}
	order := slices.Concat(places[:]...)
	for i := range s.Decoys {
		s.leave(order[i%len(order)], s.Draw("decoys").Name)
	}
}

// leave puts an item in a room.
func (s *writer) leave(room int, item string) {
	items := &s.level.Rooms[room].Items
	*items = append(*items, level.Stack{Item: item, Count: 1})
}
