package explain

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// A site is a part of a level as a player meets it. One door is two sites, "the door
// to the yard" and "the door to the hall".
type site struct {
	world.Part
	far int // for a door, the room beyond it
}

var theGoal = site{Part: world.Part{Kind: world.GoalPart}}

func doorTo(door, far int) site { return site{world.Part{Kind: world.DoorPart, Index: door}, far} }
func entryTo(room int) site     { return site{Part: world.Part{Kind: world.EntryPart, Index: room}} }
func actionAt(action int) site  { return site{Part: world.Part{Kind: world.ActionPart, Index: action}} }

// siteOf returns the site of a part, which for a door is the way that it is written.
func siteOf(w *world.World, p world.Part) site {
	if p.Kind == world.DoorPart {
		return doorTo(p.Index, w.Doors[p.Index].To)
	}
	return site{Part: p}
}

// A need is one thing that a site asks for.
type need struct {
	world.Need
	site site
}

// needs returns all that a site asks for.
func needs(w *world.World, s site) (all []need) {
	for _, n := range w.Needs(s.Part) {
		all = append(all, need{n, s})
	}
	return all
}

// allNeeds returns the needs of every door, room and action, then of the goal.
func allNeeds(w *world.World) (all []need) {
	for p := range w.Parts() {
		all = append(all, needs(w, siteOf(w, p))...)
	}
	return all
}

// place returns where a need is written.
func (n need) place(w *world.World) level.Position {
	written := n.Part
	if n.Field == world.FieldUnlocks {
		written = actionAt(w.Terms(n.Part).UnlockedBy[0]).Part
	}
	return w.Meta(written).Where(string(n.Field), 0)
}

// isPaid reports whether a need is the `consumes` of a door that has been opened.
func (n need) isPaid(s *rules.State) bool {
	return n.Part.Kind == world.DoorPart && n.Field == world.FieldConsumes && s.Lock(&s.World.Doors[n.Part.Index]) == nil
}

// moveToFront moves the needs that pass a test to the front, and otherwise keeps their order.
func moveToFront(all []need, test func(need) bool) {
	rank := func(n need) int {
		if test(n) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(all, func(a, b need) int { return cmp.Compare(rank(a), rank(b)) })
}

// sourcesOf returns the parts that can raise the value of a name: the start, then
// piles, actions and doors.
func (x *Explainer) sourcesOf(name world.Name) []world.Part {
	if x.sources == nil {
		x.sources = map[world.Name][]world.Part{}
		for p := range x.world.Parts() {
			for _, gain := range x.world.Gains(p) {
				x.sources[gain.Name] = append(x.sources[gain.Name], p)
			}
		}
		for _, parts := range x.sources {
			slices.SortStableFunc(parts, func(a, b world.Part) int { return cmp.Compare(a.Kind, b.Kind) })
		}
	}
	return x.sources[name]
}
