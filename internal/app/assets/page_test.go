package assets

import (
	"bytes"
	"io/fs"
	"regexp"
	"testing"
)

func TestThePageNamesOnlyItsOwnFiles(t *testing.T) {
	links := regexp.MustCompile(`(?:src|href)="([^"]*)"`).FindAllSubmatch(read("index.html"), -1)
	if len(links) == 0 {
		t.Fatal("the page names no file")
	}
	for _, link := range links {
		name := string(link[1])
		if _, err := fs.Stat(Files(), name); err != nil && name != "dark.css" && !bytes.HasPrefix(link[1], []byte("data:")) {
			t.Errorf("%s is not embedded", name)
		}
	}
}

func TestWhatAPageOfItsOwnTakesAlong(t *testing.T) {
	if len(Graphviz()) == 0 || !bytes.Contains(GraphvizLicences(), []byte("Eclipse Public License - v 2.0")) {
		t.Error("Graphviz or its licence is missing")
	}
	if viewer := Viewer(); len(viewer) == 0 || bytes.Contains(viewer, []byte("</script")) || bytes.Contains(viewer, []byte("<!--")) {
		t.Error("the viewer cannot stand inside a script element")
	}
}
