package words

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/tool/generate/dice"
)

// Some phrases are said by few seeds, so this reads the source for them.
func TestThePhrasesAreThoseThatAreSaid(t *testing.T) {
	var said, listed []string
	sources, _ := filepath.Glob("../*/*.go")
	for _, name := range sources {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, call := range regexp.MustCompile(`\.Say\("([^"]*)"`).FindAllStringSubmatch(string(source), -1) {
			said = append(said, call[1])
		}
	}
	for _, phrase := range lists()["phrases"].entries {
		listed = append(listed, phrase[catalog.English])
		if len(phrase) != len(catalog.Codes()) || strings.Count(phrase[catalog.English], "%s") != strings.Count(phrase[catalog.Chinese], "%s") {
			t.Errorf("%q does not take the same names in every language", phrase)
		}
	}
	slices.Sort(said)
	if slices.Sort(listed); !slices.Equal(slices.Compact(said), listed) {
		t.Errorf("the source says %q, but the list has %q", said, listed)
	}
}

func TestList(t *testing.T) {
	for lang, want := range map[catalog.Lang]string{catalog.English: "a, b, c and d", catalog.Chinese: "a、b、c、d"} {
		if got := Open(lang, dice.New(0)).List([]string{"a", "b", "c", "d"}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
