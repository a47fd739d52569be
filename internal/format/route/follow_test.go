package route_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/wording/narrate"
)

const house = `
players: 2
inventory: coin
rooms: {hall: {items: key}, study: {}, vault: {}, attic: {requires: at(hall) >= 2}, kennel: {}, out: {exit: true}}
doors:
  - {from: hall, to: study}
  - {from: hall, to: out, requires: key and not alarm and (coin >= 2 or time > 9)}
  - {from: hall, to: vault}
  - {from: hall, to: attic}
  - {from: kennel, to: hall, one_way: true}
  - {from: study, to: out, toll: coin, consumes: coin}
  - {from: study, to: kennel}
  - {from: study, to: kennel, time: 2}
flags: {alarm: {}}
npcs: {dog: {room: kennel, catches: true}, cook: {patrol: [study, hall]}}
actions:
  crank: {room: study, unlocks: vault}
  ask: {npc: cook}
  heave: {players: 2}
  signal: {players: {hall: 1, study: 1}}
  hum: {}
`

func TestIllegalStepsAreExplained(t *testing.T) {
	// Steps are JSON objects without their braces, with ' for ". Players default to [1].
	const toStudy = "'do':'move','to':'study' | "
	w := testlevel.Parse(t, house)
	for steps, want := range map[string]string{
		"'do':'fly'":                                                          "must be move, take or act",
		"'do':'take','players':[3]":                                           "there is no player 3",
		"'do':'take','players':[1,1]":                                         "names player 1 twice",
		"'do':'take','players':[]":                                            "does not say which players",
		"'do':'take','at':-1":                                                 "the clock is already at 0",
		"'do':'take','until':0":                                               "it ends at 1, not at 0",
		"'do':'take','room':'study'":                                          "player 1 is in hall, not in study",
		"'do':'take','door':1":                                                "only a move has",
		"'do':'take','action':'hum'":                                          "only an act has",
		"'do':'take' | 'do':'take'":                                           "what lay in hall has been taken",
		"'do':'take' | 'do':'take','at':0":                                    "player 1 is busy until 1",
		toStudy + "'do':'take'":                                               "nothing lies in study",
		"'do':'move'":                                                         "needs a `door` or a `to`",
		"'do':'move','door':9":                                                "there is no door 9",
		"'do':'move','to':'stdy'":                                             `there is no room "stdy"; did you mean "study"?`,
		"'do':'move','to':'kennel'":                                           "no door leads from hall to kennel",
		"'do':'move','door':1,'to':'out'":                                     "door 1 leads from hall to study, not to out",
		"'do':'move','door':1,'from':'study'":                                 "player 1 is in hall, not in study",
		"'do':'move','door':1,'players':[1,2]":                                "is for 1 player, not 2",
		"'do':'move','door':5":                                                "door 5 leads one way only, from kennel to hall",
		"'do':'move','door':6":                                                "door 6 joins study and out, but player 1 is in hall",
		"'do':'take' | 'do':'move','to':'OUT'":                                "requires `coin >= 2 or time > 9`, but 1 coin is held and the time is 1",
		"'do':'move','to':'vault'":                                            `vault stays locked until "crank" is done`,
		"'do':'move','to':'attic'":                                            "coming into attic requires `at(hall) >= 2`, but hall holds 1 other player",
		toStudy + "'do':'move','to':'out'":                                    "costs 2 coin, but 1 coin is held",
		toStudy + "'do':'move','to':'kennel'":                                 "doors 7 and 8 both lead to kennel",
		toStudy + "'do':'move','door':7 | 'do':'take'":                        "dog caught a player in kennel at 2",
		"'do':'act'":                                                          "needs an `action`",
		"'do':'act','action':'crank'":                                         `"crank" is done in study, but player 1 is in hall`,
		"'do':'act','action':'ask'":                                           "needs cook, who is in study at 0",
		"'do':'act','action':'heave'":                                         "is for 2 players, not 1",
		"'do':'act','action':'signal','players':[1,2]":                        "needs 1 player in hall and 1 player in study",
		toStudy + "'do':'act','action':'heave','players':[1,2]":               "needs its players in one room",
		"'do':'act','action':'hum' | 'do':'act','action':'hum'":               "cannot be repeated",
		"'do':'act','action':'hum' | 'do':'act','action':'hum','players':[2]": "is already being done",
	} {
		list := strings.Split(strings.ReplaceAll(steps, "'", `"`), " | ")
		f, err := route.Parse("route.json", []byte(`[{"players":[1],`+strings.Join(list, `},{"players":[1],`)+"}]"), "")
		if err != nil {
			t.Fatal(err)
		}
		_, _, err = route.Follow(budget.Unlimited(), w, f.Route)
		if got := fmt.Sprint(err); !strings.HasPrefix(got, fmt.Sprintf("step %d is illegal", len(list))) || !strings.Contains(got, want) {
			t.Errorf("%s\ngives %s\nwant  %s", steps, got, want)
		}
	}
}

