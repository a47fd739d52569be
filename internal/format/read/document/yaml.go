package document

import (
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v4"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// maxAliased is the most values that a file's aliases may expand to.
const maxAliased = 1_000_000

// parseYAML returns nil after a mistake or at a limit.
func parseYAML(f *read.File) *tree {
	if at, found := roomPastLimit(f.Text); found {
		f.TooManyRooms(at)
		return nil
	}
	root := loadYAML(f)
	if root == nil {
		return nil
	}
	return flattenYAML(f, root)
}

// loadYAML returns the root of the one document that has any content.
func loadYAML(f *read.File) *yaml.Node {
	var depth depthLimit
	loader, err := yaml.NewLoader(&meteredReader{f, withoutVersion(f.Text)}, yaml.WithPlugin(&depth))
	var root *yaml.Node
	for err == nil {
		var document yaml.Node
		if err = loader.Load(&document); err != nil || len(document.Content) == 0 {
			continue
		}
		switch content := document.Content[0]; {
		case content.Kind == yaml.ScalarNode && content.Value == "":
		case root != nil:
			f.Mistakes.Add(placeOf(&document), catalog.YAMLSecondDocument, catalog.YAMLRemoveSeparator)
			return nil
		default:
			root = content
		}
	}
	switch {
	case f.Stopped != nil:
	case !errors.Is(err, io.EOF):
		yamlMistake(f, err, depth.reached)
	case root == nil:
		f.Mistakes.Add(read.Top, catalog.YAMLOnlyComments, catalog.NameMazeFormat.With(catalog.Option("Format")))
	default:
		return root
	}
	return nil
}

// withoutVersion makes a comment of a `%YAML 1.2` before the document. The library takes
// only 1.1, and a level reads the same in each, since its fields decide what a scalar is.
func withoutVersion(text string) string {
	offset := 0
	for line := range strings.Lines(text) {
		if version, ok := strings.CutPrefix(line, "%YAML"); ok && strings.HasPrefix(strings.TrimLeft(version, " \t:"), "1.") {
			return text[:offset] + "#" + text[offset+1:]
		}
		if !isPreamble(line) {
			break
		}
		offset += len(line)
	}
	return text
}

// isPreamble reports whether a line is blank, a comment or a directive.
func isPreamble(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#' || line[0] == '%'
}

func placeOf(n *yaml.Node) level.Position { return level.Position{Line: n.Line, Column: n.Column} }

// depthLimit stops the library before deep nesting costs anything.
type depthLimit struct{ reached bool }

func (*depthLimit) CheckAlias(int, int) error { return nil }

func (l *depthLimit) CheckDepth(depth int, _ *yaml.DepthContext) error {
	if l.reached = depth > read.MaxDepth; l.reached {
		return catalog.NestedTooDeep.Err()
	}
	return nil
}

// A meteredReader feeds the library, which knows nothing of budgets. It counts
// the memory of the nodes that each piece of text will become.
type meteredReader struct {
	*read.File
	rest string
}

// yamlNodeBytes is what one value costs in the library's tree.
const yamlNodeBytes = 200

func (r *meteredReader) Read(p []byte) (int, error) {
	if r.rest == "" {
		return 0, io.EOF
	}
	piece := r.rest[:copy(p, r.rest)]
	r.rest = r.rest[len(piece):]
	nodes := 2*strings.Count(piece, ":") + strings.Count(piece, "- ") + strings.Count(piece, "[") +
		max(0, strings.Count(piece, ",")-strings.Count(piece, ":"))
	if r.Take(r.Scratch, 2*len(piece)+nodes*yamlNodeBytes) {
		r.Stopped = r.Budget.Err()
	}
	return len(piece), r.Stopped
}

// roomPastLimit finds the first room too many in the usual layout, one to a
// line, without the seconds and gigabyte that parsing them would take.
func roomPastLimit(text string) (level.Position, bool) {
	if len(text) < 2*world.MaxRooms {
		return level.Position{}, false
	}
	number, rooms, indent, inRooms := 0, 0, 0, false
	for line := range strings.Lines(text) {
		number++
		content := strings.TrimLeft(line, " ")
		switch depth := len(line) - len(content); {
		case content == "" || content[0] == '\n' || content[0] == '#':
		case depth == 0:
			inRooms, indent = strings.EqualFold(strings.TrimSpace(line), "rooms:"), 0
		case inRooms && (indent == 0 || depth == indent) && strings.Contains(content, ":"):
			if indent, rooms = depth, rooms+1; rooms > world.MaxRooms {
				return level.Position{Line: number, Column: depth + 1}, true
			}
		}
	}
	return level.Position{}, false
}
