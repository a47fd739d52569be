package document_test

import (
	"strings"
	"testing"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testread"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/level"
)

func TestSpellings(t *testing.T) {
	const ab = "rooms:\n  a:\n  b: {exit: true}\n"
	for _, c := range []struct{ source, want string }{
		{"ROOMS: {a: , b: {Exit: YES}}\nDoors: [{From: a, TO: b, oneWay: on, time: '3'}, {from: a, to: b, one-way: no, time: 3.0}]\nTime-Limit: 1e2",
			"time_limit: 100\n" + ab + "doors:\n  - {from: a, to: b, one_way: true, time: 3}\n  - {from: a, to: b, time: 3}\n"},
		{ab + "name:\ndoors: []\nactions: ~\ngoal: ''\nplayers: null\nitems: {}", ab},
		{"---\n" + ab + "...\n---\n", ab},
		{ab + "time_limit: 010", "time_limit: 10\n" + ab},
		{ab + "time_limit: １２", "time_limit: 12\n" + ab},
		{"rooms: {007: , 7: , 1.0: {exit: true}}\nstart: 007", "start: \"007\"\nrooms:\n  \"007\":\n  \"7\":\n  \"1.0\": {exit: true}\n"},
		{"rooms: {no: , null: {exit: true, name: null}}\ndoors: [{from: no, to: null, time: null}]",
			"rooms:\n  \"no\":\n  \"null\": {exit: true}\ndoors:\n  - {from: \"no\", to: \"null\"}\n"},
		{"inventory: [null]\ngoal: null", "inventory: \"null\"\ngoal: \"null\"\n"},
		{"inventory: [a, {b: 2}, [a]]\ngoal: {a: 2, b: 0}", "inventory: {a: 2, b: 2}\ngoal: [a >= 2, b >= 0]\n"},
		{"inventory: 'salt, or pepper'\ngoal: {'salt, or pepper': 1}", "inventory: \"salt, or pepper\"\ngoal: '\"salt, or pepper\" >= 1'\n"},
		{"goal: true\nrooms: {'a, b': }\nstart: a, b", "start: \"a, b\"\ngoal: true\nrooms:\n  \"a, b\":\n"},
		{"goal: true\nrooms: {x-ray lab: {X-Mine: !own {b: [1, 007, True, ~], a: ''}}}", "goal: true\nrooms:\n  x-ray lab: {X-Mine: {b: [1, \"007\", true, null], a: \"\"}}\n"},
		{"goal: true\nname: !!str 12\ntext: |\n  　　天黑了：快走，快。\n", "name: \"12\"\ntext: \"　　天黑了：快走，快。\\n\"\ngoal: true\n"},
		{"{goal: true, name: in braces}", "name: in braces\ngoal: true\n"},
		{`{"goal": true, /* 注 */ "name": "\ud83d\ude00\u00e9\/", "text": null,} // end`, "name: \"😀é/\"\ngoal: true\n"},
		{ab + "x-slow: &slow {time: 5, one_way: true}\nx-more: &more {<<: *slow, name: slow}\ndoors: [{<<: [*more, {time: 9}], from: a, to: b, oneWay: false}]",
			"x-slow: {time: 5, one_way: true}\nx-more: {time: 5, one_way: true, name: slow}\n" + ab + "doors:\n  - {from: a, to: b, name: slow, time: 5}\n"},
	} {
		if got := testread.Spelt(t, "", c.source); got != c.want {
			t.Errorf("%s\nreads as\n%s\nwant\n%s", c.source, got, c.want)
		}
	}
}

