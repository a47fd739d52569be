// Package apipin is for tests that keep a list of what users rely on.
package apipin

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// Keep requires the file at path to hold exactly these lines, in any order.
// With WAYOUT_UPDATE=1 it adds new lines to the file, but never takes one out.
func Keep(t *testing.T, path string, lines []string) {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' })
	for _, line := range promised {
		if !slices.Contains(lines, line) {
			t.Errorf("%s promises what has been removed or changed: %s", path, line)
		}
	}
	if os.Getenv("WAYOUT_UPDATE") != "" {
		all := slices.Compact(slices.Sorted(slices.Values(append(promised, lines...))))
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range lines {
		if !slices.Contains(promised, line) {
			t.Errorf("%s lacks this, which WAYOUT_UPDATE=1 would promise for good: %s", path, line)
		}
	}
}
