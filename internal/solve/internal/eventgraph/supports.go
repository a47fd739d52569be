package eventgraph

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// Supported is the features that a graph can stand for, as far as [Supports] says.
const Supported = world.TurnPlay | world.JointActions | world.Plates

// Supports reports whether the [Graph] of a task has the same least time as the task.
// Every player must be free, and the game must be won only as a step ends.
//
// There may be several players, in turns, if it never matters when they walk: no
// condition counts the players in a room, no action that they could do takes two of
// them, and no door shuts.
func Supports(t *task.Task) bool {
	players := len(t.From.Players)
	busy := func(p rules.Player) bool { return p.Doing != world.Idle }
	if !t.Features.Within(Supported) || slices.ContainsFunc(t.From.Players, busy) || mayWinSooner(t) {
		return false
	}
	if players == 1 {
		return true
	}
	needsPartner := func(op task.Op) bool { n := t.World.Actions[op.Index].Players; return 1 < n && n <= players }
	if t.Plates.Matters() || slices.ContainsFunc(t.Acts, needsPartner) {
		return false
	}
	unsteady := slices.ContainsFunc(t.Vars, func(v task.Var) bool { return v.Falls || v.Hurts })
	return !unsteady || !slices.ContainsFunc(t.Moves, func(op task.Op) bool { return t.MayShut(op.Needs) })
}

// mayWinSooner reports whether the start of a step can make the goal hold, by
// spending an item or by leaving a room.
func mayWinSooner(t *task.Task) bool {
	return t.AnyTest(t.Goal, func(r task.Range) bool {
		return r.Max != task.NoMax && (r.Of == task.OfRoom || t.Vars[r.Index].Kind == task.Held && t.Vars[r.Index].Falls)
	})
}

// withPlayerIn returns a condition with its at() tests settled, given that one player
// is in a room and nobody is in any other. With world.None, every room is empty.
func withPlayerIn(c *task.Cond, room int) *task.Cond {
	if c == nil || len(c.Ranges)+len(c.Choices) == 0 {
		return c
	}
	scene := task.Scene{Rooms: []int{room}}
	kept := &task.Cond{Bits: c.Bits}
	for _, r := range c.Ranges {
		if r.Of != task.OfRoom {
			kept.Ranges = append(kept.Ranges, r)
		} else if n := r.Value(nil, &scene); n < r.Min || n > r.Max {
			return task.False()
		}
	}
	if len(kept.Bits)+len(kept.Ranges) == 0 {
		kept = nil
	}
	for _, choice := range c.Choices {
		parts := make([]*task.Cond, len(choice))
		for i, part := range choice {
			parts[i] = withPlayerIn(part, room)
		}
		kept = task.And(kept, task.Or(parts...))
	}
	return kept
}

// roomOf returns where one player can do an action, or Anywhere. There is at most
// one such room, since a character who matters stands still.
func roomOf(w *world.World, action int) (room int, possible bool) {
	rooms, anywhere := w.Places(action)
	if w.Actions[action].Players > 1 || len(rooms) == 0 && !anywhere {
		return 0, false
	}
	if anywhere {
		return Anywhere, true
	}
	return rooms[0], true
}
