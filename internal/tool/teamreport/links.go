package teamreport

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A ledger replays a play and records which step each thing came from. What
// was there at the start came from the step [world.None]. Of several of an item,
// a step is taken to use those that were gained first.
type ledger struct {
	*rules.State
	plan    *plan
	running []int              // the steps whose effects are not recorded yet
	lots    [][]lot            // by item: what is held, oldest first
	made    map[world.Name]int // the step that last changed a flag, or first ended an action
	opener  map[int]int        // by door: the step that unlocked it
	arrival []int              // by player: the last move
	taken   []bool             // by pile: its items are recorded
	done    []bool             // by action: its first end is recorded
}

// A lot is some of one item, gained by one step.
type lot struct{ step, count int }

// causalLinks returns, for each step of a legal play, the earlier steps that gave
// what it tests or spends.
func (p *plan) causalLinks() [][]int {
	l := ledger{
		State: p.from.Clone(), plan: p, lots: make([][]lot, len(p.from.Held)), made: map[world.Name]int{}, opener: map[int]int{},
		arrival: slices.Repeat([]int{world.None}, len(p.from.Players)), taken: slices.Clone(p.from.Emptied), done: slices.Clone(p.from.Done),
	}
	for item, count := range l.Held {
		l.lots[item] = []lot{{world.None, count}}
	}
	needs := make([][]int, len(p.steps))
	for i, st := range p.steps {
		l.WaitUntil(st.At)
		l.recordEnded()
		needs[i] = l.suppliers(i)
		slices.Sort(needs[i])
		l.Start(st.Step)
		l.running = append(l.running, i)
	}
	return needs
}

// recordEnded records the effects of the steps that have ended, in order of their ends.
func (l *ledger) recordEnded() {
	end := func(i int) int { return l.plan.steps[i].At + l.plan.steps[i].Duration(l.World) }
	slices.SortStableFunc(l.running, func(i, j int) int { return end(i) - end(j) })
	for ; len(l.running) > 0 && end(l.running[0]) <= l.Time; l.running = l.running[1:] {
		l.record(l.running[0])
	}
}

func (l *ledger) record(i int) {
	st, step := l.plan.steps[i], l.plan.describe(i)
	if st.Kind == world.Move {
		l.arrival[st.Players.First()] = i
	}
	if st.Kind == world.Act && !l.done[st.Index] {
		l.made[world.Name{Kind: world.Done, Index: st.Index}], l.done[st.Index] = i, true
	}
	if step.Pile == world.None || !l.taken[step.Pile] {
		for _, x := range step.Gives {
			l.lots[x.Item] = append(l.lots[x.Item], lot{i, x.Count})
		}
	}
	if step.Pile != world.None {
		l.taken[step.Pile] = true
	}
	for _, c := range step.Changes {
		l.made[world.Name{Kind: world.On, Index: c.Flag}] = i
	}
}

// suppliers returns the steps that step i, about to start, relies on, and strikes
// out what it spends.
func (l *ledger) suppliers(i int) (needs []int) {
	st, step := l.plan.steps[i], l.plan.describe(i)
	holds := func(c *world.Cond) bool { return l.Holds(c, st.Players) }
	for _, c := range []*world.Cond{step.Requires, step.Unlocked()} {
		for test, truth := range c.Deciding(true, holds) {
			needs = l.addCauses(needs, test, truth, st.Players)
		}
	}
	unlocks := st.Kind == world.Move && l.Lock(&l.World.Doors[st.Index]) != nil
	if unlocks {
		l.opener[st.Index] = i
	} else if opener, ok := l.opener[st.Index]; ok && st.Kind == world.Move {
		needs = include(needs, opener)
	}
	for _, x := range step.Cost(unlocks) {
		needs, l.lots[x.Item] = oldest(needs, l.lots[x.Item], x.Count)
	}
	return needs
}

// addCauses adds the steps thanks to which a test has its truth value.
func (l *ledger) addCauses(needs []int, test *world.Cond, truth bool, starting rules.Team) []int {
	enough, _ := test.Least(truth)
	switch test.Kind {
	case world.On, world.Done:
		if maker, ok := l.made[test.Name()]; ok {
			needs = include(needs, maker)
		}
	case world.Held:
		needs, _ = oldest(needs, slices.Clone(l.lots[test.Index]), enough)
	case world.At:
		for player, p := range l.Players {
			if enough > 0 && p.In() == test.Index && starting&rules.Only(player) == 0 {
				needs = include(needs, l.arrival[player])
			}
		}
	case world.Time: // no step moves the clock
	case world.All, world.Any, world.Not, world.Sum: // are not tests
	}
	return needs
}

// oldest adds the steps that gained the oldest count of an item, and returns the lots left.
func oldest(needs []int, lots []lot, count int) ([]int, []lot) {
	for count > 0 && len(lots) > 0 {
		used := min(count, lots[0].count)
		needs, count = include(needs, lots[0].step), count-used
		if lots[0].count -= used; lots[0].count == 0 {
			lots = lots[1:]
		}
	}
	return needs, lots
}
