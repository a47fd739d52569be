package reach

import "example.com/wayout/internal/model/world"

// groups keeps together the players who might meet. Each group is named by one
// of its players.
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

// enter lets a player's group into a room. It reports whether that is the first
// to get there, and whether it joined another.
func (g *groups) enter(room, player int) (first, merged bool) {
	there, coming := g.of(room), g.leader[player]
	if there == world.None {
		g.visitor[room] = int8(player + 1)
		return true, false
	}
	if there == coming {
		return false, false
	}
	g.size[there], g.size[coming] = g.size[there]+g.size[coming], 0
	for p, leader := range g.leader {
		if leader == coming {
			g.leader[p] = there
		}
	}
	return false, true
}
