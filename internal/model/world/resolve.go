package world

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/level"
)

// A resolver builds a World. After a mistake it goes on with None in place of
// the name, to find the other mistakes.
type resolver struct {
	*World
	mistakes diag.List
	shorthands
}

// Resolve checks a level and resolves its names. The error, if there is one,
// is *[diag.Mistakes]. The level must not change while the World is in use.
func Resolve(l *level.Level) (*World, error) {
	r := resolve(l, sumPlan{short: shortSum})
	if r.mistakes.Empty() && (r.keepsSums || r.total.tests > mostTests) { // only a level with large sums takes more passes
		supply := r.Supply()
		for _, plan := range []sumPlan{{short: shortSum, long: longSum, supply: supply}, {long: longSum, supply: supply}, {}} {
			if r = resolve(l, plan); max(r.total.tests, r.sums.spent) <= mostTests {
				break
			}
		}
	}
	return r.finish()
}

// finish fills in what follows from the resolved parts.
func (r *resolver) finish() (*World, error) {
	r.spreadWarps()
	if err := r.mistakes.Err(r.Level.Source); err != nil {
		return nil, err
	}
	r.link()
	r.sizeWholeTeamActions()
	r.Clock = r.findClock()
	return r.World, nil
}

// resolve makes one pass over a level, in which it resolves each part.
func resolve(l *level.Level, sums sumPlan) *resolver {
	r := &resolver{World: &World{Level: l, Turns: l.Turns, AutoPickup: l.AutoPickup, TimeLimit: None}, shorthands: shorthands{sums: sums}}
	if len(l.Rooms) > MaxRooms {
		r.mistakes.Add(l.Rooms[MaxRooms].At, catalog.LevelHasRooms.With(len(l.Rooms)), catalog.SplitLevel)
		return r
	}
	r.defineNames()
	r.resolveDefinitions()
	for i := range l.Rooms {
		r.resolveRoom(&r.Rooms[i], &l.Rooms[i])
	}
	r.Doors = make([]Door, len(l.Doors))
	for i := range l.Doors {
		r.resolveDoor(i, &l.Doors[i])
	}
	for i := range l.Actions {
		r.Actions = append(r.Actions, r.resolveAction(&l.Actions[i]))
	}
	for i := range l.NPCs {
		r.NPCs = append(r.NPCs, r.resolveNPC(&l.NPCs[i]))
	}
	r.resolveSetting()
	return r
}

func (r *resolver) resolveRoom(room *Room, from *level.Room) {
	if len(from.Items)+len(from.Requires) > 0 {
		room.Items, room.Requires = r.bag(from.Items, &from.Meta, "items"), r.condition(from.Requires, &from.Meta, "requires")
	}
	room.Exit = from.Exit
	r.HasExit = r.HasExit || from.Exit
	if len(room.Items) > 0 {
		room.Pile = r.Piles
		r.Piles++
	}
}

func (r *resolver) resolveDoor(index int, d *level.Door) {
	door, isWarp := &r.Doors[index], false
	side := func(id, field string) int {
		if id == "" {
			r.mistakes.Add(d.At, catalog.DoorLacksSide.With(field), catalog.WriteDoorSides)
			return None
		}
		if room, ok := r.FindRoom(id); ok {
			return room
		}
		if field == "from" && isAnywhere(id) {
			isWarp = true
			return None
		}
		return r.room(id, &d.Meta, field, 0)
	}
	door.From, door.To, door.OneWay, door.Lock = side(d.From, "from"), side(d.To, "to"), d.OneWay, None
	door.Time = r.time(d.Time, &d.Meta)
	if len(d.Requires)+len(d.Consumes)+len(d.Toll)+len(d.Clears)+len(d.Sets)+len(d.Toggles) > 0 { // most doors have none
		door.Requires = r.condition(d.Requires, &d.Meta, "requires")
		door.Consumes, door.Toll = r.bag(d.Consumes, &d.Meta, "consumes"), r.bag(d.Toll, &d.Meta, "toll")
		door.Changes = r.changes(flagLists{d.Clears, d.Sets, d.Toggles})
	}
	if door.From == door.To && door.From != None {
		r.mistakes.Add(d.Where("to", 0), catalog.DoorToItself.With(d.From), catalog.NameAnotherRoom)
	}
	if len(door.Consumes) > 0 {
		door.Lock = r.Locks
		r.Locks++
	}
	if isWarp {
		r.addWarp(index)
	}
}

func (r *resolver) resolveAction(a *level.Action) Action {
	action := Action{
		ID: a.ID, Room: None, NPC: None, Repeat: a.Repeat,
		Time:     r.actionTime(a),
		Players:  r.number(cmp.Or(a.Players, 1), 1, &a.Meta, "players", 0),
		Requires: r.condition(a.Requires, &a.Meta, "requires"),
		Consumes: r.bag(a.Consumes, &a.Meta, "consumes"),
		Gives:    r.bag(a.Gives, &a.Meta, "gives"),
		Changes:  r.changes(flagLists{a.Clears, a.Sets, a.Toggles}),
	}
	if a.Room != "" {
		action.Room = r.room(a.Room, &a.Meta, "room", 0)
	}
	if a.NPC != "" {
		action.NPC = r.npc(a.NPC, &a.Meta)
	}
	if len(a.Posts) > 0 && !a.WholeTeam {
		r.resolvePosts(&action, a)
	}
	for i, id := range a.Unlocks {
		action.Unlocks = append(action.Unlocks, r.room(id, &a.Meta, "unlocks", i))
	}
	for _, s := range action.Gives {
		if item := r.Items[s.Item]; a.Repeat && item.Max == Unlimited {
			r.undefined(item.ID, a.Where("gives", 0), catalog.EndlessItem.With(a.ID, item.ID), catalog.DeclareMax.With(item.ID))
		}
	}
	return action
}

