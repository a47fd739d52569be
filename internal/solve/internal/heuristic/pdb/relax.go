package pdb

import (
	"slices"

	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

// A relaxation is a chart in the terms that patterns see: one-bit variables,
// and counts only as resources with a price. Every play of the chart is a play
// of it, of the same cost.
type relaxation struct {
	*eventgraph.Chart
	moves     []move // by from
	firstMove []int  // by place, plus 1; those that can be done anywhere come first
	ends      []move
	fares     []fare
	resources []resource
}

// A move is an op, or an end, with its condition cut down to bits.
type move struct {
	from, to int
	fare     int
	on, off  eventgraph.Set
	writes   []eventgraph.Write
}

// A fare is a cost that patterns share out. Moves that differ only in their
// condition have the same fare.
type fare struct {
	cost int
	op   *eventgraph.Op // the event, if it is one
	on   eventgraph.Set // what all of its moves need
}

// maxTerms bounds the moves that one condition with `or` is split into.
const maxTerms = 8

func relax(c *eventgraph.Chart) *relaxation {
	r := &relaxation{Chart: c}
	crossings := map[[3]int]int{}
	crossing := func(op *eventgraph.Op) int {
		key := [3]int{op.From, op.To, op.Cost}
		if _, known := crossings[key]; !known {
			crossings[key] = r.addFare(op.Cost, nil)
		}
		return crossings[key]
	}
	for i := range c.Walks {
		op := &c.Walks[i]
		r.moves = r.appendMoves(r.moves, move{from: op.From, to: op.To, fare: crossing(op)}, op.Before, op.Needs)
	}
	for i := range c.Events {
		op := &c.Events[i]
		if op.From == op.To {
			r.moves = r.appendMoves(r.moves, move{from: op.From, to: op.To, fare: r.addFare(op.Cost, op), writes: op.Writes}, op.Before, op.Needs)
		} else {
			r.addCrossingEvent(op, crossing(op))
		}
	}
	for _, end := range c.Ends {
		r.ends = r.appendMoves(r.ends, move{from: end.Place}, end.Before, end.Needs)
	}
	slices.SortStableFunc(r.moves, func(a, b move) int { return a.from - b.from })
	r.firstMove = make([]int, c.Places+2)
	for _, m := range r.moves {
		if r.firstMove[m.from+2]++; r.fares[m.fare].on == nil {
			r.fares[m.fare].on = slices.Clone(m.on)
		}
		r.fares[m.fare].on.Intersect(m.on)
	}
	for i := 1; i < len(r.firstMove); i++ {
		r.firstMove[i] += r.firstMove[i-1]
	}
	return r
}

func (r *relaxation) addFare(cost int, op *eventgraph.Op) int {
	r.fares = append(r.fares, fare{cost: cost, op: op})
	return len(r.fares) - 1
}

// addCrossingEvent splits the opening of a lock from the walk through it, so
// that all patterns pay for that walk with one fare. Any other event stays whole.
func (r *relaxation) addCrossingEvent(op *eventgraph.Op, crossing int) {
	t := r.Task
	once := r.Once(op)
	changesFlag := func(w eventgraph.Write) bool { return t.Vars[w.Var].Kind == task.On }
	if once < 0 || slices.ContainsFunc(op.Writes, changesFlag) {
		r.moves = r.appendMoves(r.moves, move{from: op.From, to: op.To, fare: r.addFare(op.Cost, op), writes: op.Writes}, op.Before, op.Needs)
		return
	}
	first := len(r.moves)
	r.moves = r.appendMoves(r.moves, move{from: op.From, to: op.From, fare: r.addFare(0, op), writes: op.Writes}, op.Before, op.Needs)
	for _, m := range r.moves[first:] {
		walk := move{from: op.From, to: op.To, fare: crossing, on: slices.Clone(m.on), off: slices.Clone(m.off)}
		for _, w := range op.Writes {
			v := &t.Vars[w.Var]
			walk.on[v.Word] &^= v.Bits()
			walk.off[v.Word] &^= v.Bits()
		}
		walk.on.Add(&t.Vars[once])
		r.moves = append(r.moves, walk)
	}
}

// appendMoves appends m once for each way of meeting a condition.
func (r *relaxation) appendMoves(moves []move, m move, before eventgraph.Set, needs *task.Cond) []move {
	m.on, m.off = before, make(eventgraph.Set, len(before))
	return append(moves, terms(m, needs, maxTerms)...)
}

// terms returns m with the tests of bits in a condition added. It takes a
// choice that would make more than most moves to be true.
func terms(m move, c *task.Cond, most int) []move {
	if c == nil {
		return []move{m}
	}
	m.on, m.off = slices.Clone(m.on), slices.Clone(m.off)
	for _, b := range c.Bits {
		m.on[b.Word] |= b.On
		m.off[b.Word] |= b.Off
	}
	moves := []move{m}
	for _, choice := range c.Choices {
		if len(moves)*len(choice) > most {
			continue
		}
		var split []move
		for _, m := range moves {
			for _, part := range choice {
				split = append(split, terms(m, part, most/(len(moves)*len(choice)))...)
			}
		}
		moves = split
	}
	return moves
}

// from returns the range of the moves that start at a place, or Anywhere.
func (r *relaxation) from(place int) (first, end int) {
	return r.firstMove[place+1], r.firstMove[place+2]
}
