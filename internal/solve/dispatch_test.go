package solve

import (
	"reflect"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/internal/timed"
	"example.com/wayout/internal/solve/plain"
)

// unknownFeature stands for a mechanic that no search has been taught.
const unknownFeature world.Features = 1 << 31

const threeKeys = `
rooms: {hall: , a: {items: red}, b: {items: blue}, c: {items: green}, out: {exit: true}}
doors: [{from: hall, to: a}, {from: hall, to: b}, {from: hall, to: c}, {from: hall, to: out, requires: [red, blue, green]}]
`

// The searches are told apart by how many states they expand.
func TestUnknownFeatureGoesToThePlainSearch(t *testing.T) {
	for name, extra := range map[string]string{
		"one player":       "",
		"a test of time":   "goal: time >= 3",
		"a team":           "players: 2",
		"a team, in turns": "players: 2\nplay: turns",
	} {
		w := testlevel.Parse(t, threeKeys+extra)
		byPlain := budget.Unlimited()
		want := plain.Solve(byPlain, rules.Begin(w))
		for _, algorithm := range []Algorithm{Auto, AStar} {
			known, unknown := budget.Unlimited(), budget.Unlimited()
			dispatch(known, rules.Begin(w), w.Features(), Options{Algorithm: algorithm})
			if known.Expanded() >= byPlain.Expanded() {
				t.Errorf("%s, algorithm %d: expanded %d states, and the plain search %d", name, algorithm, known.Expanded(), byPlain.Expanded())
			}
			got := dispatch(unknown, rules.Begin(w), w.Features()|unknownFeature, Options{Algorithm: algorithm})
			if unknown.Expanded() != byPlain.Expanded() || !reflect.DeepEqual(got, want) {
				t.Errorf("%s, algorithm %d, with an unknown feature: got %+v after %d states, want %+v after %d",
					name, algorithm, got, unknown.Expanded(), want, byPlain.Expanded())
			}
		}
	}
}

func TestSequentialSearchGoesByTheFeaturesThatMatter(t *testing.T) {
	const bell = "flags: {ringing: {lasts: 3}}\nactions: {ring: {sets: ringing}}\n"
	for name, test := range map[string]struct {
		extra     string
		supported bool
	}{
		"a timer that nothing reads":  {bell, true},
		"a timer that the goal reads": {bell + "goal: ringing", false},
		"a guard who cannot catch":    {"npcs: {cat: {patrol: [a, b], catches: false}}", true},
		"a guard who can":             {"npcs: {cat: {patrol: [a, b], catches: true}}", false},
	} {
		from := rules.Begin(testlevel.Parse(t, threeKeys+test.extra))
		compiled := task.Compile(timed.Disarm(budget.Unlimited(), from))
		if eventgraph.Supports(compiled) != test.supported {
			t.Errorf("%s: supported should be %t, with the features %b", name, test.supported, compiled.Features)
		}
		if compiled.Features |= unknownFeature; eventgraph.Supports(compiled) {
			t.Errorf("%s: an unknown feature is supported", name)
		}
	}
}

func TestRouteThatDoesNotWinIsAnError(t *testing.T) {
	b, from := budget.Unlimited(), rules.Begin(testlevel.Parse(t, threeKeys))
	answer := plain.Solve(b, from)
	answer.Play.Steps = answer.Play.Steps[1:]
	_, err := confirm(b, from, answer)
	if err == nil || !catalog.Is(catalog.OfError(err), catalog.SearchBrokeRules) || !strings.Contains(err.Error(), "Algorithm") {
		t.Errorf("got %v", err)
	}
}
