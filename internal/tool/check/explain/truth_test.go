package explain

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/plain"
	"example.com/wayout/internal/tool/softlock"
)

// These tests put what a cause claims to the plain search.

func plainlyWins(x *Explainer, from *rules.State, edits ...edit) bool {
	return plain.Solve(budget.Unlimited(), x.edited(from, edits...).state()).Play != nil
}

func TestAShortageIsTheLeastThatWins(t *testing.T) {
	measured := 0
	measure := func(x *Explainer, from *rules.State) {
		all := allNeeds(x.world)
		for _, item := range countedItems(all) {
			x.begin()
			s := x.shortageOf(from, item, all)
			if s == nil {
				continue
			}
			if !plainlyWins(x, from, giveExtra(item, s.more)) {
				t.Errorf("no play wins with %d more of item %d", s.more, item)
			}
			if s.needed == 0 {
				continue
			}
			if measured++; plainlyWins(x, from, giveExtra(item, s.more-1)) {
				t.Errorf("a play wins with less than it is said to need: %s", english(x.sayShortage(s)))
			}
			if s.had < 0 || s.needed-s.had != s.more || s.had > 0 && len(s.outlays) == 0 {
				t.Errorf("the numbers do not add up: %+v", *s)
			}
		}
	}
	eachLevel(t, func(x *Explainer, facts softlock.Facts) {
		if facts.Winnable == softlock.No {
			measure(x, nil)
		}
		for _, trap := range facts.Traps {
			measure(x, x.newFatalStep(trap).after)
		}
	})
	if measured < 20 {
		t.Errorf("only %d shortages were measured", measured)
	}
}

func TestMissingThingsAreOutOfReachAndWin(t *testing.T) {
	named := 0
	eachLevel(t, func(x *Explainer, _ softlock.Facts) {
		might := reach.From(rules.Begin(x.world), reach.Options{})
		if x.begin(); might.MightWin() {
			return
		}
		for _, set := range x.missingSets(x.beyond(might)) {
			set = x.leastOf(set)
			if named++; x.canWinWith(set...) == softlock.Yes && !plainlyWins(x, nil, hold(set)...) {
				t.Errorf("no play wins with %v", set)
			}
			for i, each := range set {
				_, most := might.Range(world.Has(each.Name, 1), 0)
				if plainlyWins(x, nil, setGoal(world.Has(each.Name, most+1))) {
					t.Errorf("this is false: %s", english(x.sayLack(might, each)))
				}
				if plainlyWins(x, nil, hold(slices.Delete(slices.Clone(set), i, i+1))...) {
					t.Errorf("%v can be left out of %v", each, set)
				}
			}
		}
	})
	if named < 20 {
		t.Errorf("only %d sets were named", named)
	}
}

// A link of a chain says that its need is met only if one of its failures is mended.
func TestNoNeedIsMetWithoutWhatIsBlamed(t *testing.T) {
	blamed := 0
	eachLevel(t, func(x *Explainer, _ softlock.Facts) {
		from := rules.Begin(x.world)
		c := x.newChain(from, reach.From(from, reach.Options{}), false)
		for _, n := range allNeeds(x.world) {
			if c.might.Might(n.Cond, 0) {
				continue
			}
			blamed++
			failures := easiest(c.blameFor(n.Cond, true, 0).failures)
			isCapped := n.isCapped() || len(slices.Collect(n.Cond.Shorthands())) > 0 // a sum is blamed only on what the level has
			for seed := range uint64(8) {
				s := testlevel.Wander(seed, from, 6)
				for item := range s.Held {
					if !isCapped {
						s.Held[item] += int(seed>>(item%3)) & 1 * 2
					}
				}
				if s.Holds(n.Cond, 0) && !slices.ContainsFunc(failures, func(f failure) bool { return s.Holds(f.test, 0) == f.truth }) {
					t.Errorf("%s holds without what is blamed", x.world.Spell(n.Cond))
				}
			}
		}
	})
	if blamed < 100 {
		t.Errorf("only %d needs were blamed", blamed)
	}
}

