package explain

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/amend"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/tool/softlock"
	"example.com/wayout/level"
)

// This file finds the fixes for what the reader of YAML warns of. They change how a value is
// spelt, and so are made in the text alone.

// A respelling is one way to settle what a doubtful value means.
type respelling struct {
	of     *catalog.Entry // the warning
	words  *catalog.Entry
	change func(amend.Value)

	// everywhere, unless nil, makes it change all the values with that warning, and has the
	// words for several. A name has to be spelt alike wherever it stands.
	everywhere *catalog.Entry
}

func respellings() []respelling {
	return []respelling{
		{catalog.HashCutsValue, catalog.FixQuoteWithHash, amend.Value.QuoteWithComment, catalog.FixQuoteAllWithHash},
		{catalog.HashCutsValue, catalog.FixSpaceHash, amend.Value.SpaceComment, nil},
		{catalog.ReadAsOneItem, catalog.FixSplitItems, amend.Value.Split, nil},
		{catalog.ReadAsOneItem, catalog.FixQuoteItem, amend.Value.Quote, nil},
		{catalog.FieldHasNoValue, catalog.FixSetTrue, amend.Value.SetTrue, nil},
		{catalog.FieldHasNoValue, catalog.FixRemoveField, amend.Value.RemoveField, nil},
	}
}

// Misread returns the fixes for the reader's warning at a place. used is what the level's
// plays use, or nil if that is not known.
func (x *Explainer) Misread(at level.Position, used *softlock.Content) (fixes []diag.Fix) {
	if x.levelLeft <= 0 || x.openSource().document == nil {
		return nil
	}
	x.begin()
	for _, r := range respellings() {
		var places []level.Position
		for _, warning := range x.source.warnings {
			if catalog.Is(warning.Message, r.of) && (warning.Position == at || r.everywhere != nil) {
				places = append(places, warning.Position)
			}
		}
		if !slices.Contains(places, at) {
			continue
		}
		edited := x.editSource(func(e *amend.Editor) { e.Respell(places, r.change) })
		if edited == nil || len(edited.warnings) > len(x.source.warnings)-len(places) ||
			x.winsAndKeeps(edited.world, used) == fails || !x.isInTime(edited.world) {
			continue
		}
		fix := diag.Fix{Message: r.words, Edits: edited.edits}
		if len(places) > 1 {
			fix.Message = r.everywhere.With(len(places))
		}
		fixes = append(fixes, fix)
	}
	return fixes
}
