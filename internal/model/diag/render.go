package diag

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/level"
)

// Render prints a diagnostic for a terminal: its place and message, the source
// line with a caret, its notes, and its fixes with the lines that they change.
func Render(w io.Writer, d level.Diagnostic, p catalog.Printer, style terminal.Style) {
	severity, paint := catalog.SeverityError, style.Red
	switch d.Severity {
	case level.SeverityError:
	case level.SeverityWarning:
		severity, paint = catalog.SeverityWarning, style.Yellow
	case level.SeverityNote:
		severity, paint = catalog.SeverityNote, style.Cyan
	}
	var b strings.Builder
	if place := placeOf(d); place != "" {
		b.WriteString(style.Bold(place+":") + " ")
	}
	message := style.Bold(terminal.Safe(d.Message))
	if d.Code != "" {
		message = p.Say(catalog.Labelled, catalog.Styled(catalog.FindingKind(d.Code), terminal.Safe), message)
	}
	b.WriteString(p.Say(catalog.Labelled, catalog.Styled(severity, paint), message) + "\n")
	if d.Line > 0 && strings.TrimSpace(d.Excerpt) != "" {
		number := strconv.Itoa(d.Line)
		before, after := window(d.Excerpt, d.Column)
		fmt.Fprintf(&b, "  %s %s\n", style.Dim(number+" |"), strings.TrimRight(before+after, " "))
		fmt.Fprintf(&b, "  %s %s%s\n", style.Dim(terminal.PadLeft("|", len(number)+2)), terminal.Pad("", terminal.Width(before)), paint("^"))
	}
	writeNotes(&b, d, p, style)
	io.WriteString(w, b.String())
}

func placeOf(d level.Diagnostic) string {
	place := terminal.Safe(d.File)
	if d.Line > 0 {
		place = strings.TrimPrefix(fmt.Sprintf("%s:%d:%d", place, d.Line, d.Column), ":")
	}
	return place
}

func writeNotes(b *strings.Builder, d level.Diagnostic, p catalog.Printer, style terminal.Style) {
	notes := slices.Clone(d.Notes)
	if d.Fix != "" && len(d.Fixes) == 0 {
		notes = append(notes, level.Note{Label: p.Sprint(catalog.FixLabel), Text: d.Fix})
	}
	label := catalog.FixLabel
	for _, fix := range d.Fixes {
		notes, label = append(notes, level.Note{Label: p.Sprint(label), Text: fix.Message}), catalog.OtherFixLabel
		for line := range strings.Lines(fix.Excerpt) {
			notes = append(notes, level.Note{Text: strings.TrimSuffix(line, "\n")})
		}
	}
	width := 0
	for i, n := range notes {
		if n.Label != "" {
			notes[i].Label = p.Say(catalog.Label, terminal.Safe(n.Label))
		}
		width = max(width, terminal.Width(notes[i].Label))
	}
	for _, n := range notes {
		fmt.Fprintf(b, "  %s%s\n", terminal.Pad(style.Cyan(n.Label), width), terminal.Safe(n.Text))
	}
}

// shown is the most characters of a source line that are printed.
const shown = 120

// window returns the part of a line around a column, fit for a terminal and
// split before that column.
func window(line string, column int) (before, after string) {
	split := offsetOf(line, max(column, 1)-1)
	before, after = line[:split], line[split:]
	if offsetOf(line, shown) < len(line) {
		lead := min(max(column, 1)-1, shown/2)
		if cut := offsetOf(before, column-1-lead); cut > 0 {
			before = "…" + before[cut:]
		}
		if cut := offsetOf(after, shown-lead); cut < len(after) {
			after = after[:cut] + "…"
		}
	}
	return printable(before), printable(after)
}

// offsetOf returns where a text's first n characters end.
func offsetOf(s string, n int) int {
	for i := range s {
		if n--; n < 0 {
			return i
		}
	}
	return len(s)
}

// printable gives tabs a fixed width, since the gutter moves the tab stops.
func printable(s string) string { return terminal.Safe(strings.ReplaceAll(s, "\t", "    ")) }
