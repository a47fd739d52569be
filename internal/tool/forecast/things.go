package forecast

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A thing is something that a player may pick to do: an action, taking a room's items,
// opening a locked door, crossing a door that changes a flag, or standing on plates.
type thing struct {
	kind    world.StepKind // Idle for plates
	index   int            // the action, room or door
	repeats bool           // it is picked only when it would open something
	players int
	places  []int // the rooms in any one of which it is done; nil is anywhere
	posts   []int // or else a room for each of its players
}

// thingsOf lists the things of a level, with the actions first.
func thingsOf(w *world.World) (things []thing) {
	for i, a := range w.Actions {
		t := thing{kind: world.Act, index: i, repeats: a.Repeat, players: a.Players}
		if rooms, anywhere := w.Places(i); !anywhere {
			t.places = append([]int{}, slices.Compact(slices.Sorted(slices.Values(rooms)))...)
		}
		for _, post := range a.Posts {
			t.posts = append(t.posts, slices.Repeat([]int{post.Room}, post.Players)...)
		}
		things = append(things, t)
	}
	for i, room := range w.Rooms {
		if room.Pile != world.None {
			things = append(things, thing{kind: world.Take, index: i, players: 1, places: []int{i}})
		}
	}
	for i, door := range w.Doors {
		t := thing{kind: world.Move, index: i, players: 1, places: []int{door.From, door.To}}
		if door.OneWay {
			t.places = t.places[:1]
		}
		if door.Lock != world.None {
			things = append(things, t)
		}
		if t.repeats = true; len(door.Changes) > 0 {
			things = append(things, t)
		}
	}
	return append(things, platesOf(w)...)
}

// platesOf lists the ways to stand on plates that some condition asks for: on each
// alone, and on all of one condition together.
func platesOf(w *world.World) (things []thing) {
	listed := map[string]bool{}
	add := func(posts []int) {
		if key := fmt.Sprint(posts); len(posts) > 0 && len(posts) <= len(w.Start) && !listed[key] {
			things, listed[key] = append(things, thing{kind: world.Idle, repeats: true, players: len(posts), posts: posts}), true
		}
	}
	for c := range w.Conds() {
		var all []int
		for test, negated := range c.Tests() {
			if least, _ := test.Least(!negated); test.Kind == world.At && least <= len(w.Start) {
				posts := slices.Repeat([]int{test.Index}, least)
				add(posts)
				all = append(all, posts...)
			}
		}
		add(all)
	}
	return things
}

// isDone reports whether a thing has been done, or begun if it is a pile or a lock.
func (t *thing) isDone(s *rules.State) bool {
	switch t.kind {
	case world.Act:
		return s.Done[t.index]
	case world.Take:
		return s.Emptied[s.World.Rooms[t.index].Pile]
	case world.Move:
		return s.Lock(&s.World.Doors[t.index]) == nil
	case world.Idle:
	}
	return true
}

// isOpen reports whether all that a thing asks for is there, but for its players. Whether a door
// is open also depends on the side, so that is left to [outlook.place].
func (t *thing) isOpen(s *rules.State, starting rules.Team) bool {
	if t.kind != world.Act {
		return t.isDone(s) == t.repeats // a door's lock comes before its switch
	}
	a := &s.World.Actions[t.index]
	if s.Done[t.index] && !t.repeats || !s.Holds(a.Requires, starting) {
		return false
	}
	return !slices.ContainsFunc(a.Consumes, func(x world.Stack) bool { return s.Held[x.Item] < x.Count })
}
