package route

import (
	"cmp"
	"fmt"
	"iter"

	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// This file finds the step of the rules that a stated step means, and checks
// all that it states. Each function returns a reason if something is wrong.

func teamOf(w *world.World, stated *level.Step) (team rules.Team, reason string) {
	if len(stated.Players) == 0 {
		if stated.Players != nil || len(w.Start) > 1 {
			return 0, "it does not say which players do it"
		}
		return rules.Only(0), ""
	}
	for _, p := range stated.Players {
		if p < 1 || p > len(w.Start) {
			return 0, fmt.Sprintf("there is no player %d: the team has %s, counted from 1", p, terminal.Plural(len(w.Start), "player"))
		}
		if team&rules.Only(p-1) != 0 {
			return 0, fmt.Sprintf("it names player %d twice", p)
		}
		team |= rules.Only(p - 1)
	}
	return team, ""
}

func match(s *rules.State, stated *level.Step, team rules.Team) (st rules.Step, reason string) {
	st = rules.Step{Kind: world.Take, Index: s.Players[team.First()].Room, Players: team}
	if o := s.Obstacle(st); o == rules.PlayOver || o == rules.PlayerBusy || o == rules.NotTheirTurn {
		return st, Why(s, st) // the same for any step of this team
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
		reason = fmt.Sprintf("`do` is %q, and must be move, take or act", stated.Do)
	}
	if reason = cmp.Or(reason, strayField(stated)); reason != "" {
		return st, reason
	}
	if reason = cmp.Or(notIn(s, team, stated.Room), Why(s, st)); reason != "" {
		return st, reason
	}
	if ticks := st.Duration(s.World); stated.Until != Unstated && stated.Until != s.Time+ticks {
		return st, fmt.Sprintf("it takes %s, so it ends at %d, not at %d", terminal.Plural(ticks, "tick"), s.Time+ticks, stated.Until)
	}
	return st, ""
}

func strayField(stated *level.Step) string {
	switch {
	case stated.Do != level.Move && (stated.Door != 0 || stated.From != "" || stated.To != ""):
		return "only a move has `door`, `from` and `to`"
	case stated.Do != level.Act && stated.Action != "":
		return "only an act has an `action`"
	}
	return ""
}

// notIn checks that a team is in the room with an id, if one is stated.
func notIn(s *rules.State, team rules.Team, id string) string {
	if id == "" {
		return ""
	}
	for p := range team.Players() {
		here := s.Players[p].Room
		if id == s.World.Rooms[here].ID {
			continue
		}
		room, reason := matchRoom(s.World, id)
		if reason == "" && room != here {
			reason = fmt.Sprintf("%s is in %s, not in %s", player(s, p), s.World.RoomName(here), s.World.RoomName(room))
		}
		if reason != "" {
			return reason
		}
	}
	return ""
}

func matchDoor(s *rules.State, stated *level.Step, team rules.Team) (int, string) {
	w, here := s.World, s.Players[team.First()].Room
	if reason := notIn(s, rules.Only(team.First()), stated.From); reason != "" {
		return 0, reason
	}
	if stated.Door == 0 {
		return doorTo(s, team, stated.To)
	}
	index := stated.Door - 1
	if index < 0 || index >= len(w.Doors) {
		return 0, fmt.Sprintf("there is no door %d: the level has %s, counted from 1", stated.Door, terminal.Plural(len(w.Doors), "door"))
	}
	door := &w.Doors[index]
	beyond := door.Beyond(here)
	if stated.To == "" || stated.To == w.Rooms[beyond].ID || here != door.From && here != door.To {
		return index, ""
	}
	to, reason := matchRoom(w, stated.To)
	if reason == "" && to != beyond {
		reason = fmt.Sprintf("door %d leads from %s to %s, not to %s", stated.Door, w.RoomName(here), w.RoomName(beyond), w.RoomName(to))
	}
	return index, reason
}

// doorTo finds the door of a move that states only where it leads.
func doorTo(s *rules.State, team rules.Team, id string) (int, string) {
	if id == "" {
		return 0, "a move needs a `door` or a `to`"
	}
	w, here := s.World, s.Players[team.First()].Room
	to, reason := matchRoom(w, id)
	if reason != "" {
		return 0, reason
	}
	shut, open := world.None, world.None
	for _, d := range w.Rooms[here].Doors {
		switch {
		case w.Doors[d].Beyond(here) != to:
		case s.Obstacle(rules.Step{Kind: world.Move, Index: d, Players: team}) != rules.Allowed:
			shut = d
		case open != world.None:
			return 0, fmt.Sprintf("doors %d and %d both lead to %s, so it needs a `door`", open+1, d+1, w.RoomName(to))
		default:
			open = d
		}
	}
	switch {
	case open != world.None:
		return open, ""
	case shut != world.None:
		return shut, ""
	}
	return 0, fmt.Sprintf("no door leads from %s to %s", w.RoomName(here), w.RoomName(to))
}

func matchRoom(w *world.World, id string) (int, string) {
	if room, ok := w.FindRoom(id); ok {
		return room, ""
	}
	return 0, missing("room", id, ids(w.Rooms, func(r *world.Room) string { return r.ID }))
}

func matchAction(w *world.World, id string) (int, string) {
	if id == "" {
		return 0, "an act needs an `action`"
	}
	if action, ok := w.FindAction(id); ok {
		return action, ""
	}
	return 0, missing("action", id, ids(w.Actions, func(a *world.Action) string { return a.ID }))
}

func missing(kind, id string, defined iter.Seq[string]) string {
	reason := fmt.Sprintf("there is no %s %q", kind, id)
	if meant, ok := ident.Closest(id, defined); ok {
		reason += fmt.Sprintf("; did you mean %q?", meant)
	}
	return reason
}

func ids[T any](parts []T, id func(*T) string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := 0; i < len(parts) && yield(id(&parts[i])); i++ {
		}
	}
}
