package web

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/wayout/examples"
)

// TestTheDocsScreenshot plays the scene that the docs show, and checks that it
// still shows a trap. It writes the picture to WAYOUT_SCREENSHOT, if that is set.
func TestTheDocsScreenshot(t *testing.T) {
	dungeon, _ := examples.Find("dungeon")
	p := browse(t, startOn(t, "cistern.yaml", strings.Replace(string(dungeon.Source()), "requires: lift the bar", "requires: [lift the bar, grapple]", 1)).url)
	p.click(".finding", "softlock")
	p.see("#picture .fatal:last-child", "FATAL")
	p.prefer("dark")
	p.until(`getComputedStyle(document.querySelector("#picture rect")).fill === getComputedStyle(document.body).backgroundColor`)
	p.until(`document.documentElement.dataset.theme === "dark"`)
	p.prefer("light")
	p.until(`getComputedStyle(document.querySelector("#picture rect")).fill === "rgb(255, 255, 255)"`)
	if path := os.Getenv("WAYOUT_SCREENSHOT"); path != "" {
		if err := os.WriteFile(path, run(p, chromedp.CaptureScreenshot()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
