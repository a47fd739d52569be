package read_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"unicode/utf8"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/format/write"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

func FuzzYAML(f *testing.F) {
	fuzz(f, "yaml", "x-a: &a {time: 1}\ndoors: [{<<: *a, from: a, to: !b c, d}]", "rooms：\n\ta: |\n  b\n? [c]\n: 'd'")
}

func FuzzJSON(f *testing.F) {
	fuzz(f, "json", `{"goal": {"a": 1e0}, /* c */ "x-a": [null, "\u00e9"],}`, `["@a", "B."]`)
}

// FuzzJSONValue compares the JSON parser with the standard library's.
func FuzzJSONValue(f *testing.F) {
	f.Add([]byte(`{"a": [1, -2.5E+3, true, null, {}], "\ud83d\ude00\n": "书\\"}`))
	load := func(data []byte) (value any, err error) {
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.UseNumber()
		err = decoder.Decode(&value)
		return value, err
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if !json.Valid(data) || !utf8.Valid(data) || bytes.Count(data, []byte("["))+bytes.Count(data, []byte("{")) > 99 {
			return
		}
		l, _, err := format.Read(budget.Unlimited(), "", fmt.Appendf(nil, `{"x-a": %s}`, data), format.Options{Format: "json"})
		if err != nil {
			t.Fatal(err)
		}
		want, _ := load(data)
		if got, err := load(l.Extra[0].Value); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s reads as %s", data, l.Extra[0].Value)
		}
	})
}

func FuzzMaze(f *testing.F) { fuzz(f, "maze", "\n  @.a\n  #B@ \n") }

func FuzzDungeon(f *testing.F) {
	fuzz(f, "dot", `strict graph g { node [label=<t>]; a:n -- {b c} [label="k," + "K"] subgraph { d = e } }`,
		`digraph { a [shape=record label="{<p> \N|or}"] a, "" -> subgraph x { b c } [dir=back key=1] b -> "d (2-4 min)" [xlabel=<<br/>>] }`)
}

func FuzzMermaid(f *testing.F) {
	fuzz(f, "mermaid", "# a\n> ```mermaid\n> graph LR; a & b -. c .-> d((or)) e@==>|f| g@{label: h}\n> ```",
		"---\ntitle: t\n---\n%%{a}%%\nflowchart\nsubgraph s [t]\na[\"`**b** #35; (1-2 min)`\"]:::c --> s <--> b[ ] --> a --x c\nend\nstyle a b:c; d:e")
}

func FuzzDrawio(f *testing.F) {
	fuzz(f, "drawio", string(large("drawio-compressed", 3)), `<svg content="&lt;mxfile&gt;&lt;diagram/&gt;&lt;/mxfile&gt;"/>`,
		`<mxfile><diagram name="a"><mxGraphModel><root><object id="a" label="%b%" b="or" placeholders="1"><mxCell vertex="1" parent="b"/></object>
<mxCell id="b" value="&lt;b&gt;" style="html=1" vertex="1"/><mxCell id="c" vertex="1" visible="1"/><mxCell edge="1" source="a" target="c" style="endArrow=oval"/>
<mxCell edge="1" source="b"><mxGeometry as="geometry"><mxPoint x="1" as="targetPoint"/></mxGeometry></mxCell></root></mxGraphModel></diagram></mxfile>`)
}

func FuzzSheet(f *testing.F) {
	fuzz(f, "csv", "title\npuzzle;minutes;gives;needs;hint\na;1,5;\"x\ny\";;say \"b\"\nb;2:30;;x or a",
		"Time limit,60\n#,Room,Puzzle name,Est. time,Needs,Uses,Reward,Unlocks,Players\n,study\n1,,a,4-8,,,卡片 x2 + key,\"2, attic\",all\n2,attic,b,1分半,(#1 或 key),两张卡片\n,,Total,7")
}

func FuzzAnyFormat(f *testing.F) {
	fuzz(f, "", "\xff\xfe@\x00a\x00", "name: \xc3\xdc\xca\xd2\r\ngoal: true")
}

// fuzz checks that any bytes give either well-placed mistakes, or a level that
// survives being written and read again.
func fuzz(f *testing.F, formatName string, seeds ...string) {
	for name, sample := range samples {
		if name == formatName || formatName == "" {
			seeds = append(seeds, sample)
		}
	}
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	if data, err := os.ReadFile(filepath.Join("testdata", "v1", "level."+formatName)); err == nil {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		l, _, err := format.Read(budget.Unlimited(), "fuzz", data, format.Options{Format: formatName})
		if err == nil {
			if _, err = world.Resolve(l); err != nil && l.Source.Columns != nil {
				t.Fatalf("the reader of sheets leaves a mistake to be told in the words of the level format: %v", err)
			}
		}
		if err == nil {
			survivesWriting(t, l)
			return
		}
		mistakes, _ := errors.AsType[level.Diagnostics](err)
		if len(mistakes) == 0 {
			t.Fatalf("the error is no diagnostic: %v", err)
		}
		for _, d := range mistakes {
			// Only a mistake about the file as a whole has no place, and then it is the only one.
			if d.Message == "" || d.Line > 0 && d.Column < 1 || d.Line == 0 && d.Severity == level.SeverityError && len(mistakes) > 1 {
				t.Errorf("badly placed: %#v", d)
			}
			diag.Render(io.Discard, d, catalog.Printer{}, true)
		}
	})
}

func survivesWriting(t *testing.T, l *level.Level) {
	want, err := write.JSON(l)
	if err != nil {
		t.Fatal(err)
	}
	asYAML, err := write.YAML(l)
	if err != nil {
		t.Fatal(err)
	}
	for formatName, written := range map[string][]byte{"json": want, "yaml": asYAML} {
		again, _, err := format.Read(budget.Unlimited(), "", written, format.Options{Format: formatName})
		if err != nil {
			t.Fatalf("%s\nis refused: %v", written, err)
		}
		if got, _ := write.JSON(again); !bytes.Equal(got, want) {
			t.Fatalf("%s\nreads as\n%s\nnot\n%s", written, got, want)
		}
	}
}
