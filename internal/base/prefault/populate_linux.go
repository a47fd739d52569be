package prefault

import "syscall"

const madvPopulateWrite = 23

// populate leaves the content of memory as it is. A kernel before 5.14 refuses,
// and then the pages are mapped one by one as usual.
func populate(memory []byte) { _ = syscall.Madvise(memory, madvPopulateWrite) }
