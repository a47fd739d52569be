package pdb

import (
	"math"
	"math/bits"
	"slices"

	"example.com/wayout/internal/solve/internal/task"
)

// A need is a test that a variable is at least some count, as in "has the red key" or
// "has five tanks".
type need struct {
	*task.Var
	count   int
	sources []effect // the events that gain it, each counted up to the need's count
	pace    float32  // of its tolls: the root of how many sources it takes, since each gives back only a part

	usable bool // tolls may name it: every source can take a negative share
	price  int  // of one unit, in fixed point: what the tolls that name it give back
}

// had returns how many units of the need a store has.
func (n *need) had(store []uint64) int { return min(n.Get(store), n.count) }

// A gate is what a condition asks of needs: all of its own, and one gate of each choice.
type gate struct {
	needs   []int
	choices [][]gate
}

// findGates gives a gate to each operator that needs something. An operator can be applied
// if any of its conditions holds.
func (r *relaxation) findGates() {
	gains := make([][]effect, len(r.Task.Vars))
	for i, o := range r.operators {
		if o.event != nil {
			r.conditions[i] = []*task.Cond{o.event.Needs}
			for _, w := range o.event.Writes {
				if w.MayRaise() {
					gains[w.Var] = append(gains[w.Var], effect{i, max(w.Add, 1)})
				}
			}
		}
	}
	known := map[[2]int]int{}
	needOf := func(variable, count int) int {
		key := [2]int{variable, count}
		if _, isKnown := known[key]; !isKnown {
			n := need{Var: &r.Task.Vars[variable], count: count}
			gained := 0
			for _, gain := range gains[variable] {
				gain.count = min(gain.count, count)
				n.sources, gained = append(n.sources, gain), gained+gain.count
			}
			n.pace = float32(math.Sqrt(float64(count*len(n.sources)) / float64(max(gained, 1))))
			known[key], r.needs = len(r.needs), append(r.needs, n)
		}
		return known[key]
	}
	for i, all := range r.conditions {
		if c := task.Or(all...); c != nil {
			r.operators[i].gate = new(gateOf(r.Task, c, needOf))
		}
	}
}

// gateOf keeps, of a condition, the tests that ask for at least so much. The rest pass.
func gateOf(t *task.Task, c *task.Cond, needOf func(variable, count int) int) (g gate) {
	for _, b := range c.Bits {
		for rest := b.On; rest != 0; rest &= rest - 1 {
			g.needs = append(g.needs, needOf(t.VarAt(b.Word, bits.TrailingZeros64(rest)), 1))
		}
	}
	for _, test := range c.Ranges {
		if test.Min > 0 {
			g.needs = append(g.needs, needOf(test.Index, test.Min))
		}
	}
	for _, choice := range c.Choices {
		var parts []gate
		for _, part := range choice {
			parts = append(parts, gateOf(t, part, needOf))
		}
		g.choices = append(g.choices, parts)
	}
	return g
}

// weakest returns a clause of the gate: some needs of which one is met whenever it is open.
// It seeks the clause whose needs have the least supply between them, and returns that
// too. If it finds none with less than 1, the clause is nil.
func (g *gate) weakest(supply []float32) (clause []int, least float32) {
	least = 1
	for i, n := range g.needs {
		if supply[n] < least {
			clause, least = g.needs[i:i+1:i+1], supply[n]
		}
	}
	for _, choice := range g.choices {
		var all []int // a clause of each part
		var sum float32
		for i := 0; i < len(choice) && sum < least; i++ {
			some, _ := choice[i].weakest(supply)
			if some == nil {
				sum = 1
			}
			for _, n := range some {
				if !slices.Contains(all, n) {
					all, sum = append(all, n), sum+supply[n]
				}
			}
		}
		if sum < least && all != nil {
			clause, least = all, sum
		}
	}
	return clause, least
}

// countedMarks returns the bits that show which sources of needs have been used.
func (r *relaxation) countedMarks() (marks []int) {
	for _, n := range r.needs {
		for _, source := range n.sources {
			if mark := r.OnceMark(r.operators[source.operator].event); mark >= 0 {
				marks = append(marks, r.Task.Vars[mark].Offset())
			}
		}
	}
	return marks
}
