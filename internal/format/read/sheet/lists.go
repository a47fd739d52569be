package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
)

// This file cuts up a cell that lists names, such as "desk, card x2, 甲或乙".

// A mark is the part that a token plays in a list.
type mark uint8

const (
	operand mark = iota // what stands between the other marks: a name, a count, a comparison
	separator
	and
	or
	opening
	closing
)

// marks lists each spelling before any that it begins with.
var marks = [...]struct {
	text string
	mark mark
}{
	{"\n", separator}, {",", separator}, {"，", separator}, {";", separator}, {"；", separator}, {"、", separator},
	{"and", and}, {"&&", and}, {"&", and}, {"＆", and}, {"+", and}, {"＋", and}, {"和", and}, {"与", and}, {"與", and}, {"以及", and}, {"及", and}, {"并且", and}, {"且", and},
	{"or", or}, {"||", or}, {"或者", or}, {"或", or},
	{"(", opening}, {"（", opening}, {")", closing}, {"）", closing},
}

// A token is the part of a cell's text between two offsets.
type token struct {
	mark     mark
	from, to int
}

// A list is a run of the tokens of a cell.
type list struct {
	text   string // of the whole cell
	tokens []token
}

func (l list) String() string { return trim(l.text[l.tokens[0].from:l.tokens[len(l.tokens)-1].to]) }

func (l list) slice(from, to int) list { return list{l.text, l.tokens[from:to]} }

// tokenize finds the marks in a text, except within quotation marks.
func tokenize(text string) list {
	l, start, inQuotes := list{text: text}, 0, false
	endOperand := func(end int) {
		if trim(text[start:end]) != "" {
			l.tokens = append(l.tokens, token{operand, start, end})
		}
	}
	for i, r := range text {
		if inQuotes = inQuotes != (r == '"'); inQuotes || i < start {
			continue
		}
		if m, length := markAt(text, i); length > 0 {
			endOperand(i)
			l.tokens, start = append(l.tokens, token{m, i, i + length}), i+length
		}
	}
	endOperand(len(text))
	return l
}

// markAt returns the mark at an offset and its length, which is 0 if there is none.
// "and" and "or" are marks only as whole words.
func markAt(text string, offset int) (mark, int) {
	isEdge := func(r rune, _ int) bool {
		return r == utf8.RuneError || unicode.IsSpace(r) || strings.ContainsRune(`(),;"（），；、`, r)
	}
	for _, m := range marks {
		end := offset + len(m.text)
		if end > len(text) || text[offset]|0x20 != m.text[0]|0x20 || !strings.EqualFold(text[offset:end], m.text) {
			continue
		}
		if m.text != "and" && m.text != "or" || isEdge(utf8.DecodeLastRuneInString(text[:offset])) && isEdge(utf8.DecodeRuneInString(text[end:])) {
			return m.mark, len(m.text)
		}
	}
	return operand, 0
}

// longestName is the most tokens that a name within a list is looked for in.
const longestName = 12

// parseList tokenizes a cell, and makes one operand of each run of tokens that is a
// name, such as "salt and pepper" or "和氏璧". The longest run counts.
func parseList(text string, isName func(string) bool) list {
	cut, l := tokenize(text), list{text: text}
	if len(cut.tokens) > 0 && isName(text) {
		return list{text, []token{{operand, 0, len(text)}}}
	}
	// An operand stands between other marks, never next to another operand or outside a bracket.
	mayBegin := func(i int) bool {
		return cut.tokens[i].mark != separator && (i == 0 || !slices.Contains([]mark{operand, closing}, l.tokens[len(l.tokens)-1].mark))
	}
	mayEnd := func(end int) bool {
		return cut.tokens[end-1].mark != separator && (end == len(cut.tokens) || !slices.Contains([]mark{operand, opening}, cut.tokens[end].mark))
	}
	for i := 0; i < len(cut.tokens); {
		next, end := cut.tokens[i], i+1
		for j := min(i+longestName, len(cut.tokens)); j > i+1 && mayBegin(i); j-- {
			if mayEnd(j) && isName(cut.slice(i, j).String()) {
				next, end = token{operand, next.from, cut.tokens[j-1].to}, j
				break
			}
		}
		l.tokens, i = append(l.tokens, next), end
	}
	return l
}

