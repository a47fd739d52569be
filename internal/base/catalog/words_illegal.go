package catalog

// The verdict on a route that is replayed.
var (
	StepIsIllegal      = &Entry{En: "step %d is illegal: %s", Zh: "第 %d 步不合规则：%s"}
	RouteLoses         = &Entry{En: "the route loses: %s", Zh: "这条路线会失败：%s"}
	RouteHasNotWon     = &Entry{En: "the route has not won at %d: %s", Zh: "到时刻 %d，这条路线还没有通关：%s"}
	RouteWinsAtOther   = &Entry{En: "the route wins at %d, but its `time` says %d", Zh: "这条路线在时刻 %d 通关，但它的 `time` 写的是 %d"}
	RouteWinsPastLimit = &Entry{En: "the route wins at %d, which is past the time limit of %d", Zh: "这条路线在时刻 %d 通关，超过了时限 %d"}
)

// What is wrong with a step as a route states it.
var (
	StepStartsTooSoon = &Entry{
		En: "it starts at %d, but the clock is already at %d; steps go in the order in which they start",
		Zh: "它在时刻 %d 开始，可是时间已经到了 %d；步骤要按开始的先后排列",
	}
	StepEndsAtOther      = &Entry{En: "it takes %s, so it ends at %d, not at %d", Zh: "它用时 %s，所以在时刻 %d 结束，而不是 %d"}
	StepHasNoPlayers     = &Entry{En: "it does not say which players do it", Zh: "没有写明由哪些玩家来做"}
	StepNamesPlayerTwice = &Entry{En: "it names player %d twice", Zh: "玩家 %d 写了两次"}
	NoSuchPlayer         = &Entry{En: "there is no player %d: the team has %s, counted from 1", Zh: "没有玩家 %d：队伍共 %s，从 1 开始编号"}
	StepDoesUnknown      = &Entry{En: "`do` is %q, and must be move, take or act", Zh: "`do` 写的是“%s”，但只能是 `move`、`take` 或 `act`"}
	OnlyMoveHasDoor      = &Entry{En: "only a move has `door`, `from` and `to`", Zh: "只有 `move` 才能有 `door`、`from` 和 `to`"}
	OnlyActHasAction     = &Entry{En: "only an act has an `action`", Zh: "只有 `act` 才能有 `action`"}
	MoveNeedsDoor        = &Entry{En: "a move needs a `door` or a `to`", Zh: "`move` 需要有 `door` 或 `to`"}
	ActNeedsAction       = &Entry{En: "an act needs an `action`", Zh: "`act` 需要有 `action`"}
	NoSuchDoorNumber     = &Entry{
		En:    "there is no door %[2]d: the level has %[1]d doors, counted from 1",
		EnOne: "there is no door %[2]d: the level has %[1]d door, counted from 1",
		Zh:    "没有第 %[2]d 扇门：关卡共有 %[1]d 扇门，从 1 开始编号",
	}
	DoorLeadsElsewhere = &Entry{En: "door %d leads from %s to %s, not to %s", Zh: "第 %d 扇门从“%s”通往“%s”，而不是“%s”"}
	TwoDoorsLeadTo     = &Entry{En: "doors %d and %d both lead to %s, so it needs a `door`", Zh: "第 %d 扇门和第 %d 扇门都通往“%s”，所以要写明 `door`"}
	NoDoorLeadsFromTo  = &Entry{En: "no door leads from %s to %s", Zh: "没有从“%s”通往“%s”的门"}
	NoSuchRoom         = &Entry{En: "there is no room %q", Zh: "没有叫“%s”的房间"}
	NoSuchAction       = &Entry{En: "there is no action %q", Zh: "没有叫“%s”的动作"}
)