func TestYAMLMistakes(t *testing.T) {
	const base = "rooms:\n  hall: {items: key}\n  out: {exit: true}\n" // so that each mistake is from line 4 on
	for _, c := range [][]string{
		{"doors: [{from: hall, to: out, reqires: key}]", "4:31 did you mean `requires`?"},
		{"doors: [{from: hall, to: out, needs: key}]", "4:31 did you mean `requires`?"},
		{"doors: [{from: hall, to: out, gives: key}]", "4:31 a field of an action"},
		{"doors: [{from: hall, to: out, colour: }]", "4:31 begins with `x-`"},
		{"doors: [{from: hall, to: out, time: 1, Time: 2}]", "4:40 given twice"},
		{"doors: [{from: hall, to: out, time: 1.5}]", "4:37 smaller `unit`"},
		{"doors: [{from: hall, to: out, time: 1000001}]", "4:37 from 0 to 1,000,000"},
		{"doors: [{from: hall, to: out, time: 99999999999999999999}]", "4:37 from 0 to 1,000,000"},
		{"doors: [{from: hall, to: out, time: 0x10}]", "4:37 in digits"},
		{"doors: [{from: hall, to: out, one_way: maybe}]", "4:40 true or false"},
		{"doors: [{from: [hall, out], to: out}]", "4:16 one id"},
		{"doors: {from: hall, to: out}", "4:8 must be a list"},
		{"doors: [hall]", "4:9 a door is a mapping"},
		{"players: 0", "4:10 from 1"},
		{"version: 1.1", "4:10 version 1.1"},
		{"  hall:", "4:3 defined twice"},
		{"rooms: {attic: }", "4:1 given twice"},
		{"  study:{items: key}", "4:8 no space after it"},
		{"cellar: {exit: true}", "4:1 line it up"},
		{"colour: red", "4:1 its fields are version"},
		{"version: 0", "4:10 from 1"},
		{"flags: {f: {lasts: 0}}", "4:20 from 1"},
		{"actions: {x: {players: 0}}", "4:24 from 1"},
		{"actions: {x: {players: {hall: 0}}}", "4:31 from 1"},
		{"actions: {x: {hints: [Look: up]}}", "4:23 in quotes"},
		{"  cellar:\n  exit: true", "5:9 indent it further"},
		{"  cellar: {pos: [1]}", "4:17 two numbers"},
		{"pickup: automatic", "4:9 `manual` or `auto`"},
		{"start:\n  - hall\n  -", "6:4 is empty"},
		{"inventory: {coin: 1, Coin: 2}", "4:22 twice"},
		{"inventory: {rope, coin}", "4:13 no count", "4:19 no count"},
		{"version: 3\nportals: 1", "4:10 version 3"},
		{"---\nname: another", "4:1 second YAML document"},

		// What YAML would misread.
		{"goal: !key", "4:7 `not key`"},
		{"goal: ! key", "4:7 `not key`"},
		{"goal: !key and key", "4:7 `not key and key`"},
		{"goal: !(key or key)", "4:7 `not (key or key)`"},
		{"goal: !钥匙", "4:7 `not 钥匙`"},
		{"goal: [key, !key]", "4:13 `not key`"},
		{"doors: [{from: hall, to: out, requires: !key}]", "4:41 `not key`"},
		{"doors: [{requires: !key, from: hall, to: out}]", "4:20 `not key`"},
		{"inventory: rope, coin\ngoal: rope", "4:12 [rope, coin]"},
		{"actions: {x: {gives: rope, coin, map}}\ngoal: map", "4:28 `gives: [rope, coin, map]`"},
		{"actions: {x: {gives: rope, text}}", "4:28 [rope, text]"},
		{"actions: {x: {says: Well, well}}", `4:27 says: "Well, well"`},
		{"actions:\n  x:\n    sets: a, b", "6:11 [a, b]"},

		// Syntax.
		{"doors:\n  - {from: hall, to: out\n  - {from: out, to: hall}", "5:5 not closed"},
		{"doors:\n  - {from: hall to: out}", "5:19 comma"},
		{"doors:\n  - from:hall", "5:9 no space after it"},
		{"doors:\n  - from: hall\n   to: out", "6:4 indentation"},
		{"name: Act 1: the hall", "4:12 second colon"},
		{"name: \"open\ntext: t", "4:7 not closed"},
		{`goal: "key" or key`, "4:13 single quotes"},
		{"name: *star", "4:7 alias"},
		{"name: @home", "4:7 cannot begin"},
		{"name: a\x07", "4:8 U+0007"},
		{"  cellar\n  attic:", "4:3 no colon"},
		{"x-a: &a [*a]", "4:10 contains itself"},
		{"  <<: 3", "4:7 merges mappings"},
		{"name: - a", "4:7 middle of a line"},
		{"text: | a", "4:7 several lines"},
		{"name: & a", "4:7 cannot begin"},
		{"name: ? a", "4:7 cannot begin"},
		{"%draft", "4:7 directive"},
		{"start: [hall]# here", "4:14 space before"},
		{"  attic: {: a}", "4:11 no name"},
		{"... a", "4:5 has ended"},
		{"? [a]\n: b", "4:3 name of a field must be text"},

		// A Chinese keyboard, and tabs.
		{"start：hall", "4:6 full-width colon"},
		{"start：hall\nname：x\ntext: 注意：门", "4:6 full-width colon", "5:5 full-width colon"},
		{"  书房：{items: key}", "4:5 full-width colon"},
		{"  书房: {items：key}", "4:13 full-width colon"},
		{"  书房: {name: 书房，items：rope}\ngoal: rope", "4:16 full-width comma"},
		{"doors:\n  - {from: hall，to: out}", "5:16 full-width comma"},
		{"doors:\n  - ｛from: hall, to: out｝", "5:5 full-width brace"},
		{"inventory: [绳子，硬币]", "4:13 [绳子, 硬币]"},
		{"　　cellar:", "4:1 full-width space"},
		{"  　cellar:", "4:3 full-width space"},
		{"\u00a0\u00a0cellar: {}", "4:1 no-break space"},
		{"name:　x\ntext: y", "4:6 full-width space"},
		{"doors:\n\t- {from: hall, to: out}", "5:1 tab"},

		// All at once, and nothing that only follows from another.
		{"  cellar: {itmes: rope}\ndoors:\n  - {from: hal, to: out, time: soon}\n  - {form: hall, to: out, requires: rope and lamp}",
			"4:12 `items`", `6:12 did you mean "hall"?`, "6:32 whole number", "7:6 `from`", `7:37 "lamp"`},
		{"  cellar: {loot: rope}\ngoal: rope", "4:12 `items`"},
		{"actions: {rope: {reward: rope}, tie: {consumes: rope}}", "4:18 `gives`"},
		{"items: [coin]\nactions: {beg: {repeat: true, gives: coin}}", "4:8 mapping of ids"},
		{"x: hall\ndoors: [{from: hall, to: hall}]", "4:1 no field", "5:26 to itself"},
		{"flags: [alarm]\ngoal: alarm", "4:8 mapping of ids"},
		{"npcs: {cook: {location: hall}}", "4:15 `room`"},
		{"x-d: &d {time: x, from: hall, to: out}\ndoors: [*d, *d]", "4:16 whole number"},
	} {
		testread.Refuses(t, "level.yaml", base+c[0]+"\n", c[1:]...)
	}
	testread.Refuses(t, "level.yaml", "rooms: {a: {end: true}}", "1:13 `exit`")
	testread.Refuses(t, "level.yaml", "# nothing yet\n", "1:1 empty")
	testread.Refuses(t, "level.yaml", "just words", "1:1 a level is a mapping")
	testread.Refuses(t, "level.yaml", "rooms：\n  hall：\n", "1:6 full-width colon")
}

