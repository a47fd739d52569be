package mermaid_test

import (
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testread"
	"example.com/wayout/internal/format"
)

func TestSpellingsOfOneChart(t *testing.T) {
	want := testread.Spelt(t, "", "flowchart TD\na --> b\nb --> c")
	for _, source := range []string{
		"graph LR; a-->b-->c;",
		"graph TD\n  a{a} ----> b ==> c",
		"flowchart-elk\na -.-> b -..-> c %% done",
		"flowchart\na -- a well-kept key --> b == \"x --> y\" ==> c",
		"flowchart\na -. maybe .-> b -->|\"a | b\"| c",
		"flowchart\na --o b --x c\na ~~~ c",
		"flowchart\na e1@--> b\n  --> |yes|\n  c\ne1@{ animate: true }",
		"flowchart\nn-1[a]-->n.2[b]\nx[c]\nn.2-->x",
		"flowchart\no[a]\nx[b]\no-->x\nx-->c",
		"flowchart\nclass[a]\nclass --> b:::big --> c",
		"%%{init: {\n'theme': 'dark'}}%%\n%% a note\nflowchart BT\n\u3000a --> b --> c",
		"---\nconfig:\n  look: handDrawn\n---\nflowchart RL\naccTitle: x; y\naccDescr {\n p --> q\n}\na --> b --> c",
		"flowchart\nsubgraph The vault\ndirection LR\nsubgraph s [\"In; side\"]\na --> b\nend\nend\nb --> c\n" +
			"style a fill:#f9f; stroke:#333\nclassDef big font-size:20px;class a,b big\nlinkStyle 0 stroke:red\nclick a \"x;y\" _blank",
		"# Study\n\n```yaml\nx: 1\n```\n\n````text\n```mermaid\ngraph TD\np --> q\n```\n````\n\n~~~ Mermaid\ngraph TD\na --> b --> c\n~~~\nThe end.",
		"```mermaid\npie\n```\n1. Look:\n   ```mermaid\n   graph TD\n   a --> b --> c\n   ```",
		"> ```mermaid\n> graph TD\n> a --> b --> c\n> ```",
		"<details>\n\n```mermaid\ngraph TD\na --> b --> c\n```\n\n</details>",
		"::: mermaid\ngraph TD\na --> b --> c\n:::",
	} {
		for _, name := range []string{"", "chart.md"} {
			if got := testread.Spelt(t, name, source); got != want {
				t.Errorf("%s\nreads as\n%s", source, got)
			}
		}
	}
	if l := testread.MustLoad(t, "", "---\ntitle: \"The study\"\n---\ngraph TD\na --> b").Level; l.Name != "The study" {
		t.Errorf("the title is %q", l.Name)
	}
}

func TestLabels(t *testing.T) {
	for written, want := range map[string]string{
		"(x y)": "x y", "([x])": "x", "[[x]]": "x", "[(x)]": "x", "((x))": "x", "(((x)))": "x", ">x]": "x", "{x}": "x", "{{x}}": "x",
		"[/x/]": "x", `[\x/]`: "x", `[/x\]`: "x", "(-x-)": "x", " [x]": "x", "[x]:::big": "x", "[first]\na[last]\na": "last",
		"[/usr/bin]": "/usr/bin", "[(red) key (5 min)]": "(red) key", "[(0 min)]": "0 min", "(-5 degrees)": "-5 degrees",
		`["x ] --> y"]`: "x ] --> y", "(lock (red))": "lock (red)", "[lock [red]]": "lock [red]", `[a 5" nail]`: "a 5' nail",
		"[x<br/>y<BR>z]": "x y z", `["x\ny"]`: "x y", "[\"x\n y\"]": "x y", "[<b>x</b>y < 3]": "xy < 3", "[fa:fa-key key]": "key",
		"[\"`**x** _y_ a_b`\"]": "x y a_b", "[**x**]": "x", "[2*3*4]": "2*3*4", `["#9829; #amp; &lt;b&gt; #35;1"]`: "♥ & <b> #1",
		`@{ shape: rect, label: "x, {y}" }`: "x, {y}", "@{\n  shape: doc\n  label: x y\n}": "x y", "@{ shape: circle }": "a",
	} {
		if got := testread.MustLoad(t, "", "flowchart\na"+written+" --> b").Level.Actions[0].ID; got != want {
			t.Errorf("a%s is called %q, not %q", written, got, want)
		}
	}
}

func TestMistakes(t *testing.T) {
	for _, c := range [][]string{
		{"graph TD\na -> b\nbrass key --> c\nd -->", "2:3 `->`", "3:7 no space in an id", "4:6 the id of a box"},
		{"graph TD\na -- b\nc --> d\ne <-- f", "2:3 not finished", "4:3 not finished"},
		{"graph TD\na[desk --> b\nc --> d[safe]", "2:2 never closed"},
		{"graph TD\n书桌【搜查】 --> 门\n甲 → 乙", "2:3 【", "3:3 →"},
		{"graph TD\na@{ label: [ } --> b", "2:4 settings"},
		{"graph TD\nsubgraph x\na --> b", "2:1 never ends"},
		{"graph TD\na --> b\nend", "3:1 no subgraph"},
		{"text\n\n```mermaid\ngraph TD\na b\n```", "5:3 `b`"},
		{"sequenceDiagram\na ->> b: hello", "0:0 no Mermaid flowchart"},
		{"# Notes\n\nNo chart yet.", "0:0 no Mermaid flowchart"},
	} {
		testread.Refuses(t, "chart.md", c[0], c[1:]...)
	}
}

func TestPagesOfMarkdown(t *testing.T) {
	const source = "```mermaid\ngraph TD\na --> b\n```\n```mermaid\npie\n```\n## Act 2\n```mermaid\ngraph TD\nc --> d\n```\n"
	testread.Warns(t, "", source, `2:1 this is page 1 (line 2); passed over: page 2 ("Act 2")`, "2:1 read as a chart")
	l, notes, err := format.Read(budget.Unlimited(), "", []byte(source), format.Options{Page: 2})
	if err != nil || l.Goal[0] != "d" || len(notes) != 1 {
		t.Errorf("page 2 gives %+v, %v, %v", l, notes, err)
	}
	if _, _, err := format.Read(budget.Unlimited(), "", []byte(source), format.Options{Page: 3}); err == nil || !strings.Contains(err.Error(), "from 1 to 2") {
		t.Errorf("page 3 gives %v", err)
	}
}

func TestMarkdownMayHoldAnotherFormat(t *testing.T) {
	long := "---\nname: notes\n---\n" + strings.Repeat("text\n", 20_000) + "```mermaid\ngraph TD\na --> b\n```"
	if got := testread.LeastTime(t, "notes.md", long); got != 2 {
		t.Errorf("a chart at the end of long notes takes %d", got)
	}
	for _, source := range []string{"```yaml\ngoal: true\n```\n", "```\nunit: min\nrooms: {a: {exit: true}}\n```\n", "x-a: 1\ngoal: true"} {
		if got := testread.MustLoad(t, "level.md", source).Level.Source.Format; got != "yaml" {
			t.Errorf("%s reads as %s", source, got)
		}
	}
}
