package solve_test

import (
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
)

// TestEdges has levels at the edge of what some shortcut may assume.
func TestEdges(t *testing.T) {
	for name, test := range map[string]struct {
		least  int
		source string
	}{
		"a cycle of one tick that always holds": {1, `
rooms: {in: , out: {exit: true}}
doors: [{from: in, to: out, requires: time % 1 == 0}]`},
		"a cycle of one tick that never holds": {search.Never, `
goal: wind
actions: {wind: {requires: time % 1}}`},
		"a switch used twice in a visit, for what else it sets": {13, `
goal: [warm, not lamp]
rooms: {hall: , shed: , out: {exit: true}}
doors: [{from: hall, to: shed, time: 5}, {from: hall, to: out}]
actions: {switch: {room: shed, toggles: lamp, sets: warm, repeat: true}}`},
		"a lock whose key is needed to come back": {search.Never, `
inventory: key
rooms: {hall: , vault: {items: gem}, out: {exit: true}}
doors: [{from: hall, to: vault, requires: key, consumes: key}, {from: hall, to: out, requires: gem}]`},
		"a switch used twice in a visit, around an action with no room": {14, `
goal: [read, not lamp]
rooms: {hall: , shed: , out: {exit: true}}
doors: [{from: hall, to: shed, time: 5}, {from: hall, to: out}]
actions: {switch: {room: shed, toggles: lamp, repeat: true}, read: {requires: lamp}}`},
		"a switch used twice in a visit, around another player's turn": {15, `
players: 2
play: turns
goal: [read, not lamp]
rooms: {hall: , shed: , out: {exit: true}}
doors: [{from: hall, to: shed, time: 5}, {from: hall, to: out}]
actions: {switch: {room: shed, toggles: lamp, repeat: true}, read: {room: hall, requires: lamp}}`},
	} {
		t.Run(name, func(t *testing.T) {
			l, _, err := format.Read(budget.Unlimited(), "edge.yaml", []byte(test.source), format.Options{})
			if err != nil {
				t.Fatal(err)
			}
			w, err := world.Resolve(l)
			if err != nil {
				t.Fatal(err)
			}
			for _, algorithm := range []solve.Algorithm{solve.BFS, solve.AStar, solve.Auto} {
				got, err := solve.From(budget.Unlimited(), rules.Begin(w), solve.Options{Algorithm: algorithm})
				if err != nil || got.Bound != test.least || !got.Optimal() && !got.Unwinnable() {
					t.Errorf("algorithm %d: got %+v, %v; want %d", algorithm, got, err, test.least)
				}
			}
		})
	}
}
