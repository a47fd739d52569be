package softlock

import (
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// wayBackWork bounds the search for ways round the one-way doors of a level.
const wayBackWork = 4_000_000

// harmlessDrops reports whether no one-way door of a rising level can cost anything.
//
// If all the players begin in one room, a door is harmless if whoever is able to
// cross it can get back there with what they must then have: from there they can
// repeat any walk made before. Wherever they begin, a door is harmless if it leads
// to an exit, the goal must then hold, and the others can get to it and follow.
func (t *traits) harmlessDrops(m *meter, from *rules.State, might *reach.Result) (harmless bool) {
	w, home := from.World, from.Players[0].Room
	var drops []int
	for i := range w.Doors {
		if w.Doors[i].OneWay && might.Doors[i] {
			drops = append(drops, i)
		}
	}
	if drops == nil {
		return true
	}
	together := !slices.ContainsFunc(from.Players, func(p rules.Player) bool { return p.Room != home })
	m.within(wayBackWork, func() {
		least := t.leastAfter(m, from, drops)
		harmless = !slices.ContainsFunc(drops, func(door int) bool {
			s, near, far := least(door), w.Doors[door].From, w.Doors[door].To
			cutOff := func(p rules.Player) bool { return !leadsTo(m, s, p.Room, near) }
			ends := w.Rooms[far].Exit && s.Holds(w.Goal, 0) && (together || !slices.ContainsFunc(from.Players, cutOff))
			return m.err != nil || !ends && !(together && leadsTo(m, s, far, home))
		})
	})
	return harmless
}

// leastAfter returns a function that gives the least that the team has once it
// has crossed one of some doors: what it began with and cannot spend, and each
// name without which a sweep does not get through that door.
func (t *traits) leastAfter(m *meter, from *rules.State, doors []int) func(door int) *rules.State {
	needed := map[int][]world.Name{}
	try := func(kind world.CondKind, index int, useful bool) {
		if !useful || m.err != nil {
			return
		}
		part := reach.From(from, reach.Options{Without: &world.Cond{Kind: kind, Index: index}})
		m.spend(part.Work + len(doors))
		for _, door := range doors {
			if !part.Doors[door] {
				needed[door] = append(needed[door], world.Name{Kind: kind, Index: index})
			}
		}
	}
	base := from.Clone()
	for item, spenders := range t.spenders {
		if try(world.Held, item, spenders == 0 && t.matters(item)); spenders > 0 {
			base.Held[item] = 0
		}
	}
	for flag, tested := range t.flags {
		try(world.On, flag, tested)
	}
	for action, tested := range t.actions {
		try(world.Done, action, tested)
	}
	return func(door int) *rules.State {
		s := base.Clone()
		for _, name := range needed[door] {
			switch i := name.Index; name.Kind {
			case world.Held:
				s.Held[i] = min(s.Held[i]+1, s.World.Items[i].Max)
			case world.On:
				s.OffAt[i] = rules.Forever
			default:
				s.Done[i] = true
			}
		}
		return s
	}
}

// leadsTo reports whether the first player of s, which it moves, can walk from
// one room to another with no effect on the way that might help to win.
func leadsTo(m *meter, s *rules.State, from, to int) bool {
	w, seen := s.World, map[int]bool{from: true}
	for queue := []int{from}; len(queue) > 0 && !seen[to] && m.spend(4) == nil; queue = queue[1:] {
		s.Players[0].Room = queue[0]
		for _, door := range w.Rooms[queue[0]].Doors {
			far := w.Doors[door].Beyond(queue[0])
			room := &w.Rooms[far]
			quiet := len(w.Doors[door].Changes) == 0 && !room.Exit && (!w.AutoPickup || room.Pile == world.None || s.Emptied[room.Pile])
			if !seen[far] && quiet && s.Obstacle(rules.Step{Kind: world.Move, Index: door, Players: rules.Only(0)}) == rules.Allowed {
				seen[far], queue = true, append(queue, far)
			}
		}
	}
	return seen[to]
}
