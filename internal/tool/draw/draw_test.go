package draw

import (
	"bytes"
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"image/png"
	"io"
	"math"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/tool/teamreport"
	"example.com/wayout/level"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(source string) *world.World {
	l, _, err := format.Read(budget.Unlimited(), "", []byte(source), format.Options{})
	return must(world.Resolve(must(l, err)))
}

// solved returns the marks of a level's fastest win, if a short search finds one.
func solved(w *world.World) Marks {
	from := rules.Begin(w)
	if play := must(solve.From(budget.New(context.Background(), 1<<19), from, solve.Options{})).Play; play != nil {
		marks := Marks{Route: new(teamreport.Polish(budget.Unlimited(), from, *play)), Wins: true}
		if w.IsParallel() {
			marks.Critical = must(teamreport.Analyze(budget.Unlimited(), from, *marks.Route)).Critical
		}
		return marks
	}
	return Marks{}
}

func picture(source string, view View) *Picture {
	w := parse(source)
	return must(New(budget.Unlimited(), w, view, Scope{}, solved(w), catalog.English))
}

func needGraphviz(t *testing.T) {
	if _, err := exec.LookPath("dot"); err != nil {
		t.Skip("Graphviz is not on the PATH")
	}
}

// texts returns what an SVG shows, and fails if that is not well-formed or holds a foreign element.
func texts(t *testing.T, svg string) (shown []string) {
	t.Helper()
	for decoder, in := xml.NewDecoder(strings.NewReader(svg)), ""; ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return shown
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if in = token.Name.Local; !slices.Contains([]string{"svg", "rect", "g", "title", "path", "text"}, in) {
				t.Fatalf("the picture holds a %s", in)
			}
		case xml.CharData:
			if in == "text" {
				shown, in = append(shown, string(token)), ""
			}
		}
	}
}

func TestAMapShowsTheLevelAndItsMarks(t *testing.T) {
	w := parse(`
rooms: {hall: {items: [红钥匙, rope]}, vault: , attic: , out: {exit: true}}
doors:
  - {from: hall, to: vault, requires: 红钥匙}
  - {from: vault, to: out, one_way: true, consumes: rope}
npcs: {cat: {patrol: [attic, attic, hall]}}`)
	marks := solved(w)
	marks.Unreachable, marks.Fatal = []int{2}, []world.Part{{Kind: world.DoorPart, Index: 1}}
	p := must(New(budget.Unlimited(), w, Map, Scope{}, marks, catalog.English))
	shown := texts(t, p.Markup())
	for _, want := range []string{"START", "EXIT", "红钥匙", "cat", "at 0–1 of 3", "unreachable", "FATAL", "one way"} {
		if !slices.Contains(shown, want) {
			t.Errorf("%q is not among %q", want, shown)
		}
	}
	g := p.graph
	if key, lock := g.nodes[0].rows[0], g.edges[0]; key.hue != red || lock.rows[0].hue != red || lock.rows[0].text != key.text || lock.pen.colour != hues[red].strong {
		t.Errorf("the key is %v and its lock %v", key, lock)
	}
	if g.edges[1].rows[0].hue == red || !g.edges[1].arrow || g.edges[0].arrow {
		t.Errorf("the doors are %v", g.edges)
	}
	if badges := []string{g.nodes[0].badge, g.nodes[1].badge, g.nodes[2].badge, g.nodes[3].badge}; !slices.Equal(badges, []string{"1", "2", "", "3"}) {
		t.Errorf("the rooms are numbered %q", badges)
	}
}

