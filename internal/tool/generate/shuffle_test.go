package generate

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format/write"
	"example.com/wayout/level"
)

// itemsOf lists what lies in a level's rooms, and where those of one name lie.
func itemsOf(l *level.Level, name string) (items, places []string) {
	for _, room := range l.Rooms {
		for _, s := range room.Items {
			if items = append(items, slices.Repeat([]string{s.Item}, s.Count)...); s.Item == name {
				places = append(places, room.ID)
			}
		}
	}
	slices.Sort(items)
	return items, places
}

func mustWrite(t testing.TB, l *level.Level) []byte {
	t.Helper()
	data, err := write.YAML(l)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestShufflesKeepTheMapAndTheGuarantees(t *testing.T) {
	for seed := range testlevel.Seeds(40) {
		source := randomDungeon(seed, 25, 2, 8)
		source.Keys, source.Rooms = new(*source.Keys+2), source.Rooms+4
		l := mustMake(t, source).Level
		all, _ := itemsOf(l, "")
		pinned := all[int(seed)%len(all)]
		l.Items = []level.Item{{ID: pinned, Pinned: true}}
		before := mustWrite(t, l)

		r := mustMake(t, Options{Seed: seed, Shuffle: mustResolve(t, l)})
		checkSound(t, r, source.Decoys)
		items, places := itemsOf(r.Level, pinned)
		if _, home := itemsOf(l, pinned); !slices.Equal(items, all) || !slices.Equal(places, home) {
			t.Errorf("it holds %v, with %s in %v", items, pinned, places)
		}
		if reflect.DeepEqual(r.Level.Rooms, l.Rooms) || !reflect.DeepEqual(r.Level.Doors, l.Doors) || !reflect.DeepEqual(r.Level.Actions, l.Actions) {
			t.Error("more or less than the items has changed")
		}
		if !bytes.Equal(mustWrite(t, l), before) {
			t.Error("the designer's level was changed")
		}
		if t.Failed() {
			t.Fatalf("%s of\n%s", r.Command, before)
		}
	}
}

// Random levels use every field, and most cannot be made sound.
func TestShufflesOfAnyLevelAreSoundOrRefused(t *testing.T) {
	made := 0
	for seed := range testlevel.Seeds(25) {
		w := mustResolve(t, testlevel.Random(seed, testlevel.Everything, 5))
		r, err := Level(budget.Unlimited(), Options{Seed: seed, Shuffle: w})
		if err != nil {
			if !strings.Contains(err.Error(), "Shuffle") {
				t.Fatalf("seed %d: %v", seed, err)
			}
			continue
		}
		made++
		plays := listPlays(mustResolve(t, r.Level))
		if leastTimeOf(t, r.Level, nil) != r.Least || slices.Contains(plays.entered, false) || plays.softlock() {
			t.Fatalf("seed %d is not sound:\n%s", seed, mustWrite(t, r.Level))
		}
	}
	if made == 0 {
		t.Error("no level was shuffled")
	}
}

func TestFillsKeepTheDesignersPlaces(t *testing.T) {
	l := mustMake(t, Options{Rooms: 30, Keys: new(6), Decoys: 3}).Level
	levels := map[string]bool{}
	for seed := range uint64(20) {
		shuffled := mustMake(t, Options{Seed: seed, Shuffle: mustResolve(t, l)}).Level
		for i, room := range shuffled.Rooms {
			if len(room.Items) != len(l.Rooms[i].Items) {
				t.Fatalf("seed %d: %s holds %v in place of %v", seed, room.ID, room.Items, l.Rooms[i].Items)
			}
		}
		shuffled.Extra = nil
		levels[string(mustWrite(t, shuffled))] = true
	}
	if len(levels) < 10 {
		t.Errorf("20 seeds gave only %d levels", len(levels))
	}
}

func TestRewardsMoveWhereNoRoomHasItems(t *testing.T) {
	l := mustMake(t, Options{Room: true, Puzzles: 7}).Level
	l.TimeLimit = nil
	r := mustMake(t, Options{Shuffle: mustResolve(t, l)})
	if checkSound(t, r, 0); reflect.DeepEqual(r.Level.Actions, l.Actions) {
		t.Error("nothing has moved")
	}
}

// A key must lie on the floor of its door, so hardly any fill is sound.
func TestPointsOfNoReturnAreShuffled(t *testing.T) {
	l := &level.Level{}
	for floor := range 6 {
		id := func(what string) string { return fmt.Sprint(what, floor) }
		l.Rooms = append(l.Rooms, level.Room{ID: id("hall"), Items: level.BagOf(id("red"))}, level.Room{ID: id("closet"), Items: level.BagOf(id("blue"))},
			level.Room{ID: id("ledge")})
		l.Doors = append(l.Doors, level.Door{From: id("hall"), To: id("closet")},
			level.Door{From: id("hall"), To: id("ledge"), Requires: level.Condition{id("red") + " or " + id("blue")}},
			level.Door{From: id("ledge"), To: fmt.Sprint("hall", floor+1), OneWay: true})
	}
	l.Rooms = append(l.Rooms, level.Room{ID: "hall6", Exit: true})
	for seed := range uint64(5) {
		r := mustMake(t, Options{Seed: seed, Shuffle: mustResolve(t, l)})
		if checkSound(t, r, 0); reflect.DeepEqual(r.Level.Rooms, l.Rooms) {
			t.Error("nothing has moved")
		}
	}
}
