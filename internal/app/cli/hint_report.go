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

// A hintPage prints advice.
type hintPage struct {
	*app
	*wayout.Advice
	names  levelNames
	span   func(ticks int) catalog.Text
	limit  *int // the level's time limit
	detail int
}

func (a *app) hintPage(l *loaded, advice *wayout.Advice, detail int) hintPage {
	return hintPage{a, advice, namesOf(l.Level()), l.unit().Span, l.Level().TimeLimit, detail}
}

// writePosition says how the position was understood.
func (p hintPage) writePosition(l *level.Level, teamIsAssumed bool) {
	var team []string
	if teamIsAssumed {
		team = []string{p.say.Say(catalog.HintTeamAssumed, p.Players)}
	} else if p.Players > 1 {
		team = []string{strconv.Itoa(p.Players)}
	}
	p.printList(catalog.TeamSizeColumn, team)
	var rooms, have, events []string
	for _, id := range p.Rooms {
		if room := p.room(id); len(p.names.rooms) > 1 && !slices.Contains(rooms, room) {
			rooms = append(rooms, room)
		}
	}
	for _, id := range inFileOrder(l, p.Have) {
		stack := p.say.Sprint(narrate.Stack(p.names.items.of(id), p.Have[id], p.style))
		if p.ByRegion && slices.ContainsFunc(l.Items, func(item level.Item) bool { return item.Pinned && item.ID == id }) {
			events = append(events, stack)
		} else {
			have = append(have, stack)
		}
	}
	p.printList(catalog.ListOfRooms, rooms)
	p.printList(catalog.ListOfHeld, have)
	if done := p.names.actions.each(p.Done); p.ByRegion {
		p.printSome(catalog.ListOfEvents, append(events, done...))
	} else {
		p.printList(catalog.ListOfDone, done)
	}
	p.writeAssumptions()
	if len(team)+len(rooms)+len(have)+len(events)+len(p.Done) > 0 {
		fmt.Fprintln(p.out)
	}
}

func (p hintPage) room(id string) string { return p.style.Cyan(terminal.Safe(p.names.rooms.of(id))) }

// write prints the verdict and the leads. more is what the reader types for more detail.
func (p hintPage) write(more string) {
	p.println(p.verdict(), counted(catalog.HintFatalStep, p.FatalStep), p.pace(), p.chance())
	p.writeUnless()
	if p.ByRegion && len(p.Open) > 0 {
		p.writeReach()
	}
	if p.Remaining == nil || p.Over {
		return
	}
	if !p.ByRegion && len(p.Open) > 0 {
		p.paragraph(catalog.HintOpenNow)
		p.writeLeads()
	}
	switch p.detail {
	case 3:
		if !p.hasNextPlace() {
			p.paragraph(catalog.HintNext)
		}
		p.writeSteps()
	case 2:
		p.paragraph(p.dim(catalog.HintAskForStep.With(more)))
	default:
		p.paragraph(p.dim(catalog.HintAskForMore.With(more)))
	}
}

func (p hintPage) verdict() catalog.Text {
	switch {
	case p.Assumed != nil && p.Assumed.Undecided:
		return p.undecided()
	case p.Status == wayout.Unsolvable && p.Over:
		return catalog.Labelled.With(p.red(catalog.VerdictLost), catalog.HintCaught)
	case p.Status == wayout.Unsolvable:
		return catalog.Labelled.With(p.red(catalog.VerdictStuck), catalog.HintNoPlayWins)
	case p.Status == wayout.OutOfTime && p.Over:
		return catalog.Labelled.With(p.red(catalog.VerdictOutOfTime), catalog.HintWonTooLate.With(p.span(*p.limit)))
	case p.Over:
		return p.green(catalog.VerdictAlreadyWon)
	case p.Remaining == nil:
		return p.unknownLine(p.Limit)
	}
	now, soonest := *p.Time-*p.Remaining, *cmp.Or(p.LowerBound, p.Time)
	var rest, doubt catalog.Text
	switch {
	case p.limit != nil && soonest > *p.limit:
		return catalog.Labelled.With(p.red(catalog.VerdictTooLate), catalog.HintOverLimit.With(p.span(soonest-now), p.span(soonest-*p.limit)))
	case p.Optimal && p.limit != nil && p.Elapsed != nil:
		rest = catalog.HintRemainingAndSpare.With(p.span(*p.Remaining), p.span(*p.limit-*p.Time))
	case p.Optimal:
		rest = catalog.HintRemaining.With(p.span(*p.Remaining))
	case soonest > now:
		rest = catalog.HintOneWayAtLeast.With(p.span(*p.Remaining), p.span(soonest-now))
	default:
		rest = catalog.HintOneWay.With(p.span(*p.Remaining))
	}
	label := p.green(catalog.VerdictStillWinnable)
	if p.limit != nil && *p.Time > *p.limit {
		label, doubt = p.yellow(catalog.VerdictStillWinnable), catalog.InTimeIsUnknown.With(p.span(*p.limit), whyStopped(p.Limit))
	} else if p.Status == wayout.Unknown {
		doubt = catalog.LeastTimeIsUnknown.With(whyStopped(p.Limit))
	}
	return catalog.Join(catalog.Verbatim("\n"), catalog.Labelled.With(label, rest), doubt)
}

