package write_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/format/write"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/level"
)

var writers = map[string]func(*level.Level) ([]byte, error){"yaml": write.YAML, "json": write.JSON}

// converted writes a level and reads it back, without positions.
func converted(t *testing.T, l *level.Level, formatName string) (*level.Level, []byte) {
	t.Helper()
	written, err := writers[formatName](l)
	if err != nil {
		t.Fatal(err)
	}
	again, _, err := format.Read(budget.Unlimited(), "", written, format.Options{Format: formatName})
	if err != nil || len(again.Source.Warnings) > 0 {
		t.Fatalf("%s\ngives %v", written, err)
	}
	again.Source = level.Source{}
	forgetPlaces(reflect.ValueOf(again).Elem())
	return again, written
}

func forgetPlaces(v reflect.Value) {
	if v.Kind() == reflect.Slice {
		for i := range v.Len() {
			forgetPlaces(v.Index(i))
		}
	}
	if v.Kind() == reflect.Struct {
		if meta, ok := v.Addr().Interface().(*level.Meta); ok {
			meta.At, meta.Values = level.Position{}, nil
		}
		for i := range v.NumField() {
			forgetPlaces(v.Field(i))
		}
	}
}

func TestConvertingKeepsRulesAndAnswer(t *testing.T) {
	resolve := func(l *level.Level) (rulesOnly string, time int) {
		w, err := world.Resolve(l)
		if err != nil {
			t.Fatal(err)
		}
		answer, err := solve.From(budget.Unlimited(), rules.Begin(w), solve.Options{})
		if err != nil {
			t.Fatal(err)
		}
		w.Level = nil
		exported, err := json.Marshal(w)
		if err != nil {
			t.Fatal(err)
		}
		return string(exported), answer.Bound
	}
	for seed := range testlevel.Seeds(200) {
		l := testlevel.Random(seed, testlevel.Everything, 5)
		want, wantTime := resolve(l)
		for formatName := range writers {
			again, written := converted(t, l, formatName)
			if got, time := resolve(again); time != wantTime || got != want {
				t.Fatalf("seed %d: the time %d becomes %d, or the rules change:\n%s", seed, wantTime, time, written)
			}
		}
	}
}

var awkward = []string{
	"007", "1e3", "0x1F", "1:30", "2001-01-01", ".inf", "no", "On", "y", "null", "~", "true", "time", "<<", "=", "---",
	"-", "- a", "? a", "a: b", "a:", "a #b", "#a", "a, b", "[a]", "{a}", "!a", "&a", "*a", "|", ">", "%a", "@a", "`a`", "it's", "'a'", `a\n`,
	"salt and pepper", "not", "a\tb", "a\nb", "a\n\n  b\n", " a ", "\u3000a", "a\u0085b", "a\u2028b", "\ufeffa", "\x1b[31m", "a\x00", "\u202ea",
	"钥匙", "甲，乙", "甲、乙", "名，items：物", "👩\u200d🔧", "\U000e0001", "x-a", strings.Repeat("长", 400),
}

// withNames returns a level that has every field, using an id and a text wherever they can stand.
func withNames(id, text string) *level.Level {
	spelt, _ := json.Marshal(text)
	meta := level.Meta{Ignore: []string{"softlock"}, Extra: []level.Extra{{Name: "x-" + id, Value: fmt.Appendf(nil, `{%s:[%[1]s,1.50,null,{},[]],"a":true}`, spelt)}}}
	ids, needs, bag := []string{id, id}, level.Condition{cond.Quote(id)}, level.Bag{{Item: id, Count: 2}}
	return &level.Level{
		Name: text, Text: text, Unit: text, Start: ids, Players: 3, Turns: true, AutoPickup: true, Inventory: level.BagOf(id), Goal: needs, TimeLimit: new(0), Meta: meta,
		Rooms: []level.Room{{ID: id}, {ID: id + "2", Name: text, Text: text, Region: text, Pos: &level.Point{X: -1}, Items: bag, Exit: true, Requires: needs, Meta: meta}},
		Doors: []level.Door{
			{From: id, To: id, Name: text},
			{From: id, To: id, Name: text, Puzzle: text, OneWay: true, Time: new(0), Requires: needs, Consumes: bag, Toll: level.BagOf(ids...), Sets: ids, Clears: ids[:1], Toggles: ids, Meta: meta},
		},
		Actions: []level.Action{
			{ID: id, Posts: []level.Post{{Room: id, Players: 2}}},
			{ID: id + "3", WholeTeam: true},
			{
				ID: id + "2", Name: text, Text: text, Says: text, Hints: []string{text, id}, Solution: text, Reset: text,
				Room: id, NPC: id, Time: new(1), Range: &level.Range{Low: 1, High: 4}, Players: 2, Repeat: true,
				Requires: needs, Consumes: bag, Gives: bag, Sets: ids, Clears: ids, Toggles: ids, Unlocks: ids, Meta: meta,
			},
		},
		NPCs:  []level.NPC{{ID: id, Name: text, Text: text, Room: id, Patrol: ids, Catches: level.Condition{"true"}, Meta: meta}},
		Items: []level.Item{{ID: id, Name: text, Max: new(0), Pinned: true, Meta: meta}},
		Flags: []level.Flag{{ID: id, Name: text, Initial: true, Lasts: 2, Meta: meta}},
	}
}

