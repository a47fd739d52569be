package check

import (
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/check/explain"
)

// A whole game has hundreds of rooms and doors that no play uses, and of names that nothing
// reads. One finding for each would bury its traps. So in a level with regions, a crowd of
// findings of one code becomes one finding for each cause, which lists them by region.

const (
	crowd         = 8 // more findings of one code than this are grouped
	smallestGroup = 3 // a cause with fewer findings goes with the other causes
	namesInLine   = 6
)

// isCrowd reports whether so many findings are to be grouped.
func (c *checker) isCrowd(findings int) bool {
	if findings > crowd && c.regions == nil {
		c.regions = c.world.Regions()
	}
	return findings > crowd && c.regions.Any()
}

// groupDead reports some dead content of one kind, with one finding for each cause. What is
// only implied is left out.
func (c *checker) groupDead(dead *explain.Dead, all []deadPart, message *catalog.Entry) {
	var causes []explain.DeadCause
	byCause := map[explain.DeadCause][]deadPart{}
	for _, d := range all {
		if c.accepts(d.Finding) {
			c.Ignored++
		} else if !d.Implied {
			cause := dead.CauseOf(d.part)
			if byCause[cause] == nil && cause != (explain.DeadCause{}) {
				causes = append(causes, cause)
			}
			byCause[cause] = append(byCause[cause], d)
		}
	}
	others := byCause[explain.DeadCause{}]
	for _, cause := range causes {
		if group := byCause[cause]; len(group) < smallestGroup {
			others = append(others, group...)
		} else {
			c.Findings = append(c.Findings, c.groupOf(group, catalog.Labelled.With(message.With(len(group)), dead.Tell(cause))))
		}
	}
	if len(others) > crowd/2 {
		f := c.groupOf(others, message.With(len(others)))
		first, why := others[0].tell(others[0].part.Index, true)
		f.Notes = slices.Concat(f.Notes, []diag.Note{{Label: catalog.FirstOfThemLabel, Text: first}}, why)
		c.Findings = append(c.Findings, f)
		return
	}
	for _, d := range others {
		d.Message, d.Notes = d.tell(d.part.Index, true)
		c.Findings = append(c.Findings, d.Finding)
	}
}

// groupOf returns the finding for some dead content, which it sorts. It stands at the first of them.
func (c *checker) groupOf(group []deadPart, message catalog.Text) Finding {
	slices.SortStableFunc(group, func(a, b deadPart) int { return a.part.Index - b.part.Index })
	f := group[0].Finding
	f.Message = message
	var regions []int
	byRegion := map[int][]catalog.Text{}
	for _, d := range group {
		region, name := c.locate(d)
		if byRegion[region] == nil {
			regions = append(regions, region)
		}
		byRegion[region] = append(byRegion[region], name)
	}
	for _, region := range regions {
		var heading catalog.Text = catalog.OutsideRegions
		if region != world.WholeLevel {
			heading = catalog.Verbatim(c.regions.All[region].Name)
		}
		for line := range slices.Chunk(byRegion[region], namesInLine) {
			f.Notes = append(f.Notes, diag.Note{Text: catalog.Labelled.With(heading, catalog.Join(catalog.ListComma, line...))})
		}
	}
	f.Notes[0].Label = catalog.WhereLabel
	return f
}

// locate returns the outermost region of some dead content, and its name in a list of that region.
func (c *checker) locate(d deadPart) (region int, name catalog.Text) {
	var lineage []int
	if d.room != world.None {
		lineage = c.regions.Lineage(c.regions.Of[d.room])
	}
	var path []string
	for i, each := range lineage {
		if i == 0 {
			region = each
		} else {
			path = append(path, c.regions.All[each].Name)
		}
	}
	switch {
	case d.Room != world.None:
		return region, catalog.Quoted.With(strings.Join(append(path, c.regions.LocalName(d.room)), "/"))
	case d.Action != world.None:
		return region, catalog.Quoted.With(c.names.Action(d.Action))
	case d.Line > 0:
		return region, catalog.WrittenOnLine.With(catalog.NumberedDoor.With(d.Door+1), d.Line)
	}
	return region, catalog.NumberedDoor.With(d.Door + 1)
}

// A listed is a note, and the name that stands for it in a list.
type listed struct {
	Finding
	name catalog.Text
}

// addNotes reports some notes of one code that are not accepted: one by one, or as one if
// they are a crowd.
func (c *checker) addNotes(notes []listed, message *catalog.Entry) {
	if !c.isCrowd(len(notes)) {
		for _, note := range notes {
			c.add(note.Finding)
		}
		return
	}
	if notes = slices.DeleteFunc(notes, func(note listed) bool { return note.Implied }); len(notes) <= crowd {
		c.addNotes(notes, message)
		return
	}
	f := notes[0].Finding
	f.Message, f.Notes = message.With(len(notes)), nil
	for line := range slices.Chunk(notes, namesInLine) {
		names := catalog.Each(line, func(note listed) catalog.Text { return catalog.Quoted.With(note.name) })
		f.Notes = append(f.Notes, diag.Note{Text: catalog.Join(catalog.ListComma, names...)})
	}
	f.Notes[0].Label = catalog.WhichLabel
	c.Findings = append(c.Findings, f)
}
