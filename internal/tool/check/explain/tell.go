package explain

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	narrate "example.com/wayout/internal/wording/teller"
	"example.com/wayout/level"
)

// This file tells chains and plays in a few lines.

const (
	longestTelling = 7 // lines
	longestCycle   = 2 // links that one sentence can hold
)

// headline says in one sentence what a chain runs into.
func (c *chain) headline() string {
	if c.cycle == world.None {
		if c.alone {
			return c.end
		}
		last := c.links[len(c.links)-1]
		return fmt.Sprintf("%s needs %s, %s", c.site(last.site), c.wish(last.test, last.truth), c.end)
	}
	ring := c.links[c.cycle:]
	var names []string
	for _, l := range ring[:len(ring)-1] {
		names = append(names, c.subject(l.test))
	}
	if len(names) > longestCycle || slices.ContainsFunc(ring[:len(names)], func(l link) bool { return l.behind == "" }) {
		if len(names) == 1 {
			return names[0] + " waits on itself"
		}
		return list(names) + " wait on each other in a cycle"
	}
	clauses := make([]string, len(names))
	for i, next := range ring[1:] {
		clauses[i] = fmt.Sprintf("%s %s, which needs %s", ring[i].behind, c.site(next.site), c.wish(next.test, next.truth))
	}
	return names[0] + " " + strings.Join(clauses, ", which ")
}

func (c *chain) subject(test *world.Cond) string {
	if test.Kind == world.At {
		return c.room(test.Index)
	}
	return c.name(test)
}

// notes tells each link of a chain, the first under a label.
func (c *chain) notes(label string) []level.Note {
	var notes []level.Note
	for i, l := range c.links {
		rest := l.source
		switch {
		case i < len(c.links)-1:
		case c.midPlay && c.cycle != world.None && c.cycle == i-1 && l.spends() && c.might.Most[l.test.Index] == 0:
			first := c.links[i-1]
			notes[i-1].Text = c.siteOnLine(first.site) + " needs " + c.wish(first.test, first.truth) + ", and none is left within reach"
			if first.site != l.site {
				notes = append(notes, level.Note{Text: "the way to the next one is shut too: " + c.siteOnLine(l.site) + " needs one", Position: c.place(l.need)})
			}
			continue
		case c.cycle != world.None && c.links[c.cycle].site == l.site:
			if l.site.kind == atAction {
				notes[i-1].Text += ", which closes the circle"
			} else {
				notes[i-1].Text += ", on the other side of that same door"
			}
			continue
		case c.cycle != world.None:
			rest = "which closes the circle"
		case !c.alone:
			rest = c.end
		}
		if rest != "" {
			rest = ", " + rest
		}
		notes = append(notes, level.Note{Text: c.siteOnLine(l.site) + " needs " + c.wish(l.test, l.truth) + rest, Position: c.place(l.need)})
	}
	if c.alone {
		notes = append(notes, level.Note{Text: c.end, Position: c.at})
	}
	return labelled(label, shorten(notes, "link"))
}

// shorten leaves out the middle of a long telling.
func shorten(notes []level.Note, what string) []level.Note {
	if len(notes) <= longestTelling {
		return notes
	}
	const head = 1
	cut := len(notes) - longestTelling + 1
	return slices.Replace(notes, head, head+cut, level.Note{Text: fmt.Sprintf("… %d more %ss …", cut, what)})
}

func labelled(label string, notes []level.Note) []level.Note {
	if len(notes) > 0 {
		notes[0].Label = label
	}
	return notes
}

// tellPlay tells a play from the beginning. Of a long one it leaves out the moves
// on which nothing happens.
func (x *Explainer) tellPlay(play rules.Play) []level.Note {
	w, teller := x.world, narrate.Teller{}
	s, busyUntil := rules.Begin(w), 0
	var notes []level.Note
	for i, step := range play.Steps {
		s.WaitUntil(step.At)
		if i == len(play.Steps)-1 || len(play.Steps) < longestTelling || isEventful(s, step.Step) {
			told := teller.Step(s, step.Step).Text
			if len(s.Players) > 1 {
				told = teller.Players(step.Players) + ": " + told
			}
			if w.Clock.IsRead() || slices.ContainsFunc(w.Flags, func(f world.Flag) bool { return f.Lasts > 0 }) {
				told = fmt.Sprint("at ", step.At, ", ", told)
			}
			notes = append(notes, level.Note{Text: told})
		}
		s.Start(step.Step)
		busyUntil = max(busyUntil, step.At+step.Duration(w))
	}
	if play.Time > busyUntil {
		notes = append(notes, level.Note{Text: fmt.Sprint("Wait until ", play.Time)})
	}
	return labelled("after", shorten(notes, "step"))
}

// isEventful reports whether a step does more than to walk a player along.
func isEventful(s *rules.State, step rules.Step) bool {
	if step.Kind != world.Move {
		return true
	}
	door := &s.World.Doors[step.Index]
	far := &s.World.Rooms[door.Beyond(s.Players[step.Players.First()].Room)]
	return door.OneWay || len(s.Lock(door))+len(door.Toll)+len(door.Changes) > 0 || s.World.AutoPickup && far.Pile != world.None && !s.Emptied[far.Pile]
}
