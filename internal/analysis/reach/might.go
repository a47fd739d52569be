package reach

import (
	"math"
	"slices"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
)

// Might reports whether a condition might hold, when so many players are about
// to start the step that it guards.
func (r *Result) Might(c *world.Cond, starting int) bool { return r.MightBe(c, true, starting) }

// MightBe reports whether a condition might have a truth value.
func (r *Result) MightBe(c *world.Cond, truth bool, starting int) bool {
	switch {
	case c == nil:
		return truth
	case c.Kind == world.Not:
		return r.MightBe(c.Parts[0], !truth, starting)
	case !c.IsTest():
		oneIsEnough := (c.Kind == world.Any) == truth
		for _, part := range c.Parts {
			if r.MightBe(part, truth, starting) == oneIsEnough {
				return oneIsEnough
			}
		}
		return !oneIsEnough
	}
	compare := c.Compare
	if !truth {
		compare = compare.Negated()
	}
	least, most := r.Range(c, starting)
	return compare.Holds(least, c.Number) || compare.Holds(most, c.Number) ||
		compare == cond.Equal && least < c.Number && c.Number < most
}

// Range returns bounds on the value that a test compares.
func (r *Result) Range(test *world.Cond, starting int) (least, most int) {
	switch i := test.Index; {
	case test.Kind == world.Held && r.spent[i]:
		return 0, r.Most[i]
	case test.Kind == world.Held:
		return r.from.Held[i], r.Most[i]
	case test.Kind == world.On:
		return count(!r.off[i]), count(r.on[i])
	case test.Kind == world.Done:
		return count(r.from.Done[i]), count(r.done[i])
	case test.Kind == world.At:
		return 0, max(0, min(r.groups.in(i), len(r.from.Players)-starting))
	case i > 0:
		return 0, i - 1
	}
	return r.from.Time, math.MaxInt
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// mightUnlock reports whether doors might lead into a room, as far as `unlocks` goes.
func (r *Result) mightUnlock(room int) bool {
	by := r.world.Rooms[room].UnlockedBy
	return by == nil || slices.ContainsFunc(by, func(action int) bool { return r.done[action] })
}

func (r *Result) mightPay(bag world.Bag) bool {
	return !slices.ContainsFunc(bag, func(s world.Stack) bool { return r.Most[s.Item] < s.Count })
}

// Places returns the rooms in which an action is done: all of its posts, or else
// any one of the result. That is nil for an action that is done anywhere.
func Places(w *world.World, index int) []int {
	action := &w.Actions[index]
	var rooms []int
	for _, post := range action.Posts {
		rooms = append(rooms, post.Room)
	}
	switch {
	case action.Room != world.None:
		return []int{action.Room}
	case action.NPC != world.None:
		return w.NPCs[action.NPC].Patrol
	}
	return rooms
}

// MightGather reports whether the players that an action needs might be in place.
func (r *Result) MightGather(index int) bool {
	action := &r.world.Actions[index]
	if action.Posts != nil {
		free := slices.Clone(r.groups.size)
		return !slices.ContainsFunc(action.Posts, func(post world.Post) bool {
			group := r.groups.of(post.Room)
			if group != world.None {
				free[group] -= post.Players
			}
			return group == world.None || free[group] < 0
		})
	}
	if action.Room != world.None && action.NPC != world.None && !slices.Contains(r.world.NPCs[action.NPC].Patrol, action.Room) {
		return false
	}
	if rooms := Places(r.world, index); rooms != nil {
		return slices.ContainsFunc(rooms, func(room int) bool { return r.groups.in(room) >= action.Players })
	}
	return slices.Max(r.groups.size) >= action.Players
}

// Stranded returns a player who can get to no exit, or [world.None] if there is
// no such player or no exit.
func (r *Result) Stranded() int {
	if !r.world.HasExit {
		return world.None
	}
	out := make([]bool, len(r.groups.size))
	for room, entered := range r.Rooms {
		if entered && r.world.Rooms[room].Exit && r.groups.of(room) != world.None {
			out[r.groups.of(room)] = true
		}
	}
	return slices.IndexFunc(r.groups.leader, func(group int) bool { return !out[group] })
}

// MightReach reports whether a player might get to a room.
func (r *Result) MightReach(player, room int) bool {
	return r.groups.of(room) == r.groups.leader[player]
}

// MightWin reports whether some play might win.
func (r *Result) MightWin() bool { return r.Stranded() == world.None && r.Might(r.world.Goal, 0) }
