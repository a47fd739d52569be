// Package dungeon reads dungeon graphs: Graphviz files whose nodes are rooms and
// whose edges are doors, labelled as in the Video Game Level Corpus.
//
// The DOT language is parsed into a plain [graph] (dot.go), and then its labels are
// given their meaning (dungeon.go).
package dungeon

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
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

// Read reads a dungeon graph.
func Read(f *read.File) *level.Level {
	g, ok := parseGraph(f)
	if !ok {
		return nil
	}
	d := dungeon{f, &level.Level{AutoPickup: true, Meta: level.Meta{At: g.at}}, map[string]bool{}}
	d.Rooms = read.Reserve[level.Room](f, len(g.nodes))
	for _, n := range g.nodes {
		if !f.Going() {
			return nil
		}
		d.addRoom(n)
	}
	if len(d.Start) == 0 {
		f.Mistakes.Add(g.at, catalog.DungeonNoStart, catalog.DungeonAddStart)
	}
	if !slices.ContainsFunc(d.Rooms, func(r level.Room) bool { return r.Exit }) {
		f.Mistakes.Add(g.at, catalog.DungeonNoExit, catalog.DungeonAddExit)
	}
	d.addDoors(g.edges)
	return d.Level
}

// labelsOf splits a label at its commas. Graphviz's own default, the node's
// name, is no label.
func labelsOf(t dotToken) []string {
	text := t.text
	if strings.Contains(text, `\`) {
		text = strings.NewReplacer(`\N`, "", `\n`, ",", `\l`, ",", `\r`, ",").Replace(text)
	}
	labels := strings.FieldsFunc(text, func(r rune) bool { return read.IsComma(r) || r == '\n' })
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

func (d *dungeon) addRoom(n graphNode) {
	room := level.Room{ID: n.id, Meta: level.Meta{At: n.at}}
	for _, label := range labelsOf(n.label) {
		switch item, isItem := itemOf(label); {
		case isItem:
			room.Values = append(room.Values, level.ValuePosition{Field: "items", Index: len(room.Items), At: n.label.at})
			room.Items, d.known[item] = append(room.Items, level.Stack{Item: item, Count: 1}), true
		case label == "s" && len(d.Start) > 0 && d.Start[0] != n.id:
			d.Mistakes.Add(n.label.at, catalog.DungeonSecondStart.With(d.Start[0]), catalog.DungeonKeepOneStart)
		case label == "s":
			d.Start, d.Values = []string{n.id}, []level.ValuePosition{{Field: "start", At: n.label.at}}
		case label == "t":
			room.Exit = true
		case len(label) > 1 || !strings.Contains("epbim", label):
			d.Warn(n.label.at, catalog.DungeonUnknownRoomLabel.With(read.Brief(label)), catalog.DungeonRoomLabels)
		}
	}
	d.Rooms = append(d.Rooms, room)
}

// passageOf reads an edge's labels, and reports whether it can be walked.
func (d *dungeon) passageOf(e graphEdge) (passage, bool) {
	p, open := passage{from: e.from, to: e.to}, e.from != e.to
	var needs []string
	for _, label := range labelsOf(e.label) {
		switch item, isItem := itemOf(label); {
		case item == smallKey && isItem:
			p.locked = true
		case isItem:
			needs = append(needs, item)
		case label == "s":
			open = false
		case label != "l" && label != "b" && label != "O":
			d.Warn(e.label.at, catalog.DungeonUnknownEdgeLabel.With(read.Brief(label)), catalog.DungeonEdgeLabels)
		}
	}
	slices.Sort(needs)
	p.needs = strings.Join(slices.Compact(needs), ",")
	return p, open
}

// addDoors makes one two-way door of two opposite edges that are alike, and a
// one-way door of any other edge.
func (d *dungeon) addDoors(edges []graphEdge) {
	var passages []passage
	places := map[passage]level.Position{}
	locks := map[[2]int]int{} // how many locked passages lead from one room to another
	for _, e := range edges {
		if p, open := d.passageOf(e); open && d.Going() && places[p].Line == 0 {
			passages, places[p] = append(passages, p), e.at
			if p.locked {
				locks[[2]int{p.from, p.to}]++
			}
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
