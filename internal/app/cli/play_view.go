package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/internal/tool/play"
)

func (g *game) introduce() {
	w := g.level.World
	if name := terminal.Safe(w.Level.Name); name != "" {
		fmt.Fprintln(g.out, g.Style.Bold(name))
	}
	if story := terminal.Safe(w.Level.Text); story != "" {
		fmt.Fprintln(g.out, story)
	}
	var aims []string
	if w.HasExit {
		aims = append(aims, g.Lang.Pick("reach an exit", "到达出口"))
	}
	if w.Goal != nil {
		aims = append(aims, g.wants(w.Goal, true, nil)...)
	}
	g.writeList(g.out, "Goal: ", "目标：", aims)
	fmt.Fprintln(g.out, g.Style.Dim(g.say("Type a number, or undo, hint, save FILE, help, quit.", "输入编号，或 undo（撤销）、hint（提示）、save 文件（保存）、help、quit。")))
}

// show prints the position and the choices.
func (g *game) show() {
	s := g.State()
	clock := g.say("Time %s", "时间 %s", g.at(s.Time))
	if limit := s.World.TimeLimit; limit != world.None {
		clock += g.say(" of %s", " / %s", g.span(limit))
	}
	fmt.Fprint(g.out, "\n", g.Style.Bold(clock), "\n")
	if s.Outcome != rules.Playing {
		fmt.Fprintln(g.out, g.ending(s))
		return
	}
	g.showPlayers(s)
	g.writeList(g.out, "Holding: ", "持有：", g.held(s))
	g.writeList(g.out, "On: ", "生效中：", g.flagsOn(s))
	g.showCharacters(s)
	g.showLocks(s)
	table := terminal.Table{Indent: "  ", Right: []int{0}}
	for i, c := range g.Choices() {
		table.Row(g.Style.Bold(strconv.Itoa(i+1)), g.tellChoice(c, false))
	}
	table.Write(g.out)
	if warning := g.warning(s); warning != "" {
		fmt.Fprintln(g.out, warning)
	}
}

func (g *game) ending(s *rules.State) string {
	after := g.Style.Dim(g.say("You can undo, save FILE or quit.", "可以 undo（撤销）、save 文件（保存）或 quit（退出）。"))
	switch npc := s.Catcher(); {
	case s.Outcome == rules.Won && g.outlook == verdict.OutOfTime:
		return g.Style.Red(g.say("Out, but past the time limit.", "通关了，但已超过时限。")) + " " + after
	case s.Outcome == rules.Won:
		return g.Style.Green(g.say("You won in %s!", "通关！用时 %s。", g.span(s.Time))) + " " + after
	case npc != world.None:
		return g.Style.Red(g.say("Caught by %s in %s.", "在%[2]s被%[1]s抓住了。", terminal.Safe(s.World.NPCName(npc)), terminal.Safe(s.World.RoomName(s.World.NPCs[npc].RoomAt(s.Time))))) + " " + after
	}
	return g.Style.Red(g.say("Caught in a doorway.", "在门口被抓住了。")) + " " + after
}

func (g *game) warning(s *rules.State) string {
	atStart := s.Time == 0 && len(g.Play().Steps) == 0
	switch {
	case g.outlook == verdict.Unsolvable && atStart:
		return g.Style.Red(g.say("This level cannot be won; wayout solve says why.", "这个关卡无法通关；wayout solve 会说明原因。"))
	case g.outlook == verdict.OutOfTime && atStart:
		return g.Style.Red(g.say("This level cannot be won in time.", "这个关卡无法在时限内通关。"))
	case g.outlook == verdict.Unsolvable:
		return g.Style.Red(g.say("You can no longer win. Type undo to go back.", "已经无法通关了。输入 undo 可以撤销。"))
	case g.outlook == verdict.OutOfTime:
		return g.Style.Red(g.say("You can no longer win in time. Type undo to go back.", "已经无法在时限内通关了。输入 undo 可以撤销。"))
	case g.outlook == verdict.Unknown:
		return g.Style.Dim(g.say("A quick look did not tell whether you can still win; hint looks for longer.", "一时还看不出能否通关；hint 会搜索得更久。"))
	}
	return ""
}

// showPlayers says who is where and doing what. Players in the same state share a line.
func (g *game) showPlayers(s *rules.State) {
	w := s.World
	var described []int
	for i, p := range s.Players {
		if slices.Index(s.Players, p) < i {
			continue
		}
		var together rules.Team
		for j := range s.Players {
			if s.Players[j] == p {
				together |= rules.Only(j)
			}
		}
		if line := g.doing(w, p); len(s.Players) > 1 {
			fmt.Fprintln(g.out, g.Players(together)+g.Lang.Pick(": ", "：")+line)
		} else if len(w.Rooms) > 1 {
			fmt.Fprintln(g.out, g.say("You are %s.", "你%s。", line))
		}
		if p.Doing == world.Idle && len(w.Level.Rooms) > 0 && w.Level.Rooms[p.Room].Text != "" && !slices.Contains(described, p.Room) {
			described = append(described, p.Room)
			fmt.Fprintln(g.out, " ", g.Style.Dim(terminal.Safe(w.Level.Rooms[p.Room].Text)))
		}
	}
}

