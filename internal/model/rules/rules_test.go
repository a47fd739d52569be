package rules_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// ab returns the rooms a and b, and a door between them with some more fields.
func ab(door string) string {
	return "rooms: {a: {}, b: {}}, doors: [{from: a, to: b, " + door + "}], "
}

// clauses has a row for each clause of the rules of play in docs/levels.md.
var clauses = []struct{ clause, level, script string }{
	{"the clock starts at 0", ab(""), "? time == 0 and at(a); playing"},
	{"players take the start rooms in turn", ab("") + "start: [a, b], players: 3", "? at(a) == 2 and at(b) == 1"},
	{"waiting is allowed", ab(""), "tick 5; ? time == 5 and at(a); playing"},
	{"a busy player starts nothing", ab("time: 2") + "actions: {x: {}}", "move 1; act x -> busy; tick; act x -> busy; tick; act x"},
	{"a player in a doorway is in no room", ab(""), "move 1; ? not at(a) and not at(b); tick; ? at(b)"},
	{"a player who acts stays in the room", ab("") + "actions: {x: {time: 2}}", "act x; tick; ? at(a) and not x; tick; ? x"},
	{"players act at the same time", ab("") + "players: 2", "move 1; move 1 by 2; tick; ? at(b) == 2"},
	{"in turns nothing starts while anyone is busy", ab("") + "players: 2, play: turns", "move 1; move 1 by 2 -> turn; tick; move 1 by 2"},
	{"a step sees what the earlier ones of its instant left", "players: 2, inventory: coin, actions: {x: {consumes: coin}, y: {consumes: coin}}", "act x; act y by 2 -> poor"},
	{"a step of 0 ticks ends as it starts", ab("time: 0, sets: f"), "move 1; ? at(b) and f and time == 0; move 1; ? at(a)"},
	{"a step of 0 ticks leaves no moment between", ab("time: 0") + "goal: not at(a) and not at(b)", "move 1; playing"},

	{"a door works both ways", ab(""), "move 1; tick; move 1; tick; ? at(a)"},
	{"a one-way door does not", ab("one_way: true"), "move 1; tick; move 1 -> place"},
	{"a door is crossed from one of its rooms", "rooms: {c: {}, a: {}, b: {}}, doors: [{from: a, to: b}]", "move 1 -> place"},
	{"a door is crossed by one player", ab("") + "players: 2", "move 1 by 1 2 -> number"},
	{"requires uses nothing up", ab("requires: key") + "inventory: key", "move 1; tick; ? key"},
	{"requires is tested at every crossing", ab("requires: not f, sets: f"), "move 1; tick; move 1 -> unmet"},
	{"the far room's requires is for coming in", "rooms: {a: {requires: false}, b: {}}, doors: [{from: a, to: b}]", "move 1; tick; move 1 -> room unmet"},
	{"any one action unlocks a room, at its end", ab("") + "players: 2, actions: {x: {unlocks: b}, y: {unlocks: b}}", "move 1 -> locked; act y by 2; move 1 -> locked; tick; move 1"},
	{"consumes is spent once, at the start, for everyone", ab("consumes: key") + "players: 2, inventory: {key: 2}", "move 1; ? key == 1; move 1 by 2; tick; move 1; ? key == 1"},
	{"consumes must be held", ab("consumes: {key: 2}") + "inventory: key", "move 1 -> poor"},
	{"each player pays a toll at every crossing", ab("toll: coin") + "players: 2, inventory: {coin: 3}", "move 1; move 1 by 2; tick; move 1; ? coin == 0; move 1 by 2 -> poor"},
	{"toll and consumes add up", ab("toll: coin, consumes: coin") + "inventory: coin, actions: {x: {gives: coin}}", "move 1 -> poor; act x; tick; move 1; ? coin == 0"},
	{"a door changes flags on arrival, in both directions", ab("toggles: f"), "move 1; ? not f; tick; ? f; move 1; tick; ? not f"},

	{"take gains everything after 1 tick", "rooms: {a: {items: [x, y, y]}}", "take; ? not x; tick; ? x == 1 and y == 2; take -> empty"},
	{"only one player takes", "players: 2, rooms: {a: {items: x}}", "take; take by 2 -> empty"},
	{"an empty room has nothing to take", ab(""), "take -> empty"},
	{"auto empties the start rooms at once, the others on arrival, and each once", "pickup: auto, rooms: {a: {items: x}, b: {items: y}}, doors: [{from: a, to: b}]",
		"? x and not y; take -> empty; move 1; ? not y; tick; ? y; move 1; tick; ? x == 1"},
	{"a surplus over max is lost, from the start on", "items: {x: {max: 2}}, inventory: {x: 3}, rooms: {a: {items: x}}, actions: {use: {consumes: x}}", "? x == 2; take; tick; act use; ? x == 1"},

	{"an action with a room is done there", ab("") + "actions: {x: {room: b}}", "act x -> place; move 1; tick; act x"},
	{"an action with a character is done where that is now", ab("") + "npcs: {n: {patrol: [b, a]}}, actions: {x: {npc: n, time: 3}}", "act x -> place; tick; act x; tick 3; ? x"},
	{"consumes goes at the start and gives comes at the end", "inventory: p, actions: {x: {consumes: p, gives: q}}", "act x; ? not p and not q; tick; ? q"},
	{"an action is started once", "players: 2, actions: {x: {}}", "act x; act x by 2 -> started; tick; act x -> started"},
	{"a repeat action starts again once it has ended", "players: 2, actions: {x: {repeat: true}}", "act x; act x by 2 -> started; tick; act x by 2; ? x == 1"},
	{"several players must be exactly so many, in one room", ab("") + "start: [a, b, a], actions: {x: {players: 2}}", "act x -> number; act x by 1 2 3 -> number; act x by 1 2 -> place; act x by 1 3; move 1 by 3 -> busy"},
	{"a team's action has its effects once", "players: 2, actions: {x: {players: 2, gives: p, toggles: f}}", "act x by 1 2; tick; ? p == 1 and f"},
	{"players can be counted by room", ab("") + "start: [a, b, a], actions: {x: {players: {a: 1, b: 1}}}", "act x by 1 3 -> place; act x by 2 3"},
	{"conditions are not tested again", "players: 2, actions: {x: {requires: not y, time: 3}, y: {requires: not x}}", "act x; act y by 2; tick 3; ? x and y"},
	{"an id shared with an item means the item", "actions: {rope: {gives: rope}, burn: {consumes: rope}}", "act rope; tick; ? rope; act burn; ? not rope"},

	{"at() leaves out those who start the step", ab("requires: at(a)") + "players: 2", "move 1; move 1 by 2 -> unmet"},
	{"at() counts a busy player", ab("requires: at(a)") + "players: 2, actions: {x: {}}", "act x by 2; move 1"},
	{"time % n is the clock's phase", ab("requires: time % 3 == 2"), "move 1 -> unmet; tick 3; move 1 -> unmet; tick 2; move 1"},
	{"a name listed n times means at least n", ab("requires: [gem, gem]") + "inventory: gem, actions: {x: {gives: gem}}", "move 1 -> unmet; act x; tick; move 1"},

	{"flags change in the order clears, sets, toggles", "actions: {x: {sets: [f, g], clears: [f, h], toggles: [g, h]}}", "act x; tick; ? f and not g and h"},
	{"that order holds over all the steps that end together", "players: 3, actions: {t: {toggles: g}, s: {sets: [f, g]}, c: {clears: f}}", "act t; act s by 2; act c by 3; tick; ? f and not g"},
	{"two toggles cancel", ab("toggles: f") + "players: 3", "move 1; move 1 by 2; tick; ? not f; move 1; move 1 by 2; move 1 by 3; tick; ? f"},
	{"a flag set at t goes off at t + n", "flags: {f: {lasts: 2}}, actions: {x: {sets: f}}", "act x; tick 2; ? f; tick; ? not f"},
	{"so does one toggled on", "flags: {f: {lasts: 2}}, actions: {x: {toggles: f}}", "act x; tick 2; ? f; tick; ? not f"},
	{"setting it again starts it anew", "flags: {f: {lasts: 2, initial: true}}, actions: {x: {sets: f}}", "act x; tick 2; ? f; tick; ? not f"},
	{"initial sets it at 0", "flags: {f: {lasts: 1, initial: true}, g: {initial: true}}", "? f and g; tick; ? not f and g"},
	{"timers go off before steps end", "flags: {f: {lasts: 1, initial: true}}, actions: {x: {toggles: f}}", "act x; tick; ? f"},

	{"caught at the beginning", "npcs: {n: {room: room, catches: true}}", "lost"},
	{"caught after a step starts", "inventory: mask, actions: {x: {consumes: mask}, y: {}}, npcs: {n: {room: room, catches: not mask}}", "playing; act x; lost; act y -> over"},
	{"caught after a tick", ab("") + "npcs: {n: {patrol: [b, b, a], catches: true}}", "tick; playing; tick; lost"},
	{"a character catches nobody by default", "npcs: {n: {room: room}}", "tick; playing"},
	{"caught passing in a doorway, on the tick of arrival", ab("") + "npcs: {n: {patrol: [b, a], catches: true}}", "move 1; playing; tick; lost"},
	{"caught passing in the middle of a long doorway", ab("time: 5") + "npcs: {n: {patrol: [b, b, a], catches: true}}", "move 1; tick; playing; tick; lost"},
	{"not caught going the same way", ab("time: 3") + "flags: {f: {lasts: 1, initial: true}}, npcs: {n: {patrol: [a, a, b, b], catches: not f}}", "move 1; tick 2; playing"},
	{"passing tests catches just before the tick", ab("sets: f") + "npcs: {n: {patrol: [b, a], catches: f}}", "move 1; tick; playing"},

	{"won at the first moment", "rooms: {a: {exit: true}}", "won"},
	{"every player must be in an exit", "players: 2, rooms: {a: {}, b: {exit: true}, c: {exit: true}}, doors: [{from: a, to: b}, {from: a, to: c}]", "move 1; tick; playing; move 2 by 2; playing; tick; won; move 1 -> over"},
	{"the goal must hold there too", "goal: x, rooms: {a: {exit: true}}, actions: {x: {}}", "playing; act x; tick; won"},
	{"play ends even if a step is running", "goal: not p, inventory: p, actions: {x: {consumes: p, time: 9}}", "act x; won; ? time == 0"},
	{"a lost moment is not won", "rooms: {a: {exit: true}}, npcs: {n: {room: a, catches: true}}", "lost"},
	{"the time limit plays no part", "goal: time >= 2, time_limit: 1", "tick 2; won"},
}

