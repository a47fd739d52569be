package catalog

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// These tests read the source, since nothing lists the entries at run time.

var positions = token.NewFileSet()

// sources parses the Go files below a folder, tests aside.
func sources(t *testing.T, root string) (files []*ast.File) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, d fs.DirEntry, err error) error {
		if err == nil && d.Name() == "node_modules" {
			return fs.SkipDir
		}
		if err == nil && strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			var file *ast.File
			file, err = parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
			files = append(files, file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// entries returns every entry by its name.
func entries(t *testing.T) map[string]*Entry {
	all := map[string]*Entry{}
	for _, file := range sources(t, ".") {
		var name string
		ast.Inspect(file, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.ValueSpec:
				name = n.Names[0].Name
			case *ast.KeyValueExpr: // of a table of entries
				name = types.ExprString(n.Key)
			case *ast.CompositeLit:
				if e := entryOf(t, n); e != nil {
					all[name] = e
					return false
				}
			}
			return true
		})
	}
	return all
}

// entryOf returns the entry that a literal spells, or nil if it is something else.
func entryOf(t *testing.T, literal *ast.CompositeLit) *Entry {
	e := new(Entry)
	fields := map[string]*string{"En": &e.En, "EnOne": &e.EnOne, "Zh": &e.Zh, "Meaning": &e.Meaning}
	for _, element := range literal.Elts {
		pair, ok := element.(*ast.KeyValueExpr)
		if !ok || fields[types.ExprString(pair.Key)] == nil {
			return nil
		}
		value, err := types.Eval(positions, nil, token.NoPos, types.ExprString(pair.Value))
		if err != nil {
			t.Fatalf("%s: a wording must be a literal: %v", positions.Position(pair.Pos()), err)
		}
		*fields[types.ExprString(pair.Key)] = constant.StringVal(value.Value)
	}
	if len(literal.Elts) == 0 && (literal.Type == nil || types.ExprString(literal.Type) != "Entry") {
		return nil
	}
	return e
}

var (
	verb = regexp.MustCompile(`%%|%[-+#0-9.]*(?:\[(\d+)\])?([a-zA-Z])`)
	code = regexp.MustCompile("`[^`]*`")
)

// arguments returns a sample of each argument that a format uses, by its place from 0.
func arguments(format string) map[int]any {
	args, next := map[int]any{}, 0
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		if place, err := strconv.Atoi(match[1]); err == nil {
			next = place - 1
		}
		if sample, ok := map[string]any{"s": "x", "q": "x", "v": "x", "d": 2, "f": 0.5, "g": 0.5}[match[2]]; ok {
			args[next] = sample
			next++
		}
	}
	return args
}

func TestEveryEntryHasEveryLanguage(t *testing.T) {
	word, han := regexp.MustCompile(`[a-z]{2}`), regexp.MustCompile(`\p{Han}`)
	for name, e := range entries(t) {
		prose := verb.ReplaceAllString(code.ReplaceAllString(e.En, ""), "")
		switch {
		case e.En == "":
			t.Errorf("%s has no English", name)
		case e.Zh == "" && strings.TrimSpace(e.En) != "", word.MatchString(prose) && !han.MatchString(e.Zh):
			t.Errorf("%s has no Chinese", name)
		case strings.Contains(e.En+e.EnOne+e.Zh, "${"):
			t.Errorf("%s holds ${, which package message takes for a variable", name)
		}
	}
}

func TestEveryLanguageTakesTheSameArguments(t *testing.T) {
	for name, e := range entries(t) {
		samples := arguments(e.En)
		if !maps.Equal(samples, arguments(e.Zh)) {
			t.Errorf("%s takes other arguments in Chinese", name)
		}
		for _, number := range []int{1, 2} {
			var args []any
			for place := range len(samples) {
				if args = append(args, samples[place]); samples[place] == 2 {
					args[place] = number
				}
			}
			for lang := range Codes() {
				said := Printer{Lang: Lang(lang)}.Say(e, args...)
				if strings.Contains(said, "%!") || said == "" && e.Zh != "" {
					t.Errorf("%s reads %q", name, said)
				}
			}
		}
	}
}

// TestNothingIsSaidTwice keeps one phrase from drifting into two translations.
func TestNothingIsSaidTwice(t *testing.T) {
	seen := map[string]string{}
	for name, e := range entries(t) {
		if other, ok := seen[e.Meaning+e.En]; ok {
			t.Errorf("%s and %s are the same in English: use one, or give each a Meaning", name, other)
		}
		seen[e.Meaning+e.En] = name
	}
}

func TestEveryEntryIsUsedWithItsArguments(t *testing.T) {
	all, used := entries(t), map[string]bool{}
	for _, file := range sources(t, "../../..") {
		// nameOf returns the name of the entry that an expression is, or "".
		nameOf := func(e ast.Expr) string {
			name, qualified := strings.CutPrefix(types.ExprString(e), "catalog.")
			if all[name] == nil || !qualified && file.Name.Name != "catalog" {
				return ""
			}
			return name
		}
		ast.Inspect(file, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.ValueSpec:
				return file.Name.Name != "catalog" || nameOf(n.Names[0]) == ""
			case *ast.CallExpr:
				if problem := misuse(n, all, nameOf); problem != "" {
					t.Errorf("%s: %s", positions.Position(n.Pos()), problem)
				}
			case *ast.Ident, *ast.SelectorExpr:
				used[nameOf(n.(ast.Expr))] = true
			}
			return true
		})
	}
	for name := range all {
		if token.IsIdentifier(name) && !used[name] {
			t.Errorf("%s is not used", name)
		}
	}
}

// misuse says what is wrong with a call that gives an entry its arguments.
func misuse(call *ast.CallExpr, all map[string]*Entry, nameOf func(ast.Expr) string) string {
	method, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || call.Ellipsis.IsValid() {
		return ""
	}
	name, given := nameOf(method.X), len(call.Args)
	if method.Sel.Name == "Say" {
		name, given = nameOf(call.Args[0]), given-1
	}
	if name == "" || given == len(arguments(all[name].En)) {
		return ""
	}
	return fmt.Sprintf("%s takes %d arguments, not %d", name, len(arguments(all[name].En)), given)
}
