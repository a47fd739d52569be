package catalog

// Mistakes in a call of the library.
var (
	LevelIsNil      = &Entry{En: "the level is nil", Zh: "关卡是 `nil`"}
	NoSuchAlgorithm = &Entry{En: "there is no algorithm %q: use auto, bfs or astar", Zh: "没有“%s”这种算法：请用 `auto`、`bfs` 或 `astar`"}
	NoSuchStyle     = &Entry{En: "there is no %s %q: use dungeon or room", Zh: "%s 不能是“%s”：请用 `dungeon` 或 `room`"}
	NoSuchDetail    = &Entry{En: "there is no detail %d: use 1, 2 or 3", Zh: "提示的详细程度不能是 %d：请用 1、2 或 3"}
	RouteIsPosition = &Entry{En: "%s gives the position exactly; leave out %s", Zh: "%s 已经确定了局面；请去掉 %s"}
	TeamSizesWrong  = &Entry{
		En: "teams of %d to %d players cannot be tried: sizes go up from 1 to %d",
		Zh: "无法试算 %d 至 %d 人的队伍：人数要从小到大，并且在 1 到 %d 之间",
	}
	OverrideOutOfRange = &Entry{
		En: "%s cannot be %d: give a whole number from %d to %d",
		Zh: "%s 不能是 %d：请给一个 %d 到 %d 之间的整数",
	}
	PaceWrong = &Entry{
		En: "the pace cannot be %g: give a number above 0, such as 1.5 for a slower team",
		Zh: "用时倍数不能是 %g：请给一个大于 0 的数，例如 1.5 表示较慢的队伍",
	}
)

// The caption of a picture.
var (
	CaptionForPlayers      = &Entry{En: "%s for %d players", Zh: "%s（%d 人）"}
	CaptionAfter           = &Entry{En: "After %s", Zh: "经过 %s"}
	CaptionWayOut          = &Entry{En: "A way out in %s", Zh: "一条通关路线：%s"}
	CaptionLateWayOut      = &Entry{En: "Out of time: this way out takes %s, and the limit is %s", Zh: "超时：这条路线用时 %s，而时限为 %s"}
	CaptionWayIntoSoftlock = &Entry{En: "A way into a softlock, in %s", Zh: "一条陷入死局的路线：%s"}
	CaptionRoute           = &Entry{En: "A route of %s", Zh: "一条路线：%s"}
	CaptionFastest         = &Entry{En: "Fastest way out: %s", Zh: "最快通关：%s"}
	CaptionOutOfTime       = &Entry{En: "Out of time: the fastest way out takes %s, and the limit is %s", Zh: "超时：最快也要 %s，而时限为 %s"}
	CaptionUnsolvable      = &Entry{En: "No play wins", Zh: "无法通关"}
	CaptionNoVerdict       = &Entry{En: "The search ended with no verdict", Zh: "搜索未得出结论"}
	CaptionTraps           = &Entry{En: "%s · players can get trapped", Zh: "%s · 玩家可能陷入死局"}
	CaptionMoreTraps       = &Entry{
		En: "%s · players can get trapped, perhaps by more steps than are marked",
		Zh: "%s · 玩家可能陷入死局，致命步骤可能不止标出的这些",
	}
)
