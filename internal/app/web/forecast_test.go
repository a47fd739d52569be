package web

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

const study = `time_limit: 20
unit: min
goal: safe
actions:
  desk: {time: 5}
  safe: {time: 6, requires: desk}`

// bringLog chooses a file as the log of real games.
func (p *tab) bringLog(content string) {
	p.Helper()
	p.pickIn("#log-file", "games.csv", content)
}

// download chooses an item of the menu, and waits for a file that holds a text.
func (p *tab) download(item, pattern, holds string) (content []byte) {
	p.Helper()
	folder := p.TempDir()
	allow := browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}
	if _, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, allow); err != nil {
		p.Fatal(err)
	}
	p.click("#download", "")
	p.click("#download-menu button", item)
	site{TB: p.TB}.until(pattern+" holds "+holds, func() bool {
		paths, _ := filepath.Glob(filepath.Join(folder, pattern))
		content, _ = os.ReadFile(strings.Join(paths, ""))
		return len(content) > 0 && bytes.Contains(content, []byte(holds))
	})
	return content
}

func TestTheForecastFollowsTheTextAndALog(t *testing.T) {
	p := browse(t, startOn(t, "study.yaml", study).url)
	rate := func() string { return eval[string](p, element("#forecast td:nth-child(2)")+".textContent") }
	p.click("#panels button", "Forecast")
	p.see("#forecast-status", "from 10000 games")
	p.see("#picture .curve", "1 player")
	p.see("#forecast", "if halved")
	first := rate()

	p.bringLog("game,puzzle,minutes\n1,desk,30\n2,desk,35")
	p.see("#forecast", "With the log")
	if rate() == first {
		t.Errorf("the log leaves the rate at %s", first)
	}
	p.bringLog("game,puzzle,minutes\n1,dusk,30")
	p.see("#log-findings", "dusk")
	if rate() != first {
		t.Errorf("a log with a mistake moves the rate from %s to %s", first, rate())
	}
	p.click("#log-remove", "")

	p.cursorToEnd()
	p.paste("\n  clock: {")
	p.see("#forecast-status", "cannot be read")
	p.until(element("#forecast.stale") + "&&" + element("#picture.stale"))
	eval[bool](p, `new MutationObserver(([m]) => window.said += m.target.textContent).observe(`+element("#forecast-status")+`, {childList: true}), true`)
	p.paste("time: 9}")
	p.see("#forecast-status", "from 10000 games")
	if said := eval[string](p, "said"); rate() == first || !strings.Contains(said, "from 200 games") {
		t.Errorf("the rate was %s and is %s; on the way the page said %q", first, rate(), said)
	}
}

func TestTheRunbookIsPrintedAndDownloadedWithItsChart(t *testing.T) {
	p := browse(t, startOn(t, "study.yaml", study).url)
	p.click("#panels button", "Forecast")
	p.click("#runbook", "")
	p.until(element("#printed") + `?.contentDocument.querySelector("svg[viewBox]")?.textContent.includes("safe")`)
	if page := p.download("runbook", "study-runbook.html", "</html>"); !bytes.Contains(page, []byte("viewBox")) || bytes.Contains(page, []byte("<script")) {
		t.Errorf("the chart is not laid out:\n%.2000s", page)
	}
}