// actionTime checks an action's range, whose midpoint stands in for a missing time.
func (r *resolver) actionTime(a *level.Action) int {
	if a.Range == nil {
		return r.time(a.Time, &a.Meta)
	}
	checked := level.Range{Low: r.number(a.Range.Low, 1, &a.Meta, "range", 0), High: r.number(a.Range.High, 1, &a.Meta, "range", 0)}
	if checked == *a.Range && checked.Low > checked.High {
		r.mistakes.Add(a.Where("range", 0), catalog.RangeRunsBackwards.With(a.ID), catalog.WriteLowEndFirst.With(checked.High, checked.Low))
	}
	return r.time(cmp.Or(a.Time, new(checked.Midpoint())), &a.Meta)
}

func (r *resolver) resolvePosts(action *Action, a *level.Action) {
	if a.Room != "" || a.NPC != "" || a.Players != 0 {
		r.mistakes.Add(a.Where("players", 0), catalog.PostsAndPlace.With(a.ID), catalog.RemovePlaceOfPosts)
	}
	action.Players = 0
	for i, p := range a.Posts {
		post := Post{r.room(p.Room, &a.Meta, "players", i), r.number(p.Players, 1, &a.Meta, "players", i)}
		if post.Room != None && slices.ContainsFunc(action.Posts, func(q Post) bool { return q.Room == post.Room }) {
			r.mistakes.Add(a.Where("players", i), catalog.PostTwice.With(a.ID, p.Room), catalog.GiveEachRoomOneCount)
		}
		action.Posts = append(action.Posts, post)
		action.Players += post.Players
	}
}

func (r *resolver) resolveNPC(n *level.NPC) NPC {
	npc := NPC{ID: n.ID, Guard: len(n.Catches) > 0, Catches: r.condition(n.Catches, &n.Meta, "catches")}
	if npc.Catches.IsFalse() {
		npc.Guard, npc.Catches = false, nil
	}
	switch {
	case n.Room == "" && len(n.Patrol) == 0:
		r.mistakes.Add(n.At, catalog.CharacterIsNowhere.With(n.ID), catalog.GiveRoomOrPatrol)
	case n.Room != "" && len(n.Patrol) > 0:
		r.mistakes.Add(n.Where("patrol", 0), catalog.RoomAndPatrol.With(n.ID), catalog.KeepRoomOrPatrol)
	case n.Room != "":
		npc.Patrol = []int{r.room(n.Room, &n.Meta, "room", 0)}
	}
	for i, id := range n.Patrol {
		npc.Patrol = append(npc.Patrol, r.room(id, &n.Meta, "patrol", i))
	}
	return npc
}

// resolveSetting resolves who plays, what they start with and how they win.
func (r *resolver) resolveSetting() {
	l := r.Level
	starts := make([]int, max(1, len(l.Start)))
	for i, id := range l.Start {
		starts[i] = r.room(id, &l.Meta, "start", i)
	}
	if players := cmp.Or(l.Players, len(starts)); players < 1 || players > MaxPlayers {
		r.mistakes.Add(l.Where("players", 0), catalog.BadTeamSize.With(players), catalog.SetPlayersInRange)
	} else {
		for i := range players {
			r.Start = append(r.Start, starts[i%len(starts)])
		}
	}
	r.Inventory = r.bag(l.Inventory, &l.Meta, "inventory")
	r.Goal = r.condition(l.Goal, &l.Meta, "goal")
	if l.TimeLimit != nil {
		r.TimeLimit = r.number(*l.TimeLimit, 0, &l.Meta, "time_limit", 0)
	}
	if !r.HasExit && len(l.Goal) == 0 {
		r.mistakes.Add(l.At, catalog.NothingWins, catalog.AddExitOrGoal)
	}
}

// link tells each room its doors and the actions that unlock it.
func (w *World) link() {
	doorCounts := make([]int32, len(w.Rooms))
	for i := range w.Doors {
		doorCounts[w.Doors[i].From]++
		doorCounts[w.Doors[i].To]++
	}
	shared := make([]int, 2*len(w.Doors)) // one allocation for the lists of all rooms
	for i, n := range doorCounts {
		w.Rooms[i].Doors, shared = shared[:0:n], shared[n:]
	}
	for i := range w.Level.Doors {
		d := &w.Doors[i]
		if w.IsWarp(i) {
			w.linkWarp(i)
			continue
		}
		w.Rooms[d.From].Doors = append(w.Rooms[d.From].Doors, i)
		if !d.OneWay {
			w.Rooms[d.To].Doors = append(w.Rooms[d.To].Doors, i)
		}
	}
	for i, a := range w.Actions {
		for _, room := range a.Unlocks {
			w.Rooms[room].UnlockedBy = append(w.Rooms[room].UnlockedBy, i)
		}
	}
}
