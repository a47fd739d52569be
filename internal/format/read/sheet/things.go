package sheet

import (
	"iter"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// This file reads the things that puzzles give and use up. What a puzzle gives defines
// the things, so only the way that other cells speak of them can tell whether "salt and
// pepper" is one thing or two, and whether "4 digit code" is one or four.

// findMentions gathers how the rows speak of things, before those are defined.
func (s *sheet) findMentions(rows [][]cell) {
	s.mentioned, s.entries, s.given = s.wordsIn(rows, needsColumn, usesColumn, opensColumn), map[string]bool{}, map[string]bool{}
	for _, h := range slices.Concat(s.columns[needsColumn], s.columns[usesColumn], s.columns[givesColumn]) {
		for _, cells := range rows {
			for _, entry := range tokenize(h.of(cells).text).split(separator, or) {
				text := withoutBullet(entry.String())
				name, _, isSure := cutCount(text)
				if h.means != givesColumn {
					s.entries[ident.Key(text)], s.entries[ident.Key(name)] = true, true
				} else if isSure || name == text {
					s.given[ident.Key(name)] = true
				}
			}
		}
	}
}

// listCells yields a puzzle's cells in the columns of one list, but for those that say
// "nothing" and those that only repeat another, as "Needs" and "Items needed" may.
func (s *sheet) listCells(puzzle int, c column, isName func(string) bool) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		cells := s.rows[puzzle].cells
		for i, h := range s.columns[c] {
			this := h.of(cells)
			repeats := func(other heading) bool {
				return other.of(cells).text == this.text && (this.across || other.number == h.number && !h.across)
			}
			if this.text == "" || isNothing(this.text) && !isName(this.text) || slices.ContainsFunc(s.columns[c][:i], repeats) {
				continue
			}
			if !yield(this) {
				return
			}
		}
	}
}

// withoutBullet takes off what people put before the entries of a list.
func withoutBullet(text string) string {
	for _, bullet := range [...]string{"- ", "* ", "•", "·"} {
		if rest := trim(strings.TrimPrefix(text, bullet)); rest != text && rest != "" {
			return rest
		}
	}
	return text
}

// gives returns the things that a cell gives. "key and note" is two things if some cell
// asks for one of them. Where another asks for the whole, it is two only if that one is
// given nowhere else.
func (s *sheet) gives(text string) (bag level.Bag) {
	for _, entry := range parseList(text, s.puzzles.has).split(separator) {
		whole, parts := s.stack(entry.String()), entry.split(and)
		isWanted := func(part list) bool {
			key := ident.Key(s.stack(part.String()).Item)
			if s.entries[ident.Key(whole.Item)] {
				return s.entries[key] && !s.given[key]
			}
			return s.isMentioned(key)
		}
		if len(parts) < 2 || !slices.ContainsFunc(parts, isWanted) {
			bag = append(bag, whole)
			continue
		}
		for _, part := range parts {
			bag = append(bag, s.stack(part.String()))
		}
	}
	return bag
}

// isMentioned reports whether some cell may ask for a thing, or for several of it.
func (s *sheet) isMentioned(key string) bool {
	return s.mentioned[key] || s.mentioned[key+"s"] || s.mentioned[key+"es"]
}

// stack reads one thing that is given, with its count. "3 cards" is three of "card" if
// another row gives a card, or if cards are asked for in other words.
func (s *sheet) stack(text string) level.Stack {
	if s.puzzles.has(text) || unquoted(text) != text {
		return level.Stack{Item: unquoted(text), Count: 1}
	}
	text = withoutBullet(text)
	name, count, isSure := cutCount(text)
	if name == text || strings.Contains(text, `"`) {
		return level.Stack{Item: name, Count: count}
	}
	for _, ending := range [...]string{"s", "es"} {
		if singular := strings.TrimSuffix(name, ending); singular != name && (s.mentioned[ident.Key(singular)] || s.given[ident.Key(singular)]) {
			name = singular
			break
		}
	}
	if key := ident.Key(name); isSure || s.given[key] || s.isMentioned(key) && !s.entries[ident.Key(text)] {
		return level.Stack{Item: name, Count: count}
	}
	return level.Stack{Item: text, Count: 1}
}

