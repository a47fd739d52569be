package softlock

import (
	"cmp"
	"slices"
	"unsafe"

	"example.com/wayout/internal/analysis/monotone"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// An abstraction is a level with nothing left but who can go where and when: no
// conditions, costs or effects. The plain rules play it, and its states are the positions
// of the concrete level. Taking a room's items is an action in it, numbered after the
// concrete actions. The rooms of one zone are one room in it (zones.go).
type abstraction struct {
	*world.World
	concrete *world.World
	piles    []int // the room of each action that stands for a take
	zone     []int // by room: the room that stands for it
	// stepwise says that players take turns and no time matters. Then a step
	// takes one tick, or none if its middle cannot matter either.
	stepwise bool
}

// CopyBytes returns about what a copy of a level's rooms and doors takes.
func CopyBytes(w *world.World) int {
	return len(w.Rooms)*int(unsafe.Sizeof(world.Room{})) + len(w.Doors)*int(unsafe.Sizeof(world.Door{}))
}

// newAbstraction returns the abstraction of a level. Its players take turns if the level
// says so, or if serial does.
func newAbstraction(from *rules.State, t *monotone.Traits, serial bool) *abstraction {
	w := from.World
	a := &abstraction{concrete: w, stepwise: !t.Timed && (serial || w.Turns || len(w.Start) == 1)}
	a.World = &world.World{
		Rooms: make([]world.Room, len(w.Rooms)), Doors: make([]world.Door, len(w.Doors)),
		Start: w.Start, Turns: w.Turns || serial, Goal: &world.Cond{Kind: world.Any}, Clock: w.Clock,
	}
	a.zone = zones(w, t, a.stepwise)
	// In the middle of a step the team has no more than before it, so only a
	// guard or a goal that is not monotone can end play there.
	longest := rules.Forever
	if a.stepwise {
		if longest = 1; !t.Features.Has(world.Guards) && monotone.Condition(w.Goal) {
			longest = 0
		}
	}
	a.addMap(longest)
	a.addActions(from, t, longest)
	return a
}

// addMap adds the doors between zones. None takes longer than longest.
func (a *abstraction) addMap(longest int) {
	for i := range a.Rooms {
		a.Rooms[i].Pile = world.None
	}
	for i := range a.concrete.Doors {
		concrete := &a.concrete.Doors[i]
		from, to := a.zone[concrete.From], a.zone[concrete.To]
		a.Doors[i] = world.Door{From: from, To: to, OneWay: concrete.OneWay, Time: min(concrete.Time, longest), Lock: world.None}
		if a.inner(i) {
			continue
		}
		a.Rooms[from].Doors = append(a.Rooms[from].Doors, i)
		if !concrete.OneWay && from != to {
			a.Rooms[to].Doors = append(a.Rooms[to].Doors, i)
		}
	}
}

// addActions adds the characters, the actions, and the taking of the piles that matter.
func (a *abstraction) addActions(from *rules.State, t *monotone.Traits, longest int) {
	w := a.concrete
	for _, npc := range w.NPCs {
		if npc.Guard = false; a.stepwise {
			npc.Patrol = []int{a.zone[npc.Patrol[0]]}
		}
		a.NPCs = append(a.NPCs, npc)
	}
	for _, concrete := range w.Actions {
		action := world.Action{Room: concrete.Room, NPC: concrete.NPC, Players: concrete.Players, Posts: concrete.Posts, Time: min(concrete.Time, longest), Repeat: true}
		if concrete.Room != world.None {
			action.Room = a.zone[concrete.Room]
		}
		a.Actions = append(a.Actions, action)
	}
	for room := range w.Rooms {
		taking := func(p rules.Player) bool { return p.Doing == world.Take && p.Index == room }
		if !w.AutoPickup && t.AnyMatters(w.Rooms[room].Items) || slices.ContainsFunc(from.Players, taking) {
			a.piles = append(a.piles, room)
			a.Actions = append(a.Actions, world.Action{Room: a.zone[room], NPC: world.None, Players: 1, Time: min(1, longest), Repeat: true})
		}
	}
}

// culprit returns the concrete step that a step of the abstraction stands for.
func (a *abstraction) culprit(kind world.StepKind, index int) Culprit {
	if take := index - len(a.concrete.Actions); kind == world.Act && take >= 0 {
		return Culprit{world.Take, a.piles[take]}
	}
	return Culprit{kind, index}
}

// abstractPlayer returns a concrete player as the abstraction has it.
func (a *abstraction) abstractPlayer(p rules.Player) rules.Player {
	if p.Room = a.zone[p.Room]; p.Doing == world.Take {
		take, _ := slices.BinarySearch(a.piles, p.Index)
		p.Doing, p.Index = world.Act, len(a.concrete.Actions)+take
	}
	return p
}

// comparePlayers gives the order in which a position lists its players. They
// are all alike, so positions that differ only in their order are one.
func comparePlayers(a, b rules.Player) int {
	return cmp.Or(cmp.Compare(a.Room, b.Room), cmp.Compare(a.Doing, b.Doing), cmp.Compare(a.Index, b.Index), cmp.Compare(a.Until, b.Until))
}

// distinctChoices appends the steps that can start at a position, whose players
// are in order. Of the free players in one room it takes the first, since any
// others would do just as well.
func distinctChoices(at *rules.State, steps []rules.Step) []rules.Step {
	offer := func(kind world.StepKind, index int, team rules.Team) {
		if step := (rules.Step{Kind: kind, Index: index, Players: team}); at.Obstacle(step) == rules.Allowed {
			steps = append(steps, step)
		}
	}
	// first returns up to so many of the free players in a room.
	first := func(room, players int) (team rules.Team) {
		for p := 0; p < len(at.Players) && team.Size() < players; p++ {
			if at.Players[p] == (rules.Player{Room: room}) {
				team |= rules.Only(p)
			}
		}
		return team
	}
	for p, player := range at.Players {
		if player.Doing != world.Idle || p > 0 && at.Players[p-1] == player {
			continue
		}
		for _, door := range at.World.Rooms[player.Room].Doors {
			offer(world.Move, door, rules.Only(p))
		}
		for i := range at.World.Actions {
			switch action := &at.World.Actions[i]; {
			case action.Posts != nil && action.Posts[0].Room == player.Room:
				var team rules.Team
				for _, post := range action.Posts {
					team |= first(post.Room, post.Players)
				}
				offer(world.Act, i, team)
			case action.Posts == nil && (action.Room == world.None || action.Room == player.Room):
				offer(world.Act, i, first(player.Room, action.Players))
			}
		}
	}
	return steps
}
