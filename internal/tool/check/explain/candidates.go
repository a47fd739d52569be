package explain

import (
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/world"
)

// This file lists the edits that might cure a fatal step.

const candidateKinds = 7

// candidates returns edits that might cure the step, by kind. One of a kind is enough to
// offer. Those that best keep the designer's mechanic come first.
func (f *fatalStep) candidates() [candidateKinds][]edit {
	var (
		prices   []edit // ask for less, at the step or later
		refunds  []edit // put more of an item where the step ends
		moves    []edit // or move it there
		keeps    []edit // let the player keep what the step spends or wastes
		waysOn   []edit // open a way back, or mend what the loss was traced to
		repeats  []edit // let an action be done again
		removals []edit // spare a flag that the step changes, or drop a need that can no longer be met
	)
	room := f.after.Players[0].Room
	if f.Kind != world.Idle {
		room = f.after.Players[f.Play.Steps[len(f.Play.Steps)-1].Players.First()].Room
	}
	spent := f.spent()
	for _, n := range spent {
		item := n.Cond.Index
		prices, keeps = append(prices, f.lowerings(n)...), append(keeps, f.keepItem(n))
		refunds = append(refunds, f.placeItem(item, n.Cond.Number, room))
		if short := f.demand(item) - f.world.Supply()[item]; short > 0 {
			refunds = append(refunds, f.placeItem(item, short, f.world.Start[0]))
		}
	}
	for _, item := range f.overflowed() {
		keeps = append(keeps, f.setMax(item, f.before.Held[item]+f.step.Gives.Count(item)))
	}
	for _, change := range f.step.Changes {
		removals = append(removals, f.removeChange(f.where, change))
	}
	for _, n := range f.lacking[:min(len(f.lacking), longestTelling)] {
		if !f.isAllToWinBy(n) {
			removals = append(removals, f.removeNeed(n))
		}
		for test := range n.Cond.Tests() {
			if test.Kind == world.Held && test.Number > 0 && len(spent) == 0 { // else what it spends is what to put back
				refunds, moves = append(refunds, f.placeItem(test.Index, test.Number, room)), append(moves, f.movesTo(test, room)...)
			}
			repeats = append(repeats, f.repeatSources(test.Name())...)
		}
	}
	if f.isOneWayMove() && !f.world.IsWarp(f.Index) {
		waysOn = append(waysOn, f.makeTwoWay(f.Index))
	}
	waysOn = append(waysOn, f.fixes...)
	var conditions []edit // keep the step from being taken too soon
	switch f.Kind {
	case world.Move, world.Act:
		conditions = slices.Concat(f.reserves(), f.gatherings(), f.preconditions())
	case world.Take, world.Idle: // cannot be given a condition
	}
	if len(keeps) > 0 {
		return [...][]edit{prices, refunds, conditions, keeps, waysOn, repeats, removals}
	}
	return [...][]edit{nil, conditions, moves, repeats, waysOn, refunds, removals}
}

// demand returns how much of an item it takes to pay for everything once.
func (x *Explainer) demand(item int) (count int) {
	for _, n := range writtenNeeds(x.world) {
		if n.Spends() && n.Cond.Index == item {
			count += n.Cond.Number
		}
	}
	return count
}

// lowerings returns edits that each lower a price: to what leaves enough for everything
// else, and then by one or by half.
func (f *fatalStep) lowerings(n need) (edits []edit) {
	price := n.Cond.Number
	amounts := []int{f.demand(n.Cond.Index) - f.world.Supply()[n.Cond.Index], 1, price / 2, price - 1}
	slices.Sort(amounts)
	for _, by := range slices.Compact(amounts) {
		if 0 < by && by < price {
			edits = append(edits, f.lowerNeed(n, by))
		}
	}
	return edits
}

// movesTo returns edits that each bring what a test asks for to a room, from another in which it lies.
func (f *fatalStep) movesTo(test *world.Cond, room int) (edits []edit) {
	for _, source := range f.sourcesOf(test.Name()) {
		if source.Kind == world.PilePart && source.Index != room && len(edits) < longestList {
			edits = append(edits, moveItem(test.Index, f.world.Rooms[source.Index].Items.Count(test.Index), source.Index, room))
		}
	}
	return edits
}

