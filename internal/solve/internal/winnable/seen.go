package winnable

import (
	"hash/maphash"
	"slices"

	"example.com/wayout/internal/base/budget"
)

// latest is how many of the newest states are searched for one that dominates a state.
// Of the older ones, only those with the very same store are.
const latest = 256

// seen is a list of states that need not be searched again.
type seen struct {
	account *budget.Account
	nodes   []*node
	byStore map[uint64][]*node // by a hash of the store, in the order of nodes
}

var hashSeed = maphash.MakeSeed()

func hashOf(store []uint64) (hash uint64) {
	for _, word := range store {
		hash = maphash.Comparable(hashSeed, hash^word)
	}
	return hash
}

// bytes is about what the node takes, with its entries in seen.
func (n *node) bytes() int { return 256 + 8*len(n.store) + len(n.ahead)*(32+8*len(n.ahead[0])) }

func (s *seen) add(n *node) error {
	if s.byStore == nil {
		s.byStore = map[uint64][]*node{}
	}
	hash := hashOf(n.store)
	s.nodes, s.byStore[hash] = append(s.nodes, n), append(s.byStore[hash], n)
	return s.account.Take(n.bytes())
}

// truncate forgets all but the first so many states.
func (s *seen) truncate(length int) {
	for _, n := range s.nodes[length:] {
		hash := hashOf(n.store)
		if same := s.byStore[hash]; len(same) > 1 {
			s.byStore[hash] = same[:len(same)-1]
		} else {
			delete(s.byStore, hash)
		}
		s.account.Release(n.bytes())
	}
	s.nodes = s.nodes[:length]
}

// covers reports whether it finds a state that dominates n.
func (s *seen) covers(d *dominance, n *node) bool {
	dominates := func(other *node) bool { return other.dominates(d, n) }
	return slices.ContainsFunc(s.byStore[hashOf(n.store)], dominates) || slices.ContainsFunc(s.nodes[max(0, len(s.nodes)-latest):], dominates)
}
