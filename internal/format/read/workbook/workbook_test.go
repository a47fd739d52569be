package workbook_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"html"
	"runtime"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testread"
	"example.com/wayout/internal/format"
	"example.com/wayout/level"
)

// formats are the styles of a test's workbook, by their index: a number that every
// spreadsheet knows, or a code.
var formats = []string{"0", "1", "20", "21", "45", "16", "58", "33", "[mm]:ss", `m"分"ss"秒"`, `0.0 "min"`, "[$-409]mmm\\ d;@", "m:ss"}

// pack makes a workbook of sheets, each given as its XML. They are called S1, S2...
func pack(strings string, sheets ...string) []byte {
	const (
		main      = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
		relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	)
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	add := func(name, format string, args ...any) {
		part, _ := archive.Create(name) // a buffer does not fail
		fmt.Fprintf(part, format, args...)
	}
	var names, links, codes, styles string
	for i, content := range sheets {
		state := ""
		if bytes.HasPrefix([]byte(content), []byte("<!--hidden-->")) {
			state = ` state="hidden"`
		}
		names += fmt.Sprintf(`<sheet name="S%d" sheetId="%[1]d" r:id="rId%[1]d"%s/>`, i+1, state)
		links += fmt.Sprintf(`<Relationship Id="rId%d" Target="worksheets/sheet%[1]d.xml" Type="%s/worksheet"/>`, i+1, relations)
		add(fmt.Sprintf("xl/worksheets/sheet%d.xml", i+1), `<worksheet %s><dimension ref="A1:A1"/>%s</worksheet>`, main, content)
	}
	for i, id := range formats {
		if len(id) > 2 {
			codes, id = codes+fmt.Sprintf(`<numFmt numFmtId="%d" formatCode="%s"/>`, 170+i, html.EscapeString(id)), fmt.Sprint(170+i)
		}
		styles += `<xf numFmtId="` + id + `"/>`
	}
	add("xl/workbook.xml", `<workbook %s xmlns:r="%s"><sheets>%s</sheets></workbook>`, main, relations, names)
	add("xl/_rels/workbook.xml.rels", `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">%s</Relationships>`, links)
	add("xl/styles.xml", `<styleSheet %s><numFmts>%s</numFmts><cellXfs count="%d">%s</cellXfs></styleSheet>`, main, codes, len(formats), styles)
	if strings != "" {
		add("xl/sharedStrings.xml", "%s", strings)
	}
	archive.Close()
	return file.Bytes()
}

// grid returns the XML of rows whose cells are separated by commas, and of merged areas.
// A cell that has a ">" is the XML that follows its name.
func grid(rows string, merged ...string) string {
	var b strings.Builder
	b.WriteString("<sheetData>")
	for y, row := range strings.Split(rows, "\n") {
		fmt.Fprintf(&b, `<row r="%d">`, y+1)
		for x, text := range strings.Split(row, ",") {
			if !strings.Contains(text, ">") {
				text = `t="inlineStr"><is><t>` + text + "</t></is>"
			}
			fmt.Fprintf(&b, `<c r="%c%d" %s</c>`, 'A'+x, y+1, text)
		}
		b.WriteString("</row>")
	}
	b.WriteString("</sheetData><mergeCells>")
	for _, area := range merged {
		fmt.Fprintf(&b, `<mergeCell ref="%s"/>`, area)
	}
	return b.String() + "</mergeCells>"
}

func book(sheets ...string) string { return string(pack("", sheets...)) }

func number(style int, value float64) string { return fmt.Sprintf(`s="%d"><v>%v</v>`, style, value) }

func TestACellIsTheTextThatItShows(t *testing.T) {
	const minute = 1.0 / 24 / 60
	for cell, want := range map[string]int{
		number(0, 0.1+0.2+4.7): 5, number(1, 2.5): 3, number(10, 2.5): 150, `><f>2+3</f><v>5</v>`: 5,
		number(2, 150*minute): 150, number(3, 2.5*minute): 150, number(4, 8.5*minute): 510, number(7, 5*minute): 300,
		number(8, 75*minute): 4500, number(9, 1.5*minute): 90, number(12, 2.5*minute): 150,
		`t="inlineStr"><is><r><t>1</t></r><r><rPr><b/></rPr><t>2 min_x000D_</t></r></is>`: 12,
	} {
		if got := testread.LeastTime(t, "", book(grid("Puzzle,Time\na,"+cell))); got != want {
			t.Errorf("%s takes %d, not %d", cell, got, want)
		}
	}
	for _, style := range []int{5, 6, 11} { // what becomes of a typed 4-8
		testread.Refuses(t, "", book(grid("Puzzle,Time\na,"+number(style, 46120))), `2:5 sheet "S1", cell B2: "2026-04-08" is a date`)
	}
	testread.Refuses(t, "", book(grid("Puzzle,Time\na,><f>2+3</f>")), `2:5 "=2+3" is not a time`)
}

