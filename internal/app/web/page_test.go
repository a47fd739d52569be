package web

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/wayout/internal/app/workbench"
)

func TestTypeATrapSeeItFixItAndPlayOut(t *testing.T) {
	s := startOn(t, "crypt.yaml", crypt)
	p := browse(t, s.url)
	p.see("#verdict", "no trap")

	const trap = "consumes: small key"
	p.cursorToEnd()
	p.paste("\n    ")
	p.press(trap)
	p.see("#verdict", "Players can get trapped")
	p.see(`#picture .fatal[data-door="2"]:last-child`, "FATAL")
	p.until(element(".cm-lintRange-error"))

	p.click(".finding", "softlock")
	p.see("#picture", "A way into a softlock")
	if notes := eval[string](p, element(".finding")+".innerText"); strings.Contains(notes, "Pick up") || !strings.Contains(notes, "then") {
		t.Errorf("the finding should leave its steps to the picture, and keep its other notes:\n%s", notes)
	}
	p.click("#step-on", "")
	p.click("#step-on", "")
	p.see("#step-text", "pantry")

	p.cursorToEnd()
	p.press(strings.Repeat(kb.Backspace, len(trap)) + "requires: small key")
	p.see("#verdict", "no trap")
	if n := p.count("#picture .fatal, .cm-lintRange-error"); n > 0 {
		t.Errorf("%d marks are left after the fix", n)
	}

	p.click("#panels button", "Play")
	p.click("#choices button", "Pick up")
	p.click("#picture .room", "pantry")
	p.see("#picture .here", "pantry")
	p.click("#picture .room", "hall")
	p.see("#outlook", "You can still win")
	p.click("#choices button", "stairs")
	p.see("#outlook", "You won")
	if s.onDisk() != crypt {
		t.Error("the file was written unasked")
	}
}

func TestPlayingByKeyboardWarnsOfATrap(t *testing.T) {
	p := browse(t, startOn(t, "crypt.yaml", trapped).url)
	p.see("#verdict", "trapped")
	p.press(kb.Escape + kb.Tab + kb.ArrowLeft) // out of the editor, and round to the last panel
	p.see("#choices", "Pick up")
	p.press("1")
	p.see("#choices li:nth-child(2)", "pantry")
	p.press("2")
	p.see("#outlook", "You can no longer win")
	p.press("u")
	p.see("#outlook", "You can still win")
}

func TestTypingDropsTheStaleSearchAndDrawsMeanwhile(t *testing.T) {
	s := startOn(t, "crypt.yaml", crypt)
	for range mostSearches { // so that no check can finish
		s.searches.working <- struct{}{}
	}
	p := browse(t, s.url)
	s.until("a check waits", func() bool { return len(s.searches.admitted) > 0 })
	p.cursorToEnd()
	p.paste("\ngoal: small key\nactions: {hum: {room: pantry}}")
	p.until(element("#picture") + `.textContent.includes("hum") && ` + element("#verdict") + `.textContent.includes("Checking")`)
	s.until("only the last check waits, in full and quick", func() bool { return len(s.searches.admitted) == 2 })
	<-s.searches.working
	p.see("#verdict", "Cannot be won")
}

func TestAMistakeIsUnderlinedInPlace(t *testing.T) {
	p := browse(t, startOn(t, "a.yaml", "rooms: {🚪大厅: {exit: true, itmes: 钥匙}}").url)
	p.see("#verdict", "Cannot be read")
	if got := eval[string](p, `[...document.querySelectorAll(".cm-lintRange-error")].map(e => e.textContent).join("")`); got != "itmes" {
		t.Errorf("%q is underlined", got)
	}
}

func TestTheRouteTellsItsWaits(t *testing.T) {
	p := browse(t, startOn(t, "late.yaml", "{goal: ring, actions: {ring: {requires: time >= 5}}}").url)
	p.click("[role=tab]", "Route")
	p.see("#steps .wait", "Wait until 5")
}

func TestALevelOfOneRoomOpensOnItsPuzzles(t *testing.T) {
	for name, source := range map[string]string{"a.csv": "puzzle,minutes\na,10\n", "a.yaml": "actions: {a: {}}\ngoal: a"} {
		browse(t, startOn(t, name, source).url).see(`#views [aria-selected="true"]`, "Puzzles")
	}
}

