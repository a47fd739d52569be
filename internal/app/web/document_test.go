package web

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// holds waits until the editor has exactly a text, which must be short enough to be all in view.
func (p *tab) holds(text string) {
	p.Helper()
	p.until(fmt.Sprintf(`[...document.querySelectorAll(".cm-line")].map(line => line.textContent).join("\n") === %q`, text))
}

// says waits until an element holds exactly a text.
func (p *tab) says(selector, text string) {
	p.Helper()
	p.until(fmt.Sprintf("%s?.textContent === %q", element(selector), text))
}

func (p *tab) warnsOnLeaving() bool {
	p.Helper()
	return eval[bool](p, `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`)
}

// reload loads the page again, as if any warning had been waved away.
func (p *tab) reload() {
	p.Helper()
	p.visit(eval[string](p, `Event.prototype.preventDefault = () => {}, location.href`))
}

func (p *tab) open(item string) {
	p.Helper()
	p.click("#open", "")
	p.click("#open-menu button", item)
}

func (s site) comesToHold(content string) {
	s.Helper()
	s.until(fmt.Sprintf("the file holds %q", content), func() bool {
		data, _ := os.ReadFile(s.options.Path)
		return string(data) == content
	})
}

// again starts a workbench at the address of one that has stopped.
func (s site) again(options Options) site {
	address, _ := url.Parse(s.url)
	return startAt(s.TB, address.Host, options)
}

func TestEditsFromTwoEditorsAreMerged(t *testing.T) {
	s := startOn(t, "crypt.yaml", crypt)
	p := browse(t, s.url)
	p.see("#verdict", "no trap")
	p.cursorToEnd()
	p.paste(" # mine")
	theirs := strings.Replace(crypt, "- from: hall", "- from: hall # the line before", 1)
	s.edit(theirs)
	p.holds(theirs + " # mine")

	renamed := strings.Replace(theirs, "The crypt", "The tomb", 1)
	s.edit(renamed + " # theirs")
	p.see("#notice", "same lines")
	p.click("#notice button", "Dismiss")
	if p.says("#unsaved", "unsaved changes"); !p.warnsOnLeaving() {
		t.Error("a dismissed conflict can be left without a warning")
	}
	p.command("s")
	p.see("#conflicts[open]", "Line 9Mine    to: pantry # mineThe file's    to: pantry # theirsBoth")
	p.screenshot("conflict")
	if got := s.onDisk(); got != renamed+" # theirs" {
		t.Fatalf("the newer file became %q", got)
	}
	p.click("#conflicts label", "The file's")
	p.click("#conflicts-accept", "")
	p.holds(renamed + " # theirs")
	p.says("#unsaved", "")

	p.cursorToEnd()
	p.command("z") // what was given up is not lost
	p.command("s")
	s.comesToHold(renamed + " # mine")
}

func TestAChangeFromOutsideLeavesTheSelectionAndTheHistory(t *testing.T) {
	s := startOn(t, "crypt.yaml", crypt)
	p := browse(t, s.url)
	p.see("#verdict", "no trap")
	p.press(strings.Repeat(kb.ArrowDown, 3) + kb.End + kb.ArrowLeft)
	p.press(strings.Repeat(kb.ArrowLeft, len("pantry")), kb.ModifierShift)
	theirs := strings.Replace(crypt, "The crypt", "A tomb", 1) + " # theirs"
	s.edit(theirs)
	p.holds(theirs)
	p.paste("larder")
	p.holds(strings.Replace(theirs, "pantry", "larder", 1))

	p.open("maze")
	p.see("#name", "maze")
	p.command("s")
	p.see("#notice", "has no file")
	p.open("crypt.yaml")
	p.see("#editor", "larder")
	p.command("z")
	p.command("z")
	p.holds(theirs)
}

func TestARemovedFileStaysUnsaved(t *testing.T) {
	s := startOn(t, "crypt.yaml", crypt)
	p := browse(t, s.url)
	p.see("#verdict", "no trap")
	if p.warnsOnLeaving() {
		t.Error("there is a warning with nothing to lose")
	}
	if err := os.Remove(s.options.Path); err != nil {
		t.Fatal(err)
	}
	p.see("#notice", "removed")
	p.click("#notice button", "Dismiss")
	if p.says("#unsaved", "unsaved changes"); !p.warnsOnLeaving() {
		t.Error("the only copy can be left without a warning")
	}
	p.reload()
	p.click("#notice button", "Save it again")
	s.comesToHold(crypt)
}

func TestAnOldTabKeepsToItsOwnFile(t *testing.T) {
	a := startOn(t, "a.yaml", crypt)
	p := browse(t, a.url)
	p.see("#verdict", "no trap")
	a.stop()
	p.cursorToEnd()
	p.paste(" # mine")
	p.command("s")
	p.see("#notice", "Not saved")
	p.see("#verdict", "does not answer")

	b := a.again(startOn(t, "b.yaml", crypt).options) // with the same bytes, and so the same version
	p.click(`#notice [data-topic="file"] button`, "Dismiss")
	p.command("s")
	p.see("#notice", "serves another file")
	if b.onDisk() != crypt {
		t.Fatalf("b.yaml became %q", b.onDisk())
	}

	b.stop()
	a.again(a.options)
	p.command("s")
	a.comesToHold(crypt + " # mine")
	p.says("#notice", "")
	p.see("#verdict", "no trap")
}

