package hint

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/analysis/earliest"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/world"
)

// An inquiry works out the position that some facts describe.
type inquiry struct {
	*facts
	budget *budget.Budget
	all    []event
	limit  error // set once the budget has ended, after which no finding counts
}

func eventsOf(w *world.World) (all []event) {
	for i := range w.Actions {
		all = append(all, event{world.Act, i})
	}
	for i := range w.Rooms {
		if w.Rooms[i].Pile != world.None {
			all = append(all, event{world.Take, i})
		}
	}
	for i := range w.Doors {
		if w.Doors[i].Lock != world.None {
			all = append(all, event{world.Move, i})
		}
	}
	return all
}

func anything(event) bool { return true }

func (q *inquiry) known(e event) bool { return q.events[e] }

func (q *inquiry) unknown() []event { return slices.DeleteFunc(slices.Clone(q.all), q.known) }

// infer adds the events that the facts imply, until they account for everything.
func (q *inquiry) infer() error {
	for _, room := range q.w.Start {
		if q.w.AutoPickup && q.w.Rooms[room].Pile != world.None {
			q.events[event{world.Take, room}] = true
		}
	}
	for before := -1; before < len(q.events); {
		if gap := q.gap(anything); gap != "" {
			return impossible("no play %s", gap)
		}
		before = len(q.events)
		if q.gap(q.known) == "" {
			if err := q.explainSurplus(); err != nil {
				return err
			}
			continue
		}
		for _, e := range q.unknown() {
			if q.gap(func(other event) bool { return other != e }) != "" {
				q.events[e] = true
			}
		}
	}
	if gap := q.gap(q.known); gap != "" {
		one := q.explanation(world.None)
		other := q.explanation(slices.Index(q.all, one[0]))
		return ambiguous("there is more than one way in which a team %s; add what happened, such as %s, or else %s",
			gap, listed(q.spell(one...), "and"), listed(q.spell(other...), "and"))
	}
	return nil
}

// explanation returns unknown events that would close every gap, none of them
// needless. It does without the event all[avoid] if it can.
func (q *inquiry) explanation(avoid int) []event {
	order := q.unknown()
	if slices.Reverse(order); avoid != world.None {
		order = slices.Insert(order, 0, q.all[avoid])
	}
	left := map[event]bool{}
	for _, e := range order {
		left[e] = true
		left[e] = q.gap(func(e event) bool { return !left[e] }) == ""
	}
	return slices.DeleteFunc(q.unknown(), func(e event) bool { return left[e] })
}

// gap returns a fact that cannot come about by the allowed events alone, even
// on the generous terms of package earliest, as in "no play <gap>"; or "".
func (q *inquiry) gap(allowed func(event) bool) string {
	w := q.w
	times := q.times(allowed)
	if times == nil {
		return ""
	}
	for _, e := range q.all {
		if q.events[e] && !happens(times, e) {
			return q.wording(e)
		}
	}
	for _, room := range q.rooms {
		if times.Rooms[room] == earliest.Never {
			return fmt.Sprintf("gets into %q", w.RoomName(room))
		}
	}
	for i, flag := range w.Flags {
		name := world.Name{Kind: world.On, Index: i}
		if a, stated := q.have[name]; stated && times.Holds(equals(name, min(a.count, 1))) == earliest.Never {
			return fmt.Sprintf("turns %q %s", flag.Name, [...]string{"off", "on"}[min(a.count, 1)])
		}
	}
	spare := q.balance(func(e event) bool { return allowed(e) && happens(times, e) })
	for i, item := range w.Items {
		switch held := q.have[world.Name{Kind: world.Held, Index: i}].count; {
		case spare[i] >= held && held <= item.Max:
		case held == 0:
			return fmt.Sprintf("finds enough %q for all that was spent", item.Name)
		default:
			return fmt.Sprintf("comes to hold %d %q%s", held, item.Name, q.despite(i))
		}
	}
	return ""
}

// despite names the known events that have spent an item.
func (q *inquiry) despite(item int) string {
	spenders := slices.DeleteFunc(slices.Clone(q.all), func(e event) bool { return !q.events[e] || q.cost(e).Count(item) == 0 })
	if len(spenders) == 0 {
		return ""
	}
	return " after what is spent by " + listed(q.spell(spenders...), "and")
}

func (q *inquiry) wording(e event) string {
	switch e.kind {
	case world.Act:
		return fmt.Sprintf("gets to do %q", q.w.ActionName(e.index))
	case world.Take:
		return fmt.Sprintf("gets into %q", q.w.RoomName(e.index))
	}
	return fmt.Sprintf("gets through door %d", e.index+1)
}

// times returns the earliest times by the allowed events, or nil once the budget has ended.
func (q *inquiry) times(allowed func(event) bool) (times *earliest.Times) {
	if q.limit == nil {
		times, q.limit = earliest.Of(q.budget, q.restrict(allowed))
	}
	return times
}

func happens(t *earliest.Times, e event) bool {
	return map[world.StepKind][]int{world.Act: t.Actions, world.Take: t.Rooms, world.Move: t.Doors}[e.kind][e.index] < earliest.Never
}
