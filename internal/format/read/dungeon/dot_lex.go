package dungeon

import (
	"strings"
	"unicode/utf8"

	"example.com/wayout/internal/format/read"
	"example.com/wayout/level"
)

// A dotToken is an id, a sign or a keyword of the DOT language.
type dotToken struct {
	kind dotKind
	text string // a keyword is in small letters
	at   level.Position
}

type dotKind uint8

const (
	dotEnd dotKind = iota
	dotID
	dotSign
	dotUnclosed // a quotation or comment that never ends
)

type dotLexer struct {
	read.Cursor
	i int // the next byte
}

// LooksLike reports whether a text opens as a Graphviz graph does.
func LooksLike(text string) bool {
	lexer := dotLexer{Cursor: read.NewCursor(text)}
	first := lexer.next()
	if first.kind != dotSign || first.text != "digraph" && first.text != "graph" && first.text != "strict" {
		return false
	}
	for range 3 {
		if t := lexer.next(); t.kind == dotSign && t.text == "{" {
			return true
		}
	}
	return false
}

func (l *dotLexer) next() dotToken {
	l.skipSpace()
	rest := l.Text[l.i:]
	t, size := dotToken{kind: dotSign, at: l.Position(l.i)}, 1
	switch {
	case rest == "":
		t.kind, size = dotEnd, 0
	case strings.HasPrefix(rest, "/*"):
		t.kind, t.text, size = dotUnclosed, "/*", len(rest)
	case strings.HasPrefix(rest, "->"), strings.HasPrefix(rest, "--"):
		t.text, size = rest[:2], 2
	case rest[0] == '"':
		t.kind, t.text, size = lexQuoted(rest)
	case rest[0] == '<':
		t.kind, t.text, size = lexHTML(rest)
	case rest[0] == '-' || isDotWordByte(rest[0]):
		for size < len(rest) && isDotWordByte(rest[size]) {
			size++
		}
		t.kind, t.text = dotID, rest[:size]
		for _, keyword := range [...]string{"node", "edge", "graph", "digraph", "subgraph", "strict"} {
			if len(t.text) == len(keyword) && strings.EqualFold(t.text, keyword) {
				t.kind, t.text = dotSign, keyword
			}
		}
	default:
		t.text = rest[:1]
	}
	l.i += size
	return t
}

func isDotWordByte(c byte) bool {
	return read.IsLetter(c) || read.IsDigit(c) || c == '_' || c == '.' || c >= utf8.RuneSelf
}

func (l *dotLexer) skipSpace() {
	for {
		rest := strings.TrimLeft(l.Text[l.i:], " \t\n\u00a0\u3000")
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

func lexQuoted(rest string) (kind dotKind, text string, size int) {
	for i := 1; i < len(rest); i++ {
		switch rest[i] {
		case '\\':
			i++
		case '"':
			return dotID, strings.ReplaceAll(strings.ReplaceAll(rest[1:i], "\\\n", ""), `\"`, `"`), i + 1
		}
	}
	return dotUnclosed, `"`, len(rest)
}

func lexHTML(rest string) (kind dotKind, text string, size int) {
	depth := 0
	for i := range len(rest) {
		switch rest[i] {
		case '<':
			depth++
		case '>':
			if depth--; depth == 0 {
				return dotID, rest[1:i], i + 1
			}
		}
	}
	return dotUnclosed, "<", len(rest)
}
