package wayout_test

import (
	"context"
	"strings"
	"testing"

	"example.com/wayout"
	"example.com/wayout/internal/dev/testlevel"
)

// A quick answer has the status of the full one, and its route and bound lie on either side of the least time.
func TestQuickAnswersAgreeWithFullOnes(t *testing.T) {
	for seed := range testlevel.Seeds(60) {
		l := testlevel.Random(seed, testlevel.Everything, 4)
		full, err := wayout.Team(t.Context(), l, wayout.TeamOptions{MaxPlayers: 2})
		if err != nil {
			t.Fatal(err)
		}
		quick, err := wayout.Team(t.Context(), l, wayout.TeamOptions{MaxPlayers: 2, Quick: true})
		if err != nil {
			t.Fatal(err)
		}
		if quick.Smallest != full.Smallest || quick.Enough != 0 && quick.Enough != full.Enough {
			t.Errorf("seed %d: smallest and enough are %d and %d, want %d and %d", seed, quick.Smallest, quick.Enough, full.Smallest, full.Enough)
		}
		for i, got := range quick.Teams {
			least, wins := full.Teams[i].WinTime()
			if got.Status != full.Teams[i].Status || *got.Winnable != wins || wins && (*got.LowerBound > least || got.Time < least || got.Optimal && got.Time != least) {
				t.Errorf("seed %d: %+v, but the full answer is %+v", seed, got, full.Teams[i])
			}
		}
	}
}

// largeGame returns a level that can be won, and whose least time takes long to prove.
func largeGame(t *testing.T) *wayout.Prepared {
	p, err := wayout.Prepare(testlevel.Game(1, 1500))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAQuickWinSolvesALevelWithoutBeingCalledFastest(t *testing.T) {
	p := largeGame(t)
	s, err := p.Solve(t.Context(), wayout.SolveOptions{Quick: true})
	if err != nil || s.Status != wayout.Solved || !*s.Winnable || s.Optimal || s.Limit != "" || *s.LowerBound >= s.Time {
		t.Fatalf("got %+v, %v", s, err)
	}
	picture, err := p.Draw(t.Context(), wayout.DrawOptions{Report: &wayout.CheckReport{Status: s.Status, Route: s.Route, LowerBound: s.LowerBound}})
	if err != nil {
		t.Fatal(err)
	}
	if svg, _, _ := picture.Unplaced(); !strings.Contains(svg, "Can be won in") || strings.Contains(svg, "Fastest") {
		t.Errorf("the caption is wrong: %.400s", svg)
	}
}

func TestProgressTellsOfAWinBeforeTheProof(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last wayout.Progress
	s, err := largeGame(t).Solve(ctx, wayout.SolveOptions{Limits: wayout.Limits{Progress: func(p wayout.Progress) {
		if last = p; p.Best != nil {
			cancel()
		}
	}}})
	if err != nil || s.Status != wayout.Unknown || s.Winnable == nil || !*s.Winnable || *last.Best < s.Time || last.LowerBound > *s.LowerBound {
		t.Errorf("got %+v, %v after %+v", s, err, last)
	}
}
