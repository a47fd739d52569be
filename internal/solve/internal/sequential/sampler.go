package sequential

import (
	"math/rand/v2"
	"slices"
)

// A visit is a state that a search expanded, with its slack: an estimate that high
// would have ruled the state out.
type visit struct {
	state []uint64
	slack int
}

// A sampler keeps a uniform sample of the visits that it is shown, by reservoir
// sampling.
type sampler struct {
	random *rand.Rand
	seen   int
	visits []visit // its capacity is the size of the sample
}

func (s *sampler) observe(state []uint64, slack int) {
	s.seen++
	slot := len(s.visits)
	if slot == cap(s.visits) {
		slot = s.random.IntN(s.seen)
	} else {
		s.visits = s.visits[:slot+1]
	}
	if slot < len(s.visits) {
		s.visits[slot] = visit{slices.Clone(state), slack}
	}
}
