package chart

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// A puzzle is a box that an arrow joins to another.
type puzzle struct {
	*Box
	id        string
	anyOne    bool // it is an `or`
	time      *span
	needs     []link
	neededFor []link
}

// A link is an arrow, as one of the puzzles at its ends sees it.
type link struct {
	other *puzzle
	at    level.Position
}

type builder struct {
	*read.File
	chart   *Chart
	puzzles []*puzzle // in the order of their boxes
}

// Build makes a level of a chart: an action for each puzzle, in one room.
func Build(f *read.File, c *Chart) *level.Level {
	b := builder{File: f, chart: c}
	if f.Err() != nil || !b.findPuzzles() {
		return nil
	}
	b.namePuzzles()
	if f.Stopped != nil {
		return nil
	}
	ends := slices.DeleteFunc(slices.Clone(b.puzzles), func(p *puzzle) bool { return len(p.neededFor) > 0 })
	if b.reportLoops(len(ends) > 0); len(ends) > 1 {
		names := catalog.Each(ends, func(p *puzzle) catalog.Text { return catalog.Quoted.With(read.Brief(p.id)) })
		f.Warn(ends[0].At, catalog.ChartSeveralEnds.With(len(ends), some(names, mostListed)), catalog.ChartJoinEnds)
	}
	l := &level.Level{Name: oneLine(c.Title), Meta: level.Meta{At: c.At}}
	b.addActions(l)
	for i, end := range ends {
		l.Goal = append(l.Goal, cond.Quote(end.id))
		l.Values = append(l.Values, level.ValuePosition{Field: "goal", Index: i, At: end.At})
	}
	return l
}

// findPuzzles follows the arrows, and reports whether any joins two boxes.
func (b *builder) findPuzzles() bool {
	c := b.chart
	byBox, drawn := make([]*puzzle, len(c.Boxes)), map[[2]int]bool{}
	puzzleOf := func(box int) *puzzle {
		if byBox[box] == nil {
			byBox[box] = &puzzle{Box: &c.Boxes[box]}
		}
		return byBox[box]
	}
	unsound := 0
	for _, a := range c.Arrows {
		if !b.Going() {
			return false
		}
		if !c.isSound(a) {
			if unsound++; unsound <= diag.Cap+1 { // no more are shown
				message, fix := c.flaw(a)
				b.Warn(a.At, message, fix)
			}
			continue
		}
		if a.HeadAtFrom {
			a.From, a.To = a.To, a.From
		}
		if pair := [2]int{a.From, a.To}; !drawn[pair] {
			from, to := puzzleOf(a.From), puzzleOf(a.To)
			from.neededFor, to.needs, drawn[pair] = append(from.neededFor, link{to, a.At}), append(to.needs, link{from, a.At}), true
		}
	}
	var alone []catalog.Text
	var firstAlone level.Position
	for i, p := range byBox {
		if box := c.Boxes[i]; p != nil {
			b.puzzles = append(b.puzzles, p)
		} else if !box.Group && oneLine(box.Label) != "" {
			alone, firstAlone = append(alone, catalog.Quoted.With(c.name(i))), cmp.Or(firstAlone, box.At)
		}
	}
	switch {
	case len(c.Arrows) == 0:
		b.Mistakes.Add(c.At, catalog.ChartHasNoArrows, catalog.ChartDrawArrows)
	case len(b.puzzles) == 0:
		message, fix := c.flaw(c.Arrows[0])
		b.Mistakes.Add(c.Arrows[0].At, catalog.ChartNoArrowLeft.With(message), fix)
	case len(alone) > 0:
		b.Note(firstAlone, catalog.ChartBoxesAlone.With(len(alone), some(alone, 10)), catalog.ChartJoinBoxes)
	}
	return len(b.puzzles) > 0
}

