package testlevel

import (
	"testing"

	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/world"
)

// Parse returns the world of a level in YAML. A mistake in it ends the test.
func Parse(tb testing.TB, yaml string) *world.World {
	tb.Helper()
	l, err := read.Level("level.yaml", []byte(yaml), "yaml")
	if err != nil {
		tb.Fatal(err)
	}
	w, err := world.Resolve(l)
	if err != nil {
		tb.Fatal(err)
	}
	return w
}
