package route

import (
	"cmp"
	"iter"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/wording/narrate"
	"example.com/wayout/level"
)

// This file finds the step of the rules that a stated step means, and checks
// all that it states. Each function returns a reason if something is wrong.

func teamOf(w *world.World, stated *level.Step) (team rules.Team, reason catalog.Text) {
	if len(stated.Players) == 0 {
		if stated.Players != nil || len(w.Start) > 1 {
			return 0, catalog.StepHasNoPlayers
		}
		return rules.Only(0), nil
	}
	for _, p := range stated.Players {
		if p < 1 || p > len(w.Start) {
			return 0, catalog.NoSuchPlayer.With(p, catalog.Players.With(len(w.Start)))
		}
		if team&rules.Only(p-1) != 0 {
			return 0, catalog.StepNamesPlayerTwice.With(p)
		}
		team |= rules.Only(p - 1)
	}
	return team, nil
}

func match(s *rules.State, stated *level.Step, team rules.Team) (st rules.Step, reason catalog.Text) {
	st = rules.Step{Kind: world.Take, Index: s.Players[team.First()].Room, Players: team}
	if o := s.Obstacle(st); o == rules.PlayOver || o == rules.PlayerBusy || o == rules.NotTheirTurn {
		return st, narrate.Narrator{World: s.World}.Why(s, st) // the same for any step of this team
	}
	switch stated.Do {
	case level.Move:
		st.Kind = world.Move
		st.Index, reason = matchDoor(s, stated, team)
	case level.Act:
		st.Kind = world.Act
		st.Index, reason = matchAction(s.World, stated.Action)
	case level.Take:
	default:
		reason = catalog.StepDoesUnknown.With(string(stated.Do))
	}
	if reason = cmp.Or(reason, strayField(stated)); reason != nil {
		return st, reason
	}
	if reason = cmp.Or(notIn(s, team, stated.Room), narrate.Narrator{World: s.World}.Why(s, st)); reason != nil {
		return st, reason
	}
	if ticks := st.Duration(s.World); stated.Until != Unstated && stated.Until != s.Time+ticks {
		return st, catalog.StepEndsAtOther.With(catalog.Ticks.With(ticks), s.Time+ticks, stated.Until)
	}
	return st, nil
}

func strayField(stated *level.Step) catalog.Text {
	switch {
	case stated.Do != level.Move && (stated.Door != 0 || stated.From != "" || stated.To != ""):
		return catalog.OnlyMoveHasDoor
	case stated.Do != level.Act && stated.Action != "":
		return catalog.OnlyActHasAction
	}
	return nil
}

// notIn checks that a team is in the room with an id, if one is stated.
func notIn(s *rules.State, team rules.Team, id string) catalog.Text {
	if id == "" {
		return nil
	}
	for p := range team.Players() {
		here := s.Players[p].Room
		if id == s.World.Rooms[here].ID {
			continue
		}
		room, reason := matchRoom(s.World, id)
		if reason == nil && room != here {
			reason = narrate.Narrator{World: s.World}.NotIn(s, p, room)
		}
		if reason != nil {
			return reason
		}
	}
	return nil
}

func matchDoor(s *rules.State, stated *level.Step, team rules.Team) (int, catalog.Text) {
	w, here := s.World, s.Players[team.First()].Room
	if reason := notIn(s, rules.Only(team.First()), stated.From); reason != nil {
		return 0, reason
	}
	if stated.Door == 0 {
		return doorTo(s, team, stated.To)
	}
	index := stated.Door - 1
	if index < 0 || index >= len(w.Level.Doors) {
		return 0, catalog.NoSuchDoorNumber.With(len(w.Level.Doors), stated.Door)
	}
	index = w.DoorFrom(index, here)
	door := &w.Doors[index]
	if w.IsWarp(index) && here == door.To {
		return index, nil // which the rules refuse
	}
	beyond := door.Beyond(here)
	if stated.To == "" || stated.To == w.Rooms[beyond].ID || here != door.From && here != door.To {
		return index, nil
	}
	to, reason := matchRoom(w, stated.To)
	if reason == nil && to != beyond {
		reason = catalog.DoorLeadsElsewhere.With(stated.Door, w.RoomName(here), w.RoomName(beyond), w.RoomName(to))
	}
	return index, reason
}

// doorTo finds the door of a move that states only where it leads.
func doorTo(s *rules.State, team rules.Team, id string) (int, catalog.Text) {
	if id == "" {
		return 0, catalog.MoveNeedsDoor
	}
	w, here := s.World, s.Players[team.First()].Room
	to, reason := matchRoom(w, id)
	if reason != nil {
		return 0, reason
	}
	shut, open := world.None, world.None
	for _, d := range w.Rooms[here].Doors {
		switch {
		case w.Doors[d].Beyond(here) != to:
		case s.Obstacle(rules.Step{Kind: world.Move, Index: d, Players: team}) != rules.Allowed:
			shut = d
		case open != world.None:
			return 0, catalog.TwoDoorsLeadTo.With(w.Written(open)+1, w.Written(d)+1, w.RoomName(to))
		default:
			open = d
		}
	}
	switch {
	case open != world.None:
		return open, nil
	case shut != world.None:
		return shut, nil
	}
	return 0, catalog.NoDoorLeadsFromTo.With(w.RoomName(here), w.RoomName(to))
}

func matchRoom(w *world.World, id string) (int, catalog.Text) {
	if room, ok := w.FindRoom(id); ok {
		return room, nil
	}
	return 0, missing(catalog.NoSuchRoom, id, ident.Numbered(len(w.Rooms), func(i int) string { return w.Rooms[i].ID }))
}

func matchAction(w *world.World, id string) (int, catalog.Text) {
	if id == "" {
		return 0, catalog.ActNeedsAction
	}
	if action, ok := w.FindAction(id); ok {
		return action, nil
	}
	return 0, missing(catalog.NoSuchAction, id, ident.Numbered(len(w.Actions), func(i int) string { return w.Actions[i].ID }))
}

func missing(noSuch *catalog.Entry, id string, defined iter.Seq[string]) catalog.Text {
	reason := noSuch.With(id)
	if meant, ok := ident.Closest(id, defined); ok {
		return catalog.Join(catalog.Semicolon, reason, catalog.DidYouMean.With(meant))
	}
	return reason
}
