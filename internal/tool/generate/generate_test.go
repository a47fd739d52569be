package generate

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"unicode"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/generate/escape"
	"example.com/wayout/internal/tool/generate/theme"
	"example.com/wayout/level"
)

// Users keep seeds in place of levels, so a change here breaks their files.
// WAYOUT_UPDATE=1 rewrites the golden file.
func TestSeedsGiveTheSameBytes(t *testing.T) {
	everything := Options{Rooms: 60, Keys: new(5), SmallKeys: 2, Switches: 1, Mechanisms: 2, Traders: 1, Timers: 1, OneWay: 2, Loops: 2, Guards: 2, Decoys: 2}
	settings := []Options{
		{}, {Lang: catalog.Chinese}, everything,
		{Rooms: 30, Keys: new(5), MinTime: 80},
		{Rooms: 12, Keys: new(2), Loops: 2, OneWay: 1, Guards: 2},
		{Rooms: 14, Keys: new(2), Players: 3, MaxTime: 14},
		{Rooms: 2000, Keys: new(20)},
		{Room: true}, {Room: true, Puzzles: 20, Players: 4, Shape: escape.Parallel, TargetTime: 45, Lang: catalog.Chinese},
		{Shuffle: mustResolve(t, mustMake(t, Options{}).Level)},
		{Shuffle: mustResolve(t, mustMake(t, Options{}).Level), WinnableOnly: true},
		{Shuffle: mustResolve(t, testlevel.Game(1, 200)), WinnableOnly: true},
	}
	for _, name := range theme.Names() {
		settings = append(settings, Options{Theme: name}, Options{Theme: name, Puzzles: 17, Players: 4, Decoys: 2, Lang: catalog.Chinese})
	}
	settings = append(settings, Options{Theme: "manor", Shape: escape.Linear, Rooms: 2}, Options{Theme: "space", Shape: escape.Parallel},
		Options{Theme: "tomb", Players: 3, TargetTime: 45}, Options{Theme: "spy", FinishRate: 0.6, TimeLimit: 30})
	var got strings.Builder
	for _, o := range settings {
		for _, o.Seed = range []uint64{1, 2, 1<<64 - 1} {
			r := mustMake(t, o)
			fmt.Fprintf(&got, "%.8x depth %d branching %d: %s\n", sha256.Sum256(mustWrite(t, r.Level)), r.Depth, r.Branching, r.Command)
		}
	}
	const golden = "testdata/golden.txt"
	if os.Getenv("WAYOUT_UPDATE") != "" {
		if err := os.WriteFile(golden, []byte(got.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(golden); err != nil || got.String() != string(want) {
		t.Errorf("the levels have changed (%v); they are now:\n%s", err, got.String())
	}
}

// nameless spells a level with each name replaced by a number, in order of
// first use, and with no display text or positions.
func nameless(w *world.World) string {
	var b strings.Builder
	var spell func(c *world.Cond)
	spell = func(c *world.Cond) {
		if c != nil {
			fmt.Fprint(&b, "(", c.Kind, c.Index, c.Compare, c.Number)
			for _, part := range c.Parts {
				spell(part)
			}
			b.WriteString(")")
		}
	}
	for _, r := range w.Rooms {
		fmt.Fprintln(&b, r.Items, r.Exit)
	}
	for _, d := range w.Doors {
		spell(d.Requires)
		fmt.Fprintln(&b, d.From, d.To, d.OneWay, d.Consumes)
	}
	for _, a := range w.Actions {
		spell(a.Requires)
		fmt.Fprintln(&b, a.Room, a.Time, a.Consumes, a.Gives)
	}
	return b.String()
}

// With -v this prints the spread of least times that docs/generate.md shows.
func TestNoTwoSeedsGiveTheSameLevel(t *testing.T) {
	for _, o := range []Options{{}, {Rooms: 30, Keys: new(5)}, {Rooms: 30, Keys: new(5), SmallKeys: 3, Switches: 1, OneWay: 2}, {Room: true}} {
		seeds := map[string]uint64{}
		var times []int
		for o.Seed = 1; o.Seed <= 1000; o.Seed++ {
			r := mustMake(t, o)
			shape := nameless(mustResolve(t, r.Level))
			if first, again := seeds[shape]; again {
				t.Fatalf("%s is the level of seed %d", r.Command, first)
			}
			seeds[shape], times = o.Seed, append(times, r.Least)
		}
		slices.Sort(times)
		t.Logf("%s: least %d, 10%% %d, 25%% %d, median %d, 75%% %d, 90%% %d, most %d", catalog.Printer{}.Sprint(o.spellCounts()),
			times[0], times[99], times[249], times[499], times[749], times[899], times[999])
	}
}

func TestLanguageChangesOnlyTheWords(t *testing.T) {
	for seed := range uint64(20) {
		o := randomDungeon(seed, 50, 2, 20)
		if seed%4 == 0 {
			o = randomRoom(seed, 20, 4)
		} else if seed%4 == 1 {
			o = randomThemed(seed, 20, 4)
		}
		o.Lang = catalog.English
		english := nameless(mustResolve(t, mustMake(t, o).Level))
		if o.Lang = catalog.Chinese; nameless(mustResolve(t, mustMake(t, o).Level)) != english {
			t.Errorf("%s differs from the English level", o.command())
		}
	}
}

func TestConflictsAreNamed(t *testing.T) {
	pit := mustResolve(t, &level.Level{
		Rooms: []level.Room{{ID: "hall", Items: level.BagOf("coin")}, {ID: "pit"}, {ID: "out", Exit: true}},
		Doors: []level.Door{{From: "hall", To: "out"}, {From: "hall", To: "pit", OneWay: true}},
	})
	code := regexp.MustCompile("`.*`|room|dungeon|linear|parallel|mixed|" + strings.Join(theme.Names(), "|"))
	for want, o := range map[string]Options{
		"Rooms 5 is too few for Keys 4 Switches 1: give at least 7":    {Rooms: 5, Keys: new(4), Switches: 1},
		"Rooms 9 is too few for OneWay 1 Loops 3":                      {Rooms: 9, OneWay: 1, Loops: 3},
		"Rooms 1 is too few":                                           {Rooms: 1},
		"Guards -1 is out of range":                                    {Guards: -1},
		"MinTime 9 is more than MaxTime 8":                             {MinTime: 9, MaxTime: 8},
		"MaxTime 4 is too short for Keys 5":                            {Rooms: 30, Keys: new(5), MaxTime: 4},
		"MinTime 500 is too long for Rooms 30 Keys 5":                  {Rooms: 30, Keys: new(5), MinTime: 500},
		"MinTime 17 cannot be met with Rooms 6 Keys 2":                 {Rooms: 6, Keys: new(2), MinTime: 17},
		"Puzzles 9 needs Style room":                                   {Puzzles: 9},
		"Keys 0 cannot go with Style room":                             {Room: true, Keys: new(0)},
		"Puzzles 2 is too few for Shape parallel":                      {Room: true, Puzzles: 2, Shape: escape.Parallel},
		"TargetTime 5 is too short for Puzzles 9 Shape linear":         {Room: true, Puzzles: 9, Shape: escape.Linear, TargetTime: 5},
		"TargetTime 50 is outside MaxTime 40":                          {Room: true, TargetTime: 50, MaxTime: 40},
		`there is no Theme "火星": use magician, manor,`:                 {Theme: "火星"},
		"Theme spy cannot go with Style dungeon":                       {Theme: "spy", Dungeon: true},
		"Keys 2 cannot go with Theme spy":                              {Theme: "spy", Keys: new(2)},
		"so it cannot go with FinishRate 0.5":                          {Shuffle: pit, FinishRate: 0.5},
		"Rooms 2 needs Theme":                                          {Room: true, Rooms: 2},
		"TimeLimit 60 needs Theme":                                     {TimeLimit: 60},
		"Rooms 4 does not suit Theme spy: give from 1 to 3":            {Theme: "spy", Rooms: 4},
		"Decoys 5 does not suit Theme spy: give from 0 to 4":           {Theme: "spy", Decoys: 5},
		"Players 13 does not suit Theme spy":                           {Theme: "spy", Players: 13},
		"Rooms 1 Shape mixed Players 2: give from 6 to 9":              {Theme: "spy", Rooms: 1, Puzzles: 12},
		"FinishRate 60 is not a share":                                 {Theme: "spy", FinishRate: 60},
		"TargetTime 40 cannot go with FinishRate 0.6":                  {FinishRate: 0.6, TargetTime: 40},
		"TargetTime 50 is more than TimeLimit 45":                      {Theme: "spy", TargetTime: 50, TimeLimit: 45},
		"TargetTime 3 cannot be met with Theme spy":                    {Theme: "spy", TargetTime: 3},
		"WinnableOnly needs Shuffle":                                   {WinnableOnly: true},
		"MaxTime 9 cannot go with WinnableOnly":                        {Shuffle: pit, WinnableOnly: true, MaxTime: 9},
		"unreachable rooms, add WinnableOnly":                          {Shuffle: pit},
		"Rooms 9 cannot go with Shuffle":                               {Shuffle: pit, Rooms: 9},
		"as the level stands it has a softlock, so run `wayout check`": {Shuffle: pit},
		"Rooms 30 SmallKeys 25 Loops 7 are too crowded":                {Rooms: 30, Keys: new(0), SmallKeys: 25, Loops: 7},
	} {
		_, err := Level(budget.Unlimited(), o)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Fatalf("got %v, want %s", err, want)
		}
		chinese := catalog.Printer{Lang: catalog.Chinese, OptionName: func(string) string { return "选项" }}.Sprint(catalog.OfError(err))
		if strings.ContainsFunc(code.ReplaceAllString(chinese, ""), unicode.IsLower) {
			t.Errorf("English is left in %s", chinese)
		}
	}
}

func TestLimitsEndIt(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	w := mustResolve(t, mustMake(t, Options{}).Level)
	for _, o := range []Options{{}, {Room: true}, {Theme: "spy"}, {FinishRate: 0.5}, {Room: true, PickTheme: true}, {Shuffle: w}, {Shuffle: w, WinnableOnly: true}} {
		if _, err := Level(budget.New(ended, 0), o); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", o.command(), err)
		}
	}
	if _, err := Level(budget.New(t.Context(), 1<<20), Options{Rooms: 100_000}); !errors.Is(err, budget.ErrMemory) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkLevels makes, confirms and writes levels on all cores.
func BenchmarkLevels(b *testing.B) {
	for _, c := range []struct {
		name string
		Options
	}{
		{"30 rooms 5 keys", Options{Rooms: 30, Keys: new(5)}},
		{"with 3 small keys a switch and 2 one-way", Options{Rooms: 30, Keys: new(5), SmallKeys: 3, Switches: 1, OneWay: 2}},
		{"200 rooms with guards and timers", Options{Rooms: 200, Keys: new(10), Guards: 5, Timers: 3, Loops: 5}},
		{"escape room", Options{Room: true, Puzzles: 20, Players: 4}},
		{"themed room", Options{Theme: "manor", Puzzles: 20, Players: 4}},
	} {
		b.Run(c.name, func(b *testing.B) {
			var seed atomic.Uint64
			b.RunParallel(func(pb *testing.PB) {
				for o := c.Options; pb.Next(); {
					o.Seed = seed.Add(1)
					mustWrite(b, mustMake(b, o).Level)
				}
			})
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "levels/s")
		})
	}
}

func BenchmarkHundredThousandRooms(b *testing.B) {
	for o := (Options{Rooms: 100_000, Keys: new(12)}); b.Loop(); o.Seed++ {
		mustWrite(b, mustMake(b, o).Level)
	}
}
