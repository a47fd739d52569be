package wayout

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/tool/forecast"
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

	// Chance is the share of simulated teams that win within the time limit from here: see
	// [Forecast]. It needs the option Forecast, a time limit, Elapsed, actions, and a known win.
	Chance *float64 `json:"chance,omitempty"`

	// ByRegion says that the level is a whole game, whose leads are best listed by region.
	ByRegion bool `json:"by_region,omitempty"`

	Open  []Lead     `json:"open"`            // the most urgent first
	Steps []NextStep `json:"steps,omitempty"` // at Detail 3: the first of the fastest win, which start together

	// Rooms, Have and Done are the position as it was understood, by id. Rooms
	// is by player, and is nil if it was not given and makes no difference.
	Rooms []string       `json:"rooms,omitempty"`
	Have  map[string]int `json:"have,omitempty"`
	Done  []string       `json:"done,omitempty"`

	Players int `json:"players"` // how many the level has, which for a sheet may be an assumption

	// Assumed is what was chosen where the description of a whole game leaves doubt, or nil.
	Assumed *Assumptions `json:"assumed,omitempty"`

	// FatalStep is the step of a Route, counted from 1, that made it Unsolvable;
	// or 0 if no one step is known to have.
	FatalStep int `json:"fatal_step,omitempty"`

	Limit      Limit `json:"limit,omitempty"`       // why it is Unknown
	LowerBound *int  `json:"lower_bound,omitempty"` // if Unknown or Quick, a time before which no play wins
}

// Assumptions say how a description was completed. The times and the leads of the [Advice]
// depend on them. Its Winnable does not depend on Taken and Done.
type Assumptions struct {
	Taken []string `json:"taken,omitempty"` // rooms that count as emptied, though others would serve
	Done  []string `json:"done,omitempty"`  // actions that count as done, likewise
	// Unless has items, flags and actions that shut doors. They count as not gained since the
	// description neither names nor needs them, and the win is proved only if that is so.
	Unless []string `json:"unless,omitempty"`
	// Undecided says that the status is Unknown because it may depend on what else has happened.
	Undecided bool `json:"undecided,omitempty"`
}

// A LeadKind sorts the leads of a whole game.
type LeadKind string

// The kinds of lead. A door to go through has neither.
const (
	LeadPickUp LeadKind = "pickup"
	LeadEvent  LeadKind = "event" // an action, or a room whose items are all pinned
)

// A Lead is something that the team can turn to now.
type Lead struct {
	Room string `json:"room,omitempty"` // where to look: an id, or the `room` cell of a puzzle sheet
	// Within is how soon it must start for the fastest win found. It is nil if
	// that win does without it.
	Within  *int `json:"within,omitempty"`
	Players int  `json:"players"` // how many it takes
	// Spent is the time that has gone into it, if it is under way. Within is then nil.
	Spent *int `json:"spent,omitempty"`

	// These three are given if the advice is ByRegion.
	Region string   `json:"region,omitempty"` // of Room, such as "keep/cellars"
	Kind   LeadKind `json:"kind,omitempty"`
	OneWay bool     `json:"one_way,omitempty"` // a lone player cannot walk straight back from it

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
	if a.Players = len(at.Players); at.Timed {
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

// assume states what a position assumes, and withdraws a verdict that rests on it.
func (a *Advice) assume(w *world.World, assumed *hint.Assumptions) {
	if assumed == nil {
		return
	}
	stated := Assumptions{Undecided: a.Winnable != nil && (assumed.Winnable == nil || *assumed.Winnable != *a.Winnable)}
	for _, room := range assumed.Taken {
		stated.Taken = append(stated.Taken, w.Rooms[room].ID)
	}
	for _, action := range assumed.Done {
		stated.Done = append(stated.Done, w.Actions[action].ID)
	}
	for _, name := range assumed.Unless {
		stated.Unless = append(stated.Unless, idOf(w, name))
	}
	if stated.Undecided {
		a.Status, a.Winnable, a.Optimal, a.LowerBound = Unknown, nil, false, new(0)
	}
	if stated.Undecided || assumed.Guesses() || stated.Unless != nil {
		a.Assumed = &stated
	}
}

// idOf returns the id of an item, a flag or an action.
func idOf(w *world.World, name world.Name) string {
	if name.Kind == world.Held {
		return w.Items[name.Index].ID
	} else if name.Kind == world.On {
		return w.Flags[name.Index].ID
	}
	return w.Actions[name.Index].ID
}

// addLeads lists what is open in a position that can be won. In a whole game it does so for any.
func (a *Advice) addLeads(at hint.Position, leads []hint.Lead, detail int) {
	w, regions := at.World, at.World.Regions()
	if a.ByRegion = regions.Any() && (hint.IsLarge(w) || at.Assumed != nil); !a.ByRegion && a.Time == nil {
		return
	}
	for _, work := range at.Working {
		lead := leadOf(w, work.Lead(at.State), max(2, detail)) // naming it gives nothing away
		if lead.Spent = &work.Spent; detail < 2 {
			lead.Hints = nil
		}
		a.Open = append(a.Open, lead)
	}
	for _, lead := range leads {
		a.Open = append(a.Open, leadOf(w, lead, detail))
	}
	if !a.ByRegion {
		return
	}
	for i, oneWay := range hint.OneWay(at.State, leads) {
		lead := &a.Open[len(at.Working)+i]
		if lead.OneWay = oneWay; leads[i].Room != world.None {
			lead.Region = regions.Path(regions.Of[leads[i].Room])
		}
		if leads[i].IsEvent(w) {
			lead.Kind = LeadEvent
		} else if leads[i].Kind == world.Take {
			lead.Kind = LeadPickUp
		}
	}
}

// judgeChance plays games on from a position. It leaves Chance nil if a limit ends them.
func (a *Advice) judgeChance(b *budget.Budget, at hint.Position, games forecast.Options) {
	w := at.World
	if w.TimeLimit == world.None || !at.Timed || a.Over || len(w.Actions) == 0 || hint.IsLarge(w) {
		return
	}
	games.Spent = map[int]int{}
	for _, work := range at.Working {
		games.Spent[work.Action] = work.Spent
	}
	if teams, err := forecast.Play(b, games, at.State); err == nil {
		a.Chance = new(teams[0].OutBy(float64(w.TimeLimit)))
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
