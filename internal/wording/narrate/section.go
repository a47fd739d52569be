package narrate

import (
	"fmt"
	"html"
	"strings"
)

// A Section is a part of a report that has been worded: a heading, a table and some
// paragraphs, any of which may be missing.
type Section struct {
	Heading string
	Table   [][]string // its first row holds the headings of the columns
	Text    []string
}

// HTML returns the section as an element of a page.
func (s Section) HTML() string {
	var page strings.Builder
	page.WriteString("<section>\n")
	if s.Heading != "" {
		fmt.Fprintf(&page, "<h2>%s</h2>\n", html.EscapeString(s.Heading))
	}
	if s.Table != nil {
		page.WriteString("<table>\n")
		for i, row := range s.Table {
			page.WriteString("<tr>")
			for _, cell := range row {
				fmt.Fprintf(&page, "<%s>%s</%[1]s>", [...]string{"th", "td"}[min(i, 1)], html.EscapeString(cell))
			}
			page.WriteString("</tr>\n")
		}
		page.WriteString("</table>\n")
	}
	for _, text := range s.Text {
		fmt.Fprintf(&page, "<p>%s</p>\n", html.EscapeString(text))
	}
	return page.String() + "</section>\n"
}