// reserves returns edits that let the step spend an item only while enough is left over
// for a later need.
func (f *fatalStep) reserves() (edits []edit) {
	for _, spent := range f.spent() {
		sum := 0
		counts := []int{1}
		for _, later := range f.lacking {
			if later.Cond.Name() == spent.Cond.Name() && later.Part != spent.Part {
				sum += later.Cond.Number
				counts = append(counts, later.Cond.Number, sum)
			}
		}
		slices.Sort(counts)
		for _, count := range slices.Compact(counts) {
			edits = append(edits, f.addCondition(f.where, world.Has(spent.Cond.Name(), spent.Cond.Number+count)))
		}
	}
	return edits
}

// gatherings returns edits that make the step wait until the team is in the right place.
func (f *fatalStep) gatherings() (edits []edit) {
	w := f.world
	if len(w.Start) == 1 {
		return nil
	}
	if f.Kind == world.Act && w.Actions[f.Index].Posts == nil && !w.Level.Actions[f.Index].WholeTeam {
		edits = append(edits, gatherTeam(f.Index))
		if rooms := f.roomsOpenedFrom(); len(rooms) == len(w.Start) && w.Actions[f.Index].NPC == world.None {
			edits = append(edits, postTeam(f.Index, rooms))
		}
	}
	var rooms []int // in which a player is or has started
	for player, p := range f.before.Players {
		rooms = append(rooms, p.Room, w.Start[player])
	}
	slices.Sort(rooms)
	for _, room := range slices.Compact(rooms) {
		someone := world.Has(world.At.Of(room), 1)
		edits = append(edits, f.addCondition(f.where, &world.Cond{Kind: world.Not, Parts: []*world.Cond{someone}}), f.addCondition(f.where, someone))
	}
	return edits
}

// roomsOpenedFrom returns the rooms with a door out that needs what the fatal step brings about.
func (f *fatalStep) roomsOpenedFrom() (rooms []int) {
	without := f.mightWithout()
	for i := range f.world.Doors {
		opens := func(n need) bool { return f.affects(n) && f.after.Holds(n.Cond, 0) }
		if door := &f.world.Doors[i]; slices.ContainsFunc(needs(f.world, doorTo(i, door.To)), opens) {
			room := door.From
			if !door.OneWay && (f.world.Rooms[room].Exit || !without.Rooms[room]) {
				room = door.To
			}
			rooms = append(rooms, room)
		}
	}
	slices.Sort(rooms)
	return slices.Compact(rooms)
}

// repeatSwitches returns the edits that let a few actions which change flags all be done again.
func (x *Explainer) repeatSwitches() (edits []edit) {
	for i := range x.world.Actions {
		if e, ok := x.allowRepeat(i); ok && x.world.Actions[i].Changes != nil && len(edits) < longestList {
			edits = append(edits, e)
		}
	}
	return edits
}

// repeatSources returns edits that each let an action that has given a name be done again.
func (f *fatalStep) repeatSources(name world.Name) (edits []edit) {
	for _, source := range f.sourcesOf(name) {
		if source.Kind != world.ActionPart || !f.after.Done[source.Index] {
			continue
		}
		if e, ok := f.allowRepeat(source.Index); ok {
			edits = append(edits, e)
		}
	}
	return edits
}

// preconditions returns edits that make the step ask for something that can be had
// without it: first for what is lacking later, then for whatever else some part needs.
func (f *fatalStep) preconditions() (edits []edit) {
	might := f.mightWithout()
	missed, others := f.obtainable(f.lacking, might), f.obtainable(allNeeds(f.world), might)
	for _, n := range f.lacking[:min(len(f.lacking), longestTelling)] {
		if n.Field == world.FieldRequires && !n.Cond.IsTest() && n.Cond.Kind != world.Not && might.Might(n.Cond, 0) {
			edits = append(edits, f.addCondition(f.where, n.Cond)) // a named condition, a sum or an `or` stays whole
		}
	}
	for _, test := range missed {
		edits = append(edits, f.addCondition(f.where, test))
	}
	for _, test := range others[:min(len(others), longestList)] {
		if !slices.Contains(missed, test) {
			edits = append(edits, f.addCondition(f.where, test))
		}
	}
	if 1 < len(others) && len(others) <= longestList {
		edits = append(edits, f.addCondition(f.where, others...))
	}
	return edits
}

// mightWithout floods the level from before the fatal step, as if that could not be taken.
func (f *fatalStep) mightWithout() *reach.Result {
	return reach.From(f.edited(f.before, f.addCondition(f.where, never)).from, reach.Options{})
}
