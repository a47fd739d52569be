package mermaid

import "strings"

// A link is the line between boxes: `-->`, `-.->`, `==>`, `---`, `<-->`, `~~~`, or one
// with a text in it, such as `-- yes -->`. Any of them may be longer, and may have a circle
// (o) or a cross (x) for a head.
type link struct {
	headAtFrom, headAtTo bool
	invisible            bool
	unfinished           bool   // it has a text that no second half follows
	rest                 string // the code after it
}

// cutLink reads the link that a text begins with, if any.
func cutLink(text string) (l link, found bool) {
	if word, _ := cutWord(text[:min(len(text), 100)]); strings.Contains(word, "@") { // the link has an id, as in e1@-->
		if id, after, _ := strings.Cut(text, "@"); !strings.ContainsAny(id, `-=~[({"|`) {
			text = after
		}
	}
	if strings.HasPrefix(text, "~~~") {
		return link{invisible: true, rest: strings.TrimLeft(text, "~")}, true
	}
	var first byte // the mark at its tail
	if text != "" && strings.IndexByte("<ox", text[0]) >= 0 {
		first, text = text[0], text[1:]
	}
	last, rest, whole := cutStroke(text)
	if !whole {
		if !hasAnyPrefix(text, "--", "==", "-.") {
			return link{}, false
		}
		if last, rest, whole = cutTextAndStroke(text[2:], text[:2]); !whole {
			return link{unfinished: true}, true
		}
	}
	// Mermaid draws the mark at the tail only if it matches the head.
	return link{headAtTo: last != 0, headAtFrom: first != 0 && (first == last || first == '<' && last == '>'), rest: rest}, true
}

// cutStroke reads a whole link with no text and no mark at its tail. It returns the
// head, or 0 if it has none.
func cutStroke(text string) (head byte, rest string, found bool) {
	dots := strings.TrimPrefix(text, "-")
	switch {
	case strings.HasPrefix(dots, "."):
		if rest, found = strings.CutPrefix(strings.TrimLeft(dots, "."), "-"); !found {
			return 0, text, false
		}
	case hasAnyPrefix(text, "--", "=="):
		rest = strings.TrimLeft(text, text[:1])
		found = len(text)-len(rest) > 2
	default:
		return 0, text, false
	}
	if rest != "" && strings.IndexByte(">ox", rest[0]) >= 0 {
		return rest[0], rest[1:], true
	}
	return 0, rest, found
}

// cutTextAndStroke reads the rest of a link whose first half is opener. Only a text in
// quotes may have several lines, so that half a link cannot swallow the next statement.
func cutTextAndStroke(text, opener string) (head byte, rest string, found bool) {
	closer := opener
	if opener == "-." {
		closer = ".-"
	}
	for i := 0; i < len(text) && text[i] != '\n'; i++ {
		if text[i] == '"' {
			i += strings.IndexByte(text[i+1:], '"') + 1
		} else if strings.HasPrefix(text[i:], closer) {
			if head, rest, found = cutStroke(text[i:]); found {
				return head, rest, true
			}
		}
	}
	return 0, text, false
}
