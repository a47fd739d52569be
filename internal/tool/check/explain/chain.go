package explain

import (
	"cmp"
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
// Where there are several ways to something, all are shut, and it follows the nearest.
type chain struct {
	*Explainer
	from    *rules.State
	might   *reach.Result // the flood from that moment
	midPlay bool          // the moment is not the beginning of the level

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
	text catalog.Text // the need, and where its name comes from
	next *relation    // how its name depends on the site of the next link, if that can be put simply
}

// A failure is a test, or a constant, and the truth value that it never has.
type failure struct {
	test  *world.Cond
	truth bool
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
	if player := might.Stranded(); player != world.None {
		c.followRooms(x.world.Exits(), func(room int) bool { return might.MightReach(player, room) })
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

// followRooms searches the map backwards from some rooms that are not reached, and
// goes on at the nearest door that has a reached room on its other side.
func (c *chain) followRooms(rooms []int, reached func(room int) bool) {
	w := c.world
	if c.doorsAt == nil {
		c.doorsAt = make([][]int, len(w.Rooms))
		for i := range w.Doors {
			from, to := w.Doors[i].From, w.Doors[i].To
			c.doorsAt[from], c.doorsAt[to] = append(c.doorsAt[from], i), append(c.doorsAt[to], i)
		}
	}
	seen := map[int]bool{}
	wrongWay := world.None // a one-way door that would serve if it were two-way; best, one beside a player
	for queue := slices.Clone(rooms); len(queue) > 0; queue = queue[1:] {
		c.searched++
		for _, i := range c.doorsAt[queue[0]] {
			door := &w.Doors[i]
			switch near := door.Beyond(queue[0]); {
			case door.OneWay && near != door.From:
				if reached(near) && !w.IsWarp(i) && (wrongWay == world.None || c.hasPlayer(near)) {
					wrongWay = i
				}
			case reached(near):
				c.followDoor(i, queue[0])
				return
			case !seen[near]:
				seen[near], queue = true, append(queue, near)
			}
		}
	}
	if wrongWay != world.None {
		at := w.LevelDoor(wrongWay).At
		c.stop(at, catalog.ChainDoorIsOneWay.With(c.room(rooms[0]), onLine(c.doorBetween(wrongWay), at)), c.makeTwoWay(wrongWay))
		return
	}
	here := c.from.Players[0].Room
	if i := slices.IndexFunc(c.from.Players, func(p rules.Player) bool { return reached(p.Room) }); i >= 0 {
		here = c.from.Players[i].Room
	}
	c.stop(w.Level.Rooms[rooms[0]].At, catalog.ChainNoDoors.With(c.room(here), c.room(rooms[0])), c.addDoor(here, rooms[0]))
}

func (c *chain) hasPlayer(room int) bool {
	return slices.ContainsFunc(c.from.Players, func(p rules.Player) bool { return p.Room == room })
}

func (c *chain) entered(room int) bool { return c.might.Rooms[room] }

func (c *chain) followDoor(door, far int) {
	if !c.followSite(doorTo(door, far), 1) {
		c.followSite(entryTo(far), 1)
	}
}

// followSite goes on at a need of a site that cannot be met when so many players are
// about to start there. It reports whether there is such a need.
func (c *chain) followSite(s site, starting int) bool {
	for _, n := range needs(c.world, s) {
		if !n.isPaid(c.from) && !c.might.Might(n.Cond, starting) {
			c.follow(link{need: n, failure: c.failureOf(n.Cond, true, starting)})
			return true
		}
	}
	return false
}

// failureOf returns the first test to blame for a condition that never has a truth value.
func (c *chain) failureOf(of *world.Cond, truth bool, starting int) failure {
	var none failure
	whole := failure{of, truth}
	ofTest := func(test *world.Cond, truth bool) failure {
		if test.Short != nil {
			return c.failureOfShorthand(test, truth, starting)
		}
		if c.might.MightBe(test, truth, starting) {
			return none
		}
		return failure{test, truth}
	}
	ofAll := func(parts []failure) failure { return cmp.Or(parts...) }
	ofAlternatives := func(parts []failure) failure {
		if slices.Contains(parts, none) {
			return none
		}
		if i := slices.IndexFunc(parts, func(f failure) bool { return f.test.IsTest() }); i >= 0 {
			return parts[i] // rather than a way that an option has shut
		}
		return cmp.Or(ofAll(parts), whole) // the constant `false` has no test to blame
	}
	return cmp.Or(world.FoldWritten(of, truth, ofTest, ofAll, ofAlternatives), whole)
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
		for _, source := range c.sourcesOf(name) {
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

func (c *chain) followUnusedDoor(index int) {
	index = nearestCopy(c.world, c.might, index)
	switch door := &c.world.Doors[index]; {
	case c.entered(door.From):
		c.followDoor(index, door.To)
	case door.OneWay:
		c.followRooms([]int{door.From}, c.entered)
	case c.entered(door.To):
		c.followDoor(index, door.From)
	default:
		c.followRooms([]int{door.From, door.To}, c.entered)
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
