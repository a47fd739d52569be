package check

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A team shares one inventory, so by the rules a key that is found in one cell opens the door
// of another. This file follows a route as if things had to be handed over, and notes each item
// that is used by a player who could not have been given it.

// mostWalked bounds the rooms that are visited to see who can meet whom.
const mostWalked = 2_000_000

// A find is some of an item that the team has come by.
type find struct {
	world.Stack
	at      int // when
	room    int
	finders rules.Team
	holders rules.Team // the finders, and all to whom it could have been handed since
}

// A handover follows the finds of a play.
type handover struct {
	now    *rules.State
	finds  []find
	walked int
}

// throughWalls reports the items that pass through a wall in the fastest win that is known.
func (c *checker) throughWalls() {
	w, play := c.world, c.Fastest.Play
	if play == nil || !w.IsParallel() || len(w.Rooms) == 1 {
		return
	}
	h, told := newHandover(w), map[int]bool{}
	for _, timed := range play.Steps {
		for h.handOver(); h.now.Time < timed.At && h.now.Outcome == rules.Playing; h.handOver() {
			h.now.WaitUntil(min(timed.At, h.now.NextEnd()))
		}
		if h.walked > mostWalked {
			return
		}
		step := h.now.Describe(timed.Step)
		if need, f, found := h.outOfHand(timed.Step, step); found && !told[f.Item] {
			told[f.Item] = true
			c.reportThroughWall(timed, need, f)
		}
		for _, stack := range step.Gives {
			h.finds = append(h.finds, find{stack, timed.At + step.Time, step.To, timed.Players, timed.Players})
		}
		h.now.Start(timed.Step)
	}
}

func newHandover(w *world.World) *handover {
	h, starters := &handover{now: rules.Begin(w)}, map[int]rules.Team{}
	for player, room := range w.Start {
		starters[room] |= rules.Only(player)
	}
	for room := range w.Rooms {
		if team := starters[room]; w.AutoPickup && team != 0 {
			for _, stack := range w.Rooms[room].Items {
				h.finds = append(h.finds, find{stack, 0, room, team, team})
			}
		}
	}
	return h
}

// isKeptFrom reports whether a find has been made, and none of some players could have it.
func (h *handover) isKeptFrom(f find, players rules.Team) bool {
	return f.at <= h.now.Time && f.holders&players == 0
}

// seenBy returns the present moment with only as much of each item as some players could have.
func (h *handover) seenBy(players rules.Team) *rules.State {
	s, theirs := h.now.Clone(), map[int]int{}
	for _, f := range h.finds {
		if f.at <= s.Time && !h.isKeptFrom(f, players) {
			theirs[f.Item] += f.Count
		}
	}
	for _, f := range h.finds {
		s.Held[f.Item] = min(s.Held[f.Item], theirs[f.Item]+s.World.Inventory.Count(f.Item))
	}
	return s
}

// handOver shares the finds among the players who can meet now. What is handed over may
// open another door, so it goes on until nothing changes.
func (h *handover) handOver() {
	team := len(h.now.Players)
	isUnshared := func(f find) bool { return f.at <= h.now.Time && f.holders.Size() < team }
	for changed := true; changed && h.walked <= mostWalked && slices.ContainsFunc(h.finds, isUnshared); {
		changed = false
		visitors := map[int]rules.Team{} // by room
		for player := range team {
			for _, room := range h.withinWalk(player) {
				visitors[room] |= rules.Only(player)
			}
		}
		meetings := map[rules.Team]bool{}
		for _, meeting := range visitors {
			meetings[meeting] = true
		}
		for meeting := range meetings {
			for i, f := range h.finds {
				if f.at <= h.now.Time && f.holders&meeting != 0 && meeting&^f.holders != 0 {
					h.finds[i].holders, changed = f.holders|meeting, true
				}
			}
		}
	}
}

// withinWalk returns the rooms to which doors are open for a player.
func (h *handover) withinWalk(player int) []int {
	w, s := h.now.World, h.seenBy(rules.Only(player))
	walk := w.Walk(func(door, from int) bool {
		step := w.Step(world.Move, door, from)
		lacks := func(cost world.Stack) bool { return s.Held[cost.Item] < cost.Count }
		return s.Holds(step.Requires, rules.Only(player)) && s.Holds(step.Unlocked(), 0) && !slices.ContainsFunc(s.Lock(&w.Doors[door]), lacks)
	})
	rooms := slices.Collect(walk.From(h.now.Players[player].Room))
	h.walked += len(rooms) + len(h.finds) + len(w.Items)
	return rooms
}

// outOfHand returns a need of a step that is met only by a find which its players could not have.
func (h *handover) outOfHand(st rules.Step, step world.Step) (world.Need, find, bool) {
	w, s := h.now.World, h.seenBy(st.Players)
	if s.Obstacle(st) == rules.Allowed {
		return world.Need{}, find{}, false
	}
	for _, part := range step.Parts {
		for _, need := range w.Needs(part) {
			for _, f := range h.finds {
				if h.isKeptFrom(f, st.Players) && need.Cond.Reads(world.Held.Of(f.Item)) && h.now.Holds(need.Cond, st.Players) && !s.Holds(need.Cond, st.Players) {
					return need, f, true
				}
			}
		}
	}
	return world.Need{}, find{}, false
}

func (c *checker) reportThroughWall(use rules.Timed, need world.Need, of find) {
	f, item := about(ThroughWall), world.Held.Of(of.Item)
	if use.Kind == world.Move {
		f.Door = use.Index
	} else {
		f.Action = use.Index
	}
	f.Position = c.world.Meta(need.Part).Where(string(need.Field), 0)
	f.Message = catalog.FindingThroughWall.With(c.names.Name(item), c.names.Who(use.Players), c.names.Who(of.finders), c.names.Room(of.room))
	f.Notes = []diag.Note{{Label: catalog.WhyLabel, Text: catalog.FindingThroughWallWhy}}
	c.add(f, c.metasByName()[item]...)
}
