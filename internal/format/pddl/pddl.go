// Package pddl writes a level as a planning task, for a second opinion from a
// classical planner and for comparing speeds with one.
//
// The cost of a cheapest plan is the level's least time, and there is a plan
// only if the level can be won. The task has action costs and no conditional
// effects or axioms. The player's room is one variable, and so is each count.
// Classical PDDL has no numbers, so the values of a count are objects n0, n1...
// of the type `level`, and static relations spell out the arithmetic on them.
//
// The task is made from the level as written, and shares no reasoning with the
// searches that it is meant to check.
package pddl

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// Supported lists the features that can be written. With one player, an action for
// several can never be done. A patrol is written only if it affects nothing.
const Supported = world.JointActions | world.Plates | world.Patrols | world.Guards

// mostLevels is the highest count that is written, since each value is an object.
const mostLevels = 100_000

// Write returns the domain and the problem of a level for one player in which
// nothing depends on the clock. For any other level the error is
// *[diag.Mistakes], and says what stands in the way.
func Write(w *world.World) (domain, problem []byte, err error) {
	t := newTask(rules.Begin(w))
	if err := t.refusal(); err != nil {
		return nil, nil, err
	}
	t.addSteps()
	t.addGoal()
	return t.domain(), t.problem(), nil
}

// refusal says all that stands in the way of writing the level, or is nil.
func (t *task) refusal() error {
	var reasons diag.List
	refuse := func(at level.Position, reason, fix catalog.Text) { reasons.Add(at, catalog.NotPDDL.With(reason), fix) }
	w, l := t.world, t.world.Level
	if len(w.Start) > 1 {
		field := "players"
		if l.Players == 0 {
			field = "start"
		}
		refuse(l.Where(field, 0), catalog.PDDLTeam.With(len(w.Start)), catalog.PDDLIsForOne)
	}
	for _, f := range w.Flags {
		if f.Lasts > 0 {
			refuse(f.At, catalog.PDDLTimer.With(f.ID), catalog.PDDLHasNoClock)
		}
	}
	for i, n := range w.NPCs {
		moves := slices.ContainsFunc(n.Patrol, func(room int) bool { return room != n.Patrol[0] })
		if moves && (n.Guard || slices.ContainsFunc(w.Actions, func(a world.Action) bool { return a.NPC == i })) {
			refuse(l.NPCs[i].Where("patrol", 0), catalog.PDDLPatrol.With(n.ID), catalog.PDDLHasNoClock)
		}
	}
	eachCond(w, func(c *world.Cond, meta *level.Meta, field string) {
		for test := range c.Tests() {
			if test.Kind == world.Time {
				refuse(meta.Where(field, 0), catalog.PDDLClockTest.With(w.Spell(c)), catalog.PDDLHasNoClock)
				return
			}
		}
	})
	for i, v := range t.held {
		if v.most > mostLevels {
			refuse(w.Items[i].At, catalog.PDDLCountTooHigh.With(w.Items[i].ID, v.most), catalog.PDDLLargerUnits.With(mostLevels))
		}
	}
	if w.Features().Has(world.LargeSums) {
		refuse(l.At, catalog.PDDLLargeSum, catalog.CountWithOneItem)
	}
	if reasons.Empty() && !w.Features().Within(Supported) {
		refuse(l.At, catalog.PDDLUnknownMechanic, nil)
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
