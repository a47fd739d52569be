package generate

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// A flaw is a guarantee that a level breaks. The zero flaw is none.
type flaw struct {
	kind *catalog.Entry
	room string // that is unreachable
}

func (f flaw) text() catalog.Text {
	if f.kind == catalog.FlawUnreachable {
		return f.kind.With(f.room)
	}
	return f.kind
}

// compare puts flaws in a fixed order, for a message that lists several.
func (f flaw) compare(other flaw) int {
	order := []*catalog.Entry{catalog.FlawUnusable, catalog.FlawUnwinnable, catalog.FlawSoftlock, catalog.FlawWonAtStart, catalog.FlawUnreachable}
	return cmp.Or(slices.Index(order, f.kind)-slices.Index(order, other.kind), cmp.Compare(f.room, other.room))
}

// flawIn returns a guarantee that a level is proved to break.
func flawIn(w *world.World, facts softlock.Facts) flaw {
	switch {
	case facts.Winnable == softlock.No:
		return flaw{kind: catalog.FlawUnwinnable}
	case facts.Softlock == softlock.Yes:
		return flaw{kind: catalog.FlawSoftlock}
	case facts.Used == nil:
		return flaw{}
	}
	return unreachable(w, facts.Used.Rooms)
}

// unreachable returns the flaw that a room is not entered, unless the designer accepts that.
func unreachable(w *world.World, entered []bool) flaw {
	const code = "unreachable-room"
	for i, room := range w.Level.Rooms {
		if !entered[i] && !slices.Contains(w.Level.Ignore, code) && !slices.Contains(room.Ignore, code) {
			return flaw{catalog.FlawUnreachable, room.ID}
		}
	}
	return flaw{}
}
