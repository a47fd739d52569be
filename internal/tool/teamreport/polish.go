package teamreport

import (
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

// Polish is [Tidy], and also shares the work more evenly among the players.
func Polish(b *budget.Budget, from *rules.State, pl rules.Play) rules.Play {
	e := newPolisher(b, from, pl)
	for e.tidy(); len(from.Players) > 1 && e.balance(); {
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

// try carries out steps, which it may change, and returns the play if that wins no later.
func (e *polisher) try(steps []rules.Timed) (rules.Play, bool) {
	e.work -= len(steps) + len(e.from.Players)
	if e.leftShifted {
		for i := range steps {
			steps[i].At = 0
		}
	}
	return newPlan(e.from, steps).carryOut(e.Time)
}

// keep makes steps the play, if they win no later.
func (e *polisher) keep(steps []rules.Timed) bool {
	pl, wins := e.try(steps)
	if wins {
		e.Play = pl
	}
	return wins
}

// tidy starts the steps early if it can, and drops steps until none can be dropped.
func (e *polisher) tidy() {
	for again := true; again && !e.exhausted(); {
		e.leftShifted = true
		e.leftShifted, again = e.keep(slices.Clone(e.Steps)), false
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
		}
	}
	return e.keep(steps)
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

// follow updates the rooms of the players for one step.
func follow(w *world.World, rooms []int, st rules.Step) {
	if room := &rooms[st.Players.First()]; st.Kind == world.Move {
		*room = w.Doors[st.Index].Beyond(*room)
	}
}
