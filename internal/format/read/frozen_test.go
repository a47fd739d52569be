package read_test

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/wayout/internal/dev/testread"
)

// TestVersion1StillOpens reads files that must never be edited: designers keep
// theirs, and every later release has to play them the same.
func TestVersion1StillOpens(t *testing.T) {
	for name, want := range map[string]int{"level.yaml": 9, "level.json": 6, "level.maze": 9, "level.dot": 5, "level.csv": 11} {
		data, err := os.ReadFile(filepath.Join("testdata", "v1", name))
		if err != nil {
			t.Fatal(err)
		}
		testread.Warns(t, name, string(data))
		if got := testread.LeastTime(t, name, string(data)); got != want {
			t.Errorf("%s takes %d, not %d", name, got, want)
		}
	}
}
