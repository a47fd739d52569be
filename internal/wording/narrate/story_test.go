package narrate_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/wording/narrate"
	"example.com/wayout/level"
)

// fastest returns the start of a level and its fastest route, which is empty if nothing wins.
func fastest(t *testing.T, l *level.Level) (*rules.State, level.Route) {
	w, err := world.Resolve(l)
	if err != nil {
		t.Fatal(err)
	}
	from := rules.Begin(w)
	answer, err := solve.From(budget.Unlimited(), from, solve.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if answer.Play == nil {
		return from, level.Route{}
	}
	return from, route.Of(from, *answer.Play)
}

func TestALongRouteFoldsAtWhatHappens(t *testing.T) {
	l := &level.Level{AutoPickup: true, Rooms: []level.Room{{ID: "0"}}}
	for i := 1; i <= 50; i++ {
		l.Rooms = append(l.Rooms, level.Room{ID: fmt.Sprint(i), Exit: i == 50})
		l.Doors = append(l.Doors, level.Door{From: fmt.Sprint(i - 1), To: fmt.Sprint(i)})
	}
	l.Rooms[3].Items = level.BagOf("key")
	l.Doors[10].Requires = level.Condition{"key"}
	l.Doors[48].Puzzle = "A riddle."
	from, r := fastest(t, l)
	var got strings.Builder
	narrate.Teller{}.Write(&got, from, r, true)
	if want := `  time  step
     0  Walk from 0 to 3, by way of 1 and 2 (picking up key)
     3  Walk from 3 to 48, 45 moves (using key)
    48  Go from 48 to 49
          Puzzle: A riddle.
    49  Go from 49 to 50
`; got.String() != want {
		t.Errorf("got\n%swant\n%s", &got, want)
	}
}

func TestEveryStepOfRandomLevelsIsWorded(t *testing.T) {
	for seed := range testlevel.Seeds(200) {
		from, r := fastest(t, testlevel.Random(seed, testlevel.Everything, 5))
		for _, teller := range []narrate.Teller{{}, {Lang: catalog.Chinese}} {
			lines := teller.Steps(from, r)
			if len(lines) != len(r.Steps) {
				t.Fatalf("seed %d: %d lines for %d steps", seed, len(lines), len(r.Steps))
			}
			var whole strings.Builder
			teller.Write(&whole, from, r, false)
			for i, line := range lines {
				if line.Text == "" || strings.Contains(line.Text, "%!") || line.At != r.Steps[i].At || !strings.Contains(whole.String(), line.Text) {
					t.Fatalf("seed %d: step %d is %+v, in\n%s", seed, i+1, line, &whole)
				}
			}
		}
	}
}
