// Package chart turns a puzzle chart into a level. A puzzle chart is a flow chart in
// which a box is a puzzle and an arrow means "is needed for".
//
// The packages mermaid, drawio and dot each read one syntax into a [Chart], which
// says only what is drawn. [Build] gives it its meaning:
//
//	desk (3 min) --> or --> safe        desk:  {time: 3}
//	globe ---------> or                 globe:
//	                                    or:    {time: 0, requires: desk or globe}
//	                                    safe:  {requires: "or"}, which is the goal
//
// Charts are drawn for people, so whatever has to be left out or assumed is told to
// the author, in terms of boxes and arrows.
package chart

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/level"
)

// A Chart is one page of boxes and arrows, in the order of the file.
type Chart struct {
	Title  string
	At     level.Position
	Sample string // how its syntax writes an arrow from a to b; "" if it is not typed
	Boxes  []Box
	Arrows []Arrow
}

// A Box is a shape that an arrow can be attached to.
type Box struct {
	ID    string // what the file calls it
	Label string // as plain text
	Group bool   // it is a frame around other boxes
	At    level.Position
}

// An Arrow is any line, with or without heads.
type Arrow struct {
	From, To             int // indexes of boxes, or Loose
	HeadAtFrom, HeadAtTo bool
	Name                 string // its label or id, for a message about one that is loose at both ends
	Near                 string // the label of the box that is nearest to a loose end, if that is known
	At                   level.Position
}

// Loose is the end of an [Arrow] that is attached to no box.
const Loose = -1

// What a box and an arrow cost a reader until the level is built, texts aside.
const BoxBytes, ArrowBytes = 384, 256

// isSound reports whether an arrow leads from one box to another, so that it can be read
// as "is needed for".
func (c *Chart) isSound(a Arrow) bool {
	return a.From != Loose && a.To != Loose && a.From != a.To && a.HeadAtFrom != a.HeadAtTo && !c.Boxes[a.From].Group && !c.Boxes[a.To].Group
}

// HasArrow reports whether any arrow leads from one box to another.
func (c *Chart) HasArrow() bool { return slices.ContainsFunc(c.Arrows, c.isSound) }

// flaw says what is wrong with an arrow that is not sound, and how to mend it.
func (c *Chart) flaw(a Arrow) (message, fix catalog.Text) {
	var attach, aim catalog.Text = catalog.ChartAttachArrow, catalog.ChartGiveOneHead
	near := read.Brief(oneLine(a.Near))
	if near != "" {
		attach = catalog.ChartAttachArrowNear.With(near)
	}
	if c.Sample != "" {
		aim = catalog.ChartWriteOneHead.With(c.Sample)
	}
	switch {
	case a.From == Loose && a.To == Loose && near != "":
		return catalog.ChartArrowLooseNear.With(near), catalog.ChartAttachArrow
	case a.From == Loose && a.To == Loose:
		return catalog.ChartArrowLoose.With(read.Brief(oneLine(a.Name))), attach
	case a.To == Loose && !a.HeadAtFrom, a.From == Loose && a.HeadAtFrom:
		return catalog.ChartArrowToNothing.With(c.name(max(a.From, a.To))), attach
	case a.From == Loose || a.To == Loose:
		return catalog.ChartArrowFromNothing.With(c.name(max(a.From, a.To))), attach
	case c.Boxes[a.From].Group:
		return catalog.ChartArrowAtGroup.With(c.name(a.To), c.name(a.From)), catalog.ChartAttachInGroup
	case c.Boxes[a.To].Group:
		return catalog.ChartArrowAtGroup.With(c.name(a.From), c.name(a.To)), catalog.ChartAttachInGroup
	case a.From == a.To:
		return catalog.ChartArrowToItself.With(c.name(a.From)), catalog.ChartDropRetry
	case a.HeadAtFrom && a.HeadAtTo:
		return catalog.ChartArrowBothWays.With(c.name(a.From), c.name(a.To)), aim
	}
	return catalog.ChartArrowNoHead.With(c.name(a.From), c.name(a.To)), aim
}

// name returns what a message calls a box before it has an id in the level.
func (c *Chart) name(box int) string {
	b := c.Boxes[box]
	if label := oneLine(b.Label); label != "" {
		return read.Brief(label)
	}
	return read.Brief(b.ID)
}

// A Page is one of the charts of a file.
type Page struct {
	Name string // may be empty
	At   level.Position
}

// NotePages names the pages that were passed over, unless the designer chose the one to read.
func NotePages(f *read.File, pages []Page, chosen int) {
	if f.Page != 0 || len(pages) < 2 {
		return
	}
	var names []catalog.Text
	for i, p := range pages {
		if name := read.Brief(oneLine(p.Name)); name == "" {
			names = append(names, catalog.ChartPageOnLine.With(i+1, p.At.Line))
		} else {
			names = append(names, catalog.ChartPageNamed.With(i+1, name))
		}
	}
	this, others := names[chosen], append(names[:chosen:chosen], names[chosen+1:]...)
	f.Note(pages[chosen].At, catalog.ChartPagesPassedOver.With(this, some(others, mostListed)), catalog.ChartPickPage.With(catalog.Option("Page")))
}

// mostListed is how many boxes or pages a message names.
const mostListed = 100

// some lists texts, or the first of them and how many more there are.
func some(texts []catalog.Text, most int) catalog.Text {
	if len(texts) > most {
		return catalog.ChartListGoesOn.With(catalog.Join(catalog.ListComma, texts[:most]...), len(texts)-most)
	}
	return catalog.And(texts...)
}
