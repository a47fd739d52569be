package draw

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/wording/narrate"
)

// The approach follows the first player to reach each room. Some events wait for others
// too: the win for everyone to reach an exit, an action for all its players, a pressure
// plate for someone to stand on it. This file links them to the locks in those players' way.

// A gathering is a need for so many players to be in one of some rooms.
type gathering struct {
	rooms    []int
	players  int
	optional bool
}

func (c *chart) gatherings(e world.Part) (all []gathering) {
	if e.Kind == world.GoalPart && c.HasExit {
		all = append(all, gathering{rooms: c.Exits(), players: len(c.Start)})
	}
	if e.Kind == world.ActionPart {
		a := &c.Actions[e.Index]
		for _, post := range a.Posts {
			all = append(all, gathering{rooms: []int{post.Room}, players: post.Players})
		}
		if a.Posts == nil && a.Players > 1 {
			all = append(all, gathering{rooms: c.places(e.Index), players: a.Players})
		}
	}
	for _, n := range c.needs(e) {
		if n.Kind == world.At {
			all = append(all, gathering{[]int{n.Index}, n.count, n.optional})
		}
	}
	return all
}

// linkGatherings stops short if the budget ends.
func (c *chart) linkGatherings(b *budget.Budget) {
	starts := slices.Compact(slices.Sorted(slices.Values(c.Start)))
	for node, e := range c.events {
		for _, g := range c.gatherings(e) {
			for _, start := range starts {
				way, _ := c.wayTo(g.rooms, start, world.Part{})
				for _, lock := range slices.Backward(way) {
					if from, isLock := c.nodeOf[lock]; isLock && b.Err() == nil && !c.waitsFor(node, from, len(starts) == 1) {
						c.linkIfNeeded(from, node, g)
					}
				}
			}
		}
	}
}

// linkIfNeeded links a lock to an event if too few players can gather for it without
// passing that lock. The arrow names those whom the lock holds back, unless that is everyone.
func (c *chart) linkIfNeeded(lock, event int, g gathering) {
	var held rules.Team
	for player, start := range c.Start {
		if _, found := c.wayTo(g.rooms, start, c.events[lock]); !found {
			held |= rules.Only(player)
		}
	}
	switch free := len(c.Start) - held.Size(); {
	case free >= g.players:
	case free > 0:
		c.link(lock, event, linkPen(g.optional), row{text: c.Say(catalog.RowFrees, narrate.Team(held.Numbers()...)), hue: grey})
	case !c.waitsFor(event, lock, true):
		c.link(lock, event, linkPen(g.optional))
	}
}

// wayTo returns the doors and entries on a way from a room to one of some others, if
// one lock stays shut and all the rest are open.
func (s *subject) wayTo(rooms []int, from int, shut world.Part) (way []world.Part, found bool) {
	parts := func(door, from int) []world.Part {
		return []world.Part{s.doorEvent(door), {Kind: world.EntryPart, Index: s.Doors[door].Beyond(from)}}
	}
	walk := s.Walk(func(door, from int) bool { return !slices.Contains(parts(door, from), shut) })
	for room := range walk.From(from) {
		if slices.Contains(rooms, room) {
			for _, door := range walk.Path(room) {
				way, from = append(way, parts(door, from)...), s.Doors[door].Beyond(from)
			}
			return way, true
		}
	}
	return nil, false
}