func TestConvertingKeepsEveryFieldAndAwkwardName(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func() string { return awkward[random.IntN(len(awkward))] }
	for i := range len(awkward) + int(testlevel.Seeds(100)) {
		id, text := pick()+pick(), pick()+`"`+pick()
		if i < len(awkward) {
			id, text = awkward[i], awkward[i]
		}
		l := withNames(id, text)
		for formatName := range writers {
			again, written := converted(t, l, formatName)
			if !reflect.DeepEqual(again, l) {
				t.Fatalf("%q and %q change in\n%s", id, text, written)
			}
			if formatName == "json" && !json.Valid(written) || strings.ContainsAny(string(written), "\x1b\x00\u202e") {
				t.Fatalf("%q is not clean %s", written, formatName)
			}
		}
	}
}

func TestOtherReadersSeeTheSameText(t *testing.T) {
	for _, text := range awkward {
		written, _ := write.YAML(&level.Level{Name: text})
		var loaded map[string]any
		if err := yaml.Load(written, &loaded); err != nil || loaded["name"] != text {
			t.Errorf("%s loads as %#v, %v", written, loaded, err)
		}
	}
}

func TestYAML11SeesTheSameValues(t *testing.T) {
	own := level.Extra{Name: "x-at", Value: []byte(`{"x":1e3,"y":-2.5E7,"z":[1.0e-3,true,false]}`)}
	written, err := write.YAML(&level.Level{Name: "Y", Inventory: level.BagOf("n", "N", "ny"), Meta: level.Meta{Extra: []level.Extra{own}}})
	for _, want := range []string{`name: "Y"`, `["n", "N", ny]`, `{x: 1.0e+3, "y": -2.5E+7, z: [1.0e-3, true, false]}`} {
		if !strings.Contains(string(written), want) || err != nil {
			t.Errorf("no %s in\n%s%v", want, written, err)
		}
	}
}

func TestLayout(t *testing.T) {
	const tidy = `name: The cellar
text: |-
  It is dark.

  Find the way out.
start: hall
rooms:
  hall:
  study: {name: 书房, items: [crowbar, small key]}
  street: {exit: true}
doors:
  - {from: hall, to: study}
  - from: hall
    to: street
    requires: winch and not alarm
    consumes: {small key: 2}
    puzzle: A brass plate with nine dials that have to be set to the captain's birthday.
actions:
  winch: {room: study, requires: crowbar, sets: alarm}
`
	l, _, err := format.Read(budget.Unlimited(), "", []byte(tidy), format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := write.YAML(l); string(got) != tidy {
		t.Errorf("got\n%s", got)
	}
	const want = `{
  "goal": "a >= 2",
  "rooms": {
    "hall": {},
    "书房": {"items": "a"}
  }
}
`
	l = &level.Level{Goal: level.Condition{"a >= 2"}, Rooms: []level.Room{{ID: "hall"}, {ID: "书房", Items: level.BagOf("a")}}}
	if got, _ := write.JSON(l); string(got) != want {
		t.Errorf("got\n%s", got)
	}
}

func TestExtraThatIsNotJSON(t *testing.T) {
	l := &level.Level{Rooms: []level.Room{{ID: "a", Meta: level.Meta{Extra: []level.Extra{{Name: "x-a", Value: []byte("{")}}}}}}
	for formatName, spell := range writers {
		if _, err := spell(l); err == nil || !strings.Contains(err.Error(), "x-a") {
			t.Errorf("%s gives %v", formatName, err)
		}
	}
}
