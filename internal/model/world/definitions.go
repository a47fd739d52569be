package world

import (
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// This file resolves named conditions and options, and the comparisons that use them.

// mostValues is the format's limit on the names and constants that all the uses of named
// conditions expand to. It bounds every walk over a condition, shared parts and all.
const mostValues = 1_000_000

// shorthands is what a resolver keeps about named conditions, options and sums.
type shorthands struct {
	defined  map[string]*pending
	open     *pending // the named condition that is being resolved, if any
	total    extent   // of all the shorthands outside named conditions
	tooLarge bool     // a limit has been reported
	inSum    bool     // the terms of a sum are being resolved
	sums     sumPlan
}

// A pending is a definition with how far it has been resolved.
type pending struct {
	*Definition
	written *level.NamedCondition
	usedBy  *pending // while it is being resolved, the one that is waiting for it
	waiting int      // how many are waiting so, itself included; 0 at other times
	extent  extent
}

// An extent is the size of a condition with its named conditions expanded.
type extent struct {
	values int // names and constants
	tests  int // once its sums are written out too
	depth  int // of brackets, nots and named conditions
}

func (e extent) plus(other extent) extent {
	const huge = 1 << 30
	return extent{min(e.values+other.values, huge), min(e.tests+other.tests, huge), max(e.depth, other.depth)}
}

// defineShorthands defines the named conditions and the options.
func (r *resolver) defineShorthands() {
	l := r.Level
	r.define(catalog.KindCondition, len(l.Conditions), func(i int) (string, *level.Meta) { return l.Conditions[i].ID, &l.Conditions[i].Meta })
	r.define(catalog.KindOption, len(l.Options), func(i int) (string, *level.Meta) { return l.Options[i].ID, &l.Options[i].Meta })
	r.Definitions, r.defined = make([]Definition, 0, len(l.Conditions)+len(l.Options)), map[string]*pending{}
	add := func(d Definition, written *level.NamedCondition) {
		r.Definitions = append(r.Definitions, d)
		if other, at := r.kindOf(d.ID); other == nil {
			r.defined[ident.Key(d.ID)] = &pending{Definition: &r.Definitions[len(r.Definitions)-1], written: written}
		} else if other != d.kind() {
			r.mistakes.Add(d.At, withLine(catalog.OtherOnLine, catalog.NameOfTwoKinds.With(d.ID, d.kind(), other), at), catalog.RenameOneOfTwoKinds)
		}
	}
	for i := range l.Conditions {
		add(Definition{ID: l.Conditions[i].ID, At: l.Conditions[i].At}, &l.Conditions[i])
	}
	for i := range l.Options {
		o := &l.Options[i]
		if r.number(o.Value, 0, &o.Meta, "options", 0) > 1 && !o.IsNumber {
			r.mistakes.Add(o.Where("options", 0), catalog.OptionIsNoNumber.With(o.ID, o.Value), catalog.MarkOptionAsNumber)
		}
		add(Definition{ID: o.ID, At: o.At, Option: o}, nil)
	}
}

func (d *Definition) kind() catalog.Text {
	if d.Option != nil {
		return catalog.AnOption
	}
	return catalog.ANamedCondition
}

// kindOf says what an id already means in a condition, and where it is defined; or nil.
func (r *resolver) kindOf(id string) (catalog.Text, level.Position) {
	if d := r.definitionOf(id); d != nil {
		return d.kind(), d.At
	}
	switch name, defined := r.FindName(id); {
	case !defined:
		return nil, level.Position{}
	case name.Kind == Held:
		return catalog.AnItem, r.Items[name.Index].At
	case name.Kind == On:
		return catalog.AFlag, r.Flags[name.Index].At
	default:
		return catalog.AnAction, r.Level.Actions[name.Index].At
	}
}

func (r *resolver) isName(id string) bool {
	kind, _ := r.kindOf(id)
	return kind != nil
}

func (r *resolver) definitionOf(id string) *pending {
	if len(r.defined) == 0 {
		return nil
	}
	return r.defined[ident.Key(id)]
}

// resolveDefinitions resolves every named condition, used or not.
func (r *resolver) resolveDefinitions() {
	for i := range r.Level.Conditions {
		if d := r.definitionOf(r.Level.Conditions[i].ID); d != nil {
			r.resolveDefinition(d, d.At)
		}
	}
}

// resolveDefinition resolves a named condition that is used at a place, unless that has
// been done. After a mistake it means `true`, which keeps all that uses it small.
func (r *resolver) resolveDefinition(d *pending, at level.Position) {
	if d.Option != nil || d.Means != nil {
		return
	}
	if d.waiting > 0 {
		r.reportCycle(d, at)
		return
	}
	d.usedBy, d.waiting = r.open, 1
	if r.open != nil {
		d.waiting += r.open.waiting
	}
	var means *Cond
	if r.open = d; d.waiting <= cond.MaxDepth {
		means = r.condition(d.written.Means, &d.written.Meta, "conditions")
	} else {
		d.extent.depth = d.waiting
	}
	r.open, d.waiting = d.usedBy, 0
	if d.extent.depth++; !r.fits(d.extent, d.At) {
		means, d.extent = nil, extent{}
	}
	if d.Means = means; means == nil {
		d.Means = constant(true)
	}
}

// reportCycle reports that the named condition being resolved uses d, which waits for it.
func (r *resolver) reportCycle(d *pending, at level.Position) {
	ids := []string{d.ID}
	for link := r.open; link != d.usedBy; link = link.usedBy {
		ids = append(ids, link.ID)
	}
	slices.Reverse(ids)
	r.mistakes.Add(at, catalog.ConditionCycle.With(d.ID, strings.Join(ids, " → ")), catalog.BreakTheCycle)
}

// fits reports whether an extent is within the format's limits. Only the first that is
// not is a mistake, since the others are likely to follow from it.
func (r *resolver) fits(e extent, at level.Position) bool {
	switch {
	case e.depth <= cond.MaxDepth && e.values <= mostValues && (e.tests <= mostTests || r.sums.writesOut()):
		return true
	case r.tooLarge:
	case e.depth > cond.MaxDepth:
		r.mistakes.Add(at, catalog.ConditionsTooDeep.With(cond.MaxDepth), catalog.UseFewerLayers)
	default:
		r.mistakes.Add(at, catalog.ConditionsTooLarge, catalog.UseAFlagInstead)
	}
	r.tooLarge = true
	return false
}

// shorthand resolves a comparison of some terms: a sum, or one named condition or option.
func (r *resolver) shorthand(e *cond.Expr, terms []*cond.Expr, at level.Position) *Cond {
	short, size := &Shorthand{Compare: e.Compare, Number: e.Number}, extent{}
	if len(terms) > 1 {
		r.refuseNameWithPlus(terms, at)
	}
	var sum sum
	for _, term := range terms {
		d := r.definitionOf(term.Name)
		if d == nil {
			r.inSum = true
			name := r.testedName(term.Name, func() level.Position { return at })
			short.Terms, r.inSum = append(short.Terms, Term{Name: name}), false
			if sum.add(name, Has(name, 1), 1); r.open != nil {
				size.values++
			}
			continue
		}
		r.resolveDefinition(d, at)
		short.Terms = append(short.Terms, Term{Definition: d.Definition})
		if size = size.plus(d.extent); d.Option != nil {
			sum.constant += d.Option.Value
			size.values++
		} else if d.Means != nil { // else it is in a cycle
			sum.add(Name{}, d.Means, d.extent.tests)
		}
	}
	written, tests := r.sums.writeOut(&sum, short)
	r.keepsSums = r.keepsSums || sum.kept
	size.tests, size.depth = tests, size.depth+e.Depth
	if r.open != nil {
		r.open.extent = r.open.extent.plus(size)
	} else {
		r.total = r.total.plus(size)
		r.fits(r.total, at)
	}
	if written.IsTrue() || written.IsFalse() {
		return &Cond{Kind: written.Kind, Short: short}
	}
	return &Cond{Kind: All, Parts: []*Cond{written}, Short: short}
}

// refuseNameWithPlus refuses a sum that could also be read as one name, such as "A+B".
func (r *resolver) refuseNameWithPlus(terms []*cond.Expr, at level.Position) {
	ids := make([]string, len(terms))
	for i, term := range terms {
		ids[i] = term.Name
	}
	for _, plus := range [...]string{"+", " + "} {
		if id := strings.Join(ids, plus); r.isName(id) {
			r.mistakes.Add(at, catalog.NameReadsAsCondition.With(id), catalog.QuoteOrRename.With(id))
		}
	}
}
