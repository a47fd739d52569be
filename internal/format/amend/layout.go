package amend

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/wayout/internal/format/read/document"
	"example.com/wayout/internal/format/write"
	"example.com/wayout/level"
)

// This file knows how YAML and JSON are laid out, and nothing about levels. A member is
// an entry of a list, or a key of a mapping with its value.

// width returns how many nodes make one member of a list or mapping.
func width(n *node) int {
	if n.Form == document.Mapping {
		return 2
	}
	return 1
}

func members(n *node) int { return len(n.Entries) / width(n) }

func pair(mapping *node, i int) (key, value *node) {
	return mapping.Entries[2*i], mapping.Entries[2*i+1]
}

// resolved returns what an alias stands for, and any other value as it is.
func resolved(n *node) *node {
	if n.Form == document.Alias {
		return n.Target
	}
	return n
}

// span returns where a member stands, with the dash of an entry of a block list.
func (e *Editor) span(n *node, i int) (start, end int) {
	start, end = n.Entries[i*width(n)].Lead, n.Entries[(i+1)*width(n)-1].End
	if n.Form == document.List && !n.Flow {
		if start = n.Start; i > 0 {
			start = document.SkipGap(e.text, n.Entries[i-1].End, "")
		}
	}
	return start, end
}

func (e *Editor) lineStart(offset int) int { return strings.LastIndexByte(e.text[:offset], '\n') + 1 }

func (e *Editor) lineEnd(offset int) int {
	line, _, _ := strings.Cut(e.text[offset:], "\n")
	return offset + len(line)
}

func isBlank(text string) bool { return strings.Trim(text, " \t\n") == "" }

// beginsLine reports whether only indentation comes before an offset on its line.
func (e *Editor) beginsLine(offset int) bool { return isBlank(e.text[e.lineStart(offset):offset]) }

// indentTo returns the white space that reaches the column of an offset.
func (e *Editor) indentTo(offset int) string {
	if before := e.text[e.lineStart(offset):offset]; !isBlank(before) {
		return strings.Repeat(" ", utf8.RuneCountInString(before))
	}
	return e.text[e.lineStart(offset):offset]
}

// isBracketed tells `{coin: 2}` from the pair in `[coin: 2]`, which can take no other.
func (e *Editor) isBracketed(n *node) bool {
	return n.Flow && (len(n.Entries) == 0 || n.Start < n.Entries[0].Lead)
}

// holdsMore reports whether replacing the text from an offset to the end of a value would
// lose more than the value: a comment, or an anchor that is in use.
func (e *Editor) holdsMore(from int, n *node) bool {
	hasComment := func(gap string) bool { return strings.ContainsAny(gap, "#/") }
	if n.Shared || hasComment(e.text[min(from, n.Start):n.Start]) {
		return true
	}
	if n.Form == document.Scalar {
		return e.isBlockScalar(n) && hasComment(e.text[n.Start:e.lineEnd(n.Start)])
	}
	from = n.Start
	for _, entry := range n.Entries {
		if e.holdsMore(from, entry) {
			return true
		}
		from = max(from, entry.End)
	}
	return n.Form != document.Alias && hasComment(e.text[from:n.End])
}

func (e *Editor) isBlockScalar(n *node) bool {
	return n.Form == document.Scalar && (e.text[n.Start] == '|' || e.text[n.Start] == '>')
}

// setValue replaces the value of a pair.
func (e *Editor) setValue(mapping *node, i int, text string) {
	key, value := pair(mapping, i)
	start, end := value.Start, value.End
	switch {
	case value.End == key.End: // the key stands alone in braces
		text = ": " + text
	case value.Start == value.End:
		if text = " " + text; strings.HasPrefix(e.text[end:], " ,") || strings.HasPrefix(e.text[end:], " }") {
			end++ // only an empty value needs that space
		}
	case len(value.Entries) > 0 && !value.Flow:
		start, text = key.End, ": "+text
	case value.Lead < value.Start && strings.Contains(e.text[value.Lead:value.Start], "!"): // a tag may no longer fit
		start = value.Lead
	}
	e.failed = e.failed || e.holdsMore(start, value)
	e.replace(start, end, text)
}

