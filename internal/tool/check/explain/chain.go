package explain

import (
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// A chain explains why a flood (package reach) did not get to something: this door
// needs that key, which lies behind that door, and so on. It ends where it comes back
// to a name that it has met, or at something that the level lacks.
//
// What a flood does not reach, no play does, so every link is true of every play.
// Where there are several ways to something, all are shut, and it follows the nearest, or
// the nearest that is open in its guide.
type chain struct {
	*Explainer
	from    *rules.State
	might   *reach.Result // the flood from that moment
	midPlay bool          // the moment is not the beginning of the level

	guide *reach.Result // unless nil, a flood that gets further, and so shows the ways that matter
	held  []thing       // with which the guide floods, if the chain begins at one of them

	seeksForks, forks bool // it forks if it has passed over another way to something

	links []link
	cycle int // the link whose name the last one needs again, or None

	// If there is no cycle, end says what the chain runs into. That is about the last
	// link, unless it stands apart as a sentence about the map or the team.
	end   catalog.Text
	apart bool
	at    level.Position // of the end, or else of the last link
	fixes []edit         // for the end
}

// A link is a need that cannot be met.
type link struct {
	need
	failure
	instead []failure    // what would do as well, and cannot be had either
	text    catalog.Text // the need, and where its name comes from
	next    *relation    // how its name depends on the site of the next link, if that can be put simply
}

// A relation has the sentences that tell a link of a cycle: as the first, and as a later one.
type relation struct{ first, later *catalog.Entry }

var (
	isBehind  = &relation{catalog.CycleIsBehind, catalog.CycleWhichIsBehind}
	comesFrom = &relation{catalog.CycleComesFrom, catalog.CycleWhichComesFrom}
)

const (
	longestChain = 200       // links
	mostSearched = 1_000_000 // rooms, after which chains are cut short
)

func (x *Explainer) newChain(from *rules.State, might *reach.Result, midPlay bool) *chain {
	return &chain{Explainer: x, from: from, might: might, midPlay: midPlay, cycle: world.None}
}

// chainFromWin returns the chain that begins with what a win lacks. It is nil if
// the flood does not rule out a win.
func (x *Explainer) chainFromWin(from *rules.State, might *reach.Result, midPlay bool) *chain {
	if might.MightWin() || !x.features.Within(Supported) {
		return nil
	}
	c := x.newChain(from, might, midPlay)
	c.seeksForks = !midPlay
	return c.followWin()
}

func (c *chain) followWin() *chain {
	if player := c.might.Stranded(); player != world.None {
		c.followRooms(c.world.Exits(), func(room int) bool { return c.might.MightReach(player, room) })
	} else {
		c.followSite(theGoal, 0)
	}
	return c
}

// say chooses the sentence for the last link. Its arguments are the site, what the
// site needs, and then any details.
func (c *chain) say(sentence *catalog.Entry, details ...any) {
	l := c.last()
	about := func(site catalog.Text) catalog.Text {
		return sentence.With(append([]any{site, c.wantedBy(*l)}, details...)...)
	}
	l.text, c.end = about(c.siteOnLine(l.site)), about(c.site(l.site))
}

func (c *chain) last() *link { return &c.links[len(c.links)-1] }

// stop ends the chain with a sentence that stands apart from its links.
func (c *chain) stop(at level.Position, end catalog.Text, fixes ...edit) {
	c.end, c.apart, c.at, c.fixes = end, true, at, fixes
}

// followSite goes on at a need of a site that cannot be met when so many players are
// about to start there. It reports whether there is such a need.
func (c *chain) followSite(s site, starting int) bool {
	for _, n := range needs(c.world, s) {
		if !n.isPaid(c.from) && !c.might.Might(n.Cond, starting) {
			failures := easiest(c.blameFor(n.Cond, true, starting).failures)
			c.forks = c.forks || len(failures) > 1
			c.follow(link{need: n, failure: failures[0], instead: failures[1:]})
			return true
		}
	}
	return false
}

// follow adds a link, and goes on at whatever would meet its need.
func (c *chain) follow(l link) {
	c.cycle = slices.IndexFunc(c.links, func(earlier link) bool { return earlier.test.Name() == l.test.Name() })
	c.links, c.at = append(c.links, l), l.place(c.world)
	c.say(catalog.PartNeeds)
	if c.cycle != world.None {
		return
	}
	if len(c.links) == longestChain || c.searched > mostSearched || c.budget.Err() != nil {
		c.say(catalog.ChainOutOfReach)
		return
	}
	switch l.test.Kind {
	case world.Held, world.On, world.Done:
		c.followName(l.failure)
	case world.At:
		c.followPlate(l.test.Index)
	case world.Time:
		if c.midPlay && l.test.Index == 0 {
			c.say(catalog.ChainTimeHasPassed)
		} else {
			c.say(catalog.ChainNeverHolds)
		}
	case world.All, world.Any, world.Not, world.Sum:
		c.sayNeverHolds(l.failure)
	}
}

// followPlate goes on from a test of how many players are in a room.
func (c *chain) followPlate(room int) {
	switch {
	case !c.entered(room):
		c.last().next = isBehind
		c.followRooms([]int{room}, c.entered)
	case len(c.from.Players) == 1:
		c.say(catalog.ChainOnlyOnePlayer)
	default:
		c.say(catalog.ChainTooFewPlayersThere)
	}
}

// followName goes on from a test of an item, a flag or an action.
func (c *chain) followName(f failure) {
	name := f.test.Name()
	least, _ := f.test.Least(f.truth)
	_, most := c.might.Range(f.test, 0)
	switch {
	case name.Kind != world.Held && least > 1: // as in `lit > 1`
		c.say(catalog.ChainNeverHolds)
	case least <= most && c.midPlay: // there can be enough, so the test fails because there is too much
		c.say(catalog.ChainNeverHoldsFromHere)
	case least <= most:
		c.say(catalog.ChainNoPlayBringsAbout)
	case name.Kind == world.Held && least > c.world.Items[name.Index].Max:
		c.say(catalog.ChainPastMax, c.world.Items[name.Index].Max)
		c.fixes = []edit{c.setMax(name.Index, least)}
	default:
		sources := slices.DeleteFunc(slices.Clone(c.sourcesOf(name)), func(p world.Part) bool { return reaches(c.might, p) })
		if c.steer(); c.guide != nil {
			sources = preferring(sources, func(p world.Part) bool { return reaches(c.guide, p) })
		}
		c.forks = c.forks || len(sources) > 1
		for _, source := range sources {
			if c.followSource(name, source) {
				return
			}
		}
		c.sayExhausted(name, most)
	}
}

// followSource goes on at a source of a name, if that is not used up and the flood
// did not reach it. It reports whether it went on.
func (c *chain) followSource(name world.Name, source world.Part) bool {
	switch i := source.Index; source.Kind {
	case world.PilePart:
		if !c.entered(i) && !c.from.Emptied[c.world.Rooms[i].Pile] {
			c.say(catalog.ChainLiesIn, c.room(i))
			c.last().next = isBehind
			c.followRooms([]int{i}, c.entered)
			return true
		}
	case world.ActionPart:
		if !c.might.Actions[i] && (!c.from.Done[i] || c.world.Actions[i].Repeat) {
			if name != world.Done.Of(i) {
				c.say(catalog.ChainComesFrom, c.action(i))
				c.last().next = comesFrom
			}
			c.followAction(i)
			return true
		}
	case world.DoorPart:
		if !c.might.Doors[i] {
			c.say(catalog.ChainSetByDoor, c.siteOnLine(siteOf(c.world, source)))
			c.last().next = isBehind
			c.followUnusedDoor(i)
			return true
		}
	case world.StartPart, world.EntryPart, world.GoalPart:
	}
	return false
}

// sayExhausted ends the chain at a name that has no source left to follow. most is
// the largest value that it can have.
func (c *chain) sayExhausted(name world.Name, most int) {
	switch supplied := len(c.sourcesOf(name)) > 0; {
	case name.Kind == world.On && supplied:
		c.say(catalog.ChainNotSetAgain)
	case name.Kind == world.On:
		c.say(catalog.ChainNeverSet)
	case !supplied:
		c.say(catalog.ChainPlacedNowhere)
	case !c.midPlay:
		c.say(catalog.ChainThereAre, most)
	case most == 0:
		c.say(catalog.ChainNoneLeft)
	default:
		c.say(catalog.ChainThereAreLeft, most)
	}
}

func (c *chain) followAction(index int) {
	action, at := &c.world.Actions[index], c.world.Level.Actions[index].At
	places, _ := c.world.Places(index)
	missed := slices.DeleteFunc(slices.Clone(places), c.entered)
	switch {
	case action.Players > len(c.from.Players):
		c.stop(at, catalog.ChainTeamTooSmall.With(len(c.from.Players), c.action(index), action.Players))
		if !c.midPlay && action.Players <= world.MaxPlayers {
			c.fixes = []edit{c.setPlayers(action.Players)}
		}
	case len(missed) > 0 && (action.Posts != nil || len(missed) == len(places)):
		if len(c.links) > 0 {
			if c.last().next = isBehind; c.last().test.Name() == world.Done.Of(index) {
				c.say(catalog.ChainTakesPlaceIn, c.room(missed[0]))
			} else {
				c.say(catalog.ChainComesFromIn, c.action(index), c.room(missed[0]))
			}
		}
		c.followRooms(missed, c.entered)
	case !c.might.MightGather(index):
		c.stop(at, catalog.ChainNeverTogether.With(c.action(index)))
	default:
		c.followSite(actionAt(index), action.Players)
	}
}
