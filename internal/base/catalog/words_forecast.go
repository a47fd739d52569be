package catalog

// The command forecast, and the flags that others share with it.
var (
	SummaryForecast = &Entry{En: "Estimate how often real teams finish", Zh: "估计真实队伍的通关率"}
	HelpForecast    = &Entry{
		En: `Simulate many games, by teams that do not know the level and take varying times,
and say what share get out within the time limit, and which puzzles hold them up.
This is an estimate, never a proof. The spreads are assumptions until --log
replaces them with real games: a sheet with the columns game, puzzle and minutes.`,
		Zh: `模拟许多局游戏：队伍不了解关卡，每个谜题的用时也有快有慢。报告有多大比例的队伍
能在时限内通关，以及哪些谜题最拖时间。这只是估计，不是证明。用时的波动幅度是假设，
可以用 --log 换成真实记录：一张有“场次、谜题、分钟”三列的表格。`,
	}
	UsageRuns         = &Entry{En: "`number` of games to simulate for each team", Zh: "每种队伍模拟的`局数`"}
	UsageForecastSeed = &Entry{En: "`number` that fixes the luck of those games", Zh: "决定模拟中随机结果的`种子`"}
	UsageSpread       = &Entry{En: "for a puzzle with no range, one team in ten is this `factor` slower, and one faster; 1 is no variation", Zh: "没写用时范围的谜题：各有一成队伍慢或快这么多`倍`；1 表示没有波动"}
	UsageTeamSpread   = &Entry{En: "the same `factor` for all the puzzles of one game together", Zh: "同上，但这个`倍数`作用于一局里的所有谜题"}
	UsageLog          = &Entry{En: "`sheet` of real games, with the columns game, puzzle and minutes", Zh: "真实游戏的记录`表格`，有“场次、谜题、分钟”三列"}
	UsagePlotOutput   = &Entry{En: "also write the plot to this `file`: .svg, .png, or .html with the whole report", Zh: "同时把曲线图写入这个`文件`：.svg、.png，或带完整报告的 .html"}

	PlotNeedsExtension = &Entry{En: "%s does not tell which format to write: end its name with .svg, .png or .html", Zh: "从文件名 %s 看不出要导出的格式：请以 .svg、.png 或 .html 结尾"}
	SpreadWrong        = &Entry{En: "%s is %v, but must be from 1, which is no variation, to %d", Zh: "%s 是 %v，但必须在 1（没有波动）到 %d 之间"}
	ForecastHasNoTeams = &Entry{En: "the forecast has no teams", Zh: "预测中没有任何队伍"}
	ForecastCutShort   = &Entry{En: "The figures are of fewer games than were asked for, or some are missing: %s.", Zh: "模拟的局数少于要求，或缺少部分数字：%s。"}
)

// The report of a forecast.
var (
	SomeTicks   = &Entry{En: "%s ticks", Zh: "%s 回合"}
	SomeMinutes = &Entry{En: "%s min", Zh: "%s 分钟"}
	UnitTicks   = &Entry{En: "ticks", Zh: "回合"}
	UnitMinutes = &Entry{En: "minutes", Zh: "分钟"}
	UnitClock   = &Entry{En: "m:ss", Zh: "分:秒"}

	ForecastPremise = &Entry{
		En: "A simulation of %d games for each team size. It is an estimate, not a proof.", EnOne: "A simulation of %d game for each team size. It is an estimate, not a proof.",
		Zh: "每种人数模拟了 %d 局。这是估计，不是证明。",
	}
	ForecastRateColumn     = &Entry{En: "Out in time", Zh: "按时通关"}
	ForecastStuckColumn    = &Entry{En: "Never out", Zh: "始终未通关"}
	ForecastQuickColumn    = &Entry{En: "Fastest 10%%", Zh: "最快一成"}
	ForecastMedianColumn   = &Entry{En: "Median", Zh: "中位数"}
	ForecastSlowColumn     = &Entry{En: "Slowest 10%%", Zh: "最慢一成"}
	ForecastLimitAndMargin = &Entry{En: "The limit is %s. Chance may put a rate off by up to ±%v%%.", Zh: "时限是 %s。抽样误差不超过 ±%v%%。"}
	ForecastNoLimit        = &Entry{En: "The level has no time limit, so there is no finish rate.", Zh: "关卡没有时限，所以没有通关率。"}
	ForecastSomeStuck      = &Entry{
		En: "A team that is never out is too small, has trapped itself, or needs a plan that guessing does not find. A check of the level finds the traps.",
		Zh: "始终未通关的队伍，可能是人数不够、把自己卡死了，或是光靠乱试找不到办法。检查关卡可以找出死局。",
	}
	ForecastSomeCaught = &Entry{En: "Among those never out are teams that a guard caught: they do not know the patrols.", Zh: "始终未通关的队伍中，有些是被守卫抓住的：它们不知道巡逻路线。"}

	PlotAxes  = &Entry{En: "Share of teams that are out, against the clock (%s)", Zh: "已通关队伍的比例随时间（%s）的变化"}
	PlotLimit = &Entry{En: "time limit, %s", Zh: "时限 %s"}

	ForecastBlameHeading   = &Entry{En: "What holds up a team of %d", Zh: "最拖慢 %d 人队伍的谜题"}
	ForecastPuzzleColumn   = &Entry{En: "Puzzle", Zh: "谜题"}
	ForecastCriticalColumn = &Entry{En: "On the critical path", Zh: "在关键路径上"}
	ForecastDelayColumn    = &Entry{En: "Mean time there", Zh: "平均占用"}
	ForecastHalvedColumn   = &Entry{En: "Out in time if halved", Zh: "用时减半后的通关率"}

	ForecastLogHeading     = &Entry{En: "Where your times were furthest off", Zh: "设计用时偏差最大的谜题"}
	ForecastDesignedColumn = &Entry{En: "Yours", Zh: "设计用时"}
	ForecastFittedColumn   = &Entry{En: "With the log", Zh: "按记录修正"}
	ForecastRangeColumn    = &Entry{En: "8 teams in 10", Zh: "八成队伍"}
	ForecastEntriesColumn  = &Entry{En: "Games", Zh: "局数"}
	ForecastFromTo         = &Entry{En: "%s to %s", Zh: "%s至 %s", Meaning: "a range of times"}

	ForecastAssumedHeading = &Entry{En: "Assumed", Zh: "假设"}
	ForecastPlayAssumed    = &Entry{En: "Players pick at random among what is open, and get no hints.", Zh: "玩家在可做的事情中随机挑选，且没有得到提示。"}
	ForecastFromLog        = &Entry{
		En: "Times are fitted to %d logged games. Your own figures count for %d more.", EnOne: "Times are fitted to %d logged game. Your own figures count for %d more.",
		Zh: "用时按 %d 局真实记录修正；你原来的数字相当于另外 %d 局。",
	}
	ForecastSpreadAssumed = &Entry{
		En:    "%d puzzles have no range: 8 teams in 10 take from 1/%[2]v to %[2]v times their time.",
		EnOne: "%d puzzle has no range: 8 teams in 10 take from 1/%[2]v to %[2]v times its time.",
		Zh:    "有 %d 个谜题没写用时范围：八成队伍的用时是设计用时的 1/%[2]v 到 %[2]v 倍。",
	}
	ForecastTeamSpread = &Entry{En: "On top of that, one team in ten is %v times as slow throughout, and one as fast.", Zh: "此外，各有一成队伍从头到尾都慢或快 %v 倍。"}
	ForecastNeedsLog   = &Entry{En: "These spreads are assumptions until a log of real games replaces them.", Zh: "在用真实的游戏记录替换之前，这些波动幅度都只是假设。"}
)

