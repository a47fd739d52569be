package softlock

import (
	"slices"

	"example.com/wayout/internal/analysis/monotone"
	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// This file decides, by floods alone, levels in which nothing is ever lost. There no
// step can do harm, so there is no softlock; and any two plays can be joined into one,
// so all that a flood reaches can really be done.
//
// Nothing is lost if the level is reversible, its one-way doors are harmless
// (oneway.go), and no item is contested. If some items are contested, but a flood wins
// without spending them and no condition counts on them, then that win stays open
// whatever is done with them, so there is still no softlock.

// floodsSupported are the features that these arguments allow for, if only by seeing
// from the traits that something can be lost.
const floodsSupported = world.ParallelPlay | world.TurnPlay | world.JointActions | world.Plates |
	world.Patrols | world.Guards | world.TimedFlags | world.ClockTests

// floodFacts returns what floods prove about a level, whose unrestricted flood is might.
func floodFacts(counter *workCounter, from *rules.State, t *monotone.Traits, might *reach.Result) Facts {
	sure := guaranteedFlood(counter, t, from, might)
	if might.MightWin() && (sure == nil || !sure.MightWin()) {
		return Facts{}
	}
	facts := Facts{Winnable: answer(might.MightWin()), Softlock: No, AllFatal: true}
	if sure != nil {
		facts.Used = usedBeforeWin(counter, from, might, t.Contested())
	}
	return facts
}

// guaranteedFlood returns a flood of what can still be done after any play from a
// state, or nil if it cannot tell.
func guaranteedFlood(counter *workCounter, t *monotone.Traits, from *rules.State, might *reach.Result) *reach.Result {
	contested := t.Contested()
	for item, is := range contested {
		if is && t.Largest[item] != world.None {
			return nil
		}
	}
	switch {
	case !reversible(t, from) || !oneWayDoorsAreHarmless(counter, t, from, might):
		return nil
	case contested == nil:
		return might
	}
	return might.Again(reach.Options{Saving: contested})
}

// reversible reports whether, from a state on, nothing is lost but what is spent or is
// left behind a one-way door: the level is monotone, nothing tests at(), and every two-way
// door can always be walked back. A door with no toll can, since whatever let a player
// through it and into the room behind goes on holding. But the players began in their
// rooms without being let in, so those rooms must be open now.
func reversible(t *monotone.Traits, from *rules.State) bool {
	if !t.Monotone || t.Features.Has(world.Plates) {
		return false
	}
	w := from.World
	for i := range w.Doors {
		if len(w.Doors[i].Toll) > 0 {
			return false
		}
	}
	return !slices.ContainsFunc(from.Players, func(p rules.Player) bool {
		entry := w.Terms(world.Part{Kind: world.EntryPart, Index: p.Room})
		return p.Doing != world.Idle || !from.Holds(entry.Unlocked(), 0) || !from.Holds(entry.Requires, 0)
	})
}

// usedBeforeWin returns the content that the plays of a reversible level use, or nil if
// floods cannot tell. all is the unrestricted flood. It may reach too much, because play
// ends at the win: a room behind the exit is never entered.
//
// A flood that is kept from one part of the win, and from spending contested items,
// reaches only content that is really used. So the answer is exact if such floods together
// reach as much as all does, or if every state before the win belongs to one of them.
func usedBeforeWin(counter *workCounter, from *rules.State, all *reach.Result, contested []bool) *Content {
	most := contentOf(all)
	restrictions, cover := []reach.Options{{}}, true
	if all.MightWin() {
		restrictions, cover = restrictionsBeforeWin(from)
	}
	used := newContent(from.World)
	for _, options := range restrictions {
		options.Saving = contested
		part := all.Again(options)
		if used.add(contentOf(part)); used.equal(most) {
			return used
		}
		if counter.spend(part.Work) != nil {
			return nil
		}
	}
	if cover && contested == nil {
		return used
	}
	return nil
}

func contentOf(r *reach.Result) *Content { return &Content{r.Rooms, r.Doors, r.Actions} }

// restrictionsBeforeWin returns options that each keep a flood from winning, and whether
// between them they cover every state before a win. They do if the win takes only one
// player's coming to an exit, or only tests that each pass on the next gain of their name.
func restrictionsBeforeWin(from *rules.State) (restrictions []reach.Options, cover bool) {
	w := from.World
	open := slices.DeleteFunc(w.Goal.WrittenOut().Conjuncts(), func(c *world.Cond) bool { return from.Holds(c, 0) })
	cover = !w.HasExit || len(open) == 0 && len(from.Players) == 1
	if w.HasExit && !slices.ContainsFunc(from.Players, func(p rules.Player) bool { return w.Rooms[p.Room].Exit }) {
		restrictions = append(restrictions, reach.Options{AvoidExits: true})
	}
	for _, c := range open {
		restrictions = append(restrictions, reach.Options{Without: c})
		cover = cover && c.IsTest() && c.Compare.Holds(from.Value(c, 0)+1, c.Number)
	}
	return restrictions, cover
}
