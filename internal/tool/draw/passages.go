package draw

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
)

// A passage stands for all the doors between two nodes of which one at least is a region.

// mostNeeds is how many rows a passage has for what its doors need.
const mostNeeds = 3

// addPassages adds an edge for each set of doors between the same two nodes. Where there
// are too many to follow, as in a game with teleporters, it keeps only enough to join the
// nodes, the open ones first, and each node says how many more it has.
func (c *cutout) addPassages(passages [][]edge) {
	crowded := 2*len(passages) > 5*len(c.nodes)
	if crowded {
		slices.SortStableFunc(passages, func(a, b []edge) int { return cmp.Compare(fewestLocks(a), fewestLocks(b)) })
	}
	part, omitted := make([]int, len(c.nodes)), make([]int, len(c.nodes)) // nodes that are joined are in one part
	for i := range part {
		part[i] = i
	}
	for _, doors := range passages {
		e := joinDoors(doors)
		if crowded && part[e.from] == part[e.to] {
			omitted[e.from]++
			omitted[e.to]++
			c.absorb(&e)
			continue
		}
		c.edges = append(c.edges, e)
		for i, from, to := 0, part[e.from], part[e.to]; crowded && i < len(part); i++ {
			if part[i] == from {
				part[i] = to
			}
		}
	}
	for i, n := range omitted {
		if n > 0 {
			c.nodes[i].rows = append(slices.Clip(c.nodes[i].rows), row{text: c.Say(catalog.RowMorePassages, n), hue: grey})
		}
	}
}

// absorb moves the marks of an edge that is not drawn to one of its nodes.
func (c *cutout) absorb(e *edge) {
	n := &c.nodes[e.from]
	if n.look == stubLook {
		n = &c.nodes[e.to]
	}
	if n.tokens = append(slices.Clip(n.tokens), e.tokens...); e.flaw != "" {
		c.markFatal(n)
	}
}

func (r row) isLock() bool { return r.icon == lockIcon || r.icon == spendIcon }

// fewestLocks returns how many things the easiest of some doors asks for.
func fewestLocks(doors []edge) int {
	fewest := math.MaxInt
	for _, door := range doors {
		fewest = min(fewest, len(slices.DeleteFunc(slices.Clone(door.rows), func(r row) bool { return !r.isLock() })))
	}
	return fewest
}

// joinDoors returns the passage: one edge for the doors between two nodes. It is labelled with what
// all of them need, and is one-way if all of them lead only the same way.
func joinDoors(doors []edge) edge {
	first := doors[0]
	p := edge{from: first.from, to: first.to, arrow: true, pen: pen{colour: muted, width: 1.6}, about: about{class: "passage"}}
	if len(doors) == 1 {
		p.about = first.about
	}
	for _, r := range first.rows {
		lacks := func(door edge) bool {
			return !slices.ContainsFunc(door.rows, func(other row) bool { return other.icon == r.icon && other.text == r.text })
		}
		if r.isLock() && !slices.ContainsFunc(doors, lacks) {
			p.about.tooltip = strings.TrimPrefix(p.about.tooltip+" · "+r.text, " · ") // the label cuts a long formula short
			r.text, r.gone = rowFont().shorten(oneLine(r.text), 3*labelWidth), r.gone && len(doors) == 1
			p.rows = append(p.rows, r)
		}
	}
	if p.rows = abridge(p.rows, mostNeeds); len(p.rows) > 0 {
		p.pen = pen{colour: hues[p.rows[0].hue].strong, width: 2.2}
	}
	for _, door := range doors {
		p.arrow, p.glow, p.tokens = p.arrow && door.arrow && door.from == p.from, cmp.Or(p.glow, door.glow), append(p.tokens, door.tokens...)
		if door.flaw != "" {
			p.glow, p.flaw, p.about.class = door.glow, door.flaw, door.about.class
		}
	}
	return p
}
