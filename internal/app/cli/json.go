package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"example.com/wayout"
	"example.com/wayout/level"
)

// printStopped gives a script that asked for JSON an answer, if err says that a limit
// ended the work before there was one. The fields are what the answer has besides the limit.
func (a *app) printStopped(f *searchFlags, err error, fields string) {
	if early, ok := errors.AsType[stopped](err); ok && f.json {
		fmt.Fprintf(a.out, `{%s,"limit":%q}`+"\n", fields, early.limit)
	}
}

// printJSON prints a result on one line.
func (a *app) printJSON(result any) error { return encodeJSON(a.out, result) }

func encodeJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// printSolution prints what printJSON would, but streams the steps. A maze has
// thousands, and encoding them by reflection takes about as long as solving it.
func (a *app) printSolution(s *wayout.Solution) error {
	if s.Route == nil {
		return a.printJSON(s)
	}
	outline, buffer := *s, new(bytes.Buffer)
	outline.Route = &level.Route{Time: s.Time, Steps: []level.Step{}}
	if err := encodeJSON(buffer, outline); err != nil {
		return err
	}
	const opening = `"steps":[`
	before, after, _ := bytes.Cut(buffer.Bytes(), []byte(opening))
	a.out.Write(before)
	a.out.WriteString(opening)
	var step []byte
	for i := range s.Steps {
		if step = step[:0]; i > 0 {
			step = append(step, ',')
		}
		step = appendStep(step, &s.Steps[i])
		a.out.Write(step)
	}
	_, err := a.out.Write(after)
	return err
}

func appendStep(b []byte, s *level.Step) []byte {
	b = appendNumber(b, `{"at":`, s.At)
	b = appendNumber(b, `,"until":`, s.Until)
	lead := `,"players":[`
	for _, p := range s.Players {
		b, lead = appendNumber(b, lead, p), ","
	}
	b = appendText(b, `],"do":`, string(s.Do))
	if s.Door != 0 {
		b = appendNumber(b, `,"door":`, s.Door)
	}
	b = appendText(b, `,"from":`, s.From)
	b = appendText(b, `,"to":`, s.To)
	b = appendText(b, `,"action":`, s.Action)
	b = appendText(b, `,"room":`, s.Room)
	return append(b, '}')
}

func appendNumber(b []byte, lead string, n int) []byte {
	return strconv.AppendInt(append(b, lead...), int64(n), 10)
}

// appendText appends a field, unless it is empty.
func appendText(b []byte, lead, s string) []byte {
	if s == "" {
		return b
	}
	b = append(b, lead...)
	for i := range len(s) {
		if c := s[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			encoded := bytes.NewBuffer(b)
			_ = encodeJSON(encoded, s) // a string always encodes
			return bytes.TrimSuffix(encoded.Bytes(), []byte("\n"))
		}
	}
	return append(append(append(b, '"'), s...), '"')
}
