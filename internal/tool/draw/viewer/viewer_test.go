package viewer

import (
	"bytes"
	"regexp"
	"testing"

	"example.com/wayout/internal/base/catalog"
)

func TestWhatAPageOfItsOwnTakesAlong(t *testing.T) {
	if len(Graphviz()) == 0 || !bytes.Contains(GraphvizLicences(), []byte("Eclipse Public License - v 2.0")) {
		t.Error("Graphviz or its licence is missing")
	}
	script := Script(catalog.Chinese)
	if len(read("viewer.js")) == 0 || bytes.Contains(script, []byte("</script")) || bytes.Contains(script, []byte("<!--")) {
		t.Error("the viewer cannot stand inside a script element")
	}
	if !bytes.Contains(script, []byte("排版")) {
		t.Errorf("the viewer has no Chinese for its failure: %.100s", script)
	}
}

func TestNoticeNamesVersionsAndColorBrewer(t *testing.T) {
	bundled := regexp.MustCompile(`Viz\.js \d[\d.]+`).Find(Graphviz())
	for _, want := range []string{regexp.QuoteMeta(string(bundled)) + ", unchanged", `\nGraphviz \d+\.\d+\.\d+\n`, "ColorBrewer", `Apache License\s+Version 2\.0`} {
		if bundled == nil || !regexp.MustCompile(want).Match(GraphvizLicences()) {
			t.Errorf("the notice lacks %q", want)
		}
	}
}
