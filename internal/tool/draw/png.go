package draw

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strings"
)

// png returns the picture as a PNG file, at twice its size unless it is very
// large. Graphviz paints it, with the machine's fonts.
func (p *Picture) png(ctx context.Context) ([]byte, error) {
	if err := p.layOut(ctx); err != nil {
		return nil, err
	}
	s := p.surround()
	size, bodyAt, legendAt := s.arrange(p.layout.size)
	c := canvas{layout: p.layout, height: size.y}
	c.piece(&s.heading, point{})
	for i := range p.pieces {
		c.piece(&p.pieces[i], bodyAt)
	}
	c.piece(&s.legend, legendAt)

	const mostPixels, longestSide = 40e6, 30000
	scale := min(2, math.Sqrt(mostPixels/(size.x*size.y)), longestSide/max(size.x, size.y))
	source := fmt.Sprintf(`graph{graph[pad=0,dpi=%s,bgcolor="%s",notranslate=true,_background=""%s]
node[shape=plaintext,fixedsize=true,width=0.01,height=0.01,margin=0]
sheet[label="",pos="%s,%s",width=%s,height=%s]
%s}`, num(72*scale), paper, &c.shapes, num(size.x/2), num(size.y/2), inches(size.x), inches(size.y), &c.texts)
	return runDot(ctx, source, "-q", "-Knop2", "-Tpng")
}

// A canvas turns pieces into a graph that Graphviz paints as it stands. Shapes
// are xdot operations in its background. Texts are pinned nodes, because old
// versions crash on text in a background.
type canvas struct {
	layout        *layout
	height        float64
	shapes, texts strings.Builder
	nodes         int
}

func (c *canvas) piece(p *piece, offset point) {
	f := c.layout.frame(p.slot)
	f.origin = f.origin.plus(offset)
	for _, s := range p.shapes {
		c.shape(s, c.layout.outline(p, s).transformed(f))
	}
	for _, w := range p.writing {
		c.text(w, f.apply(w.at))
	}
}

func (c *canvas) shape(s shape, outline curve) {
	operation := func(code, argument string) { fmt.Fprintf(&c.shapes, "%s %d -%s ", code, len(argument), argument) }
	c.shapes.WriteString("\n+\"")
	operation("c", string(cmp.Or(s.colour, "#00000000")))
	operation("S", "setlinewidth("+num(s.width)+")")
	operation("S", s.style())
	code := "B"
	if s.fill != "" {
		operation("C", string(s.fill))
		code = "b"
	}
	fmt.Fprintf(&c.shapes, "%s %d ", code, len(outline))
	for i, p := range outline {
		if i%500 == 499 { // dot limits the length of one string
			c.shapes.WriteString("\"\n+\"")
		}
		c.shapes.WriteString(point{p.x, c.height - p.y}.pair() + " ")
	}
	c.shapes.WriteString(`"`)
}

func (c *canvas) text(w writing, at point) {
	face, width := "Arial", w.font.width(w.text)
	if w.font.bold {
		face = "Arial Bold"
	}
	at.x += width / 2 * float64(centre-w.align)
	at.y += w.font.size / 12 // Graphviz centres the line, not its letters
	c.nodes++
	fmt.Fprintf(&c.texts, "t%d[label=\"%s%s\",pos=\"%s,%s\",width=%s,fontname=%q,fontsize=%s,fontcolor=%q]\n",
		c.nodes, dotText(oneLine(w.text)), [...]string{left: `\l`, right: `\r`}[w.align],
		num(at.x), num(c.height-at.y), inches(width), face, num(w.font.size), w.colour)
}
