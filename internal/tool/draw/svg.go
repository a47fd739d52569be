package draw

import (
	"cmp"
	"fmt"
	"html"
	"math"
	"strings"
)

// Markup returns the picture as an svg element. If [Picture.LayoutDOT] is not
// empty its pieces lie in a heap, each with its slot in data-slot, for a page
// to put in place.
func (p *Picture) Markup() string {
	s, svg := p.surround(), svgWriter{layout: p.layout}
	var size, bodyAt, legendAt point
	svg.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" role="img"`)
	if p.layout != nil {
		size, bodyAt, legendAt = s.arrange(p.layout.size)
		svg.attribute("width", num(size.x))
		svg.attribute("height", num(size.y))
		svg.attribute("viewBox", "0 0 "+num(size.x)+" "+num(size.y))
	} else {
		svg.attribute("data-sheet", strings.Join([]string{num(s.width), num(s.top), num(s.foot), num(margin)}, " "))
	}
	svg.attribute("aria-label", strings.TrimSpace(p.title+" "+p.caption))
	svg.attribute("lang", p.subject.Lang.String())
	fmt.Fprintf(&svg, ` font-family="%s" fill="none" stroke-linejoin="round">`+"\n", fontFamily)
	fmt.Fprintf(&svg, `<rect width="100%%" height="100%%" fill="%s"/>`+"\n", paper)
	svg.group("heading", point{}, s.heading)
	svg.group("body", bodyAt, p.pieces...)
	svg.group("legend", legendAt, s.legend)
	svg.WriteString("</svg>\n")
	return svg.String()
}

type svgWriter struct {
	strings.Builder
	layout *layout // nil leaves the pieces unplaced
}

// attribute writes an attribute, unless its value is empty.
func (svg *svgWriter) attribute(name, value string) {
	if value != "" {
		svg.WriteString(" " + name + `="` + html.EscapeString(oneLine(value)) + `"`)
	}
}

func (svg *svgWriter) count(name string, n int) {
	if n != 0 {
		fmt.Fprintf(svg, ` %s="%d"`, name, n)
	}
}

func (svg *svgWriter) group(class string, at point, pieces ...piece) {
	svg.WriteString("<g")
	svg.attribute("class", class)
	svg.attribute("transform", frame{origin: at}.transform())
	svg.WriteString(">\n")
	for i := range pieces {
		svg.piece(&pieces[i])
	}
	svg.WriteString("</g>\n")
}

func (svg *svgWriter) about(a about) {
	svg.attribute("class", a.class)
	svg.attribute("data-room", a.room)
	svg.attribute("data-region", a.region)
	svg.attribute("data-action", a.action)
	svg.attribute("data-pile", a.pile)
	svg.count("data-door", a.door)
	svg.count("data-line", a.line)
}

func (svg *svgWriter) piece(p *piece) {
	svg.WriteString("<g")
	svg.about(p.about)
	if svg.layout != nil {
		svg.attribute("transform", svg.layout.frame(p.slot).transform())
	} else if p.slot.kind != atOrigin {
		fmt.Fprintf(svg, ` data-slot="%s %d"`, p.slot.kind, p.slot.index)
	}
	svg.WriteString(">")
	if p.about.tooltip != "" {
		svg.WriteString("<title>" + html.EscapeString(oneLine(p.about.tooltip)) + "</title>")
	}
	for _, s := range p.shapes {
		if svg.layout != nil {
			s.outline = svg.layout.outline(p, s)
		}
		svg.shape(s)
	}
	for _, w := range p.writing {
		svg.text(w)
	}
	svg.WriteString("</g>\n")
}

func (svg *svgWriter) shape(s shape) {
	svg.WriteString(`<path d="` + s.outline.pathData() + `"`)
	svg.attribute("fill", string(s.fill))
	if s.colour != "" {
		svg.attribute("stroke", string(s.colour))
		svg.attribute("stroke-width", num(s.width))
	}
	if s.dotted {
		svg.attribute("stroke-dasharray", "1.5 4")
	} else if s.dashed {
		svg.attribute("stroke-dasharray", "5 4")
	}
	svg.WriteString("/>")
}

func (svg *svgWriter) text(w writing) {
	svg.WriteString("<text")
	svg.about(w.about)
	svg.attribute("x", num(w.at.x))
	svg.attribute("y", num(w.at.y+0.35*w.font.size))
	svg.attribute("font-size", num(w.font.size))
	svg.attribute("fill", string(cmp.Or(w.colour, ink)))
	svg.attribute("text-anchor", [...]string{centre: "middle", right: "end"}[w.align])
	if w.font.bold {
		svg.attribute("font-weight", "bold")
	}
	svg.WriteString(">" + html.EscapeString(oneLine(w.text)) + "</text>")
}

func (f frame) transform() string {
	if f == (frame{}) {
		return ""
	}
	move := "translate(" + f.origin.pair() + ")"
	if f.angle == 0 {
		return move
	}
	return move + " rotate(" + num(f.angle*180/math.Pi) + ")"
}

func (p point) pair() string { return num(p.x) + " " + num(p.y) }

func (c curve) pathData() string {
	if len(c) == 0 {
		return ""
	}
	var d strings.Builder
	d.WriteString("M" + c[0].pair())
	for s := c; len(s) > 3; s = s[3:] {
		switch {
		case s[0] != s[1] || s[2] != s[3]:
			d.WriteString("C" + s[1].pair() + " " + s[2].pair() + " " + s[3].pair())
		case s[0] != s[3]:
			d.WriteString("L" + s[3].pair())
		}
	}
	if c[0] == c.end() {
		d.WriteString("Z")
	}
	return d.String()
}
