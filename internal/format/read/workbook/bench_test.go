package workbook_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testread"
	"example.com/wayout/internal/format/write/puzzlesheet"
)

// BenchmarkSheet reads and resolves the same puzzles as CSV and as a workbook. Time and
// memory grow in step with the file if ten times the rows cost about ten times as much.
func BenchmarkSheet(b *testing.B) {
	for _, rows := range []int{1000, 10_000} {
		var text strings.Builder
		text.WriteString("#,Puzzle,Location,Est. Time,Prerequisites,Reward,Unlocks,Hint\n0,start\n")
		for i := 1; i < rows; i++ {
			fmt.Fprintf(&text, "%d,puzzle %[1]d,room %d,4-8 min,\"#%d or start\",key %[1]d x2,room %[1]d,Look again.\n", i, i/10, i/2)
		}
		w, err := testread.Load("a.csv", text.String())
		if err != nil {
			b.Fatal(err)
		}
		book, err := puzzlesheet.Workbook(w, catalog.Printer{})
		if err != nil {
			b.Fatal(err)
		}
		for _, file := range [][2]string{{"csv", text.String()}, {"xlsx", string(book)}} {
			b.Run(fmt.Sprintf("%s/%d", file[0], rows), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := testread.Load("a."+file[0], file[1]); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
