// Package runbook writes the game master's printable pages: one for the desk (this file), a
// card for each puzzle (puzzles.go), the reset list (reset.go) and the puzzle chart.
//
// Nothing here searches or simulates. What is known of how the level plays is handed in.
package runbook

import (
	"cmp"
	_ "embed"
	"fmt"
	"html"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/forecast"
	"example.com/wayout/internal/wording/narrate"
)

//go:embed runbook.css
var style string

// Facts are what is known of how a level plays.
type Facts struct {
	Pace     []forecast.Milestone // of a team that wins at the time limit, or of a usual one if there is none
	Warnings []catalog.Text       // stand out at the top
	Notes    []catalog.Text       // stand under the list for the desk
}

// A Book is the runbook of a level.
type Book struct {
	narrate.Narrator
	Facts
	say     catalog.Printer
	unit    narrate.Unit
	puzzles []puzzle // in the order in which teams meet them
	numbers map[world.Part]int
	page    strings.Builder
}

// New puts the puzzles of a level in order.
func New(w *world.World, facts Facts, say catalog.Printer) *Book {
	b := &Book{Narrator: narrate.Narrator{World: w}, Facts: facts, say: say, unit: narrate.Unit(w.Level.Unit), numbers: map[world.Part]int{}}
	b.listPuzzles()
	return b
}

// Numbers returns the number, from 1, that the book gives each puzzle.
func (b *Book) Numbers() map[world.Part]int { return b.numbers }

// HTML returns the book as one page that needs nothing else. The chart is HTML too.
func (b *Book) HTML(chart string) []byte {
	title := b.text(catalog.RunbookTitle)
	if name := b.World.Level.Name; name != "" {
		title = b.text(catalog.Labelled.With(catalog.RunbookTitle, catalog.Verbatim(name)))
	}
	b.page.Reset()
	fmt.Fprintf(&b.page, `<!doctype html>
<html lang="%s">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>%s</title>
<style>
%s</style>
`, b.say.Lang, title, style)
	b.writeDesk(title)
	b.writeCards()
	b.writeResets()
	fmt.Fprintf(&b.page, "<section class=\"chart\">\n%s</section>\n</html>\n", chart)
	return []byte(b.page.String())
}

// text words something for the page.
func (b *Book) text(t catalog.Text) string { return html.EscapeString(b.say.Sprint(t)) }

// element writes a text between tags, unless it is empty. The opening tag may have attributes.
func (b *Book) element(tag string, t catalog.Text) {
	if name, _, _ := strings.Cut(tag, " "); b.text(t) != "" {
		fmt.Fprintf(&b.page, "<%s>%s</%s>\n", tag, b.text(t), name)
	}
}

const tickBox = `<span class="box"></span>`

// The most puzzles that fit the page for the desk: in large rows, and in one column of small ones.
const mostRoomy, mostInOneColumn = 24, 40

func (b *Book) writeDesk(title string) {
	class, columns := "desk", [][]puzzle{b.puzzles}
	if len(b.puzzles) > mostRoomy {
		class += " tight"
	}
	if half := (len(b.puzzles) + 1) / 2; len(b.puzzles) > mostInOneColumn {
		columns = [][]puzzle{b.puzzles[:half], b.puzzles[half:]}
	}
	fmt.Fprintf(&b.page, "<section class=\"%s\">\n<h1>%s</h1>\n<p class=\"blanks\">", class, title)
	for _, blank := range []catalog.Text{catalog.RunbookDateBlank, catalog.RunbookTeamBlank, catalog.RunbookResultBlank} {
		b.element("span", blank)
	}
	b.page.WriteString("</p>\n")
	for _, warning := range b.Warnings {
		b.element(`p class="warning"`, warning)
	}
	b.page.WriteString("<div class=\"columns\">\n")
	for _, puzzles := range columns {
		b.writeChecklist(puzzles, len(columns) == 1)
	}
	b.page.WriteString("</div>\n")
	if b.Pace != nil && slices.ContainsFunc(b.puzzles, func(p puzzle) bool { return p.milestone.Share < usual }) {
		b.element(`p class="note"`, catalog.RunbookDash)
	}
	b.element(`p class="note"`, catalog.Join(catalog.Space, b.Notes...))
	b.page.WriteString("</section>\n")
}

func (b *Book) writeChecklist(puzzles []puzzle, isWide bool) {
	limit, hasPlaces := b.World.TimeLimit, false
	for _, p := range puzzles {
		hasPlaces = hasPlaces || isWide && p.place != nil
	}
	row := func(tag, box string, number, name, place, by, left catalog.Text) {
		cell := func(class string, t catalog.Text, isShown bool) {
			if isShown {
				fmt.Fprintf(&b.page, `<%s class="%s">%s</%[1]s>`, tag, class, b.text(t))
			}
		}
		fmt.Fprintf(&b.page, "<tr><%s>%s</%[1]s>", tag, box)
		cell("figure", number, true)
		cell("name", name, true)
		cell("place", place, hasPlaces)
		cell("figure by", by, b.Pace != nil)
		cell("figure", left, b.Pace != nil && limit != world.None)
		b.page.WriteString("</tr>\n")
	}
	byColumn := catalog.RunbookByColumn.With(b.unit.Name())
	if b.unit.IsSeconds() || b.unit == "min" {
		byColumn = catalog.RunbookByMinuteColumn
	}
	b.page.WriteString("<table>\n<thead>")
	row("th", "", nil, catalog.ForecastPuzzleColumn, catalog.RunbookWhere, byColumn, catalog.RunbookLeftColumn)
	b.page.WriteString("</thead>\n")
	for _, p := range puzzles {
		var by, left catalog.Text
		if p.milestone.Share >= usual {
			by, left = number(b.clock(p.milestone.End)), number(b.clock(float64(limit))-b.clock(p.milestone.End))
		}
		row("td", tickBox, number(b.numbers[p.Part]), p.name, p.place, cmp.Or[catalog.Text](by, catalog.Verbatim("–")), left)
	}
	b.page.WriteString("</table>\n")
}

// usual is the share of winning teams that must do a puzzle for it to have a time.
const usual = 0.5

// clock rounds a time to what a game master reads off a clock: minutes, or else the level's ticks.
func (b *Book) clock(ticks float64) int {
	if b.unit.IsSeconds() {
		ticks /= 60
	}
	return int(math.Round(ticks))
}

func number(n int) catalog.Text { return catalog.Verbatim(strconv.Itoa(n)) }
