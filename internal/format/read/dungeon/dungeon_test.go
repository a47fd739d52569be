package dungeon_test

import (
	"strings"
	"testing"

	"example.com/wayout/internal/dev/testread"
)

func TestDungeonAsLevel(t *testing.T) {
	const want = `start: a
pickup: auto
rooms:
  a: {items: [small key, S1]}
  b: {items: key item}
  c: {exit: true}
doors:
  - {from: a, to: b, consumes: small key}
  - {from: b, to: c, one_way: true, requires: [S1, boss key]}
items:
  boss key:
`
	for _, source := range []string{
		"digraph {\na [label=\"s,k,S1\"]\nb [label=\"e, I\n\"]\nc [label=t]\na -> b [label=k]\nb -> a [label=\"k,l\"]\nb -> c [label=\"K,S1\"]\nc -> b [label=s]\nc -> c\n}",
		`/* drawn by hand */ strict DiGraph "d" { rankdir=LR; graph [pad=1]; node [shape=box, label="\N"];
		 "a" [color=red][label="s,k," + "S1"]; subgraph cluster { node [label=<I>] b } c [label="t"];
		 { edge [label=k]; a:n -> b -> a; a -> b } b -> {c} [label="S1,K"]; // the boss
		}`,
	} {
		if got := testread.Spelt(t, "", source); got != want {
			t.Errorf("%s\nreads as\n%s", source, got)
		}
	}
}

func TestDungeonTimes(t *testing.T) {
	// The way out leads through the locked door and back, for the boss key.
	const thereAndBack = `digraph { a [label="s,k"] b [label="K"] c [label=t] a -> c [label=K] a -> b [label="THERE"] b -> a [label="BACK"] }`
	for _, c := range []struct {
		there, back string
		want        int
	}{
		{"k", "k", 3}, {"k", "k,K", 3}, {"k", "", 3}, {"k", "k,I", testread.Unsolvable}, {"k,K", "k", testread.Unsolvable}, {"k", "k,s", testread.Unsolvable},
	} {
		source := strings.NewReplacer("THERE", c.there, "BACK", c.back).Replace(thereAndBack)
		if got := testread.LeastTime(t, "", source); got != c.want {
			t.Errorf("%s takes %d, not %d", source, got, c.want)
		}
	}
	if got := testread.LeastTime(t, "", `graph { t [label=t] s [label=s] t -- m -- s }`); got != 2 {
		t.Errorf("an undirected graph takes %d", got)
	}
}

func TestEdgesAreThoseThatAreDrawn(t *testing.T) {
	for edges, want := range map[string]int{
		"a -> b, c [label=K]": testread.Unsolvable, "a -> b [dir=back]": testread.Unsolvable, "b -> a [dir=back]": 1,
		"a\u00a0->\u3000b\u3000": 1, "b -> a [dir=both]": 1, "b -> a [dir=none]": 1, "b -> a [arrowhead=none]": 1, "a -> b [style=invis]": testread.Unsolvable,
		"a -> b [xlabel=K]": testread.Unsolvable, "a -> b [label=l xlabel=K]": 1, "a -> b [label=<<b>K</b>>]": testread.Unsolvable,
		"a -> b a -> b [label=K]": testread.Unsolvable, "a -> b edge [label=K] a -> b": 1,
		"subgraph x { edge [label=K] } subgraph x { a -> b }": testread.Unsolvable, "subgraph x { a } subgraph x {} -> b": 1,
		"c [label=k] a -> c [dir=both] b -> a [dir=both label=k]": 3,
	} {
		if got := testread.LeastTime(t, "", "strict digraph { a [label=s] b [xlabel=t] "+edges+" }"); got != want {
			t.Errorf("%s takes %d, not %d", edges, got, want)
		}
	}
	testread.Warns(t, "", "digraph { a [label=s] b [label=t]\na -> b [headlabel=K taillabel=north] }", `2:19 "K" is ignored`)
}

func TestDungeonMistakes(t *testing.T) {
	for _, c := range [][]string{
		{"digraph { a [label=S] b [label=t] }", "1:1 no start"},
		{"digraph { a [label=s] }", "1:1 no exit"},
		{"digraph {\na [label=\"s,t\"]\nb [label=s] }", "3:10 second start"},
		{"digraph { a [label=s,t] }", "1:23 double quotes"},
		{"digraph { a -- b }", "1:13 `->`"},
		{"digraph { a [label=\"s] }", "1:20 never closed"},
		{"digraph { a -> b\n", "1:17 the graph ends"},
		{"digraph {} digraph {}", "1:12 end of the file"},
		{"digraph " + strings.Repeat("{", 200), "1:109 100 levels"},
	} {
		testread.Refuses(t, "d.dot", c[0], c[1:]...)
	}
	testread.Warns(t, "", "digraph { a [label=\"s,ep\"] b [label=t]\na -> b [label=x] }", "1:20 scenery", "2:15 open")
}
