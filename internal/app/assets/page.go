// Package assets holds the files that run in a browser: the workbench, and the
// scripts that lay out a picture in a page of its own.
//
// Their source is in src. `npm run build` bundles it into dist, which is
// committed and embedded; `npm run check` checks it, and that dist is fresh.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed dist
var dist embed.FS

// Files returns the workbench's files. Its front page is index.html.
func Files() fs.FS {
	files, _ := fs.Sub(dist, "dist") // the name is valid
	return files
}

// Graphviz returns a script that defines Viz, which is Graphviz for browsers.
func Graphviz() []byte { return read("graphviz.js") }

// GraphvizLicences returns the notices that must go wherever [Graphviz] does.
func GraphvizLicences() []byte { return read("LICENSE-graphviz.txt") }

// Viewer returns the script that lays out the one picture of a page.
func Viewer() []byte { return read("viewer.js") }

func read(name string) []byte {
	content, _ := fs.ReadFile(Files(), name) // the package's test finds each one
	return content
}
