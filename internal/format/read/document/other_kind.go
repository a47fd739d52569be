package document

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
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
	fields, unknown, editor := levelPart.outline(), 0, ""
	for key, v := range root.pairs() {
		if !key.isScalar() || isExtra(key.text()) {
			continue
		}
		field := levelPart.find(key.text())
		if field < 0 {
			if unknown++; unknown > mostUnknown || !d.Going() {
				break
			}
			field = meantField(fields, key.text())
		}
		if field >= 0 && slices.Contains([]string{"rooms", "doors", "actions", "goal"}, fields.fields[field]) || v.is(noColon) {
			return false
		}
		if name, ok := tileEditors[key.text()]; ok {
			editor = name
		}
	}
	switch {
	case editor != "":
		d.Mistakes.Add(level.Position{}, catalog.FileIsTileMap.With(editor), nil)
	case unknown >= 3:
		d.Mistakes.Add(root.at(), catalog.FileHasNoLevelFields, nil)
	}
	return editor != "" || unknown >= 3
}

// mostUnknown is how many unknown fields are looked at.
const mostUnknown = 200

// meantField returns the field that an unknown name is a typo or a synonym of, or -1.
func meantField(o outline, name string) int {
	meant, ok := ident.Closest(name, slices.Values(o.fields))
	if !ok {
		meant = synonymOf(o, name)
	}
	return slices.Index(o.fields, meant)
}
