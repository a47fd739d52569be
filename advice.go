package wayout

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/tool/hint"
	"example.com/wayout/level"
)

// Advice is the answer of [Hint]. Its times are those of a team that makes no
// more mistakes.
type Advice struct {
	Status   Status `json:"status"`             // of play from this position
	Winnable *bool  `json:"winnable,omitempty"` // some play wins, whatever the time limit; nil if neither is proved
	Optimal  bool   `json:"optimal"`            // no win is sooner than Time
	Over     bool   `json:"over,omitempty"`     // play has ended: lost if Unsolvable, else won

	Elapsed   *int `json:"elapsed,omitempty"`   // nil if it was not given, and then counted as 0
	Remaining *int `json:"remaining,omitempty"` // until the fastest win found
	Time      *int `json:"time,omitempty"`      // the clock at that win
	// Due is when a team is due to have got this far if it is just to use up the
	// time limit. Behind says that this one is later than that by over a tenth of
	// the limit, or is out of time. Both need a time limit and Elapsed.
	Due    *int  `json:"due,omitempty"`
	Behind *bool `json:"behind,omitempty"`

	Open  []Lead     `json:"open"`            // the most urgent first
	Steps []NextStep `json:"steps,omitempty"` // at Detail 3: the first of the fastest win, which start together

	// Rooms, Have and Done are the position as it was understood, by id. Rooms
	// is by player, and is nil if it was not given and makes no difference.
	Rooms []string       `json:"rooms,omitempty"`
	Have  map[string]int `json:"have,omitempty"`
	Done  []string       `json:"done,omitempty"`

	// FatalStep is the step of a Route, counted from 1, that made it Unsolvable;
	// or 0 if no one step is known to have.
	FatalStep int `json:"fatal_step,omitempty"`

	Limit      Limit `json:"limit,omitempty"`       // why it is Unknown
	LowerBound *int  `json:"lower_bound,omitempty"` // if Unknown or Quick, a time before which no play wins
}

// A Lead is something that the team can turn to now.
type Lead struct {
	Room string `json:"room,omitempty"` // where to look: an id, or the `room` cell of a puzzle sheet
	// Within is how soon it must start for the fastest win found. It is nil if
	// that win does without it.
	Within  *int `json:"within,omitempty"`
	Players int  `json:"players"` // how many it takes

	// The rest is given from Detail 2.
	Do     level.StepKind `json:"do,omitempty"`
	Action string         `json:"action,omitempty"`
	To     string         `json:"to,omitempty"`    // for a move
	Hints  []string       `json:"hints,omitempty"` // the designer's, gentlest first
}

// A NextStep is a step, and its words.
type NextStep struct {
	level.Step
	Text  string   `json:"text"`
	Notes []string `json:"notes,omitempty"` // the designer's own words about it
}

func (a *Advice) describe(at hint.Position) {
	w := at.World
	if at.Timed {
		a.Elapsed = new(at.Time)
	}
	if a.Have = haveOf(at.State); at.Placed {
		a.Rooms = roomsOf(at.State)
	}
	for action, done := range at.Done {
		if done {
			a.Done = append(a.Done, w.Actions[action].ID)
		}
	}
}

// judgePace says whether the team is behind, as far as that can be told.
func (a *Advice) judgePace(b *budget.Budget, w *world.World, quick bool) error {
	if w.TimeLimit == world.None || a.Elapsed == nil || !a.Optimal && a.Status != OutOfTime || a.Over {
		return nil
	}
	if a.Behind = new(a.Status == OutOfTime); *a.Behind || *a.Elapsed == 0 {
		return nil
	}
	par, err := solve.From(b, rules.Begin(w), searchFor(quick))
	if a.Behind = nil; err == nil && par.Optimal() {
		a.Due = new(hint.Due(w.TimeLimit, par.Play.Time, *a.Remaining))
		a.Behind = new((*a.Elapsed-*a.Due)*10 > w.TimeLimit)
	}
	return err
}

func leadOf(w *world.World, found hint.Lead, detail int) Lead {
	lead := Lead{Players: 1}
	if found.Room != world.None {
		lead.Room = w.Rooms[found.Room].ID
	}
	if found.Within != world.None {
		lead.Within = &found.Within
	}
	if found.Kind == world.Act {
		lead.Room, lead.Players = cmp.Or(lead.Room, w.Area(found.Index)), w.Actions[found.Index].Players
	}
	switch {
	case detail < 2:
	case found.Kind == world.Act:
		lead.Do, lead.Action, lead.Hints = level.Act, w.Actions[found.Index].ID, slices.Clone(w.Level.Actions[found.Index].Hints)
	case found.Kind == world.Move:
		lead.Do, lead.To = level.Move, w.Rooms[w.Doors[found.Index].Beyond(found.Room)].ID
	default:
		lead.Do, lead.Room = level.Take, w.Rooms[found.Index].ID
	}
	return lead
}

// nextSteps returns the steps of a play that start first. If the players' rooms
// are not known, the walks to the work are left out.
func nextSteps(at hint.Position, pl rules.Play, t teller) (steps []NextStep) {
	if later := slices.IndexFunc(pl.Steps, func(st rules.Timed) bool { return st.At > pl.Steps[0].At }); later >= 0 {
		pl.Steps = pl.Steps[:later]
	}
	r := route.Of(at.State, pl)
	works := slices.ContainsFunc(r.Steps, func(st level.Step) bool { return st.Do != level.Move })
	for i, line := range t.lines(t.Steps(at.State, pl)) {
		if at.Placed || !works || r.Steps[i].Do != level.Move {
			steps = append(steps, NextStep{r.Steps[i], line.Text, line.Notes})
		}
	}
	return steps
}
