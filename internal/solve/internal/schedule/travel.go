package schedule

import "slices"

// These bounds count the time that players spend walking. They are for reversals only.
// A reversal has no gates and no crossing jobs, so the distance between two places
// never changes, and a player who is 3 ticks from the exits must spend 3 ticks on
// walking there. Forwards, a door that opens later could shorten that walk.
//
// The exits of a reversal are the places in which the players really start.

// findTravelTimes fills in place.toExit and mode.travel.
func (m *model) findTravelTimes() {
	if m.exits == 0 {
		return
	}
	t := newTiming(m)
	rows := make([][]int, len(m.places))
	for i := range rows {
		rows[i] = slices.Repeat([]int{never}, m.columns)
		rows[i][i] = 0
		t.propagate(rows[i], i)
		t.fillZones(rows[i])
		m.places[i].toExit = rows[i][m.exits]
	}
	for _, waiting := range append(slices.Clip(m.jobs), m.win) {
		for i := range waiting.modes {
			if md := &waiting.modes[i]; md.teamZone != 0 {
				for _, job := range md.requires.after {
					md.travel = append(md.travel, m.jobs[job].distance(rows, md.teamZone))
				}
			}
		}
	}
}

// distance returns the least time that the workers of a job need to get from it to a
// zone. rows holds, by place, the ready times of a player who is there at 0.
func (jb *job) distance(rows [][]int, zone int) int {
	least := never
	for _, md := range jb.modes {
		farthest := 0
		for _, place := range md.posts {
			if place != anywhere {
				farthest = max(farthest, rows[place][zone])
			}
		}
		least = min(least, farthest)
	}
	return least
}

// workWithTravel returns a workload bound, in fractions of a tick, that shares among
// the team the mandatory work that is left, each player's walk to the exits, and the
// longest detour from those walks that any one job asks for.
func (s *space) workWithTravel(ps *partial, sub *subproblem) int {
	s.exitTimes = s.exitTimes[:0]
	total := 0
	for player := range s.players {
		row, out := s.row(ps, player), farFuture
		for i := range s.places {
			out = min(out, row[i]+s.places[i].toExit)
		}
		s.exitTimes, total = append(s.exitTimes, out), total+out
	}
	detour := 0
	for _, i := range sub.byTail {
		if jb := &s.jobs[i]; !ps.started.Has(i) {
			if total += jb.duration * jb.workers; len(jb.modes) == 1 && jb.modes[0].posts[0] != anywhere {
				detour = max(detour, s.detour(ps, jb.modes[0].posts))
			}
		}
	}
	return (total + min(detour, farFuture)) * fractions / s.players
}

// detour returns the least that filling some posts adds to the walks to the exits.
func (s *space) detour(ps *partial, posts []int) (sum int) {
	for i, place := range posts {
		least, second := never, never
		for player, out := range s.exitTimes {
			extra := s.row(ps, player)[place] + s.places[place].toExit - out
			least, second = min(least, extra), min(second, max(least, extra))
		}
		if i > 0 && posts[i-1] == place {
			least = second
		}
		sum += least
	}
	return sum
}
