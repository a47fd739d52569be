package workbench

import (
	"fmt"
	"strings"
	"testing"
)

func TestFindingAPlace(t *testing.T) {
	const keep = `rooms:
  keep/hall: {name: Great Hall, items: key}
  cellar:
    region: keep/below
    exit: true
  attic: {items: key}
doors: [{from: Cellar, to: keep/hall, name: hatch}, {from: anywhere, to: attic}]
npcs:
  cook: {room: cellar}
actions:
  beg: {npc: cook, gives: key ring}
  hum: {}
name: The keep`
	for _, c := range []struct {
		in   FindRequest
		want string // for each place: room, region, door, action
	}{
		{FindRequest{Line: 2, Column: 1}, "keep/hall keep 0"},
		{FindRequest{Line: 5, Column: 9}, "cellar keep/below 0"},
		{FindRequest{Line: 7, Column: 1}, "cellar keep/below 1"},
		{FindRequest{Line: 7, Column: 50}, "cellar keep/below 1"},
		{FindRequest{Line: 7, Column: 60}, "attic 2"},
		{FindRequest{Line: 12, Column: 3}, "0 hum"},
		{FindRequest{Line: 13, Column: 3}, ""},
		{FindRequest{Words: "ＧＲＥＡＴ"}, "keep/hall keep 0"},
		{FindRequest{Words: "hatch"}, "cellar keep/below 1"},
		{FindRequest{Words: "key"}, "keep/hall keep 0 attic 0 cellar keep/below 0 beg"},
		{FindRequest{Words: "moat"}, ""},
		{FindRequest{Action: "beg", Room: "attic", Line: 2}, "cellar keep/below 0 beg"},
		{FindRequest{Room: "moat", Line: 6}, "attic 0"},
	} {
		c.in.Source = keep
		found, err := Find(Call{Context: t.Context()}, c.in)
		var got []string
		for _, p := range found.Places {
			got = append(got, strings.Fields(fmt.Sprintln(p.Room, p.Region, p.Door, p.Action))...)
		}
		if c.in.Source = ""; err != nil || strings.Join(got, " ") != c.want {
			t.Errorf("%+v finds %q, %v; want %q", c.in, got, err, c.want)
		}
	}
}
