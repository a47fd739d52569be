package reach

import (
	"math"
	"slices"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
)

// Might reports whether a condition might hold, when so many players are about
// to start the step that it guards. An at() test does not count those players.
func (r *Result) Might(c *world.Cond, starting int) bool {
	return c == nil || r.MightBe(c, true, starting)
}

// MightBe reports whether a condition might have a truth value.
func (r *Result) MightBe(c *world.Cond, truth bool, starting int) bool {
	return r.anything || c.Can(truth, func(test *world.Cond, truth bool) bool {
		compare, number := test.CompareFor(truth), test.Number
		least, most := r.Range(test, starting)
		return compare.Holds(most, number) || compare.Holds(least, number) || compare == cond.Equal && least < number && number < most
	})
}

// Range returns bounds on the value that a test compares. Of anything that is not a
// known kind of test, it says that any value is possible.
func (r *Result) Range(test *world.Cond, starting int) (least, most int) {
	if r.anything {
		return 0, math.MaxInt
	}
	if r.options.UpperBoundsOnly {
		_, most = r.bounds(test, 0)
		return 0, most
	}
	return r.bounds(test, starting)
}

func (r *Result) bounds(test *world.Cond, starting int) (least, most int) {
	switch i := test.Index; test.Kind {
	case world.Held:
		if r.spent[i] {
			return 0, r.Most[i]
		}
		return r.from.Held[i], r.Most[i]
	case world.On:
		return oneIf(!r.off[i]), oneIf(r.on[i])
	case world.Done:
		return oneIf(r.from.Done[i]), oneIf(r.done[i])
	case world.At:
		return 0, max(0, min(r.groups.in(i), len(r.from.Players)-starting))
	case world.Time:
		if modulus := i; modulus > 0 {
			return 0, modulus - 1
		}
		return r.from.Time, math.MaxInt
	case world.All, world.Any, world.Not, world.Sum:
	}
	return 0, math.MaxInt
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// mightUnlock reports whether doors might lead into a room, as far as `unlocks` goes.
func (r *Result) mightUnlock(room *world.Room) bool {
	return room.UnlockedBy == nil || slices.ContainsFunc(room.UnlockedBy, func(action int) bool { return r.done[action] })
}

func (r *Result) mightPay(bag world.Bag) bool {
	return !slices.ContainsFunc(bag, func(s world.Stack) bool { return r.Most[s.Item] < s.Count })
}

// MightGather reports whether the players that an action needs might be in place.
func (r *Result) MightGather(index int) bool {
	if r.anything {
		return true
	}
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
	rooms, anywhere := r.world.Places(index)
	if anywhere {
		return slices.Max(r.groups.size) >= action.Players
	}
	return slices.ContainsFunc(rooms, func(room int) bool { return r.groups.in(room) >= action.Players })
}

// MightCross reports whether somebody might start to cross a door from one of its rooms.
func (r *Result) MightCross(door, from int) bool { return r.crossed[r.crossing(door, from)] }

// MightReach reports whether a player might get to a room.
func (r *Result) MightReach(player, room int) bool {
	return r.anything || r.groups.of(room) == r.groups.leader[player]
}

// Stranded returns a player who can get to no exit, or [world.None] if there is
// no such player or no exit.
func (r *Result) Stranded() int {
	if !r.world.HasExit || r.anything {
		return world.None
	}
	out := make([]bool, len(r.groups.size)) // by group
	for room, entered := range r.Rooms {
		if entered && r.world.Rooms[room].Exit && r.groups.of(room) != world.None {
			out[r.groups.of(room)] = true
		}
	}
	return slices.IndexFunc(r.groups.leader, func(group int) bool { return !out[group] })
}

// MightWin reports whether some play might win.
func (r *Result) MightWin() bool { return r.Stranded() == world.None && r.Might(r.world.Goal, 0) }
