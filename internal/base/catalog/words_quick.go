package catalog

// These tell of a win that is not proved the fastest, after --quick or at a limit.

// The flag, and the label of such a verdict.
var (
	UsageQuick = &Entry{En: "give the verdict and a good route, without waiting for the least time", Zh: "只求结论和一条较好的路线，不等最短用时"}

	// SearchProgressWon must fit on a line of 80 columns.
	SearchProgressWon = &Entry{En: "can be won in %s, not under %s; searching: %.0f s (Ctrl-C stops)", Zh: "可以通关：用时 %s，下限 %s；搜索中：%.0f 秒（按 Ctrl-C 到此为止）"}

	VerdictWinnable = &Entry{En: "Can be won", Zh: "可以通关", Meaning: "a verdict of the command"}
)

// What solve, check, hint and play say of the route.
var (
	RouteTakes        = &Entry{En: "this route takes %s (%s).", Zh: "这条路线用时 %s（共 %s）。"}
	RouteTakesAtLeast = &Entry{En: "this route takes %s (%s), and none takes less than %s.", Zh: "这条路线用时 %s（共 %s），任何路线都至少要 %s。"}
	EveryWinIsLate    = &Entry{
		En: "it can be won in %s, but no win takes less than %s, and the limit is %s.",
		Zh: "用 %s可以通关，但任何路线都至少要 %s，而时限为 %s。",
	}
	QuickIsNotFastest  = &Entry{En: "It may not be the fastest; leave out --quick to search for that.", Zh: "它不一定是最快的；去掉 --quick 可以继续求最短用时。"}
	LeastTimeIsUnknown = &Entry{En: "The least time is unknown: %s.", Zh: "最短用时未知：%s。"}
	InTimeIsUnknown    = &Entry{En: "It is unknown whether a win fits the limit of %s: %s.", Zh: "能否在时限 %s内通关尚不清楚：%s。"}

	StatusWinnableBetween = &Entry{En: "can be won in %s (no win takes less than %s)", Zh: "可以通关，已有路线用时 %s（至少要 %s）"}
	StatusOutOfTimeAfter  = &Entry{En: "out of time (no win takes less than %s)", Zh: "超时（至少要 %s）"}

	PlayInTimeUnknown = &Entry{
		En: "It can still be won, but a quick look did not tell whether in time; hint looks for longer.",
		Zh: "仍可通关，但一时还看不出是否来得及；hint 会搜索得更久。",
	}

	HintOneWay        = &Entry{En: "one way takes %s more.", Zh: "已找到一条路线，还需 %s。"}
	HintOneWayAtLeast = &Entry{En: "one way takes %s more, and none takes less than %s.", Zh: "已找到一条路线，还需 %s；任何路线都至少还要 %s。"}
)

// What team and draw say of it.
var (
	TeamWinsUnproved = &Entry{
		En: "Where two times are given, the team can win in the second, and no win takes less than the first.",
		Zh: "用时为一个范围的队伍可以通关：上限是已找到的路线的用时，下限是已证明至少需要的时间。",
	}

	DrawnRouteUnproved = &Entry{
		En: "The level can be won. The route drawn is not proved the fastest: %s. --quick does not wait for that proof.",
		Zh: "这个关卡可以通关。图中的路线未证明最快：%s。加上 --quick 就不必等待这项证明。",
	}
	DrawnFaultsUnproved = &Entry{
		En: "The level can be won. It may have faults that are not drawn: %s.",
		Zh: "这个关卡可以通关，但可能还有未在图中标出的问题：%s。",
	}

	CaptionWinnable       = &Entry{En: "Can be won", Zh: "可以通关", Meaning: "the caption of a picture"}
	CaptionWinnableIn     = &Entry{En: "Can be won in %s, not proved fastest", Zh: "可以通关：%s，未证明最快"}
	CaptionWinnableAbove  = &Entry{En: "Can be won in %s; no way out takes less than %s", Zh: "可以通关：%s，任何路线都至少要 %s"}
	CaptionEveryWinIsLate = &Entry{En: "Out of time: this way out takes %s, and none fits the limit of %s", Zh: "超时：这条路线用时 %s，任何路线都赶不上时限 %s"}
)