// Why the rules do not let a step start.
var (
	ThePlayer     = &Entry{En: "the player", Zh: "玩家"}
	PlayerNumber  = &Entry{En: "player %d", Zh: "%d 号玩家"}
	TheGoal       = &Entry{En: "the goal", Zh: "目标"}
	TheDoorToRoom = &Entry{En: "the door to %s", Zh: "通往“%s”的门"}
	ComingInto    = &Entry{En: "coming into %s", Zh: "进入“%s”"}
	PickingUpStep = &Entry{En: "picking up", Zh: "拾取"}

	GameIsOverBecause = &Entry{En: "the game is over: %s", Zh: "游戏已经结束：%s"}
	WonAt             = &Entry{En: "it was won at %d", Zh: "已在时刻 %d 通关"}
	CaughtInRoomAt    = &Entry{En: "%s caught a player in %s at %d", Zh: "在时刻 %[3]d，“%[1]s”在“%[2]s”抓住了玩家"}
	CaughtInDoorwayAt = &Entry{En: "a player was caught in a doorway at %d", Zh: "在时刻 %d，有玩家在门口被抓住"}
	InDoorwayUntil    = &Entry{En: "%s is in a doorway until %d", Zh: "%s还在穿门，要到时刻 %d 才到达"}
	NotInAnExit       = &Entry{En: "%s is in %s, which is not an exit", Zh: "%s在“%s”，那里不是出口"}

	PlayerBusyUntil = &Entry{En: "%s is busy until %d", Zh: "%s要忙到时刻 %d"}
	PlaysInTurns    = &Entry{En: "the team plays in turns, and %s", Zh: "队伍是轮流行动的，而%s"}
	IsForPlayers    = &Entry{En: "%s is for %d players, not %d", EnOne: "%s is for %d player, not %d", Zh: "%s需要 %d 人，而不是 %d 人"}

	PlayerIsIn           = &Entry{En: "%s is in %s", Zh: "%s在“%s”"}
	PlayerIsInNotIn      = &Entry{En: "%s is in %s, not in %s", Zh: "%s在“%s”，不在“%s”"}
	DoorLeadsOneWay      = &Entry{En: "door %d leads one way only, from %s to %s", Zh: "第 %d 扇门是单向的，只能从“%s”到“%s”"}
	DoorJoinsBut         = &Entry{En: "door %d joins %s and %s, but %s", Zh: "第 %d 扇门连接“%s”和“%s”，可是%s"}
	ActionNeedsPosts     = &Entry{En: `"%s" needs %s`, Zh: "“%s”需要%s"}
	ActionNeedsOneRoom   = &Entry{En: `"%s" needs its players in one room, but %s and %s`, Zh: "做“%s”的玩家必须在同一个房间，可是%s，%s"}
	ActionIsDoneIn       = &Entry{En: `"%s" is done in %s, but %s`, Zh: "“%s”要在“%s”做，可是%s"}
	ActionNeedsCharacter = &Entry{En: `"%s" needs %s, who is in %s at %d, but %s`, Zh: "“%[1]s”需要“%[2]s”在场，时刻 %[4]d 对方在“%[3]s”，可是%[5]s"}

	RequiresCondition    = &Entry{En: "%s requires `%s`", Zh: "%s需要满足 `%s`"}
	RequiresConditionBut = &Entry{En: "%s requires `%s`, but %s", Zh: "%s需要满足 `%s`，可是%s"}
	StaysLockedUntil     = &Entry{En: "%s stays locked until %s is done", Zh: "要先完成%[2]s，“%[1]s”才会解锁"}
	CostsBut             = &Entry{En: "%s costs %d %s, but %s", Zh: "%s要消耗 %d 个“%s”，可是%s"}
	CannotBeRepeated     = &Entry{En: `"%s" has been done, and cannot be repeated`, Zh: "“%s”已经做过，不能重复"}
	AlreadyBeingDone     = &Entry{En: `"%s" is already being done`, Zh: "已经有人在做“%s”了"}
	TakingIsNoStep       = &Entry{En: "this level has `pickup: auto`, so taking is not a step", Zh: "这个关卡设了 `pickup: auto`，拾取不算一个步骤"}
	NothingLiesIn        = &Entry{En: "nothing lies in %s", Zh: "“%s”里没有物品"}
	PileIsTaken          = &Entry{En: "what lay in %s has been taken", Zh: "“%s”里的物品已经被拿走了"}
)

// The facts that fail a condition.
var (
	FactNoneHeld       = &Entry{En: "no %s is held", Zh: "身上没有“%s”"}
	FactHeld           = &Entry{En: "%d of %s are held", EnOne: "%d %s is held", Zh: "身上有 %d 个“%s”"}
	FactFlagOn         = &Entry{En: "%s is on", Zh: "“%s”是开启的"}
	FactFlagOff        = &Entry{En: "%s is off", Zh: "“%s”是关闭的"}
	FactDone           = &Entry{En: `"%s" has been done`, Zh: "“%s”已经完成"}
	FactNotDone        = &Entry{En: `"%s" has not been done`, Zh: "“%s”还没有完成"}
	FactPlayersIn      = &Entry{En: "%s holds %d players", EnOne: "%s holds %d player", Zh: "“%s”里有 %d 名玩家"}
	FactOtherPlayersIn = &Entry{En: "%s holds %d other players", EnOne: "%s holds %d other player", Zh: "“%s”里有 %d 名其他玩家"}
	FactTime           = &Entry{En: "the time is %d", Zh: "现在是时刻 %d"}
)