func TestTextStaysText(t *testing.T) {
	const nasty = `<b>&amp;\N\"]|#;` + "`\x1b\u202e"
	const harmless = `<b>&amp;\N\"]|#;` + "`\ufffd\ufffd"
	l := &level.Level{
		Name: nasty, Unit: nasty, Goal: level.Condition{"act"},
		Rooms:   []level.Room{{ID: "<a>", Name: nasty, Text: nasty}, {ID: "b", Items: level.BagOf("key")}},
		Doors:   []level.Door{{From: "<a>", To: "b", Name: nasty, Puzzle: nasty}},
		Items:   []level.Item{{ID: "key", Name: nasty}},
		Actions: []level.Action{{ID: "act", Name: nasty, Text: nasty, Time: new(9), Requires: level.Condition{"key"}}},
	}
	w := must(world.Resolve(l))
	for _, view := range []View{Map, Puzzles, Timeline} {
		p := must(New(budget.Unlimited(), w, view, Scope{}, solved(w), catalog.English))
		if shown := texts(t, p.Markup()); !slices.Contains(shown[1:], harmless) {
			t.Errorf("the %s shows %q", view, shown)
		}
		if page := must(p.html(t.Context())); bytes.Contains(page, []byte("<b>&")) || bytes.Contains(page, []byte("\x1b")) {
			t.Errorf("the page of the %s holds the text unescaped", view)
		}
	}
	p := must(New(budget.Unlimited(), w, Map, Scope{}, Marks{}, catalog.English))
	if chart := string(must(p.mermaid())); !strings.Contains(chart, `n0("START<br>#60;b#62;#38;amp#59;#92;N#92;#34;#93;#124;#35;#59;#96;`+"\ufffd\ufffd\")") {
		t.Errorf("Mermaid gets\n%s", chart)
	}
	needGraphviz(t)
	var drawn struct {
		Objects []struct {
			Operations []struct{ Text string } `json:"_ldraw_"`
		}
	}
	if err := json.Unmarshal(must(runDot(t.Context(), string(must(p.dot())), "-Tjson")), &drawn); err != nil {
		t.Fatal(err)
	}
	if label := drawn.Objects[0].Operations; label[len(label)-1].Text != harmless {
		t.Errorf("Graphviz draws %q", label)
	}
	if _, err := png.Decode(bytes.NewReader(must(p.Write(t.Context(), "png")))); err != nil {
		t.Error(err)
	}
}

func TestOnlyAGraphWithNoPosNeedsGraphviz(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	const bare, placed = "rooms: {a: , b: {exit: true}}\ndoors: [{from: a, to: b}]", "rooms: {a: {pos: [0, 0]}, b: {exit: true}}\ndoors: [{from: a, to: b}]"
	for _, c := range []struct {
		source string
		view   View
		format string
		want   error
	}{
		{bare, Map, "svg", ErrNoGraphviz}, {bare, Map, "html", nil}, {bare, Map, "dot", nil}, {bare, Puzzles, "mmd", nil},
		{placed, Map, "svg", nil}, {placed, Map, "png", ErrNoGraphviz}, {placed, Puzzles, "svg", ErrNoGraphviz},
		{bare, Timeline, "svg", nil}, {bare, Timeline, "dot", ErrNoGraph}, {"#@.a#", Map, "svg", nil}, {"#@.a#", Map, "mmd", ErrNoGraph},
	} {
		if _, err := picture(c.source, c.view).Write(t.Context(), c.format); !errors.Is(err, c.want) {
			t.Errorf("the %s of %q as %s: %v, want %v", c.view, c.source, c.format, err, c.want)
		}
	}
}

// checkLayout checks that no two nodes meet, and that each line runs between its own.
func checkLayout(t *testing.T, seed uint64, g *graph, l *layout) {
	within := func(p point, node int, slack float64) bool {
		d, half := p.minus(l.nodes[node]), g.nodes[node].size().times(0.5)
		return math.Abs(d.x) < half.x+slack && math.Abs(d.y) < half.y+slack
	}
	for i := range g.nodes {
		for j := range i {
			d, sizes := l.nodes[i].minus(l.nodes[j]), g.nodes[i].size().plus(g.nodes[j].size())
			if math.Abs(d.x) < sizes.x/2 && math.Abs(d.y) < sizes.y/2 {
				t.Errorf("seed %d: nodes %d and %d meet", seed, j, i)
			}
		}
	}
	for i := range g.edges {
		if first, second := g.ends(&g.edges[i]); !within(l.lines[i][0], first, 3) || !within(l.lines[i].end(), second, 3) {
			t.Errorf("seed %d: edge %d does not join its nodes", seed, i)
		}
		for node := range g.nodes {
			if len(g.edges[i].rows) > 0 && within(l.labels[i], node, 0) {
				t.Errorf("seed %d: the label of edge %d lies in node %d", seed, i, node)
			}
		}
	}
}

