package explain

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
	"example.com/wayout/level"
)

// This file finds causes by trial: each function asks whether one kind of edit
// lets a play win, and if so, words what that proves.

// A cause is what keeps every play from winning.
type cause struct {
	text  string
	at    level.Position
	edits []edit // that let a play win
	notes []level.Note
}

func because(text string, at level.Position, edits ...edit) *cause {
	return &cause{text: text, at: at, edits: edits}
}

// Bounds on the numbers that are tried.
const (
	mostExtraItems   = 64
	mostExtraTicks   = 120
	mostExtraPlayers = 3
)

// least returns a number from 1 to most that passes a test, which 0 fails, or 0
// if it finds none. It is exact if the number before it is proved to fail.
func least(most int, passes func(int) softlock.Answer) (n int, exact bool) {
	if passes(most) != softlock.Yes {
		return 0, false
	}
	low, high, exact := 0, most, true
	for high-low > 1 {
		middle := min(4*low+1, (low+high)/2) // small numbers are likelier, and quicker to try
		if answer := passes(middle); answer == softlock.Yes {
			high = middle
		} else {
			low, exact = middle, answer == softlock.No
		}
	}
	return high, exact
}

// shortage looks for an item of which there is too little, wherever it lies.
func (x *Explainer) shortage(all []need) *cause {
	supply := x.world.Supply()
	for item := 0; item < len(supply) && !x.tired(); item++ {
		spender := slices.IndexFunc(all, func(n need) bool { return n.spends() && n.clause.Index == item })
		if spender < 0 || supply[item] == x.world.Items[item].Max || x.canWin(nil, gathering(item)) != softlock.No {
			continue
		}
		if more, exact := least(mostExtraItems, func(n int) softlock.Answer { return x.canWin(nil, gathering(item), holding(item, n)) }); exact {
			return because(fmt.Sprintf("the route needs %s, and %s", x.count(item, supply[item]+more), thereIs(supply[item])),
				x.place(all[spender]), x.firstWinning(x.placing(item, more, x.world.Start[0]))...)
		}
	}
	return nil
}

// haste looks for a timer or a deadline that comes too soon.
func (x *Explainer) haste(all []need) *cause {
	tried := map[int]bool{}
	for _, n := range all {
		if found := x.earlyDeadline(n); found != nil {
			return found
		}
		for test := range n.clause.Tests() {
			if test.Kind != world.On || tried[test.Index] {
				continue
			}
			tried[test.Index] = true
			if found := x.shortTimer(test.Index); found != nil {
				return found
			}
		}
	}
	return nil
}

func (x *Explainer) shortTimer(flag int) *cause {
	lasts := x.world.Flags[flag].Lasts
	if lasts == 0 {
		return nil
	}
	more, exact := least(min(lasts+mostExtraTicks, cond.MaxNumber-lasts), func(n int) softlock.Answer { return x.canWin(nil, x.lasting(flag, lasts+n)) })
	if more == 0 {
		return nil
	}
	text := fmt.Sprintf("%s goes off too early: it lasts %s", x.flag(flag), x.ticks(lasts))
	if exact {
		text = fmt.Sprintf("%s goes off %s too early: it lasts %s, and the route needs %d", x.flag(flag), x.ticks(more), x.ticks(lasts), lasts+more)
	}
	return because(text, x.world.Level.Flags[flag].Where("lasts", 0), x.lasting(flag, lasts+more))
}

func (x *Explainer) earlyDeadline(n need) *cause {
	c := n.clause
	if c.Kind != world.Time || c.Index > 0 || c.Compare.Holds(c.Number+1, c.Number) {
		return nil
	}
	more, exact := least(min(c.Number+mostExtraTicks, cond.MaxNumber-c.Number), func(ticks int) softlock.Answer { return x.canWin(nil, x.postponing(n, ticks)) })
	if more == 0 {
		return nil
	}
	early := "too early"
	if exact {
		early = x.ticks(more) + " too early"
	}
	return because(fmt.Sprintf("%s needs %s, which is %s", x.site(n.site), x.code(c), early), x.place(n), x.postponing(n, more))
}

