package timed

import (
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// Disarm returns a state with the same plays, in a world where the guards who
// can never catch anyone are no guards. A level whose patrols are only scenery
// then goes to a search that ignores the clock. It is sound for every level.
func Disarm(b *budget.Budget, from *rules.State) *rules.State {
	if !slices.ContainsFunc(from.World.NPCs, func(n world.NPC) bool { return n.Guard }) {
		return from
	}
	might := reach.From(from, reach.Options{UpperBoundsOnly: true, Budget: b})
	if b.Err() != nil {
		return from // the search that follows will report the limit
	}
	w, disarmed := *from.World, from.Clone()
	w.NPCs, disarmed.World = slices.Clone(w.NPCs), &w
	for i, n := range w.NPCs {
		mightMeet := slices.ContainsFunc(n.Patrol, func(room int) bool { return might.Rooms[room] })
		if !mightMeet || !might.Might(n.Catches, 0) {
			w.NPCs[i].Guard, w.NPCs[i].Catches = false, nil
		}
	}
	return disarmed
}

// withoutEndlessTimers returns a state with the same plays up to a time, in a
// world where the flags that cannot go off before then have no timer; or nil if
// there are none.
func withoutEndlessTimers(from *rules.State, time int) (plain *rules.State) {
	for i, f := range from.World.Flags {
		offAt := from.OffAt[i]
		if f.Lasts == 0 || from.Time+f.Lasts <= time || offAt != 0 && offAt <= time {
			continue
		}
		if plain == nil {
			w := *from.World
			w.Flags, plain = slices.Clone(w.Flags), from.Clone()
			plain.World = &w
		}
		if plain.World.Flags[i].Lasts = 0; offAt != 0 {
			plain.OffAt[i] = rules.Forever
		}
	}
	return plain
}
