package viewer

import (
	"bytes"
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
