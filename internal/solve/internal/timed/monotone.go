package timed

import (
	"slices"

	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// monotoneBits returns the bits of the store that it is never worse to have set, if
// time does not count. They are those of the items and flags that only help and never
// fall, and the marks of the takes and actions that do nothing but raise such values.
// Where a play does one of those steps, a copy that has done it already stands idle.
//
// A count that a repeated action gives is left out. Otherwise a store that has taken a
// pile of coins could pass for as good as one that has earned as many by the action,
// and still has the pile to take.
func monotoneBits(t *task.Task) []uint64 {
	monotone := make([]bool, len(t.Vars))
	for i, v := range t.Vars {
		monotone[i] = !v.Hurts && !v.Falls && (v.Kind == task.Held || v.Kind == task.On)
	}
	for _, op := range t.Acts {
		for _, gain := range op.Gains {
			if t.World.Actions[op.Index].Repeat && t.Vars[gain.Var].Most > 1 {
				monotone[gain.Var] = false
			}
		}
	}
	for _, op := range slices.Concat(t.Takes, t.Acts) {
		if op.Mark != world.None && !t.Vars[op.Mark].Hurts && op.Spends == nil {
			monotone[op.Mark] = !slices.ContainsFunc(op.Gains, func(a task.Amount) bool { return !monotone[a.Var] }) &&
				!slices.ContainsFunc(op.Changes, func(c task.Change) bool { return !monotone[c.Var] })
		}
	}
	bits := make([]uint64, len(t.Start))
	for i, v := range t.Vars {
		if monotone[i] {
			bits[v.Word] |= v.Bits()
		}
	}
	return bits
}
