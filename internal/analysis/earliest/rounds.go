package earliest

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/world"
)

// The times start at Never and are brought forward in rounds of collect, act and
// walk, until a round changes nothing. The rounds read the fields of each step and not
// its [world.Terms], which take three times as long: a hint needs the times of a level
// once for each event in it.

// collect lists when each item is gained, by the times known so far.
func (t *Times) collect() {
	for item := range t.gains {
		t.gains[item] = t.gains[item][:0]
	}
	add := func(bag world.Bag, time int, endless bool) {
		for _, x := range bag {
			if endless {
				x.Count = t.w.Items[x.Item].Max
			}
			t.gains[x.Item] = append(t.gains[x.Item], gain{min(time, Never), x.Count})
		}
	}
	taking := t.w.Terms(world.Part{Kind: world.PilePart}).Time // the same for every pile
	add(t.w.Inventory, 0, false)
	for i := range t.w.Rooms {
		add(t.w.Rooms[i].Items, t.Rooms[i]+taking, false)
	}
	for i := range t.w.Actions {
		add(t.w.Actions[i].Gives, t.Actions[i], t.w.Actions[i].Repeat)
	}
	for _, gains := range t.gains {
		slices.SortFunc(gains, func(a, b gain) int { return a.time - b.time })
	}
}

// act brings forward the ends of the actions.
func (t *Times) act() {
	for i := range t.w.Actions {
		a := &t.w.Actions[i]
		start := max(t.Holds(a.Requires), t.affords(a.Consumes))
		if a.Room != world.None {
			start = max(start, t.Rooms[a.Room])
		}
		for _, post := range a.Posts {
			start = max(start, t.Rooms[post.Room])
		}
		if a.NPC != world.None {
			start = max(start, soonest(t.Rooms, t.w.NPCs[a.NPC].Patrol))
		}
		if t.lower(&t.Actions[i], start+a.Time) {
			t.change(a.Changes, t.Actions[i])
		}
	}
}

// walk brings forward the arrivals in the rooms.
func (t *Times) walk(b *budget.Budget) error {
	var queue []int
	for room, time := range t.Rooms {
		if time < Never {
			queue = append(queue, room)
		}
	}
	for n := 0; len(queue) > 0; n, queue = n+1, queue[1:] {
		if n%4096 == 0 && b.Err() != nil {
			return b.Err()
		}
		room := queue[0]
		for _, i := range t.w.Rooms[room].Doors {
			door := &t.w.Doors[i]
			far := door.Beyond(room)
			start := max(t.Rooms[room], t.Holds(door.Requires), t.Holds(t.w.Rooms[far].Requires), t.affords(door.Consumes), t.affords(door.Toll))
			if by := t.w.Rooms[far].UnlockedBy; by != nil {
				start = max(start, soonest(t.Actions, by))
			}
			if t.lower(&t.Doors[i], start+door.Time) {
				t.change(door.Changes, t.Doors[i])
			}
			if t.lower(&t.Rooms[far], start+door.Time) {
				queue = append(queue, far)
			}
		}
	}
	return nil
}

func (t *Times) change(changes []world.Change, time int) {
	for _, c := range changes {
		if c.How != world.Clear {
			t.lower(&t.on[c.Flag], time)
		}
		if c.How != world.Set {
			t.lower(&t.off[c.Flag], time)
		}
	}
}

// soonest returns the least of some of the times.
func soonest(times, among []int) int {
	time := Never
	for _, i := range among {
		time = min(time, times[i])
	}
	return time
}
