package cond

import (
	"strings"
	"unicode"

	"example.com/wayout/internal/base/catalog"
	"golang.org/x/text/unicode/norm"
)

type tokenKind uint8

const (
	end    tokenKind = iota
	word             // part of a name, or a number
	quoted           // a whole name
	symbol           // a sign or keyword, in its standard spelling
)

type token struct {
	kind tokenKind
	text string
}

const signs = `()<>=!%&|+,"`

// spellings lists the signs, longest first, with their standard spelling.
var spellings = [...][2]string{
	{"&&", "and"}, {"||", "or"}, {"<=", "<="}, {">=", ">="}, {"==", "=="}, {"!=", "!="},
	{"=", "=="}, {"!", "not"},
}

func normal(text string) string { return norm.NFKC.String(text) }

func lex(text string) ([]token, *Error) {
	tokens := make([]token, 0, 4)
	for {
		text = strings.TrimLeftFunc(text, unicode.IsSpace)
		if text == "" {
			return append(tokens, token{}), nil
		}
		var next token
		switch {
		case text[0] == '"':
			name, rest, closed := strings.Cut(text[1:], `"`)
			if !closed {
				return nil, &Error{catalog.CondOpenQuote, catalog.CondCloseQuote}
			}
			next, text = token{quoted, name}, rest
		case strings.IndexByte(signs, text[0]) >= 0:
			next, text = lexSign(text)
		default:
			next, text = lexWord(text)
		}
		tokens = append(tokens, next)
	}
}

func lexSign(text string) (token, string) {
	for _, s := range spellings {
		if rest, ok := strings.CutPrefix(text, s[0]); ok {
			return token{symbol, s[1]}, rest
		}
	}
	return token{symbol, text[:1]}, text[1:]
}

func lexWord(text string) (token, string) {
	n := strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(signs, r) })
	if n < 0 {
		n = len(text)
	}
	for _, keyword := range [...]string{"and", "or", "not"} {
		if strings.EqualFold(text[:n], keyword) {
			return token{symbol, keyword}, text[n:]
		}
	}
	return token{word, text[:n]}, text[n:]
}
