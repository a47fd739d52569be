package workbook

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strconv"
	"strings"

	"github.com/tealeg/xlsx/v3"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/level"
)

// The size of a sheet in every spreadsheet program.
const (
	mostRows    = 1 << 20
	mostColumns = 1 << 14
)

// mostCells bounds the cells of a workbook, with the empty ones between the others. A few
// bytes can stand for a row of thousands, so the limit on bytes does not bound them.
const mostCells = 8 << 20

// What the library takes, roughly, for each byte of XML and for each place of a cell.
const (
	bytesPerByte = 12
	bytesPerCell = 24
)

// An allowance counts the cells of a workbook against [mostCells] and the budget.
type allowance struct {
	*read.File
	left int
}

// spend reports whether there is room for so many more cells.
func (a *allowance) spend(cells int) bool {
	if a.left -= min(max(cells, 0), mostCells+1); a.left < 0 {
		a.tooLarge()
	}
	return a.Mistakes.Empty() && a.Going() && a.Take(a.Scratch, max(cells, 0)*bytesPerCell)
}

func (a *allowance) tooLarge() {
	if a.Mistakes.Empty() {
		a.Mistakes.Add(level.Position{}, catalog.WorkbookTooLarge, catalog.WorkbookCopyPuzzles)
	}
}

// openArchive returns the archive of a workbook, once it is known to fit the limits.
// Package zip never unpacks more of a part than the size that the archive states.
func openArchive(room *allowance, data []byte) (*zip.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	unpacked := uint64(0)
	for _, part := range archive.File {
		if unpacked += min(part.UncompressedSize64, files.MaxSize+1); unpacked > files.MaxSize {
			room.tooLarge()
			return nil, nil
		}
	}
	for _, part := range archive.File {
		holdsCells := strings.Contains(part.Name, "worksheets") && path.Ext(part.Name) != ".bin" || path.Base(part.Name) == "sharedStrings.xml"
		if holdsCells && room.Take(room.Scratch, int(part.UncompressedSize64)*bytesPerByte) {
			if err := countCells(room, part); err != nil {
				return nil, err
			}
		}
	}
	return archive, nil
}

// countCells spends the cells and strings for which the library will make room as it
// reads a part. It refuses a row or cell that does not say where it is, which the
// library would drop without a word.
func countCells(room *allowance, part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	decoder, width := xml.NewDecoder(content), 0 // width is that of the row so far
	for cells := 0; room.spend(cells); {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		element, _ := token.(xml.StartElement)
		switch cells = 0; element.Name.Local {
		case "sst":
			cells = number(Attribute(element, "count"))
		case "row":
			_, last, _ := strings.Cut(Attribute(element, "spans"), ":")
			if row := number(Attribute(element, "r")); row < 1 || row > mostRows {
				return zip.ErrFormat
			}
			cells, width = number(last), number(last)
		case "c":
			name := Attribute(element, "r")
			column, row, err := xlsx.GetCoordsFromCellIDString(name)
			if err != nil || len(name) > len("XFD1048576") || column >= mostColumns || row >= mostRows {
				return zip.ErrFormat
			}
			cells, width = column+1-width, max(width, column+1)
		}
	}
	return nil
}

// Attribute returns the last attribute with a name, as package xml does in decoding.
func Attribute(element xml.StartElement, name string) (value string) {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			value = a.Value
		}
	}
	return value
}

// number reads a count. One that is too large for an int comes out as the largest.
func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}
