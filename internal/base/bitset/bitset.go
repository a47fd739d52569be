// Package bitset is sets of small numbers, one bit for each.
//
// A Set is a bare slice of words with a fixed size, so a search can lay one over
// part of a packed state without copying it.
package bitset

import (
	"iter"
	"math/bits"
	"slices"
)

// A Set holds the number i if bit i%64 of word i/64 is set. Sets that are combined
// must be of one size.
type Set []uint64

// New returns an empty set with room for the numbers up to n.
func New(n int) Set { return make(Set, n/64+1) }

// Full returns a set of the size of New(n) that holds all that it has room for.
func Full(n int) Set { return slices.Repeat(Set{^uint64(0)}, n/64+1) }

// Has reports whether the set holds a number.
func (s Set) Has(i int) bool { return s[i>>6]>>(i&63)&1 != 0 }

// Add puts a number in the set.
func (s Set) Add(i int) { s[i>>6] |= 1 << (i & 63) }

// Remove takes a number out of the set.
func (s Set) Remove(i int) { s[i>>6] &^= 1 << (i & 63) }

// Size returns how many numbers the set holds.
func (s Set) Size() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// Union adds to s all that t holds.
func (s Set) Union(t Set) {
	for i, word := range t {
		s[i] |= word
	}
}

// Intersect removes from s all that t does not hold, and reports whether s changed.
func (s Set) Intersect(t Set) (changed bool) {
	for i, word := range t {
		changed = changed || s[i]&^word != 0
		s[i] &= word
	}
	return changed
}

// Subtract removes from s all that t holds.
func (s Set) Subtract(t Set) {
	for i := range s {
		s[i] &^= t[i]
	}
}

// Meets reports whether t holds any of s.
func (s Set) Meets(t Set) bool {
	for i, word := range s {
		if word&t[i] != 0 {
			return true
		}
	}
	return false
}

// Within reports whether t holds all of s.
func (s Set) Within(t Set) bool {
	for i, word := range s {
		if word&^t[i] != 0 {
			return false
		}
	}
	return true
}

// All yields the numbers in the set, from the lowest.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
