package play

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A Map says where players could walk, were everything else to stay as it is
// in one position.
type Map struct{ probe *rules.State }

// MapOf returns the map of a position.
func MapOf(s *rules.State) Map {
	probe := s.Clone()
	probe.Outcome = rules.Playing
	for i, p := range probe.Players {
		probe.Players[i] = rules.Player{Room: p.Heading(s.World)}
	}
	return Map{probe}
}

// CanCross reports whether the player, put in a room, could leave it by a door.
func (m Map) CanCross(player, room, door int) bool {
	p := &m.probe.Players[player]
	was := p.Room
	p.Room = room
	why := m.probe.Obstacle(rules.Step{Kind: world.Move, Index: door, Players: rules.Only(player)})
	p.Room = was
	return why == rules.Allowed
}

// Reach returns, by room, whether some player could walk there.
func (m Map) Reach() []bool {
	w := m.probe.World
	reach := make([]bool, len(w.Rooms))
	for player, p := range m.probe.Players {
		if reach[p.Room] {
			continue
		}
		open := func(door, from int) bool { return !reach[w.Doors[door].Beyond(from)] && m.CanCross(player, from, door) }
		for room := range w.Walk(open).From(p.Room) {
			reach[room] = true
		}
	}
	return reach
}

// Open returns what the team could turn to next, given free hands and the time
// to walk there: the actions whose needs are met, then the rooms where items
// lie. The steps have no players. Actions that are running are left out.
func Open(s *rules.State) []rules.Step {
	w, reach := s.World, MapOf(s).Reach()
	var open []rules.Step
	for i := range w.Actions {
		if isOpen(s, i, reach) {
			open = append(open, rules.Step{Kind: world.Act, Index: i})
		}
	}
	for i := range w.Rooms {
		if pile := w.Rooms[i].Pile; pile != world.None && reach[i] && !s.Emptied[pile] {
			open = append(open, rules.Step{Kind: world.Take, Index: i})
		}
	}
	return open
}

func isOpen(s *rules.State, action int, reach []bool) bool {
	step := s.World.Step(world.Act, action, world.None)
	running := func(p rules.Player) bool { return p.Doing == world.Act && p.Index == action }
	short := func(x world.Stack) bool { return s.Held[x.Item] < x.Count }
	switch {
	case s.Done[action] && !step.Repeats, step.Players > len(s.Players), slices.ContainsFunc(s.Players, running),
		!canGetTo(s.World, action, reach), slices.ContainsFunc(step.Cost(true), short):
		return false
	}
	return s.Holds(step.Requires, 0)
}

// canGetTo reports whether an action is done where players could walk.
func canGetTo(w *world.World, action int, reach []bool) bool {
	rooms, anywhere := w.Places(action)
	if w.Actions[action].Posts != nil {
		return !slices.ContainsFunc(rooms, func(room int) bool { return !reach[room] })
	}
	return anywhere || slices.ContainsFunc(rooms, func(room int) bool { return reach[room] })
}
