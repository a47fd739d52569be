package sheet_test

import (
	"strings"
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

		"puzzle,time (h:mm)\na,0:05\nb,1:10":                                   75,
		"puzzle,time\n,(seconds)\na,90":                                        90,
		"puzzle,time,needs\n---,-,-\na,2":                                      2,
		"puzzle,gives,needs,final\na,Key X2\nb,Key X1\nc,,Key X1,x\nd,,Key X2": 2,
		"puzzle,gives,needs\na,card X2\nb,card\nc,,card X3":                    3,
		"puzzle,hours\na,1.5":                                                  90,
		"puzzle,minutes\na,-\nb,4-7\nc,0-4":                                    9,
		"puzzle,min time,max time\na,4,8\nb,,3":                                9,
		"puzzle,reset time,est. time\na,9,2":                                   2,
		"puzzle,est. time,minutes\na,9,2":                                      2,
		"step,task,length\n1,a,2\n2,b,3":                                       5,
		"puzzle #,minutes\n1,2\n2,3":                                           5,
		"Puzzle list\npuzzle name,time\npuzzle 1,2":                            2,

		"puzzle\thint\tminutes\na\t\"Open\" it\t2\nb\t\"6 inch\t3\nc\tsay \"x\"\t4": 9,
		"puzzle,minutes,gives\na,3,k\nb,4,j\nTotal (min):,7,2":                      7,
		"puzzle,minutes\na,3\nStudy total,3\nb,4\n阁楼小计,4\n总用时,7":                    7,
		"room,puzzle,minutes\n,a,3\nTotal,,3":                                       3,
		"puzzle,minutes\na,3\nSummon,3\nTotal eclipse,6\nDice total,1":              13,
		"puzzle,minutes,needs\na,3\nSum,3,a\nTotal,6\nb,1,Total":                    13,

		"Players,3\npuzzle,minutes,unlocks\na,2,c\nb,3,c\nc,1":                                      4,
		"Players,3\n#,puzzle,minutes,leads to\n1,a,2,2\n2,b,3":                                      5,
		"Players,3\npuzzle,minutes,players\na,2,all\nb,3\nc,3":                                      5,
		"Players,3\nroom,puzzle,minutes,opens\nstudy\n,a,2,attic\nattic\n,b,3\n,c,4":                6,
		"Players,3\n谜题,用时,前置谜题,所需道具,产出道具\n甲,2,,,钥匙\n乙,3\n丙,1,乙,钥匙\n丁,5,,钥匙":                         7,
		"Players,3\npuzzle,minutes,needs,items needed,gives\na,2,,,key\nb,3,key,key":                5,
		"Players,3\npuzzle,minutes,prerequisite 1,prerequisite 2\na,2\nb,3\nc,1,a,b":                4,
		"Players,3\npuzzle,minutes,needs,required?,player actions\na,2,,yes,look\nb,3,a,no,push it": 5,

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
		{"thing,minutes\na,1", "1:1 heading"},
		{"puzzle,minutes\n", "1:1 no puzzles"},
		{"puzzle,needs,requires\na", "1:14 repeats the column"},
		{"puzzle,hint,minutes\n\n书架,\"two\nlines\",soon\nb,,5-3", "4:8 row 3, column C", "5:4 row 4, column C"},
		{"puzzle,minutes\na,2:30:00", "2:3 may be hours"},
		{"puzzle;minutes\na;1,500", "2:3 thousands"},
		{"puzzle,minutes\na,-1\nb,1:5\nc,tbd", "2:3 not a time", "3:3 not a time", "4:3 not a time"},
		{"puzzle,players,final\na,0,maybe", "2:3 from 1 to 64", "2:5 neither"},
		{"puzzle,gives,needs,uses\ndesk,coin\nb,,con,desk\nDesk,b", `3:4 did you mean "coin"?`, "3:8 only things", "4:1 also in row 2", "4:6 is a puzzle"},
		{"puzzle,needs\na\nb,a and", "3:3 row 3, column B: the condition ends"},
		{"puzzle,needs\na\nb\nc,a,b", "4:5 more cells"},
		{"puzzle,needs,minutes\na,,1\nb,,2\nc,a, b", `4:6 an unquoted "," seems to have shifted`},
		{"puzzle,needs,gives\na,,\nb,,\nc,a,b,", `4:5 an unquoted "," seems to have shifted`},
		{"puzzle,minutes\na,8-Apr", "2:3 is a date"},
		{"puzzle,needs\na\nb,1", `3:3 a column headed "#"`},
		{"#,puzzle,needs\n1,a\n1,b\n2,c,1", "4:5 more than one puzzle"},
		{"puzzle,needs\na\nb\nc,a/b", `4:3 write "or" between names`},
		{"puzzle,needs\ndesk\nb,desk (left)", `3:3 did you mean "desk"?`},
		{"puzzle,gives,uses\na,x;y\nb,,x or y", "3:4 one thing or another"},
		{"puzzle,gives\na,the \"red\" key", "2:3 cannot hold"},
		{"puzzle,gives\na\n,coin", "3:2 no puzzle"},
		{"puzzle,hint\na,\"open\nb,c", "2:3 row 2"},
	} {
		testread.Refuses(t, "sheet.csv", c[0], c[1:]...)
	}
}

