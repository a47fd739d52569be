package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"example.com/wayout"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/world"
)

// A teamPage prints a team report.
type teamPage struct {
	*app
	voice
	w *world.World
	*wayout.TeamReport
}

func (p teamPage) write() {
	if name := terminal.Safe(p.w.Level.Name); name != "" {
		fmt.Fprintln(p.out, p.Style.Bold(name))
	}
	fmt.Fprint(p.out, p.premise(), "\n\n")
	p.writeSizes()
	fmt.Fprintln(p.out)
	for _, line := range slices.Concat(p.reasons(), p.smallest(), p.enough(), p.setbacks()) {
		fmt.Fprintln(p.out, line)
	}
	if t := p.shown(); t != nil && t.Time > 0 {
		fmt.Fprintln(p.out)
		p.writeSchedule(t)
	}
}

func (p teamPage) premise() string {
	line := p.say("These are the times of a team that makes no mistakes.", "以下是一支从不出错的队伍所需的时间。")
	if p.TimeLimit != nil {
		line += p.say(" The limit is %s.", "时限为 %s。", p.span(*p.TimeLimit))
	}
	if p.Pace != 1 {
		line += p.say("\nEvery action takes %v times as long", "\n每个动作的用时都乘以 %v", p.Pace)
		if p.Rounded {
			line += p.say(", rounded to the nearest %s", "，并四舍五入到 %s", p.span(1))
		}
		line += p.say(".", "。")
	}
	return line
}

func (p teamPage) writeSizes() {
	table := terminal.Table{Indent: "  ", Right: []int{0}}
	row := func(players, time, against, idle, wait string) {
		if p.TimeLimit == nil {
			table.Row(players, time, idle, wait)
		} else {
			table.Row(players, time, against, idle, wait)
		}
	}
	row(p.head("Players", "人数"), p.head("Least time", "最短用时"), p.head("Against the limit", "对照时限"), p.head("Idle", "空闲"), p.head("Longest wait", "最长等待"))
	for _, t := range p.Teams {
		var idle, wait string
		if t.Route != nil && t.Time > 0 {
			idle, wait = idleShare(t), p.span(slices.Max(t.LongestWait))
		}
		row(strconv.Itoa(t.Players), p.leastTime(t), p.against(t), idle, wait)
	}
	table.Write(p.out)
}

// idleShare words how much of a team's time is idle. It rounds up, so that 0% means none.
func idleShare(t wayout.TeamResult) string {
	idle, all := 0, t.Time*t.Players
	for _, time := range t.Idle {
		idle += time
	}
	return fmt.Sprint((100*idle+all-1)/all, "%")
}

func (p teamPage) leastTime(t wayout.TeamResult) string {
	switch {
	case t.Status == wayout.Unsolvable:
		return p.Style.Red(p.say("cannot win", "无法通关"))
	case t.Optimal:
		return p.span(t.Time)
	case t.Route != nil:
		return p.Style.Yellow(p.say("%s to %s", "%s 至 %s", p.at(*t.LowerBound), p.span(t.Time)))
	}
	return p.Style.Yellow(p.say("unknown, at least %s", "未知，至少 %s", p.span(*t.LowerBound)))
}

func (p teamPage) against(t wayout.TeamResult) string {
	switch {
	case p.TimeLimit == nil:
	case t.Status == wayout.Solved:
		return p.Style.Green(p.say("%s to spare", "富余 %s", p.span(*p.TimeLimit-t.Time)))
	case t.Status == wayout.OutOfTime:
		return p.Style.Red(p.say("%s over", "超时 %s", p.span(t.Time-*p.TimeLimit)))
	case t.Route != nil && t.Time <= *p.TimeLimit:
		return p.Style.Green(p.say("in time", "来得及"))
	case t.LowerBound != nil && *t.LowerBound > *p.TimeLimit:
		return p.Style.Red(p.say("over", "超时"))
	}
	return ""
}

// reasons says why teams cannot win, each reason once, and what ended a search.
func (p teamPage) reasons() (lines []string) {
	var told []string
	for _, t := range p.Teams {
		if t.Reason != nil && !slices.Contains(told, t.Reason.Message) {
			told = append(told, t.Reason.Message)
			lines = append(lines, p.say("%s cannot win: %s.", "%s无法通关：%s。", p.players(t.Players), terminal.Safe(t.Reason.Message)))
		}
	}
	if i := slices.IndexFunc(p.Teams, func(t wayout.TeamResult) bool { return t.Status == wayout.Unknown }); i >= 0 {
		lines = append(lines, p.unknownLine(p.Lang, p.Teams[i].Limit))
	}
	return lines
}

