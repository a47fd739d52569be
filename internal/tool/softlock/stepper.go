package softlock

import (
	"iter"
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A stepper goes through the states of a [symbolicGraph] one at a time. It packs a
// state as the ID of its position and then the values of its variables.
type stepper struct {
	*symbolicGraph
	fields  []search.Field
	values  []int    // of the state last unpacked
	changed []int    // of the state last stepped to
	state   []uint64 // that state, packed
}

func (g *symbolicGraph) newStepper() *stepper {
	c := &stepper{symbolicGraph: g, values: slices.Clone(g.vars.start)}
	var layout search.Layout
	for _, size := range g.vars.sizes {
		c.fields = append(c.fields, layout.Field(size-1))
	}
	c.state = make([]uint64, 1+layout.Words())
	return c
}

func (c *stepper) pack(id search.ID, values []int) []uint64 {
	c.state[0] = uint64(id)
	for v, f := range c.fields {
		f.Set(c.state[1:], values[v])
	}
	return c.state
}

func (c *stepper) unpack(state []uint64) search.ID {
	for v, f := range c.fields {
		c.values[v] = f.Get(state[1:])
	}
	return search.ID(state[0])
}

// next yields the edges that a state allows, whose position must be expanded. For an
// edge that has an effect, the state that it leads to is in c.changed and c.state.
func (c *stepper) next(state []uint64) iter.Seq[*edge] {
	return func(yield func(*edge) bool) {
		p := c.position(c.unpack(state))
		for i := p.first; i < p.last; i++ {
			e := c.edge(i)
			if !c.Has(e.when, c.values) {
				continue
			}
			if e.effect != nil {
				if c.changed = append(c.changed[:0], c.values...); !e.update.Apply(c.changed) {
					continue
				}
				c.pack(e.to, c.changed)
			}
			if !yield(e) {
				return
			}
		}
	}
}

// play turns a path of edges into a play of the concrete level. It puts back what the
// abstraction leaves out: the walks within zones, and the waits for steps to end.
func (g *symbolicGraph) play(edges []*edge) rules.Play {
	var play rules.Play
	s := g.from.Clone()
	start := func(step rules.Step) {
		if g.abstraction.stepwise {
			settle(s)
		}
		play.Steps = append(play.Steps, rules.Timed{At: s.Time, Step: step})
		s.Start(step)
	}
	for _, e := range edges {
		if g.abstraction.stepwise {
			settle(s)
		}
		if e.step.Kind != world.Idle {
			step := g.concreteStep(s, e)
			for _, move := range g.abstraction.approach(s, step) {
				start(move)
			}
			start(step)
		} else if !g.abstraction.stepwise {
			s.Tick()
		}
	}
	play.Time = s.Time
	return play
}

// concreteStep returns the step of an edge, for the players as the concrete level
// numbers them. A position has them sorted.
func (g *symbolicGraph) concreteStep(s *rules.State, e *edge) rules.Step {
	order := make([]int, len(s.Players))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(p, q int) int {
		return comparePlayers(g.abstraction.abstractPlayer(s.Players[p]), g.abstraction.abstractPlayer(s.Players[q]))
	})
	c := g.culprit(e)
	step := rules.Step{Kind: c.Kind, Index: c.Index}
	for p := range e.step.Players.Players() {
		step.Players |= rules.Only(order[p])
	}
	return step
}

// settle waits until every step has ended, or play has.
func settle(s *rules.State) {
	until := s.Time
	for _, p := range s.Players {
		until = max(until, p.Until)
	}
	s.WaitUntil(until)
}