func TestSavingHeedsEveryKeyButNoReadOnlyFile(t *testing.T) {
	s := startOn(t, "crypt.yaml", crypt)
	chmod := func(mode os.FileMode) {
		if err := os.Chmod(s.options.Path, mode); err != nil {
			t.Fatal(err)
		}
	}
	chmod(0o444)
	p := browse(t, s.url)
	p.see("#verdict", "no trap")
	p.cursorToEnd()
	p.paste(" # 1")
	p.command("s")
	if p.see("#notice", "is read-only"); s.onDisk() != crypt {
		t.Fatalf("the read-only file became %q", s.onDisk())
	}
	chmod(0o644)
	eval[bool](p, `dispatchEvent(new KeyboardEvent("keydown", {key: "S", ctrlKey: true}))`) // as with Caps Lock
	s.comesToHold(crypt + " # 1")
	p.says("#notice", "")

	s.file.saving.Lock() // so that the next save stays under way
	eval[bool](p, `(plain => { window.fetch = (...args) => (window.putting ||= args[1]?.method === "PUT", plain(...args)) })(fetch), true`)
	p.paste("2")
	p.command("s")
	p.until("window.putting")
	p.paste("3")
	p.command("s")
	s.file.saving.Unlock()
	s.comesToHold(crypt + " # 123")
}

func TestANewFileStartsOnAnExampleAndSaysSo(t *testing.T) {
	s := start(t, Options{Path: filepath.Join(t.TempDir(), "new.csv")})
	p := browse(t, s.url)
	p.see("#notice", "an example to start from")
	p.see("#verdict", "no trap")
	p.says("#unsaved", "not saved yet")
	p.command("s")
	if p.says("#unsaved", ""); !strings.HasPrefix(s.onDisk(), "\uFEFFPuzzle,") {
		t.Errorf("saved %q", s.onDisk())
	}
}

func TestWorkSurvivesAReloadAndASecondTab(t *testing.T) {
	s := startOn(t, "crypt.yaml", crypt)
	p := browse(t, s.url)
	p.see("#verdict", "no trap")
	p.cursorToEnd()
	p.paste(" # mine")
	p.click("#generate", "")
	p.click(`#generator [name="seed"]`, "")
	p.press("5\r")
	p.see("#name", "seed-5.yaml")
	p.switchLanguage(kb.ArrowDown, "zh")
	s.edit("# theirs\n" + crypt)
	p.reload()
	p.see("#name", "seed-5.yaml")
	p.see("#verdict", "没有死局")
	p.open("crypt.yaml")
	p.holds("# theirs\n" + crypt + " # mine")

	other := browse(t, s.url)
	other.see("#notice", "已恢复")
	for tab, mark := range map[*tab]string{p: "1", other: "2"} {
		tab.cursorToEnd()
		tab.paste(mark)
		tab.see("#editor", "# mine"+mark)
	}
	for tab, mark := range map[*tab]string{p: "1", other: "2"} {
		tab.reload()
		tab.see("#editor", "# mine"+mark)
	}
}

func TestAFixIsAppliedAndUndone(t *testing.T) {
	const source = `rooms: {🚪: {items: 𠮷}, 🍞: , 🏁: {exit: true}}
doors: [{from: 🚪, to: 🏁, consumes: 𠮷}, {from: 🚪, to: 🍞, consumes: 𠮷}] # 注`
	p := browse(t, startOn(t, "a.yaml", source).url)
	p.click(".finding", "softlock")
	p.until(`document.activeElement.matches(".cm-content")`)
	p.screenshot("fixes")
	p.click(".fixes button", "require")
	p.holds(strings.Replace(source, "🍞, consumes", "🍞, requires", 1))
	p.see("#verdict", "no trap")
	p.click("#notice button", "Undo")
	p.holds(source)
	p.see("#verdict", "trapped")
}

func TestControlsTryALevelAnotherWay(t *testing.T) {
	const source = "unit: min\noptions: {hard: false}\nactions: {a: {time: 10}, b: {time: 10, requires: not hard}}\ngoal: a and b"
	p := browse(t, startOn(t, "a.yaml", source).url)
	p.see("#verdict", "20 min")
	p.click("#time-limit", "")
	p.press("15m")
	p.see("#verdict", "Out of time")
	p.click("#players", "")
	p.press("2")
	p.see("#verdict", "10 min")
	p.click("#options", "")
	eval[bool](p, element("#options-menu select")+".focus(), true")
	p.press(kb.ArrowDown)
	p.see("#verdict", "Cannot be won")
	p.screenshot("controls")
	p.reload()
	p.see("#verdict", "Cannot be won")
	p.holds(source)
}