func (p teamPage) last() wayout.TeamResult { return p.Teams[len(p.Teams)-1] }

func (p teamPage) sized(players int) *wayout.TeamResult {
	if i := players - p.Teams[0].Players; i >= 0 && i < len(p.Teams) {
		return &p.Teams[i]
	}
	return nil
}

func (p teamPage) smallest() []string {
	least, most := p.Teams[0].Players, p.last().Players
	var inTime string
	if p.TimeLimit != nil {
		inTime = p.say(" in time", "在时限内")
	}
	switch {
	case p.Floor == nil:
		return []string{p.say("No team of any size can win.", "任何人数都无法通关。")}
	case p.TimeLimit != nil && *p.Floor > *p.TimeLimit:
		return []string{p.say("No team of any size can win in time: none beats %s.", "任何人数都无法在时限内通关：至少需要 %s。", p.span(*p.Floor))}
	case least == most:
	case p.Smallest > 0 && least == 1:
		return []string{p.say("The smallest team that can win%s is %s.", "能%s通关的最少人数是 %s。", inTime, p.players(p.Smallest))}
	case p.Smallest > 0:
		return []string{p.say("Of teams of %d to %d, the smallest that can win%s is %s.", "在 %d 至 %d 人中，能%s通关的最少人数是 %s。", least, most, inTime, p.players(p.Smallest))}
	case !slices.ContainsFunc(p.Teams, func(t wayout.TeamResult) bool { return t.Status == wayout.Unknown }):
		return []string{p.say("No team of %d to %d can win%s.", "%d 至 %d 人都无法%s通关。", least, most, inTime)}
	}
	return nil
}

func (p teamPage) enough() []string {
	switch t := p.sized(p.Enough); {
	case t != nil && t.Time == *p.Floor && t.Players == p.Teams[0].Players:
		return []string{p.say("A larger team adds nothing: no team of any size beats %s.", "再加人也不会更快：任何人数都快不过 %s。", p.span(t.Time))}
	case t != nil && t.Time == *p.Floor:
		return []string{p.say("Past %s another adds nothing: no team of any size beats %s.", "超过 %s后，再加人也不会更快：任何人数都快不过 %s。", p.players(t.Players), p.span(t.Time))}
	case t != nil:
		return []string{p.say("Past %s another adds nothing, up to the %d tried.", "超过 %s后，再加人也不会更快（试到 %d 人为止）。", p.players(t.Players), p.last().Players)}
	case p.last().Optimal && *p.Floor > 0:
		return []string{p.say("A team of more than %d may be faster, but none beats %s; --players tries one.", "多于 %d 人也许更快，但快不过 %s；可用 --players 试算。", p.last().Players, p.span(*p.Floor))}
	}
	return nil
}

// setbacks names the first team that is proved to do worse than a smaller one.
func (p teamPage) setbacks() []string {
	for i, t := range p.Teams[1:] {
		if before := p.Teams[i]; before.Route != nil && (t.Status == wayout.Unsolvable || t.Optimal && t.Time > before.Time) {
			return []string{p.say("A bigger team can do worse here: compare %d players with %d.", "这里人多反而可能更糟：请比较 %d 人与 %d 人。", t.Players, before.Players)}
		}
	}
	return nil
}

// shown returns the team whose schedule is printed: the level's own if it wins
// in time, else the smallest of the fastest. A sheet has no team of its own.
func (p teamPage) shown() *wayout.TeamResult {
	if own := p.sized(len(p.w.Start)); own != nil && own.Status == wayout.Solved && p.w.Level.Source.Format != "csv" {
		return own
	}
	winners := slices.DeleteFunc(slices.Clone(p.Teams), func(t wayout.TeamResult) bool { return t.Route == nil })
	if len(winners) == 0 {
		return nil
	}
	return new(slices.MinFunc(winners, func(a, b wayout.TeamResult) int { return cmp.Compare(a.Time, b.Time) }))
}
