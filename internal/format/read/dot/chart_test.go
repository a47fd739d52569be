package dot_test

import (
	"testing"

	"example.com/wayout/internal/dev/testread"
)

func TestGraphAsChart(t *testing.T) {
	const want = `name: The study
unit: min
goal: '"Safe & door"'
actions:
  Search the desk: {time: 3}
  globe: {time: 1}
  Safe & door: {requires: [Search the desk, globe], time: 1}
`
	for _, source := range []string{
		`digraph { label="The study" d [label="Search\lthe desk (3 min)\l"] globe s [label="Safe &amp; door"] d, globe -> s }`,
		`digraph "The study" { graph [label="\G"] node [label="\N"] "Search\nthe desk (3 min)" [label="Search the desk [3 min]"] globe
		 s [label=<<table><tr><td><b>Sa</b>fe</td><td>&amp; door</td></tr></table>>] s -> {"Search\nthe desk (3 min)" globe} [dir=back] }`,
		`digraph { label=<The study> "Search\nthe desk (3 min)" g [label="" xlabel=globe] s [shape=record label="{<in> Safe | & door}"]
		 subgraph cluster { label=Room "Search\nthe desk (3 min)" g } -> s:in; g -> "Search\nthe desk (3 min)" [style=invis] }`,
	} {
		if got := testread.Spelt(t, "", source); got != want {
			t.Errorf("%s\nreads as\n%s", source, got)
		}
	}
	testread.Refuses(t, "", "graph { a -- b }", "1:9 digraph { a -> b }")
	testread.Warns(t, "", "digraph { a [label=S] b [label=T]\na -> b [label=K] }", "1:1 read as a chart", "2:15 no start or exit")
}
