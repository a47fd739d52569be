package eventgraph

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// Suits reports whether a task has the least time of its Chart. It must be
// timeless, with every player free, and the game must be won only as a step
// ends. It may have one player, or several in turns if it never matters when
// they walk: nobody holds a plate or needs a partner, and no door shuts.
func Suits(t *task.Task) bool {
	players := len(t.From.Players)
	busy := func(p rules.Player) bool { return p.Doing != world.Idle }
	if !t.IsTimeless() || slices.ContainsFunc(t.From.Players, busy) || mayHoldSooner(t, t.Goal) {
		return false
	}
	if players == 1 {
		return true
	}
	needsPartner := func(op task.Op) bool { n := t.World.Actions[op.Index].Players; return 1 < n && n <= players }
	if !t.World.Turns || t.Plates.Matters() || slices.ContainsFunc(t.Acts, needsPartner) {
		return false
	}
	unsteady := slices.ContainsFunc(t.Vars, func(v task.Var) bool { return v.Falls || v.Hurts })
	return !unsteady || !slices.ContainsFunc(t.Moves, func(op task.Op) bool { return mayShut(t, op.Needs) })
}

// mayHoldSooner reports whether the start of a step can make a goal hold, by
// spending an item or by leaving a room.
func mayHoldSooner(t *task.Task, goal *task.Cond) bool {
	return anyTest(t, goal, func(r task.Range) bool {
		return r.Max != task.NoMax && (r.Of == task.OfRoom || t.Vars[r.Index].Kind == task.Held && t.Vars[r.Index].Falls)
	})
}

// mayShut reports whether a condition that holds can cease to.
func mayShut(t *task.Task, c *task.Cond) bool {
	return anyTest(t, c, func(r task.Range) bool {
		return r.Min > 0 && t.Vars[r.Index].Falls || r.Max != task.NoMax && t.Vars[r.Index].Rises
	})
}

func anyTest(t *task.Task, c *task.Cond, is func(task.Range) bool) bool {
	for r := range t.Tests(c) {
		if is(r) {
			return true
		}
	}
	return false
}

// alone returns what is left of a condition when at() counts one player in
// room, which may be world.None, and nobody else.
func alone(c *task.Cond, room int) *task.Cond {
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
			parts[i] = alone(part, room)
		}
		kept = task.And(kept, task.Or(parts...))
	}
	return kept
}

// roomOf returns where one player can do an action, or Anywhere.
func roomOf(w *world.World, action int) (room int, possible bool) {
	a := &w.Actions[action]
	switch {
	case a.Players > 1:
		return 0, false
	case a.Posts != nil:
		return a.Posts[0].Room, true
	case a.NPC != world.None: // it stands still, as the task is timeless
		room = w.NPCs[a.NPC].Patrol[0]
		return room, a.Room == world.None || a.Room == room
	case a.Room != world.None:
		return a.Room, true
	}
	return Anywhere, true
}
