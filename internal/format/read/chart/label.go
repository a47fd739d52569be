package chart

import (
	"html"
	"slices"
	"strings"
	"unicode"

	"example.com/wayout/internal/format/read"
)

// TextOfHTML returns the text of a label that is written in HTML, with "\n" where a
// tag starts a new line or cell. As in a browser, a `<` that opens no tag is text.
func TextOfHTML(markup string) string {
	var text strings.Builder
	for {
		before, rest, found := strings.Cut(markup, "<")
		text.WriteString(html.UnescapeString(before))
		if !found {
			return text.String()
		}
		name := strings.TrimPrefix(rest, "/")
		if name == "" || !read.IsLetter(name[0]) && name[0] != '!' {
			text.WriteByte('<')
			markup = rest
			continue
		}
		closer := ">"
		if strings.HasPrefix(rest, "!--") {
			closer = "-->"
		}
		tag, after, closed := strings.Cut(name, closer)
		if !closed {
			return text.String() + "<" + html.UnescapeString(rest)
		}
		if end := strings.IndexAny(tag, " \t\n/"); end >= 0 {
			tag = tag[:end]
		}
		if slices.Contains(lineTags, strings.ToLower(tag)) {
			text.WriteByte('\n')
		}
		markup = after
	}
}

var lineTags = []string{"br", "div", "p", "li", "tr", "td", "th", "hr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}

// oneLine puts a single space for each run of spaces and line breaks, and drops what
// cannot be seen.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\u200b' || r == '\ufeff'
	}), " ")
}

// cutBrackets splits a label such as "desk (3 min)" before the brackets that end it.
func cutBrackets(label string) (before, inside string, found bool) {
	for _, pair := range [...][2]string{{"(", ")"}, {"（", "）"}, {"(", "）"}, {"（", ")"}, {"[", "]"}, {"【", "】"}} {
		rest, closed := strings.CutSuffix(label, pair[1])
		if i := strings.LastIndex(rest, pair[0]); closed && i >= 0 && !strings.ContainsAny(rest[i+len(pair[0]):], "(（") {
			return strings.TrimSpace(rest[:i]), rest[i+len(pair[0]):], true
		}
	}
	return label, "", false
}
