package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/play"
)

func (g *game) showLocks(s *rules.State) {
	table, w := terminal.Table{Indent: "  "}, s.World
	locks := play.Locks(s)
	for _, lock := range locks {
		var what string
		if lock.Kind == world.Act {
			what = terminal.Safe(w.ActionName(lock.Index))
		} else {
			what = g.door(s, lock.Step)
		}
		table.Row(what, g.Style.Dim(g.say("needs ", "需要"))+g.Lang.List(g.lacks(s, lock.Step)))
	}
	if len(locks) > 0 {
		fmt.Fprintln(g.out, g.Style.Dim(g.say("Locked:", "锁住的：")))
		table.Write(g.out)
		fmt.Fprintln(g.out, g.Style.Dim(g.say("You can:", "可以：")))
	}
}

// door names the door of a move: "the way to the garden", or "iron gate to the garden".
func (g *game) door(s *rules.State, st rules.Step) string {
	w := s.World
	far := g.room(w, w.Doors[st.Index].Beyond(s.Players[st.Players.First()].Room))
	return g.say("%s to %s", "通往%[2]s的%[1]s", cmp.Or(terminal.Safe(w.Level.Doors[st.Index].Name), g.Lang.Pick("door", "门")), far)
}

// lacks lists all that keeps a door or an action from starting.
func (g *game) lacks(s *rules.State, st rules.Step) (needs []string) {
	w := s.World
	unmet := func(c *world.Cond) {
		needs = append(needs, g.wants(c, true, func(part *world.Cond) bool { return s.Holds(part, st.Players) })...)
	}
	var cost world.Bag
	if st.Kind == world.Act {
		a := &w.Actions[st.Index]
		unmet(a.Requires)
		if cost = a.Consumes; st.Players.Size() < a.Players {
			needs = append(needs, g.hands(w, a))
		}
	} else {
		door := &w.Doors[st.Index]
		far := &w.Rooms[door.Beyond(s.Players[st.Players.First()].Room)]
		unmet(door.Requires)
		unmet(far.Requires)
		if cost = slices.Concat(door.Toll, s.Lock(door)); far.UnlockedBy != nil && !slices.ContainsFunc(far.UnlockedBy, func(a int) bool { return s.Done[a] }) {
			either := &world.Cond{Kind: world.Any}
			for _, a := range far.UnlockedBy {
				either.Parts = append(either.Parts, &world.Cond{Kind: world.Done, Index: a, Number: 1})
			}
			unmet(either)
		}
	}
	total := map[int]int{}
	for _, x := range cost {
		total[x.Item] += x.Count
	}
	for _, x := range cost {
		if count := total[x.Item]; s.Held[x.Item] < count {
			needs, total[x.Item] = append(needs, g.Bag(w, world.Bag{{Item: x.Item, Count: count}})), 0
		}
	}
	return slices.Compact(needs)
}

func (g *game) hands(w *world.World, a *world.Action) string {
	var posts []string
	for _, post := range a.Posts {
		posts = append(posts, g.say("%s in %s", "%[2]s有 %[1]s", g.players(post.Players), g.room(w, post.Room)))
	}
	return cmp.Or(g.Lang.List(posts), g.players(a.Players))
}

// wants words what it takes for a condition to have a value, leaving out the
// parts that have it already, if holds is there to tell.
func (g *game) wants(c *world.Cond, value bool, holds func(*world.Cond) bool) (needs []string) {
	switch {
	case c == nil, holds != nil && holds(c) == value:
		return nil
	case c.IsTest():
		return []string{g.wantsTest(c, value)}
	case c.Kind == world.Not:
		return g.wants(c.Parts[0], !value, holds)
	case value == (c.Kind == world.All):
		for _, part := range c.Parts {
			needs = append(needs, g.wants(part, value, holds)...)
		}
		return needs
	case len(c.Parts) == 0:
		return []string{g.say("the impossible", "不可能满足的条件")}
	}
	for _, part := range c.Parts {
		needs = append(needs, strings.Join(g.wants(part, value, holds), " + "))
	}
	if len(needs) == 1 {
		return needs
	}
	return []string{"(" + strings.Join(needs, g.Lang.Pick(" or ", "或")) + ")"}
}

func (g *game) wantsTest(c *world.Cond, value bool) string {
	w, compare := g.level.World, c.Compare
	if !value {
		compare = [...]cond.Compare{cond.AtLeast: cond.Less, cond.More: cond.AtMost, cond.AtMost: cond.More, cond.Less: cond.AtLeast, cond.Equal: cond.Unequal, cond.Unequal: cond.Equal}[compare]
	}
	some, relation := compare.Holds(1, c.Number), fmt.Sprint(compare, " ", c.Number)
	switch {
	case c.Kind == world.On && some:
		return terminal.Safe(w.Flags[c.Index].Name)
	case c.Kind == world.On:
		return g.say("%s off", "%s解除", terminal.Safe(w.Flags[c.Index].Name))
	case c.Kind == world.Done && some:
		return terminal.Safe(w.ActionName(c.Index))
	case c.Kind == world.Done:
		return g.say("%s not done", "尚未完成%s", terminal.Safe(w.ActionName(c.Index)))
	case c.Kind == world.Held && compare == cond.AtLeast:
		return g.Bag(w, world.Bag{{Item: c.Index, Count: c.Number}})
	case c.Kind == world.Held && compare == cond.Less && c.Number == 1:
		return g.say("no %s", "不带%s", terminal.Safe(w.Items[c.Index].Name))
	case c.Kind == world.Held:
		return terminal.Safe(w.Items[c.Index].Name) + " " + relation
	case c.Kind == world.At && compare == cond.AtLeast:
		return g.say("%s standing in %s", "%s守在%s", g.players(c.Number), g.room(w, c.Index))
	case c.Kind == world.At:
		return g.say("players in %s %s", "%s的人数 %s", g.room(w, c.Index), relation)
	case c.Index > 0:
		return g.say("time %% %d %s", "时间 %% %d %s", c.Index, relation)
	}
	return g.say("time %s", "时间 %s", relation)
}
