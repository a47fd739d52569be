package diag

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/level"
)

// A Fix is a [level.Fix] before it is worded. It has no edits if there is no text to edit.
type Fix struct {
	Message catalog.Text
	Edits   []level.Edit
	Cells   []level.Cell // in place of edits, for a sheet
}

// Offer gives a finding its fixes, best first.
func (d *Diagnostic) Offer(fixes []Fix) {
	d.Fix, d.Fixes = catalog.Join(catalog.BetweenFixes, catalog.Each(fixes, func(f Fix) catalog.Text { return f.Message })...), fixes
}

// excerptOf shows what some edits make of the lines of a text. After its number, a line
// has `|` if it is changed, `+` if it is new, and `-` if it is removed.
func excerptOf(lines []string, edits []level.Edit) string {
	var b strings.Builder
	digits := len(strconv.Itoa(edits[len(edits)-1].EndLine))
	for len(edits) > 0 {
		// Take together the edits that share lines, and count their lines from the first.
		first, last, column := edits[0].Line, edits[0].EndLine, edits[0].Column
		var near level.Fix
		for ; len(edits) > 0 && edits[0].Line <= last; edits = edits[1:] {
			e := edits[0]
			last, e.Line, e.EndLine = e.EndLine, e.Line-first+1, e.EndLine-first+1
			near.Edits = append(near.Edits, e)
		}
		was := lines[first-1 : last]
		now := strings.Split(near.Apply(strings.Join(was, "\n")), "\n")
		for len(was) > 0 && len(now) > 0 && was[0] == now[0] {
			was, now, first, column = was[1:], now[1:], first+1, 1
		}
		for len(was) > 0 && len(now) > 0 && was[len(was)-1] == now[len(now)-1] {
			was, now = was[:len(was)-1], now[:len(now)-1]
		}
		for i := range max(len(was), len(now)) {
			sign, line := "|", ""
			switch {
			case i >= len(now):
				sign, line = "-", was[i]
			case i >= len(was):
				sign, line = "+", now[i]
			default:
				line = now[i]
			}
			before, after := window(line, column)
			fmt.Fprintf(&b, "%*d %s %s\n", digits, first+i, sign, strings.TrimRight(before+after, " "))
			column = 1
		}
	}
	return b.String()
}
