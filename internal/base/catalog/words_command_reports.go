package catalog

// The words that label a verdict of solve, verify, hint or play.
var (
	VerdictUnknown       = &Entry{En: "Unknown", Zh: "未知", Meaning: "a verdict of the command"}
	VerdictOutOfTime     = &Entry{En: "Out of time", Zh: "超时", Meaning: "a verdict of the command"}
	VerdictTooLate       = &Entry{En: "Out of time", Zh: "来不及了", Meaning: "a verdict on a game that is still going on"}
	VerdictUnsolvable    = &Entry{En: "Unsolvable", Zh: "无法通关", Meaning: "a verdict of the command"}
	VerdictValid         = &Entry{En: "Valid", Zh: "有效"}
	VerdictLost          = &Entry{En: "Lost", Zh: "失败", Meaning: "a verdict of the command"}
	VerdictStuck         = &Entry{En: "Stuck", Zh: "已陷入死局"}
	VerdictAlreadyWon    = &Entry{En: "Already won.", Zh: "已经通关。"}
	VerdictStillWinnable = &Entry{En: "Can still be won", Zh: "仍可通关"}
	VerdictOnPace        = &Entry{En: "On pace", Zh: "进度正常"}
	VerdictBehind        = &Entry{En: "Behind", Zh: "进度落后"}
)

// What solve, verify, generate and serve print.
var (
	SearchProgress = &Entry{En: "searching: %.0f s, %d states, %d MiB (Ctrl-C shows what is known)", Zh: "搜索中：%.0f 秒，%d 个状态，%d MiB（按 Ctrl-C 查看已有的结果）"}

	SolvedFastest    = &Entry{En: "Solved in %s (%s), proved fastest.", Zh: "已通关：用时 %s（共 %s），已证明最快。"}
	TheLimitIs       = &Entry{En: "The limit is %s.", Zh: "时限为 %s。"}
	FastestWinIsLate = &Entry{En: "the fastest win takes %s, and the limit is %s.", Zh: "最快也要 %s，而时限为 %s。"}
	ProvedNoPlayWins = &Entry{En: "it is proved that no play wins.", Zh: "已证明任何玩法都不能获胜。"}
	NoWinFound       = &Entry{En: "No win was found", Zh: "尚未找到通关路线"}
	NoRouteTakesLess = &Entry{En: "none takes less than %s", Zh: "任何路线都至少要 %s"}
	ValidRouteWins   = &Entry{En: "the route wins in %s (%s).", Zh: "这条路线能通关，用时 %s（共 %s）。"}

	OfSeed              = &Entry{En: "seed %d: %s", Zh: "种子 %d：%s"}
	GeneratedSummary    = &Entry{En: "least time %s, depth of locks %d, backtracking %d, branching %d", Zh: "最短用时 %s，锁的深度 %d，折返 %d，分支 %d"}
	GeneratedTimeOrMore = &Entry{En: "%s or more (wayout solve can search longer)", Zh: "≥ %s（可用 wayout solve 继续搜索）"}

	ServingAt = &Entry{En: "The workbench is at %s\nPress Ctrl-C to stop it.", Zh: "工作台已启动：%s\n按 Ctrl-C 退出。"}
)

