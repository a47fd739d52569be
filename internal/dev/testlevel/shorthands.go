package testlevel

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/level"
)

// addShorthands gives a finished level options, named conditions, sums, warps and actions
// for the whole team. They keep within its other features.
func (g *generator) addShorthands() {
	g.Options = []level.Option{{ID: "o0", Value: g.IntN(2)}, {ID: "o1", Value: g.IntN(3), IsNumber: true}}
	for i := range 1 + g.IntN(3) {
		means := g.condition()
		if g.chance(50) {
			means = g.withShorthand(means)
		}
		g.Conditions = append(g.Conditions, level.NamedCondition{ID: fmt.Sprint("c", i), Means: means})
	}
	if slices.Reverse(g.Conditions); g.use(OneWay, 40) && len(g.Rooms) > 1 {
		for range 1 + g.IntN(4)/3 {
			g.addDoor(level.Anywhere, g.room())
			last, other := len(g.Doors)-1, g.IntN(len(g.Doors))
			g.Doors[last].Consumes = nil
			g.Doors[last], g.Doors[other] = g.Doors[other], g.Doors[last]
		}
	}
	change := func(c *level.Condition, percent int) {
		if len(*c) > 0 && g.chance(50) || g.chance(percent) {
			*c = g.withShorthand(*c)
		}
	}
	for i := range g.Rooms {
		change(&g.Rooms[i].Requires, 0)
	}
	for i := range g.Doors {
		change(&g.Doors[i].Requires, 10)
	}
	for i := range g.NPCs {
		change(&g.NPCs[i].Catches, 0)
	}
	for i := range g.Actions {
		a := &g.Actions[i]
		if change(&a.Requires, 10); a.Posts == nil && g.chance(10) {
			a.Players, a.WholeTeam = 0, true
		}
	}
	change(&g.Goal, 0)
}

// withShorthand returns a condition with a shorthand in its place or joined to it.
func (g *generator) withShorthand(c level.Condition) level.Condition {
	terms := []string{g.definition()}
	if g.chance(45) {
		terms[0] = g.item()
		for range 1 + g.IntN(3) {
			terms = append(terms, g.term())
		}
	}
	short := strings.Join(terms, " + ")
	switch {
	case len(terms) == 1:
		short += g.comparison()
	case g.use(Negation, 40):
		short += fmt.Sprint([]string{" < ", " <= ", " == ", " != "}[g.IntN(4)], g.IntN(5))
	default:
		short += fmt.Sprint([]string{" >= ", " > "}[g.IntN(2)], g.IntN(3))
	}
	if g.use(Negation, 20) {
		short = "not " + short
	}
	if len(c) != 1 || g.chance(40) {
		return append(slices.Clone(c[:len(c)*g.IntN(2)]), short)
	}
	return level.Condition{c[0] + []string{" and ", " or "}[g.IntN(2)] + short}
}

func (g *generator) definition() string {
	if len(g.Conditions) > 0 && g.chance(65) {
		return g.Conditions[g.IntN(len(g.Conditions))].ID
	}
	return g.Options[g.IntN(len(g.Options))].ID
}

func (g *generator) term() string {
	switch {
	case g.chance(25):
		return g.definition()
	case g.chance(20):
		return g.flag()
	case len(g.Actions) > 0 && g.chance(25):
		return g.Actions[g.IntN(len(g.Actions))].ID
	}
	return g.item()
}
