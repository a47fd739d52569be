package read

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"example.com/wayout/internal/base/files"
	"example.com/wayout/level"
)

// yamlMistake reports a syntax error. The library says what it expected, often
// a line late; a designer needs to hear what was typed wrong.
func (f *File) yamlMistake(err error) {
	var load *yaml.LoadError
	if !errors.As(err, &load) {
		f.mistakes.Errorf(top, "", "the file is not YAML: %v", err)
		return
	}
	if i := strings.IndexFunc(f.Text, isForbiddenInYAML); i >= 0 && load.Stage == yaml.ReaderStage {
		r, _ := utf8.DecodeRuneInString(f.Text[i:])
		f.mistakes.Errorf(files.PositionOf(f.Text, i), "delete it", "YAML does not allow the control character %U", r)
		return
	}
	at := f.within(level.Position{Line: load.Mark.Line, Column: load.Mark.Column})
	if strings.Contains(load.Message, tooDeep) {
		f.mistakes.Errorf(at, "flatten them", tooDeep)
		return
	}
	began := at
	if load.ContextMark.Line > 0 {
		began = f.within(level.Position{Line: load.ContextMark.Line, Column: load.ContextMark.Column})
	}
	if !f.reportSlips(began.Line, at.Line) {
		f.mistakes.AddWorded(explainSyntax(load, f.lineAt(at.Line), at, began))
	}
}

func isForbiddenInYAML(r rune) bool {
	return r < ' ' && r != '\n' && r != '\t' || 0x7f <= r && r < 0xa0 && r != 0x85 || r == 0xfffe || r == 0xffff
}

// within moves a place that is past the last line of text to that line's end.
func (f *File) within(at level.Position) level.Position {
	if end := files.PositionOf(f.Text, len(strings.TrimRight(f.Text, " \n"))); at.Line > end.Line {
		return end
	}
	return level.Position{Line: max(at.Line, 1), Column: max(at.Column, 1)}
}

func (f *File) lineAt(number int) string {
	c := newCursor(f.Text)
	line, _, _ := strings.Cut(f.Text[c.seek(level.Position{Line: number, Column: 1}):], "\n")
	return line
}

// reportSlips reports every slip in the file, provided that one of them is near
// enough to a syntax error, which spans the given lines, to be its cause.
func (f *File) reportSlips(began, failed int) bool {
	var found []level.Diagnostic
	all := outlines()
	isField := func(name string) bool { return len(partsWith(all, name)) > 0 }
	number, near, textIndent, previous := 0, false, -1, 0
	for line := range strings.Lines(f.Text) {
		number++
		line = strings.TrimRight(line[:min(len(line), 2000)], " \n")
		indent := len(line) - len(strings.TrimLeft(line, " "))
		if line == "" || textIndent >= 0 && indent > textIndent {
			continue
		}
		if textIndent = -1; opensBlockText(line) {
			textIndent = indent
		}
		if s, offset, ok := findSlip(line, isField); ok {
			at := level.Position{Line: number, Column: utf8.RuneCountInString(line[:offset]) + 1}
			found = append(found, level.Diagnostic{Severity: level.SeverityError, Position: at, Message: s.message(), Fix: s.fix()})
			near = near || offset == indent && s.typed != '\t' && number <= failed // wrong indentation tells only later
		}
		if number == began || number == failed {
			near = near || len(found) > 0 && found[len(found)-1].Line >= previous
		}
		if previous = number; len(found) > 100 || !f.going() {
			break
		}
	}
	if near || len(found) > 100 {
		f.mistakes.AddWorded(found...)
		return true
	}
	return false
}

func opensBlockText(line string) bool {
	line = strings.TrimRight(line, "+-")
	return strings.HasSuffix(line, " |") || strings.HasSuffix(line, " >")
}

// explainSyntax words an error that the library met at one place, in a value
// that began at another.
func explainSyntax(load *yaml.LoadError, line string, at, began level.Position) level.Diagnostic {
	mistake := func(at level.Position, message, fix string) level.Diagnostic {
		return level.Diagnostic{Severity: level.SeverityError, Position: at, Message: message, Fix: fix}
	}
	c := newCursor(line)
	offset := c.seek(level.Position{Line: 1, Column: at.Column})
	before, says := strings.TrimSpace(line[:offset]), func(s string) bool { return strings.Contains(load.Message+" "+load.ContextMsg, s) }
	const quoteIt = "put the whole value in single quotes"
	switch {
	case says(" tag"):
		c := newCursor(line)
		spelt := line[c.seek(level.Position{Line: 1, Column: began.Column}):]
		if end := strings.IndexAny(spelt, ",]}"); end >= 0 {
			spelt = spelt[:end]
		}
		return mistake(began, tagMessage(spelt), tagFix(spelt))
	case says("unknown anchor"):
		return mistake(at, "a value that begins with `*` is an alias, and no `&` above defines this one", "check its spelling; for text, "+quoteIt)
	case says("quoted scalar") && (says("end of stream") || says("document indicator") || began.Line != at.Line):
		return mistake(began, "this quotation mark is not closed", "add the closing one")
	case says("escape") || says("hexadecimal") || says("hexdecimal"):
		return mistake(at, "a backslash in double quotes begins an escape, and this is not one", `use single quotes, or write \\`)
	case says("cannot start any token"):
		return mistake(at, "a value without quotes cannot begin with this character", quoteIt)
	case strings.HasSuffix(before, `"`) || strings.HasSuffix(before, "'"):
		return mistake(at, "the value goes on after its closing quotation mark", quoteIt+`, as in '"salt and pepper" or key'`)
	case says("flow") && (began.Line != at.Line || offset == len(line)) && began != at:
		return mistake(began, "this bracket is not closed, or a comma is missing within it", "end the entry with its `}` or `]`")
	case says("flow") && offset == len(line):
		return mistake(at, "the file ends within brackets", "close every { and [")
	case says("flow"):
		return mistake(at, "a comma or a closing bracket is missing before this", "add it; put text that holds any of , : [ ] { } in quotes")
	case says("could not find expected ':'"):
		return mistake(began, "this line has no colon with a space after it", "write `name: value`, or `name:` for an id with every default")
	case says("mapping values are not allowed") && strings.Contains(before, ": "):
		return mistake(at, "a second colon on this line would begin another field", "give each field its own line; if the colon is part of the text, "+quoteIt)
	case says("mapping values are not allowed"):
		return mistake(at, "this line is indented as if it went on with the value above", "line it up with its neighbours, and check that the line above has a space after its `:` and any `-`")
	case says("block") && before == "":
		return mistake(at, "the indentation of this line matches nothing above it", "line it up with its neighbours; every entry of a list begins with `- `")
	}
	return mistake(at, "this is not valid YAML: "+load.Message, "check the brackets and indentation; put text with punctuation in quotes")
}

func tagMessage(spelt string) string {
	return fmt.Sprintf("YAML reads the `!` of `%s` as a tag, and would drop it", brief(spelt))
}

func tagFix(spelt string) string {
	return fmt.Sprintf("in a condition write `not %s`; put other text in quotes", brief(strings.TrimSpace(strings.TrimPrefix(spelt, "!"))))
}
