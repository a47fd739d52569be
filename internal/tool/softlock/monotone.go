package softlock

import (
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A monotone level is one in which nothing is ever lost. No step can do harm, so
// there is no softlock; and any two plays can be joined into one, so all that a
// sweep reaches can be done.
//
// A level is monotone if it is reversible, its one-way doors are harmless, and
// none of its items is contested.
// If some are, but a sweep wins without spending or counting on them, that win
// stays open whatever is done with them: there is still no softlock.

// sweepFacts returns what sweeps prove about a level, whose full sweep is might.
func sweepFacts(m *meter, from *rules.State, t *traits, might *reach.Result) Facts {
	sure := t.sureSweep(m, from, might)
	if might.MightWin() && (sure == nil || !sure.MightWin()) {
		return Facts{}
	}
	facts := Facts{Winnable: answer(might.MightWin()), Softlock: No, AllFatal: true}
	if sure != nil {
		facts.Used = usedBeforeWin(m, from, might, t.contested())
	}
	return facts
}

// sureSweep returns a sweep of what can be done after any play from a moment,
// or nil if it cannot tell.
func (t *traits) sureSweep(m *meter, from *rules.State, might *reach.Result) *reach.Result {
	contested := t.contested()
	for item, is := range contested {
		if is && t.largest[item] != world.None {
			return nil
		}
	}
	switch {
	case !t.reversible(from) || !t.harmlessDrops(m, from, might):
		return nil
	case contested == nil:
		return might
	}
	return reach.From(from, reach.Options{Saving: contested})
}

// contested marks the items that are spent and have another use, or returns nil
// if there are none.
func (t *traits) contested() []bool {
	var contested []bool
	for item, spenders := range t.spenders {
		if spenders > 1 || spenders == 1 && t.largest[item] != world.None {
			if contested == nil {
				contested = make([]bool, len(t.spenders))
			}
			contested[item] = true
		}
	}
	return contested
}

// reversible reports whether, after a moment, nothing is lost but what is spent
// or lies before a one-way door: the level is rising, nothing uses at(), and every
// two-way door can always be walked back. That is so if it has no toll, since what
// let a player into a room goes on holding; but nothing let the players into their
// first rooms.
func (t *traits) reversible(from *rules.State) bool {
	if !t.rising || t.hasPlates {
		return false
	}
	w := from.World
	for i := range w.Doors {
		if len(w.Doors[i].Toll) > 0 {
			return false
		}
	}
	return !slices.ContainsFunc(from.Players, func(p rules.Player) bool {
		room := &w.Rooms[p.Room]
		unlocked := room.UnlockedBy == nil || slices.ContainsFunc(room.UnlockedBy, func(a int) bool { return from.Done[a] })
		return p.Doing != world.Idle || !unlocked || !from.Holds(room.Requires, 0)
	})
}

// usedBeforeWin returns the content that the plays of a reversible level use, or
// nil if sweeps cannot tell. all is the level's full sweep, which may reach too
// much, because play ends at the win.
//
// A sweep that is kept from one part of the win, and from the contested items,
// reaches only what is used. The answer is exact if such sweeps reach as much as the full
// one, or if every moment before the win belongs to one of them.
func usedBeforeWin(m *meter, from *rules.State, all *reach.Result, contested []bool) *Content {
	most := contentOf(all)
	holds, cover := []reach.Options{{}}, true
	if all.MightWin() {
		holds, cover = waysNotToWin(from)
	}
	used := newContent(from.World)
	for _, hold := range holds {
		hold.Saving = contested
		part := reach.From(from, hold)
		if used.add(contentOf(part)); used.equal(most) {
			return used
		}
		if m.spend(part.Work) != nil {
			return nil
		}
	}
	if cover && contested == nil {
		return used
	}
	return nil
}

func contentOf(r *reach.Result) *Content { return &Content{r.Rooms, r.Doors, r.Actions} }

// waysNotToWin returns options that each keep a sweep from winning, and whether
// between them they cover every moment before a win.
func waysNotToWin(from *rules.State) (holds []reach.Options, cover bool) {
	w := from.World
	open := slices.DeleteFunc(w.Goal.Conjuncts(), func(c *world.Cond) bool { return from.Holds(c, 0) })
	cover = !w.HasExit || len(open) == 0 && len(from.Players) == 1
	if w.HasExit && !slices.ContainsFunc(from.Players, func(p rules.Player) bool { return w.Rooms[p.Room].Exit }) {
		holds = append(holds, reach.Options{AvoidExits: true})
	}
	for _, c := range open {
		holds = append(holds, reach.Options{Without: c})
		cover = cover && c.IsTest() && c.Compare.Holds(from.Value(c, 0)+1, c.Number)
	}
	return holds, cover
}
