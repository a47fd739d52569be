package ident_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/model/ident"
)

func TestKey(t *testing.T) {
	for id, want := range map[string]string{
		"red key":        "red key",
		"Red_Key":        "red key",
		"  red _\t key ": "red key",
		"red  key":       "red key",
		"ＲＥＤ　ＫＥＹ":        "red key",
		"red\u00a0key":   "red key",
		"red＿key":        "red key",
		"red-key":        "red-key",
		"007":            "007",
		"Straße":         "strasse",
		"cafe\u0301":     "café",
		"ﬁre":            "fire",
		"红钥匙":            "红钥匙",
		" _ ":            "",
	} {
		if got := ident.Key(id); got != want || ident.Key(got) != got {
			t.Errorf("Key(%q) = %q, and then %q; want %q", id, got, ident.Key(got), want)
		}
	}
}

func TestClosest(t *testing.T) {
	defined := []string{"hall", "Red Key", "red gem", "library", "图书馆", "a"}
	for typed, want := range map[string]string{
		"hal":                    "hall",
		"hlal":                   "hall", // a swap is one slip
		"redkey":                 "Red Key",
		"RED_GEN":                "red gem",
		"libary":                 "library",
		"图书官":                    "图书馆",
		"b":                      "", // nothing of it is right
		"cellar":                 "",
		strings.Repeat("a", 500): "",
	} {
		if got, ok := ident.Closest(typed, slices.Values(defined)); got != want || ok != (want != "") {
			t.Errorf("Closest(%.20q) = %q, %v; want %q", typed, got, ok, want)
		}
	}
}
