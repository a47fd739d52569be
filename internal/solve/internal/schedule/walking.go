package schedule

import "slices"

// Walking in the bounds of a mirror. There every door is open, so a row holds
// true distances, and whoever is far from a zone must spend that time on it.

// findDelays notes how far the workers of each task are from the zones that
// wait for them, and how far each place is from the exits.
func (m *model) findDelays() {
	if m.exits == 0 {
		return
	}
	t := newTimetable(m)
	rows := make([][]int, len(m.places))
	for i := range rows {
		rows[i] = slices.Repeat([]int{never}, m.lanes)
		rows[i][i] = 0
		t.spread(rows[i], i)
		m.attend(rows[i])
		m.places[i].out = rows[i][m.exits]
	}
	for _, waiting := range append(slices.Clip(m.tasks), m.win) {
		for i := range waiting.ways {
			if w := &waiting.ways[i]; w.gather != 0 {
				for _, task := range w.need.after {
					w.delays = append(w.delays, m.tasks[task].distance(rows, w.gather))
				}
			}
		}
	}
}

// distance returns how long the workers of a task need, at the least, to be in a zone.
func (t *task) distance(rows [][]int, zone int) int {
	least := never
	for _, w := range t.ways {
		farthest := 0
		for _, place := range w.posts {
			if place != anywhere {
				farthest = max(farthest, rows[place][zone])
			}
		}
		least = min(least, farthest)
	}
	return least
}

// withWalking returns the bound by work, in fractions of a tick, with each
// player's walk to the exits and the longest detour that some task asks for.
func (s *space) withWalking(m *moment, p *plan) int {
	s.outs = s.outs[:0]
	total := 0
	for player := range s.players {
		row, out := s.row(m, player), late
		for i := range s.places {
			out = min(out, row[i]+s.places[i].out)
		}
		s.outs, total = append(s.outs, out), total+out
	}
	detour := 0
	for _, i := range p.byTail {
		if t := &s.tasks[i]; !m.started.has(i) {
			if total += t.time * t.workers; len(t.ways) == 1 && t.ways[0].posts[0] != anywhere {
				detour = max(detour, s.detour(m, t.ways[0].posts))
			}
		}
	}
	return (total + min(detour, late)) * fractions / s.players
}

// detour returns the least that filling some posts adds to the walks to the exits.
func (s *space) detour(m *moment, posts []int) (sum int) {
	for i, place := range posts {
		least, second := never, never
		for player, out := range s.outs {
			extra := s.row(m, player)[place] + s.places[place].out - out
			least, second = min(least, extra), min(second, max(least, extra))
		}
		if i > 0 && posts[i-1] == place {
			least = second
		}
		sum += least
	}
	return sum
}
