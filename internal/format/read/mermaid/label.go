package mermaid

import (
	"regexp"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/chart"
	"example.com/wayout/level"
)

// shape reads the label of a box, if one follows, and reports whether all is sound. The
// last label that a box is given counts, and is its place in the file.
func (p *parser) shape(box *chart.Box, at level.Position) bool {
	text := strings.TrimLeft(p.rest, spaces)
	for _, brackets := range [...]string{"()", "[]", "{}", ">]"} {
		if inside, found := strings.CutPrefix(text, brackets[:1]); found {
			p.rest = inside
			label, closed := p.label(brackets[:1], brackets[1])
			if !closed {
				return false
			}
			box.Label, box.At = plainText(withinShape(brackets[0], label)), at
			p.skipClass()
			break
		}
	}
	if !p.accept("@{") {
		return true
	}
	opened := p.here()
	data, closed := p.label("@{", '}')
	if !closed {
		return false
	}
	// Mermaid reads these settings as YAML: in braces on one line, or else one to a line.
	var settings struct{ Label *string }
	if yaml.Unmarshal([]byte("{"+data+"}"), &settings) != nil && yaml.Unmarshal([]byte(data), &settings) != nil {
		p.Mistakes.Add(opened, catalog.MermaidBadSettings, catalog.MermaidWriteSettings)
		return false
	}
	if settings.Label != nil {
		box.Label, box.At = plainText(*settings.Label), at
	}
	return true
}

// innerMarks has, by the outer bracket of a label, the pairs of signs just inside it that make
// another shape: ((circle)), [(cylinder)], [/slanted/] and so on.
var innerMarks = map[byte][][2]string{
	'(': {{"((", "))"}, {"(", ")"}, {"[", "]"}, {"-", "-"}},
	'[': {{"[", "]"}, {"(", ")"}, {"/", "/"}, {"/", `\`}, {`\`, "/"}, {`\`, `\`}},
	'{': {{"{", "}"}},
}

// withinShape removes the inner marks of a shape from a label.
func withinShape(outer byte, label string) string {
	for _, marks := range innerMarks[outer] {
		inner, opened := strings.CutPrefix(label, marks[0])
		inner, closed := strings.CutSuffix(inner, marks[1])
		// In [(red) key (5 min)] the two brackets are no pair.
		if opened && closed && (strings.HasPrefix(inner, `"`) || strings.Index(inner, "(") <= strings.Index(inner, ")")) {
			return inner
		}
	}
	return label
}

// label reads up to the bracket that closes a label, past any pairs of brackets or quotes
// in it. If there is none before the next arrow of a later line, that is a mistake.
func (p *parser) label(opener string, closer byte) (text string, closed bool) {
	depth, atStart, laterLine := 0, true, false
	for i := 0; i < len(p.rest) && p.Going(); i++ {
		c := p.rest[i]
		switch {
		case c == closer && depth == 0:
			text, p.rest = p.rest[:i], p.rest[i+1:]
			return text, true
		case c == closer:
			depth--
		case c == opener[0] && c != '>' && c != '@':
			depth++
		case c == '"' && (atStart || opener == "@{"): // any other is a sign in the text, as in 5" nail
			i += strings.IndexByte(p.rest[i+1:], '"') + 1
		case c == '\n':
			laterLine = true
		case laterLine && hasAnyPrefix(p.rest[i:], "-->", "==>", ".->"):
			i = len(p.rest)
		}
		atStart = atStart && strings.IndexByte(`([{/\- `+"\t\n", c) >= 0
	}
	at := p.here()
	at.Column -= len(opener)
	p.Mistakes.Add(at, catalog.GraphUnclosed.With(opener), catalog.MermaidCloseLabel.With(string(closer)))
	return "", false
}

// The patterns are compiled when first used, to keep the start of the program quick.
var (
	entity   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`&?#\w+;`) })
	icon     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bfa[bklrs]?:fa-[\w-]+`) })
	emphasis = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\*{1,3}([^*\s](?:[^*]*[^*\s])?)\*{1,3}|\b_{1,3}([^_\s](?:[^_]*[^_\s])?)_{1,3}\b`)
	})
)

// plainText returns a label as Mermaid shows it: without its quotes, Markdown, HTML and icons.
func plainText(label string) string {
	label = strings.TrimSpace(label)
	if len(label) > 1 && label[0] == '"' && label[len(label)-1] == '"' {
		label = label[1 : len(label)-1]
	}
	if len(label) > 1 && label[0] == '`' && label[len(label)-1] == '`' {
		label = emphasis().ReplaceAllString(label[1:len(label)-1], "$1$2")
	} else if strings.Contains(label, "**") {
		label = emphasis().ReplaceAllString(label, "$1$2")
	}
	if strings.Contains(label, ":fa-") {
		label = icon().ReplaceAllString(label, "")
	}
	if strings.Contains(label, "#") { // Mermaid writes &quot; as #quot; and &#35; as #35;
		label = entity().ReplaceAllStringFunc(label, func(code string) string {
			if name := strings.TrimLeft(code, "&#"); code[0] == '#' && !read.IsDigit(name[0]) {
				return "&" + name
			}
			return "&" + strings.TrimPrefix(code, "&")
		})
	}
	return chart.TextOfHTML(strings.ReplaceAll(label, `\n`, "\n"))
}
