package web

import (
	"slices"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/wayout"
	"example.com/wayout/level"
)

// stopwatch runs in the page. It gives the milliseconds from the next keystroke
// until the verdict, findings and picture are up to date and have been painted.
const stopwatch = `window.lap = new Promise(resolve => addEventListener("keydown", ({timeStamp}) => {
	const watch = new MutationObserver(() => {
		if (document.body.dataset.state !== "ready") return;
		watch.disconnect();
		requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
	});
	watch.observe(document.body, {attributeFilter: ["data-state"]});
}, {once: true, capture: true})), true`

// BenchmarkKeystroke measures how soon the page follows a keystroke in a level of
// 60 rooms. Each keystroke changes the size of a room's box, so that without
// `pos` Graphviz has to lay the map out anew.
func BenchmarkKeystroke(b *testing.B) {
	made, err := wayout.Generate(b.Context(), wayout.GenerateOptions{
		Seed: 7, Rooms: 59, Keys: new(6), SmallKeys: 2, Switches: 1, Mechanisms: 2, NPCs: 1, OneWay: 2, Loops: 3, Decoys: 2,
	})
	if err != nil {
		b.Fatal(err)
	}
	l := made.Level
	const typed = "TYPED"
	l.Rooms = append(l.Rooms, level.Room{ID: "annex", Name: "The annex " + typed})
	l.Doors = append(l.Doors, level.Door{From: l.Rooms[0].ID, To: "annex"})
	for _, layout := range []string{"pos", "graphviz"} {
		for i := range l.Rooms {
			if layout == "graphviz" {
				l.Rooms[i].Pos = nil
			}
		}
		source, err := made.YAML()
		if err != nil {
			b.Fatal(err)
		}
		b.Run("served/"+layout, func(b *testing.B) {
			benchmarkTyping(b, browse(b, startOn(b, "level.yaml", string(source)).url), typed)
		})
		b.Run("single/"+layout, func(b *testing.B) {
			p := browseSingle(b)
			p.retype(string(source))
			benchmarkTyping(b, p, typed)
		})
	}
}

func benchmarkTyping(b *testing.B, p *tab, at string) {
	p.see("#verdict", "Fastest way out")
	p.click(`#picture [data-room="annex"]`, "")
	p.until(element(".cm-activeLine") + `.textContent.includes("annex")`)
	eval[bool](p, element(".cm-content")+".focus(), true")
	p.command("f")
	p.press(at + "\r" + kb.Escape)
	p.press(kb.Backspace)

	// Ten sizes of box in turn are more than the page remembers layouts for.
	const letters = "ifrtcamwMW"
	var laps []float64
	for i := 0; b.Loop(); i++ {
		p.until(settled)
		letter := letters[i%len(letters):][:1]
		eval[bool](p, stopwatch)
		p.press(letter)
		laps = append(laps, eval[float64](p, "window.lap"))
		p.see(`#picture [data-room="annex"]`, "The annex "+letter)
		p.press(kb.ArrowLeft, kb.ModifierShift) // the next letter replaces this one
	}
	reportLaps(b, laps)
}

// startwatch runs in the page before its own scripts. It gives the milliseconds from asking
// for the page until the first level's verdict and picture have been painted.
const startwatch = `window.lap = new Promise(resolve => new MutationObserver(() => {
	if (document.body.dataset.state !== "ready" || !document.querySelector("#picture svg")) return;
	requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, {subtree: true, attributeFilter: ["data-state"]}))`

// BenchmarkOpening measures how soon the single page is ready, opened from disk in a new tab.
func BenchmarkOpening(b *testing.B) {
	address := fileURL(singlePage(b))
	var laps []float64
	for b.Loop() {
		p := offline(b)
		if _, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: startwatch}); err != nil {
			b.Fatal(err)
		}
		p.visit(address)
		laps = append(laps, eval[float64](p, "window.lap"))
		p.visit("about:blank")
	}
	reportLaps(b, laps)
}

func reportLaps(b *testing.B, laps []float64) {
	slices.Sort(laps)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(laps[len(laps)/2], "median-ms")
	b.ReportMetric(laps[len(laps)-1], "worst-ms")
}
