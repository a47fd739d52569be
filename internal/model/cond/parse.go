package cond

import (
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
)

// An Error says why a text is not a condition, and how to mend it.
type Error struct{ Message, Fix catalog.Text }

// Parse reads one condition.
func Parse(text string) (*Expr, *Error) {
	tokens, err := lex(normal(text))
	if err != nil {
		return nil, err
	}
	p := parser{tokens: tokens}
	e := p.joined(Or, 0)
	if p.tokens[0].kind != end {
		p.unexpected(catalog.WantsKeywordOrEnd)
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

func (p *parser) fail(message, fix catalog.Text) {
	if p.err == nil {
		p.err, p.tokens = &Error{message, fix}, []token{{}}
	}
}

func (p *parser) unexpected(wanted catalog.Text) {
	t := p.tokens[0]
	if t.kind == end {
		p.fail(catalog.CondEnds.With(wanted), catalog.CondFinish)
		return
	}
	fix := catalog.CondQuoteName
	switch t.text {
	case ",", "&":
		fix = catalog.CondJoinWithAnd
	case "|":
		fix = catalog.CondJoinWithOr
	case ")":
		fix = catalog.CondPairBrackets
	}
	p.fail(catalog.CondHas.With(t.text, wanted), fix)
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
		p.fail(catalog.CondOpenBracket, catalog.CondCloseBracket)
	} else if !p.accept(")") {
		p.unexpected(catalog.WantsClosingBracket)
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
		p.fail(catalog.CondTooDeep.With(MaxDepth), catalog.CondFlatten)
		return nil
	case p.accept("not"):
		return &Expr{Kind: Not, Parts: []*Expr{p.one(depth + 1)}}
	case p.accept("("):
		e := p.joined(Or, depth+1)
		p.closeBracket()
		return e
	}
	e := p.value()
	if p.tokens[0] == (token{symbol, "+"}) {
		e = p.sum(e)
	}
	if e.Depth = depth; e.Kind == True || e.Kind == False {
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

// sum reads the rest of a sum, after its first term.
func (p *parser) sum(first *Expr) *Expr {
	e := &Expr{Kind: Sum, Parts: []*Expr{first}}
	for p.accept("+") {
		e.Parts = append(e.Parts, p.value())
	}
	for _, term := range e.Parts {
		if term.Number, term.Bare = 1, true; term.Kind != Name {
			p.fail(catalog.SumAddsOnlyNames, catalog.NameTheTerm)
		}
	}
	return e
}

func (p *parser) value() *Expr {
	inQuotes := p.tokens[0].kind == quoted
	name := p.name(catalog.WantsName)
	switch {
	case inQuotes:
	case strings.EqualFold(name, "true"):
		return &Expr{Kind: True}
	case strings.EqualFold(name, "false"):
		return &Expr{Kind: False}
	case strings.EqualFold(name, "at") && p.accept("("):
		e := &Expr{Kind: At, Name: p.name(catalog.WantsRoomName)}
		p.closeBracket()
		return e
	case strings.EqualFold(name, "time"):
		e := &Expr{Kind: Time}
		if p.accept("%") {
			if e.Modulus = p.number("%"); e.Modulus == 0 {
				p.fail(catalog.CondModuloZero, catalog.CondGiveCycle)
			}
		}
		return e
	}
	return &Expr{Kind: Name, Name: name}
}

func (p *parser) name(wanted catalog.Text) string {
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
		p.fail(catalog.CondNeedsNumber.With(after), catalog.CondWriteNumber)
		return 1
	}
	p.tokens = p.tokens[1:]
	return int(n)
}
