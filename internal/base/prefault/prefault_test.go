package prefault_test

import (
	"slices"
	"testing"

	"example.com/wayout/internal/base/prefault"
)

func TestMakeIsMake(t *testing.T) {
	for _, n := range []int{0, 1, 100_001} {
		if got := prefault.Make[string](n); cap(got) != n || !slices.Equal(got, make([]string, n)) {
			t.Errorf("Make(%d) is not that many zero values", n)
		}
	}
}
