// Package docs_test runs the manual: every level in it is read, every command is
// run and its output compared, and every link is followed. contributing.md
// explains how a page says what to run.
package docs_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"go.yaml.in/yaml/v4"

	"example.com/wayout"
	"example.com/wayout/internal/app/cli"
)

// TestMain puts this test's own program on the PATH as wayout.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"wayout": func() { os.Exit(cli.Main(os.Args[1:])) }})
}

func TestPages(t *testing.T) {
	var paths []string
	for _, pattern := range []string{"../README*.md", "../bench/*.md", "*.md"} {
		found, _ := filepath.Glob(pattern)
		paths = append(paths, found...)
	}
	if len(paths) == 0 {
		t.Fatal("there are no pages")
	}
	for _, path := range paths {
		t.Run(strings.TrimPrefix(path, "../"), func(t *testing.T) {
			t.Parallel()
			p := readPage(t, path)
			sh := &shell{dir: t.TempDir()}
			for _, b := range p.blocks {
				runBlock(t, sh, b)
			}
			checkLinks(t, p)
			if os.Getenv("WAYOUT_UPDATE") != "" {
				p.save(t)
			}
		})
	}
}

func runBlock(t *testing.T, sh *shell, b *block) {
	content := []byte(strings.Join(b.lines, "\n") + "\n")
	name := b.option("file=")
	if name != "" {
		if err := os.WriteFile(filepath.Join(sh.dir, name), content, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	isLevel := b.language() == "yaml" || name != "" && slices.Contains([]string{".yaml", ".json", ".maze", ".dot", ".mmd", ".csv", ".tsv"}, filepath.Ext(name))
	switch {
	case b.language() == "console":
		runSession(t, sh, b)
	case b.language() == "sh":
		checkFlags(t, sh, b)
	case b.language() == "go":
		checkGo(t, b)
	case b.has("fragment"):
		if err := yaml.Unmarshal(content, new(yaml.Node)); err != nil {
			t.Errorf("%s: %v", b.place, err)
		}
	case isLevel && !b.has("data"):
		if _, err := wayout.Parse(name, content, ""); (err != nil) != b.has("invalid") {
			t.Errorf("%s: the level is marked %q, and reading it gives: %v", b.place, b.info, err)
		}
	}
}

// runSession runs each "$ " line of a block, and compares the lines under it.
func runSession(t *testing.T, sh *shell, b *block) {
	if _, err := exec.LookPath("python3"); err != nil && strings.HasPrefix(b.lines[0], "$ python3") {
		t.Logf("%s: skipped, since python3 is missing", b.place)
		return
	}
	var updated []string
	for rest := b.lines; len(rest) > 0; {
		command, ok := strings.CutPrefix(rest[0], "$ ")
		if !ok {
			t.Fatalf("%s: a console block must begin with a command", b.place)
		}
		n := 1
		for n < len(rest) && !strings.HasPrefix(rest[n], "$ ") {
			n++
		}
		want := strings.TrimRight(strings.Join(rest[1:n], "\n"), "\n")
		got, err := sh.run(command)
		got = strings.TrimRight(got, "\n")
		shown := rest[:n]
		switch rest = rest[n:]; {
		case err != nil:
			t.Errorf("%s: $ %s: %v", b.place, command, err)
		case want == "":
			if sh.code != 0 && (len(rest) == 0 || rest[0] != "$ echo $?") {
				t.Errorf("%s: $ %s: exit code %d\n%s", b.place, command, sh.code, got)
			}
		case matches(want, got):
		case os.Getenv("WAYOUT_UPDATE") != "":
			shown = strings.Split("$ "+command+"\n"+got, "\n")
		default:
			t.Errorf("%s: $ %s\nprints:\n%s\nbut the page shows:\n%s", b.place, command, got, want)
		}
		updated = append(updated, shown...)
	}
	b.lines = updated
}

// matches compares output with what a page shows, in which "..." stands for any
// part of a line, or alone on its line for any number of lines.
func matches(want, got string) bool {
	var pattern strings.Builder
	for line := range strings.SplitSeq(want, "\n") {
		if strings.TrimSpace(line) == "..." {
			pattern.WriteString(`(?:.*\n)*`)
		} else {
			pattern.WriteString(strings.ReplaceAll(regexp.QuoteMeta(strings.TrimRight(line, " ")), `\.\.\.`, ".*") + ` *\n`)
		}
	}
	return regexp.MustCompile(`\A` + pattern.String() + `\z`).MatchString(got + "\n")
}

func TestMatches(t *testing.T) {
	for _, c := range []struct {
		want, got string
		ok        bool
	}{
		{"a\nb", "a\nb", true},
		{"a", "a\nb", false},
		{"a.c", "abc", false},
		{"a ... d", "a b c d", true},
		{"a ... d", "a b\nc d", false},
		{"a\n...\nd", "a\nb\nc\nd", true},
		{"a\n  ...\nd", "a\nd", true},
		{"a\n...\nd", "a\nb\nc", false},
	} {
		if matches(c.want, c.got) != c.ok {
			t.Errorf("matches(%q, %q) is not %v", c.want, c.got, c.ok)
		}
	}
}

// checkFlags asks for the help of each wayout command that is shown but cannot
// be run. That fails if the command, a flag or a flag's value is wrong.
func checkFlags(t *testing.T, sh *shell, b *block) {
	command := regexp.MustCompile(`(?:^|[|;&] *|^ +)(wayout [^|;&<>#$]*)`)
	for line := range strings.Lines(strings.ReplaceAll(strings.Join(b.lines, "\n"), "\\\n", " ")) {
		for _, m := range command.FindAllStringSubmatch(strings.TrimSpace(line), -1) {
			if out, err := sh.run(m[1] + " --help"); err != nil || sh.code != 0 {
				t.Errorf("%s: %s: %v %s", b.place, m[1], err, out)
			}
		}
	}
}

// checkGo requires Go code in the guide to the library to be lines of the
// runnable examples, which the compiler and `go test` keep true.
func checkGo(t *testing.T, b *block) {
	if !b.has("example") {
		return
	}
	paths, _ := filepath.Glob("../*example*_test.go")
	var source []byte
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		source = append(source, content...)
	}
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	if !strings.Contains(squeeze(string(source)), squeeze(strings.Join(b.lines, "\n"))) {
		t.Errorf("%s: this code is in no runnable example", b.place)
	}
}
