package wayout_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/wayout"
)

func TestTypedTimeLimit(t *testing.T) {
	const minutes, seconds = "puzzle,minutes\nsafe,3\ndesk,2\n", "puzzle,minutes\nsafe,3\ndesk,2.5\n"
	for _, c := range []struct {
		name, source, typed string
		ticks               int
		warning             string
	}{
		{"a.csv", minutes, "1h", 60, ""},
		{"a.csv", minutes, "60", 60, ""},
		{"a.csv", seconds, "60m", 3600, ""},
		{"a.csv", seconds, "60s", 60, ""},
		{"a.csv", seconds, "3600", 3600, ""},
		{"a.csv", seconds, "60", 60, "a.csv:3:6: warning: TimeLimitText 60 is read as 60 s, not minutes"},
		{"a.yaml", "unit: s\ngoal: true", "60", 60, ""},
	} {
		p, err := wayout.Read(t.Context(), c.name, []byte(c.source), wayout.ReadOptions{TimeLimitText: c.typed})
		if err != nil {
			t.Fatal(err)
		}
		l := p.Level()
		if got := l.Source.Warnings.Error(); *l.TimeLimit != c.ticks || !strings.HasPrefix(got, c.warning) || (got == "") != (c.warning == "") {
			t.Errorf("%+v: got %d and %q", c, *l.TimeLimit, got)
		}
		if ticks, warnings, err := p.ParseTime(c.typed, "zh"); ticks != c.ticks || err != nil || strings.Contains(warnings.Error(), "按秒计时") != (c.warning != "") {
			t.Errorf("%+v: ParseTime gives %d, %q, %v", c, ticks, warnings, err)
		}
	}
	for typed, want := range map[string]string{"90s": "give 1m or 2m", "99999h": "from 0 to 1000000"} {
		if _, err := wayout.Read(t.Context(), "a.csv", []byte(minutes), wayout.ReadOptions{TimeLimitText: typed}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", typed, err, want)
		}
	}
}
