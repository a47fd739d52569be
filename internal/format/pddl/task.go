package pddl

import (
	"fmt"
	"strings"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A task is a planning task as it is being put together.
type task struct {
	world *world.World
	start *rules.State

	rooms          []string
	held, on, done []*variable
	spent          []bool             // by item
	tested         map[world.Name]int // see [testedCounts]
	variables      []*variable
	free           *variable // no step is half done; nil unless the middle of a step matters
	operators      []*operator
	walks          []walk
	goal           string
	names          map[string]bool

	// Relations are static predicates over levels.
	relations     []string // their declarations
	relationFacts []string
	related       map[string]bool // their names
}

// A variable is a number from 0 to most. It is the fact (name) if it is only
// ever 0 or 1 and is never toggled, and otherwise the fact (name level).
type variable struct {
	name, about string
	most, start int
	toggled     bool
	used        bool
}

func (v *variable) hasLevels() bool { return v.most > 1 || v.toggled }

// A walk is a way through a door that needs nothing and changes nothing.
type walk struct{ from, to, time int }

func newTask(start *rules.State) *task {
	w := start.World
	t := &task{world: w, start: start, names: map[string]bool{}, related: map[string]bool{}, tested: testedCounts(w)}
	for _, room := range w.Rooms {
		t.rooms = append(t.rooms, t.name("room", room.ID))
	}
	t.addItems()
	for i, f := range w.Flags {
		t.on = append(t.on, t.variable("on", f.ID, 1, start.OffAt[i] != 0))
	}
	toggles := func(changes []world.Change) {
		for _, c := range changes {
			t.on[c.Flag].toggled = t.on[c.Flag].toggled || c.How == world.Toggle
		}
	}
	for _, d := range w.Doors {
		toggles(d.Changes)
	}
	for _, a := range w.Actions {
		toggles(a.Changes)
		t.done = append(t.done, t.variable("done", a.ID, 1, false))
	}
	return t
}

// testedCounts returns, for each name that a condition tests, the count from which
// on its tests all stay the same. It is at least 1.
func testedCounts(w *world.World) map[world.Name]int {
	tested := map[world.Name]int{}
	for c := range w.Conds() {
		for test := range c.Tests() {
			n := test.Number
			if test.Compare != cond.AtLeast && test.Compare != cond.Less {
				n++
			}
			tested[test.Name()] = max(tested[test.Name()], n, 1)
		}
	}
	return tested
}

// addItems adds a variable for each item. An item that is never spent is counted
// only as high as any condition can tell.
func (t *task) addItems() {
	w := t.world
	t.spent = make([]bool, len(w.Items))
	spend := func(bag world.Bag) {
		for _, s := range bag {
			t.spent[s.Item] = true
		}
	}
	for _, d := range w.Doors {
		spend(d.Toll)
		spend(d.Consumes)
	}
	for _, a := range w.Actions {
		spend(a.Consumes)
	}
	for i, most := range w.Supply() {
		if !t.spent[i] {
			most = min(most, max(1, t.tested[world.Name{Kind: world.Held, Index: i}]))
		}
		v := t.variable("has", w.Items[i].ID, most, false)
		v.start = min(t.start.Held[i], most)
		t.held = append(t.held, v)
	}
}

func (t *task) variable(kind, id string, most int, on bool) *variable {
	v := &variable{name: t.name(kind, id), about: id, most: most}
	if on {
		v.start = 1
	}
	t.variables = append(t.variables, v)
	return v
}

// name returns a new PDDL name.
func (t *task) name(kind, id string) string {
	name := kind + "-" + slug(id)
	if t.names[name] || strings.HasSuffix(name, "-") {
		name = fmt.Sprint(strings.TrimSuffix(name, "-"), "_", len(t.names))
	}
	t.names[name] = true
	return name
}

// slug returns as much of an id as PDDL can spell.
func slug(id string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(id), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }), "-")
}

// relate returns the name of a relation over some parameters, after defining it
// with the rows of levels that row gives for the values from 0 to most.
func (t *task) relate(name, parameters string, most int, row func(value int) []string) string {
	if name = fmt.Sprint(name, "-of-", most); !t.related[name] {
		t.related[name] = true
		t.relations = append(t.relations, fact(name, parameters, "- level"))
		for value := range most + 1 {
			if levels := row(value); levels != nil {
				t.relationFacts = append(t.relationFacts, fact(name, levels...))
			}
		}
	}
	return name
}
