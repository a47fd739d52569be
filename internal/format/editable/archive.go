package editable

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

// An archive is the parts of a workbook whose size the reader has accepted.
type archive struct {
	*zip.Reader
	sheet string // the name of the part that is edited
}

const bookPart = "xl/workbook.xml"

func openArchive(data []byte, sheetName string) (archive, error) {
	parts, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return archive{}, err
	}
	a := archive{Reader: parts}
	var book struct {
		Sheets []struct {
			Name string `xml:"name,attr"`
			ID   string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	err = xml.Unmarshal([]byte(a.read(bookPart)), &book)
	for _, l := range a.links(bookPart) {
		for _, s := range book.Sheets {
			if s.Name == sheetName && s.ID == l.ID {
				a.sheet = l.Target
			}
		}
	}
	return a, err
}

// read returns a part, or "" if it is missing or damaged.
func (a archive) read(name string) string {
	content, err := fs.ReadFile(a.Reader, name)
	if err != nil {
		return ""
	}
	return string(content)
}

// A link leads from one part to another.
type link struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

// links returns the links from a part, each with the whole name of its target.
func (a archive) links(from string) []link {
	folder, name := path.Split(from)
	var all struct {
		Links []link `xml:"Relationship"`
	}
	xml.Unmarshal([]byte(a.read(folder+"_rels/"+name+".rels")), &all) // most parts have none
	for i, l := range all.Links {
		target, whole := strings.CutPrefix(l.Target, "/")
		if !whole {
			target = path.Join(folder, target)
		}
		all.Links[i].Target = target
	}
	return all.Links
}

// tableHeadings returns the headings of the sheet's tables. Each table has a copy
// of its own, and Excel calls a workbook damaged in which the two differ.
func (a archive) tableHeadings() (headings []Area) {
	for _, l := range a.links(a.sheet) {
		var table struct {
			Area        string `xml:"ref,attr"`
			HeadingRows string `xml:"headerRowCount,attr"`
		}
		if path.Base(l.Type) == "table" && xml.Unmarshal([]byte(a.read(l.Target)), &table) == nil && table.HeadingRows != "0" {
			area := areaOf(table.Area)
			area.Bottom = area.Top
			headings = append(headings, area)
		}
	}
	return headings
}

// with returns the workbook with other XML for the sheet. It asks spreadsheets to work out
// the formulas again when they open it, and copies every other part byte for byte.
func (a archive) with(sheetXML string) ([]byte, error) {
	book := regexp.MustCompile(`\sfullCalcOnLoad="[^"]*"`).ReplaceAllString(a.read(bookPart), "")
	book = regexp.MustCompile(`<(\w+:)?calcPr\b`).ReplaceAllString(book, `$0 fullCalcOnLoad="1"`)
	replaced := map[string]string{a.sheet: sheetXML, bookPart: book}
	var file bytes.Buffer
	parts := zip.NewWriter(&file)
	var err error
	for _, part := range a.File {
		if content, isReplaced := replaced[part.Name]; isReplaced {
			err = cmp.Or(err, add(parts, part.Name, content))
		} else {
			err = cmp.Or(err, parts.Copy(part))
		}
	}
	err = cmp.Or(err, parts.Close())
	return file.Bytes(), err
}

func add(parts *zip.Writer, name, content string) error {
	part, err := parts.Create(name)
	if err == nil {
		_, err = io.WriteString(part, content)
	}
	return err
}
