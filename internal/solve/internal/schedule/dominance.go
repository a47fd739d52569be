package schedule

import (
	"math/bits"
	"slices"
)

// Dominance: of two moments with the same tasks started, one is needless if the
// other has every result and, player for player, every lane no later.
//
// Sound because sooner is never worse in a model: whatever starts from the
// later moment can start from the earlier one, at the same time. A result may
// be later if all that waits for it must wait as long anyway (task.covers).

// Dominates implements [search.Staged].
func (s *space) Dominates(a, b []uint64) bool {
	if s.off&dominance != 0 {
		return slices.Equal(a, b)
	}
	now := b[s.nowAt]
	if a[s.nowAt] > now || a[s.nowAt+1] > b[s.nowAt+1] {
		return false
	}
	rowsA, rowsB := a[s.rowAt:], b[s.rowAt:]
	for i := 0; i < len(rowsA); i += s.lanes { // rows are sorted by their first lane
		if rowsA[i] > rowsB[i] {
			return false
		}
	}
	return s.endsNoLater(a[s.runsAt:s.rowAt], b[s.runsAt:s.rowAt], int(now)) && (s.lanes == 1 || s.matches(rowsA, rowsB))
}

// endsNoLater reports whether each of the packed runs in a ends by now, or no
// later than one in b that is waited for as well.
func (s *space) endsNoLater(a, b []uint64, now int) bool {
	for _, word := range a {
		mine := unpackRun(word)
		if mine.end > now && !slices.ContainsFunc(b, func(word uint64) bool {
			theirs := unpackRun(word)
			return theirs.end >= mine.end && s.tasks[mine.task].covers.has(theirs.task)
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
		m.fits[p] = 0
		for q := range s.players {
			if noLater(a[p*s.lanes:][:s.lanes], b[q*s.lanes:]) {
				m.fits[p] |= 1 << q
			}
		}
		if m.fits[p] == 0 {
			return false
		}
		covered |= m.fits[p]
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

// A matching pairs players by augmenting paths.
type matching struct {
	fits         [64]uint64 // by player: the partners that will do
	holder       [64]int    // by partner that is taken
	taken, tried uint64
}

func (m *matching) augment(p int) bool {
	if free := m.fits[p] &^ m.taken; free != 0 {
		q := bits.TrailingZeros64(free)
		m.taken, m.holder[q] = m.taken|1<<q, p
		return true
	}
	for m.fits[p]&^m.tried != 0 {
		q := bits.TrailingZeros64(m.fits[p] &^ m.tried)
		if m.tried |= 1 << q; m.augment(m.holder[q]) {
			m.holder[q] = p
			return true
		}
	}
	return false
}
