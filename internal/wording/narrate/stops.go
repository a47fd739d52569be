package narrate

import (
	"cmp"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A Stop is a line of a route that is told by region: a step on which something
// happens, together with the walk that leads to it. It lasts from the start of the
// walk to the end of the step. A wait is a Stop that has only its Line.
type Stop struct {
	Line
	Step   int          // the number, from 1, of the step on which it happens
	Room   int          // in which it ends
	Region catalog.Text // the outermost region of that room, which Text leaves out; nil if there is none
	Way    catalog.Text // the areas that the walk passes, and the items that it is the first to need; may be nil
}

// IsWait reports whether the stop is a stretch in which nobody does anything.
func (s Stop) IsWait() bool { return s.Step == 0 }

// Heading returns what a list puts above the stop, unless the stop before has the same.
// It is nil for a wait.
func (s Stop) Heading() catalog.Text {
	if s.Region == nil && !s.IsWait() {
		return catalog.OutsideRegions
	}
	return s.Region
}

// Stops tells a legal play that begins at from by region. It returns nil for a play
// that is better told step by step, because it is short or enters no region.
func (n Narrator) Stops(from *rules.State, play rules.Play) []Stop {
	if len(play.Steps) <= longRoute {
		return nil
	}
	if n.regions = n.World.Regions(); !n.regions.Any() {
		return nil
	}
	it := itinerary{Narrator: n, walks: make([]*leg, len(from.Players)), told: toldNotes{}, busyUntil: busyUntil(from)}
	replay(from, play, it.add)
	if !it.entersRegion {
		return nil
	}
	it.waitUntil(play.Time)
	it.endWalks(everyone)
	slices.SortStableFunc(it.legs, func(a, b leg) int { return cmp.Compare(a.number, b.number) })
	return it.stops()
}

// A leg is a walk by one player, a step, a walk and then a step, or a wait. Its draft
// is that of its last step, but starts when the walk does and has all of its rooms.
type leg struct {
	draft
	number     int       // of its last step; for a wait, of the step before
	usedToWalk world.Bag // what its moves need and keep
}

// An itinerary cuts a play into legs.
type itinerary struct {
	Narrator
	legs         []leg
	walks        []*leg // by player: the moves since the last stop, or nil
	told         toldNotes
	steps        int // so far
	busyUntil    int
	entersRegion bool
}

func (it *itinerary) add(s *rules.State, st rules.Step) {
	it.waitUntil(s.Time)
	it.steps++
	it.under, _ = it.locate(s.Describe(st).To)
	l, player := leg{draft: it.draft(s, st), number: it.steps}, st.Players.First()
	it.told.dropRepeated(&l.draft)
	it.busyUntil, it.entersRegion = max(it.busyUntil, l.Until), it.entersRegion || it.under != world.WholeLevel
	if st.Kind == world.Move {
		l.usedToWalk, l.used = l.used, nil
	}
	if walk := it.walks[player]; walk != nil && walk.Players == l.Players && walk.Until == l.At {
		l.At, l.rooms, l.usedToWalk = walk.At, append(walk.rooms, l.rooms[1]), append(walk.usedToWalk, l.usedToWalk...)
		it.walks[player] = nil
	}
	it.endWalks(st.Players)
	if l.Text == nil && l.remarks == nil && l.Notes == nil {
		it.walks[player] = &l
	} else {
		it.legs = append(it.legs, l)
	}
}

const everyone = ^rules.Team(0)

// endWalks makes a leg of the walk of each of some players, who pause or meet others.
func (it *itinerary) endWalks(team rules.Team) {
	for player, walk := range it.walks {
		if walk != nil && team&rules.Only(player) != 0 {
			it.legs, it.walks[player] = append(it.legs, *walk), nil
		}
	}
}

// waitUntil adds a wait, if nobody does anything for a while before a time.
func (it *itinerary) waitUntil(time int) {
	if time > it.busyUntil {
		it.endWalks(everyone)
		it.legs = append(it.legs, leg{draft: draft{Line: it.Wait(it.busyUntil, time)}, number: it.steps})
		it.busyUntil = time
	}
}

// stops words the legs. Players who go side by side share a stop.
func (it *itinerary) stops() (stops []Stop) {
	needed := map[int]int{} // by item: the most that a walk has needed so far
	for i, l := range it.legs {
		if l.Players == 0 {
			stops = append(stops, Stop{Line: l.Line})
			continue
		}
		if last := len(stops) - 1; i > 0 && sideBySide(it.legs[i-1].draft, l.draft) && stops[last].Players&l.Players == 0 {
			stops[last].Players, stops[last].Step = stops[last].Players|l.Players, l.number
			continue
		}
		stop := Stop{Step: l.number, Room: l.rooms[len(l.rooms)-1]}
		if it.under, _ = it.locate(stop.Room); it.under != world.WholeLevel {
			stop.Region = it.named(it.regions.All[it.under].Name)
		}
		if l.Text == nil {
			l.Text = catalog.GoTo.With(it.Room(stop.Room))
		}
		var first draft
		for _, x := range l.usedToWalk {
			if x.Count > needed[x.Item] {
				needed[x.Item] = x.Count
				first.use(x)
			}
		}
		uncoloured := it.Narrator
		uncoloured.Style = false
		stop.Line = it.finish(l.draft)
		stop.Way = catalog.Join(catalog.Semicolon, about(catalog.ByWayOf, it.passed(l.rooms)), about(catalog.FirstUseOf, uncoloured.Bag(first.used)))
		stops = append(stops, stop)
	}
	return stops
}

// locate returns the outermost region that a room is in, and the regions within that
// one, outermost first. A region that holds every room says nothing, and is skipped.
func (n Narrator) locate(room int) (outermost int, within []int) {
	lineage := slices.DeleteFunc(n.regions.Lineage(n.regions.Of[room]), func(region int) bool {
		return n.regions.All[region].Size == len(n.World.Rooms)
	})
	if len(lineage) == 0 {
		return world.WholeLevel, nil
	}
	return lineage[0], lineage[1:]
}

// nameUnderHeading returns the path to a room, less the region that heads its stop.
func (n Narrator) nameUnderHeading(room int) string {
	var names []string
	outermost, within := n.locate(room)
	if outermost != n.under && outermost != world.WholeLevel {
		names = append(names, n.regions.All[outermost].Name)
	}
	for _, region := range within {
		names = append(names, n.regions.All[region].Name)
	}
	return strings.Join(append(names, n.regions.LocalName(room)), "/")
}

// An area is what a walk is told by: a region just within an outermost one, or else a room.
type area struct {
	outermost int
	name      string
}

func (n Narrator) areaOf(room int) area {
	outermost, within := n.locate(room)
	if len(within) == 0 {
		return area{outermost, n.regions.LocalName(room)}
	}
	return area{outermost, n.regions.All[within[0]].Name}
}

// passed lists the areas between those of the first and the last of some rooms, or is
// nil if there are none. Unless they are all under the heading, it says which region
// each stretch of them is in: "Keep (Hall, Stairs) and Caves (Lake)".
func (n Narrator) passed(rooms []int) catalog.Text {
	var areas []area
	for _, room := range rooms {
		areas = append(areas, n.areaOf(room))
	}
	if areas = slices.Compact(areas); len(areas) <= 2 {
		return nil
	}
	var stretches []catalog.Text
	for areas = areas[1 : len(areas)-1]; len(areas) > 0; {
		region, length := areas[0].outermost, 1
		for length < len(areas) && areas[length].outermost == region {
			length++
		}
		names := elided(catalog.Each(areas[:length], func(a area) catalog.Text { return n.named(a.name) }))
		stretch := catalog.Join(catalog.ListComma, names...)
		if areas = areas[length:]; region != world.WholeLevel && (region != n.under || len(stretches)+len(areas) > 0) {
			stretch = catalog.Bracketed.With(n.named(n.regions.All[region].Name), stretch)
		}
		stretches = append(stretches, stretch)
	}
	return catalog.Join(catalog.ListComma, elided(stretches)...)
}

// elided replaces the middle of a long list with a count of what is left out.
func elided(list []catalog.Text) []catalog.Text {
	const head = mostDetails / 2
	if cut := len(list) - mostDetails + 1; cut > 1 {
		return slices.Replace(list, head, head+cut, catalog.PlacesOmitted.With(cut))
	}
	return list
}
