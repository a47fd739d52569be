package sequential

import (
	"slices"

	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

// findEager finds the eager events: those that a player who can do them loses nothing
// by doing at once, so that the search need try nothing else there. For each event it
// returns a variable such that the event is eager while that is off; or nil.
//
// The event must not move the player, and must be harmless: it raises only values that
// cannot hurt, be cleared or overflow, and spends only what nothing else looks at. It
// must also take no time, or be the only way to a landmark, so that its time is spent
// sooner or later anyway. A win that does it later, or never, is then no faster than
// one that does it now.
func findEager(g *eventgraph.Graph) []*task.Var {
	t := g.Task
	readers := make([]int, len(t.Vars))
	for _, op := range g.Ops() {
		for r := range t.Tests(op.Needs) {
			readers[r.Index]++
		}
	}
	writers := g.Writers(func(eventgraph.Write) bool { return true })
	harms := func(w eventgraph.Write) bool {
		v := &t.Vars[w.Var]
		if w.Forget {
			return false
		}
		if w.Add < 0 && v.Kind == task.Held {
			return readers[w.Var] > 1 || v.Hurts
		}
		return w.Add <= 0 || v.Hurts || v.Overflows || v.Falls && v.Kind != task.Held
	}
	eager := make([]*task.Var, len(g.Events))
	for i := range g.Events {
		op := &g.Events[i]
		if op.From != op.To || slices.ContainsFunc(op.Writes, harms) {
			continue
		}
		if once := g.OnceMark(op); once >= 0 && op.Cost == 0 {
			eager[i] = &t.Vars[once]
		}
		for _, w := range op.Writes {
			v := &t.Vars[w.Var]
			unavoidable := g.Landmarks.Has(v.Offset()) && len(writers[w.Var]) == 1
			if eager[i] == nil && eventgraph.IsPermanent(v) && unavoidable {
				eager[i] = v
			}
		}
	}
	return eager
}
