package drawio_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"fmt"
	"html"
	"net/url"
	"runtime"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testread"
	"example.com/wayout/internal/format"
)

// model returns a page's XML, with its first cell on line 2 and one cell to a line.
func model(cells ...string) string {
	return `<mxGraphModel><root><mxCell id="0"/><mxCell id="1" parent="0"/>` + "\n" + strings.Join(cells, "\n") + `</root></mxGraphModel>`
}

func file(pages ...string) string {
	xml := "<mxfile>"
	for i, page := range pages {
		xml += fmt.Sprintf(`<diagram name="Act %d">%s</diagram>`, i+1, page)
	}
	return xml + "</mxfile>"
}

func deflated(text string) string {
	var b bytes.Buffer
	w, _ := flate.NewWriter(&b, flate.BestSpeed)
	w.Write([]byte(text))
	w.Close()
	return base64.StdEncoding.EncodeToString(b.Bytes())
}

func packed(page string) string { return deflated(url.PathEscape(page)) }

func box(id, label, more string) string {
	return fmt.Sprintf(`<mxCell id=%q value="%s" vertex="1" %s/>`, id, html.EscapeString(label), more)
}

func arrow(from, to, style string) string {
	return fmt.Sprintf(`<mxCell edge="1" source=%q target=%q style=%q/>`, from, to, style)
}

var desk, safe = box("a", "书桌 1+1 (3 min)", ""), box("b", "safe", "")

func TestSpellingsOfOneChart(t *testing.T) {
	plain := model(desk, safe, arrow("a", "b", ""))
	want := testread.Spelt(t, "", "flowchart\na[\"书桌 1+1 (3 min)\"] --> safe")
	for _, source := range []string{
		plain, file(plain), file(packed(plain)), file("\n  " + packed(plain) + "\n"), file(deflated(plain)),
		`<?xml version="1.0" encoding="GBK"?><!-- saved -->` + file(plain),
		`<!DOCTYPE svg><svg content="` + html.EscapeString(file(packed(plain))) + `"><g/></svg>`,
		file(model(safe), model(desk, arrow("a", "", "")), packed(plain), "damaged"),
		model(arrow("b", "a", "startArrow=block;endArrow=none;"), desk, safe),
		model(desk, safe, arrow("a", "b", "startArrow=oval;endArrow=open")),
		model(box("a", "<div><b>书</b>桌</div>1+1&nbsp;(3 min)<!-- > -->", `style="html=1"`), safe, arrow("a", "b", "")),
		model(desk, `<object id="b" label="%what%" placeholders="1" what="safe"><mxCell vertex="1"/></object>`,
			`<UserObject id="e"><mxCell edge="1" source="a" target="b"/></UserObject>`, box("text", "yes", `parent="e"`)),
		model(box("lane", "Study", ""), box("a", "", `parent="lane"`), box("caption", "书桌 1+1\n(3 min)", `parent="a"`), safe, arrow("a", "b", "")),
		model(desk, safe, arrow("a", "b", ""), `<mxCell id="old" visible="0"/><mxCell edge="1" parent="old" source="b" target="a"/>`),
	} {
		if got := testread.Spelt(t, "", source); got != want {
			t.Errorf("%s\nreads as\n%s", source, got)
		}
	}
	if got := testread.MustLoad(t, "", model(box("a", "<b> & c", ""), safe, arrow("a", "b", ""))).Level.Actions[0].ID; got != "<b> & c" {
		t.Errorf("a label that is not HTML reads as %q", got)
	}
}

func TestArrowsThatAreLeftOut(t *testing.T) {
	const (
		placed = `<mxCell id="g" vertex="1"><mxGeometry x="500" as="geometry"/></mxCell>` +
			`<mxCell id="c" value="door" vertex="1" parent="g"><mxGeometry width="80" height="40" as="geometry"/></mxCell>`
		looseEnd = `><mxGeometry as="geometry"><mxPoint x="495" y="20" as="targetPoint"/></mxGeometry></mxCell>`
	)
	for cell, want := range map[string]string{
		arrow("b", "", ""):     `from "safe" is attached to no box`,
		arrow("gone", "b", ""): `to "safe" is attached to no box`,
		arrow("b", "", "startArrow=classic;endArrow=none"): `to "safe" is attached to no box`,
		`<mxCell id="e7" edge="1"/>`:                       `"e7" is attached to no box`,
		`<mxCell edge="1"` + looseEnd:                      `near "door"`,
		`<mxCell edge="1" source="a"` + looseEnd:           `nearest to "door"`,
		arrow("b", "a", "endArrow=none"):                   "no arrowhead",
		arrow("b", "a", "shape=link"):                      "no arrowhead",
		arrow("b", "a", "startArrow=block"):                "both ways",
		arrow("g", "a", ""):                                `the group "g"`,
	} {
		source := model(desk+safe+placed+arrow("a", "b", "")+arrow("b", "c", ""), cell)
		testread.Warns(t, "", source, "1:1 3 puzzles", "3:1 "+want)
	}
}

func TestPages(t *testing.T) {
	source := file(model(safe), packed(model(desk, safe, arrow("a", "b", ""))), packed(model(desk, safe, arrow("b", "a", ""))))
	testread.Warns(t, "", source, `2:74 this is page 2 ("Act 2"); passed over: page 1 ("Act 1") and page 3 ("Act 3")`, "2:74 read as a chart")
	for page, want := range map[int]string{1: "no arrows", 2: "[safe]", 3: "书桌", 4: "no page 4"} {
		l, _, err := format.Read(budget.Unlimited(), "", []byte(source), format.Options{Page: page})
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(l.Goal)
		}
		if !strings.Contains(got, want) {
			t.Errorf("page %d gives %s", page, got)
		}
	}
}

func TestMistakes(t *testing.T) {
	whole := packed(model(desk, safe, arrow("a", "b", "")))
	for _, c := range [][]string{
		{"<mxfile>\n<diagram></mxfile>", "2:19 damaged"},
		{file(whole[:len(whole)/2]), "1:9 cannot be unpacked"},
		{file(deflated("%zz")), "1:9 cannot be unpacked"},
		{file(""), "1:9 no arrows"},
		{"<mxfile/>", "0:0 no draw.io drawing"},
		{"goal: true", "0:0 no draw.io drawing"},
		{model(safe, safe), `3:1 the id "b"`},
		{"<mxfile>" + strings.Repeat("<a>", 200), "1:306 100 levels"},
	} {
		testread.Refuses(t, "chart.drawio", c[0], c[1:]...)
	}
}

func TestUnpackingStopsAtTheSizeLimit(t *testing.T) {
	source := file(deflated(strings.Repeat(" ", 64<<20+1)))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	testread.Refuses(t, "", source, "1:9 64 MiB")
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 8<<20 {
		t.Errorf("refusing it allocates %d MiB", (after.TotalAlloc-before.TotalAlloc)>>20)
	}
}
