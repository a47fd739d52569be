package cli

import (
	"bytes"
	"fmt"
	"slices"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/wording/narrate"
	"example.com/wayout/level"
)

// The marks of a timeline. They are ASCII, because Chinese terminals draw
// block characters two columns wide.
const (
	markCritical = '#'
	markWork     = '='
	markWalk     = '-'
	markSlack    = '.'
)

const timelineColumns = 40

// A timeline maps the time of a schedule onto columns.
type timeline struct{ time, columns int }

func newTimeline(time int) timeline {
	if time <= timelineColumns {
		return timeline{time, timelineColumns / time * time}
	}
	return timeline{time, timelineColumns}
}

func (l timeline) blank() []byte { return bytes.Repeat([]byte{' '}, l.columns) }

// fill marks the columns of a stretch of time: at least one, unless it is empty.
func (l timeline) fill(bar []byte, from, until int, mark byte) {
	column := func(time int) int { return (min(time, l.time)*l.columns + l.time/2) / l.time }
	first := min(column(from), l.columns-1)
	for c := first; from < until && c < max(column(until), first+1); c++ {
		bar[c] = mark
	}
}

func framed(bar []byte) catalog.Text { return catalog.Verbatim("|" + string(bar) + "|") }

// clock tells a time with no unit.
func (p teamPage) clock(time int) catalog.Text { return catalog.Verbatim(p.unit.Clock(time)) }

func (p teamPage) writeSchedule(t *wayout.TeamResult) {
	title := p.bold(catalog.Labelled.With(catalog.Players.With(t.Players), p.unit.Span(t.Time)))
	if len(p.Teams) > 1 {
		title = catalog.Bracketed.With(title, p.dim(catalog.TeamShowAnother))
	}
	p.paragraph(title)
	fmt.Fprintln(p.out)
	line := newTimeline(t.Time)
	table := terminal.Table{Indent: "  ", Right: []int{2, 3}}
	axis := p.dim(catalog.Verbatim("0" + terminal.PadLeft(p.unit.Clock(t.Time), line.columns+1)))
	if slices.ContainsFunc(t.Steps, func(st level.Step) bool { return st.Do != level.Move }) {
		p.row(&table, p.dim(catalog.TeamPuzzleColumn), p.dim(catalog.TeamWhoColumn), p.dim(catalog.TeamStartColumn), p.dim(catalog.TeamSlackColumn), axis)
		p.addJobs(&table, line, t)
		if t.Open != nil {
			p.row(&table, p.dim(catalog.TeamOpenAtOnce), nil, nil, nil, framed(openBar(line, t.Open)))
		}
		table.Row()
		axis = nil
	}
	p.row(&table, nil, p.dim(catalog.TeamWhoColumn), p.dim(catalog.TeamIdleColumn), p.dim(catalog.TeamWaitColumn), axis)
	for player := range t.Players {
		p.row(&table, nil, narrate.Team(player+1), p.clock(t.Idle[player]), p.clock(t.LongestWait[player]), framed(playerBar(line, t, player+1)))
	}
	table.Write(p.out)
	p.paragraph(p.dim(catalog.TeamTimelineKey))
	if path := p.criticalJobs(t); path != nil {
		p.paragraph(catalog.Verbatim(flow(p.say.Say(catalog.Labelled, catalog.TeamCriticalPath, ""), p.say.SprintEach(path), " → ")))
	}
}

func (p teamPage) addJobs(table *terminal.Table, line timeline, t *wayout.TeamResult) {
	for i, st := range t.Steps {
		if st.Do == level.Move {
			continue
		}
		var slack catalog.Text
		name, bar := p.names.job(st), line.blank()
		if t.Slack != nil {
			slack = p.clock(t.Slack[i])
			line.fill(bar, st.Until, st.Until+t.Slack[i], markSlack)
		}
		if line.fill(bar, st.At, max(st.Until, st.At+1), markOf(t, i)); markOf(t, i) == markCritical {
			name = p.bold(name)
		}
		p.row(table, name, narrate.Team(st.Players...), p.clock(st.At), slack, framed(bar))
	}
}

func markOf(t *wayout.TeamResult, step int) byte {
	switch {
	case t.Steps[step].Do == level.Move:
		return markWalk
	case t.Slack != nil && t.Slack[step] == 0:
		return markCritical
	}
	return markWork
}

func playerBar(line timeline, t *wayout.TeamResult, player int) []byte {
	bar := line.blank()
	for i, st := range t.Steps {
		if slices.Contains(st.Players, player) {
			line.fill(bar, st.At, st.Until, markOf(t, i))
		}
	}
	return bar
}

// openBar shows how many puzzles are open as digits, and "+" for ten or more.
func openBar(line timeline, counts []wayout.OpenCount) []byte {
	bar := line.blank()
	for _, open := range counts {
		line.fill(bar, open.At, line.time, "0123456789+"[min(open.Count, 10)])
	}
	return bar
}

// criticalJobs names the steps of the critical path. A walk is told by where it
// ends, and not at all if it takes no time.
func (p teamPage) criticalJobs(t *wayout.TeamResult) (jobs []catalog.Text) {
	var walker []int
	for _, number := range t.Critical {
		switch st := t.Steps[number-1]; {
		case st.Do != level.Move:
			jobs, walker = append(jobs, p.names.job(st)), nil
		case slices.Equal(walker, st.Players):
			jobs[len(jobs)-1] = p.names.job(st)
		case st.Until > st.At:
			jobs, walker = append(jobs, p.names.job(st)), st.Players
		}
	}
	return jobs
}
