package softlock

import (
	"slices"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/level"
)

func TestAWinOnArrivalHidesTheRestOfAZone(t *testing.T) {
	for goal, price := range map[string]level.Bag{"not at(start)": nil, "not curse": level.BagOf("curse")} {
		w := resolve(t, &level.Level{
			Goal: level.Condition{goal}, Inventory: level.BagOf("curse"),
			Rooms: []level.Room{{ID: "start"}, {ID: "near"}, {ID: "far"}},
			Doors: []level.Door{{From: "start", To: "near", Time: new(0), Consumes: price}, {From: "near", To: "far"}},
		})
		if got := Level(budget.Unlimited(), w, everyTrap).Used.Rooms; !slices.Equal(got, []bool{true, true, false}) {
			t.Errorf("with the goal %q the rooms entered are %v", goal, got)
		}
	}
}
