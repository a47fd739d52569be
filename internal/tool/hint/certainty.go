package hint

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/verdict"
)

// Assumptions are what was chosen where a description leaves doubt, and what is proved despite that.
type Assumptions struct {
	Taken []int // rooms that count as emptied, though others would serve
	Done  []int // actions that count as done, likewise

	// Winnable is the verdict on every reading. It is nil if they may differ.
	Winnable *bool
	// Unless qualifies a verdict of true. It has names that shut doors, and that count
	// as not gained only because the description neither has nor needs them.
	Unless []world.Name
}

// Guesses reports whether the position is one of several that explain the description.
func (a *Assumptions) Guesses() bool { return a != nil && len(a.Taken)+len(a.Done) > 0 }

// judge looks for a verdict that holds of every history between the certain events and
// the possible ones. It solves the level with each doubt settled against the player, and
// if that cannot be won, with each doubt settled in the player's favour.
func (t *tracker) judge(certain, chosen, possible history) (*Assumptions, error) {
	a := &Assumptions{}
	for _, e := range t.all {
		switch {
		case !chosen[e] || certain[e]:
		case e.kind == acted:
			a.Done = append(a.Done, e.index)
		default:
			a.Taken = append(a.Taken, e.index)
		}
	}
	sure, most := t.totals(certain), t.asStated(t.totals(possible))
	// The second try trusts that nothing has shut a door but what the chosen reading has.
	for _, feared := range []values{most, t.asStated(t.totals(chosen))} {
		from := t.state(settled(t.w, t.asStated(sure), sure, feared, false), certain, sure, 0)
		answer, err := t.anyWin(from)
		if err != nil {
			return nil, err
		} else if answer.Play != nil {
			a.Winnable = new(true)
			a.Unless = slices.DeleteFunc(mustStayLow(from, *answer.Play), func(name world.Name) bool { return most[name] == sure[name] })
			return a, nil
		}
	}
	for e := range possible {
		if e.kind == acted && !certain[e] { // it cannot be done again, so what it gives comes on top of any stated count
			t.gain(most, e.part())
		}
	}
	answer, err := t.anyWin(t.state(settled(t.w, most, sure, most, true), certain, most, 0))
	if err == nil && answer.Unwinnable() {
		a.Winnable = new(false)
	}
	return a, err
}

func (t *tracker) anyWin(from *rules.State) (verdict.Answer, error) {
	answer, err := solve.From(t.budget, from, solve.Options{Aim: verdict.AnyWin})
	if t.limit == nil && answer.Play == nil && !answer.Unwinnable() {
		t.limit = answer.Limit
	}
	return answer, err
}

// settled returns a level whose conditions do not depend on which reading is true. A
// test that asks for no more than is held always passes. A test that more can fail is
// given one outcome, if the value that it reads is in doubt: if low and high differ on it.
//
// With the outcome false, and only the certain events behind it, a win of that level is a
// win on every reading. It may visit a pile that is really gone, but the player then has
// its items already.
func settled(w *world.World, held, low, high values, outcome bool) *world.World {
	all := func(parts []*world.Cond) *world.Cond { return &world.Cond{Kind: world.All, Parts: parts} }
	oneOf := func(parts []*world.Cond) *world.Cond { return &world.Cond{Kind: world.Any, Parts: parts} }
	settleTest := func(test *world.Cond, truth bool) *world.Cond {
		least, orMore := test.Least(truth)
		inDoubt := !orMore && low[test.Name()] != high[test.Name()]
		switch {
		case orMore && held[test.Name()] >= least, inDoubt && outcome:
			return all(nil)
		case inDoubt:
			return oneOf(nil)
		case truth:
			return test
		}
		return &world.Cond{Kind: world.Not, Parts: []*world.Cond{test}}
	}
	settle := func(c **world.Cond) {
		if *c != nil {
			*c = world.Fold(*c, true, settleTest, all, oneOf)
		}
	}
	w = new(*w)
	w.Rooms, w.Doors, w.Actions = slices.Clone(w.Rooms), slices.Clone(w.Doors), slices.Clone(w.Actions)
	for i := range w.Rooms {
		settle(&w.Rooms[i].Requires)
	}
	for i := range w.Doors {
		settle(&w.Doors[i].Requires)
	}
	for i := range w.Actions {
		settle(&w.Actions[i].Requires)
	}
	settle(&w.Goal)
	return w
}

// mustStayLow returns the names of which a win relies on having no more than it has.
func mustStayLow(from *rules.State, win rules.Play) (names []world.Name) {
	s := from.Clone()
	note := func(c *world.Cond) {
		for test, truth := range c.Deciding(true, func(c *world.Cond) bool { return s.Holds(c, 0) }) {
			if _, orMore := test.Least(truth); !orMore && !slices.Contains(names, test.Name()) {
				names = append(names, test.Name())
			}
		}
	}
	for _, st := range win.Steps {
		s.WaitUntil(st.At)
		note(s.Describe(st.Step).Requires)
		s.Start(st.Step)
	}
	s.WaitUntil(win.Time)
	note(s.World.Goal)
	return names
}
