package explain

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
	"example.com/wayout/level"
)

// Unwinnable returns the reason why no play wins the level, given that none
// does. used is what its plays use, or nil if that is not known.
func (x *Explainer) Unwinnable(used *softlock.Content) diag.Diagnostic {
	c := x.cause(used)
	d := diag.Diagnostic{
		Code: "unsolvable", Severity: level.SeverityError, Position: c.at,
		Message: cmp.Or[catalog.Text](c.text, catalog.CauseUnknown), Notes: c.notes,
	}
	d.Offer(x.mend(c.edits, used))
	return d
}

func (x *Explainer) cause(used *softlock.Content) *cause {
	x.begin()
	from := rules.Begin(x.world)
	if npc := from.Catcher(); npc != world.None {
		text := catalog.CauseCaughtAtStart.With(x.npc(npc), x.room(x.world.NPCs[npc].RoomAt(0)))
		return because(text, x.world.Level.NPCs[npc].At, x.ifItWins(x.removeCatches(npc))...)
	}
	if c := x.floodCause(); c != nil {
		return x.withOtherCauses(c)
	}
	if used == nil && x.isGame() {
		used = softlock.SurveyContent(x.budget, x.world)
	} else if used == nil {
		x.left /= 3
		used = x.factsAfter().Used
		x.begin()
	}
	blocked := x.frontier(used)
	blocked = blocked[:min(len(blocked), mostCandidates)]
	var found *cause
	trialsFirst := x.suitsTrials()
	if trialsFirst {
		found = x.causeByTrial(blocked)
		x.begin()
	}
	if found == nil && used != nil && x.features == 0 {
		found = x.mirageCause(used)
	}
	if found == nil && !trialsFirst {
		found = x.causeByTrial(blocked)
	}
	if found == nil {
		found = because(catalog.CauseUnknown, x.world.Level.Where("goal", 0))
	}
	if found.notes == nil {
		found.notes = x.howFar(used, blocked)
	}
	return found
}

// suitsTrials reports whether to look for a cause by many trials. In a whole game they are
// slow, and worth it only if something can be used up.
func (x *Explainer) suitsTrials() bool {
	return !x.isGame() || slices.ContainsFunc(allNeeds(x.world), need.Spends)
}

// causeByTrial tries the likeliest and most telling kinds of cause first, and of
// each kind those at the places where play is blocked. It returns nil if it finds none.
func (x *Explainer) causeByTrial(blocked []site) *cause {
	all := preferring(allNeeds(x.world), func(n need) bool {
		return slices.ContainsFunc(blocked, func(s site) bool { return s.Part == n.Part })
	})
	amounts, restrictions, unmet := x.amounts(all), x.restrictions(), x.unmetNeeds(all)
	for _, find := range []func() *cause{
		func() *cause { return x.blameOne(amounts) },
		func() *cause { return x.blameFewest(amounts) },
		x.tooFewPlayers,
		func() *cause { return x.leftBehind(all) },
		func() *cause { return x.blameOne(restrictions) },
		func() *cause { return x.blameFewest(slices.Concat(amounts, restrictions)) },
		func() *cause { return x.blameOne(unmet[:min(len(unmet), mostCandidates)]) },
		func() *cause { return x.blameFewest(slices.Concat(amounts, restrictions, unmet)) },
	} {
		if found := find(); found != nil {
			return found
		}
	}
	return nil
}

// frontier returns the sites at which play is blocked: the doors and actions that it
// gets to but never uses, and the ways into the rooms behind those doors. It lists
// only those that ask for something.
func (x *Explainer) frontier(used *softlock.Content) (sites []site) {
	if used == nil {
		return nil
	}
	seen := map[site]bool{}
	add := func(s site) {
		if len(x.world.Needs(s.Part)) > 0 && !seen[s] {
			sites, seen[s] = append(sites, s), true
		}
	}
	for i := range x.world.Doors {
		door := &x.world.Doors[i]
		far := door.To
		if !door.OneWay && !used.Rooms[door.From] {
			far = door.From
		}
		if !used.Doors[i] && used.Rooms[door.Beyond(far)] {
			add(doorTo(i, far))
			add(entryTo(far))
		}
	}
	for i := range x.world.Actions {
		places, anywhere := x.world.Places(i)
		if !used.Actions[i] && (anywhere || slices.ContainsFunc(places, func(room int) bool { return used.Rooms[room] })) {
			add(actionAt(i))
		}
	}
	return sites
}

// howFar tells how far play gets, and what blocks it there.
func (x *Explainer) howFar(used *softlock.Content, blocked []site) []diag.Note {
	if used == nil {
		return nil
	}
	var entered []int
	for room, is := range used.Rooms {
		if is {
			entered = append(entered, room)
		}
	}
	var notes, stops []diag.Note
	switch {
	case len(entered) == len(used.Rooms):
	case len(entered) > longestList:
		notes = []diag.Note{{Label: catalog.ReachLabel, Text: catalog.PlayGetsToSoMany.With(len(entered), len(used.Rooms))}}
	default:
		notes = []diag.Note{{Label: catalog.ReachLabel, Text: catalog.PlayGetsOnlyTo.With(catalog.And(catalog.Each(entered, x.room)...))}}
	}
	for _, s := range blocked {
		stops = append(stops, diag.Note{Text: x.allAsked(s), Position: x.world.Meta(s.Part).At})
	}
	return append(notes, labelled(catalog.StuckLabel, shorten(stops, catalog.MorePlacesOmitted))...)
}
