package explain

import (
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
)

// A DeadCause is why no play uses a room, a door or an action, in brief. Causes can be
// compared, so that what has the same one can be told together.
type DeadCause struct {
	kind deadKind
	name world.Name // that is lacking
}

type deadKind uint8

const (
	deadOtherwise deadKind = iota
	deadAfterWin
	deadCutOff
	deadLacking
)

// CauseOf returns the cause for a door, an action, or the entry to a room.
func (d *Dead) CauseOf(p world.Part) DeadCause {
	c, after, flooded := d.newChain(d.from, d.might, false), false, false
	var follow func()
	switch i := p.Index; p.Kind {
	case world.EntryPart:
		after, flooded, follow = d.afterWin != nil && d.afterWin.Rooms[i], d.might.Rooms[i], func() { c.followRooms([]int{i}, c.entered) }
	case world.DoorPart:
		after, flooded, follow = d.isDoorAfterWin(i), d.might.Doors[i], func() { c.followUnusedDoor(i) }
	case world.ActionPart:
		after, flooded, follow = d.afterWin != nil && d.afterWin.Actions[i], d.might.Actions[i], func() { c.followAction(i) }
	case world.StartPart, world.PilePart, world.GoalPart:
		return DeadCause{}
	}
	if after {
		return DeadCause{kind: deadAfterWin}
	} else if flooded || !d.features.Within(Supported) || d.searched > mostSearched {
		return DeadCause{}
	}
	switch follow(); {
	case len(c.links) == 0 && p.Kind == world.EntryPart:
		return DeadCause{kind: deadCutOff}
	case len(c.links) > 0 && c.links[0].test.TestsGain() && c.links[0].truth:
		return DeadCause{deadLacking, c.links[0].test.Name()}
	}
	return DeadCause{}
}

// Tell says what all that has a cause has in common. It is nil for the zero DeadCause, which
// stands for any other.
func (d *Dead) Tell(cause DeadCause) catalog.Text {
	switch cause.kind {
	case deadAfterWin:
		return catalog.DeadAllAfterWin
	case deadCutOff:
		return catalog.DeadAllCutOff
	case deadLacking:
		return catalog.DeadAllLack.With(d.name(cause.name))
	case deadOtherwise:
	}
	return nil
}
