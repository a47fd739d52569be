package cli

import (
	"fmt"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
)

// println prints each text on a line of standard output, except those that say nothing.
func (a *app) println(lines ...catalog.Text) {
	for _, line := range a.say.SprintEach(lines) {
		if line != "" {
			fmt.Fprintln(a.out, line)
		}
	}
}

// paragraph is println after a blank line.
func (a *app) paragraph(lines ...catalog.Text) {
	fmt.Fprintln(a.out)
	a.println(lines...)
}

// printList prints phrases after a label, unless there are none.
func (a *app) printList(label catalog.Text, phrases []string) {
	if len(phrases) > 0 {
		fmt.Fprintln(a.out, flow(a.say.Say(catalog.Labelled, a.dim(label), ""), phrases, a.say.Sprint(catalog.ListComma)))
	}
}

// printNotes prints the designer's own words, which are harmless already, under a line.
func (a *app) printNotes(indent string, notes []string) {
	for _, note := range notes {
		fmt.Fprintln(a.out, indent+a.style.Dim(note))
	}
}

// row adds a row to a table. A nil cell is empty.
func (a *app) row(table *terminal.Table, cells ...catalog.Text) {
	table.Row(a.say.SprintEach(cells)...)
}

func (a *app) bold(t catalog.Text) catalog.Text   { return catalog.Styled(t, a.style.Bold) }
func (a *app) dim(t catalog.Text) catalog.Text    { return catalog.Styled(t, a.style.Dim) }
func (a *app) green(t catalog.Text) catalog.Text  { return catalog.Styled(t, a.style.Green) }
func (a *app) red(t catalog.Text) catalog.Text    { return catalog.Styled(t, a.style.Red) }
func (a *app) yellow(t catalog.Text) catalog.Text { return catalog.Styled(t, a.style.Yellow) }

// safe returns a designer's text in a form that cannot steer a terminal.
func safe(text string) catalog.Text { return catalog.Verbatim(terminal.Safe(text)) }

// counted returns an entry with its count, or nil for a count of zero.
func counted(entry *catalog.Entry, n int) catalog.Text {
	if n == 0 {
		return nil
	}
	return entry.With(n)
}

// flow joins phrases into lines that fit a terminal, breaking only between them.
func flow(lead string, phrases []string, joint string) string {
	const width = 80
	lines := []string{lead}
	for i, phrase := range phrases {
		if i < len(phrases)-1 {
			phrase += joint
		}
		if last := lines[len(lines)-1]; i > 0 && terminal.Width(last+phrase) > width {
			lines[len(lines)-1] = strings.TrimRight(last, " ")
			lines = append(lines, "  ")
		}
		lines[len(lines)-1] += phrase
	}
	return strings.Join(lines, "\n")
}
