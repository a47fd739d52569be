package read_test

import (
	"archive/zip"
	"bytes"
	"image"
	"image/png"
	"testing"

	"example.com/wayout/internal/dev/testread"
)

// archive returns a zip file with one entry, which is not compressed.
func archive(name, content string) string {
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	w, _ := z.CreateHeader(&zip.FileHeader{Name: name})
	w.Write([]byte(content))
	z.Close()
	return b.String()
}

func TestAFileOfAnotherKindGetsOneMessage(t *testing.T) {
	var picture bytes.Buffer
	png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1, 1)))
	for content, want := range map[string]string{
		picture.String():                       "0:0 a picture (.png)",
		"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00": "0:0 such as .xls",
		"%PDF-1.4\n1 0 obj\n":                  "0:0 another kind of file (.pdf)",
		`{\rtf1\ansi goal: true}`:              "0:0 another kind of file (.rtf)",
		archive("mimetype", "application/vnd.oasis.opendocument.spreadsheet"): "0:0 workbook (.ods)",
		archive("word/document.xml", ""):                                      "0:0 another kind of file (.docx)",
		`<?xml version="1.0"?>` + "\n" + `<map version="1.10"></map>`:         "0:0 Tiled",
		`<svg xmlns="http://www.w3.org/2000/svg"/>`:                           "0:0 a picture (.svg)",
		"<!doctype html>\n<html lang=en><p>Puzzle,Minutes</p>":                "0:0 (HTML)",
		"<level>\n<room/>\n</level>\n":                                        "0:0 (XML)",
		`{"__header__": {"app": "LDtk"}, "levels": []}`:                       "0:0 LDtk",
		`{"jsonVersion": "1.5", "room": 1}`:                                   "0:0 LDtk",
		`{"height": 2, "layers": [], "tilewidth": 16, "version": "1.10"}`:     "0:0 Tiled",
		`{"type": "drawing", "version": 2, "elements": [], "files": {}}`:      "0:0 it has no `rooms`",
		"name: build\non: push\nenv: {}\njobs: {}":                            "0:0 it has no `rooms`",
	} {
		for _, name := range []string{"", "level.yaml"} {
			testread.Refuses(t, name, content, want)
		}
	}
}

func TestALevelIsNotTakenForAnotherKind(t *testing.T) {
	for _, source := range []string{"BMW,Puzzle\n1,desk", "<draft>\nPuzzle\ndesk", "<map>,\nPuzzle,Minutes\ndesk,2"} {
		testread.MustLoad(t, "sheet.csv", source)
	}
	testread.Refuses(t, "", "version: 2\nrooms: {}\nfog: 1\nrain: 2\nsnow: 3", "1:10 later wayout")
	testread.Refuses(t, "", "名称: 密室\n房间: {大厅: }\n起点: 大厅", "1:1 `name`", "2:1 `rooms`", "3:1 `start`")
}
