package schedule

import "slices"

// A set is a set of tasks.
type set []uint64

func newSet(tasks int) set     { return make(set, tasks/64+1) }
func everything(tasks int) set { return slices.Repeat(set{^uint64(0)}, tasks/64+1) }

func (s set) has(i int) bool { return s[i>>6]>>(i&63)&1 != 0 }
func (s set) add(i int)      { s[i>>6] |= 1 << (i & 63) }
func (s set) remove(i int)   { s[i>>6] &^= 1 << (i & 63) }

// join adds all of another set.
func (s set) join(other set) {
	for i := range s {
		s[i] |= other[i]
	}
}

// keep removes all but another set.
func (s set) keep(other set) {
	for i := range s {
		s[i] &= other[i]
	}
}
