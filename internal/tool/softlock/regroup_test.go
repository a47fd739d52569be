package softlock

import (
	"testing"

	"example.com/wayout/internal/analysis/monotone"
	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/level"
)

func TestTeamShortcutsProveOnlyWhatIsSo(t *testing.T) {
	unlimited := func() *workCounter { return newWorkCounter(budget.Unlimited(), 0) }
	regrouped, witnessed, trapped := 0, 0, 0
	for seed := range testlevel.Seeds(120) {
		for _, l := range []*level.Level{testlevel.RandomTeam(seed, seed%3 > 0), testlevel.Random(seed, testlevel.Everything, 4)} {
			w := resolve(t, l)
			from, traits := rules.Begin(w), monotone.Of(w)
			if from.Outcome != rules.Playing || len(from.Players) == 1 {
				continue
			}
			want := searchExplicitly(newWorkCounter(budget.Unlimited(), 4*oracleWork), from, Question{})
			if want.Limit != nil {
				continue
			}
			might := reach.From(from, reach.Options{})
			regroup, suspects := regroupFacts(unlimited(), traits, from, might), suspectFacts(unlimited(), traits, from, might, everyTrap)
			witnesses := Facts{Used: witnessContent(unlimited(), from, might)}
			for _, got := range []Facts{regroup, suspects, witnesses} {
				if got.Winnable != Unknown && got.Winnable != want.Winnable || got.Softlock != Unknown && got.Softlock != want.Softlock || got.Used != nil && !got.Used.equal(want.Used) {
					t.Errorf("got %+v %v\nwant %+v %v", got, got.Used, want, want.Used)
				}
				checkTraps(t, w, got)
			}
			if t.Failed() {
				t.Fatalf("seed %d", seed)
			}
			if regroup.Softlock == No && want.Winnable == Yes {
				regrouped++
			}
			if witnesses.Used != nil {
				witnessed++
			}
			trapped += len(suspects.Traps)
		}
	}
	if t.Log(regrouped, witnessed, trapped); regrouped < 10 || witnessed < 50 || trapped < 3 {
		t.Errorf("too few: %d regrouped, %d witnessed, %d traps", regrouped, witnessed, trapped)
	}
}

func TestLargeTeamsAreDecidedInAnyUnit(t *testing.T) {
	for seed := range testlevel.Seeds(1) {
		for _, team := range testlevel.FullSize(seed) {
			for _, team.Scale = range []int{1, 60} {
				team.Uneven = team.Scale > 1
				got := Level(budget.Unlimited(), resolve(t, team.Level(seed)), Question{Work: 30_000_000})
				if got.Softlock == Unknown || got.Used == nil {
					t.Errorf("%+v, seed %d: got %+v", team, seed, got)
				}
			}
		}
	}
}

// The gate has no button on its far side, so a team that all goes through is shut in.
func TestTeamIsLedIntoItsTrap(t *testing.T) {
	w := testlevel.Parse(t, `
players: 6
rooms: {hall: , cell: , attic: {items: key}, out: {exit: true}}
doors: [{from: hall, to: cell, requires: gate, time: 40}, {from: hall, to: attic, time: 90}, {from: cell, to: out, requires: key}]
flags: {gate: {lasts: 60}}
actions: {button: {room: hall, sets: gate, repeat: true}}`)
	from := rules.Begin(w)
	got := suspectFacts(newWorkCounter(budget.Unlimited(), 0), monotone.Of(w), from, reach.From(from, reach.Options{}), everyTrap)
	if got.Softlock != Yes || len(got.Traps) != 1 {
		t.Fatalf("got %+v", got)
	}
	if _, after, legal := got.Traps[0].Replay(w); !legal || after.Held[0] != 0 || len(got.Traps[0].Play.Steps) < 7 {
		t.Errorf("the trap is %+v", got.Traps[0])
	}
}
