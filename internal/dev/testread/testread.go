// Package testread holds the checks that the tests of all readers share.
package testread

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/format/write"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/level"
)

// Load reads and resolves, as every front end does.
func Load(name, source string) (*world.World, error) {
	l, _, err := format.Read(budget.Unlimited(), name, []byte(source), format.Options{})
	if err != nil {
		return nil, err
	}
	return world.Resolve(l)
}

// MustLoad is [Load] for a level that is valid.
func MustLoad(t *testing.T, name, source string) *world.World {
	t.Helper()
	w, err := Load(name, source)
	if err != nil {
		t.Fatalf("%s\nis refused: %v", source, err)
	}
	return w
}

// Spelt returns a level as YAML, which shows all of it but its positions.
func Spelt(t *testing.T, name, source string) string {
	t.Helper()
	out, err := write.YAML(MustLoad(t, name, source).Level)
	if err != nil {
		t.Fatal(err)
	}
	return string(out)
}

// Unsolvable is the [LeastTime] of a level that cannot be won.
const Unsolvable = -1

// LeastTime solves a level.
func LeastTime(t *testing.T, name, source string) int {
	t.Helper()
	answer, err := solve.From(budget.Unlimited(), rules.Begin(MustLoad(t, name, source)), solve.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if answer.Play == nil {
		return Unsolvable
	}
	return answer.Bound
}

// matches compares diagnostics with one "line:column words" for each, where
// the words must be in its message or fix.
func matches(t *testing.T, source string, got level.Diagnostics, want ...string) {
	t.Helper()
	ok := len(got) == len(want)
	for i := 0; ok && i < len(want); i++ {
		place, words, _ := strings.Cut(want[i], " ")
		ok = place == fmt.Sprintf("%d:%d", got[i].Line, got[i].Column) && strings.Contains(got[i].String(), words)
	}
	if !ok {
		t.Errorf("%.400s\ngives\n%v\nwant %q", source, got, want)
	}
}

// Refuses checks a level's mistakes, with one "line:column words" for each.
func Refuses(t *testing.T, name, source string, want ...string) {
	t.Helper()
	_, err := Load(name, source)
	got, _ := errors.AsType[level.Diagnostics](err)
	matches(t, source, got, want...)
}

// Warns checks a valid level's warnings, as [Refuses] does mistakes.
func Warns(t *testing.T, name, source string, want ...string) {
	t.Helper()
	matches(t, source, MustLoad(t, name, source).Level.Source.Warnings, want...)
}
