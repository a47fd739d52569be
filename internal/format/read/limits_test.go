package read_test

import (
	"bytes"
	"compress/flate"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"runtime"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testread"
	"example.com/wayout/internal/format"
)

// large returns a level of about so many rooms or puzzles.
func large(formatName string, rooms int) []byte {
	var b bytes.Buffer
	each := func(head, line string, from int) {
		b.WriteString(head)
		for i := from; i < rooms; i++ {
			fmt.Fprintf(&b, line, i, i/2)
		}
	}
	switch formatName {
	case "yaml":
		each("goal: true\nrooms:\n", "  r%[1]d:\n", 0)
		each("doors:\n", "  - {from: r%[2]d, to: r%[1]d}\n", 1)
	case "json":
		each(`{"goal": true, "rooms": {"r0": {}`, ",\n  \"r%[1]d\": {}", 1)
		each(`}, "doors": [{"from": "r0", "to": "r1"}`, ",\n  {\"from\": \"r%[2]d\", \"to\": \"r%[1]d\"}", 2)
		b.WriteString("]}")
	case "dot":
		each(`digraph { 0 [label="s,t"]`, "\n%[1]d -> %[2]d\n%[2]d -> %[1]d", 1)
		b.WriteString("}")
	case "dot-chart":
		each("digraph {", "\n%[1]d [label=\"Puzzle %[1]d (2-4 min)\"]\n%[1]d -> %[2]d", 1)
		b.WriteString("}")
	case "mermaid":
		each("flowchart TD\n", "p%[1]d[\"Puzzle %[1]d (2-4 min)\"] --> p%[2]d\n", 1)
	case "drawio":
		each(`<mxGraphModel><root><mxCell id="0" value="Door" vertex="1"/>`,
			"\n"+`<mxCell id="%[1]d" value="Puzzle %[1]d (2-4 min)" style="html=1" vertex="1"/><mxCell edge="1" source="%[1]d" target="%[2]d"/>`, 1)
		b.WriteString("</root></mxGraphModel>")
	case "drawio-compressed":
		b.WriteString("<mxfile><diagram>")
		encoder := base64.NewEncoder(base64.StdEncoding, &b)
		deflater, _ := flate.NewWriter(encoder, flate.BestSpeed)
		deflater.Write([]byte(url.PathEscape(string(large("drawio", rooms)))))
		deflater.Close()
		encoder.Close()
		b.WriteString("</diagram></mxfile>")
	case "csv":
		each("puzzle,needs\np0\n", "p%d,p%d\n", 1)
	case "maze":
		side := 1
		for side*side < rooms {
			side++
		}
		return append([]byte("@"), bytes.Repeat([]byte(strings.Repeat(".", side)+"\n"), side)[1:]...)
	}
	return b.Bytes()
}

// comb returns a square maze of which half is floor.
func comb(side int) []byte {
	teeth := strings.Repeat(".#", side)[:side] + "\n"
	return []byte("@" + strings.Repeat(".", side-2) + "a\n" + strings.Repeat(teeth, side-1))
}

func allocated(work func()) int64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int64(after.TotalAlloc - before.TotalAlloc)
}

