package explain

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// A chain follows what a sweep did not reach: this door needs that key, which
// lies behind that door, and so on, until it runs into itself or into something
// that is not there. Where there are several ways, all are shut, and it follows
// the nearest.
type chain struct {
	*Explainer
	from    *rules.State
	might   *reach.Result
	midPlay bool

	links []link
	cycle int    // the link whose name the last one needs again, or None
	end   string // otherwise what the chain runs into: a sentence, or the end of the last link's
	alone bool   // end is a whole sentence
	at    level.Position
	fixes []edit // for what it runs into
}

// A link is a need that cannot be met.
type link struct {
	need
	test   *world.Cond // the part of it that fails
	truth  bool        // the value that the test never has
	source string      // where its name comes from: `lies in "attic"`
	behind string      // the same, said of the next link: `is behind`
}

const placedNowhere = "which is placed nowhere"

const (
	longestChain = 200       // links
	mostSearched = 1_000_000 // rooms, after which chains are cut short
)

func (x *Explainer) newChain(from *rules.State, might *reach.Result, midPlay bool) *chain {
	return &chain{Explainer: x, from: from, might: might, midPlay: midPlay, cycle: world.None}
}

// followWin begins with what a win lacks.
func (c *chain) followWin() *chain {
	if player := c.might.Stranded(); player != world.None {
		var exits []int
		for room := range c.world.Rooms {
			if c.world.Rooms[room].Exit {
				exits = append(exits, room)
			}
		}
		c.followRooms(exits, func(room int) bool { return c.might.MightReach(player, room) })
	} else {
		c.followSite(site{kind: atGoal}, 0)
	}
	return c
}

func (c *chain) stop(at level.Position, format string, args ...any) {
	c.end, c.alone, c.at = fmt.Sprintf(format, args...), true, at
}

// followRooms goes on at the nearest shut door on a way to one of some rooms.
func (c *chain) followRooms(rooms []int, reached func(room int) bool) {
	w := c.world
	if c.doorsAt == nil {
		c.doorsAt = make([][]int, len(w.Rooms))
		for i := range w.Doors {
			from, to := w.Doors[i].From, w.Doors[i].To
			c.doorsAt[from], c.doorsAt[to] = append(c.doorsAt[from], i), append(c.doorsAt[to], i)
		}
	}
	seen, against := map[int]bool{}, world.None
	for queue := slices.Clone(rooms); len(queue) > 0; queue = queue[1:] {
		c.searched++
		for _, i := range c.doorsAt[queue[0]] {
			door := &w.Doors[i]
			switch near := door.Beyond(queue[0]); {
			case door.OneWay && near != door.From:
				if reached(near) && (against == world.None || c.stands(near)) {
					against = i
				}
			case reached(near):
				c.followDoor(i, queue[0])
				return
			case !seen[near]:
				seen[near], queue = true, append(queue, near)
			}
		}
	}
	if against != world.None {
		c.stop(w.Level.Doors[against].At, "no way leads to %s: the door from %s to %s%s is one-way",
			c.room(rooms[0]), c.room(w.Doors[against].From), c.room(w.Doors[against].To), onLine(w.Level.Doors[against].At))
		c.fixes = []edit{c.twoWay(against)}
		return
	}
	here := c.from.Players[0].Room
	if i := slices.IndexFunc(c.from.Players, func(p rules.Player) bool { return reached(p.Room) }); i >= 0 {
		here = c.from.Players[i].Room
	}
	c.stop(w.Level.Rooms[rooms[0]].At, "no chain of doors leads from %s to %s", c.room(here), c.room(rooms[0]))
	c.fixes = []edit{c.joining(here, rooms[0])}
}

func (c *chain) stands(room int) bool {
	return slices.ContainsFunc(c.from.Players, func(p rules.Player) bool { return p.Room == room })
}

func (c *chain) entered(room int) bool { return c.might.Rooms[room] }

func (c *chain) followDoor(door, far int) {
	_ = c.followSite(site{atDoor, door, far}, 1) || c.followSite(site{kind: atRoom, index: far}, 1)
}

// followSite goes on at a need of a site that cannot be met, if there is one.
func (c *chain) followSite(s site, starting int) bool {
	for _, n := range needs(c.world, s) {
		paid := n.field == "consumes" && s.kind == atDoor && c.from.Lock(&c.world.Doors[s.index]) == nil
		if !paid && !c.might.Might(n.clause, starting) {
			test, truth := c.failing(n.clause, true, starting)
			c.follow(link{need: n, test: test, truth: truth})
			return true
		}
	}
	return false
}

