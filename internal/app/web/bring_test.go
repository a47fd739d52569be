package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/wayout"
)

const puzzles = "Puzzle,Minutes,Needs\nShelf 📚,5,\nDesk,10,Shelf 📚\n"

func workbookOf(t testing.TB, sheet string) string {
	p, err := wayout.Read(t.Context(), "a.csv", []byte(sheet), wayout.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	written, err := p.Write(wayout.WriteOptions{Format: "xlsx"})
	if err != nil {
		t.Fatal(err)
	}
	return string(written[0].Data)
}

// transfer is a script for what a browser hands to a page, when it holds a file.
func transfer(name, content string) string {
	bytes := fmt.Sprintf("Uint8Array.from(atob(%s), c => c.charCodeAt(0))", jsonOf([]byte(content)))
	return fmt.Sprintf("(t => (t.items.add(new File([%s], %q)), t))(new DataTransfer())", bytes, name)
}

func (p *tab) pick(name, content string) {
	p.Helper()
	p.pickIn("#picker", name, content)
}

func (p *tab) pickIn(picker, name, content string) {
	p.Helper()
	p.until(settled)
	eval[bool](p, fmt.Sprintf(`(e => { e.files = %s.files; return e.dispatchEvent(new Event("change")) })(%s)`, transfer(name, content), element(picker)))
}

func (p *tab) drop(name, content string) {
	p.Helper()
	p.until(settled)
	eval[bool](p, `document.activeElement.dispatchEvent(new DragEvent("drop", {bubbles: true, cancelable: true, dataTransfer: `+transfer(name, content)+`}))`)
}

func (p *tab) pasteCells(text string) {
	p.Helper()
	p.until(settled)
	data := fmt.Sprintf(`(t => (t.setData("text/plain", %q), t))(new DataTransfer())`, text)
	eval[bool](p, `document.activeElement.dispatchEvent(new ClipboardEvent("paste", {bubbles: true, cancelable: true, clipboardData: `+data+`}))`)
}

// downloadLevel downloads the level, which has a name, and returns its bytes.
func (p *tab) downloadLevel(name string) string {
	p.Helper()
	return string(p.download("", name, ""))
}

// timeOf returns the least time of a level's file.
func timeOf(t testing.TB, name, content string) int {
	p, err := wayout.Read(t.Context(), name, []byte(content), wayout.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	solution, err := p.Solve(t.Context(), wayout.SolveOptions{})
	if err != nil || solution.Route == nil {
		t.Fatal(solution, err)
	}
	return solution.Route.Time
}

func TestAWorkbookIsEditedAsAGrid(t *testing.T) {
	s := startOn(t, "room.xlsx", workbookOf(t, puzzles))
	p := browse(t, s.url)
	p.see("#verdict", "15 min")
	p.click("#grid td", "10")
	p.press("soon")
	p.see("#verdict", "Cannot be read")
	p.says("#grid td.error", "soon")
	p.screenshot("grid")
	p.click("#grid td", "Puzzle")
	p.click(".finding", "")
	p.press("20\r") // the focus has gone to the cell
	p.see("#verdict", "25 min")

	s.edit(workbookOf(t, strings.Replace(puzzles, ",5,", ",7,", 1)))
	p.see("#verdict", "27 min")
	p.command("s")
	if p.says("#unsaved", ""); timeOf(t, "room.xlsx", s.onDisk()) != 27 {
		t.Error("the saved workbook lacks an edit")
	}

	p.drop("other.xlsx", workbookOf(t, puzzles))
	p.see("#name", "other.xlsx")
	p.click("#grid td", "5")
	p.press("1")
	p.reload()
	p.see("#verdict", "11 min")
	if got := timeOf(t, "other.xlsx", p.downloadLevel("other.xlsx")); got != 11 {
		t.Errorf("the downloaded workbook takes %d", got)
	}
}

func TestASheetKeepsAllButTheCellThatWasChanged(t *testing.T) {
	const sheet = "\uFEFFMy room;;\r\n\r\nPuzzle;Minutes;Budget\r\n\"Shelf\";5;\"1;2\r\n\"\"3\"\"\"\r\nDesk;10; 7 \r\n"
	p := browse(t, start(t, Options{}).url)
	p.pick("room.csv", sheet)
	p.see("#verdict", "15 min")
	p.click("#grid td", "Desk")
	p.press("a;b" + kb.Tab + "oops" + kb.Escape + kb.ArrowDown + "soon" + kb.ArrowLeft + "Door")
	p.says("#grid td.error", "soon")
	p.click("#row-remove", "")
	p.see("#verdict", "15 min")
	p.command("z")
	p.see("#grid", "Door")
	p.command("y")
	if got, want := p.downloadLevel("room.csv"), strings.Replace(sheet, "Desk", `"a;b"`, 1); got != want {
		t.Errorf("downloaded %q, want %q", got, want)
	}
}

func TestPastedCellsBecomeASheet(t *testing.T) {
	p := browse(t, start(t, Options{}).url)
	p.pasteCells("谜题\t分钟\r\n\"书架,\n上层\"\t5\r\n")
	p.see("#verdict", "5 min")
	p.press(kb.ArrowDown + kb.ArrowDown)
	p.pasteCells("书桌\t10\r\n大门\t1\r\n")
	p.see("#verdict", "16 min")
	if got, want := p.downloadLevel("puzzles.csv"), "\uFEFF谜题,分钟\n\"书架,\n上层\",5\n书桌,10\n大门,1\n"; got != want {
		t.Errorf("downloaded %q, want %q", got, want)
	}

	p.pick("a.tsv", "Puzzle\tMinutes\nShelf")
	p.click("#looks button", "Text")
	p.cursorToEnd()
	p.press(kb.Tab + "7")
	p.see("#verdict", "7 min")
}

func TestAnAssumedEncodingIsAskedAbout(t *testing.T) {
	const japanese = "Puzzle,Minutes\n\x8c\xae,5\n" // 鍵 in Shift JIS, which is also valid as GB18030
	s := startOn(t, "room.csv", japanese)
	p := browse(t, s.url)
	p.see("#notice", "read as Simplified Chinese")
	p.click("#grid td", "Minutes")
	p.press(kb.Tab + "Hint")
	p.command("s")
	p.until(element("#encoding[open]"))
	p.press(kb.ArrowDown + kb.ArrowDown)
	p.see("#encoding-sample", "鍵")
	p.screenshot("encoding")
	if s.onDisk() != japanese {
		t.Fatalf("saved %q before any answer", s.onDisk())
	}
	p.click("#encoding-accept", "")
	s.comesToHold("\uFEFFPuzzle,Minutes,Hint\n鍵,5\n")
	p.says("#notice", "")

	p.drop("photo.png", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")
	p.see("#notice", "picture")
	p.drop("french.csv", "Puzzle,Minutes\nCl\xe9,5\n")
	p.click("#notice button", "Choose the encoding")
	p.press(strings.Repeat(kb.ArrowDown, 4))
	p.see("#encoding-sample", "Clé")
	p.click("#encoding-accept", "")
	p.see("#grid", "Clé")
}
