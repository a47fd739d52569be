package cond

import (
	"fmt"
	"strconv"
	"strings"
)

// An Error says why a text is not a condition, and how to mend it.
type Error struct{ Message, Fix string }

// Parse reads one condition.
func Parse(text string) (*Expr, *Error) {
	tokens, err := lex(normal(text))
	if err != nil {
		return nil, err
	}
	p := parser{tokens: tokens}
	e := p.joined(Or, 0)
	if p.tokens[0].kind != end {
		p.unexpected("`and`, `or` or the end")
	}
	if p.err != nil {
		return nil, p.err
	}
	return e, nil
}

// A parser keeps its first error and then sees only the end of the text.
type parser struct {
	tokens []token
	err    *Error
}

func (p *parser) fail(message, fix string) {
	if p.err == nil {
		p.err, p.tokens = &Error{message, fix}, []token{{}}
	}
}

func (p *parser) unexpected(wanted string) {
	t := p.tokens[0]
	if t.kind == end {
		p.fail("the condition ends where it needs "+wanted, "finish it, or remove its last word or sign")
		return
	}
	fix := `put a name that holds a keyword or sign in double quotes, as in '"salt and pepper"'`
	switch t.text {
	case ",", "+", "&":
		fix = "join the parts with `and`, or write a list: [a, b]"
	case "|":
		fix = "join the choices with `or`"
	case ")":
		fix = "check that the brackets pair up and are not empty"
	}
	p.fail(fmt.Sprintf("the condition has `%s` where it needs %s", t.text, wanted), fix)
}

func (p *parser) accept(sign string) bool {
	if p.tokens[0] != (token{symbol, sign}) {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *parser) closeBracket() {
	if p.tokens[0].kind == end {
		p.fail("the condition opens a `(` that it does not close", "add the `)`")
	} else if !p.accept(")") {
		p.unexpected("`)`")
	}
}

// joined reads parts joined by `or` or by `and`.
func (p *parser) joined(kind Kind, depth int) *Expr {
	keyword, part := "and", p.one
	if kind == Or {
		keyword, part = "or", func(depth int) *Expr { return p.joined(And, depth) }
	}
	first := part(depth)
	if p.tokens[0] != (token{symbol, keyword}) {
		return first
	}
	e := &Expr{Kind: kind, Parts: []*Expr{first}}
	for p.accept(keyword) {
		e.Parts = append(e.Parts, part(depth))
	}
	return e
}

func (p *parser) one(depth int) *Expr {
	switch {
	case depth > MaxDepth:
		p.fail(fmt.Sprintf("the condition is nested more than %d deep", MaxDepth), "remove brackets and `not`s that it does not need")
		return nil
	case p.accept("not"):
		return &Expr{Kind: Not, Parts: []*Expr{p.one(depth + 1)}}
	case p.accept("("):
		e := p.joined(Or, depth+1)
		p.closeBracket()
		return e
	}
	e := p.value()
	if e.Kind == True || e.Kind == False {
		return e
	}
	for c := AtLeast; c <= Unequal; c++ {
		if p.accept(c.String()) {
			e.Compare, e.Number = c, p.number(c.String())
			return e
		}
	}
	e.Number, e.Bare = 1, true
	return e
}

func (p *parser) value() *Expr {
	inQuotes := p.tokens[0].kind == quoted
	name := p.name("a name")
	switch {
	case inQuotes:
	case strings.EqualFold(name, "true"):
		return &Expr{Kind: True}
	case strings.EqualFold(name, "false"):
		return &Expr{Kind: False}
	case strings.EqualFold(name, "at") && p.accept("("):
		e := &Expr{Kind: At, Name: p.name("a room")}
		p.closeBracket()
		return e
	case strings.EqualFold(name, "time"):
		e := &Expr{Kind: Time}
		if p.accept("%") {
			if e.Modulus = p.number("%"); e.Modulus == 0 {
				p.fail("`time % 0` divides by zero", "put the length of the cycle after `%`, at least 1")
			}
		}
		return e
	}
	return &Expr{Kind: Name, Name: name}
}

func (p *parser) name(wanted string) string {
	if t := p.tokens[0]; t.kind == quoted {
		p.tokens = p.tokens[1:]
		return t.text
	}
	var words []string
	for ; p.tokens[0].kind == word; p.tokens = p.tokens[1:] {
		words = append(words, p.tokens[0].text)
	}
	if words == nil {
		p.unexpected(wanted)
	}
	return strings.Join(words, " ")
}

func (p *parser) number(after string) int {
	t := p.tokens[0]
	digits, fraction, _ := strings.Cut(t.text, ".")
	n, err := strconv.ParseUint(digits, 10, 32)
	if t.kind != word || err != nil || n > MaxNumber || strings.Trim(fraction, "0") != "" {
		p.fail(fmt.Sprintf("`%s` must be followed by a whole number from 0 to 1,000,000", after), "write it like `coin >= 2` or `time % 4 == 0`")
		return 1
	}
	p.tokens = p.tokens[1:]
	return int(n)
}
