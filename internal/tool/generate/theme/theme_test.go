package theme

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/internal/tool/generate/escape"
	"example.com/wayout/level"
)

// These tests check each file in the folder themes, and say what a new one lacks.

var languages = []catalog.Lang{catalog.English, catalog.Chinese}

func eachTheme(t *testing.T, check func(*testing.T, *Theme)) {
	for _, name := range Names() {
		t.Run(name, func(t *testing.T) { check(t, Named(name)) })
	}
}

// allPuzzles returns the puzzles of a theme, with its finales.
func allPuzzles(theme *Theme) (all []puzzle) {
	for _, r := range theme.Rooms {
		all = append(all, r.Puzzles...)
	}
	for i := range theme.Finales {
		all = append(all, *theme.finale(i))
	}
	return all
}

var (
	hanzi     = regexp.MustCompile(`[\x{4e00}-\x{9fff}]`)
	lowerCase = regexp.MustCompile(`[a-z]`)
)

// checkWords wants some words, all in one language, with no blank left in them.
func checkWords(t *testing.T, about string, lang catalog.Lang, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if chinese := lang == catalog.Chinese; hanzi.MatchString(text) != chinese || lowerCase.MatchString(text) == chinese || strings.ContainsAny(text, "{}") {
			t.Errorf("%s: %q is missing, not in %s, or has a blank that nothing fills", about, text, lang)
		}
	}
}

func TestThemesAreComplete(t *testing.T) {
	eachTheme(t, func(t *testing.T, theme *Theme) {
		for _, lang := range languages {
			checkWords(t, "the title", lang, theme.Title[lang])
			for _, story := range theme.Stories {
				checkWords(t, "a story", lang, story.Name[lang], story.Text[lang])
			}
			for i, r := range append(slices.Clone(theme.Rooms), theme.Exit) {
				if checkWords(t, r.Name[0], lang, r.Name[lang], r.Text[lang]); i > 0 {
					checkWords(t, "the door of "+r.Name[0], lang, r.Door[lang])
				}
			}
			if len(theme.Pieces.list(lang)) != pieces || len(theme.Decoys.list(lang)) != theme.MostDecoys() {
				t.Errorf("in %s it needs %d pieces and %d decoys", lang, pieces, theme.MostDecoys())
			}
		}
	})
}

// fewestThings is how many things a method chooses from, if it takes any.
var fewestThings = map[string]int{"match": 4, "sort": 4, "facts": 4, "shift": 1, "route": 6, "sums": 4, "logic": 4, "echo": 3}

func TestPuzzlesAreComplete(t *testing.T) {
	eachTheme(t, func(t *testing.T, theme *Theme) {
		for _, p := range allPuzzles(theme) {
			k, name := p.kind(), p.Name[0]
			if k.Time == 0 {
				t.Fatalf("%s: kinds.yaml has no kind %q", name, p.Kind)
			}
			for _, lang := range languages {
				things := len(cmp.Or(p.Things, k.Things).list(lang))
				if things < fewestThings[k.Method] || k.Method == "logic" && things != 4 || len(p.Needs.list(lang)) != p.needs() {
					t.Fatalf("%s: in %s it has the wrong number of things or needs", name, lang)
				}
				a := speaker{lang}.action(step{puzzle: &p, leads: none}, theme.Rooms, []string{"X"}, dice.New(1))
				checkWords(t, name, lang, append(a.Hints, a.ID, a.Text, a.Solution, a.Reset)...)
				for _, must := range mustSay(p) {
					if !strings.Contains(must.in[lang], must.blank) {
						t.Errorf("%s: %q needs %s", name, must.in[lang], must.blank)
					}
				}
			}
			if (p.Opens == words{}) != (k.Lock == "") {
				t.Errorf("%s: a puzzle needs `opens` if it has a code, and only then", name)
			}
		}
	})
}

type blankIn struct {
	blank string
	in    words
}

// mustSay returns what a builder could not do without.
func mustSay(p puzzle) []blankIn {
	switch method := p.kind().Method; {
	case method == "":
		return []blankIn{{"{gives}", p.Solution}, {"{gives}", p.Reset}}
	case method == "number":
		return []blankIn{{"{code}", p.Solution}}
	case method == "sort" && p.Span[1] > 0:
		return []blankIn{{"{key}", p.Text}, {"{measure}", p.Row}, {"{digit}", p.Row}}
	case method == "facts", method == "logic", method == "echo":
		return []blankIn{{"{clue}", p.Text}}
	}
	return []blankIn{{"{key}", p.Text}, {"{clue}", p.Text}}
}

// Any puzzles may meet in one game, so all their names must differ, and be fit for conditions.
func TestNamesCanAllBeInOneLevel(t *testing.T) {
	eachTheme(t, func(t *testing.T, theme *Theme) {
		for _, lang := range languages {
			l := &level.Level{Goal: level.Condition{"true"}}
			items := slices.Concat(theme.Decoys.list(lang), theme.Pieces.list(lang))
			for _, p := range allPuzzles(theme) {
				l.Actions = append(l.Actions, level.Action{ID: p.Name[lang], Requires: append(p.Needs.list(lang), p.Name[lang])})
				if p.Needs != theme.Pieces {
					items = slices.Concat(items, p.Needs.list(lang), p.Opens.list(lang))
				}
			}
			for _, item := range items {
				l.Items = append(l.Items, level.Item{ID: item})
			}
			if _, err := world.Resolve(l); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestTimesSuitTheirRanges(t *testing.T) {
	for name, k := range shared().Kinds {
		if k.Range[0] < 1 || k.Time < k.Range[0] || k.Time >= k.Range[1] || k.Range[1] >= 15 {
			t.Errorf("%s takes %d, in the range %v", name, k.Time, k.Range)
		}
	}
}

// Spec.plan draws until a plan is good, so for all that may be asked, one must come soon.
func TestEverySizeHasAPlan(t *testing.T) {
	eachTheme(t, func(t *testing.T, theme *Theme) {
		d := dice.New(1)
		for _, shape := range []escape.Shape{escape.Linear, escape.Parallel, escape.Mixed} {
			for rooms := range len(theme.Rooms) + 1 {
				for _, s := range []Spec{{Players: 1, Lean: MostLean}, {Players: 2, Lean: -MostLean}, {Players: 12}} {
					s.Theme, s.Shape, s.Rooms = theme, shape, rooms
					fewest, most := s.Sizes()
					for s.Puzzles = fewest; s.Puzzles <= most; s.Puzzles++ {
						for tries := 0; !(&plan{Spec: s, dice: d}).draw(); tries++ {
							if tries == 2000 {
								t.Errorf("no %s plan of %d puzzles in %d rooms for %d players, with the lean %d", shape, s.Puzzles, rooms, s.Players, s.Lean)
								break
							}
						}
					}
				}
			}
		}
	})
}
