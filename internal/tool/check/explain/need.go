package explain

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// A site is a part of a level that asks for something.
type site struct {
	kind  siteKind
	index int
	far   int // of a door: the room that it is named by
}

type siteKind uint8

const (
	atGoal siteKind = iota
	atDoor
	atRoom
	atAction
)

// A need is one thing that a site asks for: a clause of its condition, a stack
// that it spends, or that a room is unlocked.
type need struct {
	site
	field  string      // as the format spells it
	clause *world.Cond // what must hold
}

func (n words) site(s site) string {
	switch s.kind {
	case atDoor:
		return n.door(s.index, s.far)
	case atRoom:
		return "the way into " + n.room(s.index)
	case atAction:
		return n.action(s.index)
	}
	return "the goal"
}

// siteOnLine is the name of a site with its line.
func (n words) siteOnLine(s site) string { return n.site(s) + onLine(n.meta(s).Where("goal", 0)) }

func (n words) meta(s site) *level.Meta {
	switch l := n.w.Level; s.kind {
	case atDoor:
		return &l.Doors[s.index].Meta
	case atRoom:
		return &l.Rooms[s.index].Meta
	case atAction:
		return &l.Actions[s.index].Meta
	}
	return &n.w.Level.Meta
}

// place returns where a need is written.
func (n words) place(of need) level.Position {
	if of.field == "unlocks" {
		return n.w.Level.Actions[n.w.Rooms[of.index].UnlockedBy[0]].Where("unlocks", 0)
	}
	return n.meta(of.site).Where(of.field, 0)
}

// needs returns all that a site asks for.
func needs(w *world.World, s site) []need {
	var all []need
	clauses := func(field string, c *world.Cond) {
		for _, clause := range c.Conjuncts() {
			all = append(all, need{s, field, clause})
		}
	}
	stacks := func(field string, bag world.Bag) {
		for _, stack := range bag {
			all = append(all, need{s, field, has(world.Held, stack.Item, stack.Count)})
		}
	}
	switch s.kind {
	case atGoal:
		clauses("goal", w.Goal)
	case atDoor:
		clauses("requires", w.Doors[s.index].Requires)
		stacks("consumes", w.Doors[s.index].Consumes)
		stacks("toll", w.Doors[s.index].Toll)
	case atAction:
		clauses("requires", w.Actions[s.index].Requires)
		stacks("consumes", w.Actions[s.index].Consumes)
	case atRoom:
		clauses("requires", w.Rooms[s.index].Requires)
		if by := w.Rooms[s.index].UnlockedBy; by != nil {
			unlocked := &world.Cond{Kind: world.Any}
			for _, action := range by {
				unlocked.Parts = append(unlocked.Parts, has(world.Done, action, 1))
			}
			all = append(all, need{s, "unlocks", unlocked})
		}
	}
	return all
}

// allNeeds returns the needs of every door, room and action, then of the goal.
func allNeeds(w *world.World) []need {
	var all []need
	for i := range w.Doors {
		all = append(all, needs(w, site{atDoor, i, w.Doors[i].To})...)
	}
	for i := range w.Rooms {
		all = append(all, needs(w, site{kind: atRoom, index: i})...)
	}
	for i := range w.Actions {
		all = append(all, needs(w, site{kind: atAction, index: i})...)
	}
	return append(all, needs(w, site{kind: atGoal})...)
}

func has(kind world.CondKind, index, count int) *world.Cond {
	return &world.Cond{Kind: kind, Index: index, Compare: cond.AtLeast, Number: count}
}

// reads reports whether a need tests a name.
func (n need) reads(kind world.CondKind, index int) bool {
	for test := range n.clause.Tests() {
		if test.Kind == kind && (test.Index == index || index == world.None) {
			return true
		}
	}
	return false
}

func (n need) spends() bool { return n.field == "consumes" || n.field == "toll" }

// asks words what a need asks for.
func (n words) asks(of need) string {
	switch c := of.clause; {
	case c.IsTest():
		return n.wish(c, true)
	case of.field == "unlocks":
		return "to be unlocked"
	}
	return n.code(of.clause)
}

// sources lists, for each name, the steps that raise its value.
type sources map[world.Name][]site

func (x *Explainer) sourcesOf(kind world.CondKind, index int) []site {
	if x.sources == nil {
		x.sources = findSources(x.world)
	}
	if kind == world.Done {
		return []site{{kind: atAction, index: index}}
	}
	return (*x.sources)[world.Name{Kind: kind, Index: index}]
}

func findSources(w *world.World) *sources {
	found := sources{}
	add := func(s site, gains world.Bag, changes []world.Change) {
		for _, stack := range gains {
			name := world.Name{Kind: world.Held, Index: stack.Item}
			found[name] = append(found[name], s)
		}
		for _, c := range changes {
			if name := (world.Name{Kind: world.On, Index: c.Flag}); c.How != world.Clear {
				found[name] = append(found[name], s)
			}
		}
	}
	for i := range w.Rooms {
		add(site{kind: atRoom, index: i}, w.Rooms[i].Items, nil)
	}
	for i := range w.Actions {
		add(site{kind: atAction, index: i}, w.Actions[i].Gives, w.Actions[i].Changes)
	}
	for i := range w.Doors {
		add(site{atDoor, i, w.Doors[i].To}, nil, w.Doors[i].Changes)
	}
	return &found
}

// firstThose moves the needs that pass a test to the front.
func firstThose(all []need, test func(need) bool) {
	rank := func(n need) int {
		if test(n) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(all, func(a, b need) int { return cmp.Compare(rank(a), rank(b)) })
}
