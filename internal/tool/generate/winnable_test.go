package generate

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/plain"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/level"
)

// split returns, by room, the pinned items and the others, each spelled as one string.
func split(l *level.Level) (pinned, movable []string) {
	pinned, movable = make([]string, len(l.Rooms)), make([]string, len(l.Rooms))
	for i, room := range l.Rooms {
		for _, s := range room.Items {
			side := movable
			if slices.ContainsFunc(l.Items, func(item level.Item) bool { return item.ID == s.Item && item.Pinned }) {
				side = pinned
			}
			side[i] += fmt.Sprint(s.Item, " x", s.Count, ";")
		}
	}
	return pinned, movable
}

// checkGroupsMoved checks that the items of each room are still together, and the pinned ones in place.
func checkGroupsMoved(t *testing.T, before, after *level.Level) {
	t.Helper()
	pinnedBefore, was := split(before)
	pinnedAfter, is := split(after)
	if !slices.Equal(pinnedBefore, pinnedAfter) || !slices.Equal(slices.Sorted(slices.Values(was)), slices.Sorted(slices.Values(is))) {
		t.Fatalf("the rooms held %q and %q, and hold %q and %q", pinnedBefore, was, pinnedAfter, is)
	}
	if slices.Equal(was, is) && reflect.DeepEqual(before.Actions, after.Actions) {
		t.Fatal("nothing has moved")
	}
}

// winsInTime reports whether the plain search wins a level in time, and not at its start.
func winsInTime(w *world.World) bool {
	start := rules.Begin(w)
	return start.Outcome == rules.Playing && plain.Solve(budget.Unlimited(), start).Status(w.TimeLimit) == verdict.Solved
}

// anyOtherWins tries every way of dealing a level's groups to the designer's places.
func anyOtherWins(t *testing.T, pool *itemPool) bool {
	s := winShuffler{itemPool: pool, groups: pool.byPlace()}
	var deal func(dealt, left []int) bool
	deal = func(dealt, left []int) bool {
		if len(left) == 0 {
			a := s.put(dealt)
			return s.fingerprint(a) != s.fingerprint(s.designed()) && winsInTime(mustResolve(t, s.level(a)))
		}
		return slices.ContainsFunc(left, func(place int) bool {
			return deal(append(dealt, place), slices.DeleteFunc(slices.Clone(left), func(p int) bool { return p == place }))
		})
	}
	return deal(nil, s.homes(s.groups))
}

func TestWinnableShufflesAgreeWithThePlainSearch(t *testing.T) {
	var made, mended, refused int
	for seed := range testlevel.Seeds(100) {
		l := testlevel.Random(seed, []testlevel.Features{testlevel.Everything, testlevel.Timeless}[seed%2], 5)
		if seed%3 == 0 {
			l.TimeLimit = new(int(seed % 7))
		}
		w, before := mustResolve(t, l), mustWrite(t, l)
		r, err := Level(budget.Unlimited(), Options{Seed: seed, Shuffle: w, WinnableOnly: true})
		if err != nil {
			pool, unfit := newItemPool(w)
			if refused++; !strings.HasPrefix(err.Error(), "Shuffle") || unfit == nil && anyOtherWins(t, pool) {
				t.Fatalf("seed %d: %v\n%s", seed, err, before)
			}
			continue
		}
		checkGroupsMoved(t, l, r.Level)
		if least := leastTimeOf(t, r.Level, nil); !winsInTime(r.World) || least < r.Least || least > r.Most || !bytes.Equal(before, mustWrite(t, l)) {
			t.Fatalf("seed %d takes %d, and was said to take from %d to %d:\n%s", seed, least, r.Least, r.Most, mustWrite(t, r.Level))
		}
		if made++; leastTimeOf(t, l, nil) == search.Never {
			mended++
		}
	}
	if t.Logf("%d made, %d of them mended, and %d refused", made, mended, refused); made == 0 || mended == 0 || refused == 0 {
		t.Error("some kind of level was not met")
	}
}

func canBeWon(t *testing.T, w *world.World) bool {
	t.Helper()
	answer, err := solve.From(budget.Unlimited(), rules.Begin(w), solve.Options{Aim: verdict.AnyWin})
	if err != nil {
		t.Fatal(err)
	}
	return answer.Play != nil
}

