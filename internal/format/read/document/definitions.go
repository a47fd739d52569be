package document

import (
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// This file reads `conditions` and `options`, where an id has one value and no fields.

func (d *decoder) conditions(v value) (all []level.NamedCondition) {
	d.eachDefinition(v, "can cross: hookshot or boots", func(id string, meta level.Meta, val value, given bool) {
		c := level.NamedCondition{ID: id, Meta: meta}
		if given {
			c.Means = d.condition(val)
			c.Values = d.places
		}
		all = append(all, c)
	})
	return all
}

func (d *decoder) options(v value) (all []level.Option) {
	d.eachDefinition(v, "hard mode: false", func(id string, meta level.Meta, val value, given bool) {
		o := level.Option{ID: id, Meta: meta}
		if given {
			var ok bool
			if o.Value, o.IsNumber, ok = OptionValue(val.text()); !ok && !d.reportPunctuation(val) {
				d.Mistakes.Add(val.at(), catalog.WrongShape.With(read.Brief(id), catalog.ShapeOptionValue, val.shape()), catalog.NumberTheChoices)
			}
			o.Values = d.places
		}
		all = append(all, o)
	})
	return all
}

// OptionValue reads the value of an option, as a file or a person spells it.
func OptionValue(text string) (value int, isNumber, ok bool) {
	if truth, ok := truthOf(text); ok && truth {
		return 1, false, true
	} else if ok {
		return 0, false, true
	}
	if n, ok := wholeNumber(text); ok && 0 <= n && n <= cond.MaxNumber {
		return n, true, true
	}
	return 0, false, false
}

func truthOf(text string) (truth, ok bool) {
	switch ident.Key(text) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}

// eachDefinition calls one for each id of a mapping, with whether it has a value.
// Meanwhile the decoder's places are those of that value alone.
func (d *decoder) eachDefinition(v value, example string, one func(id string, meta level.Meta, val value, given bool)) {
	if v.kind() != mapping {
		d.wrongShape(v, catalog.ShapeByID, catalog.WriteEachOnALine.With(example))
		return
	}
	outer := d.places
	defer func() { d.places = outer }()
	var last lastField
	for key, val := range v.pairs() {
		switch {
		case !d.Going():
			return
		case val.is(noColon) && last.name != "" && last.value.kind() == plain: // {can fly: feather, boots}
			d.reportLooseWords(v, key, last)
		case !d.isID(key, val):
			d.skip(key)
			d.skip(val)
		default:
			if last = (lastField{}); d.field == "conditions" {
				last = lastField{key.text(), ids, val}
			}
			d.warnOfCutNames(val, ids)
			d.places = []level.ValuePosition{{Field: d.field, At: val.at()}}
			one(key.text(), level.Meta{At: key.at()}, val, d.isGiven(val, ids, v.is(inBraces)))
		}
	}
}
