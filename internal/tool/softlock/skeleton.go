package softlock

import (
	"cmp"
	"slices"
	"unsafe"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A skeleton is a level with nothing left but who can go where and when: no
// conditions, costs or effects. The plain rules play it, and its moments are the
// positions of the real level. Taking a room's items is an action in it, after
// the real ones.
type skeleton struct {
	*world.World
	real  *world.World
	piles []int // the room of each action that stands for a take
	zone  []int // by room: the room that stands for it
	// stepwise says that players take turns and no time matters. Then a step
	// takes one tick, or none if its middle cannot matter either.
	stepwise bool
}

// CopyBytes returns about what a copy of a level's rooms and doors takes.
func CopyBytes(w *world.World) int {
	return len(w.Rooms)*int(unsafe.Sizeof(world.Room{})) + len(w.Doors)*int(unsafe.Sizeof(world.Door{}))
}

// newSkeleton returns the skeleton of a level, in which players take turns if
// the level says so or serial does.
func newSkeleton(from *rules.State, t *traits, serial bool) *skeleton {
	w := from.World
	k := &skeleton{real: w, stepwise: !t.timed && (serial || w.Turns || len(w.Start) == 1)}
	k.World = &world.World{
		Rooms: make([]world.Room, len(w.Rooms)), Doors: make([]world.Door, len(w.Doors)),
		Start: w.Start, Turns: w.Turns || serial, Goal: &world.Cond{Kind: world.Any}, Clock: w.Clock,
	}
	k.zone = zones(w, t, k.stepwise)
	// In the middle of a step the team has no more than before it, so only a
	// guard or a goal that does not rise can end play there.
	longest := rules.Forever
	if k.stepwise {
		if longest = 1; !t.guarded && rises(w.Goal) {
			longest = 0
		}
	}
	k.addMap(longest)
	k.addActions(from, t, longest)
	return k
}

func (k *skeleton) addMap(longest int) {
	for i := range k.Rooms {
		k.Rooms[i].Pile = world.None
	}
	for i := range k.real.Doors {
		real := &k.real.Doors[i]
		from, to := k.zone[real.From], k.zone[real.To]
		k.Doors[i] = world.Door{From: from, To: to, OneWay: real.OneWay, Time: min(real.Time, longest), Lock: world.None}
		if k.inner(i) {
			continue
		}
		k.Rooms[from].Doors = append(k.Rooms[from].Doors, i)
		if !real.OneWay && from != to {
			k.Rooms[to].Doors = append(k.Rooms[to].Doors, i)
		}
	}
}

func (k *skeleton) addActions(from *rules.State, t *traits, longest int) {
	w := k.real
	for _, npc := range w.NPCs {
		if npc.Guard = false; k.stepwise {
			npc.Patrol = []int{k.zone[npc.Patrol[0]]}
		}
		k.NPCs = append(k.NPCs, npc)
	}
	for _, real := range w.Actions {
		action := world.Action{Room: real.Room, NPC: real.NPC, Players: real.Players, Posts: real.Posts, Time: min(real.Time, longest), Repeat: true}
		if real.Room != world.None {
			action.Room = k.zone[real.Room]
		}
		k.Actions = append(k.Actions, action)
	}
	for room := range w.Rooms {
		taking := func(p rules.Player) bool { return p.Doing == world.Take && p.Index == room }
		if !w.AutoPickup && t.wants(w.Rooms[room].Items) || slices.ContainsFunc(from.Players, taking) {
			k.piles = append(k.piles, room)
			k.Actions = append(k.Actions, world.Action{Room: k.zone[room], NPC: world.None, Players: 1, Time: min(1, longest), Repeat: true})
		}
	}
}

// culprit returns the real step that a step of the skeleton stands for.
func (k *skeleton) culprit(kind world.StepKind, index int) Culprit {
	if take := index - len(k.real.Actions); kind == world.Act && take >= 0 {
		return Culprit{world.Take, k.piles[take]}
	}
	return Culprit{kind, index}
}

// bones returns a real player as the skeleton has it.
func (k *skeleton) bones(p rules.Player) rules.Player {
	if p.Room = k.zone[p.Room]; p.Doing == world.Take {
		take, _ := slices.BinarySearch(k.piles, p.Index)
		p.Doing, p.Index = world.Act, len(k.real.Actions)+take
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
