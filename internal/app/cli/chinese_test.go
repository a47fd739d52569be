package cli_test

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/wayout"
)

// notEnglish are the words in Latin letters that Chinese output may hold, besides
// formats: the names of programs, and what a user types.
var notEnglish = strings.Fields(`
	wayout solve check team hint verify draw play serve example generate convert schema completion help
	wait undo look save quit level route name command n fastest trap none mixed room dungeon off pos
	auto bfs astar en zh gbk big utf ctrl c graphviz linux macos bash zsh fish powershell mib gib ms s m`)

var (
	// verbatim matches what is the same in every language: a line that is a command or
	// is quoted from a file, the names of examples, code, flags, their lists of values,
	// and the names of files.
	verbatim = regexp.MustCompile(`(?m)^ +(wayout|source|echo|printf|# yaml-|\d+ \|).*|^ *[a-z-]+  |` + "`[^`]*`" + `|\B--?[a-z-]+|\w+(\|\w+)+|[\w-]*\.[a-z]+`)
	latin    = regexp.MustCompile(`[A-Za-z]+`)
)

// englishIn returns the English words in a text that should be Chinese.
func englishIn(text string) []string {
	return slices.DeleteFunc(latin.FindAllString(verbatim.ReplaceAllString(text, ""), -1), func(word string) bool {
		word = strings.ToLower(word)
		return slices.Contains(notEnglish, word) || slices.ContainsFunc(wayout.Formats(), func(f wayout.Format) bool { return f.Name == word })
	})
}

// chinese is the script command `chinese PROGRAM ARGS...`. It runs the program with
// --lang zh, and fails on a word of English, whatever the exit code.
func chinese(ts *testscript.TestScript, _ bool, args []string) {
	if err := ts.Exec(args[0], append([]string{"--lang", "zh"}, args[1:]...)...); err != nil && ts.ReadFile("stderr")+ts.ReadFile("stdout") == "" {
		ts.Fatalf("it failed without a word: %v", err)
	}
	if words := englishIn(ts.ReadFile("stdout") + ts.ReadFile("stderr")); len(words) > 0 {
		ts.Fatalf("this is English: %v", words)
	}
}

// TestAllHelpIsChinese follows the lists of commands from the top of the help.
func TestAllHelpIsChinese(t *testing.T) {
	listed := regexp.MustCompile(`(?m)^  ([a-z]+)  +\p{Han}`)
	pages := [][]string{nil}
	for i := 0; i < len(pages); i++ {
		help, err := exec.Command("wayout", slices.Concat(pages[i], []string{"--help", "--lang", "zh"})...).CombinedOutput()
		if words := englishIn(string(help)); err != nil || len(words) > 0 {
			t.Errorf("the help of %v (%v) has the English words %v", pages[i], err, words)
		}
		for _, match := range listed.FindAllStringSubmatch(string(help), -1) {
			pages = append(pages, slices.Concat(pages[i], match[1:]))
		}
	}
	if len(pages) < 19 {
		t.Errorf("only these were found: %v", pages)
	}
}
