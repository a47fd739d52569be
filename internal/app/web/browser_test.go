package web

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// patience bounds each wait. It is far above what any takes, even on a loaded machine.
const patience = 90 * time.Second

// A tab is a page in the one headless Chromium that the tests share.
type tab struct {
	testing.TB
	ctx context.Context
}

var (
	browserContext context.Context // nil until a test needs it
	closeBrowser   = func() {}
)

func TestMain(m *testing.M) {
	defer func() {
		closeBrowser()
		os.RemoveAll(pageFolder)
	}()
	m.Run()
}

// chromium returns the browser that WAYOUT_CHROMIUM names, or one from the PATH.
func chromium(t testing.TB) string {
	if testing.Short() {
		t.Skip("browser tests are left out by -short")
	}
	for _, name := range []string{cmp.Or(os.Getenv("WAYOUT_CHROMIUM"), "chromium"), "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("no Chromium on the PATH or in WAYOUT_CHROMIUM")
	return ""
}

func startBrowser(t testing.TB) {
	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(chromium(t)), chromedp.Flag("no-sandbox", os.Geteuid() == 0)}
	for flag := range strings.FieldsSeq(`headless disable-gpu disable-quic no-first-run no-default-browser-check
		disable-background-networking disable-component-update disable-sync disable-extensions disable-dev-shm-usage
		disable-background-timer-throttling disable-renderer-backgrounding use-mock-keychain`) {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), append(options, chromedp.WSURLReadTimeout(patience))...)
	ctx, leave := chromedp.NewContext(ctx)
	closeBrowser = func() {
		leave()
		stop()
	}
	if err := chromedp.Do(ctx); err != nil {
		closeBrowser()
		t.Fatal("starting Chromium:", err)
	}
	browserContext = ctx
}

// browse opens an address on a laptop's screen. An uncaught error in the page fails the test.
func browse(t testing.TB, url string) *tab {
	if browserContext == nil {
		startBrowser(t)
	}
	ctx, closeTab := chromedp.NewContext(browserContext)
	t.Cleanup(closeTab)
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(1366, 768)); err != nil {
		t.Fatal("opening a tab:", err)
	}
	p := &tab{t, ctx}
	p.visit(url)
	t.Cleanup(func() {
		if uncaught := eval[string](p, `window.uncaught ?? ""`); uncaught != "" {
			t.Error("the page threw:", uncaught)
		}
	})
	return p
}

func (p *tab) visit(url string) {
	p.Helper()
	p.do(chromedp.Navigate(url))
	eval[bool](p, `addEventListener("error", e => window.uncaught = e.message),
		addEventListener("unhandledrejection", e => window.uncaught = String(e.reason)), true`)
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	run(p, chromedp.Steps(steps...))
}

func run[T any](p *tab, action chromedp.Action[T]) T {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.Fatal(err)
	}
	return result
}

// eval returns the value of a script, or of the promise that it gives.
func eval[T any](p *tab, script string) T {
	p.Helper()
	return run(p, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// until waits for a script to be true.
func (p *tab) until(condition string) {
	p.Helper()
	for deadline := time.Now().Add(patience); !eval[bool](p, "Boolean("+condition+")"); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("never true: %s\nthe page says:\n%s", condition, eval[string](p, "document.body.innerText"))
		}
	}
}

func element(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

const settled = `document.body.dataset.state === "ready"`

// see waits until the page is up to date and an element holds a text.
func (p *tab) see(selector, text string) {
	p.Helper()
	p.until(shows(selector, text))
}

func shows(selector, text string) string {
	return fmt.Sprintf("%s && %s?.textContent.includes(%q)", settled, element(selector), text)
}

func (p *tab) count(selector string) int {
	p.Helper()
	return eval[int](p, fmt.Sprintf("document.querySelectorAll(%q).length", selector))
}

// click clicks with the mouse on the first visible element that matches and holds a text.
func (p *tab) click(selector, text string) {
	p.Helper()
	find := fmt.Sprintf("[...document.querySelectorAll(%q)].find(e => e.textContent.includes(%q) && e.checkVisibility())", selector, text)
	p.until(settled + " && " + find)
	at := eval[[2]float64](p, `(e => { e.scrollIntoView({block: "nearest"}); const r = e.getBoundingClientRect(); return [r.x + r.width/2, r.y + r.height/2] })(`+find+`)`)
	p.do(chromedp.MouseClickXY(at[0], at[1]))
}

// press types as a keyboard does: a key whose keydown the page cancels types nothing.
// With chromedp.KeyEvent it would, since that sends the character as an event of its own.
func (p *tab) press(keys string, modifiers ...chromedp.Modifier) {
	p.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		if len(events) == 3 {
			if !slices.ContainsFunc(modifiers, func(m chromedp.Modifier) bool { return m != kb.ModifierShift }) {
				events[0].Text = events[1].Text
			}
			events = slices.Delete(events, 1, 2)
		}
		for _, event := range events {
			chromedp.KeyModifiers(modifiers...)(event)
			if _, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, *event); err != nil {
				p.Fatal(err)
			}
		}
	}
}

// command presses a key with Ctrl, or on a Mac with Command.
func (p *tab) command(key string) {
	p.Helper()
	if eval[bool](p, `/Mac/.test(navigator.platform)`) {
		p.press(key, kb.ModifierMeta)
	} else {
		p.press(key, kb.ModifierCtrl)
	}
}

// cursorToEnd puts the cursor after the last character of the level.
func (p *tab) cursorToEnd() {
	p.Helper()
	eval[bool](p, element(".cm-content")+".focus(), true")
	p.command("a")
	p.press(kb.ArrowRight)
}

// paste puts text at the cursor, with none of the indenting that typing brings.
func (p *tab) paste(text string) {
	p.Helper()
	if _, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text}); err != nil {
		p.Fatal(err)
	}
}

func (p *tab) prefer(scheme string) {
	p.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	if _, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}); err != nil {
		p.Fatal(err)
	}
}
