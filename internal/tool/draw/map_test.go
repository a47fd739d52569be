package draw

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

func TestAMapTellsWhatActionsNeedAndWhichItemsAreDecoys(t *testing.T) {
	p := picture(`
options: {hard: false}
rooms: {cell: {items: [spoon, string, sock, coin, rope]}, out: {exit: true}}
doors: [{from: cell, to: out, requires: key and (rope or not hard)}]
actions:
  tie: {consumes: string, gives: line}
  fish: {room: cell, requires: spoon and line, gives: key}
  buy: {room: cell, consumes: coin, gives: gum}`, Map)
	var got []string
	for i := range p.graph.nodes {
		got = append(got, strings.Join(p.rowLines(p.graph.nodes[i].rows), "; "))
	}
	want := []string{
		"• spoon; • string; • sock (decoy); • coin (decoy); • rope; do: fish; needs spoon; needs line; → key; do: buy; uses up coin; → gum (decoy)",
		"",
		"do: tie; uses up string; → line",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the boxes hold %q", got)
	}
}

func TestNoWinNeedsADecoy(t *testing.T) {
	decoys := 0
	for seed := range testlevel.Seeds(400) {
		l := testlevel.Random(seed, testlevel.Everything, 5)
		w := must(world.Resolve(l))
		useful, before := newSubject(w, Marks{}, catalog.English).useful, decoys
		for i := range l.Rooms {
			l.Rooms[i].Items = slices.DeleteFunc(slices.Clone(l.Rooms[i].Items), func(x level.Stack) bool {
				name, _ := w.FindName(x.Item)
				if !useful[name] {
					decoys++
					if !slices.ContainsFunc(l.Items, func(it level.Item) bool { return it.ID == x.Item }) {
						l.Items = append(l.Items, level.Item{ID: x.Item}) // so that its name stays defined
					}
				}
				return !useful[name]
			})
		}
		if decoys == before {
			continue
		}
		if with, without := solved(w), solved(must(world.Resolve(l))); with.Wins && (!without.Wins || with.Route.Time != without.Route.Time) {
			t.Errorf("seed %d: the win is %v, and without the decoys %v", seed, with.Route, without.Route)
		}
	}
	if decoys == 0 {
		t.Error("no level had a decoy")
	}
}

func TestAWalkthroughHasItsTimesAndWaits(t *testing.T) {
	page := string(must(picture(`
rooms: {hall: , yard: , shed: , out: {exit: true}}
doors: [{from: hall, to: yard}, {from: yard, to: out}]
npcs: {dog: {patrol: [yard, yard, yard, shed, shed], catches: true}}`, Map).html(t.Context())))
	list := regexp.MustCompile(`(?s)<ol>\n(.*?)\n</ol>`).FindStringSubmatch(page)[1]
	got := strings.Join(strings.Fields(regexp.MustCompile(`<.*?>`).ReplaceAllString(list, " ")), " ")
	if want := "at 0–2 Wait 2 ticks 1. at 2–3 Go from hall to yard 2. at 3–4 Go from yard to out"; got != want {
		t.Errorf("the walkthrough is %q", got)
	}
}

func TestLongNamesAreWhole(t *testing.T) {
	name := func(first string) string { return first + strings.Repeat(" and then some more words", 8) + " end" }
	l := &level.Level{
		Name: name("title"), Goal: level.Condition{`"` + name("act") + `"`, "wait"},
		Rooms:   []level.Room{{ID: name("room"), Items: level.BagOf(name("key"))}, {ID: "b"}},
		Doors:   []level.Door{{From: name("room"), To: "b", Requires: level.Condition{`"` + name("key") + `"`}}},
		Actions: []level.Action{{ID: name("act"), Room: "b"}, {ID: "wait", Time: new(50)}},
	}
	w := must(world.Resolve(l))
	for _, view := range []View{Map, Puzzles, Timeline} {
		shown := strings.Join(texts(t, must(New(budget.Unlimited(), w, view, Scope{}, solved(w), catalog.English)).Markup()), " ")
		if strings.Contains(shown, "…") || !strings.Contains(shown, name("title")) || !strings.Contains(shown, name("act")) || !strings.Contains(shown, name("key")) {
			t.Errorf("the %s shows %q", view, shown)
		}
	}
}