func TestTheYAMLLibrarySpeaksNoEnglishToAChineseReader(t *testing.T) {
	_, err := testread.Load("level.yaml", "goal: true\nname: ]")
	if !strings.Contains(err.Error(), "not valid YAML: did not find") {
		t.Fatalf("this is not the general message: %v", err)
	}
	said := diag.Localize(catalog.Printer{Lang: catalog.Chinese}, err).Error()
	if !strings.Contains(said, "不符合 YAML 的语法") || strings.Contains(said, "find") {
		t.Errorf("got %s", said)
	}
}

func TestJSONMistakes(t *testing.T) {
	for _, c := range [][]string{
		{`{"name": "书房" "goal": true}`, "1:15 needs `,` or `}`"},
		{"{\n\"goal\"：true}", "2:7 full-width colon"},
		{`{“goal”: true}`, "1:2 curly quote"},
		{`{goal: true}`, "1:2 name in double quotes"},
		{`{"goal": True}`, "1:10 small letters"},
		{`{"time_limit": 01}`, "1:16 not a JSON value"},
		{"{\"name\": \"a\nb\"}", "1:10 does not close"},
		{`{"name": "C:\games"}`, "1:10 backslash"},
		{"{\"goal\": true\n\n", "1:14 the JSON ends"},
		{`{"goal": true} {}`, "1:16 end of the file"},
		{`{"goal": true, "goal": false}`, "1:16 twice"},
		{`{"name": "书房", "gaol": true}`, "1:16 `goal`"},
		{`{"goal": true, "rooms": {"a": {}, "A": {}}}`, "1:35 defined twice"},
		{`[1, 2]`, "1:1 a level is a mapping"},
	} {
		testread.Refuses(t, "level.json", c[0], c[1:]...)
	}
	testread.Refuses(t, "", `{"goal": true "name": "a"}`, "1:15 the JSON has")
}