// The lines with which check sums up a level, and then several.
var (
	StatusUnknown       = &Entry{En: "unknown", Zh: "未知", Meaning: "the status that the command reports"}
	StatusUnsolvable    = &Entry{En: "unsolvable", Zh: "无法通关", Meaning: "the status that the command reports"}
	StatusSolvedIn      = &Entry{En: "solved in %s", Zh: "可以通关，最短用时 %s"}
	StatusOutOfTimeAt   = &Entry{En: "out of time at %s", Zh: "超时，最快也要 %s"}
	StatusWinnableIn    = &Entry{En: "can be won in %s or less", Zh: "可以通关，最短用时不超过 %s"}
	StatusWinnable      = &Entry{En: "can be won", Zh: "可以通关"}
	StatusNoSoftlock    = &Entry{En: "no softlock", Zh: "没有死局"}
	StatusSoftlockFound = &Entry{En: "softlock found", Zh: "存在死局"}

	TallyErrors   = &Entry{En: "%d errors", EnOne: "%d error", Zh: "%d 个错误"}
	TallyWarnings = &Entry{En: "%d warnings", EnOne: "%d warning", Zh: "%d 个警告"}
	TallyNotes    = &Entry{En: "%d notes", EnOne: "%d note", Zh: "%d 条说明"}
	TallyImplied  = &Entry{En: "%d implied, shown by --all", Zh: "%d 个连带问题可用 --all 查看"}
	TallyRepeated = &Entry{En: "%d more of the same kinds, shown by --all", Zh: "%d 条同类说明可用 --all 查看"}
	TallyAlike    = &Entry{En: "and %d more, shown by --all", Zh: "另有 %d 条，可用 --all 查看"}
	TallyOmitted  = &Entry{En: "%d more not listed", Zh: "另有 %d 个未列出"}
	TallyIgnored  = &Entry{En: "%d ignored", Zh: "已忽略 %d 个"}

	UnprovedLabel       = &Entry{En: "not proved", Zh: "尚未证明"}
	UnprovedWinnable    = &Entry{En: "whether it can be won", Zh: "能否通关"}
	UnprovedLeastTime   = &Entry{En: "the least time", Zh: "最短用时"}
	UnprovedSoftlock    = &Entry{En: "whether it has a softlock", Zh: "有无死局"}
	UnprovedFatalSteps  = &Entry{En: "whether other steps are fatal too", Zh: "有无其他致命步骤"}
	UnprovedDeadContent = &Entry{En: "what content is dead", Zh: "哪些内容用不上"}

	TotalLevels     = &Entry{En: "%d levels: %s", Zh: "共 %d 个关卡：%s"}
	TotalPassed     = &Entry{En: "%d passed", Zh: "%d 个通过"}
	TotalFailed     = &Entry{En: "%d failed", Zh: "%d 个未通过"}
	TotalUnreadable = &Entry{En: "%d could not be read", Zh: "%d 个无法读取"}
	TotalUndecided  = &Entry{En: "%d undecided", Zh: "%d 个没有结论"}
)

