package examples

import (
	"testing"

	"example.com/wayout/internal/base/catalog"
)

// The command and the workbench list the examples from the catalogue, in any language.
func TestTheCatalogueDescribesEachExample(t *testing.T) {
	for _, e := range All() {
		if about := (catalog.Printer{}).Sprint(catalog.ExampleAbout(e.Name)); about != e.About {
			t.Errorf("%s is %q here, and %q in the catalogue", e.Name, e.About, about)
		}
	}
}
