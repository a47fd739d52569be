package draw

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/wording/narrate"
)

// ErrNoRoute says that a timeline was asked for with no route to show.
var ErrNoRoute = catalog.TimelineNeedsRoute.Err()

// The measures of a timeline.
const (
	namesWidth = 74
	axisWidth  = 920
	axisHeight = 26
	laneHeight = 56
	barHeight  = 46
	mostNotes  = 999
)

// A bar is a stretch of one or more players' time.
type bar struct {
	at, until int
	players   []int
	text      string
	walk      bool
	critical  bool
	line      int
}

// A timeline is a picture being made, with the time that its axis spans.
type timeline struct {
	*subject
	span    int
	pieces  []piece
	numbers piece    // of the bars in notes, on top of all bars
	notes   []string // the names of the bars that are too short to hold them
}

func (s *subject) drawTimeline(p *Picture) error {
	if s.Route == nil {
		return ErrNoRoute
	}
	t := &timeline{subject: s, span: max(1, s.Route.Time)}
	if s.TimeLimit <= 3*t.span/2 {
		t.span = max(t.span, s.TimeLimit)
	}
	bottom := axisHeight + laneHeight*float64(len(s.Start))
	bars := t.bars()
	t.drawAxis(bottom)
	t.drawNames(bars)
	for _, b := range bars {
		t.drawBar(b)
	}
	width := t.drawEnds(bottom)
	height := t.drawNotes(bottom + 30)
	p.pieces, p.layout = append(t.pieces, t.numbers), &layout{size: point{width, height}}
	if len(s.Critical) > 0 {
		p.legend = append(p.legend, legendEntry{text: s.Say(catalog.LegendCriticalPath), look: markedLook})
	}
	if slices.ContainsFunc(bars, func(b bar) bool { return !b.walk && !b.critical }) {
		p.legend = append(p.legend, legendEntry{text: s.Say(catalog.LegendWork), look: startLook})
	}
	if slices.ContainsFunc(bars, func(b bar) bool { return b.walk && !b.critical }) {
		p.legend = append(p.legend, legendEntry{text: s.Say(catalog.LegendWalking)})
	}
	return nil
}

func (t *timeline) x(time int) float64 { return namesWidth + axisWidth*float64(time)/float64(t.span) }

// laneMiddle returns the height of a player's lane. Players count from 1.
func laneMiddle(player int) float64 { return axisHeight + laneHeight*(float64(player)-0.5) }

// bars returns the steps, with short moves joined into walks. A walk ends where
// it picks something up.
func (t *timeline) bars() (bars []bar) {
	walking := map[int]int{} // by player: the bar of the walk that may go on
	emptied := map[int]bool{}
	for i, st := range t.steps {
		b := t.bar(st)
		_, b.critical = slices.BinarySearch(t.Critical, i)
		if !b.walk {
			bars = append(bars, b)
			continue
		}
		player, room := b.players[0], st.to
		if items := t.Rooms[room].Items; t.AutoPickup && len(items) > 0 && !emptied[room] && !slices.Contains(t.Start, room) {
			emptied[room], b.walk, b.text = true, false, t.Say(catalog.BarFetch, t.bag(items))
		}
		switch last, ok := walking[player]; {
		case b.walk && b.at == b.until:
		case ok && bars[last].walk && bars[last].until == b.at && bars[last].critical == b.critical && t.x(b.until)-t.x(b.at) < 60:
			b.at = bars[last].at
			bars[last] = b
		default:
			walking[player], bars = len(bars), append(bars, b)
		}
	}
	return bars
}

func (t *timeline) bar(st step) bar {
	b := bar{at: st.At, until: min(st.until, t.span), players: st.Players.Numbers()}
	switch st.Kind {
	case world.Idle:
	case world.Move:
		b.walk, b.text, b.line = true, t.Say(catalog.BarTo, t.RoomName(st.to)), t.LevelDoor(st.Index).At.Line
	case world.Take:
		b.text, b.line = t.Say(catalog.BarTake, t.bag(t.Rooms[st.Index].Items)), t.roomLine(st.Index)
	case world.Act:
		b.text, b.line = t.ActionName(st.Index), t.Level.Actions[st.Index].At.Line
	}
	return b
}

func (s *subject) bag(bag world.Bag) catalog.Text {
	return catalog.And(catalog.Each(bag, func(x world.Stack) catalog.Text { return catalog.Verbatim(s.stack(x)) })...)
}

// inSeconds reports whether times read better as minutes and seconds.
func (t *timeline) inSeconds() bool { return narrate.Unit(t.Level.Unit).IsSeconds() && t.span >= 120 }

func (t *timeline) clock(time int) string {
	if t.inSeconds() {
		return narrate.Unit(t.Level.Unit).Clock(time)
	}
	return strconv.Itoa(time)
}

// interval returns a round time that divides the span into at most 15 parts.
func (t *timeline) interval() int {
	scale := 1
	if t.inSeconds() {
		scale = 60
	}
	for ; ; scale *= 10 {
		for _, step := range [...]int{1, 2, 5} {
			if t.span <= 15*step*scale {
				return step * scale
			}
		}
	}
}

