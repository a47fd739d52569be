package hint

import (
	"maps"
	"slices"

	"example.com/wayout/internal/analysis/earliest"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
)

// netCounts returns, by item, what the start and some events give, less what the
// known events spend. An action that can be repeated gives without end.
func (q *inquiry) netCounts(giving func(event) bool) []int {
	counts := make([]int, len(q.w.Items))
	add := func(bag world.Bag, times int) {
		for _, x := range bag {
			counts[x.Item] += x.Count * times
		}
	}
	add(q.w.Inventory, 1)
	for _, e := range q.all {
		if terms := q.w.Terms(e.part()); giving(e) && terms.Repeats {
			add(terms.Gives, 1000*cond.MaxNumber)
		} else if giving(e) {
			add(terms.Gives, 1)
		}
		if q.events[e] {
			add(e.cost(q.w), -1)
		}
	}
	return counts
}

// explainSurplus looks at each item that the known events leave the team with.
// If it is said to hold fewer, and only one thing could have spent them, that
// has happened. If nothing is said, a key may have gone into a lock unseen.
func (q *inquiry) explainSurplus() error {
	undetermined := q.undetermined()
	for item, count := range q.netCounts(q.isKnown) {
		name := world.Name{Kind: world.Held, Index: item}
		said, stated := q.have[name]
		if count <= said.count || stated && undetermined[name] {
			continue
		}
		spenders := slices.DeleteFunc(q.unknown(), func(e event) bool {
			return e.cost(q.w).Count(item) == 0 || !stated && e.kind != opened || !q.couldAdd(e, said.counted)
		})
		switch id := q.w.Items[item].ID; {
		case len(spenders) == 0 && said.counted:
			return impossible(catalog.PositionCountDiffers.With(count, id, said.count))
		case len(spenders) == 0:
		case !said.counted:
			return ambiguous(catalog.PositionAskIfSpent.With(id, q.statements(spenders, catalog.OptionsOr), having(id, min(count, q.w.Supply()[item]))))
		case len(spenders) > 1:
			return ambiguous(catalog.PositionAskWhereSpent.With(id, q.statements(spenders, catalog.OptionsOr)))
		default:
			q.events[spenders[0]] = true
			return nil
		}
	}
	return nil
}

// couldAdd reports whether an event fits in with the known ones: by itself or, if
// withOthers is set, with the help of any of the unknown ones.
func (q *inquiry) couldAdd(e event, withOthers bool) bool {
	known := q.events
	defer func() { q.events = known }()
	q.events = maps.Clone(known)
	q.events[e] = true
	if e.kind == opened && q.w.AutoPickup { // whoever unlocks a door empties the rooms on both sides
		for _, room := range []int{q.w.Doors[e.index].From, q.w.Doors[e.index].To} {
			q.events[event{emptied, room}] = true
		}
	}
	return q.unexplained(func(e event) bool { return withOthers || q.events[e] }) == nil
}

// undetermined returns the items and flags whose values do not follow from the
// known events alone: those that depend on the order of events, on the doors that
// were crossed, on how often something was done, or on when.
func (q *inquiry) undetermined() map[world.Name]bool {
	w, names := q.w, map[world.Name]bool{}
	items := func(bag world.Bag) {
		for _, x := range bag {
			names[world.Name{Kind: world.Held, Index: x.Item}] = true
		}
	}
	flags := func(changes []world.Change, happened bool) {
		for _, c := range changes {
			if !happened || c.How != world.Set || w.Flags[c.Flag].Lasts > 0 {
				names[world.Name{Kind: world.On, Index: c.Flag}] = true
			}
		}
	}
	flags(w.Terms(world.Part{Kind: world.StartPart}).Changes, true)
	for e := range q.events {
		if terms := w.Terms(e.part()); e.kind == acted {
			if flags(terms.Changes, true); terms.Repeats {
				items(slices.Concat(terms.CostEach, terms.Gives))
			}
		}
	}
	for _, door := range q.walkable() {
		flags(q.crossing(door).Changes, false)
	}
	for door := range w.Doors {
		items(q.crossing(door).CostEach)
	}
	for i, item := range w.Items {
		if item.Max != world.Unlimited { // what is gained over the limit is lost
			names[world.Name{Kind: world.Held, Index: i}] = true
		}
	}
	return names
}

// crossing returns the terms of a door.
func (q *inquiry) crossing(door int) world.Terms { return q.w.Terms(event{opened, door}.part()) }

// walkable returns the doors that may have been crossed.
func (q *inquiry) walkable() (doors []int) {
	if times := q.times(q.isKnown); times != nil {
		for door, time := range times.Doors {
			if time < earliest.Never {
				doors = append(doors, door)
			}
		}
	}
	return doors
}
