package cond_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
)

// tree writes an expression with every bracket and comparison.
func tree(e *cond.Expr) string {
	form := [...]string{"true", "false", "not", "and", "or", "[" + e.Name + "]", "sum", "at[" + e.Name + "]", fmt.Sprint("time%", e.Modulus)}[e.Kind]
	for _, part := range e.Parts {
		form += " " + tree(part)
	}
	if e.Kind >= cond.Name {
		return fmt.Sprintf("%s%s %d", form, e.Compare, e.Number)
	}
	return "(" + form + ")"
}

func TestParse(t *testing.T) {
	for source, want := range map[string]string{
		"red key":                 "[red key]>= 1",
		"a or b and c":            "(or [a]>= 1 (and [b]>= 1 [c]>= 1))",
		"(a or b) and c":          "(and (or [a]>= 1 [b]>= 1) [c]>= 1)",
		"not a and b":             "(and (not [a]>= 1) [b]>= 1)",
		"not coin < 2":            "(not [coin]< 2)",
		"!a&&b||c=0":              "(or (and (not [a]>= 1) [b]>= 1) [c]== 0)",
		"NOT a AND True":          "(and (not [a]>= 1) (true))",
		"a!=1 and b<=2 and c>3.0": "(and [a]!= 1 [b]<= 2 [c]> 3)",
		"AT (great hall) >= 2":    "at[great hall]>= 2",
		"time % 4 == 0":           "time%4== 0",
		"time > 1000000":          "time%0> 1000000",
		"time machine":            "[time machine]>= 1",
		"at home":                 "[at home]>= 1",
		"sandy notebook":          "[sandy notebook]>= 1",
		`"time" or "false"`:       "(or [time]>= 1 [false]>= 1)",
		`"salt and pepper" > 1`:   "[salt and pepper]> 1",
		`not a+"b+c" < 3`:         "(not sum [a]>= 1 [b+c]>= 1< 3)",
		"007":                     "[007]>= 1",
		"（红钥匙　ｏｒ　金币＞＝２）": "(or [红钥匙]>= 1 [金币]>= 2)",
	} {
		if e, err := cond.Parse(source); err != nil {
			t.Errorf("%s: %s", source, err.Message)
		} else if got := tree(e); got != want {
			t.Errorf("%s reads as %s, not %s", source, got, want)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for source, want := range map[string]string{
		"":              "needs a name",
		"a and":         "needs a name",
		"a, b":          "write a list",
		"a | b":         "with `or`",
		"(a":            "does not close",
		"a)":            "brackets",
		"at()":          "needs a room",
		`"a`:            "does not close",
		"a > b":         "whole number",
		"a > -1":        "whole number",
		"a > 1.5":       "whole number",
		"a > 1000001":   "whole number",
		"a +":           "needs a name",
		"a + at(b) > 1": "adds only",
		"time + a":      "adds only",
		"time % 0":      "divides by zero",
		"coin % 2 == 0": "has `%`",
		"true > 1":      "has `>`",
		strings.Repeat("not ", cond.MaxDepth+1) + "a": "nested",
	} {
		if _, err := cond.Parse(source); err == nil || err.Fix == nil || !strings.Contains(catalog.Printer{}.Say(catalog.Bracketed, err.Message, err.Fix), want) {
			t.Errorf("%.20s: got %+v, want %q and a fix", source, err, want)
		}
	}
}

func TestQuote(t *testing.T) {
	for name, quoted := range map[string]bool{
		"red key": false, "红钥匙": false, "at": false, "7": false,
		"time": true, "True": true, "salt and pepper": true, "not": true, "(a)": true, "a > 1": true, "50%": true, "at(x)": true,
	} {
		got := cond.Quote(name)
		if e, err := cond.Parse(got); (got != name) != quoted || err != nil || e.Kind != cond.Name || e.Name != name {
			t.Errorf("Quote(%q) = %s, which reads as %+v, %v", name, got, e, err)
		}
	}
}

func TestCompare(t *testing.T) {
	// Each operator's results for 1, 2 and 3 against 2.
	want := map[string]string{">=": "-++", ">": "--+", "<=": "++-", "<": "+--", "==": "-+-", "!=": "+-+"}
	for c := cond.AtLeast; c <= cond.Unequal; c++ {
		for i, sign := range want[c.String()] {
			if holds := sign == '+'; c.Holds(i+1, 2) != holds || c.Negated().Holds(i+1, 2) == holds {
				t.Errorf("%d %s 2, or its negation, is wrong", i+1, c)
			}
		}
	}
}
