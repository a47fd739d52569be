package teamreport

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// polishWork is how many steps one polishing may carry out, over all its trials.
const polishWork = 400_000

// A polisher improves a winning play by local search.
type polisher struct {
	rules.Play
	budget      *budget.Budget
	from        *rules.State
	features    world.Features
	work        int  // what is left of polishWork
	leftShifted bool // the play still wins in time if every step starts as soon as it can
	monotone    bool // see [plan.isMonotone]
}

func newPolisher(b *budget.Budget, from *rules.State, pl rules.Play) *polisher {
	return &polisher{Play: pl, budget: b, from: from, features: from.World.Features(), work: polishWork}
}

// Tidy returns a play that wins no later than pl, a win from the state from,
// without the steps that turn out needless and with the rest started early.
func Tidy(b *budget.Budget, from *rules.State, pl rules.Play) rules.Play {
	e := newPolisher(b, from, pl)
	e.tidy()
	return e.renumbered()
}

// Polish turns a win that a search has found into the one that is shown. It is [Tidy], and
// also gives open jobs to idle players and shares the waiting. It leaves alone the play of
// one player with no clock to watch, who has no time to spare.
func Polish(b *budget.Budget, from *rules.State, pl rules.Play) rules.Play {
	if len(from.Players) == 1 && !from.World.Clock.IsRead() {
		return pl
	}
	e := newPolisher(b, from, pl)
	e.Steps, e.monotone = slices.Clone(pl.Steps), newPlan(from, pl.Steps).isMonotone()
	for e.tidy(); e.hasten() || e.balance(); {
		e.tidy()
	}
	return e.renumbered()
}

// renumbered returns the play with its players renamed so that, of those who begin
// alike, the lower has the earlier first step.
func (e *polisher) renumbered() rules.Play {
	from, pl := e.from, e.Play
	if !e.features.Within(symmetric) {
		return pl
	}
	becomes := make([]rules.Team, len(from.Players))
	var given rules.Team
	pl.Steps = slices.Clone(pl.Steps)
	for i, st := range pl.Steps {
		pl.Steps[i].Players = 0
		for p := range st.Players.Players() {
			for q := 0; becomes[p] == 0; q++ {
				if given&rules.Only(q) == 0 && from.Players[q] == from.Players[p] {
					becomes[p], given = rules.Only(q), given|rules.Only(q)
				}
			}
			pl.Steps[i].Players |= becomes[p]
		}
	}
	return pl
}

func (e *polisher) exhausted() bool { return e.work <= 0 || e.budget.Err() != nil }

// try carries out steps, each no sooner than its time unless early is set, and returns
// the play if that wins no later.
func (e *polisher) try(steps []rules.Timed, early bool) (rules.Play, bool) {
	e.work -= len(steps) + len(e.from.Players)
	if early {
		steps = slices.Clone(steps)
		for i := range steps {
			steps[i].At = 0
		}
	}
	return newPlan(e.from, steps).carryOut(e.Time)
}

// improve makes steps the play, if that is better. Where sooner can be worse, it also
// tries them at their own times.
func (e *polisher) improve(steps []rules.Timed) bool {
	if steps == nil {
		return false
	}
	accept := func(early bool) bool {
		pl, wins := e.try(steps, early)
		if wins = wins && e.isBetter(pl); wins {
			e.Play = pl
		}
		return wins
	}
	return e.leftShifted && accept(true) || !(e.leftShifted && e.monotone) && accept(false)
}

// isBetter reports whether a win is better than the play. What counts is, in this order: an
// earlier win, earlier jobs, less walking, and more even waits.
func (e *polisher) isBetter(pl rules.Play) bool {
	if order := cmp.Or(compareTimes(pl, e.Play), cmp.Compare(e.busy(pl), e.busy(e.Play))); order != 0 {
		return order < 0
	}
	everyone := ^rules.Team(0) >> (world.MaxPlayers - len(e.from.Players))
	return unevenness(e.from, pl, everyone) < unevenness(e.from, e.Play, everyone)
}

// compareTimes orders plays by when they win, then by when their first jobs start, then
// their second jobs, and so on.
func compareTimes(a, b rules.Play) int {
	starts := func(pl rules.Play) (times []int) {
		for _, st := range pl.Steps {
			if isJob(st) {
				times = append(times, st.At)
			}
		}
		return times
	}
	return cmp.Or(cmp.Compare(a.Time, b.Time), slices.Compare(starts(a), starts(b)))
}

// busy returns the time for which all the players together work or walk.
func (e *polisher) busy(pl rules.Play) (sum int) {
	for _, load := range Loads(e.from, pl) {
		sum += load.Busy
	}
	return sum
}

// tidy starts the steps early if it can, and drops steps until none can be dropped.
func (e *polisher) tidy() {
	for again := true; again && !e.exhausted(); {
		early, wins := e.try(e.Steps, true)
		if e.leftShifted, again = wins && compareTimes(early, e.Play) <= 0, false; e.leftShifted {
			e.Play = early
		}
		for i := len(e.Steps) - 1; i >= 0 && !e.exhausted(); i = min(i, len(e.Steps)) - 1 {
			again = e.drop(i) || again
		}
	}
}

// drop tries the play without step i. A move goes with all that its player
// does until back in the same room, or until the end.
func (e *polisher) drop(i int) bool {
	w, first := e.from.World, e.Steps[i]
	// With one step at a time and no clock, a fastest play wastes only what takes no time.
	if e.features.Within(serial) && first.Duration(w) > 0 {
		return false
	}
	home := whereAt(e.from, e.Steps[:i])[first.Players.First()]
	steps, room := slices.Clone(e.Steps[:i]), home
	for j, st := range e.Steps[i:] {
		if j > 0 && (room == home || st.Players&first.Players == 0) {
			steps = append(steps, st)
		} else if st.Kind == world.Move {
			room = w.Doors[st.Index].Beyond(room)
		} else if j > 0 && (st.Kind == world.Take || !w.Actions[st.Index].Repeat) {
			return false // this job has been tried alone, and is needed
		}
	}
	pl, wins := e.try(steps, e.leftShifted)
	if wins {
		e.Play = pl
	}
	return wins
}

// whereAt returns the room of each player once the steps under way, and then
// some more, have ended.
func whereAt(from *rules.State, steps []rules.Timed) []int {
	rooms := make([]int, len(from.Players))
	for i, p := range from.Players {
		rooms[i] = p.Heading(from.World)
	}
	for _, st := range steps {
		follow(from.World, rooms, st.Step)
	}
	return rooms
}

// freeAt returns when each player has ended the step under way.
func freeAt(from *rules.State) []int {
	free := make([]int, len(from.Players))
	for i, p := range from.Players {
		free[i] = max(from.Time, p.Until)
	}
	return free
}

// follow updates the rooms of the players for one step.
func follow(w *world.World, rooms []int, st rules.Step) {
	if room := &rooms[st.Players.First()]; st.Kind == world.Move {
		*room = w.Doors[st.Index].Beyond(*room)
	}
}
