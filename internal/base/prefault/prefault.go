// Package prefault allocates large slices that are about to be filled.
//
// In a process that lives for milliseconds, much of the time goes on page
// faults, one for each 4 KiB first written. Where the system can map all the
// pages of a slice in one call, that is cheaper.
package prefault

import "unsafe"

// worthwhile is the least size in bytes for which the call pays. The runtime
// starts allocations this large on a page boundary, as the call requires.
const worthwhile = 256 << 10

// Make returns make([]T, n).
func Make[T any](n int) []T {
	s := make([]T, n)
	if bytes := n * int(unsafe.Sizeof(s[0])); bytes >= worthwhile {
		populate(unsafe.Slice((*byte)(unsafe.Pointer(&s[0])), bytes))
	}
	return s
}
