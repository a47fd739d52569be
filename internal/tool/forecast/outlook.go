package forecast

import (
	"math"
	"slices"

	"example.com/wayout/internal/base/pqueue"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// An outlook says where each player can walk, and what they can do, at one moment.
type outlook struct {
	*rules.State
	ways  []ways     // by player
	known rules.Team // whose ways are up to date

	// A probe is the state with one player put in some room, to ask the rules about a door.
	probe rules.State
	queue pqueue.Queue[int]
	posts []int
}

// The ways of a player are the shortest walks through doors that are open now.
type ways struct {
	distance []int // by room
	via      []int // by room: the door by which the walk comes in, or None where it starts
	exit     int   // the nearest, or None
}

const outOfReach = math.MaxInt

func newOutlook(s *rules.State) outlook {
	o := outlook{State: s.Clone(), ways: make([]ways, len(s.Players))}
	w := *s.World
	w.Turns, o.probe.World = false, &w // a door is open even if it is a teammate's turn
	return o
}

// waysOf returns the ways of a player from where they are, or will be on arrival. It is Dijkstra's algorithm.
func (o *outlook) waysOf(p int) *ways {
	w, found := o.World, &o.ways[p]
	if o.known&rules.Only(p) != 0 {
		return found
	}
	if o.known |= rules.Only(p); found.via == nil {
		found.distance, found.via = make([]int, len(w.Rooms)), make([]int, len(w.Rooms))
	}
	for room := range found.distance {
		found.distance[room] = outOfReach
	}
	here := o.Players[p].Heading(w)
	found.distance[here], found.via[here], found.exit = 0, world.None, world.None
	for o.queue.Push(0, here); o.queue.Len() > 0; {
		distance, room := o.queue.Pop()
		if distance > found.distance[room] {
			continue
		}
		if found.exit == world.None && w.Rooms[room].Exit {
			found.exit = room
		}
		for _, i := range w.Rooms[room].Doors {
			door := &w.Doors[i]
			if far := door.Beyond(room); distance+door.Time < found.distance[far] && o.Lock(door) == nil && o.canCross(p, i, room) {
				found.distance[far], found.via[far] = distance+door.Time, i
				o.queue.Push(distance+door.Time, far)
			}
		}
	}
	return found
}

// canCross reports whether a player who was in a room could go through a door now, and
// would find no guard standing behind it.
func (o *outlook) canCross(p, door, from int) bool {
	w, players := o.probe.World, append(o.probe.Players[:0], o.Players...)
	o.probe = *o.State
	o.probe.World, o.probe.Players, players[p] = w, players, rules.Player{Room: from}
	if o.probe.Obstacle(rules.Step{Kind: world.Move, Index: door, Players: rules.Only(p)}) != rules.Allowed {
		return false
	}
	players[p].Room = w.Doors[door].Beyond(from)
	guard := o.probe.Catcher()
	return guard == world.None || len(w.NPCs[guard].Patrol) > 1 // one who patrols is waited for
}

// reaches reports whether a player can walk to a room.
func (o *outlook) reaches(p, room int) bool {
	return room == o.Players[p].Room && o.Players[p].Doing != world.Move || o.waysOf(p).distance[room] != outOfReach
}

// path appends the doors by which a player walks to a room, the last one first.
func (o *outlook) path(doors []int, p, room int) []int {
	for here := o.Players[p].Heading(o.World); room != here; {
		door := o.waysOf(p).via[room]
		doors, room = append(doors, door), o.World.Doors[door].Beyond(room)
	}
	return doors
}

// place returns the nearest room in which a player can do a thing, or None.
func (o *outlook) place(t *thing, p int) int {
	rooms, nearest := t.places, world.None
	if t.posts != nil {
		rooms = t.posts
	} else if rooms == nil {
		return o.Players[p].Heading(o.World)
	}
	for _, room := range rooms {
		if o.reaches(p, room) && (t.kind != world.Move || o.canCross(p, t.index, room)) &&
			(nearest == world.None || o.waysOf(p).distance[room] < o.waysOf(p).distance[nearest]) {
			nearest = room
		}
	}
	return nearest
}

// otherPosts appends the rooms to which teammates must come, if one player does a thing in a room.
func (t *thing) otherPosts(posts []int, room int) []int {
	if t.posts == nil {
		for range t.players - 1 {
			posts = append(posts, room)
		}
		return posts
	}
	own := slices.Index(t.posts, room)
	return append(append(posts, t.posts[:own]...), t.posts[own+1:]...)
}

// canDo reports whether a thing is open to a player, with teammates who can come if it needs some.
func (o *outlook) canDo(t *thing, p int) bool {
	return t.isOpen(o.State, rules.Only(p)) && o.findCrew(t, p, func(int, int) {})
}

// findCrew tells place a room for a player and for each teammate that a thing needs.
// It reports whether there are enough who can walk there.
func (o *outlook) findCrew(t *thing, p int, place func(player, room int)) bool {
	room := o.place(t, p)
	if room == world.None || t.players > len(o.Players) {
		return false
	}
	place(p, room)
	crew := rules.Only(p)
	o.posts = t.otherPosts(o.posts[:0], room)
	for _, post := range o.posts {
		mate := 0
		for mate < len(o.Players) && (crew&rules.Only(mate) != 0 || !o.reaches(mate, post)) {
			mate++
		}
		if mate == len(o.Players) {
			return false
		}
		place(mate, post)
		crew |= rules.Only(mate)
	}
	return true
}

// canLeave reports whether the goal holds and a player can walk to an exit.
func (o *outlook) canLeave(p int) bool {
	return o.World.HasExit && o.Holds(o.World.Goal, 0) && o.waysOf(p).exit != world.None
}
