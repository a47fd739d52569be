package explain

import (
	"bytes"

	"example.com/wayout/internal/format"
	"example.com/wayout/internal/format/amend"
	"example.com/wayout/internal/format/read/sheet"
	"example.com/wayout/internal/format/write"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// A source is the text of the level, as far as fixes can edit it.
type source struct {
	// document is nil if the level is not in YAML or JSON, or is not what its text says
	// because a program has changed it. Its fixes then have only words.
	document *amend.Document
	warnings []diag.Diagnostic // that the reader gives about the text

	sheet *sheet.Editor // likewise for a level that is a sheet; it has made no change
}

func (x *Explainer) openSource() *source {
	if x.source != nil {
		return x.source
	}
	x.source = &source{}
	if l := x.world.Level; format.IsDocument(l) {
		if fresh := x.readAfresh(l.Source.Text); fresh != nil && isSameLevel(fresh.world, x.world) {
			x.source = &source{document: amend.Open(x.budget, l.Source.Text), warnings: fresh.warnings}
		}
	} else if x.IsSheet() {
		x.source.sheet = x.openSheet()
	}
	return x.source
}

func isSameLevel(a, b *world.World) bool {
	first, errFirst := write.JSON(a.Level)
	second, errSecond := write.JSON(b.Level)
	return errFirst == nil && errSecond == nil && bytes.Equal(first, second) && len(a.Start) == len(b.Start)
}

// A reading is what a text of the level says.
type reading struct {
	world    *world.World
	warnings []diag.Diagnostic
	edits    []level.Edit // that make the text of the file's own
	work     int          // that editing and reading it took
}

// editSource makes some changes in the open source, and reads the result. It returns nil
// if they cannot be made, or leave a mistake.
func (x *Explainer) editSource(change func(*amend.Editor)) *reading {
	editor := x.source.document.Edit()
	change(editor)
	edits := editor.Edits()
	if edits == nil {
		return nil
	}
	fresh := x.readAfresh(level.Fix{Edits: edits}.Apply(x.world.Level.Source.Text))
	if fresh != nil {
		fresh.edits = edits
		x.spend(fresh.work)
	}
	return fresh
}

// readAfresh reads a text as the level's own was read, with the same overrides and
// options. It returns nil if the text has a mistake.
func (x *Explainer) readAfresh(text string) *reading {
	from, b := x.world.Level.Source, x.budget.Capped(0, 0)
	defer func() { b.Release(int(b.Used())) }() // the level is dropped after one trial
	l, warnings, _ := format.Read(b, from.File, []byte(text), format.Options{Format: from.Format})
	if w := x.resolveAfresh(l); w != nil {
		return &reading{world: w, warnings: warnings, work: len(text)}
	}
	return nil
}

// resolveAfresh gives a level that has been read the same overrides and options. It
// returns nil if the level is nil or has a mistake.
func (x *Explainer) resolveAfresh(l *level.Level) *world.World {
	if l == nil {
		return nil
	}
	if l.Options = x.world.Level.Options; x.world.Override != nil { // no fix edits an option
		x.world.Override(l)
	}
	w, err := world.Resolve(l)
	if err != nil {
		return nil
	}
	return w
}
