package main

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The tests of package docs follow each link in the repository. An archive has fewer files.
func TestManualHasNoDeadLink(t *testing.T) {
	t.Chdir("../../..")
	files, err := manual()
	if err != nil {
		t.Fatal(err)
	}
	// Code is matched only so that nothing in it is taken for a link.
	codeOrLink, followed := regexp.MustCompile("(?s)```.*?```|`[^`]*`|"+`\]\(([^):#\s]+)[#)]`), 0
	for _, page := range files {
		if path.Ext(page.path) != ".md" {
			continue
		}
		for _, match := range codeOrLink.FindAllStringSubmatch(string(page.content), -1) {
			if match[1] == "" {
				continue
			}
			target := path.Join(path.Dir(page.path), match[1])
			if followed++; !slices.ContainsFunc(files, func(f file) bool { return f.path == target || strings.HasPrefix(f.path, target+"/") }) {
				t.Errorf("%s links to %s, which is not in the archive", page.path, target)
			}
		}
	}
	if followed == 0 {
		t.Error("found no link to follow")
	}
}
