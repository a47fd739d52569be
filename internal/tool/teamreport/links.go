package teamreport

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A ledger replays a play and records which step each thing came from. What
// was there at the start came from the step [world.None].
type ledger struct {
	*rules.State
	plan    *plan
	running []int              // the steps that have not been entered yet
	lots    [][]lot            // by item: what is held, oldest first
	made    map[world.Name]int // the step that last changed a flag, or first ended an action
	opener  map[int]int        // by door: the step that unlocked it
	arrival []int              // by player: the last move
	taken   []bool             // by pile: its items have been entered
}

// A lot is some of one item, gained by one step.
type lot struct{ step, count int }

// needs returns, for each step of a legal play, the earlier steps that gave
// what it tests or spends.
func (p *plan) needs() [][]int {
	l := ledger{
		State: p.from.Clone(), plan: p, lots: make([][]lot, len(p.from.Held)), made: map[world.Name]int{}, opener: map[int]int{},
		arrival: slices.Repeat([]int{world.None}, len(p.from.Players)), taken: slices.Clone(p.from.Emptied),
	}
	for item, count := range l.Held {
		l.lots[item] = []lot{{world.None, count}}
	}
	needs := make([][]int, len(p.steps))
	for i, st := range p.steps {
		l.WaitUntil(st.At)
		l.enterEnded()
		needs[i] = l.draw(i)
		slices.Sort(needs[i])
		l.Start(st.Step)
		l.running = append(l.running, i)
	}
	return needs
}

// enterEnded enters the effects of the steps that have ended, in order of their ends.
func (l *ledger) enterEnded() {
	end := func(i int) int { return l.plan.steps[i].At + l.plan.steps[i].Duration(l.World) }
	slices.SortStableFunc(l.running, func(i, j int) int { return end(i) - end(j) })
	for ; len(l.running) > 0 && end(l.running[0]) <= l.Time; l.running = l.running[1:] {
		l.enter(l.running[0])
	}
}

func (l *ledger) enter(i int) {
	w, st, room := l.World, l.plan.steps[i], l.plan.rooms[i]
	var gained world.Bag
	if st.Kind == world.Move {
		room, l.arrival[st.Players.First()] = w.Doors[st.Index].Beyond(room), i
	}
	if st.Kind == world.Act {
		gained = w.Actions[st.Index].Gives
		if name := (world.Name{Kind: world.Done, Index: st.Index}); l.maker(name) == world.None && !l.plan.from.Done[st.Index] {
			l.made[name] = i
		}
	} else if r := &w.Rooms[room]; r.Pile != world.None && !l.taken[r.Pile] && (st.Kind == world.Take || w.AutoPickup) {
		gained, l.taken[r.Pile] = r.Items, true
	}
	for _, x := range gained {
		l.lots[x.Item] = append(l.lots[x.Item], lot{i, x.Count})
	}
	for _, c := range changes(w, st.Step) {
		l.made[world.Name{Kind: world.On, Index: c.Flag}] = i
	}
}

func (l *ledger) maker(name world.Name) int {
	if step, ok := l.made[name]; ok {
		return step
	}
	return world.None
}

// draw returns the steps that step i, about to start, draws on, and strikes
// out what it spends.
func (l *ledger) draw(i int) (needs []int) {
	w, st := l.World, l.plan.steps[i]
	conds, spent := demands(w, st.Step, l.plan.rooms[i])
	for _, c := range conds {
		needs = l.support(needs, c, true, st.Players)
	}
	if st.Kind == world.Move {
		door := &w.Doors[st.Index]
		if spent = slices.Concat(door.Toll, l.Lock(door)); l.Lock(door) != nil {
			l.opener[st.Index] = i
		} else if opener, ok := l.opener[st.Index]; ok {
			needs = include(needs, opener)
		}
		unlockers := w.Rooms[door.Beyond(l.plan.rooms[i])].UnlockedBy
		if k := slices.IndexFunc(unlockers, func(a int) bool { return l.Done[a] }); k >= 0 {
			needs = include(needs, l.maker(world.Name{Kind: world.Done, Index: unlockers[k]}))
		}
	}
	for _, x := range spent {
		needs, l.lots[x.Item] = oldest(needs, l.lots[x.Item], x.Count)
	}
	return needs
}

// support adds the steps thanks to which a condition has the value wanted. Of
// alternatives it takes the first that serves.
func (l *ledger) support(needs []int, c *world.Cond, want bool, starting rules.Team) []int {
	if c == nil {
		return needs
	}
	switch c.Kind {
	case world.Not:
		return l.support(needs, c.Parts[0], !want, starting)
	case world.All, world.Any:
		for _, part := range c.Parts {
			if l.Holds(part, starting) == want {
				if needs = l.support(needs, part, want, starting); want == (c.Kind == world.Any) {
					break
				}
			}
		}
	case world.On, world.Done:
		needs = include(needs, l.maker(world.Name{Kind: c.Kind, Index: c.Index}))
	case world.Held:
		enough := 0
		for enough < l.Held[c.Index] && c.Compare.Holds(enough, c.Number) != want {
			enough++
		}
		needs, _ = oldest(needs, slices.Clone(l.lots[c.Index]), enough)
	case world.At:
		for player, p := range l.Players {
			if p.In() == c.Index && starting&rules.Only(player) == 0 && c.Compare.Holds(0, c.Number) != want {
				needs = include(needs, l.arrival[player])
			}
		}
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
