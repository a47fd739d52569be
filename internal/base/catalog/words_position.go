package catalog

// These are the reasons why `hint` refuses a position. An argument that stands next
// to a space in the Chinese is an [Option], or begins with one.

// The two kinds of refusal, which label the reasons below.
var (
	AmbiguousPosition  = &Entry{En: "ambiguous position", Zh: "局面不明确"}
	ImpossiblePosition = &Entry{En: "impossible position", Zh: "局面不可能出现"}
)

// Options with their values, as they are typed, and lists of them.
var (
	OptionWithName  = &Entry{En: "%s %q", Zh: "%s %q", Meaning: "an option and a name"}
	OptionWithValue = &Entry{En: "%s %v", Zh: "%s %v", Meaning: "an option and its value"}
	OptionWithDoor  = &Entry{En: "%s %d (%q to %q)", Zh: "%s %d（从“%s”到“%s”）"}
	OptionsAnd      = &Entry{En: " and ", Zh: " 和 ", Meaning: "between options"}
	OptionsOr       = &Entry{En: " or ", Zh: " 或 ", Meaning: "between options"}
	PositionMore    = &Entry{En: "%d more", Zh: "其余 %d 项", Meaning: "the rest of a list in a refused position"}
)

// A name that means nothing, or more than one thing.
var (
	PositionNoRoom   = &Entry{En: "the level has no room %q", Zh: "关卡中没有房间“%s”"}
	PositionNoAction = &Entry{En: "the level has no action %q", Zh: "关卡中没有动作“%s”"}
	PositionNoItem   = &Entry{En: "the level has no item %q", Zh: "关卡中没有物品“%s”"}
	PositionNoDoor   = &Entry{En: "the level has no door %q", Zh: "关卡中没有门“%s”"}

	PositionIsRoom   = &Entry{En: "it is one of the rooms, which go with %s", Zh: "这是一个房间，应该用 %s 指定"}
	PositionIsAction = &Entry{En: "it is one of the actions, which go with %s", Zh: "这是一个动作，应该用 %s 指定"}
	PositionIsItem   = &Entry{En: "it is one of the items, which go with %s", Zh: "这是一件物品，应该用 %s 指定"}
	PositionIsFlag   = &Entry{En: "it is one of the flags, which go with %s", Zh: "这是一个标志，应该用 %s 指定"}
	PositionChoices  = &Entry{En: "it has %s", Zh: "可选的有%s", Meaning: "the names that a position can use"}

	PositionSharedName = &Entry{En: "%s: %q is the name of %s; give its id", Zh: "%[1]s：%[3]s都叫“%[2]s”；请改用标识"}
	PositionAndOf      = &Entry{En: " and of ", Zh: "和"}
)

// A statement that is wrong by itself.
var (
	PositionNegativeTime  = &Entry{En: "%s cannot be negative", Zh: "%s 不能是负数", Meaning: "the time of a position"}
	PositionBeforeRoute   = &Entry{En: "%s is %d, but the route runs until %d", Zh: "%s 是 %d，但路线到时刻 %d 才走完"}
	PositionNothingToTake = &Entry{En: "nothing lies in %q to be taken", Zh: "“%s”里没有可拾取的物品"}
	PositionContradicts   = &Entry{En: "%s says two different things of %q", Zh: "%s 对“%s”的两处说法互相矛盾"}
	PositionTimerTooLong  = &Entry{En: "%q lasts only %d ticks", EnOne: "%q lasts only %d tick", Zh: "“%s”只能持续 %d 回合"}
	PositionFreeDoor      = &Entry{
		En: "%s: door %d consumes nothing, so opening it changes nothing; leave it out",
		Zh: "%s：%d 号门不消耗物品，开没开过都一样；请去掉这一项",
	}
	PositionRoomOfSheet = &Entry{
		En: "%s: in a puzzle sheet walking takes no time, so leave it out; to say that a room is open, name the puzzle that opens it with %s",
		Zh: "%s：谜题表格里走动不花时间，请去掉这个选项；要说明某个房间已经打开，请用 %s 指定打开它的谜题",
	}
	PositionTooManyRooms = &Entry{
		En: "%s names %d rooms, but the team has only %d; set the team's size with %s, or name the rooms that it has emptied with %s",
		Zh: "%s 指定了 %d 个房间，但队伍只有 %d 人；请用 %s 设定人数，或用 %s 指定物品已被拾取的房间",
	}
)

