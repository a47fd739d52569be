package forecast

import (
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// An errand is what a player has picked, and the walk to it.
type errand struct {
	thing     int   // or None, or leaving
	room      int   // in which it is done
	path      []int // the doors still to cross, the next one last
	started   bool  // the thing itself is under way
	plateUses int   // how often plates had been used when it was picked
}

// leaving is the thing of an errand to an exit.
const leaving = -2

func (g *game) send(p, thing, room int) {
	e := &g.errands[p]
	*e = errand{thing: thing, room: room, path: g.path(e.path[:0], p, room), plateUses: g.plateUses}
	if g.tries++; thing != leaving {
		g.crews[thing] |= rules.Only(p)
	}
	g.nothingIn = world.None
}

// release ends a player's errand. If teammates are still on it, another may take the place.
func (g *game) release(p int) {
	if e := &g.errands[p]; e.thing >= 0 {
		if g.crews[e.thing] &^= rules.Only(p); !e.started {
			g.vacant[e.thing] = append(g.vacant[e.thing], e.room)
		}
	}
	g.errands[p].thing, g.errands[p].started = world.None, false
	g.nothingIn, g.leavingKnown = world.None, false
}

// holdsPlate reports whether a player's errand is to stand on a plate. It lasts until a teammate has used one.
func (g *game) holdsPlate(p int) bool {
	thing := g.errands[p].thing
	return thing >= 0 && g.things[thing].kind == world.Idle
}

// advance has a free player do what they can at this instant, and reports whether that is anything.
func (g *game) advance(p int) bool {
	e, holdsPlate := &g.errands[p], g.holdsPlate(p)
	if e.thing != leaving && !holdsPlate && g.isTimeToLeave() {
		if e.thing != world.None {
			g.release(p)
		}
		return g.tries < mostTries && g.leave(p)
	}
	if e.thing == world.None {
		return g.choose(p)
	}
	switch {
	case holdsPlate && e.plateUses < g.plateUses, e.thing >= 0 && !g.things[e.thing].repeats && g.things[e.thing].isDone(g.State):
	case len(e.path) > 0:
		return g.attempt(rules.Step{Kind: world.Move, Index: e.path[len(e.path)-1], Players: rules.Only(p)})
	case holdsPlate:
		return false
	case e.thing != leaving && g.things[e.thing].isOpen(g.State, g.crews[e.thing]):
		t := &g.things[e.thing]
		return g.hasGathered(e.thing) && g.attempt(rules.Step{Kind: t.kind, Index: t.index, Players: g.crews[e.thing]})
	}
	g.release(p)
	return true
}

// hasGathered reports whether all the players that a thing needs have come.
func (g *game) hasGathered(thing int) bool {
	for p := range g.crews[thing].Players() {
		if len(g.errands[p].path) > 0 || g.Players[p].Doing != world.Idle {
			return false
		}
	}
	return len(g.vacant[thing]) == 0
}

// attempt starts the next step of an errand, or gives the errand up if the way has shut. It
// reports false if the players wait: for their turn, a character or a guard to pass.
func (g *game) attempt(st rules.Step) bool {
	obstacle := g.Obstacle(st)
	if obstacle == rules.NotTheirTurn || obstacle == rules.WrongRoom || obstacle == rules.Allowed && st.Kind == world.Move && g.meetsGuard(st) {
		return false
	}
	for p := range st.Players.Players() {
		if e := &g.errands[p]; obstacle != rules.Allowed {
			g.release(p)
		} else if e.started = len(e.path) == 0; !e.started {
			e.path = e.path[:len(e.path)-1]
		}
	}
	if obstacle == rules.Allowed {
		g.begin(st)
	}
	return true
}
