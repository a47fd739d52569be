// Package dungeon reads dungeon graphs: Graphviz files whose nodes are rooms and
// whose edges are doors, labelled as in the Video Game Level Corpus.
//
// Package dot says which nodes and edges Graphviz would draw. This package gives
// their labels a meaning.
package dungeon

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/dot"
	"example.com/wayout/level"
)

const smallKey, bossKey, keyItem = "small key", "boss key", "key item"

// A dungeon turns a graph with the labels of the Video Game Level Corpus into
// a level. A switch becomes an item, which is held for good once visited.
type dungeon struct {
	*read.File
	*level.Level
	known map[string]bool // items that lie somewhere or are declared
}

// A passage is one direction of a door.
type passage struct {
	from, to int
	locked   bool   // it spends a small key
	needs    string // items, sorted and joined by commas
}

func (p passage) reversed() passage { return passage{p.to, p.from, p.locked, p.needs} }

// Is reports whether a graph is meant as a dungeon, which it shows by a start or an exit.
// If it has neither but has a locked edge, it gets a warning.
func Is(f *read.File, g *dot.Graph) bool {
	for i := 0; i < len(g.Nodes) && f.Going(); i++ {
		if labels := labelsOf(g.Nodes[i].Label()); slices.Contains(labels, "s") || slices.Contains(labels, "t") {
			return true
		}
	}
	for i := 0; i < len(g.Edges) && f.Going(); i++ {
		label := g.Edges[i].Label()
		if _, isLock := itemOf(label.Text); isLock {
			f.Warn(label.At, catalog.DungeonReadAsChart.With(read.Brief(label.Text)), catalog.DungeonAddStartAndExit)
			break
		}
	}
	return false
}

// Build makes a level of a dungeon graph.
func Build(f *read.File, g *dot.Graph) *level.Level {
	d := dungeon{f, &level.Level{AutoPickup: true, Meta: level.Meta{At: g.At}}, map[string]bool{}}
	d.Rooms = read.Reserve[level.Room](f, len(g.Nodes))
	for _, n := range g.Nodes {
		if !f.Going() {
			return nil
		}
		d.addRoom(n)
	}
	if len(d.Start) == 0 {
		f.Mistakes.Add(g.At, catalog.DungeonNoStart, catalog.DungeonAddStart)
	}
	if !slices.ContainsFunc(d.Rooms, func(r level.Room) bool { return r.Exit }) {
		f.Mistakes.Add(g.At, catalog.DungeonNoExit, catalog.DungeonAddExit)
	}
	d.addDoors(g.Edges)
	return d.Level
}

// labelsOf splits a label at its commas and line breaks.
func labelsOf(written dot.Label) []string {
	labels := strings.FieldsFunc(written.Text, func(r rune) bool { return read.IsComma(r) || r == '\n' })
	for i := range labels {
		labels[i] = strings.TrimSpace(labels[i])
	}
	return slices.DeleteFunc(labels, func(label string) bool { return label == "" })
}

// itemOf returns the item that a label means on a room and on an edge alike.
func itemOf(label string) (string, bool) {
	switch label {
	case "k":
		return smallKey, true
	case "K":
		return bossKey, true
	case "I":
		return keyItem, true
	}
	return label, len(label) > 1 && label[0] == 'S' && strings.Trim(label[1:], "0123456789") == ""
}

// heeded returns the label that counts, and warns of any other that would change the
// level if it did.
func (d *dungeon) heeded(label dot.Label, others []dot.Label) dot.Label {
	for _, other := range others {
		if other.Text != label.Text && slices.ContainsFunc(labelsOf(other), func(word string) bool {
			_, isItem := itemOf(word)
			return isItem || word == "s" || word == "t"
		}) {
			d.Warn(other.At, catalog.DungeonSecondLabel.With(read.Brief(other.Text)), catalog.DungeonMoveToLabel)
		}
	}
	return label
}

func (d *dungeon) addRoom(n dot.Node) {
	room := level.Room{ID: n.Name, Meta: level.Meta{At: n.At}}
	written := d.heeded(n.Label(), n.OtherLabels())
	for _, label := range labelsOf(written) {
		switch item, isItem := itemOf(label); {
		case isItem:
			room.Values = append(room.Values, level.ValuePosition{Field: "items", Index: len(room.Items), At: written.At})
			room.Items, d.known[item] = append(room.Items, level.Stack{Item: item, Count: 1}), true
		case label == "s" && len(d.Start) > 0 && d.Start[0] != n.Name:
			d.Mistakes.Add(written.At, catalog.DungeonSecondStart.With(d.Start[0]), catalog.DungeonKeepOneStart)
		case label == "s":
			d.Start, d.Values = []string{n.Name}, []level.ValuePosition{{Field: "start", At: written.At}}
		case label == "t":
			room.Exit = true
		case len(label) > 1 || !strings.Contains("epbim", label):
			d.Warn(written.At, catalog.DungeonUnknownRoomLabel.With(read.Brief(label)), catalog.DungeonRoomLabels)
		}
	}
	d.Rooms = append(d.Rooms, room)
}

