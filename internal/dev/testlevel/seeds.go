package testlevel

import (
	"os"
	"strconv"
)

// Seeds returns how many seeds a property test should try: quick, times the
// number in the environment variable WAYOUT_SOAK if that is set.
func Seeds(quick uint64) uint64 {
	if times, err := strconv.ParseUint(os.Getenv("WAYOUT_SOAK"), 10, 32); err == nil {
		return quick * max(1, times)
	}
	return quick
}