func TestWarnings(t *testing.T) {
	testread.Warns(t, "", "goal: true\nrooms: {a: {exit}}", "2:13 no value")
	testread.Warns(t, "", "goal: true\ninventory: 绳子、硬币", "2:12 one item")
	testread.Warns(t, "", "goal: true\nrooms: {a: {exit: }, b}")
}

func TestPositions(t *testing.T) {
	for name, source := range map[string]string{
		"level.yaml": "goal: true\nrooms:\n  大厅:   { items:  [ a,  b ]}\n  out:\ndoors:\n -  { from:   大厅,  to:   out}",
		"level.json": "{\"goal\": true,\n\"rooms\": {\n  \"大厅\": {\"items\": [\"a\", \"b\"]},\n  \"out\": {}},\n\"doors\":\n   [{\"from\": \"大厅\", \"to\": \"out\"}]}",
	} {
		l := testread.MustLoad(t, name, source).Level
		got := []level.Position{l.Rooms[0].At, l.Rooms[0].Where("items", 1), l.Doors[0].At, l.Doors[0].Where("to", 0)}
		for i, want := range []level.Position{{Line: 3, Column: 3}, {Line: 3, Column: 25}, {Line: 6, Column: 5}, {Line: 6, Column: 26}} {
			if got[i] != want {
				t.Errorf("%s: place %d is %v, not %v", name, i, got[i], want)
			}
		}
	}
}

func TestMistakesAreCapped(t *testing.T) {
	_, err := testread.Load("", "goal: true\ndoors:\n"+strings.Repeat("  - {time: x}\n", 1000))
	if lines := strings.Split(err.Error(), "\n"); len(lines) != 26 || !strings.Contains(lines[25], "more mistakes") {
		t.Errorf("got %v", err)
	}
}

func TestRangeStandsInForTime(t *testing.T) {
	for fields, want := range map[string]int{"range: [4, 8]": 6, "range: [4, 7]": 6, "range: [3, 3]": 3, "range: [4, 8], time: 2": 2} {
		if got := testread.LeastTime(t, "a.yaml", "goal: a\nactions: {a: {"+fields+"}}"); got != want {
			t.Errorf("with %s it takes %d, not %d", fields, got, want)
		}
	}
	for value, want := range map[string]string{"[8, 4]": "4:12 range: [4, 8]", "[0, 4]": "4:13 from 1", "4-8": "4:12 [low, high]"} {
		testread.Refuses(t, "a.yaml", "goal: a\nactions:\n  a:\n    range: "+value, want)
	}
}
