package narrate

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// Goal lists what a win takes.
func (n Narrator) Goal() (aims []catalog.Text) {
	if n.World.HasExit {
		aims = append(aims, catalog.ReachAnExit)
	}
	return append(aims, n.wants(n.World.Goal, func(*world.Cond, bool) bool { return false })...)
}

// Whereabouts says where the players are and what they are doing, with the text of
// each room where some are free. Players who are doing the same share a line.
func (n Narrator) Whereabouts(s *rules.State) (lines []Line) {
	described := map[int]bool{}
	for _, team := range groups(s, func(a, b rules.Player) bool { return a == b }) {
		p := s.Players[team.First()]
		line := Line{Players: team, Text: catalog.Labelled.With(n.Who(team), n.doing(p))}
		if len(s.Players) == 1 {
			line.Text = catalog.YouAre.With(n.doing(p))
		}
		if rooms := n.World.Level.Rooms; p.Doing == world.Idle && len(rooms) > 0 && !described[p.Room] {
			described[p.Room] = true
			line.note(written(rooms[p.Room].Text))
		}
		if len(s.Players) > 1 || len(n.World.Rooms) > 1 || line.Notes != nil {
			lines = append(lines, line)
		}
	}
	return lines
}

func (n Narrator) doing(p rules.Player) catalog.Text {
	room, until := n.Room(p.Heading(n.World)), n.unit().Clock(p.Until)
	switch p.Doing {
	case world.Move:
		return catalog.OnTheWayUntil.With(room, until)
	case world.Take:
		return catalog.SearchingUntil.With(room, until)
	case world.Act:
		return catalog.BusyWithUntil.With(n.Action(p.Index), until)
	case world.Idle:
		if len(n.World.Rooms) == 1 {
			return catalog.IsFree
		}
	}
	return catalog.IsInRoom.With(room)
}

// FlagsOn names the flags that are on, and says when those with timers go off.
func (n Narrator) FlagsOn(s *rules.State) (names []catalog.Text) {
	for flag, offAt := range s.OffAt {
		switch name := plain(n.World.Flags[flag].Name); offAt {
		case 0:
		case rules.Forever:
			names = append(names, name)
		default:
			names = append(names, catalog.FlagOnUntil.With(name, n.unit().Clock(offAt)))
		}
	}
	return names
}

// Characters says where every guard is and goes next, and who else is at hand.
func (n Narrator) Characters(s *rules.State) (lines []Line) {
	for i := range n.World.NPCs {
		npc := &n.World.NPCs[i]
		here, next := npc.RoomAt(s.Time), npc.RoomAt(s.Time+1)
		near := slices.ContainsFunc(s.Players, func(p rules.Player) bool { return p.In() == here })
		if !near && !npc.Guard {
			continue
		}
		line := Line{Text: catalog.CharacterIsIn.With(n.NPC(i), n.Room(here))}
		if next != here {
			line.Text = catalog.CharacterGoesNext.With(n.NPC(i), n.Room(here), n.Room(next))
		}
		if npc.Guard && s.Holds(npc.Catches, 0) {
			line.Text = catalog.Labelled.With(catalog.Styled(catalog.GuardLabel, n.Style.Red), line.Text)
		}
		if near {
			line.note(written(n.World.Level.NPCs[i].Text))
		}
		lines = append(lines, line)
	}
	return lines
}
