// Package examples holds the levels that are built into the wayout command, one
// of each kind. Read one with wayout.Parse(e.File, e.Source(), "").
package examples

import (
	"embed"
	"strings"
)

//go:embed *.yaml *.maze
var files embed.FS

// An Example is a built-in level.
type Example struct {
	Name  string
	File  string // its file name, whose extension tells the format
	About string // what it shows, in a line of English
}

// All returns the examples, simplest first.
func All() []Example {
	return []Example{
		{"three-floors", "three-floors.yaml", "Keys and locked doors, with Chinese names"},
		{"mechanism", "mechanism.yaml", "A crank that opens a secret room, and a gate on a timer"},
		{"dungeon", "dungeon.yaml", "Small keys, a crystal switch, a drop, a shortcut and a boss"},
		{"adventure", "adventure.yaml", "Dialogue, trades and crafting"},
		{"stealth", "stealth.yaml", "Guards on patrol, a camera and a disguise"},
		{"team", "team.yaml", "A physical escape room for four, against the hour"},
		{"maze", "maze.maze", "A text grid of keys and doors"},
	}
}

// Find returns the example with a name or file name, in any letter case.
func Find(name string) (Example, bool) {
	for _, e := range All() {
		if strings.EqualFold(name, e.Name) || strings.EqualFold(name, e.File) {
			return e, true
		}
	}
	return Example{}, false
}

// Source returns the content of the example's file.
func (e Example) Source() []byte {
	source, _ := files.ReadFile(e.File)
	return source
}
