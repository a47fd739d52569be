package rules_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// begin starts a level written in YAML. One that says nothing of winning cannot be won.
func begin(t *testing.T, source string) *rules.State {
	t.Helper()
	l, _, err := format.Read(budget.Unlimited(), "level.yaml", []byte("{"+source+"}"), format.Options{Format: "yaml"})
	if err != nil {
		t.Fatal(err)
	}
	if l.Goal == nil && !strings.Contains(source, "exit") {
		l.Goal = level.Condition{"false"}
	}
	w, err := world.Resolve(l)
	if err != nil {
		t.Fatal(err)
	}
	return rules.Begin(w)
}

var obstacles = map[string]rules.Obstacle{
	"": rules.Allowed, "over": rules.PlayOver, "busy": rules.PlayerBusy, "turn": rules.NotTheirTurn,
	"number": rules.WrongNumber, "place": rules.WrongRoom, "unmet": rules.Unmet, "room unmet": rules.RoomUnmet,
	"locked": rules.RoomLocked, "poor": rules.CannotPay, "empty": rules.NothingToTake, "started": rules.Started,
}

// play runs a script of commands between semicolons:
//
//	move DOOR, take, act ID    start a step; "by 1 2" after it names the players
//	STEP -> OBSTACLE           the step must be refused for that reason
//	tick, tick N               let the clock run
//	? CONDITION                it must hold
//	playing, won, lost         the outcome must be this
func play(t *testing.T, s *rules.State, script string) {
	t.Helper()
	for command := range strings.SplitSeq(script, ";") {
		command = strings.TrimSpace(command)
		verb, rest, _ := strings.Cut(command, " ")
		switch outcome := slices.Index([]string{"playing", "won", "lost"}, verb); {
		case outcome >= 0:
			if s.Outcome != rules.Outcome(outcome) {
				t.Fatalf("at %d the game is not %s", s.Time, verb)
			}
		case verb == "tick":
			ticks, _ := strconv.Atoi(rest)
			for range max(1, ticks) {
				s.Tick()
			}
		case verb == "?":
			if !s.Holds(condition(t, s.World, rest), 0) {
				t.Fatalf("at %d `%s` does not hold", s.Time, rest)
			}
		default:
			try(t, s, command)
		}
	}
}

func condition(t *testing.T, w *world.World, source string) *world.Cond {
	asGoal := *w.Level
	asGoal.Goal = level.Condition{source}
	other, err := world.Resolve(&asGoal)
	if err != nil {
		t.Fatal(err)
	}
	return other.Goal
}

func try(t *testing.T, s *rules.State, command string) {
	t.Helper()
	step, refusal, _ := strings.Cut(command, " -> ")
	step, players, _ := strings.Cut(step, " by ")
	var st rules.Step
	for p := range strings.FieldsSeq(players) {
		st.Players |= rules.Only(int(p[0] - '1'))
	}
	st.Players = max(st.Players, rules.Only(0))
	want, known := obstacles[refusal]
	switch verb, what, _ := strings.Cut(step, " "); verb {
	case "move":
		st.Kind, st.Index = world.Move, int(what[0]-'1')
	case "take":
		st.Kind, st.Index = world.Take, s.Players[st.Players.First()].Room
	default:
		action, found := s.World.FindAction(what)
		st.Kind, st.Index, known = world.Act, action, known && found && verb == "act"
	}
	if !known {
		t.Fatalf("bad command %q", command)
	}
	if got := s.Obstacle(st); got != want {
		t.Fatalf("%s: the obstacle at %d is %d, not %d", command, s.Time, got, want)
	}
	if offered := slices.Contains(s.Choices(nil), st); offered != (want == rules.Allowed) {
		t.Fatalf("%s: among the choices at %d: %v", command, s.Time, offered)
	}
	if want == rules.Allowed {
		s.Start(st)
	}
}
