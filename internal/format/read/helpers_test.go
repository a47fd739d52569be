package read_test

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

// load reads and resolves, as every front end does.
func load(name, source string) (*world.World, error) {
	l, _, err := format.Read(budget.Unlimited(), name, []byte(source), format.Options{})
	if err != nil {
		return nil, err
	}
	return world.Resolve(l)
}

func mustLoad(t *testing.T, name, source string) *world.World {
	t.Helper()
	w, err := load(name, source)
	if err != nil {
		t.Fatalf("%s\nis refused: %v", source, err)
	}
	return w
}

// spelt returns a level as YAML, which shows all of it but its positions.
func spelt(t *testing.T, name, source string) string {
	t.Helper()
	out, err := write.YAML(mustLoad(t, name, source).Level)
	if err != nil {
		t.Fatal(err)
	}
	return string(out)
}

const unsolvable = -1

func leastTime(t *testing.T, name, source string) int {
	t.Helper()
	answer, err := solve.From(budget.Unlimited(), rules.Begin(mustLoad(t, name, source)), solve.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if answer.Play == nil {
		return unsolvable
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

func refuses(t *testing.T, name, source string, want ...string) {
	t.Helper()
	_, err := load(name, source)
	got, _ := errors.AsType[level.Diagnostics](err)
	matches(t, source, got, want...)
}

func warns(t *testing.T, name, source string, want ...string) {
	t.Helper()
	matches(t, source, mustLoad(t, name, source).Level.Source.Warnings, want...)
}
