package sequential

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/plain"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/level"
)

// eachPosition calls try with seeded positions that the search supports, from the
// start or the middle of a play.
func eachPosition(t *testing.T, seeds uint64, draw func(seed uint64) *level.Level, try func(seed uint64, from *rules.State)) {
	t.Helper()
	tried := uint64(0)
	for seed := range testlevel.Seeds(seeds) {
		w, err := world.Resolve(draw(seed))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		from := testlevel.Wander(seed, rules.Begin(w), int(seed%3)*4)
		if from.Outcome == rules.Playing && eventgraph.Supports(task.Compile(from)) {
			try(seed, from)
			tried++
		}
	}
	if tried < seeds/4 {
		t.Fatalf("only %d of %d levels are supported", tried, seeds)
	}
}

func randomLevel(seed uint64) *level.Level {
	if seed%5 == 0 {
		return testlevel.Random(seed, testlevel.Timeless|testlevel.Turns, 6)
	}
	return testlevel.Random(seed, testlevel.Timeless, 12)
}

func adventure(seed uint64) *level.Level {
	l := testlevel.Adventure(seed, testlevel.Family(seed/3)%testlevel.Families, 3+int(seed%5), 3)
	l.AutoPickup = seed%4 == 0
	if seed%7 == 0 { // end wherever the last prize is gained
		l.Rooms[len(l.Rooms)-1].Exit, l.Goal = false, append(l.Doors[len(l.Doors)-1].Requires, "true")
	}
	return l
}

// branchy is a random level with its actions and piles moved into side branches,
// behind copies of its own doors.
func branchy(seed uint64) *level.Level {
	l, random := testlevel.Random(seed, testlevel.Timeless|testlevel.Turns*testlevel.Features(seed%5/4), 4), rand.New(rand.NewPCG(seed, 3))
	rooms, doors := len(l.Rooms), append(slices.Clone(l.Doors), level.Door{}, level.Door{Time: new(2)})
	branch := func(room level.Room) string {
		door := doors[random.IntN(len(doors))]
		room.ID = fmt.Sprint("branch", len(l.Rooms))
		door.From, door.To, door.OneWay = l.Rooms[random.IntN(len(l.Rooms))].ID, room.ID, false
		l.Rooms, l.Doors = append(l.Rooms, room), append(l.Doors, door)
		return room.ID
	}
	for i := range l.Actions {
		if a := &l.Actions[i]; a.Room != "" {
			a.Room, a.Repeat = branch(level.Room{}), a.Repeat || a.Gives == nil && random.IntN(2) == 0
		}
	}
	for i := range rooms {
		if items := l.Rooms[i].Items; items != nil && random.IntN(2) == 0 {
			l.Rooms[i].Items = nil
			branch(level.Room{Items: items})
		}
	}
	l.Rooms[rooms-1].Exit = true
	for _, f := range l.Flags {
		l.Goal = append(l.Goal, []string{f.ID, "not " + f.ID, "true"}[random.IntN(3)])
	}
	return l
}

// apart is two adventures that share their items, with a player in each, in turns.
func apart(seed uint64) *level.Level {
	family := testlevel.Family(seed/3) % testlevel.Families
	l, other := testlevel.Adventure(seed, family, 2, 3), testlevel.Adventure(seed+1, testlevel.Keys, 3, 2)
	for _, room := range other.Rooms {
		room.ID += "'"
		l.Rooms = append(l.Rooms, room)
	}
	for _, door := range other.Doors {
		door.From, door.To = door.From+"'", door.To+"'"
		l.Doors = append(l.Doors, door)
	}
	l.Start, l.Turns = []string{"r0", "r0'"}, true
	return l
}

func game(seed uint64) *level.Level { return testlevel.Game(seed, 6+int(seed%12)) }

func TestAgreesWithPlainSearch(t *testing.T) {
	for name, draw := range map[string]func(uint64) *level.Level{"random": randomLevel, "adventure": adventure, "apart": apart, "branchy": branchy, "game": game} {
		t.Run(name, func(t *testing.T) {
			seeds := map[string]uint64{"random": 3000, "adventure": 300, "apart": 200, "branchy": 3000, "game": 300}[name]
			eachPosition(t, seeds, draw, func(seed uint64, from *rules.State) {
				want := plain.Solve(budget.Unlimited(), from)
				for _, tuning := range []tuning{{}, {hurry: true}, {hurry: true, noEager: true, Options: eventgraph.Options{AlwaysHalls: true}}} {
					got := Solve(budget.Unlimited(), task.Compile(from), Options{tuning: tuning})
					if got.Bound != want.Bound || got.Optimal() != want.Optimal() {
						t.Fatalf("seed %d, %+v: got %+v, want %+v", seed, tuning, got, want)
					}
					checkPlay(t, seed, from, got, true)
				}
				got := Solve(budget.Unlimited(), task.Compile(from), Options{Request: verdict.Request{Aim: verdict.AnyWin}})
				if got.Unwinnable() != want.Unwinnable() || (got.Play == nil) != (want.Play == nil) || got.Bound > want.Bound {
					t.Fatalf("seed %d, any win: got %+v, want %+v", seed, got, want)
				}
				checkPlay(t, seed, from, got, false)
				got = Solve(budget.Unlimited(), task.Compile(from), Options{verdict.Request{Aim: verdict.Quick, TimeLimit: -1}, tuning{hurry: true}})
				if got.Unwinnable() != want.Unwinnable() || (got.Play == nil) != (want.Play == nil) || got.Bound > want.Bound {
					t.Fatalf("seed %d, quick: got %+v, want %+v", seed, got, want)
				}
				checkPlay(t, seed, from, got, false)
			})
		})
	}
}

// checkPlay replays a win. One that is not the fastest may end early.
func checkPlay(t *testing.T, seed uint64, from *rules.State, a verdict.Answer, fastest bool) {
	t.Helper()
	if a.Play == nil {
		return
	}
	end := from.Clone()
	if n := end.Replay(*a.Play); end.Outcome != rules.Won || fastest && end.Time != a.Play.Time {
		t.Fatalf("seed %d: the route stops at %d, after %d steps of %+v", seed, end.Time, n, a.Play)
	}
}
