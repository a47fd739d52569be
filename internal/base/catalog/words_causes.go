package catalog

// Why a level cannot be won, as a trial shows. The names come in quotation marks.
var (
	CauseUnknown       = &Entry{En: "no play wins this level", Zh: "这个关卡无论怎么玩都无法通关"}
	CauseCaughtAtStart = &Entry{En: "%s catches a player in %s before the first step", Zh: "玩家还没走第一步，就会在%[2]s被%[1]s抓住"}
	CauseGuard         = &Entry{En: "there is no way past %s without being caught", Zh: "没有办法绕过%s而不被抓住"}
	CauseNoWayBack     = &Entry{En: "there is no way back through %s, and a win needs one", Zh: "穿过%s就回不来了，可是要通关就必须回来"}
	CauseOnlyOnce      = &Entry{En: "%s can be done only once, and that is not enough", Zh: "%s只能做一次，而一次不够"}
	CauseClearsFlag    = &Entry{En: "%s clears %s, which a win still needs", Zh: "%s会关闭%s，而通关还要用到这个标志"}
	CauseUnmetNeed     = &Entry{En: "%s, and no play can meet that and win", Zh: "%s，而无论怎么玩，都无法既做到这一点又通关"}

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

// Several causes, each of which would have to be mended.
var (
	CauseSeveral  = &Entry{En: "there are %d separate causes: %s", Zh: "有 %d 个各自独立的原因：%s"}
	NumberedCause = &Entry{En: "(%d) %s", Zh: "（%d）%s"}
)

// The things that a win lacks. The Held entries are the object of "with".
var (
	CauseWouldWinWith = &Entry{En: "%s; with %s the level could be won", Zh: "%s；只要有%s就能通关"}

	CauseWouldWinFromStart = &Entry{En: "%s; with %s from the start the level could be won", Zh: "%s；只要一开始就有%s就能通关"}
	CauseNeverThere        = &Entry{En: "play gets to %s, but never with all that is needed there", Zh: "玩家能走到%s，可到那里时总是达不到要求"}

	MissingItem     = &Entry{En: "%s is out of reach", Zh: "%s拿不到"}
	MissingUnplaced = &Entry{En: "%s is placed nowhere", Zh: "关卡里没有放置%s"}
	MissingSome     = &Entry{En: "%s runs short (at most %d can be had)", Zh: "%s不够（最多只能拿到 %d 个）"}
	MissingRoom     = &Entry{En: "%s runs short (its `max` is %d)", Zh: "%s不够（它的 `max` 只有 %d）"}
	MissingFlag     = &Entry{En: "no play sets %s", Zh: "%s无论怎么玩都无法开启"}
	MissingMany     = &Entry{En: "%d things are out of reach or run short: %s", Zh: "有 %d 样东西拿不到或不够用：%s"}
	HeldAll         = &Entry{En: "them all", Zh: "这些东西"}
	HeldItems       = &Entry{En: "%d of %s", EnOne: "%[2]s", Zh: "%[2]s（%[1]d 个）", Meaning: "items with which a level could be won"}
	HeldMore        = &Entry{En: "%d more of %s", Zh: "额外的 %d 个%s"}
	HeldFlag        = &Entry{En: "%s on", Zh: "开启的%s", Meaning: "a flag with which a level could be won"}

	MissingLiesIn    = &Entry{En: "%s lies in %s", Zh: "%s放在%s"}
	MissingComesFrom = &Entry{En: "%s comes from %s", Zh: "%s来自%s"}
	MissingOthers    = &Entry{En: "play lacks %s too", Zh: "玩家同样缺少%s"}
	PlayGetsToAtMost = &Entry{En: "play gets to at most %d of the %d rooms", Zh: "%[2]d 个房间中，玩家最多只能到达 %[1]d 个"}
)

// Too little of an item. Most take what can be had, and then what is needed as [SoManyOfItem].
var (
	CauseTooFewItems = &Entry{
		En:    "the route needs %[2]s, and there are %[1]d",
		EnOne: "the route needs %[2]s, and there is %[1]d",
		Zh:    "通关需要 %[2]s，可是总共只有 %[1]d 个",
	}
	CauseTooFewOnRoute = &Entry{En: "the route needs %[2]s, and only %[1]d can be had along it", Zh: "通关需要 %[2]s，可是沿途只能拿到 %[1]d 个"}
	CauseTooLittleRoom = &Entry{En: "the route needs %[2]s in one stretch, and its `max` is %[1]d", Zh: "有一段路要连续用掉 %[2]s，可是它的 `max` 只有 %[1]d"}
	CausePriceTooHigh  = &Entry{En: "%[3]s needs %[2]s, and no play ever holds more than %[1]d", Zh: "%[3]s需要 %[2]s，可是无论怎么玩，最多只能攒到 %[1]d 个"}
	CauseShortBy       = &Entry{En: "%s runs short: with %d more, a play would win", Zh: "%s不够用：再多 %d 个就能通关"}

	TrapLeavesTooFew  = &Entry{En: "%s can leave too little of %s: a win then needs %d, and %d can be had", Zh: "%s之后，%s可能就不够用了：通关还需要 %d 个，却只能凑到 %d 个"}
	TrapTooFewOnRoute = &Entry{En: "the rest of the route needs %[2]s, and only %[1]d can be had along it", Zh: "剩下的路需要 %[2]s，可是只能凑到 %[1]d 个"}
	TrapNoneOnRoute   = &Entry{En: "the rest of the route needs %s, and none can be had along it", Zh: "剩下的路需要 %s，可是一个都拿不到了"}

	SpentLabel     = &Entry{En: "needed", Zh: "用量"}
	OutlayOnce     = &Entry{En: "%s takes %d", Zh: "%s要消耗 %d 个"}
	OutlayRepeated = &Entry{En: "%s takes %d each time, %d times: %d in all", Zh: "%s每次消耗 %d 个，共 %d 次，合计 %d 个"}

	SupplyLabel         = &Entry{En: "supply", Zh: "来源"}
	SourceHeld          = &Entry{En: "%d in hand", Zh: "身上有 %d 个"}
	SourceLiesIn        = &Entry{En: "%d in %s", Zh: "%[2]s有 %[1]d 个"}
	SourceGivesOnce     = &Entry{En: "%s gives %d, once", Zh: "%s给 %d 个，只能做一次"}
	SourceGivesEachTime = &Entry{En: "%s gives %d each time", Zh: "%s每次给 %d 个"}
	SourceNeeds         = &Entry{En: "%s, and needs %s", Zh: "%s，需要%s", Meaning: "a source of an item, and what it asks for"}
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
