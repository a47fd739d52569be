// Package theme builds escape rooms that could be built: props of one setting, clues
// that fit their locks, things to carry between rooms, and a last puzzle that the
// others feed.
//
// A theme is a file in the folder themes, and kinds.yaml holds what all themes share.
// A puzzle there says which things it needs, but not where they are found. So any puzzle
// can follow any other: plan.go chooses some and hides each one's needs in an earlier
// one, codes.go makes a code with its clues, and level.go puts it all into words.
//
// There is no softlock, since doors stay open and nothing is used up.
package theme

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"example.com/wayout/internal/base/catalog"
)

//go:embed kinds.yaml themes/*.yaml
var files embed.FS

// A Theme is a setting, with more puzzles than one game uses.
type Theme struct {
	Title   words
	Stories []struct{ Name, Text words }
	Rooms   []room // in the order in which they are entered
	Exit    room
	Pieces  words    // the four things that the finale needs
	Finales []puzzle // each is about the pieces, and opens the exit
	Decoys  words
}

// finale returns one of the finales, with what they all have in common.
func (t *Theme) finale(i int) *puzzle {
	p := t.Finales[i]
	p.Needs, p.Things, p.Opens = t.Pieces, t.Pieces, t.Exit.Door
	return &p
}

type room struct {
	Name, Text words
	Door       words // by which it is entered
	Puzzles    []puzzle
}

// A puzzle is a prop and what players do with it. Its words may hold {key}, {clue},
// {working} and {code}, which its kind's method makes, and {gives}, which is what it hides.
type puzzle struct {
	Name  words
	Kind  string
	Needs words // a list of things to bring to it; with none it is open from the start
	Bulky bool  // those things fit only in a box with a lock, and not up a sleeve
	Opens words // the box that its code opens, unless the plan has it open a door

	Things words  // a list, for the method to choose from
	Row    words  // how {key} shows one thing
	Span   [2]int // the least and greatest {measure} of a thing

	Text, Hint, Solution, Reset words
}

// A kind is a sort of puzzle, such as a search or a cipher.
type kind struct {
	Time         int
	Range        [2]int
	Players      int
	Method, Lock string // empty for a puzzle that is done by hand

	Things, Row, Hint, Solution words // for a puzzle that has none of its own
}

// common is the content of kinds.yaml.
type common struct {
	Kinds   map[string]kind
	Locks   map[string]struct{ Text, Answer, Reset words }
	Phrases map[string]words
}

var shared = sync.OnceValue(func() *common { return mustRead[common]("kinds.yaml") })

func (p *puzzle) kind() kind { return shared().Kinds[p.Kind] }

// needs returns how many things must be brought to the puzzle.
func (p *puzzle) needs() int { return len(p.Needs.list(catalog.English)) }

// words are the same thing said in English and in Chinese. A file parts the two
// with " | " or a line end.
type words [2]string

func (w *words) UnmarshalText(text []byte) error {
	parts := strings.Split(strings.ReplaceAll(strings.TrimSpace(string(text)), "\n", " | "), " | ")
	if len(parts) != len(w) {
		panic(fmt.Sprintf(`%q should be "English | 中文"`, text)) // as in mustRead
	}
	*w = words(parts)
	return nil
}

// list splits the words at the language's comma.
func (w words) list(lang catalog.Lang) []string {
	if w[lang] == "" {
		return nil
	}
	return strings.Split(w[lang], words{", ", "、"}[lang])
}

// themes reads each theme on its first use.
var themes = sync.OnceValue(func() map[string]func() *Theme {
	byName := map[string]func() *Theme{}
	for _, name := range Names() {
		byName[name] = sync.OnceValue(func() *Theme { return mustRead[Theme]("themes/" + name + ".yaml") })
	}
	return byName
})

// Names returns the names of the themes, in alphabetical order.
func Names() (names []string) {
	entries, _ := fs.ReadDir(files, "themes") // it is embedded
	for _, e := range entries {
		names = append(names, strings.TrimSuffix(e.Name(), ".yaml"))
	}
	return names
}

// Named returns a theme, or nil if there is none of that name.
func Named(name string) *Theme {
	if read := themes()[name]; read != nil {
		return read()
	}
	return nil
}

// mustRead reads an embedded file. The tests read them all, so no user sees the panic.
func mustRead[T Theme | common](name string) *T {
	data, _ := files.ReadFile(name)
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	var content T
	if err := decoder.Decode(&content); err != nil {
		panic(fmt.Sprintf("%s: %v", name, err))
	}
	return &content
}
