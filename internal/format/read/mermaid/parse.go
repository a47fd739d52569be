package mermaid

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/chart"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// maxArrows bounds what `a & b --> c & d` can multiply to.
const maxArrows = 8 * world.MaxRooms

// A parser reads the statements of a flowchart. After a mistake it goes on at the next line.
type parser struct {
	*read.File
	chart  *chart.Chart
	rest   string // the code that is still to be read
	end    int    // the offset in the file at which the code ends
	cursor read.Cursor
	boxes  map[string]int   // by id
	open   []level.Position // the subgraphs that have not ended
}

func parse(f *read.File, b block) *chart.Chart {
	title, offset, _ := header(b.code)
	p := parser{File: f, rest: b.code[offset:], end: b.start + len(b.code), cursor: read.NewCursor(f.Text), boxes: map[string]int{}}
	p.chart = &chart.Chart{Title: title, At: p.here(), Sample: "a --> b"}
	_, p.rest = cutHeader(p.rest)
	for p.rest = skipBlank(p.rest); p.rest != "" && f.Going(); p.rest = skipBlank(p.rest) {
		if !p.accept(";") && !p.keywordStatement() && !p.chain() {
			p.skipLine()
		}
	}
	if len(p.open) > 0 && f.Mistakes.Empty() {
		f.Mistakes.Add(p.open[len(p.open)-1], catalog.MermaidSubgraphOpen, catalog.MermaidAddEnd)
	}
	return p.chart
}

func (p *parser) here() level.Position { return p.cursor.Position(p.end - len(p.rest)) }

func (p *parser) accept(sign string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, sign)
	return found
}

func (p *parser) skipSpaces() { p.rest = strings.TrimLeft(p.rest, spaces) }

func (p *parser) skipLine() { _, p.rest, _ = strings.Cut(p.rest, "\n") }

// skipStatement skips to a line end, or to a semicolon that is outside quotes.
func (p *parser) skipStatement() {
	inQuotes := false
	for i := range len(p.rest) {
		if c := p.rest[i]; c == '\n' || c == ';' && !inQuotes {
			p.rest = p.rest[i:]
			return
		} else if c == '"' {
			inQuotes = !inQuotes
		}
	}
	p.rest = ""
}

func (p *parser) atStatementEnd() bool {
	p.skipSpaces()
	return p.rest == "" || p.rest[0] == '\n' || p.rest[0] == ';' || strings.HasPrefix(p.rest, "%%")
}

// unexpected reports what stands at this place, and returns false.
func (p *parser) unexpected(wanted, fix catalog.Text) bool {
	if p.atStatementEnd() {
		p.Mistakes.Add(p.Within(p.here()), catalog.MermaidLineEnds.With(wanted), fix)
	} else {
		word, _ := cutWord(p.rest)
		p.Mistakes.Add(p.here(), catalog.MermaidHas.With(read.Brief(word), wanted), fix)
	}
	return false
}

// keywordStatement reads a statement that is not about boxes and arrows, if there is one.
func (p *parser) keywordStatement() bool {
	word, after := cutWord(p.rest)
	after = strings.TrimLeft(after, spaces)
	if _, isLink := cutLink(after); isLink || strings.HasPrefix(after, "&") {
		return false // a box that is named like a keyword
	}
	switch name, _, _ := strings.Cut(strings.ReplaceAll(word, "{", ":"), ":"); {
	case word == "subgraph":
		p.open = append(p.open, p.here())
		if len(p.open) > read.MaxDepth {
			p.Mistakes.Add(p.here(), catalog.NestedTooDeep, catalog.FlattenValues)
			after = ""
		}
		p.rest = after
		p.subgraph()
	case word == "end":
		if len(p.open) == 0 {
			p.Mistakes.Add(p.here(), catalog.MermaidEndAlone, catalog.MermaidRemoveEnd)
		}
		p.open, p.rest = p.open[:max(len(p.open)-1, 0)], after
	case name == "accDescr" && strings.HasPrefix(strings.TrimLeft(p.rest[len(name):], spaces), "{"):
		_, p.rest, _ = strings.Cut(p.rest, "}")
	case name == "accDescr", name == "accTitle":
		p.skipLine()
	case word == "style", word == "classDef", word == "class", word == "linkStyle", word == "click", word == "direction":
		p.skipStatement()
		for p.atDeclaration() {
			p.accept(";")
			p.skipStatement()
		}
	default:
		return false
	}
	return true
}

