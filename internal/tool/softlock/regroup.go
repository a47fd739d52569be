package softlock

import (
	"slices"

	"example.com/wayout/internal/analysis/monotone"
	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// This file shows that a team has no softlock because it can always start over. It looks at
// one player at a time, so its cost follows neither the size of the team nor the number of puzzles.
//
// It is for levels in which all that play changes is either progress or a switch. Progress is
// never lost and never hurts: items, actions done, locks opened, flags that stay on. A switch is
// any other flag, with or without a timer, and no action that is done only once changes it. From
// any moment after which play can go on for ever, the team must be able to do this:
//
//  1. Everybody gets out of the guards' rooms (shelter.go).
//  2. One after another walks back to where they started, however the switches stand.
//  3. Somebody puts the switches back as they were, and the timers run out.
//
// Then it waits for the patrols to come round, and repeats any win of the level. Where a step
// of that win has been done already, its players wait instead.
//
// Each walk is searched with only the progress that is sure to have been made (progress.go).

// regroupSupported are the features that the argument allows for.
const regroupSupported = world.ParallelPlay | world.TurnPlay | world.JointActions | world.Plates |
	world.Patrols | world.Guards | world.TimedFlags | world.ClockTests

// Bounds on the argument.
const (
	regroupWork  = 8_000_000 // for the walks, and again for the content that is used
	mostSwitches = 4         // that have no timer
)

// A regrouping is the argument for one level.
type regrouping struct {
	counter  *workCounter
	world    *world.World
	might    *reach.Result
	epochs   world.Epochs
	isSwitch []bool // by flag
	switches []int  // those that have no timer
	guarded  []bool // by room
	homes    []int  // the rooms in which players start
	progress *progressTable
	stranded *world.World // if a walk back fails, a level that leads the team there; see strand
}

// regroupFacts returns what the argument proves about a team, from the beginning of its level.
func regroupFacts(counter *workCounter, t *monotone.Traits, from *rules.State, might *reach.Result) (facts Facts) {
	r := newRegrouping(counter, t, from, might)
	if r == nil {
		return Facts{Limit: counter.err}
	}
	counter.within(regroupWork, func() {
		if r.holds() { // so either every play that goes on can win, or none can
			facts.Softlock, facts.AllFatal, facts.Winnable = No, true, askSolver(counter, from, regroupWork/2)
		}
	})
	if facts.Winnable != Unknown {
		counter.within(regroupWork, func() { facts.Used = witnessContent(counter, from, might) })
	}
	facts.Limit = counter.err
	return facts
}

// newRegrouping returns nil unless the level is a team's, and has only progress and switches.
func newRegrouping(counter *workCounter, t *monotone.Traits, from *rules.State, might *reach.Result) *regrouping {
	w := from.World
	if len(w.Start) == 1 || !t.Features.Within(regroupSupported) || t.Contested() != nil || w.Clock.Settles > 0 {
		return nil
	}
	r := &regrouping{
		counter: counter, world: w, might: might, epochs: w.Epochs(), isSwitch: make([]bool, len(w.Flags)), guarded: make([]bool, len(w.Rooms)),
		homes: slices.Compact(slices.Sorted(slices.Values(w.Start))),
	}
	if !r.findSwitches(t) || !r.findGuarded() {
		return nil
	}
	return r
}

// findSwitches tells the switches from the progress, and reports whether everything is one or the other.
func (r *regrouping) findSwitches(t *monotone.Traits) bool {
	w := r.world
	for c := range w.Conds() {
		for test, negated := range c.Tests() {
			if _, orMore := test.Least(!negated); !orMore && test.Kind == world.On {
				r.isSwitch[test.Index] = true
			} else if !orMore && test.Kind != world.Time {
				return false
			}
		}
	}
	for part := range w.Parts() {
		for _, c := range w.Terms(part).Changes {
			r.isSwitch[c.Flag] = r.isSwitch[c.Flag] || t.Flags[c.Flag] && (c.How != world.Set || w.Flags[c.Flag].Lasts > 0)
		}
	}
	for i, flag := range w.Flags {
		if r.isSwitch[i] && flag.Lasts == 0 {
			r.switches = append(r.switches, i)
		} else if r.isSwitch[i] && flag.Initial {
			return false
		}
	}
	return len(r.switches) <= mostSwitches && !slices.ContainsFunc(w.Actions, func(a world.Action) bool { return !a.Repeat && r.changesSwitch(a.Changes) })
}

func (r *regrouping) changesSwitch(changes []world.Change) bool {
	return slices.ContainsFunc(changes, func(c world.Change) bool { return r.isSwitch[c.Flag] })
}

// findGuarded marks the guards' rooms, and reports whether they always catch and keep away from the starts.
func (r *regrouping) findGuarded() bool {
	for _, npc := range r.world.NPCs {
		if npc.Guard && npc.Catches.WrittenOut().Conjuncts() != nil {
			return false
		}
		for _, room := range npc.Patrol {
			r.guarded[room] = r.guarded[room] || npc.Guard
		}
	}
	return !slices.ContainsFunc(r.homes, func(room int) bool { return r.guarded[room] })
}

// holds reports whether the team can always take the three steps.
func (r *regrouping) holds() bool {
	if r.progress = newProgressTable(r); r.counter.err != nil || !r.canShelter() {
		return false
	}
	settings := r.settings()
	for _, home := range r.homes {
		if !r.canWalkBack(home, settings) {
			return false
		}
	}
	for _, set := range settings[1:] {
		if !slices.ContainsFunc(r.homes, func(home int) bool {
			return r.canReach(r.situation(set, home), func(s *rules.State) bool { return s.Players[0].Room == home && r.flipped(s) == 0 })
		}) {
			return false
		}
	}
	return true
}

// A setting is a way in which the switches may stand, with progress that is sure then.
type setting struct {
	flipped int // a bit for each switch that is not as it was at the start
	known   progress
}

// settings returns enough settings to cover every play. The first is that of the start.
func (r *regrouping) settings() []setting {
	settings := []setting{{}}
	for i, flag := range r.switches {
		changed := r.progress.onceChanged(flag)
		for _, set := range settings {
			for _, known := range changed {
				settings = append(settings, setting{set.flipped | 1<<i, set.known | known})
			}
		}
	}
	return settings
}

func (r *regrouping) flipped(s *rules.State) (bits int) {
	for i, flag := range r.switches {
		if s.OffAt[flag] != 0 != r.world.Flags[flag].Initial {
			bits |= 1 << i
		}
	}
	return bits
}

// canWalkBack reports whether a player who started at home can return from every safe room.
// A walk need only lead to a room from which that has been shown.
//
// One who is in an exit may be helped by one who is home. If there is no goal there is
// such a player, or the game would be won.
func (r *regrouping) canWalkBack(home int, settings []setting) bool {
	shown := map[int]alternatives{home: {0}}
	for _, room := range r.progress.order[home] {
		for i := 0; i < len(r.progress.in[home][room]) && !r.guarded[room]; i++ {
			known, alone := r.progress.in[home][room][i], true
			for _, set := range settings {
				set.known |= known
				isBack := func(s *rules.State) bool {
					return !slices.ContainsFunc(s.Players, func(p rules.Player) bool { return !shown[p.Room].anyWithin(set.known) })
				}
				if r.canReach(r.situation(set, room), isBack) {
					continue
				}
				if alone = false; !r.world.Rooms[room].Exit || r.world.Goal != nil || len(r.homes) > 1 || !r.canReach(r.situation(set, room, home), isBack) {
					r.stranded = r.strand(room, set)
					return false
				}
			}
			if alone {
				shown[room] = append(shown[room], known)
			}
		}
	}
	return true
}

// situation returns a state at time 0 with players in some rooms, in a copy of the level that
// cannot be won. Its timers are off, and nothing is left to pick up.
func (r *regrouping) situation(set setting, rooms ...int) *rules.State {
	s := rules.Begin(r.world)
	w := *r.world
	w.Start, w.Goal = rooms, &world.Cond{Kind: world.Any}
	s.World, s.Outcome, s.Players = &w, rules.Playing, s.Players[:0]
	for _, room := range rooms {
		s.Players = append(s.Players, rules.Player{Room: room})
	}
	for pile := range s.Emptied {
		s.Emptied[pile] = true
	}
	for i, flag := range r.switches {
		if set.flipped>>i&1 != 0 {
			s.OffAt[flag] = rules.Forever - s.OffAt[flag]
		}
	}
	r.progress.apply(set.known, s)
	r.counter.spend(len(w.Items) + len(w.Flags) + len(w.Actions) + w.Piles + w.Locks)
	return s
}

// canReach reports whether the players of a situation can get to a goal by walking, changing
// switches and waiting, one step at a time. It is breadth-first search.
func (r *regrouping) canReach(from *rules.State, isGoal func(*rules.State) bool) bool {
	account := r.counter.budget.Open()
	defer account.Close()
	w, after := from.World, from.Clone()
	stateBytes := 256 + 8*(len(w.Items)+len(w.Flags)) + len(w.Actions) + w.Piles + w.Locks
	var key []uint64
	var queue []*rules.State
	seen := search.NewPool(account, len(r.keyOf(from, nil)))
	found, err := false, error(nil)
	visit := func(s *rules.State) {
		if s.Outcome != rules.Playing || err != nil {
			return
		}
		var added bool
		key = r.keyOf(s, key[:0])
		if _, added, err = seen.Add(key); added {
			found, queue = found || isGoal(s), append(queue, s.Clone())
			err = account.Take(stateBytes)
		}
	}
	var steps []rules.Step
	for visit(from); len(queue) > 0 && !found && err == nil; queue = queue[1:] {
		now := queue[0]
		steps = now.Choices(steps[:0])
		for _, step := range steps {
			if step.Kind == world.Move || r.changesSwitch(w.Actions[step.Index].Changes) {
				after.CopyFrom(now)
				after.Start(step)
				after.Leap(&r.epochs, now.Time+step.Duration(w))
				visit(after)
			}
		}
		if until := min(now.NextEnd(), r.epochs.After(now.Time)); until != rules.Forever {
			now.Leap(&r.epochs, until)
			visit(now)
		}
		if err == nil {
			err = r.counter.spend((8 + len(w.Actions)/4) * (2 + len(steps)))
		}
	}
	return found
}

// keyOf appends what tells the states of canReach apart.
func (r *regrouping) keyOf(s *rules.State, key []uint64) []uint64 {
	key = append(key, uint64(r.world.Clock.Fold(s.Time)), uint64(r.flipped(s)))
	for _, p := range s.Players {
		key = append(key, uint64(p.Room))
	}
	for flag, at := range s.OffAt {
		if r.isSwitch[flag] && r.world.Flags[flag].Lasts > 0 {
			key = append(key, uint64(max(0, at-s.Time)))
		}
	}
	return key
}
