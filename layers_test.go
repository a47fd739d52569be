package wayout_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers lists the folders in the order in which imports may point: each to
// itself or to an earlier one. "." is the root package.
var layers = []string{
	"level", "internal/base", "internal/model", "internal/analysis", "internal/wording", "internal/format",
	"internal/solve", "internal/tool", ".", "examples", "internal/app", "cmd", "internal/dev",
}

var solvers = []string{"internal/solve/internal/sequential", "internal/solve/internal/timed", "internal/solve/internal/schedule", "internal/solve/internal/stepwise"}

// forFrontEnds is all that the command and the workbench may import besides each
// other: the public packages, and plumbing that decides nothing about a level.
var forFrontEnds = []string{
	".", "level", "examples", "internal/base/catalog", "internal/base/files", "internal/base/terminal", "internal/base/turns",
	"internal/model/diag", "internal/model/ident", "internal/wording/narrate", "internal/format/editable", "internal/tool/draw/viewer",
}

func inside(dir, folder string) bool { return strings.HasPrefix(dir+"/", folder+"/") }

func layerOf(dir string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return inside(dir, layer) })
}

// forbidden returns the rule that one package breaks by importing another, or "".
func forbidden(from, to string) string {
	switch {
	case layerOf(from) < 0 || layerOf(to) < 0:
		return "every package is in one of the layers"
	case layerOf(to) > layerOf(from):
		return "imports point down the layers"
	case slices.Contains(solvers, from) && slices.Contains(solvers, to):
		return "the solvers do not import each other"
	case inside(from, "internal/app") && !inside(to, "internal/app") && !slices.Contains(forFrontEnds, to):
		return "the front ends are written on the public API"
	}
	return ""
}

// eachSource visits every Go file but the tests, with its folder.
func eachSource(t *testing.T, visit func(name, dir string, file *ast.File)) {
	err := filepath.WalkDir(".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && d.Name() == "node_modules" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
		if name = filepath.ToSlash(name); err == nil {
			visit(name, path.Dir(name), file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestImportsPointOneWay(t *testing.T) {
	eachSource(t, func(name, dir string, file *ast.File) {
		for _, imported := range file.Imports {
			to, _ := strconv.Unquote(imported.Path.Value)
			if dir == "internal/app/workbench" && inside(to, "net") {
				t.Errorf("%s imports %s, but the workbench's logic is apart from HTTP", name, to)
			}
			if to, ours := strings.CutPrefix(to, "example.com/wayout"); ours {
				if rule := forbidden(dir, path.Clean("."+to)); rule != "" {
					t.Errorf("%s imports %s, but %s", name, imported.Path.Value, rule)
				}
			}
		}
	})
}

func TestEveryPackageSaysWhatItIsFor(t *testing.T) {
	documented := map[string]bool{}
	eachSource(t, func(_, dir string, file *ast.File) { documented[dir] = documented[dir] || file.Doc != nil })
	for dir, has := range documented {
		if !has {
			t.Errorf("%s has no package comment", dir)
		}
	}
}

// TestErrorsComeFromTheCatalogue finds errors that could be said in English only.
func TestErrorsComeFromTheCatalogue(t *testing.T) {
	sentence := regexp.MustCompile(`[a-z]{2,} [a-z]{2,}`)
	eachSource(t, func(name, dir string, file *ast.File) {
		ast.Inspect(file, func(n ast.Node) bool {
			call, ok := n.(*ast.CallExpr)
			if !ok || len(call.Args) == 0 || inside(dir, "internal/dev") {
				return true
			}
			words, isLiteral := call.Args[0].(*ast.BasicLit)
			makers := []string{"errors.New", "fmt.Errorf", "catalog.Verbatim"}
			if isLiteral && slices.Contains(makers, spell(call.Fun)) && sentence.MatchString(words.Value) {
				t.Errorf("%s says %s, which belongs in the catalogue", name, words.Value)
			}
			return true
		})
	})
}