func (g *game) doing(w *world.World, p rules.Player) string {
	switch {
	case p.Doing == world.Move:
		return g.say("on the way to %s until %s", "正前往%s，%s 到达", g.room(w, p.Heading(w)), g.at(p.Until))
	case p.Doing == world.Take:
		return g.say("searching %s until %s", "正在搜索%s，%s 结束", g.room(w, p.Room), g.at(p.Until))
	case p.Doing == world.Act:
		return g.say("busy with %s until %s", "正忙于%s，%s 结束", terminal.Safe(w.ActionName(p.Index)), g.at(p.Until))
	case len(w.Rooms) == 1:
		return g.say("free", "空闲")
	}
	return g.say("in %s", "在%s", g.room(w, p.Room))
}

func (g *game) held(s *rules.State) (things []string) {
	for item, count := range s.Held {
		if count > 0 {
			things = append(things, g.Bag(s.World, world.Bag{{Item: item, Count: count}}))
		}
	}
	return things
}

func (g *game) flagsOn(s *rules.State) (names []string) {
	for flag, offAt := range s.OffAt {
		switch name := terminal.Safe(s.World.Flags[flag].Name); offAt {
		case 0:
		case rules.Forever:
			names = append(names, name)
		default:
			names = append(names, g.say("%s (until %s)", "%s（到 %s 为止）", name, g.at(offAt)))
		}
	}
	return names
}

// showCharacters says where every guard is and goes next, and who else is at hand.
func (g *game) showCharacters(s *rules.State) {
	w := s.World
	for i := range w.NPCs {
		n := &w.NPCs[i]
		here, next := n.RoomAt(s.Time), n.RoomAt(s.Time+1)
		near := slices.ContainsFunc(s.Players, func(p rules.Player) bool { return p.In() == here })
		if !near && !n.Guard {
			continue
		}
		line := g.say("%s is in %s", "%s在%s", terminal.Safe(w.NPCName(i)), g.room(w, here))
		if next != here {
			line += g.say(", and goes to %s next", "，下一刻去%s", g.room(w, next))
		}
		if n.Guard && s.Holds(n.Catches, 0) {
			line = g.Style.Red(g.say("Guard: ", "守卫：")) + line
		}
		fmt.Fprintln(g.out, line+g.say(".", "。"))
		if about := w.Level.NPCs[i].Text; near && about != "" {
			fmt.Fprintln(g.out, " ", g.Style.Dim(terminal.Safe(about)))
		}
	}
}

// tellChoice words a choice. Before it is made, what it will bring is not given away.
func (g *game) tellChoice(c play.Choice, made bool) string {
	s := g.State()
	if c.IsWait() {
		return g.say("Wait %s", "等待 %s", g.span(c.Until-s.Time))
	}
	var who string
	if len(s.Players) > 1 {
		who = g.Players(c.Players) + "  "
	}
	if !made {
		return who + g.offer(s, c)
	}
	line := g.Step(s, c.Step)
	for _, note := range line.Notes {
		line.Text += "\n  " + note
	}
	return who + line.Text
}

// offer words a step with what it costs.
func (g *game) offer(s *rules.State, c play.Choice) string {
	w := s.World
	var what string
	var remarks []string
	var cost world.Bag
	switch c.Kind {
	case world.Take:
		what = g.say("Pick up %s", "拾取%s", g.Bag(w, w.Rooms[c.Index].Items))
	case world.Act:
		what, cost = terminal.Safe(w.ActionName(c.Index)), w.Actions[c.Index].Consumes
	case world.Move:
		door := &w.Doors[c.Index]
		far := door.Beyond(s.Players[c.Players.First()].Room)
		what, cost = g.say("Go to %s", "前往%s", g.room(w, far)), slices.Concat(door.Toll, s.Lock(door))
		if name := w.Level.Doors[c.Index].Name; name != "" {
			remarks = append(remarks, terminal.Safe(name))
		}
		if w.Rooms[far].Exit {
			remarks = append(remarks, g.say("exit", "出口"))
		}
		if door.OneWay && !slices.ContainsFunc(w.Rooms[far].Doors, func(d int) bool { return w.Doors[d].Beyond(far) == door.From }) {
			remarks = append(remarks, g.say("one way", "单向"))
		}
	}
	if len(cost) > 0 {
		remarks = append(remarks, g.say("spends %s", "消耗%s", g.Bag(w, cost)))
	}
	if ticks := c.Until - s.Time; ticks > 1 || ticks == 1 && g.unit != "" {
		remarks = append(remarks, g.span(ticks))
	}
	if remarks == nil {
		return what
	}
	return what + " (" + strings.Join(remarks, g.Lang.Pick("; ", "；")) + ")"
}
