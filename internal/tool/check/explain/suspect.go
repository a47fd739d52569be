package explain

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// This file finds out which of some suspects keep a level from being won. Each suspect has an
// edit that takes it out of the way altogether: an item is never used up, a timer never runs
// out, a door is two-way. The causes are the fewest suspects without which a play wins. If there
// are several, each is looked into with the others out of the way.

// A cause is what keeps every play from winning.
type cause struct {
	text  catalog.Text
	at    level.Position
	notes []diag.Note
	edits []edit // that together let a play win

	relief   []edit       // the least that takes it out of the way, for asking what else is wrong
	miss     float64      // of an amount or a time, the share that is lacking; else 0
	blamed   []world.Name // what a flood lacks, if that is the cause
	chain    *chain       // that tells it, if one does
	complete bool         // it is no use to look for another beside it
	separate []*cause     // if it is several causes, each of which would have to be mended
}

func because(text catalog.Text, at level.Position, edits ...edit) *cause {
	return &cause{text: text, at: at, edits: edits, relief: edits}
}

// together returns the cause that is made of some separate ones.
func together(causes ...*cause) *cause {
	if len(causes) == 1 {
		return causes[0]
	}
	all := &cause{at: causes[0].at}
	for _, c := range causes {
		if c.separate != nil {
			all.separate = append(all.separate, c.separate...)
		} else {
			all.separate = append(all.separate, c)
		}
		all.notes, all.edits, all.relief = append(all.notes, c.notes...), append(all.edits, c.edits...), append(all.relief, c.relief...)
	}
	var texts []catalog.Text
	for i, c := range all.separate {
		texts = append(texts, catalog.NumberedCause.With(i+1, c.text))
	}
	all.text = catalog.CauseSeveral.With(len(texts), catalog.Join(catalog.Semicolon, texts...))
	return all
}

// A suspect is something that might keep a level from being won.
type suspect struct {
	lift edit // takes it out of the way
	// examine returns the cause, given a level that can be won after lift and not before. It
	// may return nil.
	examine func(*Explainer) *cause
}

// plainSuspect is the suspect for a cause that has no number to be measured.
func plainSuspect(c *cause) suspect {
	return suspect{c.edits[0], func(*Explainer) *cause { return c }}
}

func lifts(suspects []suspect) (edits []edit) {
	for _, s := range suspects {
		edits = append(edits, s.lift)
	}
	return edits
}

// assuming looks for a cause in the level as some edits leave it.
func (x *Explainer) assuming(edits []edit, find func(*Explainer) *cause) *cause {
	if len(edits) == 0 {
		return find(x)
	}
	y := *x
	y.world = x.edited(nil, edits...).World
	y.features, y.sources, y.doorsAt, y.assumes = y.world.Features(), nil, nil, true
	defer func() { x.left, x.levelLeft = y.left, y.levelLeft }()
	return find(&y)
}

// blameOne returns a cause that is one suspect alone. Of amounts and times it takes the one
// that misses by least: a door that 5 more health would pass is a likelier fault than a secret
// door at ten times the price.
func (x *Explainer) blameOne(suspects []suspect) (best *cause) {
	for _, s := range suspects {
		if x.outOfWork() || best != nil && (best.miss == 0 || x.left < findingWork/2) {
			break
		}
		if !x.wins(nil, s.lift) {
			continue
		}
		if c := s.examine(x); c != nil && (best == nil || c.miss < best.miss) {
			best = c
		}
	}
	return best
}

// blameFewest returns the cause that is made of a few suspects, none of which can be left out.
// It prefers those early in the list.
func (x *Explainer) blameFewest(suspects []suspect) *cause {
	guilty := fewest(x, suspects, mostFixes, func(some []suspect) bool { return x.wins(nil, lifts(some)...) })
	var causes []*cause
	var mended []edit
	for i, s := range guilty {
		c := x.assuming(slices.Concat(mended, lifts(guilty[i+1:])), s.examine)
		if c == nil {
			return nil
		}
		causes, mended = append(causes, c), append(mended, c.relief...)
	}
	if len(causes) == 0 {
		return nil
	}
	return together(causes...)
}

// fewest returns a few of some things that are enough, given that none is not. It takes them
// all, and then leaves out ever smaller runs of them, from the end, for as long as the rest are
// enough (delta debugging). It returns nil if they are not enough, or more than most are left.
func fewest[T any](x *Explainer, all []T, most int, enough func([]T) bool) []T {
	if len(all) == 0 || len(all) > mostNeeds || x.outOfWork() || !enough(all) {
		return nil
	}
	kept := slices.Clone(all)
	for run := len(kept); run > 1 && !x.outOfWork(); {
		run = (run + 1) / 2
		for end := len(kept); end > 0 && !x.outOfWork(); end -= run {
			if fewer := slices.Delete(slices.Clone(kept), max(0, end-run), end); len(fewer) > 0 && enough(fewer) {
				kept = fewer
			}
		}
	}
	if len(kept) > most || len(kept) > 1 && x.outOfWork() {
		return nil
	}
	return kept
}

// amounts returns the suspects that are numbers, in the order of the needs that read them: the
// items that are spent or counted, the timers, and the deadlines.
func (x *Explainer) amounts(all []need) (suspects []suspect) {
	for _, item := range countedItems(all) {
		suspects = append(suspects, suspect{makeAmple(item, all), func(y *Explainer) *cause { return y.tooFew(item, all) }})
	}
	seen := map[int]bool{}
	for _, n := range all {
		if isDeadline(n.Cond) {
			suspects = append(suspects, suspect{x.removeNeed(n), func(y *Explainer) *cause { return y.earlyDeadline(n) }})
		}
		for test := range n.Cond.Tests() {
			if flag := test.Index; test.Kind == world.On && x.world.Flags[flag].Lasts > 0 && !seen[flag] {
				seen[flag] = true
				suspects = append(suspects, suspect{x.setLasts(flag, 0), func(y *Explainer) *cause { return y.shortTimer(flag) }})
			}
		}
	}
	return suspects
}
