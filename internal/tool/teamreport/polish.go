package teamreport

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/play"
)

// polishWork is how many steps one polishing may carry out, over all its trials.
const polishWork = 400_000

// An editor improves a winning play by trying changes to it.
type editor struct {
	rules.Play
	budget  *budget.Budget
	from    *rules.State
	work    int  // left
	hurried bool // the play still wins in time if every step starts as soon as it can
}

// Tidy returns a play that wins no later than pl, a win from the state from,
// without the steps that turn out needless and with the rest started early.
func Tidy(b *budget.Budget, from *rules.State, pl rules.Play) rules.Play {
	e := &editor{Play: pl, budget: b, from: from, work: polishWork}
	e.tidy()
	return renumbered(from, e.Play)
}

// Polish is [Tidy], and also shares the work more evenly among the players.
func Polish(b *budget.Budget, from *rules.State, pl rules.Play) rules.Play {
	e := &editor{Play: pl, budget: b, from: from, work: polishWork}
	for e.tidy(); len(from.Players) > 1 && e.balance(); {
		e.tidy()
	}
	return renumbered(from, e.Play)
}

// renumbered returns a play in which, of players who begin alike, the lower
// has the earlier first step.
func renumbered(from *rules.State, pl rules.Play) rules.Play {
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

func (e *editor) spent() bool { return e.work <= 0 || e.budget.Err() != nil }

// try carries out steps, which it may change, and returns the play if that wins no later.
func (e *editor) try(steps []rules.Timed) (rules.Play, bool) {
	e.work -= len(steps) + len(e.from.Players)
	if e.hurried {
		for i := range steps {
			steps[i].At = 0
		}
	}
	return newPlan(e.from, steps).carryOut(e.Time)
}

// keep makes steps the play, if they win no later.
func (e *editor) keep(steps []rules.Timed) bool {
	pl, wins := e.try(steps)
	if wins {
		e.Play = pl
	}
	return wins
}

func (e *editor) tidy() {
	for again := true; again && !e.spent(); {
		e.hurried = true
		e.hurried, again = e.keep(slices.Clone(e.Steps)), false
		for i := len(e.Steps) - 1; i >= 0 && !e.spent(); i = min(i, len(e.Steps)) - 1 {
			again = e.drop(i) || again
		}
	}
}

// drop tries the play without step i. A move goes with all that its player
// does until back in the same room, or until the end.
func (e *editor) drop(i int) bool {
	w, first := e.from.World, e.Steps[i]
	// With one step at a time and no clock, a fastest play wastes only what takes no time.
	tight := (w.Turns || len(e.from.Players) == 1) && !play.IsTimed(w)
	if tight && first.Duration(w) > 0 {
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

// whereAt returns the room of each player once some steps have ended.
func whereAt(from *rules.State, steps []rules.Timed) []int {
	rooms := headings(from)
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
