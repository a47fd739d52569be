package sheet

import (
	"strings"
	"testing"
)

func TestTimesAsPeopleTypeThem(t *testing.T) {
	for want, cells := range map[duration]string{
		{seconds: 300}:                                      "5|5.0|5,0|５|5 min|5min|5 mins.|5 Minutes|5m|5'|~5|about 5 min|approx. 5|5+|5?|<5|5分钟|5分|约5分钟|五分钟|5分钟左右|５分鐘|5.00E+00",
		{seconds: 330, fine: true}:                          `5.5|5,5|5 1/2|5½|5:30|05:30|0:05:30|5:30 min|5m 30s|5m30|5 min 30 sec|5 minutes and 30 seconds|5'30"|330 s|5分30秒|5分半|五分三十秒|5：30`,
		{seconds: 5400}:                                     "90|1.5 h|1h30|1 hr 30 min|1:30 h|1小时30分钟|一个半小时|九十分钟",
		{seconds: 30, fine: true}:                           ".5|1/2|30s|30 seconds|半分钟|30秒",
		{seconds: 1800}:                                     "半小时|三十分钟",
		{360, 240, 480, true, false}:                        "4-8|4 - 8|4–8|4~8|4～8|4 to 8|4-8 min|4min-8min|4至8分钟|4到8分钟|约4-8分钟",
		{60, 30, 90, true, true}:                            "30-90 s|30s-1.5|0:30-1:30",
		{300, 240, 480, false, false}:                       "5 (4-8)|5 min (4–8 min)|5（4~8）",
		{seconds: 240, low: 180, high: 300, midpoint: true}: "三五分钟|三到五分钟",
	} {
		for text := range strings.SplitSeq(cells, "|") {
			if got, bad := parseTime(text, timeUnit{}); bad != nil || got != want {
				t.Errorf("%q reads as %+v (refused: %t), not %+v", text, got, bad != nil, want)
			}
		}
	}
	for text := range strings.SplitSeq("soon|TBD|-1|1:5|5 5|30s 5m|5 apples|8-4|4-|1/0|1,500|2:30:00|8-Apr|Apr 8|4月8日|2026-04-08|4/8/2026|5 (hard)|5s30|9999999|min", "|") {
		if got, bad := parseTime(text, timeUnit{}); bad == nil {
			t.Errorf("%q reads as %+v", text, got)
		}
	}
}

func TestPlayersAsPeopleTypeThem(t *testing.T) {
	for want, cells := range map[int]string{
		1:         "1|any|solo|单人|1-2",
		2:         "2|2.0|2+|2-4|2 players|at least 2|2 or more|≥2|2人|两人|双人|2名玩家|至少2人|2人以上",
		wholeTeam: "all|Everyone|whole team|全员|所有人|全體",
	} {
		for text := range strings.SplitSeq(cells, "|") {
			if got, _, ok := parsePlayers(text); !ok || got != want {
				t.Errorf("%q reads as %d, %t", text, got, ok)
			}
		}
	}
}
