package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/wording/narrate"
	"example.com/wayout/level"
)

// A teamPage prints a team report.
type teamPage struct {
	*app
	*wayout.TeamReport
	level *level.Level
	names levelNames
	unit  narrate.Unit // the report's, which a pace can make finer than the level's
}

func (p teamPage) write() {
	p.println(p.bold(safe(p.level.Name)))
	p.writePremise()
	fmt.Fprintln(p.out)
	p.writeSizes()
	p.paragraph(append(p.reasons(), p.smallest(), p.enough(), p.setback())...)
	if t := p.shown(); t != nil && t.Time > 0 {
		p.writeSchedule(t)
	}
}

func (p teamPage) writePremise() {
	var limit catalog.Text
	if p.TimeLimit != nil {
		limit = catalog.TheLimitIs.With(p.unit.Span(*p.TimeLimit))
	}
	p.println(catalog.Join(catalog.Space, catalog.TeamPremise, limit))
	if p.Rounded {
		p.println(catalog.TeamPacedAndRounded.With(p.Pace, p.unit.Span(1)))
	} else if p.Pace != 1 {
		p.println(catalog.TeamPaced.With(p.Pace))
	}
}

func (p teamPage) writeSizes() {
	table := terminal.Table{Indent: "  ", Right: []int{0}}
	row := func(players, time, against, idle, wait catalog.Text) {
		if p.TimeLimit == nil {
			p.row(&table, players, time, idle, wait)
		} else {
			p.row(&table, players, time, against, idle, wait)
		}
	}
	row(p.dim(catalog.TeamSizeColumn), p.dim(catalog.TeamTimeColumn), p.dim(catalog.TeamLimitColumn), p.dim(catalog.TeamIdleColumn), p.dim(catalog.TeamLongestWaitColumn))
	for _, t := range p.Teams {
		var idle, wait catalog.Text
		if t.Route != nil && t.Time > 0 {
			idle, wait = idleShare(t), p.unit.Span(slices.Max(t.LongestWait))
		}
		row(catalog.Verbatim(strconv.Itoa(t.Players)), p.leastTime(t), p.against(t), idle, wait)
	}
	table.Write(p.out)
}

// idleShare words how much of a team's time is idle. It rounds up, so that 0% means none.
func idleShare(t wayout.TeamResult) catalog.Text {
	idle, all := 0, t.Time*t.Players
	for _, time := range t.Idle {
		idle += time
	}
	return catalog.Verbatim(fmt.Sprint((100*idle+all-1)/all, "%"))
}

func (p teamPage) leastTime(t wayout.TeamResult) catalog.Text {
	switch {
	case t.Status == wayout.Unsolvable:
		return p.red(catalog.TeamCannotWinCell)
	case t.Optimal:
		return p.unit.Span(t.Time)
	case t.Route != nil:
		return p.yellow(catalog.TeamTimeBetween.With(p.unit.Clock(*t.LowerBound), p.unit.Span(t.Time)))
	}
	return p.yellow(catalog.TeamTimeAtLeast.With(p.unit.Span(*t.LowerBound)))
}

// against compares a team's time with the time limit, as far as that is known.
func (p teamPage) against(t wayout.TeamResult) catalog.Text {
	if p.TimeLimit == nil || t.Status == wayout.Unsolvable {
		return nil
	}
	switch limit := *p.TimeLimit; {
	case t.Optimal && t.Time <= limit:
		return p.green(catalog.TeamTimeToSpare.With(p.unit.Span(limit - t.Time)))
	case t.Optimal:
		return p.red(catalog.TeamTimeOver.With(p.unit.Span(t.Time - limit)))
	case t.Route != nil && t.Time <= limit:
		return p.green(catalog.TeamIsInTime)
	case *t.LowerBound > limit:
		return p.red(catalog.TeamIsOver)
	}
	return nil
}