// The other methods would hide a fault in the forward fill, so this tries it alone.
func TestForwardFillsWinGamesAtOnce(t *testing.T) {
	games := 0
	for seed := range testlevel.Seeds(30) {
		l := testlevel.Game(seed, 40+int(seed%8)*40)
		l.AutoPickup = seed%3 > 0
		w := mustResolve(t, l)
		if !canBeWon(t, w) {
			continue
		}
		s, err := newWinShuffler(budget.Unlimited(), w, dice.New(seed))
		if err != nil {
			t.Fatal(err)
		}
		r := s.forwardFills()
		if games++; r == nil || s.checks != 1 {
			t.Fatalf("seed %d: the solver was given %d fills (%v)", seed, s.checks, s.err)
		}
		checkGroupsMoved(t, l, r.Level)
	}
	if games < 10 {
		t.Errorf("only %d games could be won", games)
	}
}

func TestTheItemsOfAGameMoveFar(t *testing.T) {
	const seeds = 10
	l := testlevel.Game(1, 300)
	_, designed := split(l)
	visited := map[string]map[int]bool{} // by group that occurs once: the rooms that it has been in
	for i, group := range designed {
		if !slices.Contains(designed[:i], group) && !slices.Contains(designed[i+1:], group) {
			visited[group] = map[int]bool{}
		}
	}
	for seed := range uint64(seeds) {
		_, shuffled := split(mustMake(t, Options{Seed: seed, Shuffle: mustResolve(t, l), WinnableOnly: true}).Level)
		for group := range maps.Keys(visited) {
			visited[group][slices.Index(shuffled, group)] = true
		}
	}
	away := 0
	for group, rooms := range visited {
		delete(rooms, slices.Index(designed, group))
		away += len(rooms)
	}
	if len(visited) < 5 || away < len(visited)*seeds/3 { // each must lie before the door that needs it
		t.Errorf("over %d seeds %d unique items lay in %d new rooms", seeds, len(visited), away)
	}
}

func TestWinnableShufflesOfTeamsAndSpentKeys(t *testing.T) {
	for _, o := range []Options{{Rooms: 14, Keys: new(2), SmallKeys: 2, Switches: 1, Traders: 1}, {Rooms: 10, Keys: new(3), Players: 2}, {Room: true, Puzzles: 7}} {
		l := mustMake(t, o).Level
		for seed := range uint64(3) {
			r := mustMake(t, Options{Seed: seed, Shuffle: mustResolve(t, l), WinnableOnly: true})
			if checkGroupsMoved(t, l, r.Level); !winsInTime(r.World) {
				t.Errorf("%s cannot be won:\n%s", r.Command, mustWrite(t, r.Level))
			}
		}
	}
}

func TestWinnableShufflesSayWhyTheyFail(t *testing.T) {
	const rooms = "rooms: {a: {items: key}, b: {items: coin}, c: {exit: true}}\n"
	for source, want := range map[string]string{
		"doors: [{from: a, to: b}]": "wherever its items lie, it cannot be won",
		"doors: [{from: a, to: b, sets: fell}, {from: b, to: c, requires: not fell}]": "wherever its items lie, it cannot be won",
		"doors: [{from: a, to: b}, {from: b, to: c}]\ntime_limit: 1":                  "a win takes at least 2",
		"doors: [{from: a, to: b}, {from: b, to: c, requires: key}]\ntime_limit: 2":   "the fastest win that it found takes 3",
		"doors: [{from: a, to: b, requires: key}, {from: b, to: c, requires: coin}]":  "no other arrangement that can be won",
	} {
		_, err := Level(budget.Unlimited(), Options{Shuffle: testlevel.Parse(t, rooms+source), WinnableOnly: true})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", source, err, want)
		}
	}
}

func TestAPlainShuffleWarnsBeforeItTakesLong(t *testing.T) {
	l := testlevel.Game(1, 600)
	l.Ignore = []string{"unreachable-room"}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var warning error
	_, err := Level(budget.New(ctx, 0), Options{Shuffle: mustResolve(t, l), Warn: func(err error) { warning = err; cancel() }})
	if !strings.Contains(fmt.Sprint(warning), "WinnableOnly") {
		t.Errorf("the warning is %v, and the error %v", warning, err)
	}
}

func BenchmarkShuffleOfAGame(b *testing.B) {
	for o := (Options{Shuffle: mustResolve(b, testlevel.Game(1, 2000)), WinnableOnly: true}); b.Loop(); o.Seed++ {
		mustMake(b, o)
	}
}