func (s *sheet) addGives(i int) {
	a := &s.level.Actions[i]
	for c := range s.listCells(i, givesColumn, s.puzzles.has) {
		place(&a.Meta, "gives", len(a.Gives), c)
		for _, stack := range s.gives(c.text) {
			thing := stack.Item
			if s.puzzles.has(thing) && ident.Key(thing) != ident.Key(a.ID) && !s.things.has(thing) && !s.givesItself(thing) {
				s.refuse(c, catalog.SheetPuzzleIsThing.With(read.Brief(thing)), catalog.SheetRenameThing)
			}
			s.checkName(c, thing)
			s.checkCount(c, stack.Count)
			s.things.add(thing, i)
			a.Gives = append(a.Gives, stack)
		}
	}
}

func (s *sheet) checkCount(c cell, count int) {
	if count > cond.MaxNumber {
		s.refuse(c, catalog.SheetCountTooHigh.With(count), catalog.WriteNumberInRange.With(1))
	}
}

// givesItself reports whether a puzzle gives a thing of its own name.
func (s *sheet) givesItself(puzzle string) bool {
	i, _ := s.puzzles.find(puzzle)
	for c := range s.listCells(i, givesColumn, s.puzzles.has) {
		if slices.ContainsFunc(s.gives(c.text), func(given level.Stack) bool { return ident.Key(given.Item) == ident.Key(puzzle) }) {
			return true
		}
	}
	return false
}

// findThing reads the name of a thing that some puzzle gives, with any count.
func (s *sheet) findThing(text string) (level.Stack, bool) {
	for _, name := range [...]string{text, unquoted(text), withoutBullet(text)} {
		if s.things.has(name) {
			return level.Stack{Item: name, Count: 1}, true
		} else if s.puzzles.has(name) {
			return level.Stack{}, false
		}
	}
	if name, count, _ := cutCount(withoutBullet(text)); name != withoutBullet(text) {
		for _, form := range [...]string{name, strings.TrimSuffix(name, "s"), strings.TrimSuffix(name, "es"), name + "s"} {
			if s.things.has(form) {
				return level.Stack{Item: form, Count: count}, true
			}
		}
	}
	return level.Stack{}, false
}

func (s *sheet) addUses(i int) {
	a := &s.level.Actions[i]
	isKnown := func(text string) bool { _, ok := s.findThing(text); return ok || s.puzzles.has(text) }
	for c := range s.listCells(i, usesColumn, s.isName) {
		place(&a.Meta, "consumes", len(a.Consumes), c)
		for _, entry := range parseList(c.text, isKnown).split(separator, and) {
			stack, ok := s.findThing(entry.String())
			switch name, _, _ := cutCount(unquoted(entry.String())); {
			case ok:
				s.checkCount(c, stack.Count)
				a.Consumes = append(a.Consumes, stack)
			case s.puzzles.has(name):
				s.refuse(c, catalog.SheetUsesPuzzle.With(read.Brief(name)), catalog.SheetMoveToNeeds)
			case len(entry.split(or)) > 1:
				s.refuse(c, catalog.SheetUsesEither, catalog.SheetRowForEachWay)
			default:
				s.refuse(c, catalog.SheetNothingGives.With(read.Brief(name)), s.suggest(name, catalog.SheetAddToGives))
			}
		}
	}
}

func (s *sheet) suggest(id string, otherwise catalog.Text) catalog.Text {
	if s.Mistakes.Full() {
		return otherwise
	}
	if meant, ok := ident.Closest(id, slices.Values(slices.Concat(s.things.ids, s.puzzles.ids))); ok {
		return catalog.DidYouMean.With(meant)
	}
	return otherwise
}