func TestRandomLevelsOnAGrid(t *testing.T) {
	for seed := range testlevel.Seeds(300) {
		l, random := testlevel.Random(seed, testlevel.Everything, 7), rand.New(rand.NewPCG(seed, 1))
		for i := range l.Rooms {
			if i == 0 || random.IntN(5) > 0 { // some have none, and some share one
				l.Rooms[i].Pos = &level.Point{X: random.IntN(4) - 2, Y: random.IntN(4) * 1000}
			}
		}
		w := must(world.Resolve(l))
		marks := solved(w)
		marks.Position = testlevel.Wander(seed, rules.Begin(w), 5)
		p := must(New(budget.Unlimited(), w, Map, Scope{}, marks, catalog.Lang(seed%2)))
		if p.layout == nil {
			continue // it has only the default room
		}
		checkLayout(t, seed, p.graph, p.layout)
		for i, a := range l.Rooms {
			for j, b := range l.Rooms {
				if own := a.Pos != nil && b.Pos != nil && p.graph.cells[i] == (cell{a.Pos.X, a.Pos.Y}) && p.graph.cells[j] == (cell{b.Pos.X, b.Pos.Y}); own &&
					(a.Pos.X < b.Pos.X != (p.layout.nodes[i].x < p.layout.nodes[j].x) || a.Pos.Y < b.Pos.Y != (p.layout.nodes[i].y < p.layout.nodes[j].y)) {
					t.Errorf("seed %d: rooms %d and %d are out of order", seed, i, j)
				}
			}
		}
		for _, view := range []View{Map, Puzzles, Timeline} {
			if p, err := New(budget.Unlimited(), w, view, Scope{}, marks, catalog.English); !errors.Is(err, ErrNoRoute) {
				svg := must(p, err).Markup()
				if texts(t, svg); strings.Contains(svg, "NaN") || strings.Contains(svg, "Inf") || svg != must(New(budget.Unlimited(), w, view, Scope{}, marks, catalog.English)).Markup() {
					t.Errorf("seed %d: the %s has a bad number, or differs from itself", seed, view)
				}
			}
		}
	}
}

func TestRandomLevelsThroughGraphviz(t *testing.T) {
	needGraphviz(t)
	for seed := range testlevel.Seeds(15) {
		w := must(world.Resolve(testlevel.Random(seed, testlevel.Everything, 7)))
		for _, view := range []View{Map, Puzzles} {
			p := must(New(budget.Unlimited(), w, view, Scope{}, solved(w), catalog.English))
			if question := must(New(budget.Unlimited(), w, Map, Scope{}, Marks{}, catalog.English)).LayoutDOT(); view == Map && question != p.LayoutDOT() {
				t.Errorf("seed %d: the route changes the layout", seed)
			}
			must(p.Write(t.Context(), "svg"))
			checkLayout(t, seed, p.graph, p.layout)
		}
	}
}

func TestTimeline(t *testing.T) {
	shown := texts(t, picture(`
players: 2
unit: min
time_limit: 50
goal: [long job, a very short job, other job]
actions: {long job: {time: 40}, a very short job: {time: 1}, other job: {time: 30}}`, Timeline).Markup())
	for _, want := range []string{"Player 2", "long job", "idle 9", "won at 40 min", "limit 50 min"} {
		if !slices.Contains(shown, want) {
			t.Errorf("%q is not among %q", want, shown)
		}
	}
	if !slices.ContainsFunc(shown, func(s string) bool { return strings.HasSuffix(s, " · a very short job") }) {
		t.Errorf("the short bar is not explained in %q", shown)
	}
}

func TestWrap(t *testing.T) {
	f := font{size: 10}
	for _, c := range []struct {
		text  string
		want  []string
		whole bool
	}{
		{"the old oak door", []string{"the old", "oak door"}, true},
		{"图书馆的红门", []string{"图书馆的", "红门"}, true},
		{"mmmmmmm", []string{"mmmm", "mmm"}, false},
		{"一二三四五六七八九", []string{"一二三四", "五六七…"}, false},
	} {
		if got, whole := f.wrap(c.text, 41, 2); !slices.Equal(got, c.want) || whole != c.whole {
			t.Errorf("%q wraps to %q, %v", c.text, got, whole)
		}
	}
}