// atDeclaration reports whether a style goes on after a semicolon, as in "fill:red; stroke:blue".
func (p *parser) atDeclaration() bool {
	after, found := strings.CutPrefix(p.rest, ";")
	after = strings.TrimLeft(strings.TrimLeft(after, spaces), "abcdefghijklmnopqrstuvwxyz-")
	return found && strings.HasPrefix(after, ":") && !strings.HasPrefix(after, ":::")
}

// subgraph reads what follows that keyword: an id and a title in brackets, or only a title,
// which is then the id too.
func (p *parser) subgraph() {
	at, line := p.here(), p.rest
	p.skipStatement()
	line = line[:len(line)-len(p.rest)]
	id, title, hasID := strings.Cut(line, "[")
	if id = strings.Trim(id, spaces+`"`); id == "" {
		return
	}
	group := &p.chart.Boxes[p.box(id, at)]
	if group.Group = true; hasID {
		group.Label = plainText(strings.TrimSuffix(strings.TrimRight(title, spaces), "]"))
	}
}

// chain reads a statement such as `a & b --> c[label] --> d`, and reports whether it is sound.
func (p *parser) chain() bool {
	tails, ok := p.boxList()
	for ok {
		// As in Mermaid, a link may stand on the line after its tail, and before its head.
		next := skipBlank(p.rest)
		l, isLink := cutLink(next)
		if p.atStatementEnd() && (next == "" || read.IsLetter(next[0])) {
			return true // a line such as `x-->y` begins with a box
		} else if !isLink {
			return p.atStatementEnd() || p.unexpected(catalog.MermaidWantsArrow, catalog.MermaidExample)
		}
		p.rest = next
		at := p.here()
		if l.unfinished {
			p.Mistakes.Add(at, catalog.MermaidArrowUnfinished, catalog.MermaidWriteArrow)
			return false
		}
		if p.rest = skipBlank(l.rest); p.accept("|") {
			if _, closed := p.label("|", '|'); !closed {
				return false
			}
			p.rest = skipBlank(p.rest)
		}
		var heads []int
		if heads, ok = p.boxList(); ok && !l.invisible {
			ok = p.addArrows(tails, heads, chart.Arrow{HeadAtFrom: l.headAtFrom, HeadAtTo: l.headAtTo, At: at})
		}
		tails = heads
	}
	return false
}

func (p *parser) addArrows(tails, heads []int, a chart.Arrow) bool {
	if len(p.chart.Arrows)+len(tails)*len(heads) > maxArrows {
		p.Mistakes.Add(a.At, catalog.GraphTooManyEdges, catalog.SplitLevel)
		return false
	}
	if !p.Take(p.Scratch, len(tails)*len(heads)*chart.ArrowBytes) {
		return false
	}
	for _, a.From = range tails {
		for _, a.To = range heads {
			p.chart.Arrows = append(p.chart.Arrows, a)
		}
	}
	return true
}

// boxList reads one box, or several with `&` between them.
func (p *parser) boxList() (boxes []int, ok bool) {
	for more := true; more && p.Going(); more = p.accept("&") {
		p.skipSpaces()
		at, id := p.here(), p.id()
		if id == "" {
			return nil, p.unexpected(catalog.MermaidWantsBox, catalog.MermaidExample)
		}
		box := p.box(id, at)
		p.skipClass()
		if !p.shape(&p.chart.Boxes[box], at) {
			return nil, false
		}
		p.skipClass()
		p.skipSpaces()
		boxes = append(boxes, box)
	}
	return boxes, p.Going()
}

func (p *parser) skipClass() {
	if p.accept(":::") {
		p.id()
	}
}

// box finds or adds a box. Until it is given a label, it shows its id.
func (p *parser) box(id string, at level.Position) int {
	box, known := p.boxes[id]
	if !known {
		box, p.boxes[id] = len(p.boxes), len(p.boxes)
		p.chart.Boxes = append(p.chart.Boxes, chart.Box{ID: id, Label: id, At: at})
		p.Take(p.Scratch, chart.BoxBytes)
	}
	return box
}

// id reads the id of a box, which may hold a single `-` or `=` but no link.
func (p *parser) id() string {
	i := 0
	for i < len(p.rest) {
		r, size := utf8.DecodeRuneInString(p.rest[i:])
		if unicode.IsSpace(r) || strings.ContainsRune(`[](){}<>|;@~"【】（）；→`, r) || r == '&' && i == 0 ||
			hasAnyPrefix(p.rest[i:], "--", "-.", "->", "==", "=>", ":::", "%%", "—") {
			break
		}
		i += size
	}
	id := p.rest[:i]
	p.rest = p.rest[i:]
	return id
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}
