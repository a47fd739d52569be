package wayout

import (
	"maps"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read/document"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// setOptions gives some of a level's options other values, in a new slice, and returns their
// indexes. Its mistakes name the file, since that decides what options there are.
func setOptions(l *level.Level, set map[string]string) (changed []int, err error) {
	var mistakes diag.List
	refuse := func(id string, reason, fix catalog.Text) {
		mistakes.Add(level.Position{}, catalog.CannotSetOption.With(catalog.Option("Set"), id, reason), fix)
	}
	l.Options = slices.Clone(l.Options)
	for _, id := range slices.Sorted(maps.Keys(set)) {
		i := slices.IndexFunc(l.Options, func(o level.Option) bool { return ident.Key(o.ID) == ident.Key(id) })
		switch value, isNumber, ok := document.OptionValue(set[id]); {
		case i < 0:
			refuse(id, catalog.NoSuchOption, suggestOption(l, id))
		case !ok:
			refuse(id, catalog.NotAnOptionValue.With(set[id]), catalog.GiveOptionValue.With(catalog.ShapeOptionValue))
		case slices.Contains(changed, i):
			refuse(id, catalog.OptionSetTwice, nil)
		default:
			l.Options[i].Value, l.Options[i].IsNumber, changed = value, isNumber, append(changed, i)
		}
	}
	return changed, mistakes.Err(l.Source)
}

// suggestOption returns the fix for an id that is none of a level's options.
func suggestOption(l *level.Level, id string) catalog.Text {
	const mostListed = 12
	var ids []string
	for _, o := range l.Options {
		ids = append(ids, o.ID)
	}
	if meant, ok := ident.Closest(id, slices.Values(ids)); ok {
		return catalog.DidYouMean.With(meant)
	}
	if len(ids) == 0 || len(ids) > mostListed {
		return catalog.AddItUnder.With("options")
	}
	return catalog.ItsOptionsAre.With(catalog.And(catalog.Each(ids, func(id string) catalog.Text { return catalog.Quoted.With(id) })...))
}
