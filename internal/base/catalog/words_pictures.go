package catalog

// What cannot be drawn.
var (
	NoSuchView          = &Entry{En: "there is no view %q; the views are map, puzzles and timeline", Zh: "没有“%s”这种视图；可用的视图有 `map`、`puzzles` 和 `timeline`"}
	NoSuchPictureFormat = &Entry{En: "there is no picture format %q", Zh: "没有叫“%s”的图片格式"}
	MapTooLarge         = &Entry{En: "the level has %d rooms and %d doors, and a map shows at most %d and %d", Zh: "关卡有 %d 个房间、%d 扇门，而地图最多只能画 %d 个房间、%d 扇门"}
	ChartHasManyEvents  = &Entry{En: "the level has %d actions, locks and keys, and a puzzle chart shows at most %d", Zh: "关卡的动作、锁和钥匙共有 %d 个，而谜题图最多只能画 %d 个"}
	ChartHasManyArrows  = &Entry{En: "the level has %d dependencies, and a puzzle chart shows at most %d", Zh: "关卡有 %d 条依赖关系，而谜题图最多只能画 %d 条"}
	NoDoorToMark        = &Entry{En: "the level has no door %d to mark", Zh: "关卡里没有第 %d 扇门，无法标记"}
	NoRoomToMark        = &Entry{En: "the level has no room %q to mark", Zh: "关卡里没有房间“%s”，无法标记"}
	TimelineNeedsRoute  = &Entry{En: "a timeline shows a route, and no way to win is known", Zh: "时间线画的是一条路线，可是还没有已知的通关路线"}
	PictureIsNoGraph    = &Entry{En: "a timeline and a maze's grid are not graphs", Zh: "时间线和迷宫网格不是由节点和连线组成的图"}

	PictureNeedsGraphviz = &Entry{En: "this picture needs Graphviz, and its program `dot` is not on the PATH", Zh: "画这张图需要 Graphviz，但在 `PATH` 里找不到它的程序 `dot`"}
	GraphvizTooSlow      = &Entry{En: "the picture was not finished by Graphviz in time", Zh: "Graphviz 没能及时画完这张图"}
	GraphvizFailed       = &Entry{En: "running Graphviz: %s: %s", Zh: "运行 Graphviz 时出错：%s：%s"}
	LayoutUnreadable     = &Entry{En: "the layout from Graphviz cannot be read", Zh: "读不懂 Graphviz 给出的布局"}
	LaidOutByScript      = &Entry{En: "This picture is laid out by a script.", Zh: "此图需要启用脚本才能排版。"}
)

// The words on a map.
var (
	TagStart        = &Entry{En: "START", Zh: "起点"}
	TagExit         = &Entry{En: "EXIT", Zh: "出口"}
	TagStartAndExit = &Entry{En: "START, EXIT", Zh: "起点、出口"}
	TagFatal        = &Entry{En: "FATAL", Zh: "致命"}
	TagFatalTake    = &Entry{En: "FATAL: take", Zh: "致命：拾取"}
	TagYou          = &Entry{En: "YOU", Zh: "你"}
	TagUnreachable  = &Entry{En: "unreachable", Zh: "无法到达"}

	BoxAnywhere  = &Entry{En: "Anywhere", Zh: "任何地方", Meaning: "a box on a map"}
	RowDecoy     = &Entry{En: "%s (decoy)", Zh: "%s（干扰物品）"}
	RowTime      = &Entry{En: "at %s", Zh: "时刻 %s", Meaning: "beside a step of a walkthrough"}
	RowEachTime  = &Entry{En: "%s each time", Zh: "每次 %s"}
	RowPatrolAt  = &Entry{En: "at %s of %d", Zh: "%s，周期 %d"}
	RowCatchesIf = &Entry{En: "catches if %s", Zh: "抓人条件：%s"}
	RowNot       = &Entry{En: "not %s", Zh: "非 %s"}
	RowAnd       = &Entry{En: " and ", Zh: " 且 ", Meaning: "in a condition"}
	RowOr        = &Entry{En: " or ", Zh: " 或 ", Meaning: "in a condition"}
	RowPlayersIn = &Entry{En: "players in %s", Zh: "%s的人数"}
	RowSomeoneIn = &Entry{En: "someone in %s", Zh: "%s有人"}

	// In place of icons and badges, for the formats that have none.
	RowUsesUp = &Entry{En: "uses up %s", Zh: "消耗%s"}
	RowDo     = &Entry{En: "do: %s", Zh: "动作：%s"}
	RowGuard  = &Entry{En: "guard: %s", Zh: "守卫：%s"}
	RowStep   = &Entry{En: "step %s", Zh: "步骤 %s"}
	RowDoneAt = &Entry{En: "done at %s", Zh: "完成于 %s"}
)