// The table of team sizes that team prints, and the conclusions under it.
var (
	TeamPremise         = &Entry{En: "These are the times of a team that makes no mistakes.", Zh: "以下是一支从不出错的队伍所需的时间。"}
	TeamPaced           = &Entry{En: "Every action takes %g times as long.", Zh: "每个动作的用时都乘以 %g。"}
	TeamPacedAndRounded = &Entry{En: "Every action takes %g times as long, rounded to the nearest %s.", Zh: "每个动作的用时都乘以 %g，并四舍五入到 %s。"}

	TeamSizeColumn        = &Entry{En: "Players", Zh: "人数", Meaning: "a column that team prints"}
	TeamTimeColumn        = &Entry{En: "Least time", Zh: "最短用时", Meaning: "a column that team prints"}
	TeamLimitColumn       = &Entry{En: "Against the limit", Zh: "对照时限", Meaning: "a column that team prints"}
	TeamIdleColumn        = &Entry{En: "Idle", Zh: "空闲", Meaning: "a column that team prints"}
	TeamLongestWaitColumn = &Entry{En: "Longest wait", Zh: "最长等待", Meaning: "a column that team prints"}

	TeamCannotWinCell = &Entry{En: "cannot win", Zh: "无法通关"}
	TeamTimeBetween   = &Entry{En: "%s to %s", Zh: "%s 至 %s", Meaning: "the bounds on a team's time"}
	TeamTimeAtLeast   = &Entry{En: "unknown, at least %s", Zh: "未知，至少 %s"}
	TeamTimeToSpare   = &Entry{En: "%s to spare", Zh: "富余 %s"}
	TeamTimeOver      = &Entry{En: "%s over", Zh: "超时 %s"}
	TeamIsInTime      = &Entry{En: "in time", Zh: "来得及"}
	TeamIsOver        = &Entry{En: "over", Zh: "超时"}

	TeamCannotWin       = &Entry{En: "%d players cannot win: %s.", EnOne: "%d player cannot win: %s.", Zh: "%d 人无法通关：%s。"}
	TeamNoneAtAll       = &Entry{En: "No team of any size can win.", Zh: "任何人数都无法通关。"}
	TeamNoneAtAllInTime = &Entry{En: "No team of any size can win in time: none beats %s.", Zh: "任何人数都无法在时限内通关：至少需要 %s。"}
	TeamNoneOf          = &Entry{En: "No team of %d to %d can win.", Zh: "%d 至 %d 人都无法通关。"}
	TeamNoneOfInTime    = &Entry{En: "No team of %d to %d can win in time.", Zh: "%d 至 %d 人都无法在时限内通关。"}
	TeamSmallest        = &Entry{
		En:    "The smallest team that can win is %d players.",
		EnOne: "The smallest team that can win is %d player.",
		Zh:    "能通关的最少人数是 %d 人。",
	}
	TeamSmallestInTime = &Entry{
		En:    "The smallest team that can win in time is %d players.",
		EnOne: "The smallest team that can win in time is %d player.",
		Zh:    "能在时限内通关的最少人数是 %d 人。",
	}
	TeamSmallestOf        = &Entry{En: "Of teams of %d to %d, the smallest that can win is %s.", Zh: "在 %d 至 %d 人中，能通关的最少人数是 %s。"}
	TeamSmallestOfInTime  = &Entry{En: "Of teams of %d to %d, the smallest that can win in time is %s.", Zh: "在 %d 至 %d 人中，能在时限内通关的最少人数是 %s。"}
	TeamLargerAddsNothing = &Entry{En: "A larger team adds nothing: no team of any size beats %s.", Zh: "再加人也不会更快：任何人数都快不过 %s。"}
	TeamEnough            = &Entry{En: "Past %s another adds nothing: no team of any size beats %s.", Zh: "超过 %s后，再加人也不会更快：任何人数都快不过 %s。"}
	TeamEnoughOfTried     = &Entry{En: "Past %s another adds nothing, up to the %d tried.", Zh: "超过 %s后，再加人也不会更快（试到 %d 人为止）。"}
	TeamLargerMayBeFaster = &Entry{En: "A team of more than %d may be faster, but none beats %s; --players tries one.", Zh: "多于 %d 人也许更快，但快不过 %s；可用 --players 试算。"}
	TeamBiggerDoesWorse   = &Entry{En: "A bigger team can do worse here: compare %d players with %d.", Zh: "这里人多反而可能更糟：请比较 %d 人与 %d 人。"}
)

// The schedule that team prints.
var (
	TeamShowAnother  = &Entry{En: "--players N shows another team", Zh: "用 --players N 查看其他人数"}
	TeamPuzzleColumn = &Entry{En: "Puzzle", Zh: "谜题", Meaning: "a column that team prints"}
	TeamWhoColumn    = &Entry{En: "Who", Zh: "谁", Meaning: "a column that team prints"}
	TeamStartColumn  = &Entry{En: "Start", Zh: "开始", Meaning: "a column that team prints"}
	TeamSlackColumn  = &Entry{En: "Slack", Zh: "余量", Meaning: "a column that team prints"}
	TeamWaitColumn   = &Entry{En: "Wait", Zh: "久等", Meaning: "a column that team prints"}
	TeamOpenAtOnce   = &Entry{En: "Open at once", Zh: "同时可解"}
	TeamCriticalPath = &Entry{En: "Critical path", Zh: "关键路径", Meaning: "a line that team prints"}
	TeamTimelineKey  = &Entry{
		En: "# no slack  = work  - walking  . slack: it can start that much later at no cost\nWait is a player's longest stretch with nothing to do.",
		Zh: "# 没有余量  = 解谜  - 走路  . 余量：可以推迟这么久而不影响总用时\n“久等”是一名玩家最长的一段无事可做的时间。",
	}

	JobSearch = &Entry{En: "search %s", Zh: "搜索%s"}
	JobGoTo   = &Entry{En: "go to %s", Zh: "前往%s"}
)

