package explain

import (
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// Dead explains the content that no play uses. What even a flood does not reach is
// explained by a chain. The rest either comes after the win, or asks for things that
// no play has at the right time and place.
type Dead struct {
	*Explainer
	from     *rules.State
	might    *reach.Result
	used     *softlock.Content
	afterWin *softlock.Content // what would be used if play went on after a win; nil if not known
}

// Dead returns the explainer of the content that is not in facts.Used.
func (x *Explainer) Dead(facts softlock.Facts) *Dead {
	x.begin()
	d := &Dead{Explainer: x, from: rules.Begin(x.world), used: facts.Used}
	d.might = reach.From(d.from, reach.Options{})
	floodsMore := !slices.Equal(d.might.Rooms, d.used.Rooms) || !slices.Equal(d.might.Doors, d.used.Doors) || !slices.Equal(d.might.Actions, d.used.Actions)
	if floodsMore && facts.Winnable == softlock.Yes {
		x.left = max(x.left, 2*facts.Work)
		d.afterWin = x.factsAfter(setGoal(never)).Used
	}
	return d
}

// Room returns the message about a room, and with why, the notes that give its reason.
func (d *Dead) Room(room int, why bool) (catalog.Text, []diag.Note) {
	message := catalog.DeadRoom.With(d.room(room))
	switch {
	case d.afterWin != nil && d.afterWin.Rooms[room]:
		return catalog.DeadRoomAfterWin.With(d.room(room)), nil
	case !why || !d.features.Within(Supported) || d.searched > mostSearched:
		return message, nil
	case !d.might.Rooms[room]:
		return message, d.chainNotes(func(c *chain) { c.followRooms([]int{room}, c.entered) })
	}
	var notes []diag.Note
	for i := range d.world.Doors {
		door := &d.world.Doors[i]
		if (door.To == room || door.From == room && !door.OneWay) && d.used.Rooms[door.Beyond(room)] {
			if !d.used.Doors[i] {
				notes = append(notes, d.neverMet(doorTo(i, room), entryTo(room))...)
			} else if d.features.Has(world.Guards) {
				return catalog.DeadRoomGuarded.With(d.room(room)), nil
			}
		}
	}
	return message, shorten(notes, catalog.MoreDoorsOmitted)
}

// Door is Room for a door.
func (d *Dead) Door(index int, why bool) (catalog.Text, []diag.Note) {
	index = nearestCopy(d.world, d.might, index)
	message, to := catalog.DeadDoor.With(d.doorBetween(index)), d.world.Doors[index].To
	if exit, ok := d.shutExit(index); ok {
		to = exit
	}
	switch {
	case d.isDoorAfterWin(index):
		return catalog.DeadDoorAfterWin.With(d.doorBetween(index)), nil
	case !why || !d.features.Within(Supported):
		return message, nil
	case !d.might.Doors[index]:
		return message, d.chainNotes(func(c *chain) { c.followUnusedDoor(index) })
	}
	return message, d.neverMet(doorTo(index, to), entryTo(to))
}

// shutExit returns the exit beyond a door, if play gets to its other side and is stopped there
// by what it needs. That it could be crossed back from the exit, after the win, is beside the point.
func (d *Dead) shutExit(index int) (exit int, ok bool) {
	door := &d.world.Doors[index]
	for _, far := range []int{door.To, door.From} {
		if near := door.Beyond(far); !door.OneWay && d.world.Rooms[far].Exit && !d.world.Rooms[near].Exit && d.used.Rooms[near] {
			return far, true
		}
	}
	return world.None, false
}

func (d *Dead) isDoorAfterWin(index int) bool {
	_, isShut := d.shutExit(index)
	return d.afterWin != nil && d.afterWin.Doors[index] && !isShut
}

// Action is Room for an action.
func (d *Dead) Action(index int, why bool) (catalog.Text, []diag.Note) {
	message := catalog.DeadAction.With(d.action(index))
	switch action := &d.world.Actions[index]; {
	case d.afterWin != nil && d.afterWin.Actions[index]:
		return catalog.DeadActionAfterWin.With(d.action(index)), nil
	case !why || !d.features.Within(Supported):
		return message, nil
	case !d.might.Actions[index]:
		return message, d.chainNotes(func(c *chain) { c.followAction(index) })
	case action.Players > 1 || action.NPC != world.None:
		return message, nil // its needs may be met, and those who take part never in place together
	}
	return message, d.neverMet(actionAt(index))
}

func (d *Dead) chainNotes(follow func(*chain)) []diag.Note {
	c := d.newChain(d.from, d.might, false)
	follow(c)
	return c.notes(catalog.WhyLabel)
}

// neverMet lists what is asked for by the sites of a step that is never allowed.
func (d *Dead) neverMet(sites ...site) []diag.Note {
	sites = slices.DeleteFunc(sites, func(s site) bool { return len(d.world.Needs(s.Part)) == 0 })
	if len(sites) == 0 {
		return nil
	}
	asked := catalog.AndClauses(catalog.Each(sites, d.allAsked)...)
	return []diag.Note{{Label: catalog.WhyLabel, Text: catalog.DeadNeverMet.With(asked)}}
}
