package teamreport

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/verdict"
)

// soonerJob returns a play that wins as soon as pl, in which idle players start one of its
// jobs at an earlier tick and all else stays as it is. It tries every job, tick and team.
func soonerJob(from *rules.State, pl rules.Play) *rules.Play {
	for j, job := range pl.Steps {
		for at := from.Time; isJob(job) && at < job.At; at++ {
			started := slices.IndexFunc(pl.Steps, func(st rules.Timed) bool { return st.At > at })
			s := from.Clone()
			s.Replay(rules.Play{Steps: pl.Steps[:started], Time: at})
			for _, st := range s.Choices(nil) {
				if st.Kind != job.Kind || st.Index != job.Index {
					continue
				}
				steps := slices.Concat(pl.Steps[:started], []rules.Timed{{At: at, Step: st}}, pl.Steps[started:j], pl.Steps[j+1:])
				if sooner := (rules.Play{Steps: steps, Time: pl.Time}); winsAt(from, sooner) == pl.Time {
					return &sooner
				}
			}
		}
	}
	return nil
}

func TestPolishKeepsTheWinAndLeavesNoJobWaiting(t *testing.T) {
	hastened := 0
	check := func(seed uint64, from *rules.State, win rules.Play) {
		tidy, polished := Tidy(budget.Unlimited(), from, win), Polish(budget.Unlimited(), from, win)
		if winsAt(from, tidy) != tidy.Time || winsAt(from, polished) != polished.Time || max(tidy.Time, polished.Time) > win.Time || len(tidy.Steps) > len(win.Steps) {
			t.Fatalf("seed %d: %v became %v and %v", seed, win, tidy, polished)
		}
		if sooner := soonerJob(from, polished); sooner != nil {
			t.Errorf("seed %d: %v could be %v", seed, polished, *sooner)
		}
		if soonerJob(from, tidy) != nil {
			hastened++
		}
	}
	eachWin(t, 800, check)
	for seed := range testlevel.Seeds(40) {
		from := rules.Begin(resolve(t, testlevel.RandomTeam(seed, false)))
		if answer, _ := solve.From(budget.Unlimited(), from, solve.Options{Aim: verdict.AnyWin}); answer.Play != nil {
			check(seed, from, *answer.Play)
		}
		from = randomSheet(t, seed)
		check(seed, from, oneByOne(from))
	}
	if hastened == 0 {
		t.Error("no job was waiting")
	}
}

// randomSheet returns the start of a room of ten puzzles, of which a few take two players.
func randomSheet(t *testing.T, seed uint64) *rules.State {
	random := rand.New(rand.NewPCG(seed, 0))
	var source strings.Builder
	fmt.Fprintf(&source, "players: %d\ngoal: [p0, p1, p2, p3, p4, p5, p6, p7, p8, p9]\nactions:\n", 2+random.IntN(4))
	for i := range 10 {
		needs := "true"
		if i > 0 && random.IntN(3) > 0 {
			needs = fmt.Sprintf("p%d and p%d", random.IntN(i), random.IntN(i))
		}
		fmt.Fprintf(&source, "  p%d: {time: %d, players: %d, requires: %s}\n", i, 1+random.IntN(12), 1+random.IntN(6)/5, needs)
	}
	return rules.Begin(testlevel.Parse(t, source.String()))
}

// oneByOne returns the play in which the first players do all of a sheet, in order.
func oneByOne(from *rules.State) (pl rules.Play) {
	for i, a := range from.World.Actions {
		st := act(pl.Time, i, 0)
		st.Players |= rules.Only(a.Players - 1)
		pl.Steps, pl.Time = append(pl.Steps, st), pl.Time+a.Time
	}
	return pl
}

// In one room it does not matter who does what, so a job can start sooner exactly if
// enough hands are free for as long as it lasts.
func TestNoJobWaitsWhileHandsAreFree(t *testing.T) {
	for seed := range testlevel.Seeds(100) {
		from := randomSheet(t, seed)
		win := oneByOne(from)
		if seed%2 == 0 {
			answer, _ := solve.From(budget.Unlimited(), from, solve.Options{})
			win = *answer.Play
		}
		pl, w := Polish(budget.Unlimited(), from, win), from.World
		for j, job := range pl.Steps {
			hands := make([]int, pl.Time) // by tick: those busy with other jobs
			for i, st := range pl.Steps {
				for tick := st.At; i != j && tick < st.At+st.Duration(w); tick++ {
					hands[tick] += st.Players.Size()
				}
			}
			for at := range job.At {
				s := from.Clone()
				s.Replay(rules.Play{Steps: pl.Steps[:slices.IndexFunc(pl.Steps, func(st rules.Timed) bool { return st.At > at })], Time: at})
				if s.Holds(w.Actions[job.Index].Requires, 0) && slices.Max(hands[at:at+job.Duration(w)])+job.Players.Size() <= len(w.Start) {
					t.Errorf("seed %d: step %d of %v could start at %d", seed, j, pl, at)
				}
			}
		}
	}
}

func TestPolishSharesTheWaiting(t *testing.T) {
	from := rules.Begin(testlevel.Parse(t, `
players: 2
goal: d
actions: {a: {time: 5}, b: {time: 5, requires: a}, c: {time: 5, requires: b}, d: {time: 5, requires: c}}`))
	pl := Polish(budget.Unlimited(), from, rules.Play{Steps: []rules.Timed{act(0, 0, 0), act(5, 1, 0), act(10, 2, 1), act(15, 3, 1)}, Time: 20})
	if loads := Loads(from, pl); !slices.Equal(loads, []Load{{10, 10, 5}, {10, 10, 5}}) {
		t.Errorf("got %v with loads %v", pl, loads)
	}
}

func TestAStepThatTakesNoTimeEndsNoWait(t *testing.T) {
	from := rules.Begin(testlevel.Parse(t, "{players: 2, goal: [a, b], actions: {a: {time: 9}, b: {time: 0}}}"))
	if loads := Loads(from, rules.Play{Steps: []rules.Timed{act(0, 0, 0), act(4, 1, 1)}, Time: 9}); loads[1].LongestWait != 9 {
		t.Errorf("loads %v", loads)
	}
}

func TestPolishWalksAnIdlePlayerToTheWork(t *testing.T) {
	from := rules.Begin(testlevel.Parse(t, `
start: [den, yard]
rooms: {den: , yard: }
doors: [{from: den, to: yard, time: 0}]
goal: second
actions:
  first: {room: den, time: 5}
  second: {room: den, time: 5, requires: first}
`))
	pl := Polish(budget.Unlimited(), from, rules.Play{Steps: []rules.Timed{act(0, 0, 0), act(5, 1, 0)}, Time: 10})
	if loads := Loads(from, pl); winsAt(from, pl) != 10 || loads[0].Busy != 5 || loads[1].Busy != 5 {
		t.Errorf("got %v with loads %v", pl, loads)
	}
}
