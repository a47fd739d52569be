package wayout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/wayout"
	"example.com/wayout/level"
)

func TestReaderWarningsAreFindings(t *testing.T) {
	const rooms = "rooms: {a: , b: {exit: true}}\n"
	for _, c := range []struct {
		name, source string
		ignore, want []string
		ignored      int
	}{
		{name: "a warning", source: rooms + "doors: [{from: a, to: b, requires}]", want: []string{"warning possible-misread 2:26"}},
		{name: "a note", source: "name: \xc3\xdc\xca\xd2\n" + rooms + "doors: [{from: a, to: b}]", want: []string{"note assumption 1:7"}},
		{name: "accepted by the caller", source: rooms + "doors: [{from: a, to: b, requires}]", ignore: []string{"possible-misread"}, ignored: 1},
		{name: "accepted on the level", source: rooms + "doors: [{from: a, to: b, requires}]\nignore: possible-misread", ignored: 1},
		{
			name:   "accepted on one part, and not after its end",
			source: rooms + "doors:\n  - {from: a, to: b, requires}\n  - from: a\n    to: b\n    toll: 绳、币\n    ignore: possible-misread\ninventory: 绳、币",
			want:   []string{"warning possible-misread 3:22", "warning possible-misread 8:12"}, ignored: 1,
		},
	} {
		l, err := wayout.Parse("a.yaml", []byte(c.source), "")
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		report, err := wayout.Check(t.Context(), l, wayout.CheckOptions{Ignore: c.ignore})
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		var got []string
		for _, f := range report.Findings {
			got = append(got, fmt.Sprintf("%s %s %d:%d", f.Severity, f.Code, f.Line, f.Column))
			if !slices.ContainsFunc(l.Source.Warnings, func(w level.Diagnostic) bool { return w.Message == f.Message && (w.Fix == f.Fix || f.Fixes != nil) }) {
				t.Errorf("%s: %v is none of %v", c.name, f, l.Source.Warnings)
			}
		}
		if !slices.Equal(got, c.want) || report.Ignored != c.ignored {
			t.Errorf("%s: got %q and %d ignored, want %q and %d", c.name, got, report.Ignored, c.want, c.ignored)
		}
	}
}

func TestReaderWarningsAreInTheLanguageOfTheCheck(t *testing.T) {
	options := wayout.ReadOptions{OptionName: strings.ToUpper}
	p, err := wayout.Read(t.Context(), "a.yaml", []byte("name: \xc3\xdc\xca\xd2\ngoal: time > 0"), options)
	if err != nil {
		t.Fatal(err)
	}
	report, err := p.Check(t.Context(), wayout.CheckOptions{Lang: "zh", Ignore: []string{"won-at-start"}})
	if err != nil || len(report.Findings) != 1 || !strings.HasPrefix(report.Findings[0].Fix, "用 ENCODING ") {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestWarningsPastTheCapAreOwnedUpTo(t *testing.T) {
	source := "rooms: {a: , b: {exit: true}}\ndoors:\n" + strings.Repeat("  - {from: a, to: b, requires}\n", 40)
	l, err := wayout.Parse("a.yaml", []byte(source), "")
	if err != nil {
		t.Fatal(err)
	}
	if w := l.Source.Warnings; len(w) != 26 || w[25].Line != 28 || !strings.Contains(w[25].Message, "more to look at than the 25") {
		t.Errorf("got %v", w)
	}
}
