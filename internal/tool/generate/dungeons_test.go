package generate

import (
	"slices"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/internal/tool/generate/dungeon"
	"example.com/wayout/internal/tool/generate/words"
	"example.com/wayout/level"
)

// randomDungeon returns options with each feature so many times in a hundred,
// and up to so many rooms more than they need.
func randomDungeon(seed uint64, percent, most, spare int) Options {
	d := dice.New(seed)
	some := func() int {
		if d.Chance(percent) {
			return d.Between(1, most)
		}
		return 0
	}
	o := Options{Seed: seed, Lang: catalog.Lang(d.Below(2)), Keys: new(d.Between(1, 3*most)), SmallKeys: some(), Switches: some(), Mechanisms: some(),
		Traders: some(), Timers: some(), OneWay: some(), Loops: some(), Guards: some(), Decoys: some(), Players: 1}
	o.Rooms = max(o.dungeon().RoomsForLocks(), o.dungeon().RoomsForShortcuts()) + d.Between(spare/4, spare)
	return o
}

func TestDungeonsKeepTheGuarantees(t *testing.T) {
	for seed := range testlevel.Seeds(100) {
		o := randomDungeon(seed, 30, 1+int(seed%4/3), 6)
		r := mustMake(t, o)
		checkDungeon(t, o, r)
		if t.Failed() {
			t.Fatal(r.Command)
		}
	}
}

func TestTeamDungeonsKeepTheGuarantees(t *testing.T) {
	for seed := range testlevel.Seeds(12) {
		o := randomDungeon(seed, 15, 1, 2)
		if o.Players, o.Rooms = 2, o.Rooms+2; o.Rooms < 8 {
			o.Players = 3
		}
		r := mustMake(t, o)
		checkDungeon(t, o, r)
		if leastTimeOf(t, r.Level, func(l *level.Level) { l.Players-- }) != search.Never {
			t.Error("it can be won with a player fewer")
		}
		if t.Failed() {
			t.Fatal(r.Command)
		}
	}
}

func checkDungeon(t *testing.T, o Options, r *Result) {
	t.Helper()
	checkSound(t, r, o.Decoys)
	checkGrid(t, r.Level)
	checkCounts(t, o, r.Level)
	checkAllMatters(t, r)
	if least, most := o.dungeon().Times(); int64(r.Least) < least || int64(r.Least) > most {
		t.Errorf("the least time %d is outside the bounds %d to %d", r.Least, least, most)
	}
}

// checkGrid checks that rooms have cells of their own, and that a door joins two
// neighbours which no other door joins.
func checkGrid(t *testing.T, l *level.Level) {
	t.Helper()
	at, taken := map[string]level.Point{}, map[level.Point]bool{}
	for _, room := range l.Rooms {
		if taken[*room.Pos] {
			t.Errorf("two rooms are at %v", *room.Pos)
		}
		at[room.ID], taken[*room.Pos] = *room.Pos, true
	}
	walls := map[level.Point]bool{}
	for _, door := range l.Doors {
		a, b := at[door.From], at[door.To]
		wall := level.Point{X: a.X + b.X, Y: a.Y + b.Y}
		if dx, dy := a.X-b.X, a.Y-b.Y; dx*dx+dy*dy != 1 || walls[wall] {
			t.Errorf("the door from %s to %s has no wall of its own", door.From, door.To)
		}
		walls[wall] = true
	}
}

func countOf[T any](s []T, is func(T) bool) int {
	return len(s) - len(slices.DeleteFunc(slices.Clone(s), is))
}

