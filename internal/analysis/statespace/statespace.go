// Package statespace is the search space with no shortcuts: every state that the
// rules allow, tick by tick. It is what `bfs` and `astar` search, and what every
// tuned search is compared with. It asks package rules for every step, so it
// supports every feature; a [Codec] packs its states into words.
package statespace

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// An Estimator returns a lower bound on the ticks that it takes to win from a
// state, or [search.Never] if it proves that no play wins.
type Estimator func(*rules.State) int

// A Space is the [search.Space] of all plays that begin at one state.
type Space struct {
	// Shortcuts, which are off in a new space.
	Skips     func(rules.Step) bool // unless nil, says which steps are never tried
	Symmetric bool                  // states that differ only in which player is which are one
	Leaps     *world.Epochs         // unless nil, a wait lasts until something changes, which can lose the fastest win

	codec      *Codec
	from       *rules.State
	estimator  Estimator
	now, after *rules.State
	choices    []rules.Step
	packed     []uint64
}

// New returns the space of plays from a state. The estimator may be nil.
func New(from *rules.State, estimator Estimator) *Space {
	codec := NewCodec(from)
	return &Space{codec: codec, from: from, estimator: estimator, now: from.Clone(), after: from.Clone(), packed: make([]uint64, codec.Words())}
}

// Start implements [search.Space].
func (p *Space) Start() []uint64 { return slices.Clone(p.pack(p.from.Clone())) }

// Won implements [search.Space].
func (p *Space) Won(state []uint64) bool { return p.codec.Outcome(state) == rules.Won }

// Estimate implements [search.Space].
func (p *Space) Estimate(state []uint64) int {
	if p.codec.Outcome(state) == rules.Lost {
		return search.Never
	}
	if p.estimator == nil || p.Won(state) {
		return 0
	}
	p.codec.Unpack(state, p.after)
	return p.estimator(p.after)
}

// Expand implements [search.Space]. A tick costs 1, and starting a step nothing.
func (p *Space) Expand(state []uint64, next *search.Successors) {
	p.codec.Unpack(state, p.now)
	for _, step := range p.stepsFrom(p.now) {
		p.after.CopyFrom(p.now)
		if p.after.Start(step); p.after.Outcome != rules.Lost {
			next.Add(p.pack(p.after), 0)
		}
	}
	before := p.now.Time
	if p.wait(p.now); p.now.Outcome != rules.Lost {
		next.Add(p.pack(p.now), p.now.Time-before)
	}
}

func (p *Space) wait(s *rules.State) {
	if p.Leaps != nil {
		if next := min(s.NextEnd(), p.Leaps.After(s.Time)); next != rules.Forever {
			s.Time = next - 1
		}
	}
	s.Tick()
}

// stepsFrom returns the steps to try in a state. They are valid until the next call.
func (p *Space) stepsFrom(s *rules.State) []rules.Step {
	p.choices = s.Choices(p.choices[:0])
	if p.Skips != nil {
		p.choices = slices.DeleteFunc(p.choices, p.Skips)
	}
	return p.choices
}

// pack returns words that are valid until the next call. In a symmetric space it first
// sorts the players of s, which is sound because no rule names a player.
func (p *Space) pack(s *rules.State) []uint64 {
	if p.Symmetric {
		slices.SortFunc(s.Players, func(a, b rules.Player) int {
			return cmp.Or(a.Room-b.Room, int(a.Doing)-int(b.Doing), a.Index-b.Index, a.Until-b.Until)
		})
	}
	p.codec.Pack(s, p.packed)
	return p.packed
}

// Play returns the steps along a path of the space. Each goes to the players who really
// take it, even if the path has them sorted.
func (p *Space) Play(path [][]uint64) rules.Play {
	var play rules.Play
	s := p.from.Clone()
	for _, want := range path[1:] {
		choices := p.stepsFrom(s)
		i := slices.IndexFunc(choices, func(step rules.Step) bool {
			p.after.CopyFrom(s)
			p.after.Start(step)
			return slices.Equal(p.pack(p.after), want)
		})
		if i < 0 {
			p.wait(s)
			continue
		}
		play.Steps = append(play.Steps, rules.Timed{At: s.Time, Step: choices[i]})
		s.Start(choices[i])
	}
	play.Time = s.Time
	return play
}