// The labels of the lists that describe a position, in hint and play.
var (
	ListOfRooms   = &Entry{En: "In", Zh: "位置"}
	ListOfHeld    = &Entry{En: "Holding", Zh: "持有", Meaning: "a list that the command prints"}
	ListOfDone    = &Entry{En: "Done", Zh: "已完成", Meaning: "a list that the command prints"}
	ListOfFlagsOn = &Entry{En: "On", Zh: "已开启", Meaning: "a list that the command prints"}
	ListOfGoals   = &Entry{En: "Goal", Zh: "目标", Meaning: "a list that the command prints"}
)

// What hint prints.
var (
	HintCaught            = &Entry{En: "a player has been caught.", Zh: "有玩家被抓住了。"}
	HintNoPlayWins        = &Entry{En: "it is proved that no play wins from here.", Zh: "已证明从这里起任何玩法都无法通关。"}
	HintWonTooLate        = &Entry{En: "the way out was found after the limit of %s.", Zh: "通关时已超过时限 %s。"}
	HintOverLimit         = &Entry{En: "it takes at least %s more, which is %s over the limit.", Zh: "至少还需 %s，将超时 %s。"}
	HintRemaining         = &Entry{En: "%s more, with no mistakes.", Zh: "不再出错的话还需 %s。"}
	HintRemainingAndSpare = &Entry{En: "%s more, with no mistakes, leaving %s to spare.", Zh: "不再出错的话还需 %s，富余 %s。"}
	HintFatalStep         = &Entry{En: "It could still be won before step %d of the route.", Zh: "在路线的第 %d 步之前还可以通关。"}
	HintAddElapsed        = &Entry{En: "The limit is %s; add --elapsed to see whether the team is behind.", Zh: "时限为 %s；加上 --elapsed 可以看出队伍是否落后。"}
	HintPace              = &Entry{En: "%s gone; a team that just makes it is this far after %s.", Zh: "已用 %s；刚好赶上时限的队伍走到这一步要用 %s。"}

	HintOpenNow       = &Entry{En: "Open now, the most urgent first:", Zh: "现在可以做的事，最紧迫的在前："}
	HintNow           = &Entry{En: "now", Zh: "立即", Meaning: "how urgent a lead is"}
	HintWithin        = &Entry{En: "within %s", Zh: "最多再等 %s"}
	HintNotNeeded     = &Entry{En: "not needed", Zh: "可不做"}
	HintThingsToDo    = &Entry{En: "%d things to do", EnOne: "%d thing to do", Zh: "有 %d 件事可做"}
	HintJobInRoom     = &Entry{En: "%s in %s", Zh: "在%[2]s：%[1]s", Meaning: "a lead and its room"}
	HintJobForPlayers = &Entry{En: "%s, for %d players", Zh: "%s（需要 %d 人）"}
	HintMoreLeads     = &Entry{En: "and more; --json lists all %d", Zh: "还有更多；--json 会列出全部 %d 项"}
	HintNext          = &Entry{En: "Next:", Zh: "下一步："}
	HintAskForMore    = &Entry{En: "%s 2 says what to look for.", Zh: "%s 2 给出更具体的提示。"}
	HintAskForStep    = &Entry{En: "%s 3 gives the next step.", Zh: "%s 3 给出下一步。"}
)

