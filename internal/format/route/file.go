package route

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// A File is a route as it was read. Times that it leaves out are [Unstated].
type File struct {
	level.Route
	Warnings []diag.Diagnostic // a note, if the encoding was guessed
	source   level.Source
	starts   []int // the offset of each step in the source
}

// Parse reads a route from JSON: what `solve` prints, the trap in what `check`
// prints, or a bare list of steps. The encoding is a label for [files.Text]. The
// error for a file that is no route is *[diag.Mistakes].
func Parse(name string, data []byte, encoding string) (*File, error) {
	content, notes, err := read.Text(name, data, encoding)
	if err != nil {
		return nil, err
	}
	p := parser{File: &File{Route: level.Route{Time: Unstated}, Warnings: notes, source: level.Source{File: name, Text: content}}}
	// The added space puts the error of a text that ends too soon past that text's end.
	var whole json.RawMessage
	if syntax, bad := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(content+" "), &whole)); bad {
		if offset := int(syntax.Offset) - 1; offset < len(content) {
			p.mistake(max(0, offset), catalog.RouteFileNotJSON, catalog.RouteFileSaveOne)
		} else {
			p.mistake(len(strings.TrimRight(content, " \n")), catalog.RouteFileEnds, catalog.RouteFileSaveOne)
		}
		return nil, p.mistakes.Err(p.source)
	}
	p.Decoder = json.NewDecoder(strings.NewReader(content))
	if p.route(); p.Steps == nil {
		p.mistake(0, catalog.RouteFileHasNoSteps, catalog.RouteFileSaveOne)
	}
	if err := p.mistakes.Err(p.source); err != nil {
		return nil, err
	}
	return p.File, nil
}

// Diagnostic returns an error message placed at a step, which counts from 1; or
// at the file as a whole, for 0.
func (f *File) Diagnostic(step int, message string) level.Diagnostic {
	var at level.Position
	if step > 0 {
		at = files.PositionOf(f.source.Text, f.starts[step-1])
	}
	return diag.Word(catalog.Printer{}, f.source, diag.Mistake(at, catalog.Verbatim(message), nil))[0]
}

// A parser walks JSON that is known to be well formed, so decoding cannot fail.
type parser struct {
	*File
	*json.Decoder
	mistakes diag.List
}

func (p *parser) mistake(offset int, message, fix catalog.Text) {
	if !p.mistakes.Full() {
		p.mistakes.Add(files.PositionOf(p.source.Text, offset), message, fix)
	}
}

// next returns the offset of the next value.
func (p *parser) next() int {
	return len(p.source.Text) - len(strings.TrimLeft(p.source.Text[p.InputOffset():], " \t\r\n,:"))
}

func (p *parser) raw() (value json.RawMessage) {
	_ = p.Decode(&value)
	return value
}

// each calls visit for each entry of the next value, if that opens with the
// bracket. Otherwise it skips the value.
func (p *parser) each(bracket byte, visit func()) {
	if p.source.Text[p.next()] != bracket {
		p.raw()
		return
	}
	for _, _ = p.Token(); p.More(); {
		visit()
	}
	_, _ = p.Token()
}

func (p *parser) route() {
	if p.source.Text[p.next()] == '[' {
		p.steps()
		return
	}
	inTrap := false
	p.each('{', func() {
		switch key, _ := p.Token(); {
		case key == "trap" && p.source.Text[p.next()] == '{':
			p.Time, inTrap = Unstated, true
			p.route()
		case key == "steps" && !inTrap:
			p.steps()
		case key == "time" && !inTrap:
			p.time(p.next(), "time", p.raw(), &p.Time)
		default:
			p.raw()
		}
	})
}

func (p *parser) steps() {
	if first := p.source.Text[p.next()]; first == '[' || first == 'n' {
		p.Steps, p.starts = []level.Step{}, nil
	}
	p.each('[', func() {
		at := p.next()
		p.Steps, p.starts = append(p.Steps, p.step(at)), append(p.starts, at)
	})
}

func (p *parser) step(at int) level.Step {
	step := level.Step{At: Unstated, Until: Unstated}
	var fields map[string]json.RawMessage
	if p.Decode(&fields) != nil || fields["do"] == nil {
		p.mistake(at, catalog.RouteFileStepLacksDo, catalog.RouteFileStepExample)
		return step
	}
	number, id := catalog.RouteFileWriteNumber, catalog.RouteFileWriteText
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		switch value := fields[name]; name {
		case "at":
			p.time(at, name, value, &step.At)
		case "until":
			p.time(at, name, value, &step.Until)
		case "door":
			if field(p, at, name, value, &step.Door, number); string(value) == "0" {
				p.mistake(at, catalog.RouteFileDoorZero, catalog.RouteFileCountFromOne)
			}
		case "players":
			field(p, at, name, value, &step.Players, catalog.RouteFileWriteNumbers)
		case "do":
			field(p, at, name, value, &step.Do, id)
		case "from":
			field(p, at, name, value, &step.From, id)
		case "to":
			field(p, at, name, value, &step.To, id)
		case "action":
			field(p, at, name, value, &step.Action, id)
		case "room":
			field(p, at, name, value, &step.Room, id)
		default:
			p.unknownField(at, name)
		}
	}
	return step
}

// unknownField lets other programs add fields to a step, but catches a typo
// that would leave something unchecked.
func (p *parser) unknownField(at int, name string) {
	known := []string{"at", "until", "door", "players", "do", "from", "to", "action", "room"}
	if meant, ok := ident.Closest(name, slices.Values(known)); ok {
		p.mistake(at, catalog.RouteFileUnknownField.With(name), catalog.DidYouMeanCode.With(meant))
	}
}

func (p *parser) time(at int, name string, value json.RawMessage, target *int) {
	if field(p, at, name, value, target, catalog.RouteFileWriteNumber); *target > MaxTime {
		p.mistake(at, TooLate(*target).Text(), catalog.CountTicksFromZero)
	}
}

// field decodes a value into its target. A whole number may be spelt like 3.0.
func field[T any](p *parser, at int, name string, value json.RawMessage, target *T, fix catalog.Text) {
	if whole, isRound := bytes.CutSuffix(value, []byte(".0")); isRound {
		value = whole
	}
	if json.Unmarshal(value, target) != nil {
		p.mistake(at, catalog.RouteFileBadValue.With(name, string(value)), fix)
	}
}

// WordWarnings words the warnings, with their places in the file.
func (f *File) WordWarnings(p catalog.Printer) level.Diagnostics {
	return diag.Word(p, f.source, f.Warnings...)
}
