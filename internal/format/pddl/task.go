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

	rooms           []string
	held, on, done  []*variable
	spent           []bool // by item
	variables       []*variable
	free            *variable // no step is half done; nil unless the middle of a step matters
	operators       []*operator
	walks           []walk
	relations       []relation
	goal            string
	names           map[string]bool
	relationIsKnown map[string]bool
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

// A relation is a static predicate over levels.
type relation struct {
	name  string
	arity int
	rows  [][]int
}

func newTask(start *rules.State) *task {
	w := start.World
	t := &task{world: w, start: start, names: map[string]bool{}, relationIsKnown: map[string]bool{}}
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

// addItems counts an item that is never spent only as far as tests look.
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
	tested := make([]int, len(w.Items))
	for c := range w.Conds() {
		for test := range c.Tests() {
			if n := test.Number; test.Kind == world.Held {
				if test.Compare != cond.AtLeast && test.Compare != cond.Less {
					n++
				}
				tested[test.Index] = max(tested[test.Index], n)
			}
		}
	}
	for i, most := range w.Supply() {
		if !t.spent[i] {
			most = min(most, max(1, tested[i]))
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

// relate returns the name of a relation, after defining it with the rows that
// row gives for the values from 0 to most.
func (t *task) relate(name string, arity, most int, row func(value int) []int) string {
	if name = fmt.Sprint(name, "-of-", most); !t.relationIsKnown[name] {
		t.relationIsKnown[name] = true
		r := relation{name: name, arity: arity}
		for value := range most + 1 {
			if row := row(value); row != nil {
				r.rows = append(r.rows, row)
			}
		}
		t.relations = append(t.relations, r)
	}
	return name
}
