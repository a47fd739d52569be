package escape

import (
	"slices"

	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/internal/tool/generate/words"
	"example.com/wayout/level"
)

// A writer turns planned rooms into a level with names.
type writer struct {
	*words.Book
	dice  *dice.Dice
	level *level.Level
}

// Build returns an escape room whose least time is so many minutes, which must
// be at least [Spec.Shortest]. Its time limit leaves a third as much again.
func Build(spec Spec, minutes int, d *dice.Dice, book *words.Book) *level.Level {
	story := book.Draw("stories")
	l := &level.Level{Name: story.Name, Text: story.Field(1), Unit: book.Say("min"),
		Players: spec.Players, TimeLimit: new((4*minutes + 14) / 15 * 5)}
	s := writer{book, d, l}
	rooms := spec.plan(minutes, d)
	s.addRoom(s.Draw("first rooms").Name)
	l.Start = []string{l.Rooms[0].ID}
	for i, r := range rooms {
		here, next, locks := l.Rooms[i].ID, s.Draw("inner rooms").Name, "locks"
		if i == len(rooms)-1 {
			next, locks = s.Say("outside"), "finales"
		}
		s.addRoom(next)
		lock := s.addPuzzles(r, here, locks)
		l.Doors = append(l.Doors, level.Door{From: here, To: next, Time: new(0), Requires: level.Condition{lock}})
	}
	l.Rooms[len(rooms)].Exit = true
	if !slices.ContainsFunc(spec.stages(), func(st stage) bool { return st.lanes == spec.Players }) {
		finale := &l.Actions[len(l.Actions)-1]
		finale.Players = spec.Players
		finale.Hints = append(finale.Hints, s.Say("It takes every pair of hands at once."))
	}
	for range spec.Decoys {
		items := &l.Rooms[d.Below(len(rooms))].Items
		*items = append(*items, level.Stack{Item: s.Draw("decoys").Name, Count: 1})
	}
	return l
}

// addRoom adds a room east or south of the last one.
func (s writer) addRoom(id string) {
	var at level.Point
	if n := len(s.level.Rooms); n > 0 {
		last, east := s.level.Rooms[n-1].Pos, s.dice.Below(2)
		at = level.Point{X: last.X + east, Y: last.Y + 1 - east}
	}
	s.level.Rooms = append(s.level.Rooms, level.Room{ID: id, Pos: &at})
}

// addPuzzles adds the puzzles of a room, and returns the name of its lock. One
// that needs nothing is a search; each gives a clue to the one that follows.
func (s writer) addPuzzles(r room, here, locks string) string {
	var names, clues []string
	for i, p := range r {
		a := level.Action{Room: here, Time: new(p.minutes)}
		var sources []string
		for _, earlier := range p.after {
			a.Requires, sources = append(a.Requires, clues[earlier]), append(sources, names[earlier])
		}
		if len(sources) > 0 {
			a.Hints = []string{s.Say("You need what came from the %s.", s.List(sources))}
		}
		if i == len(r)-1 {
			lock := s.Draw(locks)
			a.ID, a.Text = lock.Name, lock.Field(1)
		} else {
			clues = append(clues, s.describe(&a))
		}
		names, s.level.Actions = append(names, a.ID), append(s.level.Actions, a)
	}
	return names[len(names)-1]
}

// describe makes an action a search or a puzzle, and returns the clue that it gives.
func (s writer) describe(a *level.Action) (clue string) {
	list := "puzzles"
	if len(a.Requires) == 0 {
		list = "searches"
	}
	name := s.Draw(list)
	clue = name.Qualified(1)
	a.ID, a.Text, a.Gives = name.Name, name.Field(2), level.BagOf(clue)
	a.Hints = append(a.Hints, name.Field(3))
	return clue
}
