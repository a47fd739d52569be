package catalog

// Times, players and items.
var (
	Ticks   = &Entry{En: "%d ticks", EnOne: "%d tick", Zh: "%d 回合"}
	Minutes = &Entry{En: "%d min", Zh: "%d 分钟"}
	Seconds = &Entry{En: "%d s", Zh: "%d 秒"}

	PlayerNumbers = &Entry{En: "P%s", Zh: "玩家%s"}
	PlayerPlus    = &Entry{En: "+P", Zh: "+"}
	PlayersInRoom = &Entry{En: "%d players in %s", EnOne: "%d player in %s", Zh: "%[2]s有 %[1]d 人"}
	ItemTimes     = &Entry{En: "%s ×%d", Zh: "%s×%d"}
)

// The lines of a walkthrough.
var (
	StartIn     = &Entry{En: "Start in %s.", Zh: "从%s出发。"}
	StartWith   = &Entry{En: "Start with %s.", Zh: "开始时带着%s。"}
	StartInWith = &Entry{En: "Start in %s with %s.", Zh: "从%s出发，带着%s。"}

	TimeColumn = &Entry{En: "time", Zh: "时刻"}
	WhoColumn  = &Entry{En: "who", Zh: "玩家"}
	StepColumn = &Entry{En: "step", Zh: "步骤"}

	GoFromTo        = &Entry{En: "Go from %s to %s", Zh: "从%s移动到%s"}
	GoFromThroughTo = &Entry{En: "Go from %s through %s to %s", Zh: "从%s经%s移动到%s"}
	PickUpIn        = &Entry{En: "Pick up %s in %s", Zh: "在%[2]s拾取%[1]s"}
	ActionIn        = &Entry{En: "In %s: %s", Zh: "在%s：%s"}
	MarkedActionIn  = &Entry{En: "In %s: %s", Zh: "在%s完成%s", Meaning: "with names that are set off"}
	WaitFor         = &Entry{En: "Wait %s", Zh: "等待 %s"}
	DoorPuzzle      = &Entry{En: "Puzzle: %s", Zh: "谜题：%s"}
	CharacterSays   = &Entry{En: `%s says: "%s"`, Zh: "%s说：“%s”"}

	WalkFromTo = &Entry{En: "Walk from %s to %s, %s", Zh: "从%s走到%s，%s"}
	ByWayOf    = &Entry{En: "by way of %s", Zh: "途经%s"}
	Moves      = &Entry{En: "%d moves", EnOne: "%d move", Zh: "共 %d 步"}
	CellsEast  = &Entry{En: "%d east", Zh: "向东 %d 步"}
	CellsWest  = &Entry{En: "%d west", Zh: "向西 %d 步"}
	CellsSouth = &Entry{En: "%d south", Zh: "向南 %d 步"}
	CellsNorth = &Entry{En: "%d north", Zh: "向北 %d 步"}
)

// The remarks in brackets after a step.
var (
	Using           = &Entry{En: "using %s", Zh: "使用%s"}
	While           = &Entry{En: "while %s", Zh: "趁%s"}
	FlagLasts       = &Entry{En: "%s lasts", Zh: "%s尚未结束"}
	SomeoneStandsIn = &Entry{En: "someone stands in %s", Zh: "有人守在%s"}
	UnlockedWith    = &Entry{En: "unlocked with %s", Zh: "用%s开锁"}
	Paying          = &Entry{En: "paying %s", Zh: "支付%s"}
	PickingUp       = &Entry{En: "picking up %s", Zh: "拾取%s"}
	Spending        = &Entry{En: "spending %s", Zh: "消耗%s"}
	Gaining         = &Entry{En: "gaining %s", Zh: "获得%s"}
	Unlocking       = &Entry{En: "unlocking %s", Zh: "解锁%s"}
	SetsFlag        = &Entry{En: "sets %s", Zh: "开启%s"}
	SetsFlagFor     = &Entry{En: "sets %s for %s", Zh: "开启%s，持续 %s"}
	ClearsFlag      = &Entry{En: "clears %s", Zh: "关闭%s"}
	TogglesFlag     = &Entry{En: "toggles %s", Zh: "切换%s"}
)

// A position in a game, and the choices in it.
var (
	YouAre         = &Entry{En: "You are %s.", Zh: "你%s。"}
	IsInRoom       = &Entry{En: "in %s", Zh: "在%s"}
	IsFree         = &Entry{En: "free", Zh: "空闲"}
	OnTheWayUntil  = &Entry{En: "on the way to %s until %s", Zh: "正前往%s，%s 到达"}
	SearchingUntil = &Entry{En: "searching %s until %s", Zh: "正在搜索%s，%s 结束"}
	BusyWithUntil  = &Entry{En: "busy with %s until %s", Zh: "正忙于%s，%s 结束"}
	FlagOnUntil    = &Entry{En: "%s (until %s)", Zh: "%s（到 %s 为止）"}

	CharacterIsIn     = &Entry{En: "%s is in %s.", Zh: "%s在%s。"}
	CharacterGoesNext = &Entry{En: "%s is in %s, and goes to %s next.", Zh: "%s在%s，下一刻去%s。"}
	GuardLabel        = &Entry{En: "Guard", Zh: "守卫"}

	GoTo     = &Entry{En: "Go to %s", Zh: "前往%s"}
	PickUp   = &Entry{En: "Pick up %s", Zh: "拾取%s"}
	IsExit   = &Entry{En: "exit", Zh: "出口"}
	IsOneWay = &Entry{En: "one way", Zh: "单向"}
	Spends   = &Entry{En: "spends %s", Zh: "消耗%s"}

	DoorTo      = &Entry{En: "door to %s", Zh: "通往%s的门"}
	NamedDoorTo = &Entry{En: "%s to %s", Zh: "通往%[2]s的%[1]s", Meaning: "a door's name, and the room that it leads to"}
	LockNeeds   = &Entry{En: "needs %s", Zh: "需要%s"}

	NoSuchChoice = &Entry{En: "there is no choice %d; choose from 1 to %d", Zh: "没有选项 %d；请在 1 到 %d 之间选择"}
	NotAChoice   = &Entry{En: "that cannot be done now", Zh: "现在不能这样做"}
	GameIsOver   = &Entry{En: "the game is over", Zh: "游戏已经结束"}
	WaitTakes    = &Entry{En: "wait takes a time from %s to %s", Zh: "等待的时间须在 %s 到 %s 之间"}
)

// What a goal or a lock wants.
var (
	ReachAnExit          = &Entry{En: "reach an exit", Zh: "到达出口"}
	TheImpossible        = &Entry{En: "the impossible", Zh: "不可能满足的条件"}
	EitherOf             = &Entry{En: "(%s)", Zh: "（%s）"}
	WantsFlagOff         = &Entry{En: "%s off", Zh: "关闭%s"}
	WantsNotDone         = &Entry{En: "%s not done", Zh: "尚未完成%s"}
	WantsNoItem          = &Entry{En: "no %s", Zh: "不带%s"}
	WantsPlayers         = &Entry{En: "%d players", EnOne: "%d player", Zh: "有 %d 人", Meaning: "what a lock wants"}
	WantsPlayersStanding = &Entry{En: "%d players standing in %s", EnOne: "%d player standing in %s", Zh: "有 %d 人守在%s"}
	WantsPlayerCount     = &Entry{En: "players in %s %s", Zh: "%s的人数 %s"}
	WantsTime            = &Entry{En: "time %s", Zh: "时间 %s"}
	WantsTimeModulo      = &Entry{En: "time %% %d %s", Zh: "时间 %% %d %s"}
)
