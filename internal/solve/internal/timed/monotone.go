package timed

import (
	"slices"

	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// boonsOf returns the bits of the store that it is never worse to have set:
// those of values that only help and never fall, and the marks of the takes and
// actions that do nothing but raise such values. A player who has done one of
// those can stand idle while another does it.
//
// A count that a repeated action gives is no boon: having taken a pile of it
// would not show that the count is the higher by that pile.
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
