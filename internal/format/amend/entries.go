package amend

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/wayout/internal/format/read/document"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// This file changes the fields that have entries: bags, names and conditions. Where one
// entry can be changed in its place, it is. Otherwise the whole value is written anew.

// An entry is a name or a condition, alone or with a count.
type entry struct {
	text  string
	count int

	// Where it is written, unless that is through an alias or under an anchor.
	scalar *node // the name or condition
	in     *node // the list or mapping of which it is a member; nil if it is the whole value
	member int
}

func (e entry) isCounted() bool { return e.in != nil && e.in.Form == document.Mapping }

// entries returns the entries of the field, with those of lists within lists.
func (s slot) entries() (all []entry) {
	var visit func(n *node, at entry, own bool)
	visit = func(n *node, at entry, own bool) {
		own, n = own && n.Form != document.Alias && !n.Shared, resolved(n)
		switch n.Form {
		case document.Scalar, document.Blank: // the word null can be a name
			if at.text = strings.TrimSpace(n.Text); own {
				at.scalar = n
			}
			all = append(all, at)
		case document.List:
			for i, each := range n.Entries {
				visit(each, entry{count: 1, in: n, member: i}, own)
			}
		case document.Mapping:
			for i := range members(n) {
				key, value := pair(n, i)
				count, err := strconv.ParseFloat(strings.TrimSpace(norm.NFKC.String(resolved(value).Text)), 64)
				s.failed = s.failed || err != nil
				visit(key, entry{count: int(count), in: n, member: i}, own)
			}
		case document.Alias:
		}
	}
	if s.value != nil && !s.failed {
		visit(s.value, entry{count: 1}, s.isOwn())
	}
	return all
}

// removeEntry removes an entry that is written in its place, and the field with its last one.
func (s slot) removeEntry(e entry, last bool) {
	switch {
	case e.in == nil, last && !s.holdsMore(s.holder.Entries[2*s.member].End, s.value):
		s.clear()
	case members(e.in) > 1 || e.in == s.value:
		s.remove(e.in, e.member)
	default:
		s.failed = true
	}
}

// mostRepeats is how often a name may stand in a list before a count reads better.
const mostRepeats = 3

// SetCount makes a bag hold so many of an item. With 0 it also takes a name out of a list of names.
func (e *Editor) SetCount(f Field, name string, count int) {
	s, key := e.find(f), ident.Key(name)
	all := s.entries()
	var bag level.Bag
	var last entry // of those with the name
	had := 0
	for _, each := range all {
		if ident.Key(each.text) == key {
			last, had, name = each, had+each.count, each.text
		}
		bag = withMore(bag, each.text, each.count)
	}
	bag = withMore(bag, name, count-had)
	more, isList := count-had, s.isOwn() && s.value.Form == document.List
	switch {
	case e.failed || more == 0:
	case last.scalar != nil && last.count+more == 0:
		s.removeEntry(last, len(all) == 1)
	case last.scalar != nil && last.isCounted() && last.count+more > 0:
		e.setValue(last.in, last.member, strconv.Itoa(last.count+more))
	case last.text == "" && s.isOwn() && s.value.Form == document.Mapping:
		e.insert(s.value, members(s.value)-1, e.spellPair(name, strconv.Itoa(count)))
	case isList && more == 1 && count <= mostRepeats:
		e.insert(s.value, members(s.value)-1, e.name(name))
	case isList && more > 0 && (!s.value.Flow || e.holdsMore(s.value.Start, s.value)):
		e.insert(s.value, members(s.value)-1, e.spellBag(level.Bag{{Item: name, Count: more}}))
	case len(bag) == 0:
		s.clear()
	default:
		s.set(e.spellBag(bag))
	}
}

// withMore adds to the count of an item in a bag, and drops the item at 0.
func withMore(bag level.Bag, item string, more int) level.Bag {
	i := slices.IndexFunc(bag, func(s level.Stack) bool { return ident.Key(s.Item) == ident.Key(item) })
	if i < 0 {
		i, bag = len(bag), append(bag, level.Stack{Item: item})
	}
	if bag[i].Count += more; bag[i].Count == 0 {
		return slices.Delete(bag, i, i+1)
	}
	return bag
}

// condition returns an entry of a condition in the condition language.
func (e entry) condition() string {
	if e.isCounted() {
		return cond.Quote(e.text) + " >= " + strconv.Itoa(e.count)
	}
	return e.text
}

func conditions(all []entry) (texts []string) {
	for _, each := range all {
		texts = append(texts, each.condition())
	}
	return texts
}

// Require makes a condition ask for one more thing.
func (e *Editor) Require(f Field, condition string) {
	s := e.find(f)
	all := s.entries()
	name, count, isCount := asCount(condition)
	switch {
	case e.failed:
	case s.isOwn() && s.value.Form == document.List:
		e.insert(s.value, members(s.value)-1, e.name(condition))
	case s.isOwn() && s.value.Form == document.Mapping && isCount:
		e.insert(s.value, members(s.value)-1, e.spellPair(name, strconv.Itoa(count)))
	case s.isOwn() && s.value.Form == document.Scalar:
		e.setScalar(s.value, bracketed(all[0].text)+" and "+bracketed(condition))
	case s.value != nil && s.value.Form == document.Alias:
		s.set(e.spellList(e.text[s.value.Start:s.value.End], e.name(condition)))
	default:
		s.set(e.spellNames(append(conditions(all), condition)))
	}
}

// Rewrite replaces one of the things that a condition asks for, or with "" removes it.
// The old one may be spelt in any way that means the same.
func (e *Editor) Rewrite(f Field, old, with string) {
	s := e.find(f)
	all := s.entries()
	texts := conditions(all)
	for i, each := range all {
		text, found := rewritten(texts[i], old, with)
		if !found {
			continue
		}
		name, count, isCount := asCount(text)
		switch {
		case each.scalar != nil && text == "":
			s.removeEntry(each, len(all) == 1)
		case each.scalar != nil && !each.isCounted():
			e.setScalar(each.scalar, text)
		case each.scalar != nil && isCount && ident.Key(name) == ident.Key(each.text):
			e.setValue(each.in, each.member, strconv.Itoa(count))
		default:
			texts[i] = text
			s.setConditions(texts)
		}
		return
	}
	// An item that stands in the list n times asks for n of it.
	name, count, isCount := asCount(old)
	others := slices.DeleteFunc(texts, func(text string) bool { return isSame(text, cond.Quote(name)) })
	if e.failed = e.failed || !isCount || len(all)-len(others) != count; !e.failed {
		s.setConditions(append(others, with))
	}
}

func (s slot) setConditions(texts []string) {
	if texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" }); len(texts) == 0 {
		s.clear()
	} else {
		s.set(s.spellNames(texts))
	}
}
