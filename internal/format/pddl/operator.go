package pddl

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
)

// The constant formulas.
const (
	always = "(and)"
	never  = "(or)"
)

func and(parts ...string) string { return join("and", always, never, parts) }
func or(parts ...string) string  { return join("or", never, always, parts) }

func join(word, neutral, decisive string, parts []string) string {
	parts = slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == neutral })
	switch {
	case slices.Contains(parts, decisive):
		return decisive
	case len(parts) == 0:
		return neutral
	case len(parts) == 1:
		return parts[0]
	}
	return fact(word, parts...)
}

func fact(name string, arguments ...string) string {
	return "(" + strings.Join(append([]string{name}, arguments...), " ") + ")"
}

func not(formula string) string { return fact("not", formula) }

// An operator is a PDDL action. Its parameters are the levels of the variables
// that it reads or changes.
type operator struct {
	*task
	name       string
	parameters []string
	needs      []string
	effects    []string
	cost       int
}

func (o *operator) need(formula string) {
	if formula != always && !slices.Contains(o.needs, formula) {
		o.needs = append(o.needs, formula)
	}
}

// level returns the parameter that stands for a variable's level.
func (o *operator) level(v *variable) string {
	parameter := "?" + v.name
	if !slices.Contains(o.parameters, parameter) {
		o.parameters = append(o.parameters, parameter)
		o.need(fact(v.name, parameter))
	}
	return parameter
}

// bit returns the formula for a test of an atom, given its results for false and true.
func bit(atom string, ifFalse, ifTrue bool) string {
	switch {
	case ifFalse && ifTrue:
		return always
	case ifTrue:
		return atom
	case ifFalse:
		return not(atom)
	}
	return never
}

// test returns the formula for a test of a variable. If the variable has levels,
// those that pass are written out as a static relation of the given name.
func (o *operator) test(v *variable, name string, holds func(value int) bool) string {
	if v.used = true; !v.hasLevels() {
		return bit(fact(v.name), holds(0), holds(v.most))
	}
	return fact(o.relate(name, "?n", v.most, func(value int) []string {
		if holds(value) {
			return []string{levelName(value)}
		}
		return nil
	}), o.level(v))
}

// change makes the operator change a variable by a function, which is written out
// as a static relation of the given name. The operator cannot start from a value
// for which the function is negative.
func (o *operator) change(v *variable, name string, after func(value int) int) {
	if v.used = true; !v.hasLevels() {
		from0, from1 := after(0), after(v.most)
		if o.need(bit(fact(v.name), from0 >= 0, from1 >= 0)); from0 == 1 {
			o.effects = append(o.effects, fact(v.name))
		} else if from1 == 0 && v.most == 1 {
			o.effects = append(o.effects, not(fact(v.name)))
		}
		return
	}
	before := o.level(v)
	o.parameters = append(o.parameters, before+"_after")
	o.need(fact(o.relate(name, "?n ?after", v.most, func(value int) []string {
		if after(value) >= 0 {
			return []string{levelName(value), levelName(after(value))}
		}
		return nil
	}), before, before+"_after"))
	o.effects = append(o.effects, not(fact(v.name, before)), fact(v.name, before+"_after"))
}

// is requires a value of a variable with no levels, and set gives it one.
func (o *operator) is(v *variable, want int) {
	o.need(o.test(v, "", func(value int) bool { return value == want }))
}

func (o *operator) set(v *variable, value int) { o.change(v, "", func(int) int { return value }) }

// trade spends one bag and then gains another. Either may name an item twice.
func (o *operator) trade(spends, gains world.Bag) {
	var items []int
	spend, gain := map[int]int{}, map[int]int{}
	for _, s := range spends {
		items, spend[s.Item] = append(items, s.Item), spend[s.Item]+s.Count
	}
	for _, s := range gains {
		items, gain[s.Item] = append(items, s.Item), gain[s.Item]+s.Count
	}
	slices.Sort(items)
	for _, item := range slices.Compact(items) {
		v := o.held[item]
		o.change(v, fmt.Sprintf("less-%d-plus-%d", spend[item], gain[item]), func(count int) int {
			if count < spend[item] {
				return -1
			}
			return min(count-spend[item]+gain[item], v.most)
		})
	}
}

func (o *operator) changeFlags(changes []world.Change) {
	var flags []int
	for _, c := range changes {
		flags = append(flags, c.Flag)
	}
	slices.Sort(flags)
	for _, flag := range slices.Compact(flags) {
		after := [2]int{0, 1}
		for _, c := range changes {
			if c.Flag == flag {
				after = [...][2]int{world.Clear: {0, 0}, world.Set: {1, 1}, world.Toggle: {1 - after[0], 1 - after[1]}}[c.How]
			}
		}
		o.change(o.on[flag], fmt.Sprintf("turns-%d-%d", after[0], after[1]), func(value int) int { return after[value] })
	}
}

// formula returns a condition, or its negation, with negations only on atoms.
// at() does not count a player who is starting the step that the condition guards.
func (o *operator) formula(c *world.Cond, want, starting bool) string {
	if c == nil {
		return bit("", want, want)
	}
	compare := c.Compare
	if !want {
		compare = compare.Negated()
	}
	holds := func(value int) bool { return compare.Holds(value, c.Number) }
	name := fmt.Sprint(compareNames[compare], "-", c.Number)
	switch c.Kind {
	case world.Not:
		return o.formula(c.Parts[0], !want, starting)
	case world.All, world.Any:
		var parts []string
		for _, part := range c.Parts {
			parts = append(parts, o.formula(part, want, starting))
		}
		if (c.Kind == world.All) == want {
			return and(parts...)
		}
		return or(parts...)
	case world.Held:
		return o.test(o.held[c.Index], name, holds)
	case world.On:
		return o.test(o.on[c.Index], name, holds)
	case world.Done:
		return o.test(o.done[c.Index], name, holds)
	case world.At:
		if starting {
			return bit("", holds(0), holds(0))
		}
		return bit(o.at(c.Index), holds(0), holds(1))
	case world.Time, world.Sum:
	}
	panic("pddl: a condition that Write should have refused")
}

// compareNames spells the comparisons within the names of relations.
var compareNames = [...]string{cond.AtLeast: "ge", cond.More: "g", cond.AtMost: "le", cond.Less: "l", cond.Equal: "eq", cond.Unequal: "ne"}

func (t *task) at(room int) string { return fact("at", t.rooms[room]) }
