package web

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/wayout/examples"
)

// texts returns the text of each element that matches.
func (p *tab) texts(selector string) []string {
	p.Helper()
	p.until(settled)
	return eval[[]string](p, `[...document.querySelectorAll('`+selector+`')].map(e => e.textContent)`)
}

func TestTheTeamTableReadsAsTheCommandDoes(t *testing.T) {
	p := browse(t, startOn(t, "a.csv", "puzzle,minutes,players,needs\nlift,20,2,\nsafe,14:30,,lift").url)
	p.see("#verdict", "34:30")
	p.click("#panels button", "Team")
	p.see("#team-summary", "1 player cannot win: ")
	if row := p.texts("#teams tr:nth-child(2) td"); !slices.Equal(row[:5], []string{"2", "wins", "34:30", "22%", "14:30"}) {
		t.Errorf("a team of two has the row %q", row)
	}
	p.see("#steps li:last-child", "at 20:00")
}

func TestRouteAndTimelineShowOneSchedule(t *testing.T) {
	team, _ := examples.Find("team")
	p := browse(t, startOn(t, "team.yaml", string(team.Source())).url)
	p.click("#views button", "Timeline")
	p.see("#picture", "Player 4")
	bars, steps := p.texts("#picture .bar title"), p.texts("#steps .step")
	p.click("#panels button", "Team")
	p.click(`#teams button[aria-label$="4 players"]`, "")
	p.see("#picture", "A way out")
	if again := p.texts("#picture .bar title"); !slices.Equal(bars, again) || len(bars) == 0 {
		t.Errorf("the level's timeline is\n%q\nand its team's\n%q", bars, again)
	}
	if again := p.texts("#steps .step"); !slices.Equal(steps, again) {
		t.Errorf("the level's route is\n%q\nand its team's\n%q", steps, again)
	}
}

// fillIn types into a field of the form Generate, in place of what it has.
func (p *tab) fillIn(name, text string) {
	p.Helper()
	p.click(`#generator [name="`+name+`"]`, "")
	p.command("a")
	p.press(kb.Backspace + text)
}

func TestGenerateListsItsErrorsAndKeepsItsSeed(t *testing.T) {
	p := browse(t, start(t, Options{}).url)
	p.click("#generate", "")
	p.fillIn("seed", "18446744073709551616\r")
	p.see("#generator-status", `"Seed" must be a whole number from 0 to 18446744073709551615`)
	p.fillIn("seed", "9007199254740993")
	p.fillIn("rooms", "2")
	p.fillIn("guards", "1")
	p.fillIn("loops", "3\r")
	p.see("#generator-status", `"Keys" 3 and "Guards" 1`)
	if lines := p.texts("#generator-status > *"); len(lines) != 2 || strings.Contains(strings.Join(lines, ""), "--") {
		t.Errorf("the errors are %q", lines)
	}
	p.fillIn("rooms", "20\r")
	p.see("#name", "seed-9007199254740993.yaml")
	p.see("#editor", "--seed 9007199254740993")

	p.click("#generate", "")
	eval[bool](p, element("#generator-style")+".focus(), true")
	p.press(kb.ArrowDown)
	p.fillIn("time_limit", "20")
	p.fillIn("finish_rate", "0.5\r")
	p.see("#editor", "--finish-rate 0.5")
}

func TestDownloadOffersOnlyWhatItCanGive(t *testing.T) {
	p := browse(t, startOn(t, "crypt.yaml", crypt).url)
	offered := func(want string) {
		t.Helper()
		p.click("#download", "")
		items := strings.Join(p.texts("#download-menu button"), " ")
		if got := regexp.MustCompile(`runbook|SVG|PNG|page|Graphviz|Mermaid`).FindAllString(items, -1); strings.Join(got, " ") != want {
			t.Errorf("the menu has %q, want %s", got, want)
		}
		p.press(kb.Escape)
	}
	p.see("#picture", "pantry")
	offered("runbook SVG PNG page Graphviz Mermaid")
	p.click("#views button", "Timeline")
	offered("runbook SVG PNG page")
	p.click("#views button", "Finish rate")
	offered("runbook SVG PNG")
	p.download("SVG", "crypt-plot.svg", "curve")
	p.cursorToEnd()
	p.paste("\n  - {")
	p.see("#verdict", "Cannot be read")
	offered("")
}