// checkCounts counts the features as a reader of the file would.
func checkCounts(t *testing.T, o Options, l *level.Level) {
	t.Helper()
	var items []string
	for _, room := range l.Rooms {
		for _, s := range room.Items {
			items = append(items, s.Item)
		}
	}
	oneWay := countOf(l.Doors, func(d level.Door) bool { return d.OneWay })
	tools := countOf(l.Actions, func(a level.Action) bool { return a.Requires != nil })
	for what, n := range map[string][2]int{
		"rooms":         {len(l.Rooms), o.Rooms},
		"players":       {max(1, l.Players), o.Players},
		"keys":          {len(items) - o.SmallKeys - o.Switches - o.Traders - o.Decoys - tools, *o.Keys},
		"padlocks":      {countOf(l.Doors, func(d level.Door) bool { return d.Consumes != nil }), o.SmallKeys},
		"switches":      {countOf(l.Actions, func(a level.Action) bool { return a.Toggles != nil }), o.Switches},
		"mechanisms":    {countOf(l.Actions, func(a level.Action) bool { return !a.Repeat && a.NPC == "" }), o.Mechanisms},
		"trades":        {countOf(l.Actions, func(a level.Action) bool { return a.NPC != "" }), o.Traders},
		"timers":        {countOf(l.Flags, func(f level.Flag) bool { return f.Lasts > 0 }), o.Timers},
		"guards":        {countOf(l.NPCs, func(n level.NPC) bool { return n.Catches != nil }), o.Guards},
		"one-way doors": {oneWay, o.OneWay},
		"loops":         {len(l.Doors) - oneWay - (len(l.Rooms) - 1), o.Loops},
	} {
		if n[0] != n[1] {
			t.Errorf("it has %d %s, not %d", n[0], what, n[1])
		}
	}
}

// checkAllMatters takes each feature away in turn.
func checkAllMatters(t *testing.T, r *Result) {
	t.Helper()
	l, never := r.Level, level.Condition{"false"}
	checkItemsAndActionsMatter(t, l)
	if l.Players > 1 {
		return
	}
	for i, flag := range l.Flags {
		if leastTimeOf(t, l, func(l *level.Level) { l.Flags[i].Lasts-- }) != search.Never {
			t.Errorf("%s has a tick to spare", flag.ID)
		}
	}
	for i := len(l.Rooms) - 1; i < len(l.Doors); i++ {
		if leastTimeOf(t, l, func(l *level.Level) { l.Doors[i].Requires = never }) <= r.Least {
			t.Errorf("door %d saves no time", i+1)
		}
	}
	for i, npc := range l.NPCs {
		if npc.Catches != nil && leastTimeOf(t, l, func(l *level.Level) { l.NPCs[i].Catches = nil }) >= r.Least {
			t.Errorf("%s costs no time", npc.ID)
		}
	}
	for i, a := range l.Actions {
		if a.Toggles != nil && leastTimeOf(t, l, func(l *level.Level) { l.Actions[i].Repeat = false }) != search.Never {
			t.Errorf("%s is needed only once", a.ID)
		}
	}
}

// At these sizes the plain search is too slow, so the level's own confirmation
// by the tuned checker and solver is the test.
func TestLargerDungeonsAreMade(t *testing.T) {
	for seed := range testlevel.Seeds(12) {
		o := randomDungeon(seed, 60, 4, 120)
		l := mustMake(t, o).Level
		checkGrid(t, l)
		checkCounts(t, o, l)
	}
}

func TestNamesStayUnique(t *testing.T) {
	for seed := range uint64(6) { // a level with a name twice does not resolve
		o := Options{Seed: seed, Lang: catalog.Lang(seed % 2), Rooms: 2500, Keys: new(130), SmallKeys: 3, Switches: 60, Mechanisms: 110, Traders: 90, Timers: 60, Decoys: 100, Players: 1}
		built, _ := dungeon.Build(budget.Unlimited(), o.dungeon(), dungeon.Style{}, dice.New(seed))
		l := built.Level(words.Open(o.Lang, dice.New(seed)))
		checkCounts(t, o, l)
		w := mustResolve(t, l)
		if things := countOf(l.Rooms, func(r level.Room) bool { return r.Items != nil }); len(w.Items) < things+o.Traders-o.SmallKeys {
			t.Errorf("seed %d: only %d names for the items of %d rooms", seed, len(w.Items), things)
		}
	}
}

func TestTimesAreMet(t *testing.T) {
	for _, w := range []timeRange{{0, 24}, {40, 40}, {60, 65}, {100, 0}} {
		for seed := range testlevel.Seeds(5) {
			r := mustMake(t, Options{Seed: seed, Rooms: 30, Keys: new(5), MinTime: w.least, MaxTime: w.most})
			if time := leastTimeOf(t, r.Level, nil); time < w.least || w.most > 0 && time > w.most {
				t.Errorf("%s: the least time is %d", r.Command, time)
			}
		}
	}
	r := mustMake(t, Options{Rooms: 10, Keys: new(2), Players: 2, MinTime: 14, MaxTime: 14})
	if time := leastTimeOf(t, r.Level, nil); time != 14 {
		t.Errorf("%s: the least time is %d", r.Command, time)
	}
}
