package pdb

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

// A stop is a lasting variable that play has yet to set, with the events that
// set it. It stands for every variable that the same events set.
type stop struct {
	*task.Var
	events []*eventgraph.Op
	before eventgraph.Set // what is set by the time it is, itself included
	needed bool           // by every win
}

// findStops returns the stops, each after all that come before it.
func findStops(c *eventgraph.Chart) []stop {
	t := c.Task
	setters := make([][]*eventgraph.Op, len(t.Vars))
	for i := range c.Events {
		for _, w := range c.Events[i].Writes {
			if v := &t.Vars[w.Var]; eventgraph.IsLasting(v) && v.Get(t.Start) == 0 {
				setters[w.Var] = append(setters[w.Var], &c.Events[i])
			}
		}
	}
	var stops []stop
	for i, events := range setters {
		if events == nil {
			continue
		}
		same := func(w eventgraph.Write) bool { return w.Var < i && slices.Equal(setters[w.Var], events) }
		if slices.ContainsFunc(events[0].Writes, same) {
			continue
		}
		s := stop{Var: &t.Vars[i], events: events, before: c.After(events[0]), needed: c.Needed.Has(&t.Vars[i])}
		for _, op := range events[1:] {
			s.before.Intersect(c.After(op))
		}
		stops = append(stops, s)
	}
	slices.SortStableFunc(stops, func(a, b stop) int { return cmp.Compare(a.before.Size(), b.before.Size()) })
	return stops
}
