package draw

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
)

// This file puts the actions on a map, and what belongs to no one room in a box of its own.

// places returns the rooms in which an action is shown, each once; none means anywhere.
func (s *subject) places(action int) []int {
	rooms, _ := s.Places(action)
	switch a := &s.Actions[action]; {
	case a.Room != world.None: // even if its character never comes there
		return []int{a.Room}
	case a.NPC != world.None:
		return slices.Compact(slices.Sorted(slices.Values(rooms)))
	}
	return rooms
}

// placesOnMap is places, but a level of one room has every action in that.
func (s *subject) placesOnMap(action int) []int {
	if len(s.Rooms) == 1 {
		return []int{0}
	}
	return s.places(action)
}

func (s *subject) addActions(g *graph) {
	for i := range s.Actions {
		rows := s.actionRows(i)
		for _, room := range s.placesOnMap(i) {
			g.nodes[room].rows = append(g.nodes[room].rows, rows...)
		}
	}
}

// actionRows names an action and, under it, what it needs and what it brings.
func (s *subject) actionRows(index int) []row {
	a, name := &s.Actions[index], s.ActionName(index)
	rows := []row{{icon: actionIcon, text: name, hue: s.hueOf(s.effects(index)...)}}
	if a.Players > 1 {
		rows = append(rows, row{icon: lockIcon, text: s.Say(catalog.Players, a.Players), hue: grey})
	}
	rows = append(rows, s.lockRows(a.Requires)...)
	for _, x := range a.Consumes {
		rows = append(rows, row{icon: spendIcon, text: s.stack(x), hue: s.hueOf(world.Held.Of(x.Item))})
	}
	for _, r := range s.itemRows(a.Gives, false) {
		if r.text != name {
			rows = append(rows, row{icon: givesIcon, text: r.text, hue: r.hue})
		}
	}
	rows = append(rows, s.changeRows(a.Changes)...)
	for i := range rows {
		rows[i].under, rows[i].gone = i > 0, s.Position != nil && s.Position.Done[index] && !a.Repeat
		rows[i].about = about{action: a.ID, line: s.Level.Actions[index].At.Line}
	}
	return rows
}

// addAnywhere adds a box for the actions that can be done in any room, if there are any.
// It returns the order of the nodes with that box last.
func (s *subject) addAnywhere(g *graph, order []int) []int {
	n := node{title: s.Say(catalog.BoxAnywhere), look: stubLook, about: about{class: "anywhere"}}
	for i := range s.Actions {
		if len(s.placesOnMap(i)) > 0 {
			continue
		}
		if n.rows = append(n.rows, s.actionRows(i)...); slices.Contains(s.Fatal, world.Part{Kind: world.ActionPart, Index: i}) {
			n.look, n.flaw, n.about.class = fatalLook, s.fatalAction(i), "anywhere fatal"
		}
	}
	if n.rows == nil {
		return order
	}
	g.nodes = append(g.nodes, n)
	return append(order, len(g.nodes)-1)
}
