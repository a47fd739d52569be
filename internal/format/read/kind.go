package read

import (
	"bytes"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/level"
)

// This file tells a file that is no level at all, which gets one message in place of
// the many that a reader would give.

// refuseOtherKind reports whether the bytes are a picture, a document of an office program
// or the like, and if so adds that as the mistake. A text can begin like many kinds of file,
// so one with no zero byte is only taken for PDF or RTF.
func (f *File) refuseOtherKind(data []byte) bool {
	if bytes.IndexByte(data, 0) < 0 && !bytes.HasPrefix(data, []byte("%PDF-")) && !bytes.HasPrefix(data, []byte(`{\rtf`)) {
		return false
	}
	kind := mimetype.Detect(data)
	extension, message := kind.Extension(), catalog.FileOfOtherKind
	switch {
	case extension == "", extension == ".xlsx", extension == ".zip", strings.HasPrefix(kind.String(), "text/") && extension != ".rtf":
		return false
	case strings.HasPrefix(kind.String(), "image/"):
		message = catalog.FileIsPicture
	case slices.Contains([]string{".xls", ".ods", ".ots"}, extension):
		message = catalog.FileIsOtherWorkbook
	}
	f.Mistakes.Add(level.Position{}, message.With(extension), nil)
	return true
}

// RefuseMarkup reports whether the text is XML or HTML, and if so adds that as the mistake.
func (f *File) RefuseMarkup() bool {
	if !strings.HasSuffix(strings.TrimSpace(f.Text), ">") { // a sheet may have a title like <draft>
		return false
	}
	var message catalog.Text
	switch root := RootElement(f.Text); strings.ToLower(root) {
	case "":
		return false
	case "svg":
		message = catalog.FileIsPicture.With(".svg")
	case "map", "tileset":
		message = catalog.FileIsTileMap.With("Tiled")
	case "html":
		message = catalog.FileOfOtherKind.With("HTML")
	default:
		message = catalog.FileOfOtherKind.With("XML")
	}
	f.Mistakes.Add(level.Position{}, message, nil)
	return true
}
