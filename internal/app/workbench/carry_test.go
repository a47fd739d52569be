package workbench

import (
	"strings"
	"testing"

	"example.com/wayout/level"
)

func TestAGameIsCarriedOverAnEdit(t *testing.T) {
	route := level.Route{Time: 2, Steps: []level.Step{
		{At: 0, Until: 1, Do: level.Move, Door: 1, From: "a", To: "b"},
		{At: 1, Until: 2, Do: level.Move, Door: 2, From: "b", To: "c"},
	}}
	for _, c := range []struct {
		doors string
		last  int // the door of the last step that is kept
		cut   string
	}{
		{"{from: c, to: d}, {from: B, to: A}, {from: b, to: c}", 3, ""},
		{"{from: c, to: d}, {from: a, to: b}, {from: b, to: c, requires: hum}, {from: anywhere, to: c}", 4, ""},
		{"{from: c, to: d}, {from: a, to: b}, {from: b, to: c, requires: hum}", 2, "step 2, which the level no longer allows: the door to c requires"},
		{"{from: a, to: b}, {from: c, to: d}", 1, "no door leads"},
	} {
		in := PlayRequest{RouteRequest: RouteRequest{Route: route}, CarryOver: true}
		in.Source = "rooms: {a: {}, b: {}, c: {}, d: {exit: true}}\nactions: {hum: {}}\ndoors: [" + c.doors + "]"
		at, err := Play(Call{Context: t.Context()}, in)
		if err != nil || at.Route.Steps[len(at.Route.Steps)-1].Door != c.last || !strings.Contains(at.Cut, c.cut) || (at.Cut == "") != (c.cut == "") {
			t.Errorf("with %s: %+v, %q, %v", c.doors, at.Route, at.Cut, err)
		}
		in.CarryOver = false
		if _, err := Play(Call{Context: t.Context()}, in); err == nil {
			t.Errorf("with %s the route is mended unasked", c.doors)
		}
	}
}
