package sequential

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/heuristic/pdb"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/level"
)

func begin(tb testing.TB, l *level.Level, err error) *rules.State {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
	w, err := world.Resolve(l)
	if err != nil {
		tb.Fatal(err)
	}
	return rules.Begin(w)
}

func ladder(tb testing.TB, file string) *rules.State {
	tb.Helper()
	return fromFile(tb, filepath.Join("../../../../bench/levels", file))
}

func fromFile(tb testing.TB, file string) *rules.State {
	tb.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		tb.Fatal(err)
	}
	l, _, err := format.Read(budget.Unlimited(), file, data, format.Options{})
	return begin(tb, l, err)
}

// openHall is a maze of 150 x 150 cells with no walls and ten keys.
func openHall(tb testing.TB) *rules.State {
	const side = 150
	cells := []byte(strings.Repeat(strings.Repeat(".", side)+"\n", side))
	for i, c := range []byte("@abcdefghij") {
		cells[i*i*37%side*(side+1)+i*59%side] = c
	}
	l, _, err := format.Read(budget.Unlimited(), "hall", cells, format.Options{Format: "maze"})
	return begin(tb, l, err)
}

// BenchmarkWorth solves a level with and without one technique, turn about, and
// reports how many times slower it is without. A run is cut off at a minute.
func BenchmarkWorth(b *testing.B) {
	for _, c := range []struct {
		name     string
		from     *rules.State
		off      tuning
		wholeMap bool
	}{
		{name: "dead ends/20000 rooms", from: begin(b, testlevel.Adventure(1, testlevel.Quest, 10, 2000), nil), wholeMap: true},
		{name: "corridors/keys-40", from: ladder(b, "keys-40.json"), off: tuning{Options: eventgraph.Options{KeepCorridors: true, KeepHalls: true}}},
		{name: "halls/open hall", from: openHall(b), off: tuning{Options: eventgraph.Options{KeepHalls: true}}},
		{name: "branches/dungeon-32", from: ladder(b, "dungeon-32.json"), off: tuning{Options: eventgraph.Options{KeepBranches: true}}},
		{name: "redundant/quest-32", from: ladder(b, "quest-32.json"), off: tuning{Options: eventgraph.Options{KeepRedundant: true}}},
		{name: "eager/maze-26b", from: ladder(b, "maze-26b.txt"), off: tuning{noEager: true}},
		{name: "bridges/robots-26", from: ladder(b, "robots-26.txt"), off: tuning{noBridges: true}},
		{name: "patterns/keys-40", from: ladder(b, "keys-40.json"), off: tuning{noPatterns: true}},
		{name: "prices/dungeon-32", from: ladder(b, "dungeon-32.json"), off: tuning{patterns: pdb.Options{NoPrices: true}}},
		{name: "sweeps/keys-96", from: ladder(b, "keys-96.json"), off: tuning{noSweeps: true}},
		{name: "refining/quest-32", from: ladder(b, "quest-32.json"), off: tuning{noRefining: true}},
		{name: "steering/48 keys", from: begin(b, testlevel.Adventure(1, testlevel.Keys, 48, 10), nil), off: tuning{noSteering: true}},
		{name: "beam/keys-64", from: ladder(b, "keys-64.json"), off: tuning{noBeam: true}},
	} {
		b.Run(c.name, func(b *testing.B) {
			compileOff := task.Compile
			if c.wholeMap {
				compileOff = compileWholeMap
			}
			compare(b, c.from, compileOff, c.off)
		})
	}
}

// BenchmarkGame does the same for tolls and cuts, on the whole game whose file WAYOUT_GAME names.
func BenchmarkGame(b *testing.B) {
	if os.Getenv("WAYOUT_GAME") == "" {
		b.Skip("WAYOUT_GAME names no level")
	}
	from := fromFile(b, os.Getenv("WAYOUT_GAME"))
	b.Run("tolls", func(b *testing.B) { compare(b, from, task.Compile, tuning{patterns: pdb.Options{NoTolls: true}}) })
	b.Run("cuts", func(b *testing.B) { compare(b, from, task.Compile, tuning{noCuts: true}) })
}

func compare(b *testing.B, from *rules.State, compileOff func(*rules.State) *task.Task, without tuning) {
	var on, off time.Duration
	for b.Loop() {
		on += timeSolve(from, task.Compile, Options{})
		off += timeSolve(from, compileOff, Options{tuning: without})
	}
	b.ReportMetric(float64(on)/float64(b.N), "ns/op")
	b.ReportMetric(float64(off)/float64(on), "x-slower-without")
}

// compileWholeMap is [task.Compile] with the dead ends left in. An exit is never a
// dead end, so it makes every room one while it compiles.
func compileWholeMap(from *rules.State) *task.Task {
	allExits, state := *from.World, from.Clone()
	allExits.HasExit, allExits.Rooms, state.World = true, slices.Clone(allExits.Rooms), &allExits
	for i := range allExits.Rooms {
		allExits.Rooms[i].Exit = true
	}
	t := task.Compile(state)
	t.World, t.From = from.World, from
	return t
}

func timeSolve(from *rules.State, compile func(*rules.State) *task.Task, options Options) time.Duration {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	began := time.Now()
	Solve(budget.New(ctx, 2<<30), compile(from), options)
	return time.Since(began)
}

// BenchmarkSecondCore reports how many times slower the search is on one core than on two.
func BenchmarkSecondCore(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	from := ladder(b, "dungeon-48.json")
	var times [2]time.Duration
	for b.Loop() {
		for i := range times {
			runtime.GOMAXPROCS(i + 1)
			times[i] += timeSolve(from, task.Compile, Options{})
		}
	}
	b.ReportMetric(float64(times[0])/float64(times[1]), "x-slower-on-one")
}

// BenchmarkLadder times the search alone, from a resolved level to its route.
func BenchmarkLadder(b *testing.B) {
	for _, file := range []string{"keys-24.json", "keys-40.json", "dungeon-32.json", "quest-24.json", "sprawl-1000.json", "maze-26.txt", "robots-26.txt", "loops-26.txt"} {
		from := ladder(b, file)
		b.Run(file, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Solve(budget.Unlimited(), task.Compile(from), Options{})
			}
		})
	}
}
