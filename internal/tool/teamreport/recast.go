package teamreport

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// recast puts steps in the order of their times, and gives each to those players in its
// rooms who have been free longest, or else will be free first. It returns nil if a step
// finds too few there. The steps of a legal play stay legal, and keep their times.
func recast(from *rules.State, steps []rules.Timed) []rules.Timed {
	type role struct {
		rules.Timed
		rooms []int // one for each of its players
	}
	w, roles, rooms := from.World, make([]role, len(steps)), whereAt(from, nil)
	for i, st := range steps {
		roles[i].Timed = st
		for p := range st.Players.Players() {
			roles[i].rooms = append(roles[i].rooms, rooms[p])
		}
		follow(w, rooms, st.Step)
	}
	slices.SortStableFunc(roles, func(a, b role) int { return cmp.Compare(a.At, b.At) })
	cast, rooms, free := make([]rules.Timed, len(steps)), whereAt(from, nil), freeAt(from)
	for i, r := range roles {
		r.Players = 0
		start := r.At
		for _, room := range r.rooms {
			chosen := world.None
			for p := range rooms {
				if rooms[p] == room && r.Players&rules.Only(p) == 0 && (chosen == world.None || free[p] < free[chosen]) {
					chosen = p
				}
			}
			if chosen == world.None {
				return nil
			}
			r.Players, start = r.Players|rules.Only(chosen), max(start, free[chosen])
		}
		for p := range r.Players.Players() {
			if r.Duration(w) > 0 { // else the wait goes on
				free[p] = start + r.Duration(w)
			}
		}
		cast[i] = r.Timed
		follow(w, rooms, r.Step)
	}
	return cast
}
