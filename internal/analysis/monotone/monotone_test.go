package monotone

import (
	"slices"
	"testing"

	"example.com/wayout/internal/dev/testlevel"
)

const rooms = "rooms: {hall: {items: [key]}, yard: {exit: true}}\n"

func TestWhichLevelsAreMonotone(t *testing.T) {
	for rest, want := range map[string]bool{
		"doors: [{from: hall, to: yard, requires: key}]":                             true,
		"doors: [{from: hall, to: yard, consumes: key}]":                             true,
		"doors: [{from: hall, to: yard, requires: not (key < 1)}]":                   true,
		"doors: [{from: hall, to: yard, requires: key != 0}]":                        true,
		"doors: [{from: hall, to: yard, toggles: lamp}]":                             true,
		"doors: [{from: hall, to: yard, toggles: lamp, requires: lamp}]":             false,
		"doors: [{from: hall, to: yard, requires: not key}]":                         false,
		"doors: [{from: hall, to: yard, requires: key == 1}]":                        false,
		"doors: [{from: hall, to: yard, requires: time > 3}]":                        false,
		"doors: [{from: hall, to: yard, toll: key}]\nitems: {key: {max: 1}}":         false,
		"doors: [{from: hall, to: yard}]\nnpcs: {guard: {room: yard, catches: key}}": false,
	} {
		if got := Of(testlevel.Parse(t, rooms+rest)).Monotone; got != want {
			t.Errorf("%s: Monotone = %v", rest, got)
		}
	}
}

func TestAnItemIsContestedIfItHasASecondUse(t *testing.T) {
	for terms, want := range map[string][]bool{
		"consumes: key":                nil,
		"requires: key":                nil,
		"toll: key":                    {true},
		"consumes: key, requires: key": {true},
	} {
		if got := Of(testlevel.Parse(t, rooms+"doors: [{from: hall, to: yard, "+terms+"}]")).Contested(); !slices.Equal(got, want) {
			t.Errorf("%s: Contested = %v", terms, got)
		}
	}
}

func TestUnknownFeatureLeavesNoTraits(t *testing.T) {
	if traits := of(testlevel.Parse(t, rooms+"doors: [{from: hall, to: yard}]"), 1<<31); traits != nil {
		t.Errorf("the traits are %+v", traits)
	}
}