// What play prints around a position.
var (
	PlayCommands = &Entry{
		En: `  NUMBER       make that choice
  wait [TIME]  let the clock run
  undo         take back the last choice
  hint [1-3]   ask for a hint; ask again for a plainer one
  look         show the position again
  save FILE    write the route so far, for verify, hint --route or play --route
  quit`,
		Zh: `  数字              做出这个选择
  wait 等待 [时间]  让时间流逝
  undo 撤销         收回上一个选择
  hint 提示 [1-3]   给出提示；再问一次会更具体
  look 查看         再看一次当前局面
  save 保存 文件    保存目前的路线，供 verify、hint --route 或 play --route 使用
  quit 退出`,
	}
	PlayPrompt       = &Entry{En: "Type a number, or undo, hint, save FILE, help, quit.", Zh: "输入编号，或 undo（撤销）、hint（提示）、save 文件（保存）、help（帮助）、quit（退出）。"}
	PlayClock        = &Entry{En: "Time %s", Zh: "时间 %s", Meaning: "the clock of play"}
	PlayClockOfLimit = &Entry{En: "Time %s of %s", Zh: "时间 %s / %s", Meaning: "the clock of play"}
	PlayLocked       = &Entry{En: "Locked:", Zh: "尚未解锁："}
	PlayYouCan       = &Entry{En: "You can:", Zh: "你可以："}

	PlayWon        = &Entry{En: "You won in %s!", Zh: "通关！用时 %s。"}
	PlayWonTooLate = &Entry{En: "Out, but past the time limit.", Zh: "通关了，但已超过时限。"}
	PlayAfterEnd   = &Entry{En: "You can undo, save FILE or quit.", Zh: "可以 undo（撤销）、save 文件（保存）或 quit（退出）。"}
	PlaySaved      = &Entry{En: "Saved %s.", Zh: "已保存 %s。"}

	PlayNeverWinnable    = &Entry{En: "This level cannot be won; wayout solve says why.", Zh: "这个关卡无法通关；wayout solve 会说明原因。"}
	PlayNeverInTime      = &Entry{En: "This level cannot be won in time.", Zh: "这个关卡无法在时限内通关。"}
	PlayNoLongerWinnable = &Entry{En: "You can no longer win. Type undo to go back.", Zh: "已经无法通关了。输入 undo 可以撤销。"}
	PlayNoLongerInTime   = &Entry{En: "You can no longer win in time. Type undo to go back.", Zh: "已经无法在时限内通关了。输入 undo 可以撤销。"}
	PlayOutlookUnknown   = &Entry{En: "A quick look did not tell whether you can still win; hint looks for longer.", Zh: "一时还看不出能否通关；hint 会搜索得更久。"}
)

// What play refuses.
var (
	PlayNeedsFiles    = &Entry{En: "play reads your choices from standard input, so give it files", Zh: "play 要从标准输入读取你的选择，所以关卡和路线都必须是文件"}
	PlayInputLine     = &Entry{En: "line %d of the input: %s", Zh: "输入的第 %d 行：%s"}
	PlayNoSuchCommand = &Entry{En: "%q is not a choice's number or a command; help lists them", Zh: "“%s”既不是选项的编号，也不是命令；输入 help 查看命令"}
	PlayIsOver        = &Entry{En: "the game is over; you can undo, save or quit", Zh: "游戏已经结束；可以 undo、save 或 quit"}
	PlayNothingToUndo = &Entry{En: "there is nothing to undo", Zh: "没有可以撤销的选择"}
	PlayHintTakes     = &Entry{En: "hint takes 1, 2 or 3", Zh: "hint 后面只能是 1、2 或 3"}
	PlaySaveNeedsFile = &Entry{En: "save needs a file: save route.json", Zh: "save 需要文件名：save route.json"}
	PlaySaveOverOther = &Entry{En: "%s exists and is not a route; save under another name", Zh: "%s 已存在，而且不是路线文件；请换一个文件名"}
)
