package testlevel

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// WrittenOut returns a valid level as a patient designer would write it with no named
// condition, option, sum, warp or `players: all`. It works on the text, and shares nothing
// with the way in which package world does that. Its items must be declared.
func WrittenOut(l *level.Level) *level.Level {
	out, x := *l, expander{l}
	out.Conditions, out.Options, out.Doors, out.Source = nil, nil, nil, level.Source{}
	out.Rooms, out.Actions, out.NPCs = slices.Clone(l.Rooms), slices.Clone(l.Actions), slices.Clone(l.NPCs)
	out.Goal = x.condition(l.Goal)
	for i := range out.Rooms {
		out.Rooms[i].Requires = x.condition(out.Rooms[i].Requires)
	}
	for i := range out.NPCs {
		out.NPCs[i].Catches = x.condition(out.NPCs[i].Catches)
	}
	for i := range out.Actions {
		a := &out.Actions[i]
		if a.Requires = x.condition(a.Requires); a.WholeTeam {
			a.WholeTeam, a.Players = false, l.Players
			if l.Players == 0 {
				a.Players = len(l.Start)
			}
		}
	}
	for _, door := range l.Doors {
		if door.Requires = x.condition(door.Requires); door.From != level.Anywhere {
			out.Doors = append(out.Doors, door)
			continue
		}
		for _, room := range l.Rooms {
			if door.From, door.OneWay = room.ID, true; room.ID != door.To {
				out.Doors = append(out.Doors, door)
			}
		}
	}
	return &out
}

type expander struct{ *level.Level }

func (x expander) condition(entries level.Condition) (out level.Condition) {
	for _, entry := range entries {
		e, _ := cond.Parse(entry)
		if e.Kind != cond.Name || x.isDefined(e.Name) { // the bare name of an item counts if it is repeated
			entry = "(" + x.expression(e) + ") and true"
		}
		out = append(out, entry)
	}
	return out
}

func (x expander) expression(e *cond.Expr) string {
	var parts []string
	for _, part := range e.Parts {
		parts = append(parts, "("+x.expression(part)+")")
	}
	compared := fmt.Sprint(" ", e.Compare, " ", e.Number)
	switch e.Kind {
	case cond.True, cond.False:
		return fmt.Sprint(e.Kind == cond.True)
	case cond.Not:
		return "not " + parts[0]
	case cond.And:
		return strings.Join(parts, " and ")
	case cond.Or:
		return strings.Join(parts, " or ")
	case cond.At:
		return "at(" + cond.Quote(e.Name) + ")" + compared
	case cond.Time:
		return strings.TrimSuffix(fmt.Sprint("time % ", e.Modulus), " % 0") + compared
	case cond.Sum:
		return x.sum(e, e.Parts, 0)
	case cond.Name:
	}
	if x.isDefined(e.Name) {
		return x.sum(e, []*cond.Expr{e}, 0)
	}
	return cond.Quote(e.Name) + compared
}

// sum lists the values of the terms that, with a total so far, make a comparison hold.
func (x expander) sum(e *cond.Expr, terms []*cond.Expr, total int) string {
	if len(terms) == 0 || total > e.Number {
		return fmt.Sprint(e.Compare.Holds(total, e.Number))
	}
	name, rest := terms[0].Name, func(value int) string { return "(" + x.sum(e, terms[1:], total+value) + ")" }
	for _, o := range x.Options {
		if ident.Key(o.ID) == ident.Key(name) {
			return rest(o.Value)
		}
	}
	for _, c := range x.Conditions {
		if ident.Key(c.ID) == ident.Key(name) {
			holds := "(" + x.all(c.Means) + ")"
			return holds + " and " + rest(1) + " or not " + holds + " and " + rest(0)
		}
	}
	last := e.Number - total + 1 // more than that changes nothing
	ways := []string{fmt.Sprint(cond.Quote(name), " >= ", last, " and ", rest(last))}
	for value := range last {
		ways = append(ways, fmt.Sprint(cond.Quote(name), " == ", value, " and ", rest(value)))
	}
	return strings.Join(ways, " or ")
}

// all joins the entries of a condition, and counts the items that are repeated.
func (x expander) all(entries level.Condition) string {
	parts, times := []string{"true"}, map[string]int{}
	for _, entry := range x.condition(entries) {
		if e, _ := cond.Parse(entry); e.Bare && x.isItem(e.Name) {
			times[entry]++
			entry = fmt.Sprint(entry, " >= ", times[entry])
		}
		parts = append(parts, entry)
	}
	return strings.Join(parts, " and ")
}

func (x expander) isItem(id string) bool {
	return slices.ContainsFunc(x.Items, func(item level.Item) bool { return item.ID == id })
}

func (x expander) isDefined(id string) bool {
	return slices.ContainsFunc(x.Options, func(o level.Option) bool { return ident.Key(o.ID) == ident.Key(id) }) ||
		slices.ContainsFunc(x.Conditions, func(c level.NamedCondition) bool { return ident.Key(c.ID) == ident.Key(id) })
}
