package document

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/schema"
)

func TestSchemaDescribesEveryField(t *testing.T) {
	type object struct {
		Description string
		Properties  map[string]object
		Definitions map[string]object
	}
	var top object
	if err := json.Unmarshal([]byte(schema.JSON), &top); err != nil {
		t.Fatal(err)
	}
	delete(top.Properties, "$schema")
	parts := top.Definitions
	described := []object{top, parts["room"], parts["door"], parts["action"], parts["npc"], parts["item"], parts["flag"]}
	for i, o := range outlines {
		properties := described[i].Properties
		if got := slices.Sorted(maps.Keys(properties)); !slices.Equal(got, slices.Sorted(slices.Values(o.fields))) {
			t.Errorf("%s has the fields %v, and in the schema %v", catalog.Printer{}.Sprint(o.noun), o.fields, got)
		}
		for name, p := range properties {
			if p.Description == "" {
				t.Errorf("`%s` of %s has no description", name, catalog.Printer{}.Sprint(o.noun))
			}
		}
	}
}
