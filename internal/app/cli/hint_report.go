package cli

import (
	"fmt"
	"slices"

	"example.com/wayout"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// A hintPage prints advice.
type hintPage struct {
	*app
	voice
	w *world.World
	*wayout.Advice
	detail int
}

// writePosition says how the position was understood.
func (p hintPage) writePosition() {
	var rooms, have, done []string
	for _, id := range p.Rooms {
		if room := p.roomByID(id); len(p.w.Rooms) > 1 && !slices.Contains(rooms, room) {
			rooms = append(rooms, room)
		}
	}
	for i, item := range p.w.Items {
		if count := p.Have[item.ID]; count > 0 {
			have = append(have, p.Bag(p.w, world.Bag{{Item: i, Count: count}}))
		}
	}
	for _, id := range p.Done {
		done = append(done, p.job(p.w, level.Step{Do: level.Act, Action: id}))
	}
	p.writeList(p.out, "In: ", "位置：", rooms)
	p.writeList(p.out, "Holding: ", "持有：", have)
	p.writeList(p.out, "Done: ", "已完成：", done)
	if rooms != nil || have != nil || done != nil {
		fmt.Fprintln(p.out)
	}
}

func (p hintPage) roomByID(id string) string {
	if room, ok := p.w.FindRoom(id); ok {
		return p.room(p.w, room)
	}
	return p.Style.Cyan(terminal.Safe(id))
}

// write prints the verdict and the leads. more is what asks for more detail.
func (p hintPage) write(more string) {
	fmt.Fprintln(p.out, p.verdict())
	if p.FatalStep > 0 {
		fmt.Fprintln(p.out, p.say("It could still be won before step %d of the route.", "在路线的第 %d 步之前还可以通关。", p.FatalStep))
	}
	if pace := p.pace(); pace != "" {
		fmt.Fprintln(p.out, pace)
	}
	if p.Remaining == nil || p.Over {
		return
	}
	if len(p.Open) > 0 {
		fmt.Fprint(p.out, "\n", p.say("Open now, the most urgent first:", "现在可以做的事，最紧迫的在前："), "\n")
		p.writeLeads()
	}
	switch {
	case p.detail == 3:
		fmt.Fprint(p.out, "\n", p.say("Next:", "下一步："), "\n")
		p.writeSteps()
	case p.detail == 2:
		fmt.Fprint(p.out, "\n", p.Style.Dim(p.say("%s 3 gives the next step.", "%s 3 给出下一步。", more)), "\n")
	default:
		fmt.Fprint(p.out, "\n", p.Style.Dim(p.say("%s 2 says what to look for.", "%s 2 给出更具体的提示。", more)), "\n")
	}
}

func (p hintPage) verdict() string {
	switch {
	case p.Over && p.Status == wayout.Unsolvable:
		return p.Style.Red(p.say("Lost", "失败")) + p.say(": a player has been caught.", "：有玩家被抓住了。")
	case p.Over && p.Status == wayout.OutOfTime:
		return p.Style.Red(p.say("Out of time", "超时")) + p.say(": the way out was found after the limit of %s.", "：通关时已超过时限 %s。", p.span(p.w.TimeLimit))
	case p.Over:
		return p.Style.Green(p.say("Already won.", "已经通关。"))
	case p.Status == wayout.Unsolvable:
		return p.Style.Red(p.say("Stuck", "无法通关")) + p.say(": it is proved that no play wins from here.", "：已证明从这里起任何玩法都无法通关。")
	case p.Status == wayout.OutOfTime:
		return p.Style.Red(p.say("Out of time", "来不及了")) + p.say(": it takes at least %s more, which is %s over the limit.", "：至少还需 %s，将超时 %s。",
			p.span(*p.Remaining), p.span(*p.Advice.Time-p.w.TimeLimit))
	case p.Status == wayout.Solved:
		line := p.Style.Green(p.say("Can still be won", "仍可通关")) + p.say(": %s more, with no mistakes", "：不再出错的话还需 %s", p.span(*p.Remaining))
		if p.w.TimeLimit != world.None && p.Elapsed != nil {
			line += p.say(", leaving %s to spare", "，富余 %s", p.span(p.w.TimeLimit-*p.Advice.Time))
		}
		return line + p.say(".", "。")
	case p.Remaining != nil:
		return p.unknownLine(p.Lang, p.Limit) + p.say("\nOne way to win takes %s more; there may be a faster one.", "\n已找到一条还需 %s 的通关路线，也许还有更快的。", p.span(*p.Remaining))
	}
	return p.unknownLine(p.Lang, p.Limit)
}

func (p hintPage) pace() string {
	switch {
	case p.Status == wayout.Solved && !p.Over && p.Elapsed == nil && p.w.TimeLimit != world.None:
		return p.say("The limit is %s; add --elapsed to see whether the team is behind.", "时限为 %s；加上 --elapsed 可以看出队伍是否落后。", p.span(p.w.TimeLimit))
	case p.Due == nil:
		return ""
	}
	word := p.Style.Green(p.say("On pace", "进度正常"))
	if *p.Behind {
		word = p.Style.Yellow(p.say("Behind", "进度落后"))
	}
	return word + p.say(": %s gone; a team that just makes it is this far after %s.", "：已用 %s；刚好赶上时限的队伍在 %s 时到达这一步。", p.span(*p.Elapsed), p.span(*p.Due))
}

// mostLeads is how many leads are worth reading.
const mostLeads = 12

func (p hintPage) writeLeads() {
	table, inRoom := terminal.Table{Indent: "  "}, map[string]int{}
	for _, lead := range p.Open {
		inRoom[lead.Room]++
	}
	for i, lead := range p.Open {
		if i == mostLeads {
			table.Row("", p.Style.Dim(p.say("and more; --json lists all %d", "还有更多；--json 会列出全部 %d 项", len(p.Open))))
			break
		}
		if p.detail > 1 {
			table.Row(p.urgency(lead), p.lead(lead))
		} else if n := inRoom[lead.Room]; n > 0 { // a nudge names each room once
			table.Row(p.urgency(lead), p.placed(p.Lang.Pick(terminal.Plural(n, "thing")+" to do", fmt.Sprint("有 ", n, " 件事可做")), lead.Room))
			inRoom[lead.Room] = 0
		}
		for i, hint := range lead.Hints {
			table.Row("", p.Style.Dim(fmt.Sprintf("  %d. %s", i+1, terminal.Safe(hint))))
		}
	}
	table.Write(p.out)
}

func (p hintPage) urgency(lead wayout.Lead) string {
	switch {
	case lead.Within == nil:
		return p.Style.Dim(p.say("not needed", "可不做"))
	case *lead.Within == 0:
		return p.Style.Bold(p.say("now", "立即"))
	}
	return p.say("within %s", "%s内", p.span(*lead.Within))
}

func (p hintPage) lead(lead wayout.Lead) string {
	what := p.job(p.w, level.Step{Do: lead.Do, Action: lead.Action, Room: lead.Room, To: lead.To})
	if lead.Do == level.Act {
		what = p.placed(what, lead.Room)
	}
	if lead.Players > 1 {
		what += p.say(", for %s", "（需要 %s）", p.players(lead.Players))
	}
	return what
}

func (p hintPage) placed(what, room string) string {
	if room == "" {
		return what
	}
	return p.say("%s in %s", "%[2]s：%[1]s", what, p.roomByID(room))
}

func (p hintPage) writeSteps() {
	now, start := *p.Advice.Time-*p.Remaining, *p.Advice.Time
	if len(p.Steps) > 0 {
		start = p.Steps[0].At
	}
	if start > now {
		fmt.Fprintln(p.out, " ", p.say("Wait %s", "等待 %s", p.span(start-now)))
	}
	for _, st := range p.Steps {
		who := ""
		if len(p.Rooms) > 1 {
			who = p.Players(teamOf(st.Step)) + "  "
		}
		fmt.Fprintln(p.out, " ", who+st.Text)
		for _, note := range st.Notes {
			fmt.Fprintln(p.out, "   ", p.Style.Dim(note))
		}
	}
}
