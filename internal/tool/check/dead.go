package check

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/check/explain"
	"example.com/wayout/internal/tool/softlock"
)

// mostReasons is how many findings of one code are given a reason.
const mostReasons = 20

// deadContent reports the rooms, doors and actions that no play uses. What lies
// behind an unreachable room, or in a level that cannot be won or is won at once, is implied.
func (c *checker) deadContent() {
	w, used := c.world, c.Facts.Used
	if used == nil || !slices.Contains(used.Rooms, false) && !slices.Contains(used.Doors, false) && !slices.Contains(used.Actions, false) {
		return
	}
	dead := c.explain.Dead(c.Facts)
	allImplied := c.Facts.Winnable == softlock.No && !c.accepts(about(Unsolvable)) || rules.Begin(w).Outcome == rules.Won && !c.accepts(about(WonAtStart))
	rooms, doors, actions := c.deadParts(dead)
	grouped := c.isCrowd(len(rooms) + len(doors) + len(actions) - crowd)
	for i, parts := range [][]deadPart{rooms, doors, actions} {
		for j := range parts {
			parts[j].Implied = parts[j].Implied || allImplied
		}
		if grouped {
			c.groupDead(dead, parts, [...]*catalog.Entry{catalog.DeadRooms, catalog.DeadDoors, catalog.DeadActions}[i])
			continue
		}
		for _, d := range parts {
			if c.wants(d.Finding) {
				d.Message, d.Notes = d.tell(d.part.Index, !d.Implied && c.counts[d.Code] <= mostReasons)
				c.Findings = append(c.Findings, d.Finding)
			}
		}
	}
}

// A deadPart is a finding about dead content that is yet to be worded.
type deadPart struct {
	Finding
	part world.Part
	room int // where it is, or [world.None]
	tell func(index int, why bool) (catalog.Text, []diag.Note)
}

func (c *checker) deadParts(dead *explain.Dead) (rooms, doors, actions []deadPart) {
	w, used := c.world, c.Facts.Used
	first, behind := c.deadRooms()
	for i, room := range append(first, behind...) {
		f := about(UnreachableRoom)
		f.Room, f.Implied, f.Position = room, i >= len(first), c.roomMeta(room).At
		rooms = append(rooms, deadPart{f, world.Part{Kind: world.EntryPart, Index: room}, room, dead.Room})
	}
	isDead := func(room int) bool { return !used.Rooms[room] }
	for i := range w.Level.Doors {
		if f := about(UnusableDoor); !slices.ContainsFunc(w.Copies(i), func(door int) bool { return used.Doors[door] }) {
			f.Door, f.Implied, f.Position = i, isDead(w.Doors[i].From) && !w.IsWarp(i) || isDead(w.Doors[i].To), w.LevelDoor(i).At
			doors = append(doors, deadPart{f, world.Part{Kind: world.DoorPart, Index: i}, w.Doors[i].From, dead.Door})
		}
	}
	for i := range w.Actions {
		if f := about(UnreachableAction); !used.Actions[i] {
			places, _ := w.Places(i)
			f.Action, f.Implied, f.Position = i, len(places) == 1 && isDead(places[0]), w.Level.Actions[i].At
			actions = append(actions, deadPart{f, world.Part{Kind: world.ActionPart, Index: i}, w.Actions[i].Room, dead.Action})
		}
	}
	return rooms, doors, actions
}

// deadRooms returns the unreachable rooms: those at the edge of what is
// reached, or first in a part of the map that is cut off; and those behind them.
func (c *checker) deadRooms() (first, behind []int) {
	w, entered := c.world, c.Facts.Used.Rooms
	walk := w.Walk(func(door, from int) bool { return !entered[w.Doors[door].Beyond(from)] })
	visit := func(starts ...int) {
		for room := range walk.From(starts...) {
			if walk.IsStart(room) {
				first = append(first, room)
			} else {
				behind = append(behind, room)
			}
		}
	}
	var edge []int
	for room := range w.Rooms {
		for _, door := range w.Rooms[room].Doors {
			if far := w.Doors[door].Beyond(room); entered[room] && !entered[far] {
				edge = append(edge, far)
			}
		}
	}
	visit(edge...)
	for room := range w.Rooms {
		if !entered[room] {
			visit(room)
		}
	}
	return first, behind
}

// skippable reports the actions that some winning play never starts, and
// returns those for which that is not decided. With no explainer it tries no edits.
func (c *checker) skippable(x *explain.Explainer) (undecided []int) {
	if c.Facts.Winnable == softlock.No {
		return nil
	}
	for i := range c.world.Actions {
		answer := softlock.Yes
		neverStarted := c.Facts.Winnable == softlock.Yes && c.Facts.Used != nil && !c.Facts.Used.Actions[i]
		if !neverStarted && x == nil {
			answer = softlock.Unknown
		} else if !neverStarted {
			answer = x.Skippable(i)
		}
		switch answer {
		case softlock.Yes:
			c.reportSkippable(i, neverStarted)
		case softlock.Unknown:
			undecided = append(undecided, i)
		case softlock.No:
		}
	}
	return undecided
}

// skippedByFastest reports those of some actions that the fastest win does without.
func (c *checker) skippedByFastest(actions []int) {
	if c.Fastest.Play == nil {
		return
	}
	started := map[int]bool{}
	for _, step := range c.Fastest.Play.Steps {
		started[step.Index] = started[step.Index] || step.Kind == world.Act
	}
	for _, action := range actions {
		if !started[action] {
			c.reportSkippable(action, false)
		}
	}
}

func (c *checker) reportSkippable(action int, implied bool) {
	f := about(SkippableAction)
	f.Action, f.Implied, f.Position = action, implied, c.world.Level.Actions[action].At
	if f.Message = catalog.FindingSkippable.With(c.names.Action(action)); c.accepts(f) {
		c.Ignored++
	} else {
		c.skipped = append(c.skipped, listed{f, c.names.Action(action)})
	}
}
