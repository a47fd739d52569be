package wayout_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/dev/apipin"
)

// TestAPIIsKept pins all that is exported, with its types and JSON names.
func TestAPIIsKept(t *testing.T) {
	apipin.Keep(t, "testdata/api.txt", slices.Concat(exports(t, "."), exports(t, "level"), exports(t, "examples")))
}

// exports lists what the package in a folder exports, a line for each name.
func exports(t *testing.T, dir string) (lines []string) {
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	for _, path := range slices.DeleteFunc(paths, func(p string) bool { return strings.HasSuffix(p, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.FileExports(file)
		add := func(words ...string) {
			line := strings.Join(strings.Fields(strings.Join(words, " ")), " ")
			lines = append(lines, file.Name.Name+"."+line)
			for _, imported := range file.Imports {
				from := strings.Trim(imported.Path.Value, `"`)
				if strings.Contains(from, "/internal/") && regexp.MustCompile(`\b`+filepath.Base(from)+`\.`).MatchString(line) {
					t.Errorf("%s leaks %s", line, from)
				}
			}
		}
		ast.Inspect(file, func(n ast.Node) bool { return describe(n, add) })
	}
	return lines
}

// describe adds the lines of a declaration, or reports that n is none.
func describe(n ast.Node, add func(words ...string)) (lookInside bool) {
	switch n := n.(type) {
	case *ast.FuncDecl:
		if n.Recv == nil {
			add(n.Name.Name, spell(n.Type))
		} else if receiver := strings.TrimPrefix(spell(n.Recv.List[0].Type), "*"); ast.IsExported(receiver) {
			add(receiver+"."+n.Name.Name, spell(n.Type))
		}
	case *ast.ValueSpec:
		for i, name := range n.Names {
			if i < len(n.Values) && n.Type != nil { // a constant that JSON shows
				add(name.Name, spell(n.Type), "=", spell(n.Values[i]))
			} else {
				add(name.Name, spell(n.Type))
			}
		}
	case *ast.TypeSpec:
		fields, isStruct := n.Type.(*ast.StructType)
		if !isStruct {
			add(n.Name.Name, spell(n.Type))
			break
		}
		add(n.Name.Name, "struct")
		for _, f := range fields.Fields.List {
			var tag ast.Expr
			if f.Tag != nil {
				tag = f.Tag
			}
			if f.Names == nil {
				add(n.Name.Name, "embeds", spell(f.Type), spell(tag))
			}
			for _, name := range f.Names {
				add(fmt.Sprint(n.Name, ".", name), spell(f.Type), spell(tag))
			}
		}
	default:
		return true
	}
	return false
}

func spell(e ast.Expr) string {
	if e == nil {
		return ""
	}
	return types.ExprString(e)
}
