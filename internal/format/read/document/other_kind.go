package document

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// tileEditors has, by a field that only its files have, the name of a program that edits maps.
var tileEditors = map[string]string{
	"__header__": "LDtk", "jsonVersion": "LDtk", "layerInstances": "LDtk",
	"tiledversion": "Tiled", "tilewidth": "Tiled", "ogmoVersion": "Ogmo Editor",
}

// otherKind refuses the YAML or JSON of another program, each of whose fields would be a mistake.
// Such a file has several fields that a level has not, and none that is, or seems meant to be,
// one of those that make a level.
func (d *decoder) otherKind(root value) bool {
	fields := levelPart.outline()
	makesLevel := func(field int) bool {
		return field >= 0 && slices.Contains([]string{"rooms", "doors", "actions", "goal"}, fields.fields[field])
	}
	unknown, mistyped, editor := 0, false, ""
	for key, v := range root.pairs() {
		if !key.isScalar() || isExtra(key.text()) || !d.Going() {
			continue
		}
		field := levelPart.find(key.text())
		if makesLevel(field) {
			return false
		}
		if field < 0 {
			unknown, editor = unknown+1, cmp.Or(editor, tileEditors[key.text()])
			mistyped = mistyped || v.is(noColon) || unknown <= diag.Cap && makesLevel(meantField(fields, key.text()))
		}
	}
	switch {
	case editor != "":
		d.Mistakes.Add(level.Position{}, catalog.FileIsTileMap.With(editor), nil)
	case unknown >= 3 && !mistyped:
		d.Mistakes.Add(level.Position{}, catalog.FileHasNoLevelFields, nil)
	default:
		return false
	}
	return true
}

// meantField returns the field that an unknown name is a typo or a synonym of, or -1.
func meantField(o outline, name string) int {
	meant, ok := ident.Closest(name, slices.Values(o.fields))
	if !ok {
		meant = synonymOf(o, name)
	}
	return slices.Index(o.fields, meant)
}
