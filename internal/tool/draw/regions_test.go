package draw

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

func regionPicture(w *world.World, scope Scope, marks Marks) *Picture {
	return must(New(budget.Unlimited(), w, Map, scope, marks, catalog.English))
}

// outlineOf words a graph's nodes, and then its edges that have a label.
func outlineOf(p *Picture) (lines []string) {
	g := p.graph
	for i := range g.nodes {
		lines = append(lines, strings.Join(p.nodeLines(&g.nodes[i]), ", "))
	}
	for i, e := range g.edges {
		if label := p.edgeLines(&g.edges[i]); len(label) > 0 {
			lines = append(lines, g.nodes[e.from].title+" - "+g.nodes[e.to].title+": "+strings.Join(label, ", "))
		}
	}
	return lines
}

func TestALargeLevelIsABoxForEachRegion(t *testing.T) {
	w := must(world.Resolve(testlevel.Journey()))
	marks := solved(w)
	marks.Unreachable, marks.Fatal = []int{1, 2}, []world.Part{{Kind: world.DoorPart, Index: 25}}
	p := regionPicture(w, Scope{}, marks)
	want := []string{
		"START, Keep, 20 rooms, • key, 2 unreachable, stop 1", "Caves, 20 rooms, • coin (decoy), FATAL, stop 2",
		"EXIT, Roof, 20 rooms, stop 3", "Caves - Roof: needs key",
	}
	if got := outlineOf(p); !slices.Equal(got, want) || len(p.graph.edges) != 2 || p.graph.edges[0].glow != marker {
		t.Errorf("got %q, with the edges %v", got, p.graph.edges)
	}
	checkLayout(t, 0, p.graph, p.layout)
	if all := regionPicture(w, Scope{EveryRoom: true}, marks).graph; len(all.nodes) != 60 || len(all.edges) != 59 || len(all.groups) != 16 {
		t.Errorf("every room is %d nodes and %d edges in %d groups", len(all.nodes), len(all.edges), len(all.groups))
	}
	want = []string{"1", "2", "3", "4", "5", "TO, Vault, 5", "TO, Roof/Hall, 1", "5 - Roof/Hall: needs key"}
	if got := outlineOf(regionPicture(w, Scope{Region: "Caves/Well"}, Marks{})); !slices.Equal(got, want) {
		t.Errorf("one region is %q", got)
	}
	chart := string(must(regionPicture(w, Scope{Region: "Roof"}, Marks{}).mermaid()))
	if !strings.Contains(chart, "subgraph g2 [\"Stairs\"]\n  n5\n  n6\n  n7\n  n8\n  n9\n  end\n") {
		t.Errorf("Mermaid gets\n%s", chart)
	}
}

func TestAPassageSaysOnlyWhatHoldsForAllItsDoors(t *testing.T) {
	for _, c := range []struct {
		second level.Door
		needs  int
		arrow  bool
	}{
		{level.Door{From: "Caves/Hall/1", To: "Roof/Well/1", OneWay: true, Requires: level.Condition{"coin", "key"}}, 1, true},
		{level.Door{From: "Roof/Well/1", To: "Caves/Hall/1", OneWay: true, Requires: level.Condition{"coin"}}, 0, false},
		{level.Door{From: "Caves/Hall/1", To: "Roof/Well/1"}, 0, false},
	} {
		l := testlevel.Journey()
		l.Doors = append(l.Doors, c.second)
		l.Doors[39].OneWay = true
		edges := regionPicture(must(world.Resolve(l)), Scope{}, Marks{}).graph.edges
		if len(edges) != 2 || len(edges[1].rows) != c.needs || edges[1].arrow != c.arrow {
			t.Errorf("with %v the passages are %v", c.second, edges)
		}
	}
}

