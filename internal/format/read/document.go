package read

import (
	"strings"

	"example.com/wayout/internal/model/diag"
	"example.com/wayout/level"
)

// LooksLikeYAML reports whether the first line that is not a comment sets a field
// of a level.
func LooksLikeYAML(text string) bool {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && line != "---" && line[0] != '#' {
			name, _, found := strings.Cut(line, ":")
			return found && (isExtra(name) || levelPart.find(name) >= 0)
		}
	}
	return false
}

// LooksLikeJSON reports whether a text opens with a bracket, comments aside.
func LooksLikeJSON(text string) bool {
	p := jsonParser{text: text}
	c := p.skipSpace()
	return c == '{' || c == '['
}

// YAML reads a level in YAML. Text that is JSON too takes the JSON parser, which is
// many times faster.
func YAML(f *File) *level.Level {
	if !LooksLikeJSON(f.Text) {
		return f.readYAML()
	}
	return f.readBracketed(false)
}

// JSON reads a level in JSON. If only its opening bracket said that the file is
// JSON, it may also be YAML.
func JSON(f *File) *level.Level {
	if f.Guessed {
		return f.readBracketed(true)
	}
	t, mistake := f.parseJSON()
	return f.decodeJSON(t, mistake)
}

// readBracketed reads text that opens with a bracket as JSON, or else as YAML. If
// it is neither, the mistake is YAML's; unless JSON is likelier and the text began
// as sound JSON, for then that is what its author was writing.
func (f *File) readBracketed(likelierJSON bool) *level.Level {
	t, mistake := f.parseJSON()
	if f.stopped == nil && mistake != nil && !mistake.pastLimit {
		wasJSON := likelierJSON && len(t.nodes) > 1
		f.scratch.Close()
		if l := f.readYAML(); l != nil || !wasJSON {
			return l
		}
		f.mistakes = diag.List{}
	}
	return f.decodeJSON(t, mistake)
}

func (f *File) decodeJSON(t *tree, mistake *syntaxError) *level.Level {
	if mistake != nil {
		f.mistakes.Append(mistake.Diagnostic)
	}
	if f.err() != nil {
		return nil
	}
	return f.decode(t)
}

func (f *File) readYAML() *level.Level {
	f.Format = "yaml"
	if t := f.parseYAML(); t != nil {
		return f.decode(t)
	}
	return nil
}
