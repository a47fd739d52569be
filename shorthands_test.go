package wayout_test

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"example.com/wayout"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/level"
)

// medalHunt returns a level on a grid, in which any 6 of 12 medals win: with every
// shorthand, or as a careful designer would write it out.
func medalHunt(short bool) []byte {
	const side, medals, needed = 8, 12, 6
	var text strings.Builder
	var names, ways []string
	items := map[int]string{side - 1: "feather", 2 * side: "boots", 3*side + 3: "hookshot"}
	for i := range medals {
		names = append(names, fmt.Sprint("medal ", i))
		items[4+5*i] = names[i]
	}
	for set := range uint(1) << medals {
		if bits.OnesCount(set) == needed {
			ways = append(ways, strings.Join(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return set>>slices.Index(names, name)&1 == 0 }), " and "))
		}
	}
	lock, goal := "hookshot or feather and boots", strings.Join(ways, " or ")
	if short {
		text.WriteString("options: {glitches: false}\nconditions: {can fly: feather and boots, can cross: hookshot or can fly}\n")
		lock, goal = "can cross or glitches", fmt.Sprint(strings.Join(names, " + "), " >= ", needed)
	}
	fmt.Fprintf(&text, "goal: %s\nrooms:\n", goal)
	for i := range side * side {
		fmt.Fprintf(&text, "  r%d: {items: [%s], exit: %t}\n", i, items[i], i == 0)
	}
	text.WriteString("doors:\n")
	for i := 1; i < side*side; i++ {
		if i%side > 0 {
			fmt.Fprintf(&text, "  - {from: r%d, to: r%d, time: %d}\n", i-1, i, 1+i%3)
		}
		if i/side == side/2 {
			fmt.Fprintf(&text, "  - {from: r%d, to: r%d, requires: %s}\n", i-side, i, lock)
		} else if i >= side && i%3 != 1 {
			fmt.Fprintf(&text, "  - {from: r%d, to: r%d}\n", i-side, i)
		}
	}
	if short {
		return []byte(text.String() + "  - {from: anywhere, to: r0, time: 4}\n")
	}
	for i := 1; i < side*side; i++ {
		fmt.Fprintf(&text, "  - {from: r%d, to: r0, time: 4, one_way: true}\n", i)
	}
	return []byte(text.String())
}

func readWith(tb testing.TB, yaml string, set map[string]string) *wayout.Prepared {
	tb.Helper()
	p, err := wayout.Read(tb.Context(), "level.yaml", []byte(yaml), wayout.ReadOptions{Set: set})
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// BenchmarkShorthands shows that they cost no more than the same level written out. It
// leaves out the reading, which would favour them.
func BenchmarkShorthands(b *testing.B) {
	for _, spelling := range []string{"short", "written out"} {
		p := readWith(b, string(medalHunt(spelling == "short")), nil)
		b.Run("solve/"+spelling, func(b *testing.B) {
			for b.Loop() {
				if s, err := p.Solve(b.Context(), wayout.SolveOptions{}); err != nil || !s.Optimal {
					b.Fatal(s, err)
				} else {
					b.ReportMetric(float64(s.Stats.Expanded), "states")
				}
			}
		})
		b.Run("check/"+spelling, func(b *testing.B) {
			for b.Loop() {
				if r, err := p.Check(b.Context(), wayout.CheckOptions{}); err != nil || r.Softlock != wayout.SoftlockNone {
					b.Fatal(r, err)
				}
			}
		})
	}
}

func TestShorthandsSurviveEveryFormatAndView(t *testing.T) {
	for seed := range testlevel.Seeds(150) {
		l := testlevel.Random(3*seed, testlevel.Everything, 4)
		want := checkLevel(t, t.Context(), l)
		p, _ := wayout.Prepare(l)
		for _, format := range []string{"yaml", "json"} {
			files, err := p.Write(wayout.WriteOptions{Format: format})
			if err != nil {
				t.Fatal(err)
			}
			back, err := wayout.Parse(files[0].Name, files[0].Data, "")
			if err != nil {
				t.Fatalf("%s as %s: %v", l.Name, format, err)
			}
			if got := checkLevel(t, t.Context(), back); got.Status != want.Status || got.Softlock != want.Softlock || len(back.Doors) != len(l.Doors) {
				t.Fatalf("%s as %s: got %+v, want %+v", l.Name, format, got, want)
			}
		}
		for _, view := range []wayout.View{wayout.ViewMap, wayout.ViewPuzzles} {
			if _, err := p.Draw(t.Context(), wayout.DrawOptions{View: view, Report: want}); err != nil {
				t.Fatalf("%s as a picture: %v", l.Name, err)
			}
		}
	}
}

const modes = `
options: {hard: false, dark: true, unused: false, lives: 2}
rooms: {hall: {items: rope}, pit: , attic: {requires: hard != 1 and dark or hard and not dark}, out: {exit: true}}
doors:
  - {from: hall, to: pit, one_way: true}
  - {from: pit, to: out, requires: rope or not hard}
  - {from: hall, to: attic}
`

func TestEveryOptionSaysWhenEachFindingHolds(t *testing.T) {
	r, err := readWith(t, modes, nil).Check(t.Context(), wayout.CheckOptions{EveryOption: true})
	if err != nil || len(r.Settings) != 8 || r.Softlock != wayout.SoftlockFound || !r.Options["hard"] {
		t.Fatalf("got %+v, %v", r, err)
	}
	for code, want := range map[string]string{"softlock": "`hard=true`", "unreachable-room": "`hard=true, dark=true` or `hard=false, dark=false`"} {
		i := slices.IndexFunc(r.Findings, func(f wayout.Finding) bool { return f.Code == code })
		if i < 0 || !strings.HasPrefix(r.Findings[i].Notes[0].Text, want) {
			t.Errorf("%s should hold when %s: %+v", code, want, r.Findings)
		}
	}
	for setting, under := range r.Settings {
		set := map[string]string{}
		for id, value := range under.Options {
			set[id] = fmt.Sprint(value)
		}
		alone, _ := readWith(t, modes, set).Check(t.Context(), wayout.CheckOptions{EveryOption: true})
		listed := slices.DeleteFunc(slices.Clone(r.Findings), func(f wayout.Finding) bool { return !slices.Contains(f.Settings, setting) })
		if alone.Settings != nil || *alone.Time != *under.Time || len(listed) != len(alone.Findings) {
			t.Errorf("under %v it lists %+v, but alone that gives %+v", set, listed, alone)
		}
	}
}

func TestATimePastTheLimitIsNoVerdict(t *testing.T) {
	p, late := readWith(t, modes, nil), level.Route{Time: 1 << 61}
	_, ofRoute := p.Hint(t.Context(), wayout.HintOptions{Route: &late})
	_, ofElapsed := p.Hint(t.Context(), wayout.HintOptions{Elapsed: &late.Time})
	_, ofVerify := p.Verify(t.Context(), late, wayout.VerifyOptions{})
	_, ofFile := wayout.ReadRoute("r.json", []byte(`[{"do": "take", "at": 2305843009213693952}]`), wayout.ReadRouteOptions{})
	for i, err := range []error{ofRoute, ofElapsed, ofVerify, ofFile} {
		if err == nil || !strings.Contains(err.Error(), "the latest that a route may state") {
			t.Errorf("case %d: got %v", i, err)
		}
	}
	if _, placed := errors.AsType[level.Diagnostics](ofFile); !placed {
		t.Errorf("the mistake in a file has no place: %v", ofFile)
	}
}
