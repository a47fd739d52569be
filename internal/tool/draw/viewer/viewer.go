// Package viewer holds the scripts that lay out a picture in a browser: Graphviz,
// and the script that runs it in a page of its own.
//
// The files in dist are built, together with the workbench, by `npm run build` in
// internal/app/assets, which has their source. They are committed and embedded.
package viewer

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"

	"example.com/wayout/internal/base/catalog"
)

//go:embed dist
var dist embed.FS

// Files returns the built files, so that the workbench can serve the same Graphviz.
func Files() fs.FS {
	files, _ := fs.Sub(dist, "dist") // the name is valid
	return files
}

// Graphviz returns a script that defines Viz, which is Graphviz for browsers.
func Graphviz() []byte { return read("graphviz.js") }

// GraphvizLicences returns the notices that must go wherever [Graphviz] does.
func GraphvizLicences() []byte { return read("LICENSE-graphviz.txt") }

// Script returns the script that lays out the picture of a page, zooms it and opens its
// regions, with its words in a language.
func Script(lang catalog.Lang) []byte {
	say := catalog.Printer{Lang: lang}
	words, _ := json.Marshal(map[string]string{ // strings always encode
		"failure":   catalog.PictureNotLaidOut.Wording(lang).Other,
		"zoomIn":    say.Say(catalog.ZoomIn),
		"zoomOut":   say.Say(catalog.ZoomOut),
		"fit":       say.Say(catalog.ZoomToFit),
		"wholeMap":  say.Say(catalog.WholeMap),
		"howToOpen": say.Say(catalog.ClickARegion),
	})
	return fmt.Appendf(nil, "const words=%s;%s", words, read("viewer.js"))
}

func read(name string) []byte {
	content, _ := fs.ReadFile(Files(), name) // the package's test finds each one
	return content
}
