package forecast

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// choose gives a free player who has no errand a new one, and reports whether there is any.
func (g *game) choose(p int) bool {
	room := g.Players[p].Room
	if room == g.nothingIn || g.tries >= mostTries {
		return false
	}
	if g.join(p) || g.pick(p, false) || g.leave(p) {
		return true
	}
	g.nothingIn = room
	return false
}

// join sends a player to a thing that is waiting for more players.
func (g *game) join(p int) bool {
	for _, e := range g.errands {
		if e.thing < 0 {
			continue
		}
		vacant := g.vacant[e.thing]
		if i := slices.IndexFunc(vacant, func(room int) bool { return g.reaches(p, room) }); i >= 0 {
			g.send(p, e.thing, vacant[i])
			g.vacant[e.thing] = slices.Delete(vacant, i, i+1)
			return true
		}
	}
	return false
}

// pick sends a player to one of the things that are open and that nobody has picked, evenly
// at random. One that repeats must open something, unless the team is desperate.
func (g *game) pick(p int, desperate bool) bool {
	open := g.open[:0]
	for i := range g.things {
		if g.crews[i] == 0 && g.canDo(&g.things[i], p) {
			open = append(open, i)
		}
	}
	for g.open = open; len(open) > 0; {
		drawn := g.choices.Below(len(open))
		i, t := open[drawn], &g.things[open[drawn]]
		if t.repeats && !desperate && !g.wouldOpen(t, p) {
			open = slices.Delete(open, drawn, drawn+1)
			continue
		}
		room := g.place(t, p)
		g.send(p, i, room)
		g.vacant[i] = t.otherPosts(g.vacant[i][:0], room)
		return true
	}
	return false
}

// leave sends a player to the nearest exit, if the goal holds and they are not there yet.
func (g *game) leave(p int) bool {
	if g.World.Rooms[g.Players[p].Room].Exit || !g.canLeave(p) {
		return false
	}
	g.send(p, leaving, g.waysOf(p).exit)
	return true
}

// isTimeToLeave reports whether the goal holds and everybody can walk to an exit. While
// some cannot, the others may have to free them.
func (g *game) isTimeToLeave() bool {
	if !g.leavingKnown {
		g.allCanLeave, g.leavingKnown = true, true
		for p := range g.Players {
			g.allCanLeave = g.allCanLeave && g.canLeave(p)
		}
	}
	return g.allCanLeave
}

// wouldOpen reports whether, if a player did a thing now, the goal would come to hold, or
// somebody could then leave or do something new.
func (g *game) wouldOpen(t *thing, p int) bool {
	then, holders := g.imagine(t, p)
	if then.Outcome != rules.Playing {
		return then.Outcome == rules.Won
	}
	if then.Holds(g.World.Goal, 0) && !g.Holds(g.World.Goal, 0) {
		return true
	}
	for q := range g.Players {
		if holders&rules.Only(q) != 0 || g.holdsPlate(q) {
			continue
		}
		if then.canLeave(q) && !g.canLeave(q) {
			return true
		}
		for i := range g.things {
			if other := &g.things[i]; g.crews[i] == 0 && !other.isDone(then.State) && then.canDo(other, q) && !g.canDo(other, q) {
				return true
			}
		}
	}
	return false
}

// imagine returns the moment just after a player has done a thing, as if it took no time, and
// those who would then be standing on plates.
func (g *game) imagine(t *thing, p int) (then *outlook, holders rules.Team) {
	then = &g.imagined
	then.CopyFrom(g.State)
	then.World, then.known = then.probe.World, 0
	var crew rules.Team
	g.findCrew(t, p, func(player, room int) {
		then.Players[player], crew = rules.Player{Room: room}, crew|rules.Only(player)
	})
	if t.kind == world.Idle {
		then.Judge()
		return then, crew
	}
	then.Start(rules.Step{Kind: t.kind, Index: t.index, Players: crew})
	if then.Outcome == rules.Playing && then.Players[p].Doing != world.Idle {
		for player := range crew.Players() {
			then.Players[player].Until = then.Time + 1
		}
		then.Tick()
	}
	return then, 0
}

// meetsGuard reports whether a move that starts now ends with a player caught. If so it is
// worth trying again just in time to arrive as a guard next moves.
func (g *game) meetsGuard(move rules.Step) bool {
	if !g.hasGuards {
		return false
	}
	then := g.imagined.State
	then.CopyFrom(g.State)
	then.Start(move)
	length := move.Duration(g.World)
	if then.Leap(&g.epochs, g.Time+length); then.Outcome != rules.Lost {
		return false
	}
	g.retryAt = min(g.retryAt, g.epochs.After(g.Time+length)-length)
	return true
}