// passageOf reads an edge's labels, and reports whether it can be walked.
func (d *dungeon) passageOf(e dot.Edge) (passage, bool) {
	p, open := passage{from: e.From, to: e.To}, e.From != e.To
	var needs []string
	written := d.heeded(e.Label(), e.OtherLabels())
	for _, label := range labelsOf(written) {
		switch item, isItem := itemOf(label); {
		case item == smallKey && isItem:
			p.locked = true
		case isItem:
			needs = append(needs, item)
		case label == "s":
			open = false
		case label != "l" && label != "b" && label != "O":
			d.Warn(written.At, catalog.DungeonUnknownEdgeLabel.With(read.Brief(label)), catalog.DungeonEdgeLabels)
		}
	}
	slices.Sort(needs)
	p.needs = strings.Join(slices.Compact(needs), ",")
	return p, open
}

// addDoors makes one two-way door of two opposite edges that are alike, and a
// one-way door of any other edge.
func (d *dungeon) addDoors(edges []dot.Edge) {
	var passages []passage
	places := map[passage]level.Position{}
	locks := map[[2]int]int{} // how many locked passages lead from one room to another
	add := func(p passage, at level.Position) {
		if places[p].Line == 0 {
			passages, places[p] = append(passages, p), at
			if p.locked {
				locks[[2]int{p.from, p.to}]++
			}
		}
	}
	for _, e := range edges {
		if !d.Going() {
			return
		}
		p, open := d.passageOf(e)
		atFrom, atTo := e.Heads() // a line with no arrowhead leads both ways
		if open && (atTo || !atFrom) {
			add(p, e.At)
		}
		if open && (atFrom || !atTo) {
			add(p.reversed(), e.At)
		}
	}
	for _, p := range passages {
		at, left := places[p]
		if !left || !d.Going() {
			continue
		}
		_, twoWay := places[p.reversed()]
		there, back := locks[[2]int{p.from, p.to}], locks[[2]int{p.to, p.from}]
		if p.locked && back > 0 && (!twoWay || there+back > 2) {
			d.addSharedLock(p, at)
			continue
		}
		door := d.doorOf(p, at)
		if door.OneWay = !twoWay; p.locked {
			door.Consumes = level.BagOf(smallKey)
		}
		delete(places, p.reversed())
		d.addDoor(door)
	}
}

func (d *dungeon) doorOf(p passage, at level.Position) level.Door {
	door := level.Door{From: d.Rooms[p.from].ID, To: d.Rooms[p.to].ID, OneWay: true, Meta: level.Meta{At: at}}
	if p.needs != "" {
		door.Requires = strings.Split(p.needs, ",")
	}
	for _, item := range door.Requires {
		d.declare(item, at)
	}
	if p.locked {
		d.declare(smallKey, at)
	}
	return door
}

// declare lets a door ask for an item that lies nowhere, and so stay shut.
func (d *dungeon) declare(item string, at level.Position) {
	if !d.known[item] {
		d.Items, d.known[item] = append(d.Items, level.Item{ID: item, Meta: level.Meta{At: at}}), true
	}
}

func (d *dungeon) addDoor(door level.Door) {
	if len(d.Doors) == cap(d.Doors) {
		d.Doors = append(read.Reserve[level.Door](d.File, 2*len(d.Doors)+16), d.Doors...)
	}
	d.Doors = append(d.Doors, door)
}

// addSharedLock adds one direction of a locked door whose directions differ in
// what else they need, which one door of a level cannot say. A flag stands for
// the lock, with one door to open it and one for afterwards.
func (d *dungeon) addSharedLock(p passage, at level.Position) {
	unlocked := fmt.Sprintf("lock %d-%d open", min(p.from, p.to)+1, max(p.from, p.to)+1)
	first, later := d.doorOf(p, at), d.doorOf(p, at)
	first.Requires, first.Consumes, first.Sets = append(first.Requires, "not "+unlocked), level.BagOf(smallKey), []string{unlocked}
	later.Requires = append(later.Requires, unlocked)
	first.Ignore, later.Ignore = []string{"unusable-door"}, []string{"unusable-door"}
	d.addDoor(first)
	d.addDoor(later)
}
