package reach

import "example.com/wayout/internal/model/world"

// groups partitions the players into those who might meet. Two players who might
// be in the same room are one group from then on, and a group might be, whole, in
// any room that one of its players might be in. So a team that is split between two
// halves of a map does not count as able to do a joint action. A group is named
// by one of its players, its leader.
type groups struct {
	visitor []int8 // by room: 1 + a player who might be there, or 0
	leader  []int  // by player
	size    []int  // by leader
}

func newGroups(rooms, players int) groups {
	g := groups{make([]int8, rooms), make([]int, players), make([]int, players)}
	for p := range players {
		g.leader[p], g.size[p] = p, 1
	}
	return g
}

// of returns the group that might be in a room, or [world.None].
func (g *groups) of(room int) int {
	if g.visitor[room] == 0 {
		return world.None
	}
	return g.leader[g.visitor[room]-1]
}

// in returns the most players that might be in a room.
func (g *groups) in(room int) int {
	if group := g.of(room); group != world.None {
		return g.size[group]
	}
	return 0
}

// enter lets a player's group into a room. It reports whether that group is the
// first to get there, and whether it was merged with another that already had.
func (g *groups) enter(room, player int) (first, merged bool) {
	there, coming := g.of(room), g.leader[player]
	if there == world.None {
		g.visitor[room] = int8(player + 1)
		return true, false
	}
	if there == coming {
		return false, false
	}
	g.merge(there, coming)
	return false, true
}

// merge moves the players of one group into another.
func (g *groups) merge(into, group int) {
	g.size[into], g.size[group] = g.size[into]+g.size[group], 0
	for p, leader := range g.leader {
		if leader == group {
			g.leader[p] = into
		}
	}
}