func TestTeamsGeneratingAndDownloading(t *testing.T) {
	p := browse(t, start(t, Options{}).url)
	p.click("#open", "")
	p.click("#open-menu button", "team")
	p.click("#panels button", "Team")
	p.click(`#teams button[aria-label$="3 players"]`, "")
	p.see("#picture", "Player 3")

	p.click("#generate", "")
	p.click(`#generator [name="seed"]`, "")
	p.press("5")
	p.click("#generator .primary", "")
	p.see("#name", "seed-5.yaml")
	p.see("#verdict", "no trap")
	if rooms := p.count("#picture .room"); rooms != 16 {
		t.Errorf("the map has %d rooms", rooms)
	}

	p.click("#generate", "")
	p.see("#generator-theme", "Han tomb")
	p.click("#generator-cancel", "")

	for _, c := range []struct{ item, name, holds string }{
		{"The level", "*.yaml", "rooms:"}, {"SVG", "*-map.svg", "<svg"}, {"PNG", "*-map.png", "\x89PNG"}, {"Mermaid", "*-map.mmd", "flowchart"},
	} {
		p.download(c.item, c.name, c.holds)
	}
}

// awkward is a level whose every text would be markup if it were not escaped.
const (
	markup  = `</script><img src=x onerror='document.title=1'>`
	awkward = `name: &t "` + markup + `"
rooms:
  *t : {items: [*t ], text: *t }
  一个名字很长很长很长很长很长很长很长的房间: {items: 一把名字很长很长很长很长很长的钥匙}
  WWW MMM WWW MMM WWW MMM: {exit: true}
doors:
  - {from: *t , to: 一个名字很长很长很长很长很长很长很长的房间, name: *t , puzzle: *t }
  - {from: *t , to: WWW MMM WWW MMM WWW MMM, one_way: true, requires: 一把名字很长很长很长很长很长的钥匙}`
)

// overflowing lists the texts that stick out of their box, by the browser's own measure.
const overflowing = `[...document.querySelectorAll("svg .room text, svg .door text")].filter(text => {
	const box = text.parentNode.querySelector("path").getBBox(), {x, width} = text.getBBox();
	return text.getAttribute("font-size") > 11 && (x < box.x || x + width > box.x + box.width);
}).map(text => text.textContent)`

func TestTextStaysTextAndFitsItsBox(t *testing.T) {
	s := startOn(t, "awkward.yaml", awkward)
	p := browse(t, s.url)
	inspect := func(where string) {
		if p.count("img") > 0 || p.count("svg .room") != 3 {
			t.Errorf("%s has %d images and %d rooms", where, p.count("img"), p.count("svg .room"))
		}
		if texts := eval[[]string](p, overflowing); len(texts) > 0 {
			t.Errorf("in %s these overflow: %q", where, texts)
		}
	}
	p.see("#findings", markup)
	p.see("#steps", markup)
	p.see("#picture .heading", markup)
	inspect("the workbench")

	p.visitMap(s, awkward)
	p.until(element("svg[viewBox]") + fmt.Sprintf(" && document.title === %q", markup))
	inspect("a page of its own")
	if places := eval[int](p, `new Set([...document.querySelectorAll(".room")].map(r => r.getAttribute("transform"))).size`); places != 3 {
		t.Errorf("3 rooms lie in %d places", places)
	}
	if loaded := eval[[]string](p, `performance.getEntriesByType("resource").map(r => r.name)`); len(loaded) > 0 {
		t.Errorf("the page loads %q", loaded)
	}
}

// visitMap goes to the page that `wayout draw` writes for a level.
func (p *tab) visitMap(s site, source string) {
	level := workbench.LevelText{Source: source}
	report := ask[workbench.Checked](s, "POST", "/api/check", level).Report
	path := filepath.Join(p.TempDir(), "map.html")
	if err := os.WriteFile(path, []byte(ask[workbench.Drawing](s, "POST", "/api/draw", workbench.DrawRequest{LevelText: level, To: "html", Report: report}).Content), 0o644); err != nil {
		p.Fatal(err)
	}
	p.visit(fileURL(path))
	eval[bool](p, `document.body.dataset.state = "ready", true`) // as the workbench says, for see and click
}
