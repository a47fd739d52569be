package catalog

// Why a level cannot be won, as a trial shows. The names come in quotation marks.
var (
	CauseUnknown       = &Entry{En: "no play wins this level", Zh: "这个关卡无论怎么玩都无法通关"}
	CauseStuckAt       = &Entry{En: "no play wins, and none gets past %s", Zh: "无论怎么玩都无法通关，总会卡在%s"}
	CauseCaughtAtStart = &Entry{En: "%s catches a player in %s before the first step", Zh: "玩家还没走第一步，就会在%[2]s被%[1]s抓住"}
	CauseGuard         = &Entry{En: "there is no way past %s without being caught", Zh: "没有办法绕过%s而不被抓住"}
	CauseNoWayBack     = &Entry{En: "there is no way back through %s, and a win needs one", Zh: "穿过%s就回不来了，可是要通关就必须回来"}
	CauseOnlyOnce      = &Entry{En: "%s can be done only once, and that is not enough", Zh: "%s只能做一次，而一次不够"}
	CauseMaxTooLow     = &Entry{En: "the `max` of %s is %d, and a win needs to hold more", Zh: "%s的 `max` 是 %d，而通关需要带更多"}
	CauseClearsFlag    = &Entry{En: "%s clears %s, which a win still needs", Zh: "%s会关闭%s，而通关还要用到这个标志"}
	CauseUnmetNeed     = &Entry{En: "%s, and no play can meet that and win", Zh: "%s，而无论怎么玩，都无法既做到这一点又通关"}
	CauseUnmetNeeds    = &Entry{En: "%s, and no play can meet all of that and win", Zh: "%s；无论怎么玩，都无法既做到这些又通关"}
	CauseTooFewItems   = &Entry{
		En:    "the route needs %[2]s, and there are %[1]d",
		EnOne: "the route needs %[2]s, and there is %[1]d",
		Zh:    "通关需要 %[2]s，可是总共只有 %[1]d 个",
	}

	CauseShortTimer      = &Entry{En: "%s goes off too early: it lasts %s", Zh: "%s关闭得太早：它只持续 %s"}
	CauseShortTimerBy    = &Entry{En: "%s goes off %s too early: it lasts %s, and the route needs %d", Zh: "%[1]s关闭得太早：它只持续 %[3]s，比通关所需少了 %[2]s，`lasts` 至少应为 %[4]d"}
	CauseEarlyDeadline   = &Entry{En: "%s needs %s, which is too early", Zh: "%s需要%s，这个期限太早了"}
	CauseEarlyDeadlineBy = &Entry{En: "%s needs %s, which is %s too early", Zh: "%s需要%s，这个期限早了 %s"}

	CauseTeamTooSmall = &Entry{
		En:    "the team is too small: %d players cannot win, and %d can",
		EnOne: "the team is too small: %d player cannot win, and %d can",
		Zh:    "人手不够：%d 人无法通关，%d 人才行",
	}
	CauseLeftBehind = &Entry{
		En: "a teammate is left behind: a player can get out, but never the whole team",
		Zh: "总有队友被落下：只能出去一部分人，无法全员逃出",
	}
	CauseLeftBehindBy = &Entry{
		En: "a teammate is left behind: %s needs %s, so a player can get out, but never the whole team",
		Zh: "总有队友被落下：%s需要%s，所以只能出去一部分人，无法全员逃出",
	}

	PlayGetsOnlyTo   = &Entry{En: "play gets only to %s", Zh: "玩家只能到达%s"}
	PlayGetsToSoMany = &Entry{En: "play gets to %d of the %d rooms", Zh: "%[2]d 个房间中，玩家只能到达 %[1]d 个"}
)

