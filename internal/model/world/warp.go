package world

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// A warp is a door `from: anywhere`. In a World it is a one-way door from each other room.
// The one from the first such room has the warp's own index, and the rest come after all
// the doors of the Level. So a search sees only plain doors, and whatever names a door to
// a designer goes through [World.Written].
type warp struct {
	door int // its index in the Level
	rest int // the index of the second of its doors
}

// mostWarpDoors bounds the doors that warps stand for, each counted with the tests in its
// condition. It is about as many as the largest file could spell out.
const mostWarpDoors = 3_000_000

// Written returns the index in the Level of the door that a door is, or is a part of.
// Routes and messages number it by that, plus 1.
func (w *World) Written(door int) int {
	if len(w.warps) == 0 || door < len(w.Level.Doors) {
		return door
	}
	after, _ := slices.BinarySearchFunc(w.warps, door+1, func(x warp, door int) int { return cmp.Compare(x.rest, door) })
	if x := w.warps[after-1]; door < x.rest+len(w.Rooms)-2 {
		return x.door
	}
	return door // it was added to a copy of the world
}

// LevelDoor returns a door as the designer wrote it.
func (w *World) LevelDoor(door int) *level.Door { return &w.Level.Doors[w.Written(door)] }

// IsWarp reports whether a door is a part of a warp.
func (w *World) IsWarp(door int) bool {
	_, found := w.warpOf(door)
	return found
}

func (w *World) warpOf(door int) (warp, bool) {
	i, found := slices.BinarySearchFunc(w.warps, w.Written(door), func(x warp, door int) int { return cmp.Compare(x.door, door) })
	if !found {
		return warp{}, false
	}
	return w.warps[i], true
}

// DoorFrom returns the part of a warp that leaves a room. For any other door, and for the
// room that the warp leads to, it returns the door as it is.
func (w *World) DoorFrom(door, room int) int {
	x, isWarp := w.warpOf(door)
	to := w.Doors[door].To
	if !isWarp || room == to {
		return door
	}
	if room > to {
		room--
	}
	if room == 0 {
		return x.door
	}
	return x.rest + room - 1
}

// Copies returns all the doors that are written as one with a door: itself, or each part
// of its warp.
func (w *World) Copies(door int) []int {
	x, isWarp := w.warpOf(door)
	if !isWarp {
		return []int{door}
	}
	doors := []int{x.door}
	for i := range len(w.Rooms) - 2 {
		doors = append(doors, x.rest+i)
	}
	return doors
}

// MatchWarps completes the edits of a copy of a world, which has Doors of its own: what was
// done to one door of a warp is done to all, since the designer can only edit them as one.
func (w *World) MatchWarps(original *World) {
	for _, x := range w.warps {
		doors := w.Copies(x.door)
		if i := slices.IndexFunc(doors, func(door int) bool { return !isSameDoor(&w.Doors[door], &original.Doors[door]) }); i >= 0 {
			edited := w.Doors[doors[i]]
			for _, door := range doors {
				edited.From = w.Doors[door].From
				w.Doors[door] = edited
			}
		}
	}
}

func isSameDoor(a, b *Door) bool {
	return a.Requires == b.Requires && a.Time == b.Time && slices.Equal(a.Toll, b.Toll) && slices.Equal(a.Changes, b.Changes)
}

func isAnywhere(id string) bool { return ident.Key(id) == level.Anywhere }

// addWarp notes that a door, which is resolved but for its From, is a warp.
func (r *resolver) addWarp(index int) {
	written := &r.Level.Doors[index]
	if len(written.Consumes) > 0 {
		r.mistakes.Add(written.Where("consumes", 0), catalog.WarpConsumes, catalog.UseTollOrAction)
	}
	if len(r.Rooms) == 1 {
		r.mistakes.Add(written.Where("from", 0), catalog.WarpFromNowhere, catalog.AddRoomOrRemoveDoor)
	}
	r.warps = append(r.warps, warp{door: index})
}

// spreadWarps gives each warp its door from every other room.
func (r *resolver) spreadWarps() {
	size := 0
	for _, x := range r.warps {
		if size <= mostWarpDoors && r.mistakes.Empty() {
			if size += (len(r.Rooms) - 1) * max(1, r.Doors[x.door].Requires.size()); size > mostWarpDoors {
				r.mistakes.Add(r.Level.Doors[x.door].Where("from", 0), catalog.WarpsTooLarge.With(len(r.Rooms)), catalog.UseAHub)
			}
		}
	}
	if !r.mistakes.Empty() {
		return
	}
	r.Doors = slices.Grow(r.Doors, len(r.warps)*max(0, len(r.Rooms)-2))
	for i := range r.warps {
		x, door := &r.warps[i], r.Doors[r.warps[i].door]
		x.rest, door.OneWay = len(r.Doors), true
		for door.From = range r.Rooms {
			switch {
			case door.From == door.To:
			case r.Doors[x.door].From == None:
				r.Doors[x.door] = door
			default:
				r.Doors = append(r.Doors, door)
			}
		}
	}
}

// linkWarp adds each door of a warp to the room that it leaves.
func (w *World) linkWarp(index int) {
	for _, door := range w.Copies(index) {
		room := &w.Rooms[w.Doors[door].From]
		room.Doors = append(room.Doors, door)
	}
}
