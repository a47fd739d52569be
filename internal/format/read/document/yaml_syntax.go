package document

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/level"
)

// yamlMistake reports a syntax error. The library says what it expected, often
// a line late; a designer needs to hear what was typed wrong.
func yamlMistake(f *read.File, err error, tooDeep bool) {
	load, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		f.Mistakes.Add(read.Top, catalog.YAMLInvalid.With(err), catalog.YAMLCheckLayout)
		return
	}
	if i := strings.IndexFunc(f.Text, isForbiddenInYAML); i >= 0 && load.Stage == yaml.ReaderStage {
		r, _ := utf8.DecodeRuneInString(f.Text[i:])
		f.Mistakes.Add(files.PositionOf(f.Text, i), catalog.YAMLControlCharacter.With(fmt.Sprintf("%U", r)), catalog.DeleteCharacter)
		return
	}
	at := f.Within(level.Position{Line: load.Mark.Line, Column: load.Mark.Column})
	if tooDeep {
		f.Mistakes.Add(at, catalog.NestedTooDeep, catalog.FlattenValues)
		return
	}
	began := at
	if load.ContextMark.Line > 0 {
		began = f.Within(level.Position{Line: load.ContextMark.Line, Column: load.ContextMark.Column})
	}
	if mistake, found := findCutLine(f, began.Line, at.Line-1, at.Line); found {
		f.Mistakes.Append(mistake)
	} else if !reportLookalikes(f, began.Line, at.Line) {
		f.Mistakes.Append(explainSyntax(load, f.LineAt(at.Line), at, began))
	}
}

func isForbiddenInYAML(r rune) bool {
	return r < ' ' && r != '\n' && r != '\t' || 0x7f <= r && r < 0xa0 && r != 0x85 || r == 0xfffe || r == 0xffff
}

// reportLookalikes reports every lookalike in the file, provided that one of them
// is near enough to a syntax error, which spans the given lines, to be its cause.
func reportLookalikes(f *read.File, began, failed int) bool {
	var found []diag.Diagnostic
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
		if s, offset, ok := findLookalike(line); ok {
			at := level.Position{Line: number, Column: utf8.RuneCountInString(line[:offset]) + 1}
			found = append(found, s.mistake(at))
			near = near || offset == indent && s.typed != '\t' && number <= failed // wrong indentation tells only later
		}
		if number == began || number == failed {
			near = near || len(found) > 0 && found[len(found)-1].Line >= previous
		}
		if previous = number; len(found) > 100 || !f.Going() {
			break
		}
	}
	if near || len(found) > 100 {
		f.Mistakes.Append(found...)
		return true
	}
	return false
}

func opensBlockText(line string) bool {
	line = strings.TrimRight(line, "+-")
	return strings.HasSuffix(line, " |") || strings.HasSuffix(line, " >")
}

// explainSyntax words an error that the library met at one place, in a value
// that began at another. The library's errors have no codes, so its English text
// is all that tells them apart.
func explainSyntax(load *yaml.LoadError, line string, at, began level.Position) diag.Diagnostic {
	c := read.NewCursor(line)
	offset := c.Seek(level.Position{Line: 1, Column: at.Column})
	before, says := strings.TrimSpace(line[:offset]), func(s string) bool { return strings.Contains(load.Message+" "+load.ContextMsg, s) }
	switch {
	case says(" tag"):
		spelt := line[c.Seek(level.Position{Line: 1, Column: began.Column}):]
		if end := strings.IndexAny(spelt, ",]}"); end >= 0 {
			spelt = spelt[:end]
		}
		return tagMistake(began, spelt)
	case says("unknown anchor"):
		return diag.Mistake(at, catalog.YAMLUnknownAlias, catalog.YAMLCheckAlias)
	case says("quoted scalar") && (says("end of stream") || says("document indicator") || began.Line != at.Line):
		return diag.Mistake(began, catalog.YAMLOpenQuote, catalog.YAMLCloseQuote)
	case says("escape") || says("hexadecimal") || says("hexdecimal"):
		return diag.Mistake(at, catalog.YAMLBadEscape, catalog.YAMLDoubleBackslash)
	case says("cannot start any token"):
		return diag.Mistake(at, catalog.YAMLBadFirstCharacter, catalog.YAMLQuoteValue)
	case strings.HasSuffix(before, `"`) || strings.HasSuffix(before, "'"):
		return diag.Mistake(at, catalog.YAMLTextAfterQuote, catalog.YAMLQuoteTheQuotes)
	case says("flow") && (began.Line != at.Line || offset == len(line)) && began != at:
		return diag.Mistake(began, catalog.YAMLOpenBracket, catalog.YAMLCloseBracket)
	case says("flow") && offset == len(line):
		return diag.Mistake(at, catalog.YAMLEndsInBrackets, catalog.CloseBrackets)
	case says("flow"):
		return diag.Mistake(at, catalog.YAMLMissingComma, catalog.YAMLAddComma)
	case says("could not find expected ':'"):
		return diag.Mistake(began, catalog.YAMLMissingColon, catalog.YAMLAddColon)
	case says("mapping values are not allowed") && strings.Contains(before, ": "):
		return diag.Mistake(at, catalog.YAMLSecondColon, catalog.YAMLOneFieldALine)
	case says("mapping values are not allowed"):
		return diag.Mistake(at, catalog.YAMLIndentedTooFar, catalog.YAMLLineUpField)
	case says("block") && before == "":
		return diag.Mistake(at, catalog.YAMLStrayIndentation, catalog.YAMLLineUpEntry)
	case says("tab") && says("indentation"):
		return diag.Mistake(at, catalog.YAMLTabIndentation, catalog.YAMLIndentWithSpaces)
	case says("directive") || says("incompatible YAML"):
		return diag.Mistake(at, catalog.YAMLBadDirective, catalog.YAMLRemoveDirective)
	case says("comment without preceding whitespace"):
		return diag.Mistake(at, catalog.YAMLCommentWithoutSpace, catalog.YAMLSpaceBeforeComment)
	case says("block sequence entries are not allowed"):
		return diag.Mistake(at, catalog.YAMLListOnSameLine, catalog.YAMLListOnOwnLines)
	case says("block scalar"):
		return diag.Mistake(began, catalog.YAMLBadBlockText, catalog.YAMLMoveBlockText)
	case says("an alias") || says("an anchor") || says("mapping keys are not allowed"):
		return diag.Mistake(began, catalog.YAMLBadFirstCharacter, catalog.YAMLQuoteValue)
	case says("document"):
		return diag.Mistake(at, catalog.YAMLTextAfterEnd, catalog.YAMLCheckLayout)
	}
	return diag.Mistake(at, catalog.YAMLInvalid.With(load.Message), catalog.YAMLCheckLayout)
}

// tagMistake reports a scalar that begins with "!", which a designer means as "not".
func tagMistake(at level.Position, spelt string) diag.Diagnostic {
	negated := strings.TrimSpace(strings.TrimPrefix(spelt, "!"))
	return diag.Mistake(at, catalog.TagOnText.With(read.Brief(spelt)), catalog.WriteNotOrQuote.With(read.Brief(negated)))
}
