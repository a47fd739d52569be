package schema_test

import (
	"bytes"
	"encoding/json"
	"path"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"example.com/wayout/examples"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/format/schema"
	"example.com/wayout/internal/format/write"
	"example.com/wayout/level"
)

// validator returns a function that checks YAML or JSON as an editor would.
func validator(t *testing.T) func(source []byte) error {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(schema.JSON))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("level.schema.json", document); err != nil {
		t.Fatal(err)
	}
	compiled, err := compiler.Compile("level.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	return func(source []byte) error {
		var loaded any
		if err := yaml.Load(source, &loaded); err != nil {
			t.Fatal(err)
		}
		spelt, err := json.Marshal(loaded)
		if err != nil {
			t.Fatal(err)
		}
		instance, err := jsonschema.UnmarshalJSON(bytes.NewReader(spelt))
		if err != nil {
			t.Fatal(err)
		}
		return compiled.Validate(instance)
	}
}

func TestAcceptsExamplesAndWrittenLevels(t *testing.T) {
	validate := validator(t)
	var levels []*level.Level
	for _, e := range examples.All() {
		if ext := path.Ext(e.File); ext == ".yaml" || ext == ".json" {
			if err := validate(e.Source()); err != nil {
				t.Errorf("%s: %v", e.File, err)
			}
		}
		l, _, err := format.Read(budget.Unlimited(), e.File, e.Source(), format.Options{})
		if err != nil {
			t.Fatal(err)
		}
		levels = append(levels, l)
	}
	for seed := range testlevel.Seeds(50) {
		levels = append(levels, testlevel.Random(seed, testlevel.Everything, 6))
	}
	for _, l := range levels {
		for _, spell := range []func(*level.Level) ([]byte, error){write.YAML, write.JSON} {
			source, err := spell(l)
			if err != nil {
				t.Fatal(err)
			}
			if err := validate(source); err != nil {
				t.Fatalf("%v\n%s", err, source)
			}
		}
	}
}

func TestRefusesMistakes(t *testing.T) {
	validate := validator(t)
	for _, source := range []string{
		"romos: {}", "version: 2", "rooms: [hall]", "rooms: {hall: {exit: maybe}}", "rooms: {hall: {pos: [1]}}",
		"doors: [{from: a}]", "doors: [{from: a, to: b, time: -1}]", "doors: [{from: a, to: b, gives: key}]",
		"actions: {x: {players: 0}}", "actions: {x: {gives: {coin: many}}}", "flags: {f: {lasts: 0}}",
		"actions: {x: {range: [0, 4]}}", "actions: {x: {range: [4]}}", "players: 65", "play: sideways", `start: 'a"b'`,
	} {
		if validate([]byte(source)) == nil {
			t.Errorf("the schema accepts %s", source)
		}
	}
}
