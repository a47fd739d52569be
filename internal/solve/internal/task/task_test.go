package task_test

import (
	"testing"

	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/plain"
)

// keptOnly is the plain space without the states in which a player has begun a
// step that the task dropped, or done an action that it dropped.
func keptOnly(t *task.Task) statespace.Estimator {
	kept := map[[2]int]bool{}
	for _, ops := range [][]task.Op{t.Moves, t.Takes, t.Acts} {
		for _, op := range ops {
			kept[[2]int{int(op.Kind), op.Index}] = true
		}
	}
	return func(s *rules.State) int {
		for _, p := range s.Players {
			if p.Doing != world.Idle && !kept[[2]int{int(p.Doing), p.Index}] {
				return search.Never
			}
		}
		for action, done := range s.Done {
			if done && !t.From.Done[action] && !kept[[2]int{int(world.Act), action}] {
				return search.Never
			}
		}
		return 0
	}
}

func TestDroppedStepsAreNeverNeeded(t *testing.T) {
	dropped := 0
	for seed := range testlevel.Seeds(500) {
		w, err := world.Resolve(testlevel.Random(seed, testlevel.Everything, 5))
		if err != nil {
			t.Fatal(err)
		}
		from := testlevel.Wander(seed, rules.Begin(w), int(seed%4))
		if from.Outcome != rules.Playing || len(from.Players) > 2 {
			continue
		}
		compiled := task.Compile(from)
		dropped += len(w.Actions) - len(compiled.Acts)
		want := plain.Solve(budget.Unlimited(), from).Bound
		got := search.AStar(budget.Unlimited(), statespace.New(from, keptOnly(compiled)), search.Options{}).Bound
		if min(from.Time+got, search.Never) != want {
			t.Fatalf("seed %d: the least time is %d, but %d with only the kept steps", seed, want, from.Time+got)
		}
	}
	if dropped == 0 {
		t.Error("no action was ever dropped")
	}
}

// allows reports whether the store at the start lets a step begin.
func allows(t *task.Task, r *task.Rule) bool {
	for _, a := range t.Price(r, t.Start) {
		if t.Vars[a.Var].Get(t.Start) < a.Count {
			return false
		}
	}
	return r.Needs.Holds(t.Start, &task.Scene{Time: t.From.Time})
}

func TestOpsAreAllowedAsByTheRules(t *testing.T) {
	for seed := range testlevel.Seeds(3000) {
		w, err := world.Resolve(testlevel.Random(seed, testlevel.Everything&^(testlevel.Teams|testlevel.Turns), 6))
		if err != nil {
			t.Fatal(err)
		}
		s := testlevel.Wander(seed, rules.Begin(w), int(seed%12))
		if s.Outcome != rules.Playing || s.Players[0].Doing != world.Idle {
			continue
		}
		compiled := task.Compile(s)
		for _, ops := range [][]task.Op{compiled.Moves, compiled.Acts} {
			for _, op := range ops {
				obstacle := s.Obstacle(rules.Step{Kind: op.Kind, Index: op.Index, Players: rules.Only(0)})
				if op.Kind == world.Move && op.From != s.Players[0].Room || obstacle == rules.WrongRoom || obstacle == rules.WrongNumber {
					continue
				}
				if got := allows(compiled, op.Rule); got != (obstacle == rules.Allowed) {
					t.Fatalf("seed %d: the task says %t of %+v, but the rules' obstacle is %d", seed, got, op, obstacle)
				}
			}
		}
	}
}