// setScalar gives a scalar another text, in the quotes that it has.
func (e *Editor) setScalar(n *node, text string) {
	if more, grows := strings.CutPrefix(text, strings.TrimSpace(n.Text)); grows && e.isBlockScalar(n) && !n.Shared {
		e.replace(n.End, n.End, more)
		return
	}
	spelt := e.name(text)
	if quote := e.text[n.Start : n.Start+1]; spelt == text && (quote == `"` || quote == "'") && !strings.ContainsAny(text, `\`+quote) {
		spelt = quote + text + quote
	}
	e.failed = e.failed || e.holdsMore(n.Start, n)
	e.replace(n.Start, n.End, spelt)
}

// insert adds a member after the one with an index, or first if that is -1.
func (e *Editor) insert(n *node, after int, member string) {
	if n.Flow && !e.isBracketed(n) {
		e.failed = true
		return
	}
	if members(n) == 0 {
		e.replace(n.Start+1, n.Start+1, member)
		return
	}
	start, end := e.span(n, max(after, 0))
	newLine := "\n" + e.indentTo(start)
	if !n.Flow {
		if n.Form == document.List {
			member = "- " + member
		}
		if after < 0 {
			e.replace(start, start, member+newLine)
		} else {
			e.replace(e.lineEnd(end), e.lineEnd(end), newLine+member)
		}
		return
	}
	comma := e.commaAfter(end)
	lineEnd := e.lineEnd(max(end, comma))
	ownLine := e.beginsLine(start) && document.SkipGap(e.text, max(end, comma+1), "") >= lineEnd &&
		!strings.Contains(e.text[end:lineEnd], "/*")
	switch {
	case after < 0 && ownLine:
		e.replace(start, start, member+","+newLine)
	case after < 0:
		e.replace(start, start, member+e.comma())
	case ownLine && comma >= 0:
		e.replace(lineEnd, lineEnd, newLine+member+",")
	case ownLine: // a comment stays on the line that it is about
		e.replace(lineEnd, lineEnd, newLine+member)
		e.replace(end, end, e.afterBlank(end)+",")
	default:
		e.replace(end, end, e.afterBlank(end)+e.comma()+member)
	}
}

// afterBlank returns the space that YAML wants between the colon of an empty value and a comma.
func (e *Editor) afterBlank(end int) string {
	if e.text[end-1] == ':' {
		return " "
	}
	return ""
}

// commaAfter returns the offset of the comma that follows a member, or -1.
func (e *Editor) commaAfter(end int) int {
	if next := document.SkipGap(e.text, end, ""); strings.HasPrefix(e.text[next:], ",") {
		return next
	}
	return -1
}

// remove takes a member out of a list or mapping.
func (e *Editor) remove(n *node, i int) {
	start, end := e.span(n, i)
	from := start
	for _, part := range n.Entries[i*width(n) : (i+1)*width(n)] {
		e.failed, from = e.failed || e.holdsMore(from, part), part.End
	}
	if !n.Flow {
		if i+1 < members(n) && !e.beginsLine(start) { // it is the first pair after a dash
			if next, _ := e.span(n, i+1); isBlank(e.text[end:next]) {
				end = next
			}
		}
		e.erase(start, end)
		return
	}
	if !e.isBracketed(n) {
		e.failed = true
		return
	}
	if comma := e.commaAfter(end); comma >= 0 && isBlank(e.text[end:comma]) {
		e.erase(start, comma+1)
	} else if comma >= 0 {
		e.replace(comma, comma+1, "")
		e.erase(start, end)
	} else if i == 0 {
		e.erase(start, end)
	} else {
		_, before := e.span(n, i-1)
		if comma = e.commaAfter(before); isBlank(e.text[comma+1 : start]) {
			e.replace(comma, end, "")
		} else {
			e.erase(start, end)
			e.replace(comma, comma+1, "")
		}
	}
}

// erase removes some text with the spaces after it, and its line if nothing else is on that.
func (e *Editor) erase(start, end int) {
	rest := strings.TrimLeft(e.text[end:e.lineEnd(end)], " \t")
	switch end = e.lineEnd(end) - len(rest); {
	case rest != "":
	case !e.beginsLine(start):
		start = len(strings.TrimRight(e.text[:start], " \t"))
	case end < len(e.text):
		start, end = e.lineStart(start), end+1
	default:
		start = max(0, e.lineStart(start)-1)
	}
	e.replace(start, end, "")
}

// isCompact reports whether the text is JSON with no space after its colons.
func (e *Editor) isCompact() bool {
	_, rest, _ := strings.Cut(e.original, `":`)
	return e.isJSON && strings.TrimLeft(rest, " \t") == rest
}

func (e *Editor) comma() string {
	if e.isCompact() {
		return ","
	}
	return ", "
}

func (e *Editor) name(text string) string { return write.Name(text, e.isJSON) }

func (e *Editor) spellPair(key, value string) string {
	if e.isCompact() {
		return e.name(key) + ":" + value
	}
	return e.name(key) + ": " + value
}

func (e *Editor) spellList(entries ...string) string {
	return "[" + strings.Join(entries, e.comma()) + "]"
}

func (e *Editor) spellMapping(pairs ...string) string {
	return "{" + strings.Join(pairs, e.comma()) + "}"
}

func (e *Editor) spellCounts(bag level.Bag) string {
	var pairs []string
	for _, s := range bag {
		pairs = append(pairs, e.spellPair(s.Item, strconv.Itoa(s.Count)))
	}
	return e.spellMapping(pairs...)
}

// spellBag writes one name alone, several as a list, and counts if there are any.
func (e *Editor) spellBag(bag level.Bag) string {
	if slices.ContainsFunc(bag, func(s level.Stack) bool { return s.Count != 1 }) {
		return e.spellCounts(bag)
	}
	var names []string
	for _, s := range bag {
		names = append(names, s.Item)
	}
	return e.spellNames(names)
}

func (e *Editor) spellNames(names []string) string {
	var spelt []string
	for _, name := range names {
		spelt = append(spelt, e.name(name))
	}
	if len(spelt) == 1 {
		return spelt[0]
	}
	return e.spellList(spelt...)
}