func (t *timeline) drawAxis(bottom float64) {
	var p piece
	for time := 0; time <= t.span; time += t.interval() {
		p.stroke(lines(point{t.x(time), axisHeight - 6}, point{t.x(time), bottom}), pen{colour: rule, width: 1})
		p.write(point{t.x(time), 8}, t.clock(time), rowFont(), muted, centre)
	}
	if unit := t.Level.Unit; !t.inSeconds() {
		if unit == "min" { // a sheet's, which its author did not choose
			unit = t.Say(catalog.AxisMinutes)
		}
		p.write(point{0, 8}, rowFont().shorten(oneLine(unit), namesWidth-14), rowFont(), muted, left)
	}
	t.pieces = append(t.pieces, p)
}

func (t *timeline) drawNames(bars []bar) {
	busy := make([]int, len(t.Start)+1)
	for _, b := range bars {
		for _, player := range b.players {
			busy[player] += max(0, min(b.until, t.Route.Time)-b.at)
		}
	}
	var p piece
	for player := 1; player < len(busy); player++ {
		y := laneMiddle(player)
		p.write(point{0, y - 8}, t.Say(catalog.LanePlayer, player), titleFont(), ink, left)
		p.write(point{0, y + 9}, t.Say(catalog.LaneIdle, t.clock(t.Route.Time-busy[player])), rowFont(), muted, left)
	}
	t.pieces = append(t.pieces, p)
}

func (t *timeline) drawBar(b bar) {
	p := piece{about: about{class: "bar", line: b.line, tooltip: fmt.Sprintf("%s–%s · %s", t.clock(b.at), t.clock(b.until), b.text)}}
	look := startLook
	switch {
	case b.critical:
		look, p.about.class = markedLook, "bar critical"
	case b.walk:
		look = plainLook
	}
	ground, border, _ := look.colours()
	border.width *= 0.7
	width := t.x(b.until) - t.x(b.at)
	words, whole := rowFont().wrap(oneLine(b.text), width-9, 3)
	if !whole {
		words = nil
		if number := strconv.Itoa(len(t.notes) + 1); !b.walk && len(t.notes) < mostNotes {
			words, t.notes = []string{number}, append(t.notes, oneLine(p.about.tooltip))
		}
	}
	for _, player := range b.players {
		middle := point{t.x(b.at) + width/2, laneMiddle(player)}
		p.paint(box(middle, point{max(2, width-2.5), barHeight}, 5), ground, border)
		for i, line := range words {
			if whole {
				p.write(middle.plus(point{y: 13.5 * (float64(i) - float64(len(words)-1)/2)}), line, rowFont(), ink, centre)
			} else { // staggered, so that the numbers of very short bars do not meet
				t.numbers.pill(middle.plus(point{y: 15 * float64(len(t.notes)%3-1) * min(1, max(0, 22-width))}), line, ink, centre)
			}
		}
	}
	t.pieces = append(t.pieces, p)
}

// drawEnds marks the end of the route and the time limit, and returns the width
// of the timeline. A limit that is far off is drawn past a break in the axis.
func (t *timeline) drawEnds(bottom float64) (width float64) {
	p := piece{about: about{class: "ends"}}
	mark := func(x float64, text string, with pen, side align) {
		p.stroke(lines(point{x, axisHeight - 6}, point{x, bottom + 14}), with)
		used := p.pill(point{x + 8*float64(side-centre), bottom + 14}, oneLine(text), with.colour, side)
		width = max(width, x+8, x+(used-8)*float64(right-side)/2)
	}
	end, endSide, limitSide := t.x(t.Route.Time), right, left
	if t.TimeLimit != world.None {
		limit := t.x(t.TimeLimit)
		if t.TimeLimit > t.span {
			limit = t.x(t.span) + 44
			p.write(point{limit - 22, (axisHeight + bottom) / 2}, "· · ·", titleFont(), outline, centre)
		}
		if limit < end {
			endSide, limitSide = left, right
		}
		mark(limit, t.Say(catalog.AxisLimit, t.ticks(t.TimeLimit)), pen{colour: danger, width: 1.6, dashed: true}, limitSide)
	}
	switch {
	case t.isLate():
		mark(end, t.Say(catalog.AxisTooLate, t.ticks(t.Route.Time)), pen{colour: danger, width: 1.6}, endSide)
	case t.Wins:
		mark(end, t.Say(catalog.AxisWonAt, t.ticks(t.Route.Time)), pen{colour: hues[green].strong, width: 1.6}, endSide)
	default:
		mark(end, t.ticks(t.Route.Time), pen{colour: muted, width: 1.6}, endSide)
	}
	t.pieces = append(t.pieces, p)
	return max(width, namesWidth+axisWidth)
}

// drawNotes lists the numbered bars in columns, and returns where they end.
func (t *timeline) drawNotes(top float64) (bottom float64) {
	const columns, gap = 3, 5
	var p piece
	rows, y := (len(t.notes)+columns-1)/columns, top
	bottom = top
	for i, note := range t.notes {
		if i%rows == 0 {
			y = top + rowHeight
		}
		x := namesWidth + float64(i/rows)*axisWidth/columns
		p.pill(point{x, y}, strconv.Itoa(i+1), ink, left)
		wrapped, _ := rowFont().wrap(note, axisWidth/columns-46, math.MaxInt)
		for _, line := range wrapped {
			p.write(point{x + 34, y}, line, rowFont(), ink, left)
			y += rowHeight
		}
		y += gap
		bottom = max(bottom, y-rowHeight)
	}
	t.pieces = append(t.pieces, p)
	return bottom - 4
}