// The boxes of a puzzle chart, and the bars of a timeline.
var (
	BoxAtTheStart = &Entry{En: "At the start", Zh: "初始"}
	BoxSearch     = &Entry{En: "Search %s", Zh: "搜索%s"}
	BoxDoorTo     = &Entry{En: "Door to %s", Zh: "通往%s的门"}
	BoxEnter      = &Entry{En: "Enter %s", Zh: "进入%s"}
	BoxWin        = &Entry{En: "Win", Zh: "通关"}
	BoxWinTooLate = &Entry{En: "Out of time", Zh: "超时"}
	RowFrees      = &Entry{En: "frees %s", Zh: "放出%s"}

	BarFetch    = &Entry{En: "fetch %s", Zh: "去取%s"}
	BarTo       = &Entry{En: "to %s", Zh: "去%s"}
	BarTake     = &Entry{En: "take %s", Zh: "拾取%s"}
	LanePlayer  = &Entry{En: "Player %d", Zh: "玩家 %d"}
	LaneIdle    = &Entry{En: "idle %s", Zh: "空闲 %s"}
	AxisMinutes = &Entry{En: "min", Zh: "分钟", Meaning: "the unit of a timeline"}
	AxisLimit   = &Entry{En: "limit %s", Zh: "时限 %s"}
	AxisTooLate = &Entry{En: "out of time: %s", Zh: "超时：%s"}
	AxisWonAt   = &Entry{En: "won at %s", Zh: "通关 %s"}
)

// The legend of a picture.
var (
	LegendKey          = &Entry{En: "key", Zh: "钥匙"}
	LegendItem         = &Entry{En: "item with a use", Zh: "有用的物品"}
	LegendDecoy        = &Entry{En: "no help in winning", Zh: "对通关没有帮助"}
	LegendGives        = &Entry{En: "gives", Zh: "获得", Meaning: "in a legend"}
	LegendNeeds        = &Entry{En: "needs", Zh: "需要"}
	LegendUsesUp       = &Entry{En: "uses up", Zh: "消耗"}
	LegendAction       = &Entry{En: "action", Zh: "动作", Meaning: "in a legend"}
	LegendCharacter    = &Entry{En: "character", Zh: "角色", Meaning: "in a legend"}
	LegendGuard        = &Entry{En: "guard", Zh: "守卫"}
	LegendPatrol       = &Entry{En: "patrol, with the times in its round", Zh: "巡逻（标出一圈中的时刻）"}
	LegendRoute        = &Entry{En: "route", Zh: "路线"}
	LegendStepEnds     = &Entry{En: "step that ends here", Zh: "在此结束的步骤"}
	LegendFatal        = &Entry{En: "can leave no way to win", Zh: "可能导致无法通关"}
	LegendNeededFor    = &Entry{En: "is needed for", Zh: "是其前提"}
	LegendOneOfSeveral = &Entry{En: "one way among several", Zh: "多种途径之一"}
	LegendComesFirst   = &Entry{En: "comes first on this route", Zh: "在这条路线上先做"}
	LegendCriticalPath = &Entry{En: "critical path", Zh: "关键路径"}
	LegendTimeDone     = &Entry{En: "time when done", Zh: "完成时刻"}
	LegendWork         = &Entry{En: "work", Zh: "任务"}
	LegendWalking      = &Entry{En: "walking", Zh: "行走"}
	LegendStart        = &Entry{En: "start", Zh: "起点"}
	LegendMazeDoor     = &Entry{En: "door, with its key's capital letter", Zh: "门，以钥匙的大写字母标出"}
	LegendKeyOrder     = &Entry{En: "order of keys", Zh: "取钥匙的顺序"}
)