func TestAMergedCellFillsItsArea(t *testing.T) {
	const want = `name: The attic
unit: min
goal: [desk, trunk, mirror]
actions:
  desk: {gives: [key, coin], time: 3, hints: [Look., Lower.], x-room: study}
  trunk: {requires: [key, desk], time: 4, x-room: attic}
  mirror: {requires: desk, time: 4, x-room: attic}
`
	for _, sheet := range []string{
		grid("The attic\nRoom,Puzzle,Time,Needs,Gives,Opens,Hints\n,,,,,,Hint 1,Hint 2\nstudy,desk,3,,key,attic,Look.,Lower.\n,,,,coin\nattic,trunk,4,key\n,mirror\nTotal,,11",
			"A1:H1", "A2:A3", "B2:B3", "C2:C3", "D2:D3", "E2:E3", "F2:F3", "G2:H2", "A4:A5", "B4:B5", "C4:C5", "A6:A7", "C6:C7", "A8:B8"),
		grid("The attic\nPuzzle,Time,Needs,Gives,Opens,Hints\nstudy\ndesk,3,,key;coin,attic,Look.,Lower.\nattic\ntrunk,4,key\nmirror,4", "F2:G2", "A3:G3", "A5:XFD5"),
	} {
		if got := testread.Spelt(t, "", book(sheet)); got != want {
			t.Errorf("%s\nreads as\n%s", sheet, got)
		}
	}
}

func TestWhichSheetIsRead(t *testing.T) {
	data := book(grid("The puzzles are further on."), "<!--hidden-->"+grid("Puzzle,Time\nold,1"), grid("Name,Phone\nAnn,1"), grid("Puzzle,Time\nfirst,1"), grid("谜题\nsecond"))
	for page, want := range map[int]string{0: "first", 2: "old", 5: "second"} {
		if l, _, err := format.Read(budget.Unlimited(), "renamed.csv", []byte(data), format.Options{Page: page}); err != nil || l.Actions[0].ID != want {
			t.Errorf("page %d reads as %+v, %v", page, l, err)
		}
	}
	for page, want := range map[int]string{1: "no row of the sheet has a heading", 6: "from 1 to 5"} {
		if _, _, err := format.Read(budget.Unlimited(), "", []byte(data), format.Options{Page: page}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("page %d gives %v", page, err)
		}
	}
	testread.Warns(t, "", data, `0:0 the sheet "S4" is read, and these are passed over: "S3" (page 3), "S5" (page 5)`)
	testread.Refuses(t, "", book(grid("Notes")), "0:0 no sheet of the workbook")
}

func TestAMistakeShowsItsRow(t *testing.T) {
	_, err := testread.Load("a.xlsx", book(grid("Title\n\n谜题,分钟,需要\n书架,3\n保险箱,4,书加")))
	mistakes, _ := errors.AsType[level.Diagnostics](err)
	if len(mistakes) != 1 || mistakes[0].Excerpt != "保险箱 | 4 | 书加" || !strings.HasPrefix(mistakes[0].String(), `a.xlsx:5:11: error: sheet "S1", cell C5: `) {
		t.Errorf("got %#v", mistakes)
	}
}

func TestBadWorkbooksAreRefusedInLittleMemory(t *testing.T) {
	good := book(grid("Puzzle\na"))
	var wide strings.Builder
	for y := range 1000 {
		fmt.Fprintf(&wide, `<row r="%d"><c r="XFD%[1]d"/></row>`, y+1)
	}
	for name, c := range map[string][2]string{
		"text":            {"Puzzle\na", "not a workbook"},
		"cut short":       {good[:len(good)/2], "damaged"},
		"old":             {"\xd0\xcf\x11\xe0", ".xls"},
		"bad XML":         {book("<sheetData><row"), "damaged"},
		"missing string":  {book(grid(`t="s"><v>7</v>`)), "damaged"},
		"unplaced cell":   {book(`<sheetData><row r="1"><c/></row></sheetData>`), "damaged"},
		"far cell":        {book(`<sheetData><row r="1"><c r="ZZZZZZZZ1"/></row></sheetData>`), "damaged"},
		"zip bomb":        {book(strings.Repeat(" ", 64<<20)), "64 MiB"},
		"wide rows":       {book("<sheetData>" + wide.String() + "</sheetData>"), "64 MiB"},
		"stated width":    {book(`<sheetData><row r="1" spans="1:99999999999"/></sheetData>`), "64 MiB"},
		"stated strings":  {string(pack(`<sst count="99999999999"/>`, grid("Puzzle"))), "64 MiB"},
		"merged and long": {book(grid(strings.Repeat("x", 1<<20)+strings.Repeat("\na", 100), "A1:A100")), "64 MiB"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := testread.Load("a.xlsx", c[0])
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; err == nil || !strings.Contains(err.Error(), c[1]) || used > 50 {
			t.Errorf("%s gives %.200v after allocating %d MiB", name, err, used)
		}
	}
}

// FuzzWorkbook changes the XML within a sound archive, as changes to its bytes hardly could.
func FuzzWorkbook(f *testing.F) {
	f.Add(`<sst count="1"><si><t>desk</t></si></sst>`, grid("Room,Puzzle,Time\nattic,t=\"s\"><v>0</v>,"+number(4, 0.01)+"\n,b,><f>1</f><v>2</v>", "A2:A3"))
	f.Fuzz(func(t *testing.T, shared, sheet string) {
		_, err := testread.Load("a.xlsx", string(pack(shared, sheet)))
		if mistakes, _ := errors.AsType[level.Diagnostics](err); err != nil && len(mistakes) == 0 {
			t.Fatalf("the error is no diagnostic: %v", err)
		}
	})
}
