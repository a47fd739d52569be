package wayout_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/wayout"
)

func TestAFixForASheetNamesItsCells(t *testing.T) {
	for sheet, want := range map[string]string{
		"Puzzle,Minutes,Needs\nShelf,5,\n\nDesk,10,Safe\nSafe,3,\"Desk\nShelf\"": "[{5 3 Shelf}]",
		"谜题,分钟,需要\n甲,5,\n丁,1,\n乙,10,丙\n丙,3,甲、乙、丁":                                "[{5 3 甲、丁}]",
		"Puzzle,Minutes,Gives,Uses up\nShelf,5,key,\nDesk,10,,key\nSafe,3,,key":  "[{5 1 Spare key} {5 2 0} {5 3 key}]",
		"Time limit: 14\nPuzzle,Minutes\nShelf,5\nDesk,10":                       "[{1 1 Time limit: 15}]|[{4 2 9}]",
		"Time limit,14:00\nPuzzle,Time\nShelf,5:30\nDesk,10:00":                  "[{1 2 15:30}]|[{4 2 8:30}]",
		"Time limit,2\nPuzzle,Seconds\nShelf,60\nDesk,120":                       "[{1 2 3}]|[{4 2 60}]",
		"Team size,1\nPuzzle,Players\nLift,2":                                    "[{1 2 2}]",
		"Puzzle,Opens\nDesk,Safe\nSafe,Desk":                                     "", // the need stands in another's cell
	} {
		report := checkText(t, sheet, wayout.ReadOptions{Format: "csv"})
		var got []string
		for _, finding := range report.Findings {
			for _, fix := range finding.CellFixes {
				got = append(got, fmt.Sprint(fix.Cells))
			}
		}
		if strings.Join(got, "|") != want || report.Winnable != nil && *report.Winnable && want == "" {
			t.Errorf("%s\nhas the fixes %q, want %s\n%v", sheet, got, want, report.Findings)
		}
	}
}

func TestRandomSheetsAreMendedByTheirCellFixes(t *testing.T) {
	text := func(rows [][]string) (sheet string) {
		for _, row := range rows {
			sheet += strings.Join(row, "\t") + "\n"
		}
		return sheet
	}
	mended, options := 0, wayout.ReadOptions{Format: "csv"}
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		one := func(of string) string { return strings.Split(of, "|")[random.IntN(strings.Count(of, "|")+1)] }
		rows := [][]string{{"Time limit", one("12|30|60"), "", "", "", ""}, {"Puzzle", "Minutes", "Needs", "Gives", "Uses up", "Final"}, {"a", "2", "", "key, coin", "", ""}}
		for _, name := range []string{"b", "c", "d"} {
			rows = append(rows, []string{name, one("1|5|9"), one("||a|key|coin x2|e|a, e"), one("||coin"), one("||key|coin"), one("|yes")})
		}
		rows = append(rows, []string{"e", "3", one("|a|b|b or c|c, d"), "", "", "yes"})
		for _, finding := range checkText(t, text(rows), options).Findings {
			for _, fix := range finding.CellFixes {
				edited := [][]string{}
				for _, row := range append(rows, make([]string, 6)) {
					edited = append(edited, slices.Clone(row))
				}
				for _, c := range fix.Cells {
					edited[c.Row-1][c.Column-1] = c.Text
				}
				after := checkText(t, text(edited), options)
				if mended++; after.Status != wayout.Solved || findingLike(after, finding) {
					t.Errorf("%q leaves\n%s\nas\n%s\nwith %v", fix.Message, text(rows), text(edited), after.Findings)
				}
			}
		}
	}
	if mended < 100 {
		t.Errorf("only %d fixes were tried", mended)
	}
}
