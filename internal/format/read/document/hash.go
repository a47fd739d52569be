package document

import (
	"regexp"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/level"
)

// This file finds a name such as `key #1`, which YAML reads as `key` and a comment. That
// makes `key #1` and `key #2` one item, and so can change a verdict.
//
// Only the look of a comment tells it from the rest of a name. It is suspect if it begins,
// after exactly one space, with a label such as #1, #3b, #B2 or #A. So `# 1`, `#the brass one`,
// `#1st floor` and comments that are lined up in a column are left alone.

const (
	numberLabel = `#([A-Za-z]-?)?[0-9０-９]+(-[0-9])?[A-Za-z]?`
	anyLabel    = `(` + numberLabel + `|#[A-Za-z]|#[一二三四五六七八九十]+)`
)

// The patterns of what a comment has cut off.
var (
	// A label and at most one word, or a label and more of a condition or a list.
	restOfName = lazyPattern(`^(` + anyLabel + `(号\pL{0,4})?|` + numberLabel + ` \pL+)$|^` + anyLabel + `( (?i:and|or) | ?[<>=&|]|.*\S ` + anyLabel + `$)`)
	// A sentence may go on after its label in any way.
	restOfProse = lazyPattern(`^` + numberLabel + `($|[ ,;!?'，。；！？号]|\.$|\. \p{Lu})`)
	restOfKey   = lazyPattern(`^` + anyLabel + `( \pL+|号\pL*)?:( |$)`)
	restOfFlow  = lazyPattern(`^` + anyLabel + `([ ,:号].*)?[\]}]`)
)

func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// noteComment records the comment that follows a plain scalar after one space.
func (c *flattener) noteComment(n *yaml.Node) {
	rest := c.Text[c.cursor.Seek(placeOf(n)):]
	if n.Anchor != "" {
		rest = strings.TrimPrefix(rest, "&"+n.Anchor)
	}
	for word := range strings.FieldsSeq(n.Value) { // which may be on several lines
		rest = strings.TrimPrefix(strings.TrimLeft(rest, " \t\n　"), word)
	}
	if strings.HasPrefix(rest, " #") && !strings.HasPrefix(rest, " # ") {
		comment, _, _ := strings.Cut(rest[1:], "\n")
		comment, _, _ = strings.Cut(comment, " # ") // a real one may follow
		c.comments[placeOf(n)] = strings.TrimSpace(comment)
	}
}

// warnOfCutNames looks at each scalar in the value of a field that takes names or prose.
func (d *decoder) warnOfCutNames(v value, t takes) {
	if len(v.comments) == 0 || t == other {
		return
	}
	for scalar, end := v, v.next().index; scalar.index < end; scalar.index++ {
		comment, found := v.comments[scalar.at()]
		if !found || !scalar.isScalar() || isNumberOrTruth(scalar.text()) {
			continue
		}
		if restOfName().MatchString(comment) || t == prose && restOfProse().MatchString(comment) {
			d.Warn(scalar.at(), catalog.HashCutsValue.With(read.Brief(comment)), catalog.QuoteOrSpaceHash)
		}
		delete(v.comments, scalar.at()) // an alias may lead here again
	}
}

func isNumberOrTruth(text string) bool {
	_, isNumber := wholeNumber(text)
	return isNumber || strings.EqualFold(text, "true") || strings.EqualFold(text, "false")
}

// reportCutKey finds an id that a comment has cut off from its colon, as in `room #1:`.
func (d *decoder) reportCutKey(v value) bool {
	comment := v.comments[v.at()]
	if comment == "" || !restOfKey().MatchString(comment) {
		return false
	}
	d.Mistakes.Append(cutLineMistake(v.at(), comment))
	d.skip(v)
	return true
}

// findCutLine looks at the lines around a syntax error for one that a comment has
// robbed of its colon or its closing bracket.
func findCutLine(f *read.File, lines ...int) (diag.Diagnostic, bool) {
	for _, number := range lines {
		kept, comment, _ := strings.Cut(f.LineAt(number), " #")
		comment = "#" + comment
		if strings.Trim(kept, " -") == "" || strings.HasSuffix(kept, " ") || strings.Count(kept, `"`)%2 == 1 {
			continue
		}
		open := strings.Count(kept, "[") + strings.Count(kept, "{") - strings.Count(kept, "]") - strings.Count(kept, "}")
		if open > 0 && restOfFlow().MatchString(comment) || !strings.Contains(kept, ":") && restOfKey().MatchString(comment) {
			return cutLineMistake(level.Position{Line: number, Column: len([]rune(kept)) + 2}, comment), true
		}
	}
	return diag.Diagnostic{}, false
}

func cutLineMistake(at level.Position, comment string) diag.Diagnostic {
	return diag.Mistake(at, catalog.HashCutsValue.With(read.Brief(comment)), catalog.QuoteNameWithHash)
}
