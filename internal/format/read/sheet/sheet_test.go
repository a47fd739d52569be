package sheet_test

import (
	"testing"

	"example.com/wayout/internal/dev/testread"
)

func TestSheetAsLevel(t *testing.T) {
	const want = `unit: min
players: 2
goal: safe
actions:
  desk: {gives: [coin, coin], time: 3, hints: [Look., Lower.], x-room: study}
  gate: {players: 2, requires: [coin, coin], time: 1}
  safe: {requires: [desk, gate], consumes: coin, time: 4, x-room: vault}
`
	for _, source := range []string{
		"Puzzle,Room,Minutes,Needs,Uses,Gives,Opens,Players,Final,Hint,Hint 2\n" +
			"desk,study,3,,,\"coin, coin\",,,,Look.,Lower.\ngate,,,coin;coin,,,vault,2,no\nsafe,vault,4,desk,coin,,,,x\n",
		"sep=;\n\n;HINT2;hint 1; NAME ;Area;Time (min);Depends_On;Consumes;Reward;Unlocks;People;Final?\n;;;;\n" +
			";Lower.;Look.;desk;study;3,0;-;;\"coin\ncoin\"\n;;;gate;;1 min;coin, coin;;;Vault;2,0\n;;;safe;vault;4;desk;coin;;;1;TRUE\n;;;Total;;8\n",
		"谜题\t房间\t分钟\t需要\t消耗\t获得\t开启\t人数\t终点\t提示\t提示２\n" +
			"desk\tstudy\t３分钟\t无\t\tcoin、coin\t\t\t\tLook.\tLower.\ngate\t\t\tcoin，coin\t\t\tvault\t2人\nsafe\tvault\t4\tdesk\tcoin\t\t\t\t是\n",
	} {
		if got := testread.Spelt(t, "", source); got != want {
			t.Errorf("%s\nreads as\n%s", source, got)
		}
	}
}

func TestSheetTimes(t *testing.T) {
	for source, want := range map[string]int{
		"puzzle\na\nb":                       2,
		"puzzle;minutes\na;1,5\nb;":          150,
		"puzzle,minutes\na,2:00\nb,0:01:05":  185,
		"puzzle,minutes\na,1 1/2\nb,45s":     135,
		"puzzle,time (seconds)\na,90":        90,
		"puzzle,minutes\na,0.3333333":        20,
		"My room\n\npuzzle,minutes\na,2.0":   2,
		"name,puzzle,minutes\nx,a,2\nx,b,3":  5,
		"puzzle,hint\na,say \"please\"\nb,c": 2,

		"puzzle,minutes,needs,final\na,5\nb,3\nc,1,a or b,x":                           4,
		"puzzle,minutes,needs,final\nsalt and pepper,5\nc,1,salt and pepper,x":         6,
		"puzzle,minutes,needs,final\n\"look, listen\",5\nb\nc,1,\"look, listen; b\",x": 7,
		"puzzle,minutes,room,opens,final\na,5,,vault\nb,3,,vault\nc,1,vault,,x":        4,
		"puzzle,gives,uses\nkey,key\ndoor,,key":                                        2,
		"puzzle,gives,needs\na,coin\nb,,coin;coin":                                     testread.Unsolvable,
	} {
		if got := testread.LeastTime(t, "sheet.csv", source); got != want {
			t.Errorf("%s\ntakes %d, not %d", source, got, want)
		}
	}
}

func TestSheetMistakes(t *testing.T) {
	for _, c := range [][]string{
		{"riddle,minutes\na,1", "1:1 heading"},
		{"puzzle,minutes\n", "1:1 no puzzles"},
		{"puzzle,needs,requires\na", "1:14 repeats the column"},
		{"puzzle,hint,minutes\n\n书架,\"two\nlines\",soon\nb,,3-5", "4:8 row 3, column C", "5:4 row 4, column C"},
		{"puzzle,minutes\na,2:30:00", "2:3 may be hours"},
		{"puzzle;minutes\na;1,500", "2:3 thousands"},
		{"puzzle,minutes\na,-1\nb,1:5\nc,n/a", "2:3 not a time", "3:3 not a time", "4:3 not a time"},
		{"puzzle,players,final\na,0,maybe", "2:3 from 1 to 64", "2:5 neither"},
		{"puzzle,gives,needs,uses\ndesk,coin\nb,,con,desk\nDesk,b", `3:4 did you mean "coin"?`, "3:8 only things", "4:1 also in row 2", "4:6 is a puzzle"},
		{"puzzle,needs\na\nb,a and", "3:3 row 3, column B: the condition ends"},
		{"puzzle,needs\na\nb\nc,a,b", "4:5 more cells"},
		{"puzzle,gives\na\n,coin", "3:2 no puzzle"},
		{"puzzle,hint\na,\"open\nb,c", "2:3 row 2"},
	} {
		testread.Refuses(t, "sheet.csv", c[0], c[1:]...)
	}
	testread.Warns(t, "", "puzzle,cost,notes\na,1,2", `1:8 note: these columns are ignored: "cost", "notes"`)
	testread.Warns(t, "", "puzzle,minuts\na,1", `1:8 did you mean "minutes"?`)
	testread.Warns(t, "", "puzzle,room,opens\na,,valut\nb,vault", `2:4 did you mean "vault"?`)
}

func TestAPuzzleListedTwiceIsTheOnlyMistake(t *testing.T) {
	// The lamp is a puzzle that gives a thing of its own name, so the desk may give one too.
	testread.Refuses(t, "room.csv", "puzzle,gives\nsafe\nsafe\nlamp,lamp\ndesk,lamp\n", "3:1 safe")
}
