package dot

import (
	"strings"
	"unicode/utf8"

	"example.com/wayout/internal/format/read"
	"example.com/wayout/level"
)

// A token is an id, a sign or a keyword of the DOT language.
type token struct {
	kind tokenKind
	html bool   // an id in angle brackets
	text string // a keyword is in small letters
	at   level.Position
}

type tokenKind uint8

const (
	end tokenKind = iota
	identifier
	sign
	unclosed // a quotation or comment that never ends
)

type lexer struct {
	read.Cursor
	i int // the next byte
}

// LooksLike reports whether a text opens as a Graphviz graph does.
func LooksLike(text string) bool {
	l := lexer{Cursor: read.NewCursor(text)}
	first := l.next()
	if first.kind != sign || first.text != "digraph" && first.text != "graph" && first.text != "strict" {
		return false
	}
	for range 3 {
		if t := l.next(); t.kind == sign && t.text == "{" {
			return true
		}
	}
	return false
}

func (l *lexer) next() token {
	l.skipSpace()
	rest := l.Text[l.i:]
	t, size := token{kind: sign, at: l.Position(l.i)}, 1
	switch {
	case rest == "":
		t.kind, size = end, 0
	case strings.HasPrefix(rest, "/*"):
		t.kind, t.text, size = unclosed, "/*", len(rest)
	case strings.HasPrefix(rest, "->"), strings.HasPrefix(rest, "--"):
		t.text, size = rest[:2], 2
	case rest[0] == '"':
		t.kind, t.text, size = lexQuoted(rest)
	case rest[0] == '<':
		t.kind, t.text, size = lexHTML(rest)
		t.html = true
	case rest[0] == '-' || isWordByte(rest[0]):
		for size < len(rest) && isWordByte(rest[size]) {
			size++
		}
		t.kind, t.text = identifier, strings.TrimRight(rest[:size], spaces)
		for _, keyword := range [...]string{"node", "edge", "graph", "digraph", "subgraph", "strict"} {
			if len(t.text) == len(keyword) && strings.EqualFold(t.text, keyword) {
				t.kind, t.text = sign, keyword
			}
		}
	default:
		t.text = rest[:1]
	}
	l.i += size
	return t
}

// spaces has those of word processors and Chinese keyboards too. Graphviz takes them for
// letters, which makes two nodes that look the same.
const spaces = " \t\n\u00a0\u3000"

func isWordByte(c byte) bool {
	return read.IsLetter(c) || read.IsDigit(c) || c == '_' || c == '.' || c >= utf8.RuneSelf
}

func (l *lexer) skipSpace() {
	for {
		rest := strings.TrimLeft(l.Text[l.i:], spaces)
		skip := read.CommentLength(rest)
		if strings.HasPrefix(rest, "#") {
			line, _, _ := strings.Cut(rest, "\n")
			skip = len(line)
		}
		if l.i = len(l.Text) - len(rest) + skip; skip == 0 {
			return
		}
	}
}

func lexQuoted(rest string) (kind tokenKind, text string, size int) {
	for i := 1; i < len(rest); i++ {
		switch rest[i] {
		case '\\':
			i++
		case '"':
			return identifier, strings.ReplaceAll(strings.ReplaceAll(rest[1:i], "\\\n", ""), `\"`, `"`), i + 1
		}
	}
	return unclosed, `"`, len(rest)
}

func lexHTML(rest string) (kind tokenKind, text string, size int) {
	depth := 0
	for i := range len(rest) {
		switch rest[i] {
		case '<':
			depth++
		case '>':
			if depth--; depth == 0 {
				return identifier, rest[1:i], i + 1
			}
		}
	}
	return unclosed, "<", len(rest)
}