// Mistakes in a log of games.
var (
	LogLacksColumns   = &Entry{En: "no row has the three headings of a log", Zh: "没有哪一行包含记录表的三个表头"}
	LogIsEmpty        = &Entry{En: "the log has no times", Zh: "记录表里没有任何用时"}
	LogRowIncomplete  = &Entry{En: "this time has no game or no puzzle", Zh: "这个用时缺少场次或谜题"}
	LogHeadColumns    = &Entry{En: "head three columns game, puzzle and minutes, and give each puzzle of each game a row", Zh: "请用“场次、谜题、分钟”作三列的表头，每一局的每个谜题占一行"}
	LogRowTooLong     = &Entry{En: "the row has more cells than there are headings", Zh: "这一行的单元格比表头多"}
	LogNoSuchPuzzle   = &Entry{En: "the log names %q, which is no puzzle of the level", Zh: "记录里的“%s”不是关卡中的谜题"}
	LogUseLevelsNames = &Entry{En: "spell it as the level does, or remove the row", Zh: "请照关卡里的写法，或删掉这一行"}
	LogPuzzleTwice    = &Entry{En: "%q is logged twice for the game %q, first in row %d", Zh: "“%s”在场次“%s”中记录了两次，第一次在第 %d 行"}
	LogNameGames      = &Entry{En: "give each game a name or number of its own", Zh: "请给每一局不同的名称或编号"}
	LogZeroLeftOut    = &Entry{En: "a time of 0 is left out", Zh: "用时为 0 的记录不计入"}
	LogWriteSeconds   = &Entry{En: "if it took under a minute, write such as 0:30", Zh: "不到一分钟的，可以写成 0:30 这样"}
	LogMinutesWrong   = &Entry{En: "the log gives %q %v minutes, but a time must be above 0", Zh: "记录中“%s”的用时是 %v 分钟，但用时必须大于 0"}
	LogTickIsMinute   = &Entry{En: "the level's unit is no length of time, so a minute of the log counts as one tick", Zh: "关卡的单位不是时间单位，所以记录中的一分钟算作一回合"}
	LogGiveUnit       = &Entry{En: "give the level `unit: min` or `unit: s`", Zh: "请给关卡加上 `unit: min` 或 `unit: s`"}
)

// A hint for a live game.
var (
	UsageWorking         = &Entry{En: "`actions` that are under way, each with the time spent on it: safe=12m", Zh: "正在进行的`动作`及已花的时间，如 保险箱=12分钟"}
	HintTeamAssumed      = &Entry{En: "%d (assumed: --players changes it)", Zh: "%d（假定；可用 --players 修改）"}
	HintUnderWay         = &Entry{En: "under way for %s", Zh: "已进行 %s"}
	HintChance           = &Entry{En: "Forecast: from here, %s of simulated teams get out in time.", Zh: "预测：从这个局面起，模拟的队伍有 %s 能按时通关。"}
	PositionWorkTooLong  = &Entry{En: "more time has gone into %q than %s says has passed", Zh: "在“%s”上花的时间比 %s 给出的已用时间还长"}
	PositionCannotWork   = &Entry{En: "%q cannot be under way: %s", Zh: "“%s”不可能正在进行：%s"}
	PositionTooFewToWork = &Entry{En: "nobody is left to work on %q in a team of %d; give the team's size with %s", Zh: "没有人手来做“%s”了，因为队伍只有 %d 人；请用 %s 给出人数"}
)