func TestTeleportersAreCountedAndNotDrawn(t *testing.T) {
	l := testlevel.Journey()
	for i := range l.Rooms {
		l.Rooms[i].Region = fmt.Sprint(i / 5)
		for far := i + 5; i%5 == 0 && far < len(l.Rooms); far += 5 {
			l.Doors = append(l.Doors, level.Door{From: l.Rooms[i].ID, To: l.Rooms[far].ID, Requires: level.Condition{"coin", "key"}})
		}
	}
	p := regionPicture(must(world.Resolve(l)), Scope{}, Marks{})
	if g := p.graph; len(g.edges) != 11 || slices.ContainsFunc(g.edges, func(e edge) bool { return e.to != e.from+1 }) {
		t.Errorf("the passages are %v", g.edges)
	}
	if first := outlineOf(p)[0]; !strings.HasSuffix(first, "10 passages not drawn") {
		t.Errorf("the first region is %q", first)
	}
	if size := p.layout.size; size.x > 1300 || size.y > 650 {
		t.Errorf("a chain of twelve regions takes %v", size)
	}
}

// inRandomRegions returns a random level whose rooms are in random regions. With an odd
// seed it has so many spare rooms that its regions are boxes.
func inRandomRegions(seed uint64, placed bool) *world.World {
	l, random := testlevel.Random(seed, testlevel.Everything, 7), rand.New(rand.NewPCG(seed, 2))
	if len(l.Rooms) == 0 {
		l.Rooms = []level.Room{{ID: "room"}}
	}
	for i := range int(seed%2) * 2 * mostRoomsShown {
		l.Rooms = append(l.Rooms, level.Room{ID: fmt.Sprint("spare ", i)})
	}
	for i := range l.Rooms {
		if l.Rooms[i].Region = []string{"a", "a/x", "a/x/<p>", "a/y", "b", "c/z", ""}[random.IntN(7)]; placed {
			l.Rooms[i].Pos = &level.Point{X: random.IntN(5), Y: random.IntN(5)}
		}
	}
	return must(world.Resolve(l))
}

func TestEveryRegionOfRandomLevelsShowsItsRoomsAndPlayersOnce(t *testing.T) {
	for seed := range testlevel.Seeds(24) {
		w := inRandomRegions(seed, true)
		regions, position := w.Regions(), testlevel.Wander(seed, rules.Begin(w), 5)
		for region := range regions.All {
			p := regionPicture(w, Scope{Region: regions.Path(region)}, Marks{Position: position})
			checkLayout(t, seed, p.graph, p.layout)
			rooms, players := 0, 0
			for _, n := range p.graph.nodes {
				if inner, _ := regions.Find(n.about.region); n.isRegion {
					rooms += regions.All[inner].Size
				} else if n.about.class != "stub" && n.about.class != "anywhere" {
					rooms++
				}
			}
			for _, text := range texts(t, p.Markup()) {
				if text == "YOU" || len(text) == 2 && text[0] == 'P' {
					players++
				}
			}
			if rooms != regions.All[region].Size || region == world.WholeLevel && players != len(w.Start) {
				t.Errorf("seed %d: %q shows %d rooms and %d players", seed, regions.Path(region), rooms, players)
			}
		}
	}
}

func TestGraphvizKeepsEachRoomInTheFrameOfItsRegion(t *testing.T) {
	needGraphviz(t)
	for seed := range testlevel.Seeds(6) {
		p := regionPicture(inRandomRegions(2*seed, false), Scope{}, Marks{})
		must(p.Write(t.Context(), "svg"))
		must(runDot(t.Context(), string(must(p.dot())), "-Tsvg"))
		checkLayout(t, seed, p.graph, p.layout)
		for group := 1; group < len(p.graph.groups); group++ {
			least, most := point{math.Inf(1), math.Inf(1)}, point{}
			for _, at := range p.layout.frames[group] {
				least, most = point{min(least.x, at.x), min(least.y, at.y)}, most.atLeast(at)
			}
			for i, n := range p.graph.nodes {
				at, belongs := p.layout.nodes[i], strings.HasPrefix(p.graph.groups[n.group].path, p.graph.groups[group].path)
				if belongs != (at.x > least.x && at.x < most.x && at.y > least.y && at.y < most.y) {
					t.Errorf("seed %d: node %d is on the wrong side of frame %d", seed, i, group)
				}
			}
		}
	}
}
