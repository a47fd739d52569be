package statespace_test

import (
	"slices"
	"testing"

	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// The index of a take is a room, which may be larger than that of any door or action.
func TestCodecKeepsATakeInTheLastRoom(t *testing.T) {
	s := rules.Begin(testlevel.Parse(t, `
start: vault
goal: gem
rooms: {hall: , study: , attic: , vault: {items: gem}}
`))
	got, codec := s.Clone(), statespace.NewCodec(s)
	s.Start(rules.Step{Kind: world.Take, Index: 3, Players: rules.Only(0)})
	packed := make([]uint64, codec.Words())
	codec.Pack(s, packed)
	if codec.Unpack(packed, got); !slices.Equal(got.Players, s.Players) {
		t.Errorf("got %+v, want %+v", got.Players, s.Players)
	}
}

func TestShortcutsSaveStatesAndKeepTheRoute(t *testing.T) {
	from := rules.Begin(testlevel.Parse(t, `
players: 3
goal: [safe, desk]
rooms: {hall: , study: , attic: }
doors: [{from: hall, to: study}, {from: hall, to: attic}]
actions: {decoy: {}, safe: {room: study, time: 3}, desk: {room: attic, time: 2}}
`))
	expanded := func(symmetric bool, skips func(rules.Step) bool) int64 {
		b, space, end := budget.Unlimited(), statespace.New(from, nil), from.Clone()
		space.Symmetric, space.Skips = symmetric, skips
		end.Replay(space.Play(search.AStar(b, space, search.Options{OldestFirst: true}).Path))
		if end.Outcome != rules.Won || end.Time != 4 {
			t.Errorf("the route stops at %d with outcome %d", end.Time, end.Outcome)
		}
		return b.Expanded()
	}
	isDecoy := func(step rules.Step) bool { return step.Kind == world.Act && step.Index == 0 }
	all, alike, fewer := expanded(false, nil), expanded(true, nil), expanded(false, isDecoy)
	if alike >= all || fewer >= all {
		t.Errorf("%d states with no shortcut, %d with symmetry, %d without the decoy", all, alike, fewer)
	}
}
