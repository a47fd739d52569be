package narrate

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/corridor"
	"example.com/wayout/internal/model/rules"
)

// Walkthrough tells a legal play that begins at from: a line for each step, and
// one for each stretch in which nobody does anything. A door's puzzle and an
// action's words are told once. With fold, a walk on which nothing happens takes
// one line.
//
// The length is as people count it: in steps, but in a maze in cells, however many of
// those a corridor has.
func (n Narrator) Walkthrough(from *rules.State, play rules.Play, fold bool) (lines []Line, length int) {
	f := &folder{Narrator: n, maze: corridor.IsMaze(n.World), short: len(play.Steps) <= longRoute}
	told := toldNotes{}
	replay(from, play, func(s *rules.State, st rules.Step) {
		d := n.draft(s, st)
		if f.maze {
			length += d.Until - d.At
		} else {
			length++
		}
		told.dropRepeated(&d)
		if f.add(d); !fold {
			f.endWalk()
		}
	})
	f.endWalk()
	return n.WithWaits(from, f.lines, play.Time), length
}

// toldNotes holds the steps, by whichever players, whose notes have been told.
type toldNotes map[rules.Step]bool

// dropRepeated removes the notes of a step unless this is their first time.
func (told toldNotes) dropRepeated(d *draft) {
	st := d.step
	if st.Players = 0; told[st] {
		d.Notes = nil
	} else if d.Notes != nil {
		told[st] = true
	}
}

// busyUntil returns the time when all that is under way has ended.
func busyUntil(s *rules.State) int {
	until := s.Time
	for _, p := range s.Players {
		until = max(until, p.Until)
	}
	return until
}

// WithWaits adds a line for each stretch, up to end, in which nobody does anything.
func (n Narrator) WithWaits(from *rules.State, lines []Line, end int) []Line {
	all, busyUntil := make([]Line, 0, len(lines)), busyUntil(from)
	wait := func(until int) {
		if until > busyUntil {
			all = append(all, n.Wait(busyUntil, until))
		}
	}
	for _, line := range lines {
		wait(line.At)
		all, busyUntil = append(all, line), max(busyUntil, line.Until)
	}
	wait(end)
	return all
}

// Opening says where the players are and what they hold. It is nil if the level
// has one room and they hold nothing.
func (n Narrator) Opening(s *rules.State) catalog.Text {
	held := n.Bag(s.Bag())
	if len(n.World.Rooms) == 1 {
		return about(catalog.StartWith, held)
	}
	var places []catalog.Text
	for _, team := range groups(s, func(a, b rules.Player) bool { return a.Room == b.Room }) {
		place := n.Room(s.Players[team.First()].Room)
		if team.Size() < len(s.Players) {
			place = catalog.Bracketed.With(place, n.Who(team))
		}
		places = append(places, place)
	}
	if held == nil {
		return catalog.StartIn.With(catalog.And(places...))
	}
	return catalog.StartInWith.With(catalog.And(places...), held)
}

// groups returns the players in groups that are alike, in the order of their first members.
func groups(s *rules.State, alike func(a, b rules.Player) bool) (teams []rules.Team) {
	for player, p := range s.Players {
		if i := slices.IndexFunc(teams, func(t rules.Team) bool { return alike(s.Players[t.First()], p) }); i >= 0 {
			teams[i] |= rules.Only(player)
		} else {
			teams = append(teams, rules.Only(player))
		}
	}
	return teams
}
