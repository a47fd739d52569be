package explain

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// someEdit returns a random edit of any kind that a fix may make.
func someEdit(x *Explainer, r *rand.Rand) edit {
	w := x.world
	item, room, flag := r.IntN(len(w.Items)), r.IntN(len(w.Rooms)), r.IntN(len(w.Flags))
	more := world.Has(world.Held.Of(item), 1+r.IntN(3))
	edits := []edit{
		x.placeItem(item, 1+r.IntN(4), room), giveItem(item, 1), x.setMax(item, 7), x.setLasts(flag, 9), setTimeLimit(99),
		x.addCondition(theGoal, more), x.addCondition(entryTo(room), more),
	}
	if room > 0 {
		edits = append(edits, x.addDoor(0, room))
	}
	for _, s := range w.Rooms[room].Items {
		edits = append(edits, moveItem(s.Item, s.Count, room, 0), mending{Explainer: x}.exchange(s.Item, room, 0, true))
	}
	for _, n := range allNeeds(w) {
		if edits = append(edits, x.removeNeed(n)); n.Spends() {
			edits = append(edits, x.keepItem(n))
		}
		if isCount(n.Cond) && n.Cond.Number > 1 {
			edits = append(edits, x.lowerNeed(n, 1))
		}
	}
	for p := range w.Parts() {
		if p.Kind != world.DoorPart && p.Kind != world.ActionPart {
			continue
		}
		edits = append(edits, x.addCondition(siteOf(w, p), more), setTime(p, 5))
		for _, change := range w.Terms(p).Changes {
			edits = append(edits, x.removeChange(siteOf(w, p), change))
		}
		if p.Kind == world.DoorPart && w.Doors[p.Index].OneWay && !w.IsWarp(p.Index) {
			edits = append(edits, x.makeTwoWay(p.Index))
		}
	}
	return edits[r.IntN(len(edits))]
}

// meaning lists what a level asks and gives, by name and in no order that depends on its spelling.
func meaning(w *world.World) string {
	lines := []string{fmt.Sprint("limit ", w.TimeLimit)}
	say := func(about string, what ...any) { lines = append(lines, about+fmt.Sprintln(what...)) }
	for p := range w.Parts() {
		about, terms := fmt.Sprint(p), w.Terms(p)
		if p.Kind == world.DoorPart { // a new door comes before the rest of a warp, or after it
			about = fmt.Sprint("door ", w.Doors[p.Index].From, w.Doors[p.Index].To)
		}
		least := map[string]int{}
		var ask func(field world.Field, c *world.Cond)
		ask = func(field world.Field, c *world.Cond) {
			switch c = c.AsWritten(); {
			case c.Kind == world.All && c.Short == nil:
				for _, part := range c.Parts {
					ask(field, part)
				}
			case isCount(c):
				key := fmt.Sprint(field, w.DisplayName(c.Name()))
				least[key] = max(least[key], c.Number)
			default:
				say(about, field, w.Spell(c))
			}
		}
		for _, n := range w.Needs(p) {
			ask(n.Field, n.Cond)
		}
		for _, s := range terms.Gives {
			say(about, "gives", w.Items[s.Item].ID, s.Count)
		}
		for _, change := range terms.Changes {
			say(about, change.How, w.Flags[change.Flag].ID)
		}
		if p.Kind != world.PilePart {
			say(about, least, terms.Time, p.Kind == world.DoorPart && w.Doors[p.Index].OneWay)
		}
	}
	for _, item := range w.Items {
		if item.Max != world.Unlimited {
			say(item.ID, item.Max)
		}
	}
	for _, flag := range w.Flags {
		if flag.Lasts > 0 {
			say(flag.ID, flag.Lasts)
		}
	}
	slices.Sort(lines)
	return strings.Join(slices.Compact(lines), "")
}

// makeEdits makes some random edits in a text, each by itself, and compares what the text then
// means with the edited level. It returns how many it tried, and how many of them could be made.
func makeEdits(t *testing.T, seed uint64, text string, count int) (tried, made int) {
	t.Helper()
	x, r := New(budget.Unlimited(), testlevel.Parse(t, text)), rand.New(rand.NewPCG(seed, 2))
	if x.openSource().document == nil {
		t.Fatalf("seed %d: cannot edit\n%s", seed, text)
	}
	for i := 0; i < count && len(x.world.Items) > 0 && len(x.world.Flags) > 0; i++ {
		edits := []edit{someEdit(x, r), x.placeItem(0, 1, 0)}[:1+i%2]
		want := x.edited(nil, edits...).World
		differences := x.compare(want)
		if differences.words(edits) == nil {
			continue
		}
		got := x.editSource(differences.write)
		if tried++; got == nil {
			continue
		}
		made++
		after := level.Fix{Edits: got.edits}.Apply(text)
		if meaning(testlevel.Parse(t, after)) != meaning(want) || strings.Count(after, testlevel.Remark) != strings.Count(text, testlevel.Remark) {
			t.Fatalf("seed %d: %s\n%s\nbecomes\n%s", seed, differences.key(edits), text, after)
		}
	}
	return tried, made
}

func TestTheEditedTextMeansTheEditedLevel(t *testing.T) {
	allTried, allMade := 0, 0
	for seed := range testlevel.Seeds(150) {
		tried, made := makeEdits(t, seed, testlevel.Spelt(t, seed, testlevel.Random(seed, testlevel.Everything, 5)), 8)
		allTried, allMade = allTried+tried, allMade+made
	}
	if allMade < allTried*9/10 || allMade < 500 {
		t.Errorf("only %d of %d edits were made", allMade, allTried)
	}
}

func TestEditsInOddSpellings(t *testing.T) {
	for _, text := range []string{
		`%YAML 1.1
--- # 注释
Rooms:
    hall:    # 注释
    ? "den"
    : items:
      - rope   # 注释
      - coin: 2
      # 注释
      - [coin, 007]
    out: {exit: yes,
          items: [gem: 2],  # 注释
    }
doors:
- oneWay: on
  from: hall
  to: den
  requires: >-
    rope and
    not lit
  toll:
    coin: "2"
-   consumes: coin # 注释
    from: den
    to: out
    requires:
      - rope && (lit || 007)
      - coin: 2.0
    sets: [lit, ]
actions:
  pull: ~
  push: {requires: [coin, coin], unlocks: den, toggles: !!str lit, time: }
...
`,
		`x-lock: &lock {requires: &both [rope, not lit], consumes: &fare {coin: 2}} # 注释
rooms: {hall: &bare {}, den: *bare, out: {exit: true, items: *fare}}
inventory: &kit [rope, coin]
doors:
  - {<<: *lock, from: hall, to: den, one_way: true}
  - from: den
    to: out
    <<: [*lock]
    requires: *both
    toll: *kit
actions: {pull: &pull {sets: lit, gives: *kit}, push: *pull, shove: {<<: *pull, time: 2}}`,
		`{ // # 注释
	"rooms": {
		"hall": null, /* # 注释 */
		"d\u0065n": {"items": ["r\u006fpe", "rope"]}, // # 注释
		"out": {"exit": true, "items": {
			"coin": 2 // # 注释
		}},
	},
	"doors": [
		{"from":"hall","to":"den","requires":"\"rope\" and not lit","consumes":"coin"},
		{
			"from": "den", "to": "out", "one_way": true,
			"sets": "lit", // # 注释
			"toll": {"coin": 2, "rope": 1}
		}
	]
}`,
	} {
		if tried, made := makeEdits(t, 1, text, 150); made < tried/3 {
			t.Errorf("only %d of %d edits were made in\n%s", made, tried, text)
		}
	}
}
