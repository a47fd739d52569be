package workbook

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/tealeg/xlsx/v3"

	"example.com/wayout/internal/format/read/sheet"
)

// gridOf returns the text of a sheet's cells. That of a merged cell fills its area, as
// far down as the sheet has text.
func gridOf(room *allowance, from *xlsx.Sheet) (sheet.Grid, error) {
	g := sheet.Grid{Name: from.Name}
	set := func(x, y int, c sheet.GridCell) bool {
		if more := y + 1 - len(g.Rows); more > 0 && room.spend(more) {
			g.Rows = append(g.Rows, make([][]sheet.GridCell, more)...)
		}
		// A long text counts as several cells, since many cells may share it.
		if room.Err() != nil || !room.spend(max(x+1-len(g.Rows[y]), 1)+len(c.Text)/8) {
			return false
		}
		g.Rows[y] = append(g.Rows[y], make([]sheet.GridCell, max(x+1-len(g.Rows[y]), 0))...)
		g.Rows[y][x] = c
		return true
	}
	var merged []*xlsx.Cell
	width := 0
	err := from.ForEachRow(func(row *xlsx.Row) error {
		return row.ForEachCell(func(c *xlsx.Cell) error {
			x, y := c.GetCoordinates()
			if text := shown(c); text != "" && set(x, y, sheet.GridCell{Text: text}) {
				if width = max(width, x+1); c.HMerge > 0 || c.VMerge > 0 {
					merged = append(merged, c)
				}
			}
			return room.Err()
		}, xlsx.SkipEmptyCells)
	}, xlsx.SkipEmptyRows)
	for _, c := range merged {
		left, top := c.GetCoordinates()
		for y := top; y < len(g.Rows) && y-top <= c.VMerge; y++ {
			for x := left; x < width && x-left <= c.HMerge; x++ {
				if !set(x, y, sheet.GridCell{Text: g.Rows[top][left].Text, Across: x > left, Down: y > top}) {
					return g, room.Err()
				}
			}
		}
	}
	return g, err
}

// shown returns the text that a cell shows.
func shown(c *xlsx.Cell) string {
	if c.Value == "" && c.Formula() != "" && c.Type() == xlsx.CellTypeNumeric {
		return "=" + c.Formula() // no spreadsheet has worked it out yet, and it must not pass for an empty cell
	}
	if value, err := c.Float(); err == nil && c.Type() == xlsx.CellTypeNumeric {
		if text, ok := shownTime(value, c.NumFmt); ok {
			return text
		}
		// A spreadsheet shows ten digits or so, and rounds a half up, where the library rounds it to even.
		if c.Value = strconv.FormatFloat(value, 'g', 10, 64); strings.Contains(c.NumFmt, "0") {
			c.Value = strconv.FormatFloat(value*(1+1e-12), 'g', -1, 64)
		}
	}
	text, _ := c.FormattedValue() // for a format that the library does not know, that is the plain value
	return lineEnds.Replace(unescaped(text))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// escape matches how a workbook spells a character by its number, such as _x000D_.
var escape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`) })

func unescaped(text string) string {
	return escape().ReplaceAllStringFunc(text, func(spelt string) string {
		code, _ := strconv.ParseUint(spelt[2:6], 16, 16)
		return string(rune(code))
	})
}

// Escaped spells a text for a cell so that no part of it reads as a character's number.
func Escaped(text string) string {
	if !escape().MatchString(text) {
		return text
	}
	return strings.ReplaceAll(text, "_x", "_x005F_x")
}

// literals matches the parts of a number format that stand for no part of a date or time:
// quoted or escaped text, a colour or a locale in brackets, and the word General.
var literals = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^hms][^\]]*\]|\[magenta\]|general|am/pm|a/p|;.*`)
})

// shownTime returns the text of a number of days that is formatted as a date or a time.
// The library gets formats such as [mm]:ss and m"分"ss"秒" wrong.
func shownTime(days float64, format string) (string, bool) {
	code := literals().ReplaceAllString(strings.ToLower(format), "")
	has := func(letters string) bool { return strings.ContainsAny(code, letters) }
	// The formats that have a number but no code are the dates and times of East Asia.
	isEastAsian, seconds := format == "", int(math.Round(days*24*3600))
	switch {
	case days < 0 || days > 3e6 || !has("ydhms") && !isEastAsian:
		return "", false
	case has("yd"), isEastAsian && days >= 1, !has("hs[") && days >= 1:
		return xlsx.TimeFromExcelTime(days, false).Format(time.DateOnly), true
	case !has(":"):
		return fmt.Sprintf("%dm %ds", seconds/60, seconds%60), true
	case !has("h"):
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60), true
	case !has("s"):
		return fmt.Sprintf("%d:%02d", seconds/3600, seconds/60%60), true
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60), true
}
