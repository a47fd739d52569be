package draw

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/wording/narrate"
)

// markRoute highlights the route's doors, and numbers each step where it ends; or each
// stop, if the route is told by region. It returns the numbers by room.
func (s *subject) markRoute(g *graph) map[int][]int {
	numbers := map[int][]int{}
	for i, st := range s.steps {
		rooms := []int{st.to}
		if st.Kind == world.Move {
			g.edges[st.Index].glow = marker
		} else if st.Kind == world.Act && s.Actions[st.Index].Posts != nil {
			rooms = s.places(st.Index)
		}
		for _, room := range rooms {
			numbers[room] = append(numbers[room], i+1)
		}
	}
	if s.stops != nil {
		clear(numbers)
		for i, stop := range slices.DeleteFunc(slices.Clone(s.stops), narrate.Stop.IsWait) {
			numbers[stop.Room] = append(numbers[stop.Room], i+1)
		}
	}
	for room, list := range numbers {
		g.nodes[room].badge = runs(list)
	}
	return numbers
}

func (s *subject) fatalWord() string { return s.Say(catalog.TagFatal) }

func (s *subject) fatalAction(action int) string {
	return s.Say(catalog.Labelled, catalog.TagFatal, s.ActionName(action))
}

func (s *subject) markFaults(g *graph) {
	for _, room := range s.Unreachable {
		n := &g.nodes[room]
		n.look, n.flaw = deadLook, s.Say(catalog.TagUnreachable)
		n.about.class += " unreachable"
	}
	for _, part := range s.Fatal {
		if part.Kind == world.DoorPart {
			e := &g.edges[part.Index]
			e.glow, e.flaw, e.about.class = alarm, s.fatalWord(), "door fatal"
			continue
		}
		flaw, rooms := s.Say(catalog.TagFatalTake), []int{part.Index}
		if part.Kind == world.ActionPart {
			flaw, rooms = s.fatalAction(part.Index), s.placesOnMap(part.Index)
		}
		for _, room := range rooms {
			n := &g.nodes[room]
			n.look, n.flaw, n.about.class = fatalLook, flaw, "room fatal"
		}
	}
}

func (s *subject) playerToken(player int) token {
	if len(s.Start) == 1 {
		return token{s.Say(catalog.TagYou), playerHue(0).strong}
	}
	return token{s.Sprint(narrate.Team(player + 1)), playerHue(player).strong}
}

// markPosition shows where the players and the characters who move are.
func (s *subject) markPosition(g *graph) {
	if s.Position == nil {
		return
	}
	for i, p := range s.Position.Players {
		if p.Doing == world.Move {
			g.edges[p.Index].tokens = append(g.edges[p.Index].tokens, s.playerToken(i))
			continue
		}
		n := &g.nodes[p.Room]
		n.tokens, n.about.class = append(n.tokens, s.playerToken(i)), n.about.class+" here"
	}
	for i := range s.NPCs {
		if npc := &s.NPCs[i]; len(npc.Patrol) > 1 {
			t := token{s.NPCName(i), muted}
			if npc.Guard {
				t.colour = hues[red].strong
			}
			n := &g.nodes[npc.RoomAt(s.Position.Time)]
			n.tokens = append(n.tokens, t)
		}
	}
}

// iconLegend explains the icons that a graph uses.
func (s *subject) iconLegend(g *graph) (legend []legendEntry) {
	used := map[icon]bool{}
	note := func(rows []row) {
		for _, r := range rows {
			used[r.icon] = true
		}
	}
	for i := range g.nodes {
		note(g.nodes[i].rows)
	}
	for i := range g.edges {
		note(g.edges[i].rows)
	}
	return slices.DeleteFunc([]legendEntry{
		{icon: keyIcon, text: s.Say(catalog.LegendKey)},
		{icon: itemIcon, text: s.Say(catalog.LegendItem)},
		{icon: decoyIcon, text: s.Say(catalog.LegendDecoy)},
		{icon: lockIcon, text: s.Say(catalog.LegendNeeds)},
		{icon: spendIcon, text: s.Say(catalog.LegendUsesUp)},
		{icon: actionIcon, text: s.Say(catalog.LegendAction)},
		{icon: givesIcon, text: s.Say(catalog.LegendGives)},
		{icon: personIcon, text: s.Say(catalog.LegendCharacter)},
		{icon: guardIcon, text: s.Say(catalog.LegendGuard)},
	}, func(e legendEntry) bool { return !used[e.icon] })
}

func (s *subject) mapLegend(g *graph) []legendEntry {
	legend := s.iconLegend(g)
	if slices.ContainsFunc(g.edges, func(e edge) bool { return e.arrow }) {
		legend = append(legend, legendEntry{text: s.Say(catalog.IsOneWay), pen: pen{colour: muted, width: 1.6}, arrow: true})
	}
	if i := slices.IndexFunc(g.edges, func(e edge) bool { return e.aside }); i >= 0 {
		legend = append(legend, legendEntry{text: s.Say(catalog.LegendPatrol), pen: g.edges[i].pen})
	}
	if slices.ContainsFunc(g.nodes, func(n node) bool { return n.isRegion }) {
		legend = append(legend,
			legendEntry{text: s.Say(catalog.LegendRegion), look: regionLook},
			legendEntry{text: s.Say(catalog.LegendPassage), pen: pen{colour: muted, width: 1.6}})
	}
	if len(s.steps) > 0 {
		numbered := catalog.LegendStepEnds
		if s.stops != nil {
			numbered = catalog.LegendStop
		}
		legend = append(legend,
			legendEntry{text: s.Say(catalog.LegendRoute), pen: pen{colour: marker, width: 11}},
			legendEntry{text: s.Say(numbered), pill: token{"1", ink}})
	}
	return append(legend, s.fatalLegend()...)
}

func (s *subject) fatalLegend() []legendEntry {
	if len(s.Fatal) == 0 {
		return nil
	}
	return []legendEntry{{text: s.Say(catalog.LegendFatal), pill: token{s.fatalWord(), danger}}}
}
