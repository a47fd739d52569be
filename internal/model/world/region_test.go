package world_test

import (
	"testing"

	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/world"
)

func TestRoomsAreInTheRegionThatTheyNameOrThatTheirIDDoes(t *testing.T) {
	r := testlevel.Parse(t, `
rooms:
  gate: {exit: true}
  Old Keep/hall:
  old_keep / Cellars / well:
  OLD KEEP／cellars／vault: {name: The vault}
  crypt: {region: old keep/CELLARS/}
  N/S passage: {region: Old Keep}
  Old Keep/up/down: {region: Old Keep}
  either/or: {region: /}
  /yard:
  roof: {region: 2}
`).Regions()
	for room, want := range [][2]string{
		{"", "gate"}, {"Old Keep", "hall"}, {"Old Keep/Cellars", "well"}, {"Old Keep/Cellars", "The vault"},
		{"Old Keep/Cellars", "crypt"}, {"Old Keep", "N/S passage"}, {"Old Keep", "up/down"}, {"", "either/or"}, {"", "/yard"}, {"2", "roof"},
	} {
		if got := [2]string{r.Path(r.Of[room]), r.LocalName(room)}; got != want {
			t.Errorf("room %d is %q, want %q", room, got, want)
		}
	}
	if keep, ok := r.Find("OLD_KEEP"); !ok || r.All[keep] != (world.Region{Name: "Old Keep", Parent: world.WholeLevel, Size: 6}) || len(r.All) != 4 {
		t.Errorf("found region %d among %v", keep, r.All)
	}
	if _, ok := r.Find("cellars"); ok {
		t.Error("a path was found without its start")
	}
	if one := testlevel.Parse(t, "goal: true").Regions(); one.Any() || one.LocalName(0) != "room" {
		t.Errorf("a level without rooms has the regions %v", one.All)
	}
}