// namePuzzles reads each label, and makes an id of it that no other puzzle has.
func (b *builder) namePuzzles() {
	withLabel := map[string][]*puzzle{} // by the key of the label
	for _, p := range b.puzzles {
		if !b.Going() {
			return
		}
		p.id = withoutQuotes.Replace(b.cutTime(p))
		key := ident.Key(p.id)
		p.anyOne, withLabel[key] = key == "or" || key == "或" || key == "或者", append(withLabel[key], p)
	}
	taken := map[string]int{} // by the key of an id, how many puzzles have asked for it
	for key, same := range withLabel {
		if key != "" && len(same) == 1 {
			taken[key] = 1
		}
	}
	for _, p := range b.puzzles {
		label, own := p.id, withoutQuotes.Replace(oneLine(p.ID))
		same := withLabel[ident.Key(label)]
		switch {
		case !b.Going():
			return
		case ident.Key(label) == "":
			p.id = unique(own, taken)
			b.Note(p.At, catalog.ChartBoxUnlabelled.With(read.Brief(p.id), b.neighbour(p)), catalog.ChartLabelBox)
		case len(same) > 1:
			if p.id = unique(label+" ("+own+")", taken); p == same[1] && !p.anyOne {
				b.Note(p.At, catalog.ChartLabelRepeated.With(len(same), read.Brief(label), read.Brief(p.id)), catalog.ChartRenameOrMerge)
			}
		}
	}
}

// withoutQuotes changes the one sign that a name in a condition cannot hold.
var withoutQuotes = strings.NewReplacer(`"`, "'", "＂", "'")

// unique returns an id, with a number after it if it is taken or blank, and takes that.
func unique(wanted string, taken map[string]int) string {
	key := ident.Key(wanted)
	for id := wanted; ; id = strings.TrimSpace(fmt.Sprintf("%s %d", wanted, taken[key])) {
		if tried := ident.Key(id); tried != "" && taken[tried] == 0 {
			taken[tried] = 1
			return id
		}
		taken[key]++
	}
}

// neighbour names a box by which the author can find a puzzle that has no label.
func (b *builder) neighbour(p *puzzle) string {
	links := slices.Concat(p.needs, p.neededFor)
	labelled := slices.IndexFunc(links, func(l link) bool { return ident.Key(l.other.id) != "" })
	other := links[max(labelled, 0)].other
	return read.Brief(cmp.Or(other.id, other.ID))
}

// addActions counts in minutes, or in seconds if any puzzle needs them.
func (b *builder) addActions(l *level.Level) {
	tick, untimed := 60, 0
	l.Unit = "min"
	if slices.ContainsFunc(b.puzzles, func(p *puzzle) bool { return p.time != nil && (p.time.low%60 != 0 || p.time.high%60 != 0) }) {
		tick, l.Unit = 1, "s"
	}
	l.Actions = read.Reserve[level.Action](b.File, len(b.puzzles))
	for _, p := range b.puzzles {
		a := level.Action{ID: p.id, Meta: level.Meta{At: p.At}}
		size := len(p.id)
		for _, need := range p.needs {
			size += len(need.other.id) + 64
		}
		if !b.Going() || !b.Take(b.Kept, size) {
			return
		}
		for i, need := range p.needs {
			a.Requires = append(a.Requires, cond.Quote(need.other.id))
			a.Values = append(a.Values, level.ValuePosition{Field: "requires", Index: i, At: need.at})
		}
		if p.anyOne && len(p.needs) > 1 {
			a.Requires, a.Values = level.Condition{strings.Join(a.Requires, " or ")}, a.Values[:1]
		}
		switch {
		case p.time != nil:
			b.setTime(&a, level.Range{Low: p.time.low / tick, High: p.time.high / tick})
		case p.anyOne:
			a.Time = new(0)
		default:
			a.Time, untimed = new(60/tick), untimed+1
		}
		l.Actions = append(l.Actions, a)
	}
	assumed := catalog.ChartAssumed.With(len(b.puzzles))
	if untimed > 0 {
		assumed = catalog.ChartAssumedTimes.With(untimed, len(b.puzzles))
	}
	b.Note(b.chart.At, assumed, catalog.ChartGetSheet)
}

func (b *builder) setTime(a *level.Action, ticks level.Range) {
	switch {
	case ticks.High > cond.MaxNumber:
		b.Mistakes.Add(a.At, catalog.ChartTimeTooLong.With(read.Brief(a.ID)), catalog.SheetShortenTime)
	case ticks.Low == ticks.High || ticks.Low == 0: // a range cannot start at 0
		a.Time = new(ticks.Midpoint())
	default:
		a.Range = &ticks
	}
}
