package explain

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/wording/narrate"
)

// This file tells chains and plays in a few lines.

const (
	longestTelling = 7 // lines
	longestCycle   = 2 // links that one sentence can hold
)

// headline says in one sentence what a chain runs into.
func (c *chain) headline() catalog.Text {
	if c.cycle == world.None {
		return c.end
	}
	ring, needers := c.links[c.cycle:len(c.links)-1], c.links[c.cycle+1:]
	names := catalog.Each(ring, func(l link) catalog.Text { return c.name(l.test.Name()) })
	if len(ring) > longestCycle || slices.ContainsFunc(ring, func(l link) bool { return l.next == nil }) {
		if len(ring) == 1 {
			return catalog.CycleWaitsOnItself.With(names[0])
		}
		return catalog.CycleWaitOnEachOther.With(catalog.And(abridged(names)...))
	}
	text := names[0]
	for i, next := range needers {
		sentence := ring[i].next.later
		if i == 0 {
			sentence = ring[i].next.first
		}
		text = sentence.With(text, c.site(next.site), c.wantedBy(next))
	}
	return text
}

// notes tells each link of a chain, the first under a label.
func (c *chain) notes(label catalog.Text) []diag.Note {
	var notes []diag.Note
	for _, l := range c.links {
		notes = append(notes, diag.Note{Text: l.text, Position: l.place(c.world)})
	}
	if c.cycle != world.None {
		notes = c.closeCycle(notes)
	}
	if c.apart {
		notes = append(notes, diag.Note{Text: c.end, Position: c.at})
	}
	if c.held != nil { // the first only says where a thing lies
		return append(notes[:1], shorten(notes[1:], catalog.MoreLinksOmitted)...)
	}
	return labelled(label, shorten(notes, catalog.MoreLinksOmitted))
}

// closeCycle rewrites the last notes of a chain to say that it has come round. If
// the last link is at the site where the cycle began, it needs no note of its own.
func (c *chain) closeCycle(notes []diag.Note) []diag.Note {
	i := len(notes) - 1
	first, last := c.links[c.cycle], c.links[i]
	sameSite := first.site == last.site
	switch {
	case c.midPlay && c.cycle == i-1 && last.Spends() && c.might.Most[last.test.Index] == 0: // the last key is spent, and the next is behind a lock
		notes[i-1].Text = catalog.ChainNoneWithinReach.With(c.siteOnLine(first.site), c.wantedBy(first))
		notes[i].Text = catalog.ChainNextIsShutToo.With(c.siteOnLine(last.site))
	case !sameSite:
		notes[i].Text = catalog.ChainClosesCircle.With(notes[i].Text)
	case last.Part.Kind == world.ActionPart:
		notes[i-1].Text = catalog.ChainClosesCircle.With(notes[i-1].Text)
	default:
		notes[i-1].Text = catalog.ChainBehindSameDoor.With(notes[i-1].Text)
	}
	if sameSite {
		return notes[:i]
	}
	return notes
}

// shorten replaces the middle of a long telling with a note that counts what is left out.
func shorten(notes []diag.Note, omitted *catalog.Entry) []diag.Note {
	if len(notes) <= longestTelling {
		return notes
	}
	const head = 1
	cut := len(notes) - longestTelling + 1
	return slices.Replace(notes, head, head+cut, diag.Note{Text: omitted.With(cut)})
}

func labelled(label catalog.Text, notes []diag.Note) []diag.Note {
	if len(notes) > 0 {
		notes[0].Label = label
	}
	return notes
}

// tellPlay tells a play from the beginning. Of a long one it leaves out the moves
// on which nothing happens, or tells only the stops in each region. The last step is
// always told in full. It gives times only in a level where they matter.
func (x *Explainer) tellPlay(play rules.Play) []diag.Note {
	narrator := narrate.Narrator{World: x.world, MarkNames: true}
	s, busyUntil, last := rules.Begin(x.world), 0, len(play.Steps)-1
	var notes []diag.Note
	tell := func(at int, line narrate.Line, region catalog.Text) {
		told := line.Text
		for _, label := range []catalog.Text{region, narrator.Who(line.Players)} {
			if label != nil {
				told = catalog.Labelled.With(label, told)
			}
		}
		if x.features.Has(clockFeatures) {
			told = catalog.TrapStepAt.With(at, told)
		}
		notes = append(notes, diag.Note{Text: told})
	}
	stops := narrator.Stops(s, play)
	for _, stop := range stops {
		if !stop.IsWait() && stop.Step <= last {
			tell(play.Steps[stop.Step-1].At, stop.Line, stop.Region)
		}
	}
	for i, step := range play.Steps {
		s.WaitUntil(step.At)
		if i == last || stops == nil && (len(play.Steps) < longestTelling || isEventful(s, step.Step)) {
			tell(step.At, narrator.Step(s, step.Step), nil)
		}
		s.Start(step.Step)
		busyUntil = max(busyUntil, step.At+step.Duration(x.world))
	}
	if play.Time > busyUntil {
		notes = append(notes, diag.Note{Text: catalog.TrapWaitUntil.With(play.Time)})
	}
	return labelled(catalog.AfterLabel, shorten(notes, catalog.MoreStepsOmitted))
}

// isEventful reports whether a step does more than to walk a player along.
func isEventful(s *rules.State, st rules.Step) bool {
	step := s.Describe(st)
	return st.Kind != world.Move || s.World.Doors[st.Index].OneWay || len(step.Cost(true))+len(step.Gives)+len(step.Changes) > 0
}
