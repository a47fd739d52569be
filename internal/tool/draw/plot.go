package draw

import (
	"math"
	"strconv"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/wording/narrate"
)

// A Plot is the share of teams that are out, against the clock, for some team sizes.
type Plot struct {
	Caption string
	Step    float64 // the ticks between two points of a curve
	Grid    int     // the points between two lines of the grid
	Curves  []Curve
	Below   string // HTML that a page shows under the picture
}

// A Curve is the line of one team size.
type Curve struct {
	Players int
	Out     []float64 // shares, from the time 0
}

// NewPlot draws the plot of a forecast.
func NewPlot(w *world.World, plot Plot, lang catalog.Lang) *Picture {
	const margin, top, width, height = 44, 22, 720, 340
	s, unit := newSubject(w, Marks{}, lang), narrate.Unit(w.Level.Unit)
	p := &Picture{title: oneLine(w.Level.Name), caption: oneLine(plot.Caption), subject: s, below: plot.Below}
	points := len(plot.Curves[0].Out)
	span := plot.Step * float64(points-1)
	at := func(time, share float64) point { return point{margin + width*time/span, top + height*(1-share)} }

	var axes piece
	for percent := 0; percent <= 100; percent += 25 {
		share := float64(percent) / 100
		axes.stroke(lines(at(0, share), at(span, share)), pen{colour: rule, width: 1})
		axes.write(at(0, share).plus(point{x: -8}), strconv.Itoa(percent)+"%", rowFont(), muted, right)
	}
	for i := 0; i < points; i += plot.Grid {
		time := plot.Step * float64(i)
		axes.stroke(lines(at(time, 0), at(time, 1)), pen{colour: rule, width: 1})
		axes.write(at(time, 0).plus(point{y: 14}), unit.Clock(int(math.Round(time))), rowFont(), muted, centre)
	}
	axes.write(at(span/2, 0).plus(point{y: 34}), s.Say(catalog.PlotAxes, unit.Name()), rowFont(), muted, centre)
	if limit := float64(w.TimeLimit); w.TimeLimit != world.None && limit <= span {
		axes.stroke(lines(at(limit, 0), at(limit, 1)), pen{colour: danger, width: 1.6, dashed: true})
		axes.write(at(limit, 1).plus(point{y: -11}), s.Say(catalog.PlotLimit, unit.Span(w.TimeLimit)), rowFont(), danger, centre)
	}
	p.pieces = []piece{axes}

	var labels piece
	for i, c := range plot.Curves {
		line, colour := piece{about: about{class: "curve", tooltip: s.Say(catalog.Players, c.Players)}}, playerHue(i).strong
		var through []point
		label := 0 // the labels of neighbouring curves stand at different heights
		for j, share := range c.Out {
			if through = append(through, at(plot.Step*float64(j), share)); share <= c.Out[points-1]*(0.25+0.5*float64(i%6)/5) {
				label = j
			}
		}
		line.stroke(lines(through...), pen{colour: colour, width: 2.2})
		labels.pill(through[label], strconv.Itoa(c.Players), colour, centre)
		p.pieces = append(p.pieces, line)
		p.legend = append(p.legend, legendEntry{text: s.Say(catalog.Players, c.Players), pen: pen{colour: colour, width: 2.2}})
	}
	p.pieces, p.layout = append(p.pieces, labels), &layout{size: at(span, 0).plus(point{20, 40})}
	return p
}
