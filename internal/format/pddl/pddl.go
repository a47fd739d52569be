// Package pddl writes a level as a planning task, for a second opinion from a
// classical planner and for comparing speeds with one.
//
// The cost of a cheapest plan is the level's least time, and there is a plan
// only if the level can be won. The task has action costs and no conditional
// effects or axioms. The player's room is one variable; so is each count, as a
// ladder of levels. It is made from the level as written, and shares no
// reasoning with the searches that it is meant to check.
package pddl

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// mostLevels is the highest count that is written as a ladder.
const mostLevels = 100_000

// Write returns the domain and the problem of a level for one player in which
// nothing depends on the clock. For any other level the error is
// [level.Diagnostics], and says what stands in the way.
func Write(w *world.World) (domain, problem []byte, err error) {
	t := newTask(rules.Begin(w))
	if err := t.refusal(); err != nil {
		return nil, nil, err
	}
	t.addSteps()
	t.addGoal()
	return t.domain(), t.problem(), nil
}

func (t *task) refusal() error {
	const lead, instead = "this level cannot be written as PDDL: ", "`wayout solve` handles it as it is"
	var reasons diag.List
	w, l := t.world, t.world.Level
	if len(w.Start) > 1 {
		field := "players"
		if l.Players == 0 {
			field = "start"
		}
		reasons.Errorf(l.Where(field, 0), "PDDL is written for one player; "+instead, lead+"it has %d players", len(w.Start))
	}
	clock := func(at level.Position, format string, args ...any) {
		reasons.Errorf(at, "a classical plan has no clock; "+instead, lead+format, args...)
	}
	for _, f := range w.Flags {
		if f.Lasts > 0 {
			clock(f.At, "the flag %q has a timer", f.ID)
		}
	}
	for i, n := range w.NPCs {
		moves := slices.ContainsFunc(n.Patrol, func(room int) bool { return room != n.Patrol[0] })
		if moves && (n.Guard || slices.ContainsFunc(w.Actions, func(a world.Action) bool { return a.NPC == i })) {
			clock(l.NPCs[i].Where("patrol", 0), "the character %q patrols", n.ID)
		}
	}
	eachCond(w, func(c *world.Cond, meta *level.Meta, field string) {
		for test := range c.Tests() {
			if test.Kind == world.Time {
				clock(meta.Where(field, 0), "the condition `%s` reads the clock", w.Spell(c))
				return
			}
		}
	})
	for i, v := range t.held {
		if v.most > mostLevels {
			reasons.Errorf(w.Items[i].At, fmt.Sprintf("count in larger units, up to %d", mostLevels),
				lead+"%q is counted up to %d, and each count would be an object", w.Items[i].ID, v.most)
		}
	}
	return reasons.Err(l.Source)
}

// eachCond visits the conditions of a level, each with where it is written.
func eachCond(w *world.World, visit func(c *world.Cond, meta *level.Meta, field string)) {
	l := w.Level
	for i := range l.Rooms {
		visit(w.Rooms[i].Requires, &l.Rooms[i].Meta, "requires")
	}
	for i := range l.Doors {
		visit(w.Doors[i].Requires, &l.Doors[i].Meta, "requires")
	}
	for i := range l.Actions {
		visit(w.Actions[i].Requires, &l.Actions[i].Meta, "requires")
	}
	for i := range l.NPCs {
		visit(w.NPCs[i].Catches, &l.NPCs[i].Meta, "catches")
	}
	visit(w.Goal, &l.Meta, "goal")
}
