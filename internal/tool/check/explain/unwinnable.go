package explain

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
	"example.com/wayout/level"
)

// Unwinnable returns the reason why no play wins a level, given that none does.
func Unwinnable(b *budget.Budget, w *world.World) level.Diagnostic {
	reason := []level.Diagnostic{New(b, w).Unwinnable(nil)}
	diag.Locate(w.Level.Source, reason)
	return reason[0]
}

// Unwinnable returns the reason why no play wins the level, given that none
// does. used is what its plays use, or nil if that is not known.
func (x *Explainer) Unwinnable(used *softlock.Content) level.Diagnostic {
	c := x.cause(used)
	return level.Diagnostic{Code: "unsolvable", Severity: level.SeverityError, Message: c.text, Position: c.at, Notes: c.notes, Fix: fixText(c.edits)}
}

func (x *Explainer) cause(used *softlock.Content) *cause {
	x.begin()
	from := rules.Begin(x.world)
	if npc := from.Catcher(); npc != world.None {
		return &cause{
			text: fmt.Sprintf("%s catches a player in %s before the first step", quote(x.world.NPCName(npc)), x.room(x.world.NPCs[npc].RoomAt(0))),
			at:   x.world.Level.NPCs[npc].At, edits: x.firstWinning(x.calming(npc)),
		}
	}
	if might := reach.From(from, reach.Options{}); !might.MightWin() {
		c := x.newChain(from, might, false).followWin()
		found := &cause{text: c.headline(), at: c.at, edits: c.fix()}
		if notes := c.notes("why"); len(notes) > 1 {
			found.notes = notes
		}
		return found
	}
	if used == nil {
		x.left /= 3
		used = x.survey().Used
		x.begin()
	}
	blocked := x.frontier(used)
	found := x.causeByTrial(blocked)
	found.notes = x.howFar(used, blocked)
	return found
}

// causeByTrial tries the likeliest and most telling kinds of cause first, and of
// each kind those at the places where play is blocked.
func (x *Explainer) causeByTrial(blocked []site) *cause {
	all := allNeeds(x.world)
	firstThose(all, func(n need) bool {
		return slices.ContainsFunc(blocked, func(s site) bool { return s.kind == n.kind && s.index == n.index })
	})
	for _, find := range []func([]need) *cause{x.shortage, x.haste, x.teamSize, x.leftBehind, x.oneEdit, x.unmet} {
		if found := find(all); found != nil {
			return found
		}
	}
	if len(blocked) > 0 {
		return &cause{text: "no play wins, and none gets past " + x.site(blocked[0]), at: x.meta(blocked[0]).At}
	}
	return &cause{text: "no play wins this level", at: x.world.Level.Where("goal", 0)}
}

// fix returns edits that let a play win a level whose sweep does not. It mends
// one chain, and if that only uncovers another, that one too.
func (c *chain) fix() []edit {
	var edits []edit
	for next := c; len(edits) < mostFixes; {
		candidates := next.candidates()
		for _, e := range candidates {
			if all := append(slices.Clone(edits), e); c.wins(nil, all...) {
				return all
			}
		}
		if len(candidates) == 0 || c.tired() {
			break
		}
		edits = append(edits, candidates[0])
		from := c.draft(nil, edits).state()
		might := reach.From(from, reach.Options{})
		if might.MightWin() || len(from.World.Doors) != len(c.world.Doors) {
			break
		}
		next = New(c.budget, from.World).newChain(from, might, false).followWin()
	}
	return nil
}

// candidates returns edits that might break a chain, from its end back.
func (c *chain) candidates() []edit {
	edits := slices.Clone(c.fixes)
	for _, l := range slices.Backward(c.links[max(0, len(c.links)-longestTelling):]) {
		least, more := atLeast(l.test, l.truth)
		if _, most := c.might.Range(l.test, 0); l.test.Kind == world.Held && more && least > most {
			edits = append(edits, c.placing(l.test.Index, least-most, c.world.Start[0]))
		}
		if l.test.Kind == world.At && len(c.world.Start) < world.MaxPlayers {
			edits = append(edits, c.fielding(len(c.world.Start)+1))
		}
		if l.kind != atGoal || len(c.world.Goal.Conjuncts()) > 1 || c.world.HasExit {
			edits = append(edits, c.removing(l.need))
		}
	}
	return edits
}

// frontier returns the doors and actions that play gets to but never uses, and
// the rooms behind those doors that ask for something.
func (x *Explainer) frontier(used *softlock.Content) []site {
	if used == nil {
		return nil
	}
	var sites []site
	for i := range x.world.Doors {
		door := &x.world.Doors[i]
		far := door.To
		if !door.OneWay && !used.Rooms[door.From] {
			far = door.From
		}
		if used.Doors[i] || !used.Rooms[door.Beyond(far)] {
			continue
		}
		for _, s := range []site{{atDoor, i, far}, {kind: atRoom, index: far}} {
			if len(needs(x.world, s)) > 0 && !slices.Contains(sites, s) && len(sites) < mostCandidates {
				sites = append(sites, s)
			}
		}
	}
	for i := range x.world.Actions {
		places := reach.Places(x.world, i)
		near := places == nil || slices.ContainsFunc(places, func(room int) bool { return used.Rooms[room] })
		if s := (site{kind: atAction, index: i}); !used.Actions[i] && near && len(needs(x.world, s)) > 0 && len(sites) < mostCandidates {
			sites = append(sites, s)
		}
	}
	return sites
}

// howFar tells how far play gets, and what blocks it there.
func (x *Explainer) howFar(used *softlock.Content, blocked []site) []level.Note {
	if used == nil {
		return nil
	}
	var entered []string
	for room, is := range used.Rooms {
		if is {
			entered = append(entered, x.room(room))
		}
	}
	var notes []level.Note
	if len(entered) > longestList && len(entered) < len(used.Rooms) {
		notes = append(notes, level.Note{Label: "reach", Text: fmt.Sprintf("play gets to %d of the %s", len(entered), terminal.Plural(len(used.Rooms), "room"))})
	} else if len(entered) < len(used.Rooms) {
		notes = append(notes, level.Note{Label: "reach", Text: "play gets only to " + list(entered)})
	}
	var stops []level.Note
	for _, s := range blocked {
		stops = append(stops, level.Note{Text: x.siteOnLine(s) + " needs " + x.asksAll(s), Position: x.meta(s).At})
	}
	return append(notes, labelled("stuck", shorten(stops, "place"))...)
}

func (x *Explainer) asksAll(s site) string {
	var asked []string
	for _, n := range needs(x.world, s) {
		switch n.field {
		case "consumes":
			asked = append(asked, x.asks(n)+" to spend")
		case "toll":
			asked = append(asked, x.asks(n)+" as a toll")
		default:
			asked = append(asked, x.asks(n))
		}
	}
	return list(asked)
}
