package winnable

import (
	"fmt"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/plain"
	"example.com/wayout/level"
)

// wins searches from a state within so many states, and replays the win that it finds.
func wins(t *testing.T, from *rules.State, states int64) bool {
	t.Helper()
	b := budget.Unlimited()
	g, err := eventgraph.New(b, b.Open(), task.Compile(from), eventgraph.Options{ForDominance: true})
	if err != nil {
		t.Fatal(err)
	}
	s := New(g)
	stops, err := s.Win(b.Capped(states, 0))
	if err != nil {
		t.Fatal(err)
	}
	if end := from.Clone(); stops != nil {
		if end.Replay(s.Play(stops)); end.Outcome != rules.Won {
			t.Fatalf("the stops %+v do not win", stops)
		}
	}
	return stops != nil
}

// spiteful is a game in which each event shuts two more doors.
func spiteful(seed uint64) *level.Level {
	l := testlevel.Game(seed, 8+int(seed%16))
	for i, item := range l.Items[:len(l.Items)-1] {
		for _, door := range []int{(7*i + int(seed)) % len(l.Doors), (11*i + int(seed/3)) % len(l.Doors)} {
			l.Doors[door].Requires = append(l.Doors[door].Requires, "not "+item.ID)
		}
	}
	return l
}

func TestAgreesWithPlainSearch(t *testing.T) {
	for name, draw := range map[string]func(uint64) *level.Level{
		"game":     func(seed uint64) *level.Level { return testlevel.Game(seed, 8+int(seed%20)) },
		"spiteful": spiteful,
		"random":   func(seed uint64) *level.Level { return testlevel.Random(seed, testlevel.Timeless, 12) },
	} {
		t.Run(name, func(t *testing.T) {
			verdicts := map[bool]int{}
			for seed := range testlevel.Seeds(1500) {
				w, err := world.Resolve(draw(seed))
				if err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
				from := testlevel.Wander(seed, rules.Begin(w), int(seed%3)*6)
				if from.Outcome != rules.Playing || !eventgraph.Supports(task.Compile(from)) {
					continue
				}
				want := plain.Solve(budget.Unlimited(), from).Play != nil
				if verdicts[want]++; wins(t, from, 0) != want {
					t.Fatalf("seed %d: the plain search says %v", seed, want)
				}
			}
			if verdicts[true] < 100 || verdicts[false] < 100 {
				t.Errorf("the levels are too alike: %v", verdicts)
			}
		})
	}
}

// In these levels a door can be used only once, since what lies behind it shuts it. The easier level of the
// refuter must let a player who has been through too early go through again.
func TestADoorThatShutsBehindThePlayerIsOpenToTheRefuter(t *testing.T) {
	for seed, l := range map[uint64]*level.Level{2115: testlevel.Game(2115, 23), 3790: spiteful(3790)} {
		w, err := world.Resolve(l)
		if err != nil {
			t.Fatal(err)
		}
		if !wins(t, testlevel.Wander(seed, rules.Begin(w), int(seed%3)*6), 0) {
			t.Errorf("seed %d is said to have no win", seed)
		}
	}
}

// Each of 30 levers shuts a shortcut and opens a way to the vault. The way out needs the
// key, and taking it shuts the way back, which a flood does not see.
func TestHarmThatDoesNotMatterIsNotTriedInEveryCombination(t *testing.T) {
	var doors, actions strings.Builder
	for i := range 30 {
		fmt.Fprintf(&doors, "  - {from: hall, to: vault, one_way: true, requires: on%d}\n  - {from: hall, to: yard, requires: not on%[1]d}\n", i)
		fmt.Fprintf(&actions, "  lever%d: {room: hall, sets: on%[1]d}\n", i)
	}
	w := testlevel.Parse(t, `
rooms: {hall: , yard: {items: coin}, vault: , out: {exit: true}}
actions:
  grab: {room: vault, gives: key, sets: alarm}
`+actions.String()+`doors:
  - {from: vault, to: hall, one_way: true, requires: not alarm}
  - {from: hall, to: out, requires: key and coin}
`+doors.String())
	if wins(t, rules.Begin(w), 20_000) {
		t.Error("the level is won")
	}
}

func TestLargeGamesTakeFewStates(t *testing.T) {
	won := 0
	for seed := range uint64(6) {
		w, err := world.Resolve(testlevel.Game(seed, 800))
		if err != nil {
			t.Fatal(err)
		}
		if wins(t, rules.Begin(w), 50_000) {
			won++
		}
	}
	if won == 0 {
		t.Error("no game is won")
	}
}