// TestFollowUndoesOf plays at random, with some long waits. The route of that
// play must lead to the same state, and every step refused on the way has a reason.
func TestFollowUndoesOf(t *testing.T) {
	for seed := range testlevel.Seeds(300) {
		w, err := world.Resolve(testlevel.Random(seed, testlevel.Everything, 5))
		if err != nil {
			t.Fatal(err)
		}
		random, s := rand.New(rand.NewPCG(seed, 2)), rules.Begin(w)
		var play rules.Play
		for i := 0; i < 60 && s.Outcome == rules.Playing; i++ {
			st := randomStep(random, s)
			switch allowed := s.Obstacle(st) == rules.Allowed; {
			case allowed != (narrate.Narrator{World: w}.Why(s, st) == nil):
				t.Fatalf("seed %d: %+v has the obstacle %d and the reason %q", seed, st, s.Obstacle(st), narrate.Narrator{World: w}.Why(s, st))
			case allowed:
				play.Steps = append(play.Steps, rules.Timed{At: s.Time, Step: st})
				s.Start(st)
			case random.IntN(50) == 0:
				s.WaitUntil(s.Time + 9000 + random.IntN(100))
			default:
				s.Tick()
			}
		}
		play.Time = s.Time
		_, got, err := route.Follow(budget.Unlimited(), w, route.Of(rules.Begin(w), play))
		if err != nil || !reflect.DeepEqual(got.Clone(), s.Clone()) || (narrate.Narrator{World: w}).Ending(s) == nil {
			t.Fatalf("seed %d: got %+v, %v; want %+v", seed, got, err, s)
		}
	}
}

func randomStep(random *rand.Rand, s *rules.State) rules.Step {
	team := rules.Only(random.IntN(len(s.Players)))
	team |= rules.Only(random.IntN(len(s.Players))) // perhaps the same player
	switch w := s.World; {
	case len(w.Doors) > 0 && random.IntN(2) == 0:
		return rules.Step{Kind: world.Move, Index: random.IntN(len(w.Doors)), Players: team}
	case len(w.Actions) > 0 && random.IntN(3) > 0:
		return rules.Step{Kind: world.Act, Index: random.IntN(len(w.Actions)), Players: team}
	}
	return rules.Step{Kind: world.Take, Index: s.Players[team.First()].Room, Players: team}
}

func TestAnEndlessWaitIsSkipped(t *testing.T) {
	const far = 1e12
	s := rules.Begin(testlevel.Parse(t, house))
	if err := route.Wait(budget.Unlimited(), s, far); err != nil || s.Time != far {
		t.Errorf("waited until %d: %v", s.Time, err)
	}
	s = rules.Begin(testlevel.Parse(t, "goal: time > 20000 and not lit and time % 7 == 3\nflags: {lit: {initial: true, lasts: 900000}}"))
	if err := route.Wait(budget.Unlimited(), s, far); err != nil || s.Outcome != rules.Won || s.Time != 900_000 {
		t.Errorf("the win at 900000 was missed: waited until %d: %v", s.Time, err)
	}
}

func TestTheBudgetEndsAWaitThatCannotBeSkipped(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	s := rules.Begin(testlevel.Parse(t, "goal: time % 999983 == 1 and time % 999979 == 2"))
	if err := route.Wait(budget.New(cancelled, 0), s, 1e12); !errors.Is(err, context.Canceled) || s.Time > 10_000 {
		t.Errorf("waited until %d: %v", s.Time, err)
	}
}
