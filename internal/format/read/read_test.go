package read_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testread"
	"example.com/wayout/internal/format"
)

// samples holds a small level of each format.
var samples = map[string]string{
	"yaml":    "# 草稿\nname: 密室\nrooms:\n  大厅: {items: 钥匙}\n  out: {exit: true}\ndoors:\n  - {from: 大厅, to: out, requires: 钥匙}\n",
	"json":    "{\"name\": \"密室\",\n \"goal\": \"钥匙\",\n \"inventory\": [\"钥匙\"]}\n",
	"maze":    "#######\n#b.A@a#\n#######\n",
	"dot":     "// 地牢\ndigraph {\n入口 [label=\"s,k\"]\n出口 [label=\"t\"]\n入口 -> 出口 [label=\"k\"]\n}\n",
	"mermaid": "%% 密室\nflowchart TD\n书架[书架（3 分钟）] --> 保险箱\n",
	"drawio": `<mxGraphModel><root>
<mxCell id="a" value="书架" vertex="1"/><mxCell id="b" value="保险箱" vertex="1"/><mxCell edge="1" source="a" target="b"/>
</root></mxGraphModel>
`,
	"csv": "密室,,\n谜题,分钟,需要\n书架,3,\n保险箱,4,书架\n",
}

func TestEncodingsAndLineEnds(t *testing.T) {
	encodings := map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with BOM": unicode.UTF8BOM, "GB18030": simplifiedchinese.GB18030,
		"UTF-16LE with BOM": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE with BOM": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	for format, clean := range samples {
		want := testread.Spelt(t, "level."+format, clean)
		for name, e := range encodings {
			for _, end := range []string{"\n", "\r\n", "\r", "\r\r\n"} {
				saved, err := e.NewEncoder().String(strings.ReplaceAll(clean, "\n", end))
				if err != nil {
					t.Fatal(err)
				}
				source := testread.MustLoad(t, "", saved).Level.Source
				if got := testread.Spelt(t, "", saved); got != want || source.Format != format || source.Text != clean {
					t.Errorf("%s in %s with %q reads as %s:\n%s", format, name, end, source.Format, got)
				}
			}
		}
	}
}

func TestAGuessedEncodingIsNoted(t *testing.T) {
	const shiftJIS = "Puzzle,Minutes\n\x96\x7b\x92\x49,3\n"
	testread.Warns(t, "", shiftJIS, "2:1 GB18030")
	l, warnings, err := format.Read(budget.Unlimited(), "", []byte(shiftJIS), format.Options{Encoding: "shift_jis"})
	if err != nil || len(warnings) > 0 || l.Actions[0].ID != "本棚" {
		t.Errorf("got %+v, %v, %v", l, warnings, err)
	}
}

func TestBytesThatAreNotTextAreRefused(t *testing.T) {
	testread.Refuses(t, "", "goal: true\nname: caf\xe9\n", "2:10 UTF-8")
	testread.Refuses(t, "", "\uFEFFgoal: true\nname: 密室逃脱\xff\n", "2:11 UTF-8")
	testread.Refuses(t, "", "\xff\xfeg\x00\x00\xd8o\x00", "1:2 UTF-8")
	testread.Refuses(t, "", "\xff\xfe\x00\x00g\x00\x00\x00", "1:1 zero byte")
	testread.Refuses(t, "sheet.csv", "PK\x03\x04\x14\x00", "0:0 save the sheet as CSV")
}

func TestMarkdownFence(t *testing.T) {
	for format, clean := range samples {
		if got := testread.Spelt(t, "", "\n```"+format+"\n"+clean+"```\n"); got != testread.Spelt(t, "", clean) {
			t.Errorf("%s reads as\n%s", format, got)
		}
	}
	testread.Refuses(t, "", "```\ngoal: key\n```", `2:7 "key"`)
}

func TestFormatCanBeGiven(t *testing.T) {
	if l, _, err := format.Read(budget.Unlimited(), "level.yaml", []byte(samples["maze"]), format.Options{Format: "maze"}); err != nil || l.Source.Format != "maze" {
		t.Errorf("got %v", err)
	}
	if _, _, err := format.Read(budget.Unlimited(), "", []byte(samples["yaml"]), format.Options{Format: "toml"}); err == nil || !strings.Contains(err.Error(), "yaml, json") {
		t.Errorf("got %v", err)
	}
}
