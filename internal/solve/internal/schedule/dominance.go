package schedule

import (
	"math/bits"
	"slices"
)

// Of two partial schedules with the same jobs started, one dominates the other if
// its jobs end no later and its players can be paired with the other's so that each
// is ready everywhere no later. Its switches must be the same, and its timers last no
// less. The dominated one is dropped.
//
// Sound because sooner is never worse in a model: whatever starts from the later
// schedule can start from the earlier one, at the same time. A job may even end
// later, if all that waits for it must wait as long anyway (job.awaitedWith).

// Dominates implements [search.Layered].
func (s *space) Dominates(a, b []uint64) bool {
	if s.off&dominance != 0 {
		return slices.Equal(a, b)
	}
	now := b[s.nowAt]
	if a[s.nowAt] > now || a[s.nowAt+1] > b[s.nowAt+1] {
		return false
	}
	rowsA, rowsB := a[s.rowsAt:], b[s.rowsAt:]
	for i := 0; i < len(rowsA); i += s.columns { // rows are sorted by their first column
		if rowsA[i] > rowsB[i] {
			return false
		}
	}
	for i := s.offAtAt; i < s.notBeforeAt; i++ {
		if b[i] > max(a[i], now) {
			return false
		}
	}
	return noLater(a[s.notBeforeAt:s.runningAt], b[s.notBeforeAt:]) && s.endsNoLater(a[s.runningAt:s.rowsAt], b[s.runningAt:s.rowsAt], int(now)) && (s.columns == 1 || s.matches(rowsA, rowsB))
}

// endsNoLater reports whether each of the packed running jobs in a ends by now, or no
// later than some job in b that is awaited with it.
func (s *space) endsNoLater(a, b []uint64, now int) bool {
	for _, word := range a {
		mine := unpackRunning(word)
		if mine.end > now && !slices.ContainsFunc(b, func(word uint64) bool {
			theirs := unpackRunning(word)
			return theirs.end >= mine.end && s.jobs[mine.job].awaitedWith.Has(theirs.job)
		}) {
			return false
		}
	}
	return true
}

// matches reports whether the rows of a can be paired with those of b, so that
// each is nowhere later than its partner.
func (s *space) matches(a, b []uint64) bool {
	m := &s.matching
	var covered uint64
	for p := range s.players {
		m.edges[p] = 0
		for q := range s.players {
			if noLater(a[p*s.columns:][:s.columns], b[q*s.columns:]) {
				m.edges[p] |= 1 << q
			}
		}
		if m.edges[p] == 0 {
			return false
		}
		covered |= m.edges[p]
	}
	if bits.OnesCount64(covered) < s.players {
		return false
	}
	m.taken = 0
	for p := range s.players {
		if m.tried = 0; !m.augment(p) {
			return false
		}
	}
	return true
}

func noLater(a, b []uint64) bool {
	for i, t := range a {
		if t > b[i] {
			return false
		}
	}
	return true
}

// A matching is a bipartite matching of players, found by augmenting paths.
type matching struct {
	edges        [64]uint64 // by player: the partners that will do
	holder       [64]int    // by partner that is taken: the player who has them
	taken, tried uint64
}

func (m *matching) augment(p int) bool {
	if free := m.edges[p] &^ m.taken; free != 0 {
		q := bits.TrailingZeros64(free)
		m.taken, m.holder[q] = m.taken|1<<q, p
		return true
	}
	for m.edges[p]&^m.tried != 0 {
		q := bits.TrailingZeros64(m.edges[p] &^ m.tried)
		if m.tried |= 1 << q; m.augment(m.holder[q]) {
			m.holder[q] = p
			return true
		}
	}
	return false
}
