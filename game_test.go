package wayout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/wayout"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/level"
)

func toldOf(f wayout.Finding) string {
	told := f.Message
	for _, note := range f.Notes {
		told += "\n" + note.Text
	}
	return told
}

// A long corridor is too large to be explained from its goal. It has a pit, a lever that
// shuts its last door, and many rooms that nothing leads to.
func corridorGame() *level.Level {
	l := &level.Level{AutoPickup: true}
	room := func(i int) string { return fmt.Sprintf("wing %d/room %d", i/60, i) }
	for i := range 120 {
		if l.Rooms = append(l.Rooms, level.Room{ID: room(i), Exit: i == 119}); i > 0 {
			l.Doors = append(l.Doors, level.Door{From: room(i - 1), To: room(i)})
		}
	}
	l.Rooms[50].Items, l.Doors[118].Requires = level.BagOf("rope"), level.Condition{"not lever"}
	l.Rooms = append(l.Rooms, level.Room{ID: "wing 0/pit"}, level.Room{ID: "wing 1/closet", Items: level.BagOf("lever")})
	l.Doors = append(l.Doors,
		level.Door{From: room(3), To: "wing 0/pit", OneWay: true}, level.Door{From: "wing 0/pit", To: room(3), OneWay: true, Requires: level.Condition{"rope"}},
		level.Door{From: room(70), To: "wing 1/closet"})
	for i := range 20 {
		id := fmt.Sprintf("wing %d/ledge %d", i%2, i)
		l.Rooms = append(l.Rooms, level.Room{ID: id, Items: level.BagOf(fmt.Sprint("trinket ", i))})
		l.Doors = append(l.Doors, level.Door{From: id, To: room(i), OneWay: true})
	}
	return l
}

func TestWholeGameIsExplainedCloseByAndInGroups(t *testing.T) {
	r, err := wayout.Check(t.Context(), corridorGame(), wayout.CheckOptions{Quick: true})
	if err != nil {
		t.Fatal(err)
	}
	wanted := [][]string{
		{`can be passed without "rope"`, "at most 1 of the 142 rooms", `"rope" was left behind in "wing 0/room 50"`},
		{`can shut the door to "wing 1/room 119" for good`, "`not lever`"},
		{"no play enters these 20 rooms: no door leads to them", `wing 0: "ledge 0", "ledge 2"`, `wing 1: "ledge 1"`, `"ledge 19"`},
		{"nothing tests or spends 20 items", `"trinket 19"`},
	}
	for _, parts := range wanted {
		if !slices.ContainsFunc(r.Findings, func(f wayout.Finding) bool {
			return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(toldOf(f), part) })
		}) {
			t.Errorf("no finding says %q", parts)
		}
	}
	if len(r.Findings) != len(wanted) || len(r.UnreachableRooms) != 20 {
		t.Errorf("%d unreachable rooms, and these findings:\n%+v", len(r.UnreachableRooms), r.Findings)
	}
}

func TestAcceptedRoomIsLeftOutOfItsGroup(t *testing.T) {
	l := corridorGame()
	l.Rooms[len(l.Rooms)-1].Ignore = []string{"unreachable-room"}
	r, err := wayout.Check(t.Context(), l, wayout.CheckOptions{Quick: true})
	if err != nil {
		t.Fatal(err)
	}
	if r.Ignored != 1 || !slices.ContainsFunc(r.Findings, func(f wayout.Finding) bool { return strings.Contains(f.Message, "these 19 rooms") }) {
		t.Errorf("%d ignored, and these findings:\n%+v", r.Ignored, r.Findings)
	}
}

func TestQuickCheckOfAGeneratedGameEndsWithATrap(t *testing.T) {
	l := testlevel.Game(3, 600)
	r, err := wayout.Check(t.Context(), l, wayout.CheckOptions{Quick: true})
	if err != nil {
		t.Fatal(err)
	}
	if r.Status != wayout.Solved || r.Softlock != wayout.SoftlockFound || r.Limit != "" || r.UnreachableRooms == nil || len(r.Findings) > 30 {
		t.Fatalf("status %s, softlock %s, limit %q, %d findings", r.Status, r.Softlock, r.Limit, len(r.Findings))
	}
	if a, err := wayout.Hint(t.Context(), l, wayout.HintOptions{Route: r.Trap, Quick: true}); err != nil || a.Status != wayout.Unsolvable {
		t.Errorf("after the trap: %+v, %v", a, err)
	}
}
