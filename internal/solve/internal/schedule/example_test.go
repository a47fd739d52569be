package schedule

import (
	"fmt"
	"maps"
	"testing"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/solve/internal/task"
)

// This test holds every number in the package comment.
func TestExampleInThePackageComment(t *testing.T) {
	w := testlevel.Parse(t, `
players: 2
actions:
  lamp: {time: 2}
  map: {time: 4}
  safe: {time: 3, players: 2, requires: lamp}
goal: [map, safe]`)
	b, compiled := budget.Unlimited(), task.Compile(rules.Begin(w))
	s := newSpace(compile(b, compiled, false), defaultTuning())
	sub := s.newSubproblem(b, bitset.Full(len(s.jobs)), bitset.New(len(s.jobs)))
	s.subproblems = []*subproblem{sub}

	s.path.readPlayers(&s.start)
	path := s.path.findHeads(&s.start, sub)
	if got := fmt.Sprint(s.path.heads, sub.tails); got != "[0 0 2] [5 4 3]" {
		t.Errorf("the heads and tails are %s", got)
	}
	if path != 5 || sub.work != 12 || sub.bound != 6 {
		t.Errorf("the critical path is %d, the work %d and the bound %d", path, sub.work, sub.bound)
	}

	describe := func(c *choice) string {
		if c.job == none {
			return fmt.Sprint("win at ", c.start)
		}
		return fmt.Sprint(w.Actions[s.jobs[c.job].index].ID, " at ", c.start, ", ")
	}
	greedy := ""
	for _, c := range s.listSchedule(b) {
		greedy += describe(&c)
	}
	if greedy != "lamp at 0, map at 0, safe at 4, win at 7" {
		t.Errorf("the greedy pass gives %s", greedy)
	}

	bounds := map[string]int{}
	var expand func(started string, from *partial)
	expand = func(started string, from *partial) {
		s.now.copyFrom(from)
		successors := map[string]*partial{}
		s.eachSuccessor(func(c *choice) {
			next := new(partial)
			next.copyFrom(&s.next)
			successors[started+describe(c)] = next
		})
		for name, next := range successors {
			if bounds[name], _ = s.appraise(next, sub); bounds[name] <= 6 {
				expand(name, next)
			}
		}
	}
	s.start.subproblem = 0
	expand("", &s.start)
	want := map[string]int{"map at 0, ": 7, "lamp at 0, ": 6, "lamp at 0, map at 0, ": 7, "lamp at 0, safe at 2, ": 9}
	if !maps.Equal(bounds, want) {
		t.Errorf("the search meets %v", bounds)
	}
	if a := fastest(b, compiled); !a.Optimal() || a.Bound != 7 {
		t.Errorf("got %+v", a)
	}
}
