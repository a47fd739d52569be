package hint

import (
	"fmt"
	"maps"
	"slices"

	"example.com/wayout/internal/analysis/earliest"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
)

// balance returns, by item, what the start and some events give, less what the
// known events spend. An action that can be repeated gives without end.
func (q *inquiry) balance(giving func(event) bool) []int {
	counts := make([]int, len(q.w.Items))
	add := func(bag world.Bag, times int) {
		for _, x := range bag {
			counts[x.Item] += x.Count * times
		}
	}
	add(q.w.Inventory, 1)
	for _, e := range q.all {
		switch {
		case !giving(e):
		case e.kind == world.Take:
			add(q.w.Rooms[e.index].Items, 1)
		case e.kind == world.Act && q.w.Actions[e.index].Repeat:
			add(q.w.Actions[e.index].Gives, 1000*cond.MaxNumber)
		case e.kind == world.Act:
			add(q.w.Actions[e.index].Gives, 1)
		}
		if q.events[e] {
			add(q.cost(e), -1)
		}
	}
	return counts
}

func (q *inquiry) cost(e event) world.Bag {
	switch e.kind {
	case world.Act:
		return q.w.Actions[e.index].Consumes
	case world.Move:
		return q.w.Doors[e.index].Consumes
	}
	return nil
}

// explainSurplus looks at each item that the known events leave the team with.
// If it is said to hold fewer, and only one thing could have spent them, that
// has happened. If nothing is said, a key may have gone into a lock unseen.
func (q *inquiry) explainSurplus() error {
	unsteady := q.unsteady()
	for item, count := range q.balance(q.known) {
		name := world.Name{Kind: world.Held, Index: item}
		said, stated := q.have[name]
		if count <= said.count || stated && unsteady[name] {
			continue
		}
		spenders := slices.DeleteFunc(q.unknown(), func(e event) bool {
			return q.cost(e).Count(item) == 0 || !stated && e.kind != world.Move || !q.couldAdd(e, said.counted)
		})
		switch id := q.id(name); {
		case len(spenders) == 0 && said.counted:
			return impossible("what has been done leaves %d %q, not %d; if some have been spent, add how", count, id, said.count)
		case len(spenders) == 0:
		case !said.counted:
			return ambiguous("%q may or may not have been spent, by %s; say how many are left, as in --have %q",
				id, listed(q.spell(spenders...), "or"), fmt.Sprint(id, "=", min(count, q.w.Supply()[item])))
		case len(spenders) > 1:
			return ambiguous("some %q has been spent; add where: %s", id, listed(q.spell(spenders...), "or"))
		default:
			q.events[spenders[0]] = true
			return nil
		}
	}
	return nil
}

// couldAdd reports whether an event fits in with the known ones: by itself or,
// with company, along with any others.
func (q *inquiry) couldAdd(e event, company bool) bool {
	known := q.events
	defer func() { q.events = known }()
	q.events = maps.Clone(known)
	q.events[e] = true
	if e.kind == world.Move && q.w.AutoPickup { // whoever unlocks a door empties the rooms on both sides
		for _, room := range []int{q.w.Doors[e.index].From, q.w.Doors[e.index].To} {
			q.events[event{world.Take, room}] = true
		}
	}
	return q.gap(func(e event) bool { return company || q.events[e] }) == ""
}

// unsteady returns the items and flags whose values the known events do not
// settle: those that depend on the order of events, on the way walked, on how
// often something was done, or on when.
func (q *inquiry) unsteady() map[world.Name]bool {
	w, names := q.w, map[world.Name]bool{}
	items := func(bag world.Bag) {
		for _, x := range bag {
			names[world.Name{Kind: world.Held, Index: x.Item}] = true
		}
	}
	flags := func(changes []world.Change, sure bool) {
		for _, c := range changes {
			if !sure || c.How != world.Set || w.Flags[c.Flag].Lasts > 0 {
				names[world.Name{Kind: world.On, Index: c.Flag}] = true
			}
		}
	}
	for i, a := range w.Actions {
		if q.events[event{world.Act, i}] {
			if flags(a.Changes, true); a.Repeat {
				items(slices.Concat(a.Consumes, a.Gives))
			}
		}
	}
	for _, d := range q.walkable() {
		flags(d.Changes, false)
	}
	for i := range w.Doors {
		items(w.Doors[i].Toll)
	}
	for i, flag := range w.Flags {
		if flag.Initial && flag.Lasts > 0 {
			names[world.Name{Kind: world.On, Index: i}] = true
		}
	}
	for i, item := range w.Items {
		if item.Max != world.Unlimited {
			names[world.Name{Kind: world.Held, Index: i}] = true
		}
	}
	return names
}

// walkable returns the doors that may have been crossed, by index.
func (q *inquiry) walkable() map[int]*world.Door {
	doors := map[int]*world.Door{}
	if times := q.times(q.known); times != nil {
		for i, time := range times.Doors {
			if time < earliest.Never {
				doors[i] = &q.w.Doors[i]
			}
		}
	}
	return doors
}
