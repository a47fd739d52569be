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
	case kind.Is("application/x-ole-storage"):
		f.Mistakes.Add(level.Position{}, catalog.FileIsOldOffice, nil)
		return true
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

// OtherMarkup returns the message for a text that is XML or HTML, or nil if it is neither.
func OtherMarkup(text string) catalog.Text {
	if !strings.HasSuffix(strings.TrimSpace(text), ">") { // a sheet may have a title like <draft>
		return nil
	}
	switch strings.ToLower(RootElement(text)) {
	case "":
		return nil
	case "svg":
		return catalog.FileIsPicture.With(".svg")
	case "map", "tileset":
		return catalog.FileIsTileMap.With("Tiled")
	case "html":
		return catalog.FileOfOtherKind.With("HTML")
	}
	return catalog.FileOfOtherKind.With("XML")
}