func TestWhatWasUnderstoodIsSaid(t *testing.T) {
	for _, c := range [][]string{
		{"puzzle,minutes,needs,cost,notes\na,1,,2", `1:22 note: these columns are ignored: "cost", "notes"`},
		{"puzzle,needs,effort\na,,2", "1:14 warning: these columns are ignored: \"effort\"; so the sheet has no times"},
		{"puzzle,minutes,props needed\na,1,torch", "1:16 warning: these columns are ignored: \"props needed\"; so the sheet has no dependencies"},
		{"puzzle,minutes,needs,\na,1,,x", "1:22 column D, which has no heading"},
		{"puzzle,minuts\na,1", `1:8 did you mean "minutes"?`},
		{"puzzle,minutes,prerequisits\na,1", `1:16 did you mean "prerequisites"?`},
		{"puzzle,time for a new team\na,1", `1:8 note: the column "time for a new team" is read as "Time"`},
		{"puzzle,needs,est. time,avg time\na,,1,2", `1:14 "est. time" is read as`, `1:24 ignored: "avg time"`},
		{"puzzle,room,opens\na,,valut\nb,vault", `2:4 did you mean "vault"?`},
		{"puzzle,room,opens\na,,safe\nsafe\nb,safe", "2:4 only the room is opened"},
		{"puzzle,opens\na,the garden", "2:3 warning: row 2, column B: \"the garden\" is neither"},
		{"room,puzzle,opens\nstudy,a,attic\nattic,b\n,c", "4:1 merged"},
		{"room,puzzle,opens\nstudy,a,attic\n,b\nattic,c\n-,d"},
		{"puzzle,time\na,0:05\nb,0:10", "2:3 not as hours and minutes"},
		{"puzzle,time\na,0:45\nb,2:10"},
		{"puzzle,time\na,300\nb,600", "2:3 is read as minutes"},
		{"puzzle,minutes\na,300"},
		{"puzzle,minutes\nThe study\na,3", "2:1 counts as a puzzle of 1 minute"},
		{"puzzle,minutes\na,3\nb,4\nSum,2", "4:1 warning: row 4, column A: \"Sum\" is taken for a total"},
		{"puzzle,needs\na\nb\nc\nd,\"a, b or c\"", `5:3 needs "b or c" and also`},
		{"puzzle,needs\na\nb,all\nc", "3:3 all the puzzles above"},
		{"Players,2-6\nTime limit,soon\npuzzle,minutes\na,1", "1:9 is taken to have 2", "2:12 warning"},
		{"Time limit,1:00\npuzzle,minutes\na,1", "1:12 not as hours and minutes"},
		{"puzzle,needs,gives\na,,key\nb,,coin\nc,key, coin", `4:8 "coin" is read under "gives"`},
		{"puzzle, needs, gives\na, , key\nc, key, coin"},
	} {
		testread.Warns(t, "sheet.csv", c[0], c[1:]...)
	}
}

