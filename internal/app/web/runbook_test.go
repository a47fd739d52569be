package web

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/wayout"
)

func TestARunbookFitsItsPagesWithNoGraphvizInstalled(t *testing.T) {
	p := browse(t, "about:blank")
	t.Setenv("PATH", "")
	sheet := "Time limit,90\npuzzle,minutes,needs\n"
	for i := range 80 {
		sheet += fmt.Sprintf("puzzle %d,1,%s\n", i, map[bool]string{true: fmt.Sprint("puzzle ", i-3)}[i >= 3])
	}
	l, err := wayout.Read(t.Context(), "room.csv", []byte(sheet), wayout.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	book, err := l.Runbook(t.Context(), wayout.RunbookOptions{Simulation: wayout.Simulation{Runs: 20}})
	path := filepath.Join(t.TempDir(), "runbook.html")
	if err != nil || os.WriteFile(path, book.HTML, 0o644) != nil {
		t.Fatal("writing the runbook:", err)
	}
	p.visit((&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String())
	p.until(`document.querySelectorAll("svg[viewBox]").length > 1 && !document.querySelector("svg:not([viewBox])")`)

	const letter = 251 / 25.4 * 96 // the pixels between the margins of the shorter paper
	if height := eval[float64](p, element(".desk")+".offsetHeight"); height > letter {
		t.Errorf("the page for the desk is %g pixels high", height)
	}
	scale := eval[float64](p, `Math.min(...[...document.querySelectorAll("svg")].map(svg => svg.getBoundingClientRect().width / svg.viewBox.baseVal.width))`)
	if scale < 0.65 {
		t.Errorf("a page of the chart is shrunk to %.2f of its size", scale)
	}
}
