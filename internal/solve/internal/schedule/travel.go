package schedule

import "slices"

// Walking in the bounds of a reversal. There every door is open, so a row holds
// true distances, and whoever is far from a zone must spend that time on it.

// findDelays notes how far the workers of each job are from the zones that
// wait for them, and how far each place is from the exits.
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
		m.fillZones(rows[i])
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

// distance returns how long the workers of a job need, at the least, to be in a zone.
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

// withWalking returns the bound by work, in fractions of a tick, with each
// player's walk to the exits and the longest detour that some job asks for.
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
