package read

import (
	"path/filepath"
	"strings"
)

// formatOf tells a file's format from its extension, in which case it is
// sure, or else from its content.
func formatOf(name, text string) (format string, sure bool) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".yaml", ".yml":
		return "yaml", true
	case ".json", ".jsonc":
		return "json", true
	case ".maze":
		return "maze", true
	case ".dot", ".gv":
		return "dot", true
	case ".csv", ".tsv":
		return "csv", true
	}
	start := text[:min(len(text), 64<<10)]
	switch {
	case startsLikeJSON(start):
		return "json", false
	case startsLikeGraph(start):
		return "dot", false
	case looksLikeMaze(start):
		return "maze", false
	case !startsWithField(start) && looksLikeSheet(start):
		return "csv", false
	}
	return "yaml", false
}

func startsLikeJSON(text string) bool {
	p := jsonParser{text: text}
	c := p.skipSpace()
	return c == '{' || c == '['
}

// startsWithField reports whether the first line that is not a comment sets a
// field of a level.
func startsWithField(text string) bool {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && line != "---" && line[0] != '#' {
			name, _, found := strings.Cut(line, ":")
			return found && (isExtra(name) || levelPart.find(name) >= 0)
		}
	}
	return false
}