func (p hintPage) pace() catalog.Text {
	switch {
	case p.Status == wayout.Solved && !p.Over && p.Elapsed == nil && p.limit != nil:
		return catalog.HintAddElapsed.With(p.span(*p.limit))
	case p.Due == nil:
		return nil
	}
	verdict := p.green(catalog.VerdictOnPace)
	if *p.Behind {
		verdict = p.yellow(catalog.VerdictBehind)
	}
	return catalog.Labelled.With(verdict, catalog.HintPace.With(p.span(*p.Elapsed), p.span(*p.Due)))
}

func (p hintPage) chance() catalog.Text {
	if p.Chance == nil {
		return nil
	}
	return catalog.HintChance.With(p.bold(narrate.Percent(*p.Chance)))
}

// mostLeads is how many leads are worth reading.
const mostLeads = 12

func (p hintPage) writeLeads() {
	table, inRoom := terminal.Table{Indent: "  "}, map[string]int{}
	for _, lead := range p.Open {
		if lead.Spent == nil {
			inRoom[lead.Room]++
		}
	}
	for i, lead := range p.Open {
		if i == mostLeads {
			p.row(&table, nil, p.dim(catalog.HintMoreLeads.With(len(p.Open))))
			break
		}
		if p.detail > 1 || lead.Spent != nil {
			p.row(&table, p.urgency(lead), p.lead(lead))
		} else if n := inRoom[lead.Room]; n > 0 { // a nudge names each room once
			p.row(&table, p.urgency(lead), p.placed(catalog.HintThingsToDo.With(n), lead.Room))
			inRoom[lead.Room] = 0
		}
		p.writeDesignersHints(&table, lead)
	}
	table.Write(p.out)
}

func (p hintPage) writeDesignersHints(table *terminal.Table, lead wayout.Lead) {
	for i, hint := range lead.Hints {
		table.Row("", p.style.Dim(fmt.Sprintf("  %d. %s", i+1, terminal.Safe(hint))))
	}
}

func (p hintPage) urgency(lead wayout.Lead) catalog.Text {
	switch {
	case lead.Spent != nil:
		return catalog.HintUnderWay.With(p.span(*lead.Spent))
	case lead.Within == nil:
		return p.dim(catalog.HintNotNeeded)
	case *lead.Within == 0:
		return p.bold(catalog.HintNow)
	}
	return catalog.HintWithin.With(p.span(*lead.Within))
}

func (p hintPage) lead(lead wayout.Lead) catalog.Text {
	what := p.names.job(level.Step{Do: lead.Do, Action: lead.Action, Room: lead.Room, To: lead.To})
	if lead.Do == level.Act {
		what = p.placed(what, lead.Room)
	}
	if lead.Players > 1 {
		what = catalog.HintJobForPlayers.With(what, lead.Players)
	}
	return what
}

func (p hintPage) placed(what catalog.Text, room string) catalog.Text {
	if room == "" {
		return what
	}
	return catalog.HintJobInRoom.With(what, p.room(room))
}

func (p hintPage) writeSteps() {
	now, start := *p.Time-*p.Remaining, *p.Time
	if len(p.Steps) > 0 {
		start = p.Steps[0].At
	}
	if start > now {
		fmt.Fprintln(p.out, " ", p.say.Say(catalog.WaitFor, p.span(start-now)))
	}
	for _, st := range p.Steps {
		line := wayout.Line{Text: st.Text}
		if len(p.Rooms) > 1 {
			line.Who = p.say.Sprint(narrate.Team(st.Players...))
		}
		fmt.Fprintln(p.out, " ", withWho(line))
		p.printNotes("    ", st.Notes)
	}
}
