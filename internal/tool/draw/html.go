package draw

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"html"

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
@page{margin:12mm}
@media print{:root{color-scheme:light;font-size:10pt}svg{max-height:96vh;break-inside:avoid}}
`

// html returns one page that needs nothing else: the picture, and under it the
// steps that its numbers stand for. A picture that needs a layout takes a copy
// of Graphviz with it, which the browser runs.
func (p *Picture) html() []byte {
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
%s`, p.subject.Lang, html.EscapeString(cmp.Or(p.title, "wayout")), pageStyle, DarkCSS("svg"), p.Markup())
	if steps := p.walkthrough(); len(steps) > 0 {
		out.WriteString("<ol>\n")
		for _, step := range steps {
			out.WriteString("<li>" + html.EscapeString(oneLine(step)) + "</li>\n")
		}
		out.WriteString("</ol>\n")
	}
	if question := p.LayoutDOT(); question != "" {
		fmt.Fprintf(&out, `<noscript><p>%s</p></noscript>
<script type="text/plain" id="question">%s</script>
<script type="text/plain" id="graphviz">%s</script>
<script>%s</script>
<template id="licences">%s</template>
`, p.subject.Say(catalog.LaidOutByScript),
			question, pack(viewer.Graphviz()), viewer.Script(p.subject.Lang), html.EscapeString(string(viewer.GraphvizLicences())))
	}
	out.WriteString("</html>\n")
	return out.Bytes()
}

// walkthrough returns the steps that a map numbers.
func (p *Picture) walkthrough() (steps []string) {
	s := p.subject
	if p.view != Map || p.graph == nil || s.Route == nil {
		return nil
	}
	narrator := narrate.Narrator{World: s.World}
	for _, line := range narrator.Steps(rules.Begin(s.World), *s.Route) {
		if who := narrator.Who(line.Players); who != nil {
			line.Text = catalog.Labelled.With(who, line.Text)
		}
		steps = append(steps, s.Sprint(line.Text))
	}
	return steps
}

// pack compresses a script into text that is safe inside a page.
func pack(script []byte) string {
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	zip.Write(script) // writing to memory cannot fail
	zip.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}
