package statespace

import (
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A Codec packs the states of one world into words. It loses nothing but the
// clock, which it replaces by the earliest time that the level cannot tell from it
// (see [world.Clock.Fold]). So two states pack alike only if they have the same future.
type Codec struct {
	world   *world.World
	words   int
	outcome search.Field
	time    search.Field
	players []playerFields
	held    []search.Field
	flags   []search.Field // ticks left; for a flag with no timer, 1 if it is on
	done    []search.Field
	emptied []search.Field
	opened  []search.Field
}

type playerFields struct{ room, doing, index, left search.Field }

// NewCodec returns a codec for the states that can follow from.
func NewCodec(from *rules.State) *Codec {
	w := from.World
	var layout search.Layout
	each := func(n int, most func(int) int) []search.Field {
		fields := make([]search.Field, n)
		for i := range fields {
			fields[i] = layout.Field(most(i))
		}
		return fields
	}
	one := func(int) int { return 1 }
	longest := 1
	for part := range w.Parts() {
		longest = max(longest, w.Terms(part).Time)
	}
	c := &Codec{world: w, outcome: layout.Field(rules.Outcomes - 1), time: layout.Field(w.Clock.Settles + w.Clock.Period - 1)}
	for range w.Start {
		c.players = append(c.players, playerFields{
			layout.Field(len(w.Rooms) - 1), layout.Field(world.StepKinds - 1),
			layout.Field(max(len(w.Doors), len(w.Rooms)-1, len(w.Actions))), layout.Field(longest),
		})
	}
	supply := w.Supply()
	c.held = each(len(w.Items), func(i int) int { return min(supply[i]+from.Held[i], w.Items[i].Max) })
	c.flags = each(len(w.Flags), func(i int) int { return max(1, w.Flags[i].Lasts) })
	c.done, c.emptied, c.opened = each(len(w.Actions), one), each(w.Piles, one), each(w.Locks, one)
	c.words = layout.Words()
	return c
}

// Words returns the length of a packed state.
func (c *Codec) Words() int { return c.words }

// Outcome returns the outcome of a packed state.
func (c *Codec) Outcome(packed []uint64) rules.Outcome { return rules.Outcome(c.outcome.Get(packed)) }

// Pack writes s into packed.
func (c *Codec) Pack(s *rules.State, packed []uint64) {
	clear(packed)
	c.outcome.Set(packed, int(s.Outcome))
	c.time.Set(packed, c.world.Clock.Fold(s.Time))
	for i, p := range s.Players {
		f := &c.players[i]
		f.room.Set(packed, p.Room)
		if p.Doing != world.Idle {
			f.doing.Set(packed, int(p.Doing))
			f.index.Set(packed, p.Index)
			f.left.Set(packed, p.Until-s.Time)
		}
	}
	for i, count := range s.Held {
		if count != 0 {
			c.held[i].Set(packed, count)
		}
	}
	for i, at := range s.OffAt {
		if at == rules.Forever {
			c.flags[i].Set(packed, 1)
		} else if at != 0 {
			c.flags[i].Set(packed, at-s.Time)
		}
	}
	packBools(c.done, s.Done, packed)
	packBools(c.emptied, s.Emptied, packed)
	packBools(c.opened, s.Opened, packed)
}

// Unpack overwrites s, a state of the same world, with a packed one. Its Time
// is the folded clock.
func (c *Codec) Unpack(packed []uint64, s *rules.State) {
	s.Outcome, s.Time = c.Outcome(packed), c.time.Get(packed)
	for i := range c.players {
		f := &c.players[i]
		p := rules.Player{Room: f.room.Get(packed), Doing: world.StepKind(f.doing.Get(packed))}
		if p.Doing != world.Idle {
			p.Index, p.Until = f.index.Get(packed), s.Time+f.left.Get(packed)
		}
		s.Players[i] = p
	}
	for i, f := range c.held {
		s.Held[i] = f.Get(packed)
	}
	for i, f := range c.flags {
		switch left := f.Get(packed); {
		case left == 0:
			s.OffAt[i] = 0
		case c.world.Flags[i].Lasts == 0:
			s.OffAt[i] = rules.Forever
		default:
			s.OffAt[i] = s.Time + left
		}
	}
	unpackBools(c.done, packed, s.Done)
	unpackBools(c.emptied, packed, s.Emptied)
	unpackBools(c.opened, packed, s.Opened)
}

func packBools(fields []search.Field, values []bool, packed []uint64) {
	for i, v := range values {
		if v {
			packed[fields[i].Word] |= fields[i].Bits()
		}
	}
}

func unpackBools(fields []search.Field, packed []uint64, values []bool) {
	for i, f := range fields {
		values[i] = f.Get(packed) != 0
	}
}
