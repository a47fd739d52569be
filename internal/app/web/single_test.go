package web

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// pageFolder holds the single page, once a test has asked for it.
var pageFolder string

// buildPage builds the single page as a user does, once for all the tests.
var buildPage = sync.OnceValue(func() (err error) {
	for _, sources := range []string{"../wasm", "../../dev/release"} {
		os.ReadDir(sources) // no test imports these, so this is how the cache of results learns of a change
	}
	if pageFolder, err = os.MkdirTemp("", "wayout-page"); err != nil {
		return err
	}
	command := exec.Command("go", "-C", "../../..", "run", "./internal/dev/release", "-targets", "html", "-o", pageFolder)
	if out, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	return nil
})

// singlePage returns the path of the single page.
func singlePage(t testing.TB) string {
	if testing.Short() {
		t.Skip("building the single page is left out by -short")
	}
	if err := buildPage(); err != nil {
		t.Fatal("building the single page:", err)
	}
	return filepath.Join(pageFolder, "wayout.html")
}

func fileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// offline returns an empty tab whose network is off. It starts without the drafts of other tests,
// though all pages from disk share one storage.
func offline(t testing.TB) *tab {
	p := browse(t, "about:blank")
	p.visit(fileURL(t.TempDir()))
	eval[bool](p, "localStorage.clear(), true")
	off := network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: []*network.Conditions{{Offline: true}}}
	if _, err := chromedp.Call(p.ctx, network.EmulateNetworkConditionsByRule, off); err != nil {
		t.Fatal(err)
	}
	return p
}

// browseSingle opens the single page from disk, with the network off.
func browseSingle(t testing.TB) *tab {
	p := offline(t)
	p.visit(fileURL(singlePage(t)))
	p.see("#verdict", "Fastest way out")
	return p
}

// retype puts a text in the place of the level's.
func (p *tab) retype(text string) {
	p.Helper()
	eval[bool](p, element(".cm-content")+".focus(), true")
	p.command("a")
	p.paste(text)
}

func TestTheSinglePageIsSmallAndHasItsLicences(t *testing.T) {
	page, err := os.ReadFile(singlePage(t))
	if err != nil {
		t.Fatal(err)
	}
	if t.Logf("%d bytes", len(page)); len(page) >= 10e6 {
		t.Error("the page is not under 10 MB")
	}
	for _, notice := range []string{"wayout", "The Go Authors", "Eclipse Public License", "@codemirror/view", "Zstandard", "==== github.com/tealeg/xlsx"} {
		if _, licences, _ := strings.Cut(string(page), `<pre id="licences"`); !strings.Contains(licences, notice) {
			t.Errorf("the licences do not mention %s", notice)
		}
	}
}

func TestTheSinglePageWorksFromDisk(t *testing.T) {
	p := browseSingle(t)
	p.retype(trapped)
	p.see("#verdict", "Players can get trapped")
	p.see(`#picture [data-room="pantry"]`, "pantry")
	p.click("#panels button", "Play")
	p.click("#choices button", "Pick up")
	p.click("#choices button", "pantry")
	p.see("#outlook.bad", "")
	p.retype("rooms: [")
	p.see("#verdict", "Cannot be read")
	p.click(`[popovertarget="licences"]`, "")
	p.see("#licences:popover-open", "Graphviz")
}

// tightRoom can be won in time by no team: its puzzles take 15 minutes, one after the other.
const tightRoom = "Time limit,14\nPuzzle,Minutes,Needs\nShelf,5,\nDesk,10,Shelf\n"

func TestAWorkbookGoesThroughTheSinglePage(t *testing.T) {
	p := browseSingle(t)
	p.drop("room.xlsx", workbookOf(t, tightRoom))
	p.see("#verdict", "Out of time")
	p.click("#panels button", "Forecast")
	p.see("#forecast-status", "from 10000 games")
	before := p.texts("#forecast td:nth-child(2)")[0]
	p.click("#grid td", "10")
	p.press("12\r")
	p.see("#verdict", "17 min")
	if after := p.texts("#forecast td:nth-child(2)")[0]; after == before {
		t.Errorf("the finish rate stays at %s", after)
	}
	p.click("#panels button", "Findings")
	p.screenshot("single")
	p.click(".fixes button", "from 12 min to 9 min")
	p.see("#verdict", "Can be won")
	if got := timeOf(t, "room.xlsx", p.downloadLevel("room.xlsx")); got != 14 {
		t.Errorf("the downloaded workbook takes %d", got)
	}
	p.reload()
	p.see("#verdict", "14 min")
}

func TestTheSinglePageWorksFromAStaticHost(t *testing.T) {
	host := httptest.NewServer(http.FileServer(http.Dir(filepath.Dir(singlePage(t)))))
	defer host.Close()
	browse(t, host.URL+"/wayout.html").see("#verdict", "Fastest way out")
	if _, err := chromedp.Run(offline(t).ctx, chromedp.Navigate(host.URL)); err == nil || !strings.Contains(err.Error(), "DISCONNECTED") {
		t.Error("the other tests do not have the network off:", err)
	}
}
