package forecast

import (
	"math"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/generate/dice"
)

// When a team that is getting nowhere counts as stuck.
const (
	mostTries = 300    // errands in a row that do nothing for the first time
	mostWaits = 10_000 // moves of characters and changes of the clock, with nobody busy
)

// A game is the working memory for playing one game after another.
type game struct {
	*setting
	outlook          // of the present moment
	imagined outlook // of one that might follow
	tally    tally   // of the games so far
	halved   int     // an action whose lengths are halved, or None

	choices, repeats dice.Dice
	factor           float64   // the team's
	luck             []float64 // by action: the normal draw for its first length

	errands []errand     // by player
	crews   []rules.Team // by thing: who has picked it
	vacant  [][]int      // by thing that has been picked: the rooms in which it lacks a player
	open    []int        // is used by pick

	steps  []playedStep
	doing  []int      // by player: their latest step, or None
	busy   rules.Team // whose latest step is not known to have ended
	latest int        // the step that ended last, or None

	tries, waits, plateUses int
	retryAt                 int // when a player who waits for a guard may be able to set off

	// These save asking again while nothing has changed.
	nothingIn                 int // a room in which a player has found no errand, or None
	allCanLeave, leavingKnown bool
}

// A playedStep is a step of a game.
type playedStep struct {
	rules.Step
	from, to   int
	after      int  // the step whose end let it start, by freeing a player or opening it; or None
	isProgress bool // it does a thing for the first time
}

func newGame(s *setting) *game {
	players := len(s.start.Players)
	return &game{
		setting: s, outlook: newOutlook(s.start), imagined: newOutlook(s.start), tally: newTally(s.level), halved: world.None,
		luck: make([]float64, len(s.sigmas)), errands: make([]errand, players), doing: make([]int, players),
		crews: make([]rules.Team, len(s.things)), vacant: make([][]int, len(s.things)),
	}
}

// play plays the game with a number, and returns the fine time of its win or how else it ends.
func (g *game) play(b *budget.Budget, number int) int {
	g.reset(number)
	for moment := 1; g.Outcome == rules.Playing; moment++ {
		if moment%256 == 0 && b.Err() != nil {
			return unplayed
		}
		if !g.act() && !g.wait() && !g.fiddle() {
			return stuck
		}
	}
	if g.Outcome == rules.Lost {
		return caught
	}
	return g.Time
}

func (g *game) reset(number int) {
	d := dice.New(uint64(dice.New(g.Seed).Below(math.MaxInt) + number))
	g.choices, g.repeats = *d.Split(), *d.Split()
	g.factor = math.Exp(sigmaOf(g.Model.TeamSpread) * normal(d))
	for action := range g.luck {
		g.luck[action] = normal(d)
	}
	g.CopyFrom(g.start)
	clear(g.crews)
	g.steps, g.busy, g.latest, g.tries, g.waits, g.leavingKnown = g.steps[:0], 0, world.None, 0, 0, false
	for p := range g.Players {
		g.errands[p].thing, g.errands[p].started, g.doing[p] = world.None, false, world.None
	}
	for p, player := range g.start.Players {
		if player.Doing != world.Idle && g.busy&rules.Only(p) == 0 {
			g.resume(p)
		}
	}
	g.changed()
}

// resume takes up a step that is running at the start. An action has already lasted some
// time, so its length is drawn from those that are longer.
func (g *game) resume(p int) {
	running := g.Players[p]
	st, left := rules.Step{Kind: running.Doing, Index: running.Index, Players: rules.Only(p)}, running.Until-g.Time
	if st.Kind == world.Act {
		for mate, other := range g.Players {
			if other.Doing == world.Act && other.Index == st.Index {
				st.Players |= rules.Only(mate)
				g.errands[mate].thing, g.errands[mate].started = st.Index, true
			}
		}
		g.crews[st.Index], g.vacant[st.Index] = st.Players, g.vacant[st.Index][:0]
		spent := g.level.Actions[st.Index].Time*g.perTick - left
		if ticks, ok := g.Spent[st.Index]; ok {
			spent = ticks * g.perTick
		}
		if sigma, median := g.sigmas[st.Index], g.length(st.Index, 0); sigma > 0 {
			g.luck[st.Index] = normalAbove(&g.repeats, math.Log(float64(spent)/float64(median))/sigma)
		}
		left = max(1, g.length(st.Index, g.luck[st.Index])-spent)
	}
	g.record(st, left, true)
}

