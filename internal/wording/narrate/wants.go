package narrate

import (
	"fmt"
	"reflect"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// Lock names a door or an action that cannot start in s, and lists all that it lacks.
func (n Narrator) Lock(s *rules.State, st rules.Step) (name catalog.Text, lacks []catalog.Text) {
	step := s.Describe(st)
	met := func(c *world.Cond, truth bool) bool { return s.Holds(c, st.Players) == truth }
	var listed []*world.Cond // a door and its room may both ask for a key, and the door spend it too
	want := func(c *world.Cond) {
		if c != nil && c.Kind == world.Any && len(c.Parts) == 1 {
			c = c.Parts[0]
		}
		if !slices.ContainsFunc(listed, func(other *world.Cond) bool { return reflect.DeepEqual(c, other) }) {
			listed, lacks = append(listed, c), append(lacks, n.wants(c, met)...)
		}
	}
	for _, c := range append(step.Requires.Conjuncts(), step.Unlocked()) {
		want(c)
	}
	if st.Players.Size() < step.Players {
		lacks = append(lacks, n.PlayersFor(st.Index))
	}
	for _, x := range step.Cost(true) {
		want(world.Has(world.Name{Kind: world.Held, Index: x.Item}, x.Count))
	}
	if st.Kind == world.Act {
		return n.Action(st.Index), lacks
	}
	return n.DoorTo(st.Index, step.To), lacks
}

// DoorTo names a door by the room that it leads to.
func (n Narrator) DoorTo(door, room int) catalog.Text {
	if name := n.World.LevelDoor(door).Name; name != "" {
		return catalog.NamedDoorTo.With(plain(name), n.Room(room))
	}
	return catalog.DoorTo.With(n.Room(room))
}

// Wants lists all that it takes for a condition to hold.
func (n Narrator) Wants(c *world.Cond) []catalog.Text {
	return n.wants(c, func(*world.Cond, bool) bool { return false })
}

// PlayersFor says how many players an action takes, and where if it has posts.
func (n Narrator) PlayersFor(action int) catalog.Text {
	a := &n.World.Actions[action]
	if a.Posts == nil {
		return catalog.WantsPlayers.With(a.Players)
	}
	return catalog.And(catalog.Each(a.Posts, func(post world.Post) catalog.Text {
		return catalog.PlayersInRoom.With(post.Players, n.Room(post.Room))
	})...)
}

// wants lists what it takes for a condition to hold, leaving out the tests that are met.
// A named condition keeps its name, and is followed by what it lacks.
func (n Narrator) wants(c *world.Cond, met func(test *world.Cond, truth bool) bool) []catalog.Text {
	return n.wantsNaming(c, met, func(short *world.Shorthand, truth bool) catalog.Text {
		name, means := n.wantsOfShorthand(short, truth), short.Means().AsWritten()
		if !truth || means == nil {
			return name
		}
		lacks := catalog.And(n.wantsNaming(means, met, n.wantsOfShorthand)...)
		if means.Kind == world.Any && len(means.Parts) > 1 { // alternatives have their own brackets
			return catalog.WantsThatIs.With(name, lacks)
		}
		return catalog.Bracketed.With(name, lacks)
	})
}

func (n Narrator) wantsOfShorthand(short *world.Shorthand, truth bool) catalog.Text {
	if !truth && short.IsBareName() {
		return catalog.WantsNot.With(plain(n.World.ShorthandName(short)))
	}
	if !truth {
		short = &world.Shorthand{Terms: short.Terms, Compare: short.Compare.Negated(), Number: short.Number}
	}
	return plain(n.World.ShorthandName(short))
}

// wantsNaming is wants, with a way to word a named condition, an option or a sum.
func (n Narrator) wantsNaming(c *world.Cond, met func(*world.Cond, bool) bool, shorthand func(*world.Shorthand, bool) catalog.Text) []catalog.Text {
	test := func(test *world.Cond, truth bool) []catalog.Text {
		if met(test, truth) {
			return nil
		}
		if test.Short != nil {
			return []catalog.Text{shorthand(test.Short, truth)}
		}
		return []catalog.Text{n.wantsOfTest(test, truth)}
	}
	all := func(parts [][]catalog.Text) []catalog.Text { return slices.Concat(parts...) }
	oneOf := func(parts [][]catalog.Text) []catalog.Text {
		if len(parts) == 0 {
			return []catalog.Text{catalog.TheImpossible}
		}
		if slices.ContainsFunc(parts, func(part []catalog.Text) bool { return len(part) == 0 }) {
			return nil
		}
		choices := catalog.Each(parts, func(part []catalog.Text) catalog.Text { return catalog.Join(catalog.Verbatim(" + "), part...) })
		if len(choices) == 1 {
			return choices
		}
		return []catalog.Text{catalog.EitherOf.With(catalog.Or(choices...))}
	}
	return world.FoldWritten(c, true, test, all, oneOf)
}

func (n Narrator) wantsOfTest(test *world.Cond, truth bool) catalog.Text {
	compare := test.CompareFor(truth)
	least, orMore := test.Least(truth)
	relation := catalog.Verbatim(fmt.Sprint(compare, " ", test.Number))
	switch test.Kind {
	case world.On, world.Done:
		if compare.Holds(1, test.Number) {
			return n.Name(test.Name())
		}
		if test.Kind == world.On {
			return catalog.WantsFlagOff.With(n.Name(test.Name()))
		}
		return catalog.WantsNotDone.With(n.Name(test.Name()))
	case world.Held:
		if orMore && least > 0 {
			return n.Stack(world.Stack{Item: test.Index, Count: least})
		}
		if compare == cond.Less && test.Number == 1 {
			return catalog.WantsNoItem.With(n.Name(test.Name()))
		}
		return catalog.Join(catalog.Verbatim(" "), n.Name(test.Name()), relation)
	case world.At:
		if orMore && least > 0 {
			return catalog.WantsPlayersStanding.With(least, n.Room(test.Index))
		}
		return catalog.WantsPlayerCount.With(n.Room(test.Index), relation)
	case world.Time:
		if test.Index > 0 {
			return catalog.WantsTimeModulo.With(test.Index, relation)
		}
	case world.All, world.Any, world.Not, world.Sum: // are not tests
	}
	return catalog.WantsTime.With(relation)
}
