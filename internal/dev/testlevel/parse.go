package testlevel

import (
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/world"
)

// Parse returns the world of a level in YAML. A mistake in it ends the test.
func Parse(tb testing.TB, yaml string) *world.World {
	tb.Helper()
	l, _, err := format.Read(budget.Unlimited(), "level.yaml", []byte(yaml), format.Options{Format: "yaml"})
	if err != nil {
		tb.Fatal(err)
	}
	w, err := world.Resolve(l)
	if err != nil {
		tb.Fatal(err)
	}
	return w
}
