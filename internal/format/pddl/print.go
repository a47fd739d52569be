package pddl

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/internal/model/world"
)

// addGoal states the goal outright if it is a list of facts. Any other would
// make a planner use axioms, so it becomes an action that costs nothing.
func (t *task) addGoal() {
	o := t.operator("win", world.None)
	o.need(o.formula(t.world.Goal, true, false))
	var exits []string
	for i, room := range t.world.Rooms {
		if room.Exit {
			exits = append(exits, t.at(i))
		}
	}
	if exits != nil {
		o.need(or(exits...))
	}
	if t.goal = and(o.needs...); o.parameters != nil || t.goal == always || strings.Contains(t.goal, "(or") || strings.Contains(t.goal, "(not ") {
		won := t.variable("game", "won", 1, false)
		o.set(won, 1)
		t.keep(o)
		t.goal = fact(won.name)
	}
}

const walkAction = `
  (:action walk
    :parameters (?from ?to - room)
    :precondition (and (at ?from) (way ?from ?to))
    :effect (and (not (at ?from)) (at ?to) (increase (total-cost) (way-time ?from ?to))))
`

func (t *task) title() string { return strings.TrimSuffix("level-"+slug(t.world.Level.Name), "-") }

func (t *task) domain() []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, "(define (domain %s)\n", t.title())
	b.WriteString("  (:requirements :strips :typing :negative-preconditions :disjunctive-preconditions :action-costs)\n")
	b.WriteString("  (:types room level)\n  (:constants\n")
	for i, name := range t.rooms {
		fmt.Fprintf(&b, "    %s - room%s\n", name, remark(t.world.Rooms[i].ID))
	}
	b.WriteString("  )\n  (:predicates\n    (at ?room - room)\n    (way ?from ?to - room)\n")
	for _, v := range t.variables {
		if v.used && v.hasLevels() {
			fmt.Fprintf(&b, "    (%s ?n - level)%s\n", v.name, remark(v.about))
		} else if v.used {
			fmt.Fprintf(&b, "    (%s)%s\n", v.name, remark(v.about))
		}
	}
	for _, relation := range t.relations {
		fmt.Fprintf(&b, "    %s\n", relation)
	}
	b.WriteString("  )\n  (:functions (total-cost) - number (way-time ?from ?to - room) - number)\n" + walkAction)
	for _, o := range t.operators {
		parameters := ""
		if o.parameters != nil {
			parameters = strings.Join(o.parameters, " ") + " - level"
		}
		fmt.Fprintf(&b, "\n  (:action %s\n    :parameters (%s)\n    :precondition %s\n    :effect (and %s (increase (total-cost) %d)))\n",
			o.name, parameters, and(o.needs...), strings.Join(o.effects, " "), o.cost)
	}
	b.WriteString(")\n")
	return b.Bytes()
}

// remark returns a comment with an id that its PDDL name does not show.
func remark(id string) string {
	if strings.ContainsFunc(id, func(r rune) bool { return r > '~' }) {
		return fmt.Sprintf(" ; %q", id)
	}
	return ""
}

func levelName(value int) string { return fmt.Sprint("n", value) }

func (t *task) problem() []byte {
	var b bytes.Buffer
	b.WriteString("; The cost of a cheapest plan is the level's least time.\n")
	if limit := t.world.TimeLimit; limit != world.None {
		fmt.Fprintf(&b, "; A win counts only if that is at most %d.\n", limit)
	}
	fmt.Fprintf(&b, "(define (problem %s-win)\n  (:domain %[1]s)\n  (:objects", t.title())
	facts, levels := []string{"(= (total-cost) 0)", t.at(t.world.Start[0])}, 0
	for _, v := range t.variables {
		if v.used && v.hasLevels() {
			facts, levels = append(facts, fact(v.name, levelName(v.start))), max(levels, v.most)
		} else if v.used && v.start == 1 {
			facts = append(facts, fact(v.name))
		}
	}
	for value := range levels + 1 {
		b.WriteString(" " + levelName(value))
	}
	b.WriteString(" - level)\n  (:init\n")
	for _, line := range slices.Concat(facts, t.relationFacts, t.walkFacts()) {
		b.WriteString("    " + line + "\n")
	}
	fmt.Fprintf(&b, "  )\n  (:goal %s)\n  (:metric minimize (total-cost)))\n", t.goal)
	return b.Bytes()
}

// walkFacts keeps the quickest of the walks between two rooms.
func (t *task) walkFacts() (facts []string) {
	slices.SortFunc(t.walks, func(a, b walk) int { return cmp.Or(a.from-b.from, a.to-b.to, a.time-b.time) })
	for _, w := range slices.CompactFunc(t.walks, func(a, b walk) bool { return a.from == b.from && a.to == b.to }) {
		facts = append(facts, fmt.Sprintf("(way %s %s) (= (way-time %[1]s %[2]s) %d)", t.rooms[w.from], t.rooms[w.to], w.time))
	}
	return facts
}
