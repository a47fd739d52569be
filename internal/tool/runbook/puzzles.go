package runbook

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/forecast"
	"example.com/wayout/level"
)

// A puzzle is what a game master ticks off: an action, the search of a room, or a door
// that takes a key or is a puzzle itself.
type puzzle struct {
	world.Part
	name, place catalog.Text // the place is nil for anywhere
	milestone   forecast.Milestone
	written     level.Action // the designer's words about it
}

// listPuzzles lists those that teams meet, in order, and then the rest.
func (b *Book) listPuzzles() {
	add := func(part world.Part, milestone forecast.Milestone) {
		if p, ok := b.puzzleOf(part); ok && b.numbers[part] == 0 {
			p.milestone = milestone
			b.puzzles = append(b.puzzles, p)
			b.numbers[part] = len(b.puzzles)
		}
	}
	for _, milestone := range b.Pace {
		add(milestone.Part, milestone)
	}
	for part := range b.World.Parts() {
		add(part, forecast.Milestone{})
	}
}

func (b *Book) puzzleOf(part world.Part) (p puzzle, ok bool) {
	w, i := b.World, part.Index
	switch p.Part = part; part.Kind {
	case world.ActionPart:
		p.name, p.place, p.written = b.Action(i), b.placeOf(i), w.Level.Actions[i]
		return p, true
	case world.PilePart:
		p.name, p.place = catalog.BoxSearch.With(b.Room(i)), b.Room(i)
		return p, !w.AutoPickup
	case world.DoorPart:
		door, terms := &w.Doors[i], w.Terms(part)
		p.name, p.place, p.written.Text = catalog.RunbookOpenDoor.With(b.DoorTo(i, door.To)), b.Room(door.From), w.LevelDoor(i).Puzzle
		return p, !w.IsWarp(i) && (p.written.Text != "" || len(terms.CostOnce) > 0 || terms.Requires.Reads(world.Held.Of(world.None)))
	case world.StartPart, world.EntryPart, world.GoalPart:
	}
	return p, false
}

func (b *Book) placeOf(action int) catalog.Text {
	w := b.World
	if npc := w.Actions[action].NPC; npc != world.None && w.Actions[action].Room == world.None {
		return b.NPC(npc)
	} else if area := w.Area(action); area != "" {
		return catalog.Verbatim(area)
	}
	rooms, _ := w.Places(action)
	return catalog.And(catalog.Each(rooms, b.Room)...)
}

func (b *Book) writeCards() {
	sources := map[world.Name][]int{} // the numbers of the puzzles that give each name
	for _, p := range b.puzzles {
		for _, gain := range b.World.Gains(p.Part) {
			sources[gain.Name] = append(sources[gain.Name], b.numbers[p.Part])
		}
	}
	b.page.WriteString("<section class=\"cards\">\n")
	b.element("h1", catalog.RunbookPuzzlesHeading)
	for _, p := range b.puzzles {
		fmt.Fprintf(&b.page, "<article>\n<h2><span class=\"number\">%d</span>%s<small>%s</small></h2>\n", b.numbers[p.Part], b.text(p.name), b.text(b.measures(p)))
		b.element(`p class="text"`, catalog.Verbatim(p.written.Text))
		b.page.WriteString("<dl>\n")
		b.entry(catalog.RunbookWhere, p.place)
		b.entry(catalog.RunbookNeeds, b.needs(p.Part, sources))
		b.entry(catalog.RunbookGives, b.gives(p.Part))
		b.entry(catalog.RunbookSays, catalog.Verbatim(p.written.Says))
		for i, hint := range p.written.Hints {
			b.entry(catalog.RunbookHint.With(i+1), catalog.Verbatim(hint))
		}
		if p.written.Solution != "" {
			b.element("dt", catalog.RunbookSolution)
			b.element(`dd class="solution"`, catalog.Verbatim(p.written.Solution))
		}
		b.page.WriteString("</dl>\n</article>\n")
	}
	b.page.WriteString("</section>\n")
}

// entry writes a line of a card, unless it has nothing to say.
func (b *Book) entry(label, t catalog.Text) {
	if b.text(t) != "" {
		b.element("dt", label)
		b.element("dd", t)
	}
}

// measures says how long an action takes, and how many players if that is several.
func (b *Book) measures(p puzzle) catalog.Text {
	if p.Kind != world.ActionPart {
		return nil
	}
	a := &b.World.Actions[p.Index]
	length, players := b.unit.Span(a.Time), catalog.Text(nil)
	if r := p.written.Range; r != nil {
		length = catalog.Join(catalog.Verbatim("–"), catalog.Verbatim(b.unit.Clock(r.Low)), b.unit.Span(r.High))
	}
	if a.Players > 1 {
		players = b.PlayersFor(p.Index)
	}
	return catalog.Join(catalog.Verbatim(" · "), length, players)
}

// needs lists what a part asks for, each with the numbers of the puzzles that it comes from.
func (b *Book) needs(part world.Part, sources map[world.Name][]int) catalog.Text {
	needs := b.World.Needs(part)
	if part.Kind == world.DoorPart {
		needs = append(needs, b.World.Needs(world.Part{Kind: world.EntryPart, Index: b.World.Doors[part.Index].To})...)
	}
	return catalog.Join(catalog.Semicolon, catalog.Each(needs, func(need world.Need) catalog.Text {
		var from []int
		for test, negated := range need.Cond.Tests() {
			if least, _ := test.Least(!negated); least > 0 {
				from = append(from, sources[test.Name()]...)
			}
		}
		wanted, remarks := catalog.And(b.Wants(need.Cond)...), []catalog.Text{nil, nil}
		if slices.Sort(from); from != nil {
			remarks[0] = catalog.RunbookFrom.With(catalog.Join(catalog.ListComma, catalog.Each(slices.Compact(from), number)...))
		}
		if need.Spends() {
			remarks[1] = catalog.RunbookUsedUp
		}
		if remark := catalog.Join(catalog.ListComma, remarks...); remark != nil && wanted != nil {
			return catalog.RunbookRemark.With(wanted, remark)
		}
		return wanted
	})...)
}

// gives lists the items that a part gives, the rooms that it unlocks and the flags that it changes.
func (b *Book) gives(part world.Part) catalog.Text {
	terms := b.World.Terms(part)
	gives := catalog.Each(terms.Gives, b.Stack)
	if part.Kind == world.ActionPart {
		for _, room := range b.World.Actions[part.Index].Unlocks {
			gives = append(gives, catalog.TheWayInto.With(b.Room(room)))
		}
	}
	for _, change := range terms.Changes {
		how := [...]*catalog.Entry{world.Clear: catalog.RunbookClears, world.Set: catalog.RunbookSets, world.Toggle: catalog.RunbookToggles}[change.How]
		gives = append(gives, how.With(b.Name(world.On.Of(change.Flag))))
	}
	return catalog.Join(catalog.Semicolon, gives...)
}