// split cuts a list at some marks, outside brackets, and leaves out empty parts.
func (l list) split(at ...mark) (parts []list) {
	depth, start := 0, 0
	for i, t := range l.tokens {
		switch {
		case t.mark == opening:
			depth++
		case t.mark == closing:
			depth = max(depth-1, 0)
		case depth == 0 && slices.Contains(at, t.mark):
			parts, start = append(parts, l.slice(start, i)), i+1
		}
	}
	parts = append(parts, l.slice(start, len(l.tokens)))
	return slices.DeleteFunc(parts, func(part list) bool { return len(part.tokens) == 0 })
}

// possibleNames returns the keys of all that might be a name in a cell, before the
// names of the sheet are known.
func possibleNames(text string) []string {
	if text == "" {
		return nil
	}
	l := tokenize(text)
	keys := []string{ident.Key(unquoted(text))}
	for i, t := range l.tokens {
		if t.mark != operand {
			continue
		}
		piece := l.slice(i, i+1).String()
		if len(l.tokens) > 1 {
			keys = append(keys, ident.Key(unquoted(piece)))
		}
		if name, _, _ := cutCount(piece); name != piece {
			keys = append(keys, ident.Key(name))
		} else if name := testedName(piece); name != "" {
			keys = append(keys, ident.Key(name))
		}
	}
	if len(l.tokens) > 2 {
		for _, entry := range l.split(separator, or) {
			keys = append(keys, ident.Key(entry.String()))
		}
	}
	return keys
}

// testedName returns the name in a condition such as "coin >= 2" or "not key", or else "".
func testedName(text string) string {
	e, err := cond.Parse(text)
	if err != nil || e.Bare {
		return ""
	}
	for e.Kind == cond.Not {
		e = e.Parts[0]
	}
	return e.Name
}

// A countForm is one way to write so many of a thing.
type countForm struct {
	signs   string // a text in this form has one of these characters, which is quick to test
	isSure  bool   // it can mean nothing else, whereas "4 digit code" and "Key X2" may well be names
	pattern func() *regexp.Regexp
}

const (
	nameGroup    = `(?P<name>.+?)`
	countGroup   = `(?P<count>[0-9０-９]{1,7})`
	measureWords = "个個张張把块塊枚件片颗顆根条條本份只支"
	measureGroup = `(?P<count>[0-9０-９]{1,7}|[一二两三四五六七八九十]{1,3})\s*[` + measureWords + `]`
)

var countForms = [...]countForm{
	{"xｘ", true, whole(`(?P<name>.*[^a-zA-Z])[xｘ]\s*` + countGroup)},
	{"X", false, whole(`(?P<name>.*[^a-zA-Z])X\s*` + countGroup)},
	{"×*＊", true, whole(nameGroup + `[×*＊]\s*` + countGroup)},
	{"(（", true, whole(nameGroup + `[(（][xXｘ×]\s*` + countGroup + `[)）]`)},
	{"xX×*", true, whole(countGroup + `\s*(?:[xX]\s|[×*])` + nameGroup)},
	{" ", false, whole(countGroup + `\s` + nameGroup)},
	{"(（", false, whole(nameGroup + `[(（]` + countGroup + `[)）]`)},
	{measureWords, false, whole(measureGroup + nameGroup)},
	{measureWords, false, whole(nameGroup + measureGroup)},
}

// whole returns a pattern for a whole text, which is compiled when it is first needed.
func whole(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)^` + pattern + `$`) })
}

// cutCount takes the count off "card x6" or "6 cards", and reports whether it is surely
// one. A text with no count is returned as it is, with 1.
func cutCount(text string) (name string, count int, isSure bool) {
	if !strings.ContainsFunc(digitsFor(text), unicode.IsDigit) {
		return text, 1, false
	}
	for _, form := range countForms {
		if !strings.ContainsAny(text, form.signs) {
			continue
		}
		pattern := form.pattern()
		if found := pattern.FindStringSubmatch(text); found != nil {
			count, _ = strconv.Atoi(digitsFor(ident.Key(found[pattern.SubexpIndex("count")])))
			if name = unquoted(trim(found[pattern.SubexpIndex("name")])); name != "" && count > 0 {
				return name, count, form.isSure
			}
		}
	}
	return text, 1, false
}
