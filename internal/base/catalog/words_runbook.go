package catalog

// The command runbook.
var (
	SummaryRunbook = &Entry{En: "Write the game master's printable pages", Zh: "生成可打印的主持人手册"}
	HelpRunbook    = &Entry{
		En: `Write one HTML file to print: a checklist for the desk with the minute by which
each puzzle is due, every puzzle's hints and solution, the reset list, and the
puzzle chart. The minutes come from a forecast for the team of --players.`,
		Zh: `生成一个可打印的网页文件：放在控制台的核对表（标出每个谜题应在第几分钟前解开）、
各谜题的提示和答案、复位清单，以及谜题图。时间来自对 --players 人队伍的预测。`,
	}
	RunbookNeedsOutput = &Entry{En: "a runbook is a web page: add -o runbook.html, open that in a browser, and print it or save it as PDF", Zh: "手册是一个网页：请加上 -o runbook.html，用浏览器打开后打印或另存为 PDF"}
)

// The page for the desk.
var (
	RunbookTitle          = &Entry{En: "Runbook", Zh: "主持人手册"}
	RunbookDateBlank      = &Entry{En: "Date", Zh: "日期"}
	RunbookTeamBlank      = &Entry{En: "Team", Zh: "队伍", Meaning: "a blank to fill in"}
	RunbookResultBlank    = &Entry{En: "Out at", Zh: "通关用时"}
	RunbookWhere          = &Entry{En: "Where", Zh: "位置"}
	RunbookByMinuteColumn = &Entry{En: "By minute", Zh: "第几分钟前"}
	RunbookByColumn       = &Entry{En: "By (%s)", Zh: "应完成于（%s）"}
	RunbookLeftColumn     = &Entry{En: "Left", Zh: "剩余"}
	RunbookOpenDoor       = &Entry{En: "Open %s", Zh: "打开%s"}

	RunbookNoLimit    = &Entry{En: "This level has no time limit.", Zh: "这个关卡没有时限。"}
	RunbookUnwinnable = &Entry{En: "This level cannot be won by a team of %d. A check of the level says why.", Zh: "%d 人的队伍无法通关。检查关卡可以找出原因。"}
	RunbookOutOfTime  = &Entry{
		En: "At the designer's times this level cannot be won in time: a team of %d needs at least %s, and the limit is %s.",
		Zh: "按设计用时，这个关卡无法按时通关：%d 人的队伍至少需要 %s，而时限是 %s。",
	}
	RunbookNoWins = &Entry{En: "No simulated team got out, so the puzzles have no times.", Zh: "模拟中没有队伍通关，所以各谜题没有参考时间。"}
	RunbookPace   = &Entry{
		En: "The times are those of a team of %d that only just gets out within %s: a team that is behind them needs a hint. Of all simulated teams, %s get out in time.",
		Zh: "表中是一支 %d 人的队伍刚好在 %s内通关的进度，落后于此就该给提示了。模拟中有 %s 的队伍能按时通关。",
	}
	RunbookUsualPace = &Entry{
		En: "The times are those of a usual simulated team of %d, which gets out in %s.",
		Zh: "表中是模拟中一支普通的 %d 人队伍的进度，通关用时 %s。",
	}
	RunbookDash = &Entry{En: "A dash marks what most winners leave out.", Zh: "横线表示多数通关的队伍没有做。"}
)

// The cards, the reset list and the chart.
var (
	RunbookPuzzlesHeading = &Entry{En: "Hints and solutions", Zh: "提示与答案"}
	RunbookNeeds          = &Entry{En: "Needs", Zh: "需要", Meaning: "a line of a puzzle's card"}
	RunbookGives          = &Entry{En: "Gives", Zh: "获得", Meaning: "a line of a puzzle's card"}
	RunbookSays           = &Entry{En: "Says", Zh: "台词"}
	RunbookHint           = &Entry{En: "Hint %d", Zh: "提示 %d", Meaning: "a line of a puzzle's card"}
	RunbookSolution       = &Entry{En: "Solution", Zh: "答案", Meaning: "a line of a puzzle's card"}
	RunbookFrom           = &Entry{En: "no. %s", Zh: "第 %s 项"}
	RunbookUsedUp         = &Entry{En: "used up", Zh: "会消耗"}
	RunbookRemark         = &Entry{En: "%s (%s)", Zh: "%s（%s）", Meaning: "a need, and where it comes from"}
	RunbookSets           = &Entry{En: "%s goes on", Zh: "%s开启"}
	RunbookClears         = &Entry{En: "%s goes off", Zh: "%s关闭"}
	RunbookToggles        = &Entry{En: "%s is switched over", Zh: "%s切换"}

	RunbookResetHeading   = &Entry{En: "Reset list", Zh: "复位清单"}
	RunbookNumbered       = &Entry{En: "%d. %s", Zh: "%d. %s"}
	RunbookPutBack        = &Entry{En: "Put back %s.", Zh: "放回%s。"}
	RunbookSetBack        = &Entry{En: "Set it back as it starts.", Zh: "恢复到开场时的状态。"}
	RunbookLockAgain      = &Entry{En: "Shut and lock it.", Zh: "关好并上锁。"}
	RunbookAnywhere       = &Entry{En: "No fixed room", Zh: "不限房间"}
	RunbookForNextTeam    = &Entry{En: "For the next team", Zh: "交给下一支队伍"}
	RunbookNothingToReset = &Entry{En: "The level has nothing to reset.", Zh: "关卡没有需要复位的东西。"}

	ChartTitle    = &Entry{En: "Puzzle chart", Zh: "谜题图", Meaning: "the heading of a printed one"}
	ChartPart     = &Entry{En: "part %d of %d", Zh: "第 %d 部分，共 %d 部分"}
	ChartFromPart = &Entry{En: "see part %d", Zh: "见第 %d 部分"}
)
