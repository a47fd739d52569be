package draw

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// mostContents is how many rows the box of a region has for what lies in it.
const mostContents = 5

// regionNode returns the box of a region that has some rooms.
func (m *regionMap) regionNode(region int, rooms []int) node {
	n := node{title: m.All[region].Name, look: regionLook, isRegion: true, about: about{class: "region", region: m.Path(region)}}
	n.rows = append([]row{{icon: roomIcon, text: m.Say(catalog.RowRooms, len(rooms)), hue: grey}}, abridge(m.contents(rooms), mostContents)...)
	var numbers []int
	var start, exit, fatal bool
	var sum level.Point
	var placed, unreachable int
	for _, room := range rooms {
		shown := &m.whole.nodes[room]
		numbers, n.tokens = append(numbers, m.numbers[room]...), append(n.tokens, shown.tokens...)
		start, exit, fatal = start || slices.Contains(m.Start, room), exit || m.Rooms[room].Exit, fatal || shown.look == fatalLook
		if shown.look == deadLook {
			unreachable++
		}
		if shown.pos != nil {
			sum, placed = level.Point{X: sum.X + shown.pos.X, Y: sum.Y + shown.pos.Y}, placed+1
		}
	}
	if placed > 0 {
		n.pos = &level.Point{X: sum.X / placed, Y: sum.Y / placed}
	}
	if slices.Sort(numbers); len(numbers) > 0 {
		n.badge = runs(slices.Compact(numbers))
		n.about.tooltip = m.numbered(n.badge) // the box may have no room for all of them
	}
	m.tagEnds(&n, start, exit)
	if unreachable == len(rooms) {
		n.look, n.flaw = deadLook, m.Say(catalog.TagUnreachable)
	} else if unreachable > 0 {
		n.flaw = m.Say(catalog.TagSomeUnreached, unreachable)
	}
	if fatal {
		m.markFatal(&n)
	}
	return n
}

// markFatal marks a box that stands for a fatal step, among other things.
func (m *regionMap) markFatal(n *node) {
	if n.look != fatalLook {
		n.look, n.flaw, n.about.class = fatalLook, m.fatalWord(), n.about.class+" fatal"
	}
}

// contents returns rows for what is in some rooms. First come the items, led by those
// that many locks ask for and few rooms have, and then the actions and the characters.
func (m *regionMap) contents(rooms []int) (rows []row) {
	var items, left world.Bag // left is what the position that is shown has not taken
	var others []row
	for _, room := range rooms {
		if r := &m.Rooms[room]; r.Pile != world.None {
			if items = items.Plus(r.Items); m.Position == nil || !m.Position.Emptied[r.Pile] {
				left = left.Plus(r.Items)
			}
		}
		for _, r := range m.whole.nodes[room].rows {
			r.about = about{} // a click on the box opens it
			if (r.icon == actionIcon || r.icon == personIcon || r.icon == guardIcon) && !slices.Contains(others, r) {
				others = append(others, r)
			}
		}
	}
	weight := func(x world.Stack) float64 { return float64(m.locks[world.Held.Of(x.Item)]) / float64(m.piles[x.Item]) }
	for _, x := range slices.SortedStableFunc(slices.Values(items), func(a, b world.Stack) int { return cmp.Compare(weight(b), weight(a)) }) {
		rows = append(rows, m.itemRows(world.Bag{x}, left.Count(x.Item) == 0)...)
	}
	return append(rows, others...)
}
