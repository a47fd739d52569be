package softlock

import (
	"iter"
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A cursor steps through the single moments of an atlas. It packs one as its
// position and then its variables.
type cursor struct {
	*atlas
	fields  []search.Field
	values  []int    // of the moment last unpacked
	changed []int    // of the moment last stepped to
	state   []uint64 // that moment, packed
}

func (a *atlas) newCursor() *cursor {
	c := &cursor{atlas: a, values: slices.Clone(a.vars.start)}
	var layout search.Layout
	for _, size := range a.vars.sizes {
		c.fields = append(c.fields, layout.Field(size-1))
	}
	c.state = make([]uint64, 1+layout.Words())
	return c
}

func (c *cursor) pack(id search.ID, values []int) []uint64 {
	c.state[0] = uint64(id)
	for v, f := range c.fields {
		f.Set(c.state[1:], values[v])
	}
	return c.state
}

func (c *cursor) unpack(state []uint64) search.ID {
	for v, f := range c.fields {
		c.values[v] = f.Get(state[1:])
	}
	return search.ID(state[0])
}

// next yields the edges that a moment allows, whose position must be expanded.
// The end of each that has an effect is in c.changed and c.state.
func (c *cursor) next(state []uint64) iter.Seq[*edge] {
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

// play turns a path of edges into a play of the real level.
func (a *atlas) play(edges []*edge) rules.Play {
	var play rules.Play
	s := a.from.Clone()
	start := func(step rules.Step) {
		if a.skeleton.stepwise {
			settle(s)
		}
		play.Steps = append(play.Steps, rules.Timed{At: s.Time, Step: step})
		s.Start(step)
	}
	for _, e := range edges {
		if a.skeleton.stepwise {
			settle(s)
		}
		if e.step.Kind != world.Idle {
			step := a.realStep(s, e)
			for _, move := range a.skeleton.approach(s, step) {
				start(move)
			}
			start(step)
		} else if !a.skeleton.stepwise {
			s.Tick()
		}
	}
	play.Time = s.Time
	return play
}

// realStep returns the step of an edge, for the players as the real level numbers them.
func (a *atlas) realStep(s *rules.State, e *edge) rules.Step {
	order := make([]int, len(s.Players))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(p, q int) int {
		return comparePlayers(a.skeleton.bones(s.Players[p]), a.skeleton.bones(s.Players[q]))
	})
	c := a.culprit(e)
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
