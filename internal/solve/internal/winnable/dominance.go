package winnable

import (
	"math/bits"
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

// A dominance compares stores. One dominates another if a player who holds it can copy
// any play that is open from the same place with the other, leaving out events at most.
//
// It must have as much of all that helps, and no more of anything that hurts. And where
// it has used up a one-time event that the other has not, it must still have what that
// event gives, on top of the other's: five coins with the purse emptied do not dominate
// five coins with the purse still full.
type dominance struct {
	vars         []task.Var
	helps, hurts bitset.Set  // the variables of one bit
	counts       []*task.Var // the others
	ignored      bitset.Set  // those of hurts that are taken not to: see refute.go
	owing        bitset.Set  // the marks of one-time events that give something which may not last
	owed         [][]gain    // by the offset of such a mark
	pending      []int       // by variable: working memory, all 0 between calls
}

// A gain is so much of a count. An irreplaceable one stands for an effect that holding
// more cannot make up for, such as turning on a flag that can be turned off again.
type gain struct {
	variable, count int
	irreplaceable   bool
}

func newDominance(g *eventgraph.Graph) *dominance {
	t := g.Task
	words := len(t.Start)
	d := &dominance{
		vars: t.Vars, helps: make(bitset.Set, words), hurts: make(bitset.Set, words), owing: make(bitset.Set, words),
		ignored: make(bitset.Set, words), owed: make([][]gain, 64*words), pending: make([]int, len(t.Vars)),
	}
	for i := range t.Vars {
		v := &t.Vars[i]
		if v.Most > 1 {
			d.counts = append(d.counts, v)
			continue
		}
		if v.Helps && v.Most == 1 {
			d.helps.Add(v.Offset())
		}
		if v.Hurts && v.Most == 1 {
			d.hurts.Add(v.Offset())
		}
	}
	for i := range g.Events {
		for _, w := range g.Events[i].Writes {
			if v := &t.Vars[w.Var]; v.Kind == task.Emptied || v.Kind == task.Done && g.OnceMark(&g.Events[i]) >= 0 {
				d.addOneTime(&g.Events[i], v)
			}
		}
	}
	return d
}

// addOneTime records what a store gives up by having the mark of an event.
func (d *dominance) addOneTime(op *eventgraph.Op, mark *task.Var) {
	if op.From != op.To {
		// The crossing picks up a pile that may do harm. Only with the mark is it a walk, and
		// a store without the mark may yet be made to take more than it wants.
		d.helps.Add(mark.Offset())
		if slices.ContainsFunc(op.Writes, func(w eventgraph.Write) bool { return !eventgraph.IsPermanent(&d.vars[w.Var]) }) {
			d.hurts.Add(mark.Offset())
		}
		return
	}
	for _, w := range op.Writes {
		v := &d.vars[w.Var]
		lowers := w.Toggle || w.Add < 0
		if eventgraph.IsPermanent(v) || lowers && !v.Hurts || !lowers && !v.Helps {
			continue
		}
		d.owing.Add(mark.Offset())
		d.owed[mark.Offset()] = append(d.owed[mark.Offset()], gain{w.Var, w.Add, lowers || v.Kind != task.Held || v.Overflows})
	}
}

// holds reports whether one store dominates another.
func (d *dominance) holds(better, worse []uint64) bool {
	for i, b := range better {
		if worse[i]&^b&d.helps[i] != 0 || b&^worse[i]&d.hurts[i]&^d.ignored[i] != 0 {
			return false
		}
	}
	for _, v := range d.counts {
		if b, w := v.Get(better), v.Get(worse); v.Helps && b < w || v.Hurts && b > w {
			return false
		}
	}
	ok := true
	d.eachOwed(better, worse, func(g gain) {
		v := &d.vars[g.variable]
		d.pending[g.variable] += g.count
		ok = ok && !g.irreplaceable && v.Get(better) >= min(v.Get(worse)+d.pending[g.variable], v.Most+spendable(v))
	})
	d.eachOwed(better, worse, func(g gain) { d.pending[g.variable] = 0 })
	return ok
}

// spendable is 1 for a count that can fall, whose Most is then no reason to want no more.
func spendable(v *task.Var) int {
	if v.Falls {
		return 1
	}
	return 0
}

// eachOwed visits the gains of the one-time events that only the better store has used up.
func (d *dominance) eachOwed(better, worse []uint64, visit func(gain)) {
	for i, owing := range d.owing {
		for rest := better[i] &^ worse[i] & owing; rest != 0; rest &= rest - 1 {
			for _, g := range d.owed[64*i+bits.TrailingZeros64(rest)] {
				visit(g)
			}
		}
	}
}
