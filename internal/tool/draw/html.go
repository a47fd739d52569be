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

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/tool/draw/viewer"
)

const pageStyle = `:root{color-scheme:light dark;font:14px/1.5 ` + fontFamily + `}
body{margin:0;background:#fff;color:#1c2430}
svg{display:block;margin:auto;max-width:100%;height:auto}
svg[data-sheet]{display:none}
ol{columns:30em;max-width:80em;margin:1em auto 2em;padding:0 26px;font-variant-numeric:tabular-nums}
li{display:grid;grid-template-columns:2.4em minmax(5.6em,auto) 1fr;column-gap:.7em;break-inside:avoid}
li b{text-align:right}
li time{opacity:.7}
.wait span{font-weight:bold}
p{text-align:center}
section{max-width:784px;margin:1.5em auto;padding:0 26px;break-inside:avoid}
section h2{font-size:1.1em}
section p{text-align:left;margin:.4em 0}
table{border-collapse:collapse;width:100%}
td,th{padding:3px 8px;border-bottom:1px solid #8884;text-align:right}
td:first-child,th:first-child{text-align:left}
figure{margin:0;overflow:auto}
nav:empty+figure{overflow:visible}
nav{position:sticky;top:0;padding:8px 26px;background:inherit;border-bottom:1px solid #8884}
nav:empty,h2:empty{display:none}
nav button{padding:0;border:0;background:none;color:LinkText;font:inherit;text-decoration:underline;cursor:pointer}
nav small{margin-left:2em;opacity:.7}
[data-region][tabindex]{cursor:pointer}
ol:has(.stop){columns:auto;max-width:56em}
.stop{margin:.3em 0}
.stop h2{grid-column:1/4;margin:.7em 0 0;font-size:1.1em}
.stop small{grid-column:3;opacity:.7}
menu{position:absolute;right:24px;display:flex;gap:4px;margin:10px 0;padding:0}
menu button{min-width:2.2em;font:inherit;cursor:pointer}
@media screen{menu+figure{max-height:90vh;outline:0}menu+figure svg{max-width:none;min-width:0}}
@page{margin:12mm}
@media print{:root{color-scheme:light;font-size:10pt}nav,menu{display:none}svg{width:auto!important;max-height:96vh!important;min-width:0!important;break-inside:avoid}}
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
%s%s@media screen and (prefers-color-scheme:dark){
body{background:#14181f;color:#e8ecf2}
%s}
</style>
<nav></nav>
`, p.subject.Lang, html.EscapeString(cmp.Or(p.title, "wayout")), pageStyle, p.sizeStyle(), DarkCSS("svg"))
	p.writeFigure(&out)
	p.writeWalkthrough(&out)
	out.WriteString(p.below)
	if len(maps) > 0 {
		encoded, _ := json.Marshal(maps) // strings always encode
		fmt.Fprintf(&out, `<script type="text/plain" id="regions">%s</script>`+"\n", pack(encoded))
	}
	p.writeScripts(&out, p.layout == nil || slices.ContainsFunc(maps, func(m opening) bool { return m.Layout != "" }))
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

// readable is the least scale at which a page shows a picture. One that is too wide for
// that scrolls. The page's script, which zooms it, starts from the same.
const readable = 0.85

func (p *Picture) sizeStyle() string {
	if p.layout == nil {
		return ""
	}
	return "svg{min-width:" + num(readable*p.layout.size.x) + "px}\n"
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

// pack compresses a script or its data into text that is safe inside a page.
func pack(script []byte) string {
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	zip.Write(script) // writing to memory cannot fail
	zip.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}
