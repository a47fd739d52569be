package eventgraph

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/solve/internal/task"
)

// A Subgoal is a permanent variable that is off at the start and that some event sets.
// It stands for every variable that exactly the same events set.
type Subgoal struct {
	*task.Var
	Achievers []*Op      // the events that set it
	Reached   bitset.Set // the permanent variables that are set by the time it is, itself included
	Landmark  bool       // every win sets it
}

// Subgoals returns the subgoals, each after all that must be reached before it.
func (g *Graph) Subgoals() []Subgoal {
	t := g.Task
	setters := g.Writers(func(w Write) bool { return IsPermanent(&t.Vars[w.Var]) && t.Vars[w.Var].Get(t.Start) == 0 })
	var subgoals []Subgoal
	for i, events := range setters {
		if events == nil {
			continue
		}
		same := func(w Write) bool { return w.Var < i && slices.Equal(setters[w.Var], events) }
		if slices.ContainsFunc(events[0].Writes, same) {
			continue
		}
		s := Subgoal{Var: &t.Vars[i], Achievers: events, Landmark: g.Landmarks.Has(t.Vars[i].Offset())}
		for _, op := range events {
			Shrink(&s.Reached, g.After(op))
		}
		subgoals = append(subgoals, s)
	}
	slices.SortStableFunc(subgoals, func(a, b Subgoal) int { return cmp.Compare(a.Reached.Size(), b.Reached.Size()) })
	return subgoals
}

// Follows reports whether another subgoal is always reached by the time s is.
func (s *Subgoal) Follows(other *Subgoal) bool { return s.Reached.Has(other.Offset()) }
