package world

import (
	"iter"
	"slices"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/level"
)

// A Definition is a named condition or an option.
type Definition struct {
	ID     string
	At     level.Position
	Means  *Cond         // of a named condition; shared by all that use it, and never nil
	Option *level.Option // of an option; otherwise nil
}

// A Shorthand is a comparison that is not a plain test: of a named condition, an option
// or a sum. Its Cond holds the same thing written out in plain tests.
type Shorthand struct {
	Terms   []Term // one, unless it is a sum
	Compare cond.Compare
	Number  int

	// Supply, unless nil, is the most that each item counts for in a long sum. No play of
	// the level holds more, though a play of an edited copy might.
	Supply []int
}

// A Term is one of the names in a [Shorthand].
type Term struct {
	Definition *Definition // or nil, for an item, a flag or an action
	Name       Name        // that item, flag or action
}

// IsBareName reports whether the shorthand only asks that one name holds.
func (s *Shorthand) IsBareName() bool {
	return len(s.Terms) == 1 && s.Compare == cond.AtLeast && s.Number == 1
}

// Means returns what the shorthand stands for if it is only a named condition, or else nil.
func (s *Shorthand) Means() *Cond {
	if !s.IsBareName() {
		return nil
	}
	return s.Terms[0].Definition.Means
}

// AsWritten returns c, or if options have made it `true` or `false`, all that was written.
func (c *Cond) AsWritten() *Cond {
	if c != nil && c.Full != nil {
		return c.Full
	}
	return c
}

// WrittenOut returns c in plain tests, with none of the designer's shorthands.
func (c *Cond) WrittenOut() *Cond {
	switch {
	case c == nil || c.IsTest():
		return c
	case c.Short != nil && len(c.Parts) == 1:
		return c.Parts[0].WrittenOut()
	}
	plain := &Cond{Kind: c.Kind, Number: c.Number}
	for _, part := range c.Parts {
		if c.Kind != Sum {
			part = part.WrittenOut()
		}
		plain.Parts = append(plain.Parts, part)
	}
	return plain
}

// FoldWritten is [Fold] over a condition as the designer wrote it: a leaf is a test, or a
// Cond that has a [Shorthand].
func FoldWritten[T any](c *Cond, truth bool, leaf func(leaf *Cond, truth bool) T, all, oneOf func([]T) T) T {
	return fold(c, truth, true, leaf, all, oneOf)
}

// Shorthands yields the parts of c that have a [Shorthand], but for those within another.
func (c *Cond) Shorthands() iter.Seq[*Cond] {
	return func(yield func(*Cond) bool) { c.shorthands(yield) }
}

func (c *Cond) shorthands(yield func(*Cond) bool) bool {
	if c = c.AsWritten(); c != nil && c.Short != nil {
		return yield(c)
	}
	return c == nil || !slices.ContainsFunc(c.Parts, func(part *Cond) bool { return !part.shorthands(yield) })
}

// Options returns, once each, the options that c reads, also through named conditions.
func (c *Cond) Options() (options []*level.Option) {
	seen := map[*Definition]bool{}
	for queue := []*Cond{c}; len(queue) > 0; queue = queue[1:] {
		for part := range queue[0].Shorthands() {
			for _, term := range part.Short.Terms {
				if d := term.Definition; d != nil && !seen[d] {
					if seen[d], queue = true, append(queue, d.Means); d.Option != nil {
						options = append(options, d.Option)
					}
				}
			}
		}
	}
	return options
}

// Mentions reports whether any condition in the level has a name in its text. Unlike
// [World.UsedNames] it counts what the options leave out, and unused named conditions.
func (w *World) Mentions(name Name) bool { return w.mentioned[name] }

// settled returns a condition, or a constant in its place if options decide it whatever
// else is so. A level then has only the features of the mode that it is set to.
func settled(c *Cond) *Cond {
	isSettled := func(part *Cond) bool { return len(part.Parts) == 0 && (part.Short != nil || part.Full != nil) }
	if !slices.ContainsFunc(c.Parts, isSettled) {
		return c
	}
	for _, truth := range [...]bool{true, false} {
		parts, partTruth, all := c.split(truth)
		has := func(part *Cond) bool { return isSettled(part) && part.IsTrue() == partTruth }
		lacks := func(part *Cond) bool { return !has(part) }
		if all && !slices.ContainsFunc(parts, lacks) || !all && slices.ContainsFunc(parts, has) {
			return &Cond{Kind: constant(truth).Kind, Full: c}
		}
	}
	return c
}