// failing returns a part of a condition that keeps it from having a truth value.
func (c *chain) failing(of *world.Cond, truth bool, starting int) (*world.Cond, bool) {
	partTruth := truth != (of.Kind == world.Not)
	for _, part := range of.Parts {
		if !c.might.MightBe(part, partTruth, starting) {
			return c.failing(part, partTruth, starting)
		}
	}
	return of, truth
}

func (c *chain) follow(l link) {
	c.cycle = slices.IndexFunc(c.links, func(earlier link) bool { return earlier.test.Kind == l.test.Kind && earlier.test.Index == l.test.Index })
	c.links, c.at = append(c.links, l), c.place(l.need)
	if c.cycle != world.None {
		return
	}
	least, _ := atLeast(l.test, l.truth)
	_, most := c.might.Range(l.test, 0)
	switch kind := l.test.Kind; {
	case !l.test.IsTest() || kind == world.Time && (!c.midPlay || l.test.Index > 0) || kind != world.Held && kind <= world.Done && least > 1:
		c.end = "which never holds"
	case len(c.links) == longestChain || c.searched > mostSearched || c.budget.Err() != nil:
		c.end = "which is out of reach"
	case kind == world.Time:
		c.end = "and that time has passed"
	case kind == world.At && c.entered(l.test.Index):
		c.end = "and too few players can be there"
		if len(c.from.Players) == 1 {
			c.end = "and there is only one player"
		}
	case kind == world.At:
		c.via("", "is behind")
		c.followRooms([]int{l.test.Index}, c.entered)
	case least <= most:
		if c.end = "which no play brings about"; c.midPlay {
			c.end = "and from here that can never hold"
		}
	default:
		c.followName(l.test, least, most)
	}
}

func (c *chain) via(source, behind string) {
	last := &c.links[len(c.links)-1]
	last.source, last.behind = source, behind
}

// followName goes on at a step that would raise a name, and cannot be done.
func (c *chain) followName(test *world.Cond, least, most int) {
	w := c.world
	if test.Kind == world.Held && least > w.Items[test.Index].Max {
		c.end, c.fixes = fmt.Sprint("and its `max` is ", w.Items[test.Index].Max), []edit{c.raisingMax(test.Index, least)}
		return
	}
	sources := c.sourcesOf(test.Kind, test.Index)
	for _, s := range sources {
		switch {
		case s.kind == atRoom && !c.entered(s.index) && !c.from.Emptied[w.Rooms[s.index].Pile]:
			c.via("which lies in "+c.room(s.index), "is behind")
			c.followRooms([]int{s.index}, c.entered)
		case s.kind == atAction && !c.might.Actions[s.index] && (!c.from.Done[s.index] || w.Actions[s.index].Repeat):
			if c.via("", ""); test.Kind != world.Done {
				c.via("which comes from "+c.action(s.index), "comes from")
			}
			c.followAction(s.index)
		case s.kind == atDoor && !c.might.Doors[s.index]:
			c.via("which "+c.siteOnLine(s)+" sets", "is behind")
			c.followUnusedDoor(s.index)
		default:
			continue
		}
		return
	}
	c.end = c.lack(test, len(sources) > 0, most)
}

// lack words the end of a chain at a name that has no further source.
func (c *chain) lack(test *world.Cond, hasSources bool, most int) string {
	switch supplied := hasSources || test.Kind == world.Held && c.world.Inventory.Count(test.Index) > 0; {
	case test.Kind == world.On && (supplied || c.world.Flags[test.Index].Initial):
		return "and nothing can set it again"
	case test.Kind == world.On:
		return "and nothing sets it"
	case !supplied:
		return placedNowhere
	case !c.midPlay:
		return "and " + thereIs(most)
	case most == 0:
		return "and none is left"
	}
	return "and " + thereIs(most) + " left"
}

func (c *chain) followUnusedDoor(index int) {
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
	places := reach.Places(c.world, index)
	missed := slices.DeleteFunc(slices.Clone(places), c.entered)
	switch {
	case action.Players > len(c.from.Players):
		c.stop(at, "the team is too small: %s takes %d players, and %s", c.action(index), action.Players, thereIs(len(c.from.Players)))
		if !c.midPlay && action.Players <= world.MaxPlayers {
			c.fixes = []edit{c.fielding(action.Players)}
		}
	case len(missed) > 0 && (action.Posts != nil || len(missed) == len(places)):
		if len(c.links) > 0 {
			last := &c.links[len(c.links)-1]
			last.source, last.behind = cmp.Or(last.source, "which takes place")+" in "+c.room(missed[0]), "is behind"
		}
		c.followRooms(missed, c.entered)
	case !c.might.MightGather(index):
		c.stop(at, "those whom %s needs are never in place together", c.action(index))
	default:
		c.followSite(site{kind: atAction, index: index}, action.Players)
	}
}
