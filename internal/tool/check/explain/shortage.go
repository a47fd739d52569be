package explain

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// This file measures by how much an item runs short. Trials find the least extra amount with
// which a play wins. A win with just that much then shows where it all goes: it needs what it
// spends up to the last step at which it has none to spare, and what that step asks for.

// A shortage is too little of an item.
type shortage struct {
	item int
	more int // with so many more in hand, and room for them, a play wins
	// needed is what a route that wins with the least extra takes, and had is what it gets without
	// the extra. Both are 0 if the trials did not prove that no less would do.
	needed, had int
	outlays     []outlay // what the route needs it for, in order
	kind        shortageKind
}

type shortageKind uint8

const (
	shortOnRoute  shortageKind = iota // there is more, but the route cannot have it in time
	shortInAll                        // had is all that there is
	shortOfRoom                       // had is the item's `max`, and the count begins where the player has that much
	shortForPrice                     // had is the most that any play holds, and the outlays are the prices above it
)

// An outlay is a need for an item, and how often a route meets it.
type outlay struct {
	need
	times int
}

// countedItems returns the items that some needs spend, or ask for more than one of.
func countedItems(all []need) (items []int) {
	seen := map[int]bool{}
	for _, n := range all {
		for test, negated := range n.Cond.Tests() {
			if least, _ := test.Least(!negated); test.Kind == world.Held && (n.Spends() || least > 1) && !seen[test.Index] {
				items, seen[test.Index] = append(items, test.Index), true
			}
		}
	}
	return items
}

// largestAsked returns the most of an item that one of some needs asks for.
func largestAsked(item int, all []need) (most int) {
	for _, n := range all {
		for test, negated := range n.Cond.Tests() {
			if least, _ := test.Least(!negated); test.Name() == world.Held.Of(item) {
				most = max(most, least)
			}
		}
	}
	return most
}

// makeAmple makes any amount of an item enough: nothing spends it, and whatever gives some gives
// as much as any test asks for. It must still be found, so a key that is out of reach stays so.
func makeAmple(item int, all []need) edit {
	return edit{apply: func(v *variant) {
		var tests []need
		for _, n := range all {
			if !n.Spends() {
				tests = append(tests, n)
			} else if n.Cond.Index == item && (v.from == nil || !n.isPaid(v.from)) {
				v.remove(n)
				v.require(n.Part, world.Has(world.Held.Of(item), 1))
			}
		}
		most := max(1, largestAsked(item, tests))
		v.Items[item].Max = max(v.Items[item].Max, most)
		fill := func(bag *world.Bag) {
			if count := bag.Count(item); 0 < count && count < most {
				*bag = with(*bag, item, most-count)
			}
		}
		fill(&v.Inventory)
		for i := range v.Rooms {
			fill(&v.Rooms[i].Items)
		}
		for i := range v.Actions {
			fill(&v.Actions[i].Gives)
		}
		if v.from != nil && v.from.Held[item] > 0 {
			v.from.Held[item] = max(v.from.Held[item], most)
		}
	}}
}

// giveExtra hands the team more of an item, and room for it.
func giveExtra(item, count int) edit {
	return edit{apply: func(v *variant) {
		if most := &v.Items[item].Max; *most != world.Unlimited {
			v.Inventory = with(without(v.Inventory, item), item, min(v.Inventory.Count(item), *most))
			*most += count
		}
		giveItem(item, count).apply(v)
	}}
}

// tooFew returns the cause that is too little of an item, if some of it can be had at all.
func (x *Explainer) tooFew(item int, all []need) *cause {
	s := x.priceOutOfReach(item, all)
	if s == nil {
		s = x.shortageOf(nil, item, all)
	}
	if s == nil || s.needed > 0 && s.had == 0 {
		return nil
	}
	c := &cause{text: x.sayShortage(s), notes: x.shortageNotes(s, rules.Begin(x.world)), miss: 1}
	if len(s.outlays) == 0 {
		c.at = x.world.Items[item].At
	} else if c.at, c.miss = s.outlays[len(s.outlays)-1].place(x.world), 1-float64(s.had)/float64(s.needed); s.kind == shortForPrice {
		c.at = s.outlays[0].place(x.world)
		for _, o := range s.outlays {
			c.edits = append(c.edits, x.removeNeed(o.need))
		}
		c.relief = c.edits
		return c
	}
	c.relief = []edit{giveExtra(item, s.more)}
	put, most := x.placeItem(item, s.more, x.world.Start[0]), x.world.Items[item].Max
	if c.edits = x.ifItWins(put); c.edits == nil && most != world.Unlimited {
		raise := x.setMax(item, most+s.more)
		if c.edits = x.ifItWins(raise); c.edits == nil && x.wins(nil, raise, put) {
			c.edits = []edit{raise, put}
		}
	}
	return c
}

