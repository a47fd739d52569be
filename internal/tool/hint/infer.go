package hint

import (
	"slices"

	"example.com/wayout/internal/analysis/earliest"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
)

// An inquiry works out the position that some facts describe.
type inquiry struct {
	*facts
	budget  *budget.Budget
	all     []event
	watched bool  // a guard or a condition cares where players stand
	limit   error // set once the budget has ended, after which no conclusion counts
}

func anything(event) bool { return true }

func (q *inquiry) isKnown(e event) bool { return q.events[e] }

func (q *inquiry) known() []event {
	return slices.DeleteFunc(slices.Clone(q.all), func(e event) bool { return !q.events[e] })
}

func (q *inquiry) unknown() []event { return slices.DeleteFunc(slices.Clone(q.all), q.isKnown) }

// takeAtStart adds the piles that players pick up by starting on them.
func (q *inquiry) takeAtStart() {
	for _, room := range q.w.Start {
		if q.w.AutoPickup && q.w.Rooms[room].Pile != world.None {
			q.events[event{emptied, room}] = true
		}
	}
}

// infer adds the events that the facts imply, until they account for everything.
// An event is implied if some fact is unexplained when it alone is forbidden.
func (q *inquiry) infer() error {
	q.takeAtStart()
	for before := -1; before < len(q.events); {
		if fact := q.unexplained(anything); fact != nil {
			return impossible(catalog.PositionNoPlay.With(fact))
		}
		before = len(q.events)
		if q.unexplained(q.isKnown) == nil {
			if err := q.explainSurplus(); err != nil {
				return err
			}
			continue
		}
		for _, e := range q.unknown() {
			if q.unexplained(func(other event) bool { return other != e }) != nil {
				q.events[e] = true
			}
		}
	}
	if fact := q.unexplained(q.isKnown); fact != nil {
		one := q.explanation()
		other := q.explanation(one[:min(1, len(one))]...)
		return ambiguous(catalog.PositionSeveralWays.With(fact, q.statements(one, catalog.OptionsAnd), q.statements(other, catalog.OptionsAnd)))
	}
	return nil
}

// explanation returns unknown events that would explain every fact, none of them
// needless. It does without those in avoid if it can.
func (q *inquiry) explanation(avoid ...event) []event {
	order := q.unknown()
	slices.Reverse(order)
	leftOut := map[event]bool{}
	for _, e := range slices.Concat(avoid, order) {
		leftOut[e] = true
		leftOut[e] = q.unexplained(func(e event) bool { return !leftOut[e] }) == nil
	}
	return slices.DeleteFunc(q.unknown(), func(e event) bool { return leftOut[e] })
}

// unexplained returns a fact that cannot come about by the allowed events alone, or
// nil. It asks package earliest, which relaxes the level so that nothing is ever
// lost. So no play has the fact that it returns, but nil is no proof of a play.
func (q *inquiry) unexplained(allowed func(event) bool) catalog.Text {
	w := q.w
	times := q.times(allowed)
	if times == nil {
		return nil
	}
	for _, e := range q.all {
		if q.events[e] && !e.canHappen(times) {
			fact, _ := e.words(w)
			return fact
		}
	}
	for _, room := range q.rooms {
		if times.Rooms[room] == earliest.Never {
			return catalog.FactEnters.With(w.RoomName(room))
		}
	}
	for i, flag := range w.Flags {
		name := world.Name{Kind: world.On, Index: i}
		switch a, stated := q.have[name]; {
		case !stated || times.Holds(equals(name, min(a.count, 1))) < earliest.Never:
		case a.count == 0:
			return catalog.FactTurnsOff.With(flag.Name)
		default:
			return catalog.FactTurnsOn.With(flag.Name)
		}
	}
	spare := q.netCounts(func(e event) bool { return allowed(e) && e.canHappen(times) })
	for i, item := range w.Items {
		if held := q.have[world.Name{Kind: world.Held, Index: i}].count; held > min(spare[i], item.Max) {
			return q.holding(i, held)
		}
	}
	return nil
}

// holding returns the fact that so many of an item are left after the known events.
func (q *inquiry) holding(item, held int) catalog.Text {
	spenders := slices.DeleteFunc(q.known(), func(e event) bool { return e.cost(q.w).Count(item) == 0 })
	switch name := q.w.Items[item].Name; {
	case held == 0:
		return catalog.FactFindsEnough.With(name)
	case len(spenders) == 0:
		return catalog.FactHolds.With(held, name)
	default:
		return catalog.FactHoldsDespite.With(held, name, q.statements(spenders, catalog.OptionsAnd))
	}
}

// times returns the earliest times by the allowed events, or nil once the budget has ended.
func (q *inquiry) times(allowed func(event) bool) (times *earliest.Times) {
	if q.limit == nil {
		times, q.limit = earliest.Of(q.budget, q.restrict(allowed))
	}
	return times
}
