package cli

import (
	"bytes"
	"fmt"
	"slices"

	"example.com/wayout"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/rules"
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

func framed(bar []byte) string { return "|" + string(bar) + "|" }

func (p teamPage) writeSchedule(t *wayout.TeamResult) {
	title := p.Style.Bold(p.say("%s: %s", "%s：%s", p.players(t.Players), p.span(t.Time)))
	if len(p.Teams) > 1 {
		title += p.Style.Dim(p.say(" (--players N shows another team)", "（用 --players N 查看其他人数）"))
	}
	fmt.Fprint(p.out, title, "\n\n")
	line := newTimeline(t.Time)
	table := terminal.Table{Indent: "  ", Right: []int{2, 3}}
	axis := p.Style.Dim("0" + terminal.PadLeft(p.at(t.Time), line.columns+1))
	if slices.ContainsFunc(t.Steps, func(st level.Step) bool { return st.Do != level.Move }) {
		table.Row(p.head("Puzzle", "谜题"), p.head("Who", "谁"), p.head("Start", "开始"), p.head("Slack", "余量"), axis)
		p.addJobs(&table, line, t)
		if t.Open != nil {
			table.Row(p.head("Open at once", "同时可解"), "", "", "", framed(openBar(line, t.Open)))
		}
		table.Row()
		axis = ""
	}
	table.Row("", p.head("Who", "谁"), p.head("Idle", "空闲"), p.head("Wait", "久等"), axis)
	for player := range t.Players {
		table.Row("", p.Players(rules.Only(player)), p.at(t.Idle[player]), p.at(t.LongestWait[player]), framed(playerBar(line, t, player+1)))
	}
	table.Write(p.out)
	fmt.Fprint(p.out, "\n", p.Style.Dim(p.say(
		"# no slack  = work  - walking  . slack: it can start that much later at no cost\nWait is a player's longest stretch with nothing to do.",
		"# 没有余量  = 解谜  - 走路  . 余量：可以推迟这么久而不影响总用时\n“久等”是一名玩家最长的一段无事可做的时间。")), "\n")
	if path := p.criticalJobs(t); path != nil {
		fmt.Fprint(p.out, "\n", flow(p.say("Critical path: ", "关键路径："), path, " → "), "\n")
	}
}

func (p teamPage) addJobs(table *terminal.Table, line timeline, t *wayout.TeamResult) {
	for i, st := range t.Steps {
		if st.Do == level.Move {
			continue
		}
		name, slack, bar := p.job(p.w, st), "", line.blank()
		if t.Slack != nil {
			slack = p.at(t.Slack[i])
			line.fill(bar, st.Until, st.Until+t.Slack[i], markSlack)
		}
		if line.fill(bar, st.At, max(st.Until, st.At+1), markOf(t, i)); markOf(t, i) == markCritical {
			name = p.Style.Bold(name)
		}
		table.Row(name, p.Players(teamOf(st)), p.at(st.At), slack, framed(bar))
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
func (p teamPage) criticalJobs(t *wayout.TeamResult) (jobs []string) {
	var walker []int
	for _, number := range t.Critical {
		switch st := t.Steps[number-1]; {
		case st.Do != level.Move:
			jobs, walker = append(jobs, p.job(p.w, st)), nil
		case slices.Equal(walker, st.Players):
			jobs[len(jobs)-1] = p.job(p.w, st)
		case st.Until > st.At:
			jobs, walker = append(jobs, p.job(p.w, st)), st.Players
		}
	}
	return jobs
}
