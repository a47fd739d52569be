package wayout_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"example.com/wayout"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/level"
)

func ExampleTeam() {
	l, err := wayout.Load("examples/team.yaml")
	if err != nil {
		log.Fatal(err)
	}
	report, err := wayout.Team(context.Background(), l, wayout.TeamOptions{MinPlayers: 2, MaxPlayers: 5})
	if err != nil {
		log.Fatal(err)
	}
	for _, team := range report.Teams {
		if team.Status == wayout.Solved {
			fmt.Println(team.Players, "players:", team.Time, report.Unit)
		}
	}
	fmt.Println("no use in more than", report.Enough)
	// Output:
	// 2 players: 36 min
	// 3 players: 35 min
	// 4 players: 32 min
	// 5 players: 32 min
	// no use in more than 4
}

func ExampleHint() {
	l, err := wayout.Load("examples/team.yaml")
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	advice, err := wayout.Hint(ctx, l, wayout.HintOptions{Done: []string{"sea chest", "pipe maze"}, Elapsed: new(40), Detail: 2})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(*advice.Remaining, "min more; behind:", *advice.Behind)
	fmt.Println("most urgent:", advice.Open[0].Action)

	_, err = wayout.Hint(ctx, l, wayout.HintOptions{Have: []string{"prism"}})
	fmt.Println("one of three prisms is ambiguous:", errors.Is(err, wayout.ErrAmbiguous))
	// Output:
	// 16 min more; behind: true
	// most urgent: raise steam
	// one of three prisms is ambiguous: true
}

// lighthouse returns the team example with every time multiplied.
func lighthouse(t testing.TB, by int) *level.Level {
	l, err := wayout.Load("examples/team.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, a := range l.Actions {
		*a.Time *= by
	}
	*l.TimeLimit *= by
	return l
}

func teams(t testing.TB, l *level.Level) *wayout.TeamReport {
	report, err := wayout.Team(t.Context(), l, wayout.TeamOptions{MinPlayers: 2, MaxPlayers: 6})
	if err != nil {
		t.Fatal(err)
	}
	report.Stats = wayout.Stats{}
	return report
}

func TestTeamSchedulesVerifyAndShareTheWork(t *testing.T) {
	l := lighthouse(t, 1)
	for _, team := range teams(t, l).Teams {
		l.Players = team.Players
		if v, err := wayout.Verify(t.Context(), l, *team.Route); err != nil || !v.Valid {
			t.Errorf("%d players: %+v, %v", team.Players, v, err)
		}
		if spread := slices.Max(team.Idle) - slices.Min(team.Idle); spread > 3 {
			t.Errorf("%d players are idle for %v", team.Players, team.Idle)
		}
	}
}

func TestTeamDependsOnNeitherCoresNorUnit(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	many, fine := teams(t, lighthouse(t, 1)), teams(t, lighthouse(t, 60))
	runtime.GOMAXPROCS(1)
	if one := teams(t, lighthouse(t, 1)); !reflect.DeepEqual(one, many) {
		t.Errorf("one core gives %+v, and four %+v", one, many)
	}
	for i, team := range many.Teams {
		if fine.Teams[i].Time != 60*team.Time {
			t.Errorf("%d players take %d minutes but %d seconds", team.Players, team.Time, fine.Teams[i].Time)
		}
	}
}

// BenchmarkTeam is `wayout team --players 2-6` on the lighthouse.
func BenchmarkTeam(b *testing.B) {
	for _, by := range []int{1, 60} {
		b.Run(fmt.Sprint("times*", by), func(b *testing.B) {
			l := lighthouse(b, by)
			for b.Loop() {
				teams(b, l)
			}
		})
	}
}

func TestEveryAnswerHasTheSameSchedule(t *testing.T) {
	levels := []*level.Level{lighthouse(t, 1)}
	for seed := range testlevel.Seeds(12) {
		levels = append(levels, testlevel.Random(seed, testlevel.Everything, 4), testlevel.RandomTeam(seed, seed%2 == 0))
	}
	for i, l := range levels {
		solved := solveAndVerify(t, l, wayout.SolveOptions{})
		players := max(1, l.Players, len(l.Start))
		team, teamErr := wayout.Team(t.Context(), l, wayout.TeamOptions{MinPlayers: players, MaxPlayers: players})
		checked, checkErr := wayout.Check(t.Context(), l, wayout.CheckOptions{})
		if err := errors.Join(teamErr, checkErr); err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(team.Teams[0].Route, solved.Route) || !reflect.DeepEqual(checked.Route, solved.Route) {
			t.Errorf("level %d: Solve gives %v, Team %v and Check %v", i, solved.Route, team.Teams[0].Route, checked.Route)
		}
	}
}
