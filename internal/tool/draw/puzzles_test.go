package draw

import (
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// arrows lists a chart's edges: => on the critical path, ..> for one way among
// several, and "then" for the order of the route.
func arrows(p *Picture) (list []string) {
	for _, e := range p.graph.edges {
		arrow := "->"
		if e.pen.dotted {
			arrow = "then"
		} else if e.pen.dashed {
			arrow = "..>"
		} else if e.glow != "" {
			arrow = "=>"
		}
		if len(e.rows) > 0 && strings.HasPrefix(e.rows[0].text, "frees") {
			arrow += " (" + e.rows[0].text + ")"
		}
		list = append(list, p.graph.nodes[e.from].title+" "+arrow+" "+p.graph.nodes[e.to].title)
	}
	return slices.Sorted(slices.Values(list))
}

func TestPuzzleCharts(t *testing.T) {
	for name, c := range map[string]struct{ source, want string }{
		"a lock that is waited for anyway gets no second arrow": {`
rooms: {hall: {items: [key, dust]}, lab: , out: {exit: true}}
doors: [{from: hall, to: lab, requires: key}, {from: lab, to: out, requires: mix and not alarm}]
actions: {mix: {room: lab}, trip: {sets: alarm}}`,
			"Door to lab => mix; Door to out => Win; Search hall => Door to lab; mix => Door to out"},
		"crossed keys make a cycle": {`
rooms: {hall: , a: {items: blue}, b: {items: red, exit: true}}
doors: [{from: hall, to: a, requires: red}, {from: hall, to: b, requires: blue}]`,
			"Door to a -> Search a; Door to b -> Search b; Door to b -> Win; Search a -> Door to b; Search b -> Door to a"},
		"small keys are paired with their doors, and make no cycle": {`
pickup: auto
rooms: {hall: {items: key}, b: {items: key}, c: {exit: true}}
doors: [{from: b, to: c, consumes: key}, {from: hall, to: b, consumes: key}]`,
			"Door to b => Door to c; Door to b => Search b; Door to c => Win; Search b ..> Door to c; Search hall ..> Door to b"},
		"two ways into one place": {`
rooms: {hall: {items: key}, out: {exit: true}}
doors: [{from: hall, to: out, requires: key}, {from: hall, to: out, requires: dig}]
actions: {dig: {time: 9}}`,
			"Door to out ..> Win; Door to out ..> Win; Search hall => Door to out; dig -> Door to out"},
		"a door that the route does not use is read as it is written": {`
rooms: {hall: {items: a}, side: {items: b}, out: {exit: true}}
doors: [{from: hall, to: out, requires: dig}, {from: hall, to: side, requires: a}, {from: side, to: out, requires: b}]
actions: {dig: }`,
			"Door to out ..> Win; Door to out ..> Win; Door to side -> Search side; Search hall -> Door to side; Search side -> Door to out; dig => Door to out"},
		"a guard, and a goal that names what is waited for anyway": {`
goal: [blind, steal]
rooms: {hall: , vault: }
doors: [{from: hall, to: vault}]
npcs: {camera: {room: vault, catches: not blind}}
actions: {steal: {room: vault}, blind: }`,
			"Enter vault => steal; blind => Enter vault; steal => Win"},
		"a key that is fetched early is on the path": {`
rooms: {hall: {items: boss key}, b: , out: {exit: true}}
doors: [{from: hall, to: b, requires: dig}, {from: b, to: out, requires: boss key}]
actions: {dig: {room: hall}}`,
			"Door to b => Door to out; Door to out => Win; Search hall => Door to out; dig => Door to b"},
		"what frees a teammate": {`
start: [hall, cell]
rooms: {hall: , cell: , out: {exit: true}}
doors: [{from: cell, to: hall, requires: lever}, {from: hall, to: out, requires: dig}]
actions: {lever: {room: hall}, dig: {room: hall, time: 9, requires: lever}}`,
			"Door to hall -> (frees P2) Win; Door to out => Win; dig => Door to out; lever -> Door to hall; lever => dig"},
		"a teammate whom an action needs": {`
start: [hall, cell]
goal: lift
rooms: {hall: , cell: }
doors: [{from: cell, to: hall, requires: lever}]
actions: {lever: {room: hall}, lift: {room: hall, players: 2}}`,
			"Door to hall => (frees P2) lift; lever => Door to hall; lift => Win"},
		"a plate behind a lock": {`
players: 2
goal: grab
rooms: {hall: , plate: }
doors: [{from: hall, to: plate, requires: dig}]
actions: {dig: , grab: {room: hall, requires: at(plate)}}`,
			"Door to plate => grab; dig => Door to plate; grab => Win"},
		"the way back": {`
rooms: {hall: {items: rope}, pit: {items: key}, out: {exit: true}}
doors: [{from: hall, to: pit, one_way: true}, {from: pit, to: hall, requires: rope, one_way: true}, {from: hall, to: out, requires: key}]`,
			"Door to hall => Door to out; Door to out => Win; Search hall => Door to hall; Search pit => Door to out"},
		"a guard in a room that is only passed, and an alarm that is on": {`
flags: {alarm: {initial: true}}
rooms: {hall: {items: bone}, yard: , out: {exit: true}}
doors: [{from: hall, to: yard}, {from: yard, to: out, requires: not alarm}]
npcs: {dog: {room: yard, catches: not bone}}
actions: {snip: {room: hall, clears: alarm}}`,
			"Door to out => Win; Enter yard => Door to out; Search hall => Enter yard; snip => Door to out"},
		"an alarm that the route sets off": {`
goal: [smash, not alarm]
actions: {smash: {sets: alarm}, snip: {clears: alarm}}`,
			"smash => Win; snip then Win"},
		"a team's path runs through a busy player": {`
players: 2
goal: [dig, lift]
actions: {dig: {players: 2}, lift: {players: 2}}`,
			"dig -> Win; dig then lift; lift => Win"},
		"either, all of a count, and unlocks": {`
rooms: {hall: , lab: }
doors: [{from: hall, to: lab}]
goal: done
actions:
  a: {gives: gem}
  b: {gives: gem, requires: a}
  c: {time: 50}
  lever: {requires: {gem: 2}, unlocks: lab}
  done: {room: lab, requires: a or c}`,
			"Enter lab => done; a ..> done; a => b; a => lever; b => lever; c ..> done; done => Win; lever => Enter lab"},
	} {
		if got := strings.Join(arrows(picture(c.source, Puzzles)), "; "); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

// leadsToWin returns, by node, whether some edges lead from there to the win.
func leadsToWin(g *graph, along func(edge) bool) []bool {
	leads := make([]bool, len(g.nodes))
	leads[len(leads)-1] = true
	for range g.nodes {
		for _, e := range g.edges {
			leads[e.from] = leads[e.from] || leads[e.to] && along(e)
		}
	}
	return leads
}

func TestAllThatAWinNeedsLeadsToIt(t *testing.T) {
	needed := 0
	for seed := range testlevel.Seeds(600) {
		l := testlevel.Random(seed, testlevel.Everything, 6)
		w := must(world.Resolve(l))
		marks := solved(w)
		if !marks.Wins {
			continue
		}
		g := must(New(budget.Unlimited(), w, Puzzles, Scope{}, marks, catalog.English)).graph
		linked, onPath := leadsToWin(g, func(edge) bool { return true }), leadsToWin(g, func(e edge) bool { return e.glow != "" })
		for i, n := range g.nodes {
			if n.look == markedLook && !onPath[i] {
				t.Errorf("seed %d: the critical path breaks off at %q", seed, n.title)
			}
			if linked[i] || n.time == "" {
				continue
			}
			action := slices.IndexFunc(l.Actions, func(a level.Action) bool { return a.ID == n.title })
			if action < 0 {
				if !strings.HasPrefix(n.title, "Search") {
					t.Errorf("seed %d: the route passes %q, which leads nowhere", seed, n.title)
				}
				continue
			}
			without := *l
			without.Actions = slices.Clone(l.Actions)
			without.Actions[action].Requires = level.Condition{"false"}
			if !solved(must(world.Resolve(&without))).Wins {
				t.Errorf("seed %d: every win needs %q, which leads nowhere", seed, n.title)
			}
		}
		needed += len(slices.DeleteFunc(linked, func(is bool) bool { return !is })) - 1
	}
	if needed == 0 {
		t.Error("nothing led to a win")
	}
}

func TestALateWinIsNotGreen(t *testing.T) {
	for view, want := range map[View]string{Puzzles: "Out of time", Timeline: "out of time: 9 ticks"} {
		for limit, late := range map[string]bool{"8": true, "9": false} {
			svg := picture("{time_limit: "+limit+", goal: dig, actions: {dig: {time: 9}}}", view).Markup()
			if slices.Contains(texts(t, svg), want) != late || strings.Contains(svg, string(hues[green].strong)) == late {
				t.Errorf("with a limit of %s the %s is\n%s", limit, view, svg)
			}
		}
	}
}
