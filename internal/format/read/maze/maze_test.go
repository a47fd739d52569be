package maze_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/dev/testread"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/corridor"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

func TestMazeAsLevel(t *testing.T) {
	const want = `start: [r1c1, r2c3]
play: turns
pickup: auto
goal: a
rooms:
  r1c1: {pos: [0, 0]}
  r1c2: {pos: [1, 0], items: a}
  r2c2: {pos: [1, 1], requires: b}
  r2c3: {pos: [2, 1]}
doors:
  - {from: r1c1, to: r1c2}
  - {from: r1c2, to: r2c2}
  - {from: r2c2, to: r2c3}
items:
  b:
`
	for _, source := range []string{"@a#\n#B@", "\n\n  @a#  \n  #B@\n \n", `["@a#", "#B@"]`, "['@a#', '#B@']"} {
		if got := testread.Spelt(t, "", source); got != want {
			t.Errorf("%q reads as\n%s", source, got)
		}
	}
}

func TestMazeTimes(t *testing.T) {
	for source, want := range map[string]int{
		"b.A@..a":               9,
		"@..\n...\n..a":         4,
		"@Ba":                   testread.Unsolvable,
		"@..":                   0,
		"@.a#b.@":               4,
		"a..@.a":                2,
		"@.#\n.\n..a":           4,
		`["@.a", "##.", "b.A"]`: 6,
	} {
		if got := testread.LeastTime(t, "", source); got != want {
			t.Errorf("%q takes %d, not %d", source, got, want)
		}
	}
}

func TestMazeMistakes(t *testing.T) {
	testread.Refuses(t, "", "####\n#@1#\n#a #", "2:3 '1' is not a cell", "3:3 ' ' is not a cell")
	testread.Refuses(t, "", "[\"@.\",\n \".。\"]", "2:4 '。'")
	testread.Refuses(t, "", "#@1#\n####", "1:3 not a cell")
	testread.Refuses(t, "", "####\n#@{#", "2:3 not a cell")
	testread.Refuses(t, "", "#.a#", "1:1 no start")
	testread.Refuses(t, "", "@a\n\n@b", "2:1 blank line")
	testread.Refuses(t, "", strings.Repeat("@", 65), "1:1 64 players")
	testread.Warns(t, "", "@.a\n..", "2:1 count as wall")
	testread.Warns(t, "", "a@a\n..\n.", "1:3 more than one place", "2:1 count as wall")
	testread.Warns(t, "", "a@a", "1:3 more than one place")
}

func TestCorridorsAreDoors(t *testing.T) {
	const want = `start: r1c1
pickup: auto
goal: a
rooms:
  r1c1: {pos: [0, 0]}
  r2c3: {pos: [2, 1], items: a}
doors:
  - {from: r1c1, to: r2c3, time: 3, x-steps: ees}
`
	if got := testread.Spelt(t, "", "@..\n##a"); got != want {
		t.Errorf("it reads as\n%s", got)
	}
}

// gridTime is the least time of a maze by a search over its cells.
func gridTime(rows []string, start level.Point, all int) int {
	type state struct {
		level.Point
		keys int
	}
	times := map[state]int{{Point: start}: 0}
	for queue := []state{{Point: start}}; len(queue) > 0; queue = queue[1:] {
		if queue[0].keys == all {
			return times[queue[0]]
		}
		for _, h := range corridor.Headings {
			next := state{level.Point{X: queue[0].X + h.X, Y: queue[0].Y + h.Y}, queue[0].keys}
			if next.Y < 0 || next.Y >= len(rows) || next.X < 0 || next.X >= len(rows[0]) {
				continue
			}
			c := rows[next.Y][next.X]
			if c >= 'a' {
				next.keys |= 1 << (c - 'a')
			}
			if _, seen := times[next]; !seen && c != '#' && (c < 'A' || c > 'Z' || next.keys&(1<<(c-'A')) != 0) {
				times[next], queue = times[queue[0]]+1, append(queue, next)
			}
		}
	}
	return testread.Unsolvable
}

func TestRandomMazesKeepTheirCellsAndTimes(t *testing.T) {
	for seed := range testlevel.Seeds(1500) {
		random := rand.New(rand.NewPCG(seed, 0))
		width, height := 3+random.IntN(7), 2+random.IntN(6)
		cells := make([]byte, width*height)
		for i := range cells {
			cells[i] = "..#"[random.IntN(3)]
		}
		places, things := random.Perm(len(cells)), "@aAbB"[:2+random.IntN(4)]
		for i := range len(things) {
			cells[places[i]] = things[i]
		}
		var rows []string
		for row := range slices.Chunk(cells, width) {
			rows = append(rows, string(row))
		}
		source := strings.Join(rows, "\n")
		want := gridTime(rows, level.Point{X: places[0] % width, Y: places[0] / width}, 1+2*strings.Count(things, "b"))
		if got := testread.LeastTime(t, "a.maze", source); got != want {
			t.Fatalf("this maze takes %d, not %d:\n%s", want, got, source)
		}
		l, _, _ := format.Read(budget.Unlimited(), "a.maze", []byte(source), format.Options{})
		w, _ := world.Resolve(l)
		open := len(w.Rooms)
		for i, d := range w.Doors {
			way := corridor.Cells(w, i, d.To)
			if open += d.Time - 1; len(way) != d.Time+1 || way[0] != *l.Rooms[d.To].Pos {
				t.Fatalf("door %d goes by %v:\n%s", i+1, way, source)
			}
		}
		if open != len(cells)-strings.Count(source, "#") {
			t.Fatalf("the level has %d cells:\n%s", open, source)
		}
	}
}
