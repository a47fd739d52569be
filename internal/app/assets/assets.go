// Package assets holds the workbench's page.
//
// Its source is in src. `npm run build` bundles that into dist, which is committed
// and embedded; `npm run check` checks it, and that dist is fresh. The same build
// writes the files of package viewer, which shares some of the source.
//
// The files in src/generated come from Go: the keys of the page's words, the words for a
// second, and the dark colours of pictures. `go test -update` in this folder writes them.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed dist
var dist embed.FS

// Files returns the workbench's files, apart from Graphviz, which is in package
// viewer. The front page is index.html.
func Files() fs.FS {
	files, _ := fs.Sub(dist, "dist") // the name is valid
	return files
}
