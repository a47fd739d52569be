package teller

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// Steps words each step of a route that begins at from, which it does not
// change. It stops before a step that is illegal.
func (t Teller) Steps(from *rules.State, r level.Route) []Line {
	lines := make([]Line, 0, len(r.Steps))
	replay(from, r, func(s *rules.State, st rules.Step) { lines = append(lines, t.Step(s, st)) })
	return lines
}

func replay(from *rules.State, r level.Route, visit func(*rules.State, rules.Step)) {
	s := from.Clone()
	r.Time = 0 // the last wait has no step
	_ = route.Walk(budget.Unlimited(), s, r, func(st rules.Step) { visit(s, st) })
}

// Write prints a route that begins at from: a row for each step and each wait,
// under its time and, in a team, its players. A door's puzzle and an action's
// words are told once. With fold, a walk on which nothing happens takes one row.
func (t Teller) Write(out io.Writer, from *rules.State, r level.Route, fold bool) {
	w, team := from.World, len(from.Players) > 1
	f := newFolder(t, w, len(r.Steps))
	told := map[rules.Step]bool{}
	replay(from, r, func(s *rules.State, st rules.Step) {
		line := t.begin(s, st)
		if st.Players = 0; line.Notes != nil {
			if told[st] {
				line.Notes = nil
			}
			told[st] = true
		}
		if f.add(&line); !fold {
			f.endWalk()
		}
	})
	f.endWalk()
	if team && !w.Turns {
		f.lines = together(f.lines)
	}
	t.table(t.withWaits(from, f.lines, r.Time), team).Write(out)
}

// together joins the players who go the same way side by side. It keeps the
// order of the steps of one instant, since a later one may need an earlier one.
func together(lines []Line) []Line {
	joined := lines[:0]
	for _, line := range lines {
		if n := len(joined); n > 0 && line.step.Kind == world.Move {
			last := &joined[n-1]
			if last.At == line.At && last.Until == line.Until && last.Text == line.Text && last.Players&line.Players == 0 {
				last.Players |= line.Players
				continue
			}
		}
		joined = append(joined, line)
	}
	return joined
}

// withWaits adds a line for each stretch, up to end, in which nobody does anything.
func (t Teller) withWaits(from *rules.State, lines []Line, end int) []Line {
	all, busyUntil := make([]Line, 0, len(lines)), from.Time
	for _, p := range from.Players {
		busyUntil = max(busyUntil, p.Until)
	}
	wait := func(until int) {
		if until > busyUntil {
			all = append(all, Line{At: busyUntil, Until: until, Text: t.Lang.Pick("Wait ", "等待 ") + t.Time(from.World, until-busyUntil)})
		}
	}
	for _, line := range lines {
		wait(line.At)
		all, busyUntil = append(all, line), max(busyUntil, line.Until)
	}
	wait(end)
	return all
}

func (t Teller) table(lines []Line, team bool) *terminal.Table {
	table := &terminal.Table{Indent: "  ", Right: []int{0}}
	row := func(time, who, what string) {
		if team {
			table.Row(t.Style.Dim(time), who, what)
		} else {
			table.Row(t.Style.Dim(time), what)
		}
	}
	if len(lines) > 0 {
		row(t.Lang.Pick("time", "时刻"), t.Style.Dim(t.Lang.Pick("who", "玩家")), t.Style.Dim(t.Lang.Pick("step", "步骤")))
	}
	for _, line := range lines {
		time := strconv.Itoa(line.At)
		if team && line.Until > line.At {
			time += "-" + strconv.Itoa(line.Until)
		}
		row(time, t.Players(line.Players), line.Text)
		for _, note := range line.Notes {
			row("", "", "  "+t.Style.Dim(note))
		}
	}
	return table
}

// Players names a team: "P1+P3".
func (t Teller) Players(team rules.Team) string {
	var numbers []string
	for p := range team.Players() {
		numbers = append(numbers, strconv.Itoa(p+1))
	}
	if numbers == nil {
		return ""
	}
	return t.Lang.Pick("P"+strings.Join(numbers, "+P"), "玩家"+strings.Join(numbers, "+"))
}

// Opening says where the players are and what they hold. It returns "" if the
// level has one room and they hold nothing.
func (t Teller) Opening(s *rules.State) string {
	w := s.World
	var places []string
	told := rules.Team(0)
	for i, p := range s.Players {
		var together rules.Team
		for j := i; j < len(s.Players) && told&rules.Only(i) == 0; j++ {
			if s.Players[j].Room == p.Room {
				together |= rules.Only(j)
			}
		}
		switch told |= together; together.Size() {
		case 0:
		case len(s.Players):
			places = append(places, t.room(w, p.Room))
		default:
			places = append(places, t.room(w, p.Room)+" ("+t.Players(together)+")")
		}
	}
	var held world.Bag
	for item, count := range s.Held {
		if count > 0 {
			held = append(held, world.Stack{Item: item, Count: count})
		}
	}
	if len(w.Rooms) == 1 {
		if held == nil {
			return ""
		}
		return fmt.Sprintf(t.Lang.Pick("Start with %s.", "开始时带着%s。"), t.Bag(w, held))
	}
	opening := fmt.Sprintf(t.Lang.Pick("Start in %s", "从%s出发"), t.Lang.List(places))
	if held != nil {
		opening += t.Lang.Pick(" with ", "，带着") + t.Bag(w, held)
	}
	return opening + t.Lang.Pick(".", "。")
}
