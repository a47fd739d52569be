package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWildcards(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, path := range []string{"a.yaml", "B.YAML", "密室.csv", "~$密室.csv", ".c.yaml", "old [2]/d.yaml", "old 2/e.yaml"} {
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for typed, want := range map[string]string{
		"*.yaml":               "B.YAML,a.yaml",
		"-,??.csv,missing.csv": "-,密室.csv,missing.csv",
		"*.CSV":                "密室.csv",
		".*":                   ".c.yaml",
		"old [2]/*":            "old [2]/d.yaml",
		"OLD*/?.yaml":          "old 2/e.yaml,old [2]/d.yaml",
		"[ab].yaml":            "[ab].yaml",
	} {
		got, err := expandWildcards(strings.Split(typed, ","))
		if filepath.ToSlash(strings.Join(got, ",")) != want || err != nil {
			t.Errorf("%s gives %q, %v; want %s", typed, got, err, want)
		}
	}
	if _, err := expandWildcards([]string{"a.yaml", "*.json"}); fmt.Sprint(err) != "no file matches *.json" {
		t.Errorf("with no match: %v", err)
	}
}