// The links of a chain of what waits on what. Each takes a part of the level, what
// that needs (see [PartNeeds]), and then any details.
var (
	ChainLiesIn       = &Entry{En: "%s needs %s, which lies in %s", Zh: "%s需要%s，而这件物品放在%s"}
	ChainComesFrom    = &Entry{En: "%s needs %s, which comes from %s", Zh: "%s需要%s，为此要先完成%s"}
	ChainComesFromIn  = &Entry{En: "%s needs %s, which comes from %s in %s", Zh: "%[1]s需要%[2]s，为此要先在%[4]s完成%[3]s"}
	ChainTakesPlaceIn = &Entry{En: "%s needs %s, which takes place in %s", Zh: "%s需要%s，而这个动作要在%s做"}
	ChainSetByDoor    = &Entry{En: "%s needs %s, which %s sets", Zh: "%s需要%s，为此要先穿过%s"}

	ChainNeverHolds         = &Entry{En: "%s needs %s, which never holds", Zh: "%s需要%s，而这永远不会成立"}
	ChainNeverHoldsFromHere = &Entry{En: "%s needs %s, and from here that can never hold", Zh: "%s需要%s，而此后再也无法做到"}
	ChainNoPlayBringsAbout  = &Entry{En: "%s needs %s, which no play brings about", Zh: "%s需要%s，而无论怎么玩都做不到"}
	ChainOutOfReach         = &Entry{En: "%s needs %s, which is out of reach", Zh: "%s需要%s，而这无法实现"}
	ChainTimeHasPassed      = &Entry{En: "%s needs %s, and that time has passed", Zh: "%s需要%s，可是时间已经过了"}
	ChainOnlyOnePlayer      = &Entry{En: "%s needs %s, and there is only one player", Zh: "%s需要%s，可是只有一名玩家"}
	ChainTooFewPlayersThere = &Entry{En: "%s needs %s, and too few players can be there", Zh: "%s需要%s，可是能到那里的玩家不够"}
	ChainPastMax            = &Entry{En: "%s needs %s, and its `max` is %d", Zh: "%s需要%s，可是这件物品的 `max` 是 %d"}
	ChainNeverSet           = &Entry{En: "%s needs %s, and nothing sets it", Zh: "%s需要%s，可是没有任何地方会开启这个标志"}
	ChainNotSetAgain        = &Entry{En: "%s needs %s, and nothing can set it again", Zh: "%s需要%s，可是这个标志再也无法开启"}
	ChainPlacedNowhere      = &Entry{En: "%s needs %s, which is placed nowhere", Zh: "%s需要%s，可是关卡里根本没有放置这件物品"}
	ChainNoneLeft           = &Entry{En: "%s needs %s, and none is left", Zh: "%s需要%s，可是已经一个都不剩了"}
	ChainNoneWithinReach    = &Entry{En: "%s needs %s, and none is left within reach", Zh: "%s需要%s，可是能拿到的都已经用完了"}
	ChainThereAre           = &Entry{En: "%s needs %s, and there are %d", EnOne: "%s needs %s, and there is %d", Zh: "%s需要%s，可是总共只有 %d 个"}
	ChainThereAreLeft       = &Entry{En: "%s needs %s, and there are %d left", EnOne: "%s needs %s, and there is %d left", Zh: "%s需要%s，可是只剩 %d 个"}
)

// The sentences that end a chain at the map or the team.
var (
	ChainDoorIsOneWay  = &Entry{En: "no way leads to %s: %s is one-way", Zh: "没有路能到%s：%s是单向的"}
	ChainNoDoors       = &Entry{En: "no chain of doors leads from %s to %s", Zh: "从%s到%s没有连通的路"}
	ChainNeverTogether = &Entry{En: "those whom %s needs are never in place together", Zh: "%s所需的人员始终无法同时到位"}
	ChainTeamTooSmall  = &Entry{
		En:    "the team is too small: %[2]s takes %[3]d players, and there are %[1]d",
		EnOne: "the team is too small: %[2]s takes %[3]d players, and there is %[1]d",
		Zh:    "人手不够：%[2]s需要 %[3]d 人，而队伍只有 %[1]d 人",
	}
)

// A chain that comes back to where it began. The first two follow on from a link, and
// those that begin with CycleWhich from the sentence so far.
var (
	ChainClosesCircle   = &Entry{En: "%s, which closes the circle", Zh: "%s，这就形成了循环"}
	ChainBehindSameDoor = &Entry{En: "%s, on the other side of that same door", Zh: "%s，可那里偏偏在同一扇门的另一边"}
	ChainNextIsShutToo  = &Entry{En: "the way to the next one is shut too: %s needs one", Zh: "去拿下一个的路也不通：%s同样需要一个"}

	CycleWaitsOnItself   = &Entry{En: "%s waits on itself", Zh: "%s的前提是它自己，形成了循环"}
	CycleWaitOnEachOther = &Entry{En: "%s wait on each other in a cycle", Zh: "%s互为前提，形成了循环"}
	CycleIsBehind        = &Entry{En: "%s is behind %s, which needs %s", Zh: "%s在%s后面，要过去就需要%s"}
	CycleComesFrom       = &Entry{En: "%s comes from %s, which needs %s", Zh: "%s来自%s，而这个动作需要%s"}
	CycleWhichIsBehind   = &Entry{En: "%s, which is behind %s, which needs %s", Zh: "%s；后者又在%s后面，要过去就需要%s"}
	CycleWhichComesFrom  = &Entry{En: "%s, which comes from %s, which needs %s", Zh: "%s；后者又来自%s，而这个动作需要%s"}
)
