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

// sitesOf returns the sites of the parts of a step.
func sitesOf(step world.Step) (sites []site) {
	for _, p := range step.Parts {
		if sites = append(sites, site{Part: p}); p.Kind == world.DoorPart {
			sites[len(sites)-1].far = step.To
		}
	}
	return sites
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

// isCapped reports whether a need has a long sum, in which an item counts for no more than the
// level has of it. A trial with more can then fail where it should not.
func (n need) isCapped() bool {
	for part := range n.Cond.Shorthands() {
		if part.Short.Supply != nil {
			return true
		}
	}
	return false
}

// isPaid reports whether a need is the `consumes` of a door that has been opened.
func (n need) isPaid(s *rules.State) bool {
	return n.Part.Kind == world.DoorPart && n.Field == world.FieldConsumes && s.Lock(&s.World.Doors[n.Part.Index]) == nil
}

// preferring returns a list with those that pass a test first, and otherwise in its order.
func preferring[T any](all []T, test func(T) bool) []T {
	var first, rest []T
	for _, each := range all {
		if test(each) {
			first = append(first, each)
		} else {
			rest = append(rest, each)
		}
	}
	return append(first, rest...)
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
		for name, parts := range x.sources {
			slices.SortStableFunc(parts, func(a, b world.Part) int { return cmp.Compare(a.Kind, b.Kind) })
			x.sources[name] = slices.Compact(parts)
		}
	}
	return x.sources[name]
}

// sourcesLeft returns the piles, actions and doors that can still raise the value of a name.
func (x *Explainer) sourcesLeft(from *rules.State, name world.Name) []world.Part {
	return slices.DeleteFunc(slices.Clone(x.sourcesOf(name)), func(p world.Part) bool {
		return p.Kind == world.StartPart || p.Kind == world.PilePart && from.Emptied[x.world.Rooms[p.Index].Pile] ||
			p.Kind == world.ActionPart && from.Done[p.Index] && !x.world.Actions[p.Index].Repeat
	})
}
