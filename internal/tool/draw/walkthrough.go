package draw

import (
	"bytes"
	"fmt"
	"html"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/wording/narrate"
)

// writeWalkthrough lists the steps or the stops that a map numbers, each with its time,
// and the waits between them.
func (p *Picture) writeWalkthrough(out *bytes.Buffer) {
	s := p.subject
	if p.view != Map || p.graph == nil || len(s.steps) == 0 {
		return
	}
	out.WriteString("<ol>\n")
	if s.stops != nil {
		p.writeStops(out)
	} else {
		narrator, number := narrate.Narrator{World: s.World}, 0
		for _, line := range narrator.WithWaits(s.beginning, narrator.Steps(s.beginning, *s.Route), s.Route.Time) {
			if line.Players == 0 {
				s.writeWait(out, line)
				continue
			}
			number++
			fmt.Fprintf(out, `<li value="%d"><b>%[1]d.</b>%s</li>`+"\n", number, s.timed(line))
		}
	}
	out.WriteString("</ol>\n")
}

// writeStops lists the stops that lie in the region shown, under the names of their regions.
func (p *Picture) writeStops(out *bytes.Buffer) {
	s, m := p.subject, p.regionMap
	number, above, shown := 0, "", p.region == world.WholeLevel
	for _, stop := range s.stops {
		if stop.IsWait() {
			if shown { // as the stop is at which the players wait
				s.writeWait(out, stop.Line)
			}
			continue
		}
		number++
		if shown = m.holds(p.region, m.Of[stop.Room]); !shown {
			above = ""
			continue
		}
		heading := s.escaped(stop.Heading())
		if heading == above {
			heading = ""
		} else {
			above = heading
		}
		fmt.Fprintf(out, `<li value="%d" class="stop"><h2>%s</h2><b>%[1]d.</b>%[3]s<small>%s</small></li>`+"\n", number, heading, s.timed(stop.Line), s.escaped(stop.Way))
	}
}

func (s *subject) writeWait(out *bytes.Buffer, wait narrate.Line) {
	fmt.Fprintf(out, `<li class="wait"><b></b>%s</li>`+"\n", s.timed(wait))
}

// timed returns the markup of a line: from when until when, by whom, and what.
func (s *subject) timed(line narrate.Line) string {
	when, what := s.clock(line.At), line.Text
	if line.Until > line.At {
		when += "–" + s.clock(line.Until)
	}
	if who := (narrate.Narrator{World: s.World}).Who(line.Players); who != nil {
		what = catalog.Labelled.With(who, what)
	}
	return "<time>" + s.escaped(catalog.RowTime.With(when)) + "</time><span>" + s.escaped(what) + "</span>"
}

func (s *subject) escaped(t catalog.Text) string { return html.EscapeString(oneLine(s.Sprint(t))) }