func TestLimitsAreRefusedInLittleMemory(t *testing.T) {
	bomb := "x-0: &a0 [x]\n"
	merges := "x-0: &a0 {}\n"
	for i := 1; i < 30; i++ {
		bomb += fmt.Sprintf("x-%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d]\n", i, i-1)
		merges += fmt.Sprintf("x-%d: &a%[1]d {<<: [*a%d, *a%[2]d, *a%[2]d]}\n", i, i-1)
	}
	for _, c := range []struct{ name, source, want string }{
		{"huge.yaml", strings.Repeat(" ", 64<<20+1), "64 MiB"},
		{"flow.yaml", "x-a: " + strings.Repeat("[", 1<<20), "100 levels"},
		{"block.yaml", "x-a:\n" + strings.Repeat("- ", 1<<19), "100 levels"},
		{"mixed.yaml", "x-a:\n" + strings.Repeat("- ", 60) + strings.Repeat("[", 60) + strings.Repeat("]", 60), "100 levels"},
		{"deep.json", strings.Repeat("[", 1<<20), "100 levels"},
		{"bomb.yaml", bomb, "1,000,000 values"},
		{"merges.yaml", merges, "1,000,000 values"},
		{"long.yaml", "x-a: &a " + strings.Repeat("a", 1<<20) + "\nx-b: [" + strings.Repeat("*a, ", 100) + "]", "64 MiB"},
		{"rooms.yaml", "rooms:\n" + strings.Repeat("  a:\n", 1_000_001), "limit of 1,000,000"},
		{"rooms.json", `{"rooms": {` + strings.Repeat(`"a": {}, `, 1_000_001) + "}}", "limit of 1,000,000"},
		{"edges.dot", "digraph { " + strings.Repeat("a, ", 3000) + "a -> " + strings.Repeat("b, ", 3000) + "b }", "8,000,000"},
		{"edges.mmd", "graph TD\n" + strings.Repeat("a & ", 3000) + "a --> " + strings.Repeat("b & ", 3000) + "b", "8,000,000"},
		{"rooms.maze", "@" + strings.Repeat(".", 1_000_000), "limit of 1,000,000"},
	} {
		var err error
		data := []byte(c.source)
		bytes := allocated(func() { _, _, err = format.Read(budget.Unlimited(), c.name, data, format.Options{}) })
		if err == nil || !strings.Contains(err.Error(), c.want) || bytes > 100<<20 {
			t.Errorf("%s gives %.300v after allocating %d MiB", c.name, err, bytes>>20)
		}
	}
	testread.MustLoad(t, "", "goal: true\nx-a: "+strings.Repeat("[", 99)+strings.Repeat("]", 99))
}

func TestBudgetEndsReading(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for formatName := range samples {
		data := large(formatName, 10_000)
		if _, _, err := format.Read(budget.New(cancelled, 0), "", data, format.Options{Format: formatName}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled, gives %v", formatName, err)
		}
		for _, limit := range []int64{1 << 10, 1 << 20, 3 << 20} {
			b := budget.New(t.Context(), limit)
			if _, _, err := format.Read(b, "", data, format.Options{Format: formatName}); !errors.Is(err, budget.ErrMemory) || b.Used() != 0 {
				t.Errorf("%s in %d bytes gives %v and leaves %d counted", formatName, limit, err, b.Used())
			}
		}
	}
}

func TestMemoryGrowsInStep(t *testing.T) {
	for formatName := range samples {
		cost := func(rooms int) int64 {
			data := large(formatName, rooms)
			return allocated(func() {
				if _, _, err := format.Read(budget.Unlimited(), "", data, format.Options{Format: formatName}); err != nil {
					t.Fatal(err)
				}
			})
		}
		if small, big := cost(2_000), cost(16_000); big > 12*small {
			t.Errorf("%s: 8 times the rooms allocate %d bytes against %d", formatName, big, small)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	run := func(name, formatName string, data func() []byte) {
		b.Run(formatName+"/"+name, func(b *testing.B) {
			data := data()
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			for b.Loop() {
				if _, _, err := format.Read(budget.Unlimited(), "", data, format.Options{Format: formatName}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	for _, formatName := range []string{"json", "yaml", "dot", "csv"} {
		for _, rooms := range []int{100, 10_000, 100_000} {
			run(fmt.Sprint(rooms), formatName, func() []byte { return large(formatName, rooms) })
		}
	}
	for _, kind := range []string{"mermaid", "drawio", "drawio-compressed", "dot-chart"} {
		formatName, variety, _ := strings.Cut(kind, "-")
		for _, steps := range []int{1000, 10_000} {
			run(fmt.Sprint(variety, steps), formatName, func() []byte { return large(kind, steps) })
		}
	}
	for _, side := range []int{81, 1000} {
		run(fmt.Sprintf("%dx%[1]d", side), "maze", func() []byte { return comb(side) })
	}
}