func TestEachOfSeveralCausesIsLeftWhenTheOthersAreGone(t *testing.T) {
	several := 0
	eachLevel(t, func(x *Explainer, facts softlock.Facts) {
		if facts.Winnable != softlock.No {
			return
		}
		causes := x.cause(nil).separate
		var relief []edit
		for _, c := range causes[:max(0, len(causes)-1)] {
			if several, relief = several+1, append(relief, c.relief...); plainlyWins(x, nil, relief...) {
				t.Errorf("nothing else is wrong after this: %s", english(c.text))
			}
		}
	})
	if several < 5 {
		t.Errorf("only %d levels have several causes", several)
	}
}

func TestWaitingIsNeverBlamedWithoutAClock(t *testing.T) {
	blamed := 0
	for seed := range testlevel.Seeds(400) {
		w, err := world.Resolve(testlevel.Random(seed, testlevel.Timeless|testlevel.Teams, 4))
		if err != nil {
			t.Fatal(err)
		}
		x := New(budget.Unlimited(), w)
		for _, trap := range softlock.Level(x.budget, w, softlock.Question{Traps: 3, Work: 50_000}).Traps {
			if trap.Kind != world.Idle || x.features.Has(clockFeatures) {
				continue
			}
			trap = x.Blame(trap)
			before, after, legal := trap.Replay(w)
			if blamed++; trap.Kind == world.Idle || !legal || !plainlyWins(x, before) || plainlyWins(x, after) {
				t.Errorf("seed %d: the blame falls on %+v", seed, trap)
			}
		}
	}
	if blamed < 3 {
		t.Errorf("only %d ticks were fatal", blamed)
	}
}

func TestAGameNamesTheAbilityThatLocksItselfAway(t *testing.T) {
	named := 0
	for seed := range testlevel.Seeds(6) {
		l := testlevel.Game(seed, 150)
		w, err := world.Resolve(l)
		if err != nil {
			t.Fatal(err)
		}
		x := New(budget.Unlimited(), w)
		for item := range w.Items {
			sources := x.sourcesOf(world.Held.Of(item))
			if len(sources) != 1 || sources[0].Kind != world.PilePart || !x.isLoose(thing{Name: world.Held.Of(item)}) {
				continue
			}
			x.begin()
			broken := x.edited(nil, x.addCondition(entryTo(sources[0].Index), world.Has(world.Held.Of(item), 1))).World
			if reach.From(rules.Begin(broken), reach.Options{}).MightWin() || !x.wins(nil) {
				continue
			}
			d := New(budget.Unlimited(), broken).Unwinnable(nil)
			if named++; !strings.Contains(english(d.Message), english(x.item(item))) {
				t.Errorf("seed %d: %s is not named in: %s", seed, w.Items[item].ID, english(d.Message))
			}
			break
		}
	}
	if named < 3 {
		t.Errorf("only %d games were broken", named)
	}
}

func TestAGameNamesWhatCannotBeBroughtToADoor(t *testing.T) {
	level := "rooms:\n  hall:\n  pit: {items: key}\n  out: {exit: true}\n"
	doors := "items: {gem: }\ndoors:\n"
	for i := range gameRooms {
		level += fmt.Sprintf("  vault %d:\n", i)
		doors += fmt.Sprintf("  - {from: hall, to: vault %d, requires: gem}\n", i)
	}
	w := testlevel.Parse(t, level+doors+"  - {from: hall, to: pit, one_way: true}\n  - {from: hall, to: out, requires: key}")
	d := New(budget.Unlimited(), w).Unwinnable(nil)
	const want = `play gets to the door to "out", but never with all that is needed there; with "key" from the start the level could be won`
	if english(d.Message) != want || !strings.Contains(tellNotes(d.Notes), `"key" lies in "pit"`) {
		t.Errorf("got %s: %s", english(d.Message), tellNotes(d.Notes))
	}
}

