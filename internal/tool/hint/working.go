package hint

import (
	"maps"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/wording/narrate"
)

// This file puts players to work on the actions that a description says are under way.

// A Work is an action that is under way, and the ticks that have gone into it.
type Work struct{ Action, Spent int }

// addWork enters one entry of Working: "safe=12m", or "safe" if it has just been started.
func (f *facts) addWork(names nameList, text string) error {
	var work Work
	if at := strings.LastIndexAny(text, "=＝"); at > 0 && !names.has(text) {
		typed := strings.TrimLeft(text[at:], "=＝")
		spent, err := narrate.Unit(f.w.Level.Unit).Parse(typed)
		if err != nil {
			return catalog.TimeRefused.Err(workingOption, typed, err)
		}
		text, work.Spent = strings.TrimSpace(text[:at]), spent
	}
	found, err := names.find(text, workingOption, actionKind)
	if work.Action = found.index; err == nil && slices.ContainsFunc(f.working, func(other Work) bool { return other.Action == work.Action }) {
		err = impossible(catalog.PositionContradicts.With(workingOption, text))
	}
	f.working = append(f.working, work)
	return err
}

// inferFromWork adds the events without which the work could not have been started. They
// are those that it would imply if it were done.
func (q *inquiry) inferFromWork() error {
	if q.working == nil {
		return nil
	}
	stated, have := maps.Clone(q.events), q.have
	for _, work := range q.working {
		q.events[event{acted, work.Action}] = true
	}
	q.have = nil // what is held is explained later, by what has ended
	err := q.infer()
	if q.have = have; err != nil && q.unexplained(anything) == nil {
		err = nil // if a doubt is left, the whole description may settle it
	}
	for _, work := range q.working {
		if e := (event{acted, work.Action}); !stated[e] {
			delete(q.events, e)
		}
	}
	return err
}

// start has free players take up some work. Each action has the rest of its time to go, and
// at least a tick, since it has not ended yet.
func (at *Position) start(work Work) error {
	w, name := at.World, at.World.ActionName(work.Action)
	if at.Timed && work.Spent > at.Time {
		return impossible(catalog.PositionWorkTooLong.With(name, elapsedOption))
	}
	st := rules.Step{Kind: world.Act, Index: work.Action}
	for _, room := range at.postsOf(work.Action) {
		free := slices.Collect((at.Free() &^ st.Players).Players())
		if len(free) == 0 {
			return impossible(catalog.PositionTooFewToWork.With(name, len(at.Players), playersOption))
		}
		player := free[max(0, slices.IndexFunc(free, func(p int) bool { return at.Players[p].Room == room }))]
		if st.Players |= rules.Only(player); !at.Placed && room != world.None {
			at.Players[player].Room = room
		}
	}
	if why := (narrate.Narrator{World: w}).Why(at.State, st); why != nil {
		return impossible(catalog.PositionCannotWork.With(name, why))
	}
	at.Start(st)
	for p := range (st.Players &^ at.Free()).Players() {
		at.Players[p].Until = max(at.Time+1, at.Players[p].Until-work.Spent)
	}
	at.Working = append(at.Working, work)
	return nil
}

// postsOf returns a room for each player of an action, or None where any will do.
func (at *Position) postsOf(action int) (rooms []int) {
	a := &at.World.Actions[action]
	for _, post := range a.Posts {
		rooms = append(rooms, slices.Repeat([]int{post.Room}, post.Players)...)
	}
	if rooms == nil {
		rooms = slices.Repeat([]int{place(at.State, rules.Step{Kind: world.Act, Index: action})}, a.Players)
	}
	return rooms
}

// Lead returns the work as something to look at.
func (work Work) Lead(s *rules.State) Lead {
	st := rules.Step{Kind: world.Act, Index: work.Action}
	return Lead{st, place(s, st), world.None}
}
