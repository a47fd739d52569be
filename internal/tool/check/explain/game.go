package explain

import (
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/world"
)

// This file finds what a fatal step loses in a whole game. A chain from the goal is no use
// there: it would tell of the last boss, when the player has fallen into a pit in the first
// hour. So it looks close by, at the door that the step shuts, or at the way back.

// gameRooms is how many rooms make a level for one player a whole game.
const gameRooms = 100

// mostGameLinks is how far what the way back lacks is followed.
const mostGameLinks = 3

func (x *Explainer) isGame() bool {
	return len(x.world.Rooms) >= gameRooms && len(x.world.Start) == 1 && x.features == 0
}

// findNearbyLoss reports whether it has found what is lost.
func (f *fatalStep) findNearbyLoss() bool {
	return len(f.spent()) == 0 && (f.findShutDoors() || f.Kind == world.Move && f.findWayBack())
}

// findShutDoors looks for needs that the step turns false for good. They are to blame if a
// flood would win without them. If it wins even with them, they may be.
func (f *fatalStep) findShutDoors() bool {
	shut := slices.DeleteFunc(allNeeds(f.world), func(n need) bool {
		return !f.affects(n) || f.might.Might(n.Cond, 0) || f.isSettled(n) || !f.mightBefore().Might(n.Cond, 0)
	})
	winsWithout := func(needs []need) bool {
		return reach.From(f.edited(f.after, f.removeNeeds(needs)...).from, reach.Options{}).MightWin()
	}
	if len(shut) == 0 || !winsWithout(shut) {
		return false
	}
	if f.might.MightWin() {
		if !f.wins(f.after, f.removeNeeds(shut)...) {
			return false
		}
	} else {
		for i := min(len(shut), mostCandidates) - 1; i >= 0; i-- {
			if fewer := slices.Delete(slices.Clone(shut), i, i+1); winsWithout(fewer) {
				shut = fewer
			}
		}
	}
	f.lacking, f.verdict = shut, f.falsifyingHeadline(shut[0])
	for _, n := range shut {
		f.then = append(f.then, diag.Note{Text: catalog.ChainNeverHoldsFromHere.With(f.siteOnLine(n.site), f.asked(n)), Position: n.place(f.world)})
	}
	f.then = labelled(catalog.ThenLabel, append(shorten(f.then, catalog.MoreDoorsOmitted), f.confinement()...))
	return true
}

func (f *fatalStep) mightBefore() *reach.Result {
	if f.couldBefore == nil {
		f.couldBefore = reach.From(f.before, reach.Options{})
	}
	return f.couldBefore
}

// confinement says how much of the map is left, if that alone rules out a win.
func (f *fatalStep) confinement() []diag.Note {
	if f.might.MightWin() {
		return nil
	}
	return []diag.Note{{Text: catalog.TrapRoomsLeft.With(len(f.roomsLeft()), len(f.world.Rooms))}}
}

func (f *fatalStep) roomsLeft() (rooms []int) {
	for room, reached := range f.might.Rooms {
		if reached {
			rooms = append(rooms, room)
		}
	}
	return rooms
}

// findWayBack tells what shuts the shortest way back from where a move leaves the player. It
// prefers a way whose needs could have been met without making the move.
func (f *fatalStep) findWayBack() bool {
	w, near := f.world, f.before.Players[0].Room
	if f.might.Rooms[near] {
		return false
	}
	door := f.site(f.where)
	if f.isOneWayMove() {
		door = f.oneWayDoor(f.Index)
	}
	f.verdict, f.then = catalog.TrapNoWayBack.With(door), f.confinement()
	defer func() { f.then = labelled(catalog.ThenLabel, f.then) }()
	otherwise := reach.From(f.edited(f.before, f.addCondition(f.where, never)).from, reach.Options{})
	for _, isOpen := range []func(*world.Cond) bool{
		func(c *world.Cond) bool { return f.might.Might(c, 0) || otherwise.Might(c, 0) },
		func(c *world.Cond) bool { return f.mightBefore().Might(c, 0) },
		func(*world.Cond) bool { return true },
	} {
		walk := w.Walk(func(door, from int) bool {
			return isOpen(w.Doors[door].Requires) && isOpen(w.Rooms[w.Doors[door].Beyond(from)].Requires)
		})
		for room := range walk.From(f.roomsLeft()...) {
			if room == near {
				f.tellWayBack(walk.Path(near)[0], door, otherwise)
				return true
			}
		}
	}
	f.then = append(f.then, diag.Note{Text: catalog.TrapNoDoorLeadsBack.With(f.room(near))})
	return true
}

// tellWayBack follows what the first door of the way back lacks, as far as something that
// the player could have had without the fatal step, which otherwise floods.
func (f *fatalStep) tellWayBack(shut int, fatal catalog.Text, otherwise *reach.Result) {
	c := f.newChain(f.after, f.might, true)
	if c.followUnusedDoor(shut); len(c.links) == 0 {
		return
	}
	first := c.links[0]
	f.then = append(f.then, diag.Note{Text: catalog.TrapWayBackNeeds.With(f.siteOnLine(first.site), f.asked(first.need)), Position: first.place(f.world)})
	for _, l := range c.links[:min(len(c.links), mostGameLinks)] {
		if missed := f.obtainable([]need{l.need}, otherwise); len(missed) > 0 {
			f.verdict = f.passedWithout(fatal, missed[0])
			if l.site != first.site {
				f.then = append(f.then, diag.Note{Text: f.sayNeed(l.need), Position: l.place(f.world)})
			}
			f.then = append(f.then, f.whereItLies(missed[0], otherwise)...)
			return
		}
		if l.site != first.site || l.test != l.Cond || l.next != nil {
			f.then = append(f.then, diag.Note{Text: l.text, Position: l.place(f.world)})
		}
	}
}

// whereItLies names a room in which the player could have found what a test asks for.
func (f *fatalStep) whereItLies(test *world.Cond, otherwise *reach.Result) []diag.Note {
	for _, source := range f.sourcesOf(test.Name()) {
		if source.Kind == world.PilePart && otherwise.Rooms[source.Index] && !f.before.Emptied[f.world.Rooms[source.Index].Pile] {
			return []diag.Note{{Text: catalog.TrapLeftBehindIn.With(f.name(test.Name()), f.room(source.Index)), Position: f.world.Meta(source).At}}
		}
	}
	return nil
}
