package sheet

import (
	"strings"
	"testing"
)

func TestWhatHeadingsMean(t *testing.T) {
	for want, headings := range map[column]string{
		puzzleColumn: "Puzzle|PUZZLES|Puzzle Name|PuzzleName|puzzle_name|Name of puzzle|Puzzle / Task|Puzzle(s)|Task|Challenge|Riddle|Lock|Step name|🧩 Puzzle|" +
			"谜题|谜题名称|謎題名稱|机关名称|题目|任务名称|环节|谜题 (Puzzle)|谜题 Puzzle|【谜题】",
		numberColumn: "#|No.|ID|Puzzle #|Puzzle ID|Ref|Step|序号|编号|谜题编号|題號",
		minutesColumn: "Minutes|Mins|Time|Est. Time|Estimated time (min)|Avg solve time|Time to solve|Time needed|How long does it take?|Duration [minutes]|" +
			"Seconds|Budget (minutes)|Puzzle time|Time for a new team|预计用时(分钟)|预计用时（分钟）|预估时长|解谜时间|所需时间|耗时/分钟|預計時間|消耗时间|建议用时",
		shortestColumn: "Min time|Minimum time|Best case (min)|最短用时",
		longestColumn:  "Max time|Max. minutes|Slowest|最长用时(分钟)",
		needsColumn: "Needs|Requires|Prerequisites|Pre-requisite(s)|Prereqs|Depends On|DependsOn|Dependencies|Required items|Items needed|Unlocked by|Comes after|Must be solved after|What players need|" +
			"Unlock requirements|Opens after|Triggered by|Unlocked with|触发条件|开启需求|解锁前提|Blocked by|Needs 2|Prerequisite IDs|Requirements|前置条件|前置谜题|前置任务|所需道具|需要物品|依赖|解锁条件|前置條件|先决条件",
		usesColumn:     "Uses|Consumes|Items used up|Items consumed|消耗|消耗道具|使用道具",
		givesColumn:    "Gives|Rewards|Output|Items gained|What it gives|What players get|Contents|Reveals|Result|获得|产出道具|获得物品|奖励|得到线索|獲得道具",
		roomColumn:     "Room|Area|Location|Zone|Room name|Room #|Puzzle location|Where?|房间|区域|所在房间|所属区域|场景|位置|區域",
		opensColumn:    "Opens|Unlocks|Leads to|Next puzzle|Room unlocked|Needed for|Required by|Used in|Unlocks after solving|完成后解锁|开启|解锁|解锁区域|开启房间|后续谜题|下一关|解鎖",
		playersColumn:  "Players|People|# of players|Players needed|Min players|Min. # players|Number of people|Player(s)|人数|所需人数|最少人数|玩家人数|人數",
		finalColumn:    "Final|Final?|Final puzzle|Is final|End|终点|是否终点|最终谜题",
		hintColumn:     "Hint|Hints|Hint 2|HINT#3|First hint|Second hint|提示|提示２|提示一|一级提示",
		solutionColumn: "Solution|Answer|Code|Answer / code|Final code|答案|密码|解法|谜底|解谜方法",
		resetColumn:    "Reset|Reset instructions|How to reset|复位|复位方法|重置步骤",
		unknownColumn: "Notes|Lock type|Difficulty|Puzzle type|Puzzle description|Reset time|Start time|End time|Time limit|Cumulative time|Setup (min)|Max players|" +
			"Needs batteries?|Number of hints|Cost|Clue|Puzzle 1|5 minutes|备注|难度|谜题类型|谜题描述|复位时间|累计用时|开始时间|评分|得分|负责人|道具",
	} {
		for text := range strings.SplitSeq(headings, "|") {
			if got := headingOf(cell{text: text}).means; got != want {
				t.Errorf("%q means column %d, not %d", text, got, want)
			}
		}
	}
}

func TestUnitsOfHeadings(t *testing.T) {
	for want, headings := range map[timeUnit]string{
		{}:                    "Time|Est. Time|Team's time|用时|时间|预计时长|Time (approx.)",
		{60, minutesFirst}:    "Minutes|Time (min)|Time in minutes|Minute(s)|Time [m]|用时(分钟)|用时/分|時間（分鐘）",
		{1, minutesFirst}:     "Seconds|Time (s)|Time (in seconds)|Time, sec|time_s|Min time (sec)|用时（秒）|秒数",
		{3600, hoursFirst}:    "Hours|Time (hours)|Time (h)|Duration in hrs|时长（小时）|用时(时)",
		{clock: hoursFirst}:   "Time (h:mm)|Duration hh:mm|用时（时:分）|用时（时：分）",
		{clock: minutesFirst}: "Time (m:ss)|Time mm:ss|Time (min:sec)|用时（分:秒）",
		{clock: fullClock}:    "Time (h:mm:ss)|Time (hh:mm:ss)",
	} {
		for text := range strings.SplitSeq(headings, "|") {
			if h := headingOf(cell{text: text}); h.unit != want || h.means > minutesColumn {
				t.Errorf("%q heads column %d in %v, not times in %v", text, h.means, h.unit, want)
			}
		}
	}
}
