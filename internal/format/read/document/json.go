package document

import (
	"encoding/json"
	"strings"
	"unicode/utf8"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/diag"
)

// A jsonParser reads JSON straight into a tree. It exists because no library
// gives positions without allocating for each value. Like most editors, it
// lets comments and trailing commas pass.
type jsonParser struct {
	*read.File
	*tree
	text    string
	i       int // the next byte
	line    int
	origin  int // i - origin is the column, after multi-byte characters too
	mistake *syntaxError
}

type syntaxError struct {
	diag.Diagnostic
	pastLimit bool // the text would be refused as YAML too
}

func parseJSON(f *read.File) (*tree, *syntaxError) {
	p := jsonParser{File: f, tree: &tree{source: f.Text}, text: f.Text, line: 1, origin: -1}
	if p.parseValue(1) && p.skipSpace() != 0 {
		p.unexpected(catalog.WantsEndOfFile)
	}
	return p.tree, p.mistake
}

// grow makes room for more nodes. Every value but the first comes after one of
// four signs, which gives their number closely; but text that is not JSON can
// overstate it, so a large file is allowed its nodes in steps.
func (p *jsonParser) grow() bool {
	most := 2
	for _, sign := range [...]string{":", ",", "[", "{"} {
		most += strings.Count(p.text, sign)
	}
	n := min(most, max(4*cap(p.nodes), 1<<20))
	if !p.Take(p.Scratch, (n-cap(p.nodes))*nodeBytes) {
		return false
	}
	p.nodes = append(make([]node, 0, n), p.nodes...)
	return true
}

func (p *jsonParser) fail(message, fix catalog.Text) bool {
	p.mistake = &syntaxError{Diagnostic: diag.Mistake(files.PositionOf(p.text, p.i), message, fix)}
	return false
}

func (p *jsonParser) unexpected(wanted catalog.Text) bool {
	if p.i == len(p.text) {
		p.i = len(strings.TrimRight(p.text, " \t\n"))
		return p.fail(catalog.JSONEnds.With(wanted), catalog.CloseBracketsOfFile)
	}
	r, _ := utf8.DecodeRuneInString(p.text[p.i:])
	if s, ok := lookalikeOf(r); ok {
		p.mistake = &syntaxError{Diagnostic: s.mistake(files.PositionOf(p.text, p.i))}
		return false
	}
	return p.fail(catalog.JSONHas.With(string(r), wanted), catalog.JSONPunctuation)
}

// skipSpace returns the next byte that matters, or 0 at the end.
func (p *jsonParser) skipSpace() byte {
	for ; p.i < len(p.text); p.i++ {
		switch c := p.text[p.i]; c {
		case ' ', '\t':
		case '\n':
			p.line, p.origin = p.line+1, p.i
		default:
			if c != '/' || !p.skipComment() {
				return c
			}
		}
	}
	return 0
}

// skipComment moves to the last byte of a comment, if one begins here.
func (p *jsonParser) skipComment() bool {
	comment := p.text[p.i : p.i+read.CommentLength(p.text[p.i:])]
	if comment == "" {
		return false
	}
	if last := strings.LastIndexByte(comment, '\n'); last >= 0 {
		p.line, p.origin = p.line+strings.Count(comment, "\n"), p.i+last
		p.i, comment = p.i+last+1, comment[last+1:]
	}
	p.origin += len(comment) - utf8.RuneCountInString(comment)
	p.i += len(comment) - 1
	return true
}

func (p *jsonParser) parseValue(depth int) bool {
	c := p.skipSpace()
	if len(p.nodes) == cap(p.nodes) && !p.grow() {
		return false
	}
	n := node{line: int32(p.line), column: int32(p.i - p.origin)}
	switch c {
	case '"':
		return p.parseString(n)
	case '{':
		n.kind = mapping
		return p.parseEntries(n, '}', depth)
	case '[':
		n.kind = list
		return p.parseEntries(n, ']', depth)
	}
	return p.parseWord(n)
}

func (p *jsonParser) parseEntries(n node, closer byte, depth int) bool {
	if depth > read.MaxDepth {
		p.fail(catalog.NestedTooDeep, catalog.FlattenValues)
		p.mistake.pastLimit = true
		return false
	}
	index := len(p.nodes)
	p.nodes = append(p.nodes, n)
	p.i++
	count := int32(0)
	for ; p.skipSpace() != closer; count++ {
		if !p.Going() || n.kind == mapping && !p.parseKey() || !p.parseValue(depth+1) {
			return false
		}
		if c := p.skipSpace(); c == ',' {
			p.i++
		} else if c != closer {
			return p.unexpected(catalog.WantsCommaOrBracket.With(string(closer)))
		}
	}
	p.i++
	p.nodes[index].from, p.nodes[index].to = count, int32(len(p.nodes))
	return true
}

func (p *jsonParser) parseKey() bool {
	if p.i == len(p.text) || p.text[p.i] != '"' {
		return p.unexpected(catalog.WantsQuotedName)
	}
	if !p.parseValue(0) {
		return false
	}
	if p.skipSpace() != ':' {
		return p.unexpected(catalog.WantsColon)
	}
	p.i++
	return true
}

func (p *jsonParser) parseString(n node) bool {
	text, start, escaped := p.text, p.i+1, false
	end := start
	for ; end < len(text) && text[end] != '"' && text[end] != '\n'; end++ {
		if c := text[end]; c == '\\' {
			escaped = true
			end++
		} else if !utf8.RuneStart(c) {
			p.origin++
		}
	}
	if end >= len(text) || text[end] != '"' {
		return p.fail(catalog.JSONOpenQuote, catalog.JSONCloseQuote)
	}
	n.kind = quoted
	if escaped {
		var unescaped string
		if json.Unmarshal([]byte(strings.ReplaceAll(text[p.i:end+1], "\t", `\t`)), &unescaped) != nil {
			return p.fail(catalog.JSONBadEscape, catalog.JSONDoubleBackslash)
		}
		p.add(n, unescaped)
	} else {
		n.from, n.to = int32(start), int32(end)
		p.nodes = append(p.nodes, n)
	}
	p.i = end + 1
	return true
}

// parseWord reads a number, true, false or null.
func (p *jsonParser) parseWord(n node) bool {
	end := p.i
	for end < len(p.text) && isWordByte(p.text[end]) {
		end++
	}
	switch word := p.text[p.i:end]; {
	case word == "null":
		n.kind = null
	case word == "true", word == "false", isJSONNumber(word):
		n.kind, n.from, n.to = plain, int32(p.i), int32(end)
	case word == "":
		return p.unexpected(catalog.WantsValue)
	default:
		return p.fail(catalog.JSONBadWord.With(read.Brief(word)), catalog.JSONQuoteText)
	}
	p.nodes, p.i = append(p.nodes, n), end
	return true
}

func isWordByte(c byte) bool {
	return read.IsDigit(c) || read.IsLetter(c) || c == '-' || c == '+' || c == '.' || c == '_'
}

func isJSONNumber(word string) bool {
	if word == "" || word[0] != '-' && !read.IsDigit(word[0]) {
		return false
	}
	for i := range len(word) {
		if !read.IsDigit(word[i]) {
			return json.Valid([]byte(word))
		}
	}
	return word[0] != '0' || len(word) == 1
}