// A fact that takes explaining, and the two sentences in which it stands.
var (
	FactDoes         = &Entry{En: "gets to do %q", Zh: "完成“%s”"}
	FactEnters       = &Entry{En: "gets into %q", Zh: "进入“%s”"}
	FactCrosses      = &Entry{En: "gets through door %d", Zh: "通过 %d 号门"}
	FactTurnsOn      = &Entry{En: "turns %q on", Zh: "开启“%s”", Meaning: "a fact of a position"}
	FactTurnsOff     = &Entry{En: "turns %q off", Zh: "关闭“%s”", Meaning: "a fact of a position"}
	FactFindsEnough  = &Entry{En: "finds enough %q for all that was spent", Zh: "凑齐已经消耗掉的“%s”"}
	FactHolds        = &Entry{En: "comes to hold %d %q", Zh: "持有 %d 个“%s”"}
	FactHoldsDespite = &Entry{En: "comes to hold %d %q after what is spent by %s", Zh: "在扣除 %[3]s 的消耗后仍持有 %[1]d 个“%[2]s”"}

	PositionNoPlay      = &Entry{En: "no play %s", Zh: "无论怎么玩都无法%s"}
	PositionSeveralWays = &Entry{
		En: "there is more than one way in which a team %s; add what happened, such as %s, or else %s",
		Zh: "队伍要%s，办法不止一种；请补充实际的经过，例如 %s，或者 %s",
	}
)

// Statements that do not fit together.
var (
	PositionCountDiffers = &Entry{
		En: "what has been done leaves %d %q, not %d; if some have been spent, add how",
		Zh: "按已完成的事来算，应剩 %d 个“%s”，而不是 %d 个；如果有消耗，请补充用在了哪里",
	}
	PositionNotAtOnce = &Entry{
		En: "each part of it can come about, but no play has them all at once",
		Zh: "每一项单独看都有可能，但无论怎么玩都无法同时成立",
	}
	PositionIncomplete = &Entry{
		En: "more must have happened than is said; one play that gets there also has %s",
		Zh: "一定还发生过没提到的事；有一种玩法能走到这个局面，但还需要 %s",
	}
	PositionRoomEach = &Entry{En: "%s takes one room for each player, in turn", Zh: "%s 是按顺序给每名玩家各指定一个房间"}

	PositionCaught   = &Entry{En: "at time %d %q is in %q and would have caught the team", Zh: "在时刻 %d，“%s”正在“%s”，队伍应该已经被抓住了"}
	PositionCaughtIf = &Entry{
		En: "%s, since `%s` holds; if it does not, add what else has happened",
		Zh: "%s，因为 `%s` 成立；如果它其实不成立，请补充还发生了什么",
	}
)

// Doubts that the reader is asked to settle.
var (
	PositionAskTime = &Entry{
		En: "patrols or conditions in this level depend on the clock; add %s",
		Zh: "这个关卡的巡逻或条件与时间有关；请用 %s 给出已用时间",
	}
	PositionAskRooms = &Entry{En: "it matters where the team is; add %s with %s", Zh: "队伍的位置会影响结果；请用 %s 指定%s"}
	PositionAskFlag  = &Entry{En: "%q may be on or off; add %s or %s", Zh: "“%s”可能开启，也可能关闭；请加上 %s 或 %s"}
	PositionAskCount = &Entry{
		En: "the team may hold %d %q or %d; say how many, as in %s",
		Zh: "队伍可能持有 %d 个“%s”，也可能是 %d 个；请说明数量，例如 %s",
	}
	PositionAskTimer = &Entry{
		En: "%q is a timer; give the ticks that it has left, from %s (off) to %s",
		Zh: "“%s”是计时标志；请给出它还剩多少回合，范围从 %s（已关闭）到 %s",
	}
	PositionAskIfSpent = &Entry{
		En: "%q may or may not have been spent, by %s; say how many are left, as in %s",
		Zh: "无法确定“%s”是否已经消耗（可能用于 %s）；请说明还剩几个，例如 %s",
	}
	PositionAskWhereSpent = &Entry{En: "some %q has been spent; add where: %s", Zh: "“%s”有消耗；请补充用在了哪里：%s"}
	PositionAskRoute      = &Entry{
		En: "this level has a mechanic whose state cannot be described; give the steps played so far with %s",
		Zh: "这个关卡里有的机制无法靠描述确定状态；请用 %s 给出已经走过的步骤",
	}
)