// length returns the fine ticks, at least 1, that an action takes with some luck.
func (g *game) length(action int, luck float64) int {
	ticks := g.Model.Actions[action].Median * g.factor * math.Exp(g.sigmas[action]*luck)
	if action == g.halved {
		ticks /= 2
	}
	return max(1, int(math.Round(min(ticks*float64(g.perTick), longest))))
}

// act gives each free player their say, and reports whether any did something. Who is first
// goes round, so that in turns nobody is kept waiting for ever.
func (g *game) act() (acted bool) {
	first := len(g.steps)
	g.retryAt = rules.Forever
	for i := range g.Players {
		if p := (first + i) % len(g.Players); g.Outcome == rules.Playing && g.Players[p].Doing == world.Idle && g.advance(p) {
			acted = true
		}
	}
	return acted
}

// begin starts a step that is allowed.
func (g *game) begin(st rules.Step) {
	e := &g.errands[st.Players.First()]
	isProgress, length := e.started && !g.things[e.thing].isDone(g.State), st.Duration(g.World)
	if st.Kind == world.Take {
		length = g.perTick
	} else if st.Kind == world.Act && length > 0 {
		if !isProgress {
			g.luck[st.Index] = normal(&g.repeats)
		}
		length = g.length(st.Index, g.luck[st.Index])
	} else if st.Kind == world.Move && g.World.AutoPickup {
		isProgress = isProgress || g.Describe(st).Gives != nil
	}
	if g.hasPlates && g.Describe(st).Requires.Reads(world.At.Of(world.None)) {
		g.plateUses++
	}
	g.Start(st)
	g.record(st, length, isProgress)
	g.changed()
}

// record gives a step that has started its length, and enters it in the list.
func (g *game) record(st rules.Step, length int, isProgress bool) {
	step := playedStep{st, g.Time, g.Time + length, g.latest, isProgress}
	for p := range st.Players.Players() {
		if own := g.doing[p]; own != world.None && g.steps[own].to == g.Time {
			step.after = own
		}
		if g.doing[p] = len(g.steps); length > 0 {
			g.Players[p].Until = step.to
		}
	}
	g.steps, g.busy, g.waits = append(g.steps, step), g.busy|st.Players, 0
}

// changed takes note of a new state, and of the steps that have ended in it.
func (g *game) changed() {
	g.known, g.nothingIn = 0, world.None
	for p := range (g.busy & g.Free()).Players() {
		if g.busy, g.latest = g.busy&^rules.Only(p), g.doing[p]; g.steps[g.latest].isProgress {
			g.tries, g.leavingKnown = 0, false
		}
		if g.errands[p].started {
			g.release(p)
		}
	}
}

// wait lets the clock run to the next change. It reports false if none is to come that the
// team has not seen since it last did anything.
func (g *game) wait() bool {
	next, epoch := g.NextEnd(), min(g.retryAt, g.epochs.After(g.Time))
	if next == rules.Forever {
		since := g.start.Time
		if g.latest != world.None {
			since = g.steps[g.latest].to
		}
		if g.waits++; epoch > max(since, g.World.Clock.Settles)+g.World.Clock.Period || g.waits > mostWaits {
			return false
		}
	}
	busy := g.busy
	g.Leap(&g.epochs, min(next, epoch))
	if g.changed(); busy == g.busy || g.Time == epoch { // a timer or the clock may have opened a way
		g.leavingKnown = false
	}
	return true
}

// fiddle is the last resort of a team that can do nothing else: everybody gives up their errand,
// and one tries anything that is open. So a crank gets its three turns, though the first opens nothing.
func (g *game) fiddle() bool {
	for p := range g.Players {
		g.release(p)
	}
	first := g.choices.Below(len(g.Players))
	for i := range g.Players {
		if g.tries < mostTries && g.pick((first+i)%len(g.Players), true) {
			return true
		}
	}
	return false
}
