package draw

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"slices"
	"strconv"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/tool/draw/viewer"
	"example.com/wayout/internal/wording/narrate"
)

const pageStyle = `:root{color-scheme:light dark;font:14px/1.5 ` + fontFamily + `}
body{margin:0;background:#fff;color:#1c2430}
svg{display:block;margin:auto;max-width:100%;height:auto}
svg[data-sheet]{display:none}
ol{columns:22em;max-width:70em;margin:1em auto 2em;padding:0 26px;list-style-position:inside}
li{break-inside:avoid}
p{text-align:center}
section{max-width:784px;margin:1.5em auto;padding:0 26px;break-inside:avoid}
section h2{font-size:1.1em}
section p{text-align:left;margin:.4em 0}
table{border-collapse:collapse;width:100%}
td,th{padding:3px 8px;border-bottom:1px solid #8884;text-align:right}
td:first-child,th:first-child{text-align:left}
figure{margin:0;overflow:auto}
nav{position:sticky;top:0;padding:8px 26px;background:inherit;border-bottom:1px solid #8884}
nav:empty,h2:empty{display:none}
nav button{padding:0;border:0;background:none;color:LinkText;font:inherit;text-decoration:underline;cursor:pointer}
nav small{margin-left:2em;opacity:.7}
[data-region][tabindex]{cursor:pointer}
ol:has(.stop){columns:auto;max-width:56em}
.stop{list-style:none;margin:.3em 0}
.stop h2{margin:.7em 0 0;font-size:1.1em}
.stop small{display:block;opacity:.7}
@page{margin:12mm}
@media print{:root{color-scheme:light;font-size:10pt}nav{display:none}svg{max-height:96vh!important;min-width:0!important;break-inside:avoid}}
`

// html returns one page that needs nothing else: the picture, and under it the
// steps that its numbers stand for. It takes along the maps that its regions open
// into and, if any picture needs a layout, a copy of Graphviz, which the browser runs.
func (p *Picture) html(ctx context.Context) ([]byte, error) {
	maps, err := p.openings(ctx)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	fmt.Fprintf(&out, `<!doctype html>
<html lang="%s">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>%s</title>
<style>
%s@media screen and (prefers-color-scheme:dark){
body{background:#14181f;color:#e8ecf2}
%s}
</style>
<nav></nav>
`, p.subject.Lang, html.EscapeString(cmp.Or(p.title, "wayout")), pageStyle, DarkCSS("svg"))
	p.writeFigure(&out)
	p.writeWalkthrough(&out)
	out.WriteString(p.below)
	if len(maps) > 0 {
		encoded, _ := json.Marshal(maps) // strings always encode
		fmt.Fprintf(&out, `<script type="text/plain" id="regions">%s</script>`+"\n", pack(encoded))
	}
	if unplaced := p.layout == nil || slices.ContainsFunc(maps, func(m opening) bool { return m.Layout != "" }); unplaced || len(maps) > 0 {
		p.writeScripts(&out, unplaced)
	}
	out.WriteString("</html>\n")
	return out.Bytes(), nil
}

// writeFigure writes the picture, with the question for Graphviz if it is not laid out yet.
func (p *Picture) writeFigure(out *bytes.Buffer) {
	fmt.Fprintf(out, "<figure data-layout=\"%s\">%s</figure>\n", html.EscapeString(p.LayoutDOT()), p.Markup())
	if p.layout == nil {
		fmt.Fprintf(out, "<noscript><p>%s</p></noscript>\n", p.subject.Say(catalog.LaidOutByScript))
	}
}

// writeScripts writes the script that runs a page's figures, and Graphviz if that needs it.
func (p *Picture) writeScripts(out *bytes.Buffer, withGraphviz bool) {
	if withGraphviz {
		fmt.Fprintf(out, `<script type="text/plain" id="graphviz">%s</script>
<template id="licences">%s</template>
`, pack(viewer.Graphviz()), html.EscapeString(string(viewer.GraphvizLicences())))
	}
	fmt.Fprintf(out, "<script>%s</script>\n", viewer.Script(p.subject.Lang))
}

// An opening is the map of a region, as the page's script reads it.
type opening struct {
	Region  string `json:"region"`
	Content string `json:"content"`
	Layout  string `json:"layout"`
}

// openings returns the picture's own map and then those of all the regions within it
// that clicks lead to. It returns none if no click leads anywhere.
func (p *Picture) openings(ctx context.Context) (maps []opening, err error) {
	m := p.regionMap
	if m == nil {
		return nil, nil
	}
	queue, seen := []int{p.region}, map[int]bool{p.region: true}
	for ; len(queue) > 0; queue = queue[1:] {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		opened := &Picture{caption: p.caption, view: Map, subject: p.subject, regionMap: m}
		opened.showRegion(queue[0])
		maps = append(maps, opening{oneLine(m.Path(queue[0])), opened.Markup(), opened.LayoutDOT()})
		for _, n := range opened.graph.nodes {
			if next, _ := m.Find(n.about.region); !seen[next] && m.holds(p.region, next) && n.about.region != "" {
				queue, seen[next] = append(queue, next), true
			}
		}
	}
	if len(maps) == 1 {
		return nil, nil
	}
	return maps, nil
}

// writeWalkthrough lists the steps or the stops that a map numbers.
func (p *Picture) writeWalkthrough(out *bytes.Buffer) {
	s := p.subject
	if p.view != Map || p.graph == nil || len(s.steps) == 0 {
		return
	}
	narrator := narrate.Narrator{World: s.World}
	text := func(t catalog.Text) string { return html.EscapeString(oneLine(s.Sprint(t))) }
	told := func(line narrate.Line) catalog.Text {
		if who := narrator.Who(line.Players); who != nil {
			return catalog.Labelled.With(who, line.Text)
		}
		return line.Text
	}
	out.WriteString("<ol>\n")
	if s.stops == nil {
		for _, line := range narrator.Steps(rules.Begin(s.World), *s.Route) {
			fmt.Fprintf(out, "<li>%s</li>\n", text(told(line)))
		}
	}
	for i, stop := range s.stops {
		if m := p.regionMap; !m.holds(p.region, m.Of[stop.Room]) {
			continue
		}
		heading := text(stop.Heading())
		if i > 0 && heading == text(s.stops[i-1].Heading()) && p.regionMap.holds(p.region, p.regionMap.Of[s.stops[i-1].Room]) {
			heading = ""
		}
		fmt.Fprintf(out, `<li value="%d" class="stop"><h2>%s</h2><b>%[1]d.</b> %[3]s<small>%s</small></li>`+"\n", i+1, heading, text(told(stop.Line)),
			text(catalog.Join(catalog.Semicolon, catalog.RowDoneAt.With(strconv.Itoa(stop.Until)), stop.Way)))
	}
	out.WriteString("</ol>\n")
}

// pack compresses a script or its data into text that is safe inside a page.
func pack(script []byte) string {
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	zip.Write(script) // writing to memory cannot fail
	zip.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}
