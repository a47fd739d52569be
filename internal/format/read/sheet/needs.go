package sheet

import (
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// This file turns a cell of needs into the entries of a condition.

func (s *sheet) addNeeds(i int) {
	a := &s.level.Actions[i]
	isKnown := func(text string) bool {
		_, ok := s.findThing(text)
		return ok || s.puzzles.has(text) || s.rooms.has(text)
	}
	var things []wanted
	for c := range s.listCells(i, needsColumn, s.isName) {
		entries := parseList(c.text, isKnown).split(separator)
		for n, entry := range entries {
			parts := entry.split(and)
			hasOr := len(entry.split(or)) > 1
			if hasOr || entry.tokens[len(entry.tokens)-1].mark == and { // a condition, or an unfinished one
				parts = []list{entry}
			}
			if hasOr && n > 0 && n == len(entries)-1 && !strings.Contains(c.text, "\n") { // "a, b or c" might mean any one of the three
				s.note(c, catalog.SheetOrBindsTighter.With(read.Brief(entry.String())), catalog.SheetOrBetweenAll)
			}
			for _, part := range parts {
				if stack, ok := s.findThing(part.String()); ok {
					things = append(things, wanted{stack, len(a.Requires)})
				}
				for _, condition := range s.conditions(i, c, part) {
					place(&a.Meta, "requires", len(a.Requires), c)
					a.Requires = append(a.Requires, condition)
				}
			}
		}
	}
	addUp(a.Requires, things)
}

// keepFromNames puts brackets around a condition such as "a or b" if that is also a name,
// since a level may not have a text that reads both ways.
func (s *sheet) keepFromNames(puzzle int) {
	entries := s.level.Actions[puzzle].Requires
	for i := range entries {
		for s.isName(entries[i]) && cond.Quote(entries[i]) != entries[i] {
			entries[i] = "(" + entries[i] + ")"
		}
	}
}

// A wanted is a thing that is one entry of a condition.
type wanted struct {
	level.Stack
	entry int
}

// addUp makes "card x2, card" ask for three. A condition itself adds up only the things
// that have no count.
func addUp(entries level.Condition, things []wanted) {
	if !slices.ContainsFunc(things, func(w wanted) bool { return w.Count > 1 }) {
		return
	}
	totals := map[string]int{}
	for _, w := range things {
		totals[ident.Key(w.Item)] += w.Count
	}
	for _, w := range things {
		entries[w.entry] = atLeast(level.Stack{Item: w.Item, Count: min(totals[ident.Key(w.Item)], cond.MaxNumber)})
	}
}

func atLeast(stack level.Stack) string {
	if stack.Count == 1 {
		return cond.Quote(stack.Item)
	}
	return cond.Quote(stack.Item) + " >= " + strconv.Itoa(stack.Count)
}

// conditions returns what one part of a puzzle's cell of needs asks for. That is one
// condition, unless the part stands for several puzzles, as "1-3" does, or for none.
func (s *sheet) conditions(puzzle int, c cell, part list) []string {
	if len(part.tokens) == 1 && part.tokens[0].mark == operand {
		if conditions, ok := s.operand(puzzle, c, part.String()); ok {
			return conditions
		}
	}
	var words []string
	for i, t := range part.tokens {
		text := part.slice(i, i+1).String()
		if t.mark != operand {
			text = [...]string{separator: "and", and: "and", or: "or", opening: "(", closing: ")"}[t.mark]
		} else if conditions, _ := s.operand(puzzle, c, text); len(conditions) == 1 {
			text = conditions[0]
		} else if len(conditions) > 1 {
			text = "(" + strings.Join(conditions, " and ") + ")"
		}
		if i > 0 && t.mark != closing && part.tokens[i-1].mark != opening {
			text = " " + text
		}
		words = append(words, text)
	}
	condition := strings.Join(words, "")
	if e, err := cond.Parse(condition); err == nil {
		s.checkNames(c, part.String(), e)
	} else if len(part.tokens) > 1 && part.tokens[0].mark == operand && part.tokens[1].mark == opening { // "key (from the desk)"
		s.refuse(c, catalog.SheetNoSuchName.With(read.Brief(part.String())), s.suggest(part.slice(0, 1).String(), catalog.SheetAddToGives))
	} else {
		s.refuse(c, err.Message, s.suggest(part.String(), err.Fix))
	}
	return []string{condition}
}

// operand returns the conditions that a name, a count or a number in a puzzle's needs
// stands for. It returns false for any other text, which may be in the condition language.
func (s *sheet) operand(puzzle int, c cell, text string) (conditions []string, ok bool) {
	if stack, ok := s.findThing(text); ok {
		s.checkCount(c, stack.Count)
		return []string{atLeast(stack)}, true
	}
	for _, name := range [...]string{text, withoutBullet(text), strings.Trim(text, "“”「」【】《》。.")} {
		if s.isName(name) {
			return []string{cond.Quote(name)}, true
		}
	}
	puzzles := s.numbered(c, text)
	switch openers := s.roomOpeners[ident.Key(text)]; {
	case puzzles != nil:
	case openers != nil:
		return []string{"(" + s.anyFinished(openers) + ")"}, true
	case isNothing(text), isOneOf(startWords, text):
		return nil, true
	case isOneOf(previousWords, text) && puzzle > 0:
		puzzles = []int{puzzle - 1}
	case isOneOf(allAboveWords, text) && puzzle > 0:
		if puzzle < len(s.rows)-1 {
			s.note(c, catalog.SheetAllMeansAbove.With(text), catalog.SheetListPuzzles)
		}
		for above := range puzzle {
			puzzles = append(puzzles, above)
		}
	default:
		return s.spacedNames(c, text)
	}
	for _, p := range puzzles {
		if s.Take(s.Kept, cellBytes) {
			conditions = append(conditions, s.finished(p))
		}
	}
	return conditions, true
}

// spacedNames reads numbers, or Chinese names, that have only spaces between them.
func (s *sheet) spacedNames(c cell, text string) (conditions []string, ok bool) {
	for _, word := range strings.Fields(text) {
		if puzzles := s.numbered(c, word); len(puzzles) == 1 {
			conditions = append(conditions, s.finished(puzzles[0]))
		} else if s.isName(word) && !read.IsLetter(word[0]) {
			conditions = append(conditions, cond.Quote(word))
		} else {
			return nil, false
		}
	}
	return conditions, true
}

// numberKey is the same for the ways to write one puzzle's number: 3, 03, 3.0, #3 and 第3题.
func numberKey(text string) string {
	if text == "" {
		return ""
	}
	key := withoutAny(digitsFor(fold(text)), []string{"puzzle", "step", "no.", "#", "谜题", "第"}, []string{".0", ".", "题", "关", "步", "号"})
	if n, err := strconv.ParseUint(key, 10, 32); err == nil {
		return strconv.FormatUint(n, 10)
	}
	return key
}

// numbered returns the puzzle that has a number in the # column, or for a range such as
// "2-4" the puzzles from one to the other. It returns nil for any other text.
func (s *sheet) numbered(c cell, text string) (puzzles []int) {
	if len(s.numbers) == 0 {
		return nil
	}
	low, high := text, text
	if s.numbers[numberKey(text)] == nil {
		low, high, _ = cutRange(fold(text))
	}
	first, last := s.numbers[numberKey(low)], s.numbers[numberKey(high)]
	if first == nil || last == nil {
		return nil
	}
	if len(first) > 1 || len(last) > 1 {
		s.refuse(c, catalog.SheetNumberTwice.With(read.Brief(text)), catalog.SheetRenumber)
	}
	from, notNumeric := strconv.Atoi(numberKey(low))
	to, alsoNot := strconv.Atoi(numberKey(high))
	if notNumeric != nil || alsoNot != nil || to-from > len(s.rows) { // such as "A1-A3", which goes by the order of the rows
		for puzzle := first[0]; puzzle <= last[0] && s.Going(); puzzle++ {
			puzzles = append(puzzles, puzzle)
		}
		return puzzles
	}
	for n := from; n <= to && s.Going(); n++ {
		puzzles = append(puzzles, s.numbers[strconv.Itoa(n)]...)
	}
	return puzzles
}

func (s *sheet) checkNames(c cell, typed string, e *cond.Expr) {
	switch {
	case e.Kind == cond.At:
		s.refuse(c, catalog.SheetHasNoWalking, catalog.SheetFillInRoom)
	case e.Kind == cond.Name && !s.isName(e.Name) && !s.flags.has(e.Name) && s.Going():
		name, _, _ := cutCount(e.Name)
		fix := s.suggest(e.Name, s.suggest(name, s.suggest(typed, catalog.SheetAddToGives)))
		switch {
		case isDate(typed):
			fix = catalog.SheetUndoDate
		case isNumber(numberKey(e.Name)):
			fix = catalog.SheetNumberPuzzles
		case strings.Contains(e.Name, "/"):
			fix = catalog.SheetSlashIsUnclear
		}
		s.refuse(c, catalog.SheetNoSuchName.With(read.Brief(e.Name)), fix)
	}
	for _, part := range e.Parts {
		s.checkNames(c, typed, part)
	}
}