func TestClauses(t *testing.T) {
	for _, c := range clauses {
		t.Run(c.clause, func(t *testing.T) { play(t, begin(t, c.level), c.script) })
	}
}

// TestReplayIsTickByTick plays at random, one tick at a time. Replay, which leaps
// over idle ticks, must end in the same state and leave the original of a clone alone.
func TestReplayIsTickByTick(t *testing.T) {
	for seed := range testlevel.Seeds(300) {
		w, err := world.Resolve(testlevel.Random(seed, testlevel.Everything, 5))
		if err != nil {
			t.Fatal(err)
		}
		random, slow := rand.New(rand.NewPCG(seed, 1)), rules.Begin(w)
		var played rules.Play
		for i := 0; i < 60 && slow.Outcome == rules.Playing; i++ {
			if choices := slow.Choices(nil); len(choices) > 0 && random.IntN(3) == 0 {
				st := choices[random.IntN(len(choices))]
				played.Steps = append(played.Steps, rules.Timed{At: slow.Time, Step: st})
				slow.Start(st)
			} else {
				slow.Tick()
			}
		}
		played.Time = slow.Time
		first := rules.Begin(w)
		fast := first.Clone()
		if started := fast.Replay(played); started != len(played.Steps) || !reflect.DeepEqual(fast, slow.Clone()) {
			t.Fatalf("seed %d: after %d of %d steps replay is at %+v, not %+v", seed, started, len(played.Steps), fast, slow)
		}
		if !reflect.DeepEqual(first, rules.Begin(w)) {
			t.Fatalf("seed %d: playing a clone changed its original", seed)
		}
	}
}

func TestTeam(t *testing.T) {
	team := rules.Only(2) | rules.Only(63)
	if got := slices.Collect(team.Players()); !slices.Equal(got, []int{2, 63}) || team.Size() != 2 || team.First() != 2 {
		t.Errorf("players %v, size %d, first %d", got, team.Size(), team.First())
	}
}