// shortageOf measures how much more of an item it takes to win from a moment, or from the
// beginning if that is nil. It returns nil if it finds no amount that will do.
func (x *Explainer) shortageOf(from *rules.State, item int, all []need) *shortage {
	most := mostExtraItems
	for _, n := range all {
		if n.Spends() && n.Cond.Index == item {
			most += 4 * n.Cond.Number // a toll may be paid there and back, and more than once
		}
	}
	most = min(most+largestAsked(item, all), cond.MaxNumber)
	more, exact := leastPassing(most, func(n int) softlock.Answer { return x.canWin(from, giveExtra(item, n)) })
	if more == 0 {
		return nil
	}
	s := &shortage{item: item, more: more}
	if !exact || slices.ContainsFunc(all, need.isCapped) {
		return s
	}
	start := x.edited(from, giveExtra(item, more)).state()
	play, work := softlock.FindWin(x.budget, start, trialWork)
	if x.spend(work); play != nil {
		s.count(start, *play)
	}
	if from == nil {
		from = rules.Begin(x.world)
	}
	if supply, endless := x.supplyLeft(from, item); s.had == supply && !endless {
		s.kind = shortInAll
	} else if s.had == x.world.Items[item].Max {
		s.kind = shortOfRoom
	}
	return s
}

// count follows a win that has the extra amount, and fills in what it needs the item for. Where
// the player holds the `max`, nothing earlier could have helped, so the count begins anew.
func (s *shortage) count(start *rules.State, play rules.Play) {
	now, w := start.Clone(), start.World
	var outlays []outlay
	spent := 0
	isTight := func(isMet func() bool) bool {
		now.Held[s.item]--
		defer func() { now.Held[s.item]++ }()
		return now.Held[s.item] >= 0 && !isMet()
	}
	meet := func(tight bool, players rules.Team, sites ...site) {
		if now.Held[s.item] == w.Items[s.item].Max {
			outlays, spent = nil, 0
		}
		needed := spent + now.Held[s.item]
		var kept []outlay
		for _, at := range sites {
			for _, n := range needs(w, at) {
				if !n.Spends() && isTight(func() bool { return now.Holds(n.Cond, players) }) {
					kept = append(kept, outlay{n, 1})
				} else if n.Spends() && n.Cond.Index == s.item && !n.isPaid(now) {
					outlays, spent = addOutlay(outlays, n), spent+n.Cond.Number
				}
			}
		}
		if tight {
			if s.needed, s.had, s.outlays = needed, needed-s.more, slices.Clone(outlays); needed > spent {
				s.outlays = append(s.outlays, kept...)
			}
		}
	}
	for _, st := range play.Steps {
		now.WaitUntil(st.At)
		meet(isTight(func() bool { return now.Obstacle(st.Step) == rules.Allowed }), st.Players, sitesOf(now.Describe(st.Step))...)
		now.Start(st.Step)
	}
	now.WaitUntil(play.Time)
	meet(isTight(func() bool { return now.Holds(w.Goal, 0) }), 0, theGoal)
}

func addOutlay(outlays []outlay, n need) []outlay {
	i := slices.IndexFunc(outlays, func(o outlay) bool { return o.Part == n.Part && o.Field == n.Field })
	if i < 0 {
		return append(outlays, outlay{n, 1})
	}
	outlays[i].times++
	return outlays
}

// supplyLeft returns how much of an item is held at a moment or has yet to be taken or given,
// and whether an action can give it again and again.
func (x *Explainer) supplyLeft(from *rules.State, item int) (supply int, endless bool) {
	supply = from.Held[item]
	for _, source := range x.sourcesLeft(from, world.Held.Of(item)) {
		terms := x.world.Terms(source)
		supply, endless = supply+terms.Gives.Count(item), endless || terms.Repeats
	}
	return supply, endless
}

// priceOutOfReach looks at an item that can be earned again and again, but only up to some
// amount. It returns the prices above that amount which stand between the player and a win.
func (x *Explainer) priceOutOfReach(item int, all []need) *shortage {
	if _, endless := x.supplyLeft(rules.Begin(x.world), item); !endless {
		return nil
	}
	neverHolds := func(count int) softlock.Answer {
		return opposite(x.canWin(nil, setGoal(world.Has(world.Held.Of(item), count))))
	}
	tooMany, exact := leastPassing(largestAsked(item, all), neverHolds)
	if !exact {
		return nil
	}
	price := func(n need) int { least, _ := n.Cond.Least(true); return least }
	prices := slices.DeleteFunc(slices.Clone(all), func(n need) bool { return n.Cond.Name() != world.Held.Of(item) || price(n) < tooMany })
	slices.SortStableFunc(prices, func(a, b need) int { return cmp.Compare(price(a), price(b)) })
	if prices = x.obstacles(nil, prices); len(prices) == 0 {
		return nil
	}
	s := &shortage{item: item, kind: shortForPrice, needed: price(prices[0]), had: tooMany - 1}
	s.more = s.needed - s.had
	for _, n := range prices {
		s.outlays = append(s.outlays, outlay{n, 1})
	}
	return s
}

func opposite(a softlock.Answer) softlock.Answer {
	return [...]softlock.Answer{softlock.Unknown: softlock.Unknown, softlock.No: softlock.Yes, softlock.Yes: softlock.No}[a]
}
