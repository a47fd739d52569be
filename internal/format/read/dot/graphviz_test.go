package dot_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/dot"
	"example.com/wayout/level"
)

// A writer makes up a graph, with few enough names that they often meet again.
type writer struct {
	*rand.Rand
	link    string
	hasKeys bool
}

func (w writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w writer) node() string { return w.pick("a", "b", "c", "d", "e", `"a"`, "b:n", "c:s", "1") }

func (w writer) label() string {
	return w.pick("k", "K", `"k,I"`, `""`, "<<b>S1</b>>", `"S" + "2"`, `"l\nb"`, "<K<br/>I>")
}

func (w writer) edgeAttributes() (list string) {
	for range w.IntN(3) {
		list += w.pick("label="+w.label(), "label="+w.label(), "xlabel="+w.label(), "dir="+w.pick("forward", "back", "both", "none"),
			"style="+w.pick("invis", "dashed", `"dotted, invis"`), w.pick("arrowhead", "arrowtail")+"="+w.pick("none", "vee")) + w.pick(",", " ", ";", "][")
	}
	if w.hasKeys && w.IntN(3) == 0 {
		list += "key=" + w.pick("x", "y")
	}
	return "[" + list + "]"
}

func (w writer) operand(depth int) string {
	switch n := w.IntN(8); {
	case n < 2 && depth < 3:
		return w.pick("", "subgraph ", "subgraph x ", "subgraph x ", "subgraph y ") + w.block(depth+1)
	case n == 2:
		return w.node() + ", " + w.node()
	}
	return w.node()
}

func (w writer) block(depth int) string {
	block := "{ "
	for range w.IntN(8 / (depth + 1)) {
		switch w.IntN(8) {
		case 0:
			block += "edge " + w.edgeAttributes()
		case 1:
			block += "node [label=" + w.label() + "]"
		case 2:
			block += w.operand(depth) + w.pick("", " [label="+w.label()+"]")
		default:
			block += w.operand(depth)
			for range 1 + w.IntN(2) {
				block += w.link + w.operand(depth)
			}
			block += w.pick("", w.edgeAttributes())
		}
		block += w.pick("\n", "; ")
	}
	return block + "}"
}

func randomGraph(seed uint64) string {
	w := writer{Rand: rand.New(rand.NewPCG(seed, 0))}
	head := w.pick("digraph", "digraph", "strict digraph", "graph", "strict graph")
	w.link, w.hasKeys = " -- ", !strings.HasPrefix(head, "strict")
	if strings.HasSuffix(head, "digraph") {
		w.link = " -> "
	}
	return head + w.block(0) + "\n"
}

// A stroke is one of Graphviz's instructions for drawing. Only texts matter here.
type stroke struct{ Text string }

// drawing is Graphviz's output in JSON.
type drawing struct {
	Objects []struct {
		Name, Label string
		Position    string   `json:"pos"` // which a subgraph has not
		Texts       []stroke `json:"_ldraw_"`
	}
	Edges []struct {
		Tail, Head int
		Label      string
		Line       []stroke `json:"_draw_"`
		HeadAtTail []stroke `json:"_tdraw_"`
		HeadAtHead []stroke `json:"_hdraw_"`
		Texts      []stroke `json:"_ldraw_"`
	}
}

func textOf(strokes []stroke) string {
	var lines []string
	for _, s := range strokes {
		lines = append(lines, strings.Fields(s.Text)...)
	}
	return strings.Join(lines, "\n")
}

func (d drawing) described() (lines []string) {
	for _, n := range d.Objects {
		if n.Label == `\N` {
			n.Texts = nil
		}
		if n.Position != "" {
			lines = append(lines, fmt.Sprintf("%s %q", n.Name, textOf(n.Texts)))
		}
	}
	for _, e := range d.Edges {
		if len(e.Line) > 0 {
			lines = append(lines, fmt.Sprintf("%s %s %v %v %q", d.Objects[e.Tail].Name, d.Objects[e.Head].Name, e.HeadAtTail != nil, e.HeadAtHead != nil, textOf(e.Texts)))
		}
	}
	slices.Sort(lines)
	return lines
}

func described(g *dot.Graph) (lines []string) {
	for _, n := range g.Nodes {
		lines = append(lines, fmt.Sprintf("%s %q", n.Name, n.Label().Text))
	}
	for _, e := range g.Edges {
		texts := e.Label().Text
		for _, other := range e.OtherLabels() {
			texts += "\n" + other.Text
		}
		atFrom, atTo := e.Heads()
		lines = append(lines, fmt.Sprintf("%s %s %v %v %q", g.Nodes[e.From].Name, g.Nodes[e.To].Name, atFrom, atTo, texts))
	}
	slices.Sort(lines)
	return lines
}

// TestGraphsAreWhatGraphvizDraws compares the lines, arrowheads and texts that Graphviz
// draws for random graphs with what the parser makes of them.
func TestGraphsAreWhatGraphvizDraws(t *testing.T) {
	if _, err := exec.LookPath("dot"); err != nil {
		t.Skip("Graphviz's dot is not installed")
	}
	var sources []string
	for seed := range uint64(300) {
		sources = append(sources, randomGraph(seed))
	}
	graphviz := exec.CommandContext(t.Context(), "dot", "-Kneato", "-Gmaxiter=1", "-Tjson") // the layout does not matter
	graphviz.Stdin = strings.NewReader(strings.Join(sources, ""))
	out, err := graphviz.Output()
	if err != nil {
		t.Fatal(err)
	}
	drawings := json.NewDecoder(bytes.NewReader(out))
	for seed, source := range sources {
		var drawn drawing
		if err := drawings.Decode(&drawn); err != nil {
			t.Fatalf("%s\ngives %v", source, err)
		}
		var got []string
		_, _, err = read.Run(budget.Unlimited(), "", []byte(source), "", func(f *read.File) *level.Level {
			if g := dot.Parse(f); g != nil {
				got = described(g)
			}
			return &level.Level{}
		})
		if want := drawn.described(); err != nil || !slices.Equal(got, want) {
			t.Errorf("seed %d: %s\nreads as %v\n%s\nbut Graphviz draws\n%s", seed, source, err, strings.Join(got, "; "), strings.Join(want, "; "))
		}
	}
}