// reasons says why teams cannot win, each reason once, and what is left unproved.
func (p teamPage) reasons() (lines []catalog.Text) {
	told := map[string]bool{}
	for _, t := range p.Teams {
		if t.Reason != nil && !told[t.Reason.Message] {
			told[t.Reason.Message] = true
			lines = append(lines, catalog.TeamCannotWin.With(t.Players, safe(t.Reason.Message)))
		}
	}
	if slices.ContainsFunc(p.Teams, func(t wayout.TeamResult) bool { return t.Route != nil && !t.Optimal }) {
		lines = append(lines, catalog.TeamWinsUnproved)
	}
	if i := slices.IndexFunc(p.Teams, func(t wayout.TeamResult) bool { return t.Winnable == nil }); i >= 0 {
		lines = append(lines, p.unknownLine(p.Teams[i].Limit))
	} else if i := slices.IndexFunc(p.Teams, func(t wayout.TeamResult) bool { return t.Status == wayout.Unknown }); i >= 0 {
		lines = append(lines, catalog.LeastTimeIsUnknown.With(whyStopped(p.Teams[i].Limit)))
	}
	return lines
}

func (p teamPage) last() wayout.TeamResult { return p.Teams[len(p.Teams)-1] }

// sized returns the result for a team size, or nil if that was not tried.
func (p teamPage) sized(players int) *wayout.TeamResult {
	if i := slices.IndexFunc(p.Teams, func(t wayout.TeamResult) bool { return t.Players == players }); i >= 0 {
		return &p.Teams[i]
	}
	return nil
}

// isRange reports whether every size between the smallest and the largest was tried.
func (p teamPage) isRange() bool { return p.last().Players-p.Teams[0].Players == len(p.Teams)-1 }

// smallest says how small a team can win, claiming no more than the sizes tried show.
func (p teamPage) smallest() catalog.Text {
	least, most := p.Teams[0].Players, p.last().Players
	ofAll, ofRange, none := catalog.TeamSmallest, catalog.TeamSmallestOf, catalog.TeamNoneOf
	if p.TimeLimit != nil {
		ofAll, ofRange, none = catalog.TeamSmallestInTime, catalog.TeamSmallestOfInTime, catalog.TeamNoneOfInTime
	}
	switch {
	case p.Floor == nil:
		return catalog.TeamNoneAtAll
	case p.TimeLimit != nil && *p.Floor > *p.TimeLimit:
		return catalog.TeamNoneAtAllInTime.With(p.unit.Span(*p.Floor))
	case least == most, !p.isRange():
	case p.Smallest > 0 && least == 1:
		return ofAll.With(p.Smallest)
	case p.Smallest > 0:
		return ofRange.With(least, most, catalog.Players.With(p.Smallest))
	case !anyTeamIs(p.TeamReport, wayout.Unknown):
		return none.With(least, most)
	}
	return nil
}

// enough says past which size another player adds nothing.
func (p teamPage) enough() catalog.Text {
	switch t := p.sized(p.Enough); {
	case t != nil && t.Time == *p.Floor && t.Players == p.Teams[0].Players:
		return catalog.TeamLargerAddsNothing.With(p.unit.Span(t.Time))
	case t != nil && t.Time == *p.Floor:
		return catalog.TeamEnough.With(catalog.Players.With(t.Players), p.unit.Span(t.Time))
	case t != nil && !p.isRange():
	case t != nil:
		return catalog.TeamEnoughOfTried.With(catalog.Players.With(t.Players), p.last().Players)
	case p.last().Optimal && *p.Floor > 0:
		return catalog.TeamLargerMayBeFaster.With(p.last().Players, p.unit.Span(*p.Floor))
	}
	return nil
}

// setback names the first team that is proved to do worse than a smaller one.
func (p teamPage) setback() catalog.Text {
	for i, t := range p.Teams[1:] {
		if before := p.Teams[i]; before.Route != nil && (t.Status == wayout.Unsolvable || t.Optimal && t.Time > before.Time) {
			return catalog.TeamBiggerDoesWorse.With(t.Players, before.Players)
		}
	}
	return nil
}

// shown returns the team whose schedule is printed: the level's own if it wins
// in time, else the smallest of the fastest.
func (p teamPage) shown() *wayout.TeamResult {
	if own := p.sized(narrate.OwnTeam(p.level)); own != nil && own.Status == wayout.Solved {
		return own
	}
	winners := slices.DeleteFunc(slices.Clone(p.Teams), func(t wayout.TeamResult) bool { return t.Route == nil })
	if len(winners) == 0 {
		return nil
	}
	return new(slices.MinFunc(winners, func(a, b wayout.TeamResult) int { return cmp.Compare(a.Time, b.Time) }))
}