func TestWhatCausesSay(t *testing.T) {
	const rooms = "rooms: {hall: , yard: , out: {exit: true}}\n"
	for _, c := range []struct{ name, level, message, note string }{
		{
			"a toll behind a key",
			rooms + "inventory: {health: 10}\nactions: {fight: {consumes: {health: 3}, gives: key}}\ndoors: [{from: hall, to: out, requires: key, toll: {health: 8}}]",
			`the route needs 11 of "health", and there are 10`, `"fight" (line 3) takes 3`,
		},
		{
			"a price above the max",
			rooms + "items: {coin: {max: 99}}\nactions: {mow: {gives: {coin: 10}, repeat: true}, buy: {consumes: {coin: 150}, gives: song}}\ndoors: [{from: hall, to: out, requires: song}]",
			"\"buy\" needs 150 of \"coin\", and its `max` is 99", `comes from "buy"`,
		},
		{
			"a price above the max, and a second source",
			"rooms: {hall: , attic: {items: song}, out: {exit: true}}\nitems: {coin: {max: 99}}\nactions: {mow: {gives: {coin: 10}, repeat: true}, buy: {consumes: {coin: 150}, gives: song}}\ndoors: [{from: hall, to: out, requires: song}]",
			`"song" is out of reach; with "song" or 51 more of "coin" the level could be won`, "\"buy\" (line 3) needs 150 of \"coin\", and its `max` is 99",
		},
		{
			"two shortages",
			rooms + "inventory: [coin, oil]\ndoors: [{from: hall, to: yard, toll: [coin, oil]}, {from: yard, to: out, toll: [coin, oil]}]",
			`there are 2 separate causes: (1) the route needs 2 of "coin", and there is 1; (2) the route needs 2 of "oil", and there is 1`, "1 in hand",
		},
		{
			"a key that is nowhere, and a shortage",
			rooms + "items: {key: }\ninventory: coin\ndoors: [{from: hall, to: yard, toll: coin}, {from: yard, to: out, requires: key, toll: coin}]",
			`there are 2 separate causes: (1) the door to "out" needs "key", which is placed nowhere; (2) the route needs 2 of "coin", and there is 1`, "takes 1",
		},
		{
			"two things, by two ways",
			rooms + "items: {key: , rope: , lamp: , oil: , wick: }\ndoors: [{from: hall, to: out, requires: lamp and oil and wick}, {from: hall, to: yard, requires: key}, {from: yard, to: out, requires: rope}]",
			`"key" is placed nowhere and "rope" is placed nowhere; with "key" and "rope" the level could be won`, `the door from "yard" to "out" (line 3) needs "rope"`,
		},
		{
			"a named condition",
			"rooms: {hall: , vault: {items: bomb}, out: {exit: true}}\nitems: {drill: }\nconditions: {can blast: bomb or drill}\ndoors: [{from: hall, to: vault, requires: can blast}, {from: vault, to: out}]",
			`"bomb" is out of reach; with "bomb" or "drill" the level could be won`, "needs \"bomb\" (for `can blast`; or else \"drill\")",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := New(budget.Unlimited(), testlevel.Parse(t, c.level)).Unwinnable(nil)
			if message, told := english(d.Message), tellNotes(d.Notes); message != c.message || !strings.Contains(told, c.note) {
				t.Errorf("got %s\n%s", message, told)
			}
		})
	}
}

func TestNoTwoDoorsHaveOneName(t *testing.T) {
	eachLevel(t, func(x *Explainer, _ softlock.Facts) {
		doors := map[string]int{}
		for i, door := range x.world.Doors {
			ways := []catalog.Text{x.door(i, door.To), x.doorBetween(i)}
			if !door.OneWay {
				ways = append(ways, x.door(i, door.From))
			} else {
				ways = append(ways, x.oneWayDoor(i))
			}
			for _, name := range ways {
				if other, taken := doors[english(name)]; taken && other != x.world.Written(i) {
					t.Errorf("two doors are %s", english(name))
				}
				doors[english(name)] = x.world.Written(i)
			}
		}
	})
}