// teamSize looks for another size of team that can win.
func (x *Explainer) teamSize([]need) *cause {
	players, at := len(x.world.Start), x.world.Level.Where("players", 0)
	for more := 1; more <= mostExtraPlayers && players+more <= world.MaxPlayers && x.rewardsNumbers(); more++ {
		if e := x.fielding(players + more); x.wins(nil, e) {
			return because(fmt.Sprintf("the team is too small: %s cannot win, and %d can", terminal.Plural(players, "player"), players+more), at, e)
		}
	}
	return nil
}

// rewardsNumbers reports whether a level looks made for a team. A second player
// also gets round many a one-way door, but that is not what its designer missed.
func (x *Explainer) rewardsNumbers() bool {
	for c := range x.world.Conds() {
		if (need{clause: c}).reads(world.At, world.None) && c != x.world.Goal {
			return true
		}
	}
	return len(x.world.Start) > 1 || slices.ContainsFunc(x.world.Actions, func(a world.Action) bool { return a.Players > 1 })
}

// leftBehind asks whether some of the team can get out, though not all.
func (x *Explainer) leftBehind(all []need) *cause {
	w := x.world
	if !w.HasExit || len(w.Start) == 1 {
		return nil
	}
	someOut := &world.Cond{Kind: world.Any}
	for room := range w.Rooms {
		if w.Rooms[room].Exit {
			someOut.Parts = append(someOut.Parts, has(world.At, room, 1))
		}
	}
	if !x.wins(nil, aiming(&world.Cond{Kind: world.All, Parts: append(w.Goal.Conjuncts(), someOut)})) {
		return nil
	}
	found := &cause{text: "a teammate is left behind: a player can get out, but never the whole team", at: w.Level.Where("players", 0)}
	all = slices.Clone(all)
	firstThose(all, func(n need) bool { return n.reads(world.At, world.None) })
	if n := x.obstacle(nil, all); n != nil {
		found.text = fmt.Sprintf("a teammate is left behind: %s needs %s, so a player can get out, but never the whole team", x.site(n.site), x.asks(*n))
		found.at, found.edits = x.place(*n), []edit{x.removing(*n)}
	}
	return found
}

// oneEdit tries the edits whose success speaks for itself.
func (x *Explainer) oneEdit([]need) *cause {
	w := x.world
	var causes []*cause
	add := func(e edit, at level.Position, format string, args ...any) {
		causes = append(causes, because(fmt.Sprintf(format, args...), at, e))
	}
	for i := range w.Doors {
		if door := &w.Doors[i]; door.OneWay && len(causes) < mostCandidates {
			add(x.twoWay(i), w.Level.Doors[i].At, "there is no way back through %s, and a win needs one", x.drop(i))
		}
	}
	for i := range w.Actions {
		if e, ok := x.repeating(i); ok {
			add(e, w.Level.Actions[i].At, "%s can be done only once, and that is not enough", x.action(i))
		}
	}
	for i, supply := range w.Supply() {
		if item := w.Items[i]; supply == item.Max {
			add(x.raisingMax(i, item.Max+1), item.At, "the `max` of %s is %d, and a win needs to hold more", x.item(i), item.Max)
		}
	}
	for i, npc := range w.NPCs {
		if npc.Guard {
			add(x.calming(i), w.Level.NPCs[i].At, "there is no way past %s without being caught", quote(w.NPCName(i)))
		}
	}
	for i := range w.Actions {
		for _, change := range w.Actions[i].Changes {
			if change.How == world.Clear {
				add(x.unchanging(site{kind: atAction, index: i}, change), w.Level.Actions[i].Where("clears", 0),
					"%s clears %s, which a win still needs", x.action(i), x.flag(change.Flag))
			}
		}
	}
	for i := range causes {
		if x.wins(nil, causes[i].edits...) {
			return causes[i]
		}
	}
	return nil
}

// firstWinning returns the first of some edits that lets a play win the level.
func (x *Explainer) firstWinning(edits ...edit) []edit {
	for _, e := range edits {
		if x.wins(nil, e) {
			return []edit{e}
		}
	}
	return nil
}
