package teller

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// remarks gathers what a step needs and brings, to go in brackets after it.
type remarks struct {
	Teller
	used  world.Bag // what is needed and kept
	parts []string  // all else
}

// add adds a remark about something, unless that is "".
func (r *remarks) add(english, chinese, about string) {
	if about != "" {
		r.parts = append(r.parts, fmt.Sprintf(r.Lang.Pick(english, chinese), about))
	}
}

// use adds an item that is needed and kept.
func (r *remarks) use(x world.Stack) {
	if i := slices.IndexFunc(r.used, func(y world.Stack) bool { return y.Item == x.Item }); i >= 0 {
		r.used[i].Count = max(r.used[i].Count, x.Count)
	} else {
		r.used = append(r.used, x)
	}
}

// brackets words remarks, or returns "" if there are none.
func (t Teller) brackets(w *world.World, r remarks) string {
	parts := r.parts
	if r.used != nil {
		parts = append([]string{t.Lang.Pick("using ", "使用") + t.Bag(w, r.used)}, parts...)
	}
	if parts == nil {
		return ""
	}
	return " (" + strings.Join(parts, t.Lang.Pick("; ", "；")) + ")"
}

// needs tells why conditions hold. It leaves out what the route shows anyway:
// the actions that are done, the time, and what is not held.
func (r *remarks) needs(s *rules.State, starting rules.Team, conds ...*world.Cond) {
	var states []string
	w := s.World
	for _, c := range conds {
		decisive(s, starting, c, true, func(test *world.Cond) {
			switch value := s.Value(test, starting); {
			case test.Kind == world.Held && value >= leastFor(test):
				r.use(world.Stack{Item: test.Index, Count: leastFor(test)})
			case test.Kind == world.On && w.Flags[test.Index].Lasts > 0 && value > 0:
				states = append(states, fmt.Sprintf(r.Lang.Pick("%s lasts", "%s尚未结束"), terminal.Safe(w.Flags[test.Index].Name)))
			case test.Kind == world.At && value > 0:
				states = append(states, fmt.Sprintf(r.Lang.Pick("someone stands in %s", "有人守在%s"), r.room(w, test.Index)))
			}
		})
	}
	r.add("while %s", "趁%s", r.Lang.List(slices.Compact(states)))
}

// leastFor returns the count that a test of an item is about having.
func leastFor(test *world.Cond) int {
	if test.Compare == cond.More || test.Compare == cond.AtMost {
		return test.Number + 1
	}
	return cmp.Or(test.Number, 1)
}

// decisive visits enough tests to show that a condition has a value, if it does.
func decisive(s *rules.State, starting rules.Team, c *world.Cond, value bool, visit func(*world.Cond)) {
	switch {
	case c == nil || s.Holds(c, starting) != value:
	case c.IsTest():
		visit(c)
	case c.Kind == world.Not:
		decisive(s, starting, c.Parts[0], !value, visit)
	case value == (c.Kind == world.All):
		for _, part := range c.Parts {
			decisive(s, starting, part, value, visit)
		}
	default:
		first := slices.IndexFunc(c.Parts, func(part *world.Cond) bool { return s.Holds(part, starting) == value })
		decisive(s, starting, c.Parts[first], value, visit)
	}
}

func (r *remarks) changes(s *rules.State, changes []world.Change) {
	for _, c := range changes {
		flag := &s.World.Flags[c.Flag]
		name := terminal.Safe(flag.Name)
		switch {
		case c.How == world.Toggle:
			r.add("toggles %s", "切换%s", name)
		case c.How == world.Clear:
			r.add("clears %s", "解除%s", name)
		case flag.Lasts > 0:
			r.add("sets %s", "触发%s", name+r.Lang.Pick(" for ", "，持续 ")+r.Time(s.World, flag.Lasts))
		default:
			r.add("sets %s", "触发%s", name)
		}
	}
}
