package catalog

// What a fatal step loses in a whole game.
var (
	TrapRoomsLeft       = &Entry{En: "at most %d of the %d rooms can still be reached", Zh: "%[2]d 个房间中，此后最多只能到达 %[1]d 个"}
	TrapWayBackNeeds    = &Entry{En: "the nearest way back is by %s, which needs %s", Zh: "最近的退路要经过%s，而它需要%s"}
	TrapNoDoorLeadsBack = &Entry{En: "no chain of doors leads back to %s", Zh: "没有任何一条路能回到%s"}
	TrapLeftBehindIn    = &Entry{En: "%s was left behind in %s", Zh: "%s还留在%s"}
)

// Findings that are told together.
var (
	DeadRooms        = &Entry{En: "no play enters these %d rooms", Zh: "这 %d 个房间无论怎么玩都进不了"}
	DeadDoors        = &Entry{En: "no play crosses these %d doors", Zh: "这 %d 扇门无论怎么玩都过不去"}
	DeadActions      = &Entry{En: "no play starts these %d actions", Zh: "这 %d 个动作无论怎么玩都做不了"}
	DeadAllAfterWin  = &Entry{En: "they come only after the win, where play ends", Zh: "它们都在通关之后，而那时游戏已经结束"}
	DeadAllCutOff    = &Entry{En: "no door leads to them from a room that is reached", Zh: "从能到达的房间出发，没有门通向它们"}
	DeadAllLack      = &Entry{En: "each waits on %s, or on more of it than can be had", Zh: "它们都卡在%s上：要么拿不到，要么数量不够"}
	UnusedNames      = &Entry{En: "nothing tests or spends %d items and flags", Zh: "有 %d 个物品和标志从未被用到"}
	SkippableActions = &Entry{En: "%d actions can each be skipped on the way to a win", Zh: "有 %d 个动作，每一个都可以跳过而照样通关"}
	NumberedDoor     = &Entry{En: "door %d", Zh: "第 %d 扇门"}

	WhereLabel       = &Entry{En: "where", Zh: "位置", Meaning: "a label in a finding"}
	WhichLabel       = &Entry{En: "which", Zh: "包括"}
	FirstOfThemLabel = &Entry{En: "first", Zh: "例如", Meaning: "of a group of findings"}
)
