package timed

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/solve/internal/task"
)

func parse(t testing.TB, yaml string) *rules.State {
	t.Helper()
	return rules.Begin(testlevel.Parse(t, yaml))
}

// corridor returns a level of guarded posts with a hall between each two. Each
// guard is away from the post for only the last tick of a round.
func corridor(lastDoor string, rounds ...int) string {
	var rooms, doors, npcs strings.Builder
	for i, round := range rounds {
		fmt.Fprintf(&rooms, "hall%d: , post%[1]d: , ", i)
		fmt.Fprintf(&doors, "{from: hall%d, to: post%[1]d}, {from: post%[1]d, to: hall%d}, ", i, i+1)
		fmt.Fprintf(&npcs, "guard%d: {catches: true, patrol: [%saway]}, ", i, strings.Repeat(fmt.Sprintf("post%d, ", i), round-1))
	}
	return fmt.Sprintf("rooms: {%shall%d: , away: , out: {exit: true}}\ndoors: [%s{from: hall%[2]d, to: out, %[4]s}]\nnpcs: {%s}\n",
		&rooms, len(rounds), &doors, lastDoor, &npcs)
}

// Each of these levels has millions of states, or far more, and must be solved
// in a few expansions.
func TestCostDoesNotGrowWithTime(t *testing.T) {
	const button = "actions: {press: {room: hall%d, sets: gate, repeat: true}}\nflags: {gate: {lasts: %d}}\n"
	for _, c := range []struct {
		name, level string
		want        int
	}{
		{"long door", corridor("time: 1000000", 3, 4), 1_000_008},
		{"late door", corridor("requires: time >= 900000", 3, 4), 900_001},
		{"deadline", corridor("requires: time < 900000 and time % 2 == 2", 3, 4), never},
		{"rare moment", corridor("requires: time % 1000 == 999 and time % 999 == 998", 2), 999_000},
		{"coprime patrols", corridor("time: 1", 97, 101, 103, 107, 109, 113), 114},
		{"coprime patrols and no way out", corridor("requires: time % 2 == 0 and time % 4 == 1", 97, 101, 103, 107, 109, 113), never},
		{"long timer", corridor("requires: gate and time >= 500000", 3, 4) + fmt.Sprintf(button, 0, 1_000_000), 500_001},
		{"short timer and late door", corridor("requires: gate and time >= 900000", 3, 4) + fmt.Sprintf(button, 2, 2), 900_001},
		{"timer too short", corridor("requires: gate", 97, 101, 103, 107) + fmt.Sprintf(button, 3, 2), never},
		{"long alarm", corridor("requires: not alarm", 3, 4) + "flags: {alarm: {initial: true, lasts: 1000000}}", 1_000_001},
		{"long disguise", `
rooms: {hall: , post: , out: {exit: true}}
doors: [{from: hall, to: post}, {from: post, to: out, time: 1000}]
actions: {dress: {room: hall, sets: disguise, time: 5000}}
flags: {disguise: {lasts: 1000000}}
npcs: {guard: {room: post, catches: not disguise}}`, 6001},
	} {
		t.Run(c.name, func(t *testing.T) {
			from, b := parse(t, c.level), budget.New(t.Context(), 64<<20)
			if fault := faultIn(Solve(b, task.Compile(from), Options{}), from, c.want, false); fault != "" {
				t.Error(fault)
			}
			if b.Expanded() > 2000 {
				t.Errorf("it took %d expansions", b.Expanded())
			}
			t.Log(b.Expanded())
		})
	}
}

func TestHarmlessGuardsLeaveTheLevelTimeless(t *testing.T) {
	from := parse(t, `
rooms: {hall: , tower: , yard: , out: {exit: true}}
doors: [{from: hall, to: out}]
items: {bell: }
npcs:
  sentry: {patrol: [tower, yard], catches: true}
  dog: {patrol: [out, hall], catches: bell}`)
	if task.Compile(from).IsTimeless() || !task.Compile(Disarm(budget.Unlimited(), from)).IsTimeless() {
		t.Error("the level should be timeless once its guards are disarmed, and not before")
	}
}

func TestLimitsLeaveASoundAnswer(t *testing.T) {
	from := ladder(t, "heist-24")
	const least = 308
	compiled, routes := task.Compile(from), 0
	for memory := int64(16 << 10); memory < 4<<20; memory += memory / 2 {
		b := budget.New(t.Context(), memory)
		a := Solve(b, compiled, Options{})
		if a.Bound > least || !a.Optimal() && !errors.Is(a.Limit, budget.ErrMemory) || b.Used() != 0 {
			t.Fatalf("in %d bytes: %+v, with %d bytes still counted", memory, a, b.Used())
		}
		if end := from.Clone(); a.Play != nil {
			if end.Replay(*a.Play); end.Outcome != rules.Won {
				t.Fatalf("in %d bytes: the route does not win", memory)
			}
			routes++
		}
	}
	if routes == 0 {
		t.Error("no search that met the limit had a route")
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if a := Solve(budget.New(ended, 0), compiled, Options{}); !errors.Is(a.Limit, context.Canceled) || a.Bound > least {
		t.Errorf("after cancelling: %+v", a)
	}
}
