package world

import (
	"cmp"
	"slices"
	"strings"

	"example.com/wayout/internal/model/ident"
)

// Regions is the tree of a level's regions, which are only for display. A region is
// known by its index in All. The root of the tree is [WholeLevel], which holds the
// rooms that are in no region.
//
// The room "keep/cellars/well" has the local name "well", and is in the region with
// the path "keep/cellars". That region has the name "cellars", and is in "keep".
type Regions struct {
	All []Region // in the order in which the rooms first name them, so a parent comes before its children
	Of  []int    // for each room, the innermost region that it is in

	world *World
	index map[regionKey]int
}

// WholeLevel is the region that all others are in. It has no name.
const WholeLevel = 0

// A Region is a part of the map. Its name is spelt as it was the first time.
type Region struct {
	Name   string // within its parent
	Parent int    // None for the whole level
	Size   int    // how many rooms it has, with those of the regions in it
}

type regionKey struct {
	parent int
	name   string // as ids are compared
}

// Regions works out the level's regions. That reads every room, so keep the result.
func (w *World) Regions() *Regions {
	r := &Regions{All: []Region{{Parent: None, Size: len(w.Rooms)}}, Of: make([]int, len(w.Rooms)), world: w, index: map[regionKey]int{}}
	for i := range w.Level.Rooms {
		room := &w.Level.Rooms[i]
		path := cmp.Or(strings.TrimSpace(room.Region), room.ID[:max(0, strings.LastIndexFunc(room.ID, isSlash))])
		for _, name := range splitPath(path) {
			key := regionKey{r.Of[i], ident.Key(name)}
			if _, known := r.index[key]; !known {
				r.index[key] = len(r.All)
				r.All = append(r.All, Region{Name: name, Parent: key.parent})
			}
			r.Of[i] = r.index[key]
			r.All[r.Of[i]].Size++
		}
	}
	return r
}

// isSlash accepts the full-width slash too, which in an id is the same character.
func isSlash(r rune) bool { return r == '/' || r == '／' }

// splitPath returns the names in a path, outermost first, without the empty ones.
func splitPath(path string) (names []string) {
	for name := range strings.FieldsFuncSeq(path, isSlash) {
		if ident.Key(name) != "" {
			names = append(names, strings.TrimSpace(name))
		}
	}
	return names
}

// Any reports whether some room is in a region.
func (r *Regions) Any() bool { return len(r.All) > 1 }

// Find returns the region with a path. The empty path is that of the whole level.
func (r *Regions) Find(path string) (region int, ok bool) {
	for _, name := range splitPath(path) {
		if region, ok = r.index[regionKey{region, ident.Key(name)}]; !ok {
			return None, false
		}
	}
	return region, true
}

// Lineage returns the regions that a region is in, outermost first, and then itself.
// It leaves out the whole level.
func (r *Regions) Lineage(region int) (lineage []int) {
	for ; region != WholeLevel; region = r.All[region].Parent {
		lineage = append(lineage, region)
	}
	slices.Reverse(lineage)
	return lineage
}

// Path returns the full name of a region, such as "keep/cellars".
func (r *Regions) Path(region int) string {
	var names []string
	for _, each := range r.Lineage(region) {
		names = append(names, r.All[each].Name)
	}
	return strings.Join(names, "/")
}

// LocalName returns what a room is called where its region is known: its `name`, or
// else its id, less the path of the region if the id starts with that.
func (r *Regions) LocalName(room int) string {
	name, region := r.world.RoomName(room), r.Of[room]
	if region == WholeLevel || r.world.Level.Rooms[room].Name != "" {
		return name
	}
	names, depth := splitPath(name), len(r.Lineage(region))
	if len(names) > depth {
		if prefix, _ := r.Find(strings.Join(names[:depth], "/")); prefix == region {
			return strings.Join(names[depth:], "/")
		}
	}
	return name
}