// TestCellsOfLists reads a last row under the same puzzles, and looks at its action.
func TestCellsOfLists(t *testing.T) {
	const above = `#|Puzzle|Room|Needs|Uses|Gives|Opens
1|desk|study|||card x2, key
2|globe||||3 cards, 4 digit code|attic
3|salt and pepper|attic|||卡片×2、和氏璧
4|甲||||钥匙和纸条
5|乙||4 digit code, 和氏璧, 纸条||coin (gold)
6|last||`
	for cells, want := range map[string]string{
		"desk + globe":            "requires: [desk, globe]",
		"desk, globe, and key":    "requires: [desk, globe, key]",
		"desk & globe":            "requires: [desk, globe]",
		"甲和乙":                     "requires: [甲, 乙]",
		"甲 乙":                     "requires: [甲, 乙]",
		"甲或者乙":                    "requires: 甲 or 乙",
		"（甲与乙）或desk":              "requires: (甲 and 乙) or desk",
		"和氏璧和钥匙":                  "requires: [和氏璧, 钥匙]",
		"钥匙和和氏璧":                  "requires: [钥匙, 和氏璧]",
		"salt and pepper or desk": `requires: '"salt and pepper" or desk'`,
		"coin (gold); desk":       `requires: ['"coin (gold)"', desk]`,
		"card x5":                 "requires: card >= 5",
		"5x card":                 "requires: card >= 5",
		"5 cards":                 "requires: card >= 5",
		"card (5)":                "requires: card >= 5",
		"card (x5)":               "requires: card >= 5",
		"卡片x2":                    "requires: 卡片 >= 2",
		"两张卡片":                    "requires: 卡片 >= 2",
		"card x2, card":           "requires: [card >= 3, card >= 3]",
		"card x4 or key":          "requires: card >= 4 or key",
		"card >= 2 and not key":   "requires: [card >= 2, not key]",
		"1, 2":                    "requires: [desk, globe]",
		"#1 or #2":                "requires: desk or globe",
		"1-2, 5":                  "requires: [desk, globe, 乙]",
		"第4题":                     "requires: 甲",
		"Puzzle 2":                "requires: globe",
		"2.0":                     "requires: globe",
		"“甲”、“乙”":                 "requires: [甲, 乙]",
		"attic":                   "requires: (globe)",
		"previous":                "requires: 乙",
		"同上":                      `requires: ["4 digit code", 和氏璧, 纸条]`,
		"以上全部":                    `requires: [desk, globe, '"salt and pepper"', 甲, 乙]`,
		"Start":                   "last: {time: 1}",
		"無":                       "last: {time: 1}",
		"|card x3 + key":          "consumes: {card: 3, key: 1}",
		"|钥匙和纸条|rope and hook, Model 7": "gives: [rope and hook, Model 7]",
	} {
		spelt := testread.Spelt(t, "sheet.csv", above+cells)
		_, last, _ := strings.Cut(spelt, "\n  last:")
		if !strings.Contains("last:"+last, want) {
			t.Errorf("%s reads as%s", cells, last)
		}
		for _, given := range []string{"gives: {card: 2, key: 1}", `gives: {card: 3, "4 digit code": 1}`, "gives: {卡片: 2, 和氏璧: 1}"} {
			if !strings.Contains(spelt, given) {
				t.Errorf("with %s, nothing %s in\n%s", cells, given, spelt)
			}
		}
	}
}

func TestSettingsAboveTheHeadings(t *testing.T) {
	const want = "name: The study\nunit: min\nplayers: 3\ngoal: a\ntime_limit: 60\n"
	for _, above := range []string{
		"The study\nTime limit,60\nPlayers,3", "Players:,3,,Time limit (min):,60\nThe study,,", "The study\nTime limit: 1 hour\nTeam size: 3 people",
		"The study\n时限：60分钟\n人数：3人", "The study\n游戏时长（小时）,1\n玩家人数,,三人", "The study\nTime limit,60:00\nPlayers,3",
		"The study\nTime limit,1:00:00\nPlayers,3", "The study\nTime limit (h:mm),1:00\nPlayers,3", "The study\nName,Ann,Time limit,60,Players,3",
	} {
		if got := testread.Spelt(t, "sheet.csv", above+"\npuzzle,minutes\na,5"); !strings.HasPrefix(got, want) {
			t.Errorf("%s\nreads as\n%s", above, got)
		}
	}
	if got := testread.Spelt(t, "", "Time limit,30\npuzzle,minutes\na,2.5"); !strings.Contains(got, "time_limit: 1800") {
		t.Errorf("in seconds it reads as\n%s", got)
	}
}

func TestAPuzzleListedTwiceIsTheOnlyMistake(t *testing.T) {
	// The lamp is a puzzle that gives a thing of its own name, so the desk may give one too.
	testread.Refuses(t, "room.csv", "puzzle,gives\nsafe\nsafe\nlamp,lamp\ndesk,lamp\n", "3:1 safe")
}
