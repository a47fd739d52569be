package landmarks

import (
	"math/bits"
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

const (
	// mostLandmarks is how many landmarks fit in a [Set].
	mostLandmarks = 64
	// outlineWork caps the work of the floods that look for landmarks. Those found
	// by then give a bound that is weaker than all would, and just as sound.
	outlineWork = 1 << 24
)

// An Outline is what all the wins from one state have in common.
type Outline struct {
	Winnable  bool       // false proves that nothing wins; true proves nothing
	Landmarks []Landmark // the landmarks, each after all that must come before it
	Arcs      []Arc      // no play crosses a door in any other direction
}

// A Landmark is an action landmark: a step that has not started, and that ends before
// every win. Under automatic pick-up a Take is the arrival in its room.
type Landmark struct {
	Kind    world.StepKind // Take or Act
	Index   int            // the room or the action
	Room    int            // where a player is while it runs, or [world.None] if that varies
	Time    int
	Players int
	After   Set // the landmarks that end before it starts
}

// A Set holds landmarks by their index in [Outline.Landmarks].
type Set uint64

// Has reports whether a landmark is in the set.
func (s Set) Has(landmark int) bool { return s>>landmark&1 != 0 }

// First returns the lowest landmark of a set that is not empty.
func (s Set) First() int { return bits.TrailingZeros64(uint64(s)) }

// NewOutline finds the landmarks of the wins from a state. It floods the level once
// for each pile and each action, with the effects of that one withheld. If even the
// flood does not win then, no real play wins without it; and whatever that flood does
// not start must come after it. A landmark stays one in every later state, until it
// starts. The error is the budget's.
func NewOutline(b *budget.Budget, from *rules.State) (*Outline, error) {
	might := reach.From(from, reach.Options{UpperBoundsOnly: true, Budget: b})
	if err := b.Err(); err != nil || !might.MightWin() {
		return &Outline{}, err
	}
	w, o := from.World, &Outline{Winnable: true, Arcs: make([]Arc, 0, 2*len(from.World.Doors))}
	for room := range w.Rooms {
		for _, i := range w.Rooms[room].Doors {
			if might.MightCross(i, room) {
				o.Arcs = append(o.Arcs, Arc{room, w.Doors[i].Beyond(room), w.Doors[i].Time})
			}
		}
	}
	all := candidates(from, might)
	found := findLandmarks(b, might, all)
	// A landmark holds up all that its successors do, and those too, so this puts it before them.
	slices.SortStableFunc(found, func(a, b proved) int { return b.holdsUp.Size() - a.holdsUp.Size() })
	for i, l := range found {
		o.Landmarks = append(o.Landmarks, all[l.candidate])
		for j, earlier := range found[:i] {
			if earlier.holdsUp.Has(l.candidate) {
				o.Landmarks[i].After |= 1 << j
			}
		}
	}
	return o, b.Err()
}

// candidates returns the steps that may be landmarks: the piles and then the actions,
// each in order, that have not started and that might.
func candidates(from *rules.State, might *reach.Result) (all []Landmark) {
	w := from.World
	for room := range w.Rooms {
		if pile := w.Rooms[room].Pile; might.Rooms[room] && pile != world.None && !from.Emptied[pile] {
			time := w.Terms(world.Part{Kind: world.PilePart, Index: room}).Time
			all = append(all, Landmark{Kind: world.Take, Index: room, Room: room, Time: time, Players: 1})
		}
	}
	for i := range w.Actions {
		running := func(p rules.Player) bool { return p.Doing == world.Act && p.Index == i }
		if !might.Actions[i] || from.Done[i] || slices.ContainsFunc(from.Players, running) {
			continue
		}
		action := &w.Actions[i]
		landmark := Landmark{Kind: world.Act, Index: i, Room: world.None, Time: action.Time, Players: action.Players}
		if rooms, _ := w.Places(i); len(rooms) == 1 || action.Posts != nil {
			landmark.Room = rooms[0]
		}
		all = append(all, landmark)
	}
	return all
}

// A proved candidate is one without which the flood does not win.
type proved struct {
	candidate int
	holdsUp   bitset.Set // the candidates that cannot start without its effects
}

// findLandmarks returns the first candidates that are landmarks, as many as fit in a [Set].
func findLandmarks(b *budget.Budget, might *reach.Result, all []Landmark) (found []proved) {
	numbers := make(map[world.Part]int, len(all))
	for i, landmark := range all {
		part := world.Part{Kind: world.PilePart, Index: landmark.Index}
		if landmark.Kind == world.Act {
			part.Kind = world.ActionPart
		}
		numbers[part] = i
	}
	wanted := func(part world.Part) bool {
		i, isCandidate := numbers[part]
		return isCandidate && (len(found) < mostLandmarks || i < found[mostLandmarks-1].candidate)
	}
	work := 0
	for part, without := range might.WithoutEach(wanted) {
		if !without.MightWin() {
			l := proved{numbers[part], bitset.New(len(all))}
			for i, landmark := range all {
				if landmark.Kind == world.Take && !without.Rooms[landmark.Index] || landmark.Kind == world.Act && !without.Actions[landmark.Index] {
					l.holdsUp.Add(i)
				}
			}
			place, _ := slices.BinarySearchFunc(found, l, func(a, b proved) int { return a.candidate - b.candidate })
			found = slices.Insert(found, place, l)
		}
		if work += without.Work + len(without.Rooms) + len(without.Actions); work > outlineWork || b.Err() != nil {
			break
		}
	}
	return found[:min(len(found), mostLandmarks)]
}
