package hint

import (
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/play"
)

// IsEvent reports whether a lead is something that happens, and not a pick-up: an action,
// or a room all of whose items are pinned.
func (l Lead) IsEvent(w *world.World) bool {
	if l.Kind != world.Take {
		return l.Kind == world.Act
	}
	for _, x := range w.Rooms[l.Index].Items {
		if !isPinned(w, x.Item) {
			return false
		}
	}
	return true
}

// OneWay returns, by lead, whether a lone player who walks straight there cannot walk
// straight back with all that is then held. Other events may yet open a way.
func OneWay(from *rules.State, leads []Lead) []bool {
	w, oneWay := from.World, make([]bool, len(leads))
	if len(from.Players) > 1 {
		return oneWay
	}
	here := from.Players[0].Heading(w)
	there := walkFrom(from, here, world.None)
	for i, lead := range leads {
		if lead.Kind == world.Move || lead.Room == world.None || !there.Reached(lead.Room) {
			continue
		}
		s, room := from.Clone(), here
		for _, door := range there.Path(lead.Room) {
			if room = w.Doors[door].Beyond(room); w.AutoPickup {
				enjoy(s, world.Take, room)
			}
		}
		enjoy(s, lead.Kind, lead.Index)
		oneWay[i] = !walkFrom(s, lead.Room, here).Reached(here)
	}
	return oneWay
}

// walkFrom walks through the doors that are open in a position, until it comes to a room.
func walkFrom(s *rules.State, start, until int) *world.Walk {
	m := play.MapOf(s)
	walk := s.World.Walk(func(door, from int) bool { return m.CanCross(0, from, door) })
	for room := range walk.From(start) {
		if room == until {
			break
		}
	}
	return walk
}

// enjoy gives a position what an action or the pile of a room gives.
func enjoy(s *rules.State, kind world.StepKind, index int) {
	step := s.World.Step(kind, index, world.None)
	if kind == world.Take {
		if step.Pile == world.None || s.Emptied[step.Pile] {
			return
		}
		s.Emptied[step.Pile] = true
	}
	for _, g := range s.World.Gains(step.Parts[0]) {
		switch i := g.Name.Index; {
		case g.Name.Kind == world.Held:
			s.Held[i] = min(s.Held[i]+g.Count, s.World.Items[i].Max)
		case g.Name.Kind == world.On:
			s.OffAt[i] = rules.Forever
		default:
			s.Done[i] = true
		}
	}
}
