package draw

import (
	"slices"
	"strings"
	"testing"
)

// arrows lists a chart's edges: => on the critical path, and ..> for one way among several.
func arrows(p *Picture) (list []string) {
	for _, e := range p.graph.edges {
		arrow := "->"
		if e.pen.dashed {
			arrow = "..>"
		} else if e.glow != "" {
			arrow = "=>"
		}
		list = append(list, p.graph.nodes[e.from].title+" "+arrow+" "+p.graph.nodes[e.to].title)
	}
	return slices.Sorted(slices.Values(list))
}

func TestPuzzleCharts(t *testing.T) {
	for name, c := range map[string]struct{ source, want string }{
		"a lock that is waited for anyway gets no second arrow": {`
rooms: {hall: {items: [key, dust]}, lab: , out: {exit: true}}
doors: [{from: hall, to: lab, requires: key}, {from: lab, to: out, requires: mix and not alarm}]
actions: {mix: {room: lab}, trip: {sets: alarm}}`,
			"Door to lab => mix; Door to out => Win; Search hall => Door to lab; mix => Door to out"},
		"crossed keys make a cycle": {`
rooms: {hall: , a: {items: blue}, b: {items: red, exit: true}}
doors: [{from: hall, to: a, requires: red}, {from: hall, to: b, requires: blue}]`,
			"Door to a -> Search a; Door to b -> Search b; Door to b -> Win; Search a -> Door to b; Search b -> Door to a"},
		"small keys are paired with their doors, and make no cycle": {`
pickup: auto
rooms: {hall: {items: key}, b: {items: key}, c: {exit: true}}
doors: [{from: b, to: c, consumes: key}, {from: hall, to: b, consumes: key}]`,
			"Door to b -> Door to c; Door to b => Search b; Door to c => Win; Search b ..> Door to c; Search hall ..> Door to b"},
		"two ways into one place": {`
rooms: {hall: {items: key}, out: {exit: true}}
doors: [{from: hall, to: out, requires: key}, {from: hall, to: out, requires: dig}]
actions: {dig: {time: 9}}`,
			"Door to out ..> Win; Door to out ..> Win; Search hall => Door to out; dig -> Door to out"},
		"a door that the route does not use is read as it is written": {`
rooms: {hall: {items: a}, side: {items: b}, out: {exit: true}}
doors: [{from: hall, to: out, requires: dig}, {from: hall, to: side, requires: a}, {from: side, to: out, requires: b}]
actions: {dig: }`,
			"Door to out ..> Win; Door to out ..> Win; Door to side -> Search side; Search hall -> Door to side; Search side -> Door to out; dig => Door to out"},
		"a guard, and a goal that names what is waited for anyway": {`
goal: [blind, steal]
rooms: {hall: , vault: }
doors: [{from: hall, to: vault}]
npcs: {camera: {room: vault, catches: not blind}}
actions: {steal: {room: vault}, blind: }`,
			"blind => steal; steal => Win"},
		"either, all of a count, and unlocks": {`
rooms: {hall: , lab: }
doors: [{from: hall, to: lab}]
goal: done
actions:
  a: {gives: gem}
  b: {gives: gem, requires: a}
  c: {time: 50}
  lever: {requires: {gem: 2}, unlocks: lab}
  done: {room: lab, requires: a or c}`,
			"Enter lab => done; a -> lever; a ..> done; a => b; b => lever; c ..> done; done => Win; lever => Enter lab"},
	} {
		if got := strings.Join(arrows(picture(c.source, Puzzles)), "; "); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}
