package cli

import (
	"bufio"
	"reflect"
	"strings"
	"testing"

	"example.com/wayout"
	"example.com/wayout/level"
)

func TestStreamedSolutionIsTheStructsJSON(t *testing.T) {
	full := level.Step{At: 1, Until: 20, Players: []int{1, 12}, Do: level.Move, Door: 3, From: "图书馆", To: `a\b "c" <d>`, Action: "\x1b\u2028\xff", Room: "hall"}
	for field, value := range reflect.ValueOf(full).Fields() {
		if value.IsZero() {
			t.Fatalf("the test leaves out %s", field.Name)
		}
	}
	for _, route := range []*level.Route{nil, {Steps: []level.Step{}}, {Time: 7, Steps: []level.Step{full, {Players: []int{2}, Do: level.Take}}}} {
		s := &wayout.Solution{Status: wayout.Unknown, Route: route, LowerBound: new(5)}
		var got, want strings.Builder
		a := &app{out: bufio.NewWriter(&got)}
		if a.printSolution(s) != nil || a.out.Flush() != nil || encodeJSON(&want, s) != nil || got.String() != want.String() {
			t.Errorf("got  %swant %s", &got, &want)
		}
	}
}
