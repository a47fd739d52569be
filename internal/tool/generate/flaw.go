package generate

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// A flaw is a guarantee that a level breaks. The zero flaw is none.
type flaw struct {
	kind flawKind
	room string // that is unreachable
}

// The kinds of flaw, in the order in which a message lists those that are equally common.
type flawKind uint8

const (
	flawless flawKind = iota
	partUnusable
	unwinnable
	hasSoftlock
	wonAtStart
	roomUnreachable
)

func (f flaw) text() catalog.Text {
	switch f.kind {
	case flawless:
	case partUnusable:
		return catalog.FlawUnusable
	case unwinnable:
		return catalog.FlawUnwinnable
	case hasSoftlock:
		return catalog.FlawSoftlock
	case wonAtStart:
		return catalog.FlawWonAtStart
	case roomUnreachable:
		return catalog.FlawUnreachable.With(f.room)
	}
	return nil
}

// flawIn returns a guarantee that a level is proved to break.
func flawIn(w *world.World, facts softlock.Facts) flaw {
	switch {
	case facts.Winnable == softlock.No:
		return flaw{kind: unwinnable}
	case facts.Softlock == softlock.Yes:
		return flaw{kind: hasSoftlock}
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
			return flaw{roomUnreachable, room.ID}
		}
	}
	return flaw{}
}
