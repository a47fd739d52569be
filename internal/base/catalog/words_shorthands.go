package catalog

// Named conditions and options, each mistake followed by its fix.
var (
	KindCondition       = &Entry{En: "named condition", Zh: "命名条件", Meaning: "a kind of id"}
	KindOption          = &Entry{En: "option", Zh: "选项", Meaning: "a kind of id"}
	AnItem              = &Entry{En: "an item", Zh: "物品", Meaning: "what a name is"}
	AFlag               = &Entry{En: "a flag", Zh: "标志", Meaning: "what a name is"}
	AnAction            = &Entry{En: "an action", Zh: "动作", Meaning: "what a name is"}
	ANamedCondition     = &Entry{En: "a named condition", Zh: "命名条件"}
	AnOption            = &Entry{En: "an option", Zh: "选项"}
	NameOfTwoKinds      = &Entry{En: "%q is %s here but %s", Zh: "“%s”在这里是%s，在别处却是%s"}
	RenameOneOfTwoKinds = &Entry{En: "rename one of them; no step can give, set or clear a named condition or an option", Zh: "给其中一个改名；命名条件和选项不能被任何步骤给出、开启或关闭"}
	ConditionCycle      = &Entry{En: "the condition %q is defined by itself: %s", Zh: "条件“%s”的定义绕回了它自己：%s"}
	BreakTheCycle       = &Entry{En: "write one of these with items, flags and actions alone", Zh: "把其中一个改成只用物品、标志和动作来写"}
	ConditionsTooDeep   = &Entry{En: "named conditions are nested more than %d deep here", Zh: "这里的命名条件嵌套超过了 %d 层"}
	UseFewerLayers      = &Entry{En: "write some of them out in the conditions that use them", Zh: "把其中几个直接写进用到它们的条件里"}
	ConditionsTooLarge  = &Entry{En: "by here the named conditions expand to more than 1,000,000 values", Zh: "到这里为止，命名条件展开后已超过 1,000,000 个值"}
	UseAFlagInstead     = &Entry{En: "each use counts in full: shorten the ones that are used most, or let an action test one once", Zh: "每用一次都要完整计算一次：请缩短用得最多的条件，或者改由某个动作判断一次"}
	OptionIsNoNumber    = &Entry{En: "the option %q is true or false, so its value cannot be %d", Zh: "选项“%s”只能是真或假，它的值不能是 %d"}
	MarkOptionAsNumber  = &Entry{En: "make its Value 0 or 1, or set IsNumber", Zh: "把它的 Value 改成 0 或 1，或者设置 IsNumber"}
	ShapeOptionValue    = &Entry{En: "true, false or a whole number from 0 to 1,000,000", Zh: "是或否（`true` 或 `false`），或者从 0 到 1,000,000 的整数"}
	NumberTheChoices    = &Entry{En: "write it like `hard mode: false`; for one of several choices, number them: `difficulty: 2`", Zh: "参照这样写：`困难模式: false`；要在几档里选一档，请给它们编号：`难度: 2`"}
)

// Sums.
var (
	SumAddsOnlyNames   = &Entry{En: "a sum adds only items, flags, actions, named conditions and options", Zh: "`+` 只能把物品、标志、动作、命名条件和选项相加"}
	NameTheTerm        = &Entry{En: "to count a test such as `at(plate)`, name it under `conditions`; to ask for both parts, join them with `and`", Zh: "要把 `at(踏板)` 这样的判断算进去，先在 `conditions` 下给它起名；如果是两者都要，请用 `and` 连接"}
	MoveNumberOutOfSum = &Entry{En: "a sum adds names, so move the number to the other side: `coin + gem >= 3`", Zh: "`+` 两边只能是名字，请把数字移到比较号的另一边：`硬币 + 宝石 >= 3`"}
)

// How messages tell of them.
var (
	FactOptionIs    = &Entry{En: "the option \"%s\" is `%s`", Zh: "选项“%s”的值是 `%s`"}
	WantedForOrElse = &Entry{En: "%s (for `%s`; or else %s)", Zh: "%s（以满足 `%s`；或者%s）"}
	WantedFor       = &Entry{En: "%s (for `%s`)", Zh: "%s（以满足 `%s`）", Meaning: "what is needed, and the named condition or sum that needs it"}
	WantsNot        = &Entry{En: "not %s", Zh: "不满足 %s", Meaning: "of a named condition, an option or a sum"}
	WantsThatIs     = &Entry{En: "%s %s", Zh: "%s%s", Meaning: "a named condition, and in brackets what it lacks"}
	ChainOptionIs   = &Entry{En: "%s needs %s, but %s", Zh: "%s需要%s，但%s"}
	ChainSumIsLess  = &Entry{En: "%s needs %s, but the most that it can add up to is %d", Zh: "%s需要%s，但加起来最多只有 %d"}
	TheWarpNumbered = &Entry{En: "door %d from anywhere to %s", Zh: "任意房间通往%[2]s的 %[1]d 号门"}
	TheWarpInto     = &Entry{En: "the door from anywhere to %s", Zh: "任意房间通往%s的门"}
	RowFromAnywhere = &Entry{En: "from anywhere", Zh: "可从任意房间到达", Meaning: "a row in the box of a room"}
)

// What PDDL cannot say.
var (
	PDDLLargeSum     = &Entry{En: "one of its sums is too large to be written out with `and` and `or`", Zh: "它有一个求和太大，无法用 `and` 和 `or` 展开"}
	CountWithOneItem = &Entry{En: "count with one item instead, which all the sources give", Zh: "改用一种物品来计数，让各处都给出这种物品"}
)

// Warps.
var (
	AnywhereIsForDoors  = &Entry{En: "only a door's `from` can be `anywhere`; an action with no `room` can be done anywhere", Zh: "只有门的 `from` 可以写 `anywhere`；动作不写 `room` 就表示在哪里都能做"}
	WarpConsumes        = &Entry{En: "a door from anywhere cannot have `consumes`", Zh: "`from: anywhere` 的门不能有 `consumes`"}
	UseTollOrAction     = &Entry{En: "use `toll` to pay each time; to pay once, let an action consume it, and make the door require that action", Zh: "每次都要付就用 `toll`；只付一次就让某个动作消耗它，再让这扇门要求该动作"}
	WarpFromNowhere     = &Entry{En: "this door leads from every other room, and the level has no other", Zh: "这扇门从其他所有房间出发，但关卡里没有其他房间"}
	AddRoomOrRemoveDoor = &Entry{En: "add a room, or remove the door", Zh: "添加一个房间，或者删掉这扇门"}
	WarpLeadsHere       = &Entry{En: "door %d leads only from the other rooms to this one, and %s", Zh: "第 %d 扇门只能从别的房间通到这里，而%s"}
	WarpsTooLarge       = &Entry{En: "with %d rooms, the doors from anywhere stand for more than 3,000,000 doors and tests", Zh: "关卡有 %d 个房间，`from: anywhere` 的门相当于超过 3,000,000 扇门和判断"}
	UseAHub             = &Entry{En: "let one of them lead to a room such as `world map`, with a one-way door from there to each place", Zh: "只留一扇，让它通向“世界地图”这样的房间，再从那里用单向门通往各处"}
)

// Setting options for a run.
var (
	UsageSet         = &Entry{En: "give one of the level's options another value, as `option=value`; may be given again", Zh: "改变关卡某个选项的值，写成 `选项=值`；可以多次使用"}
	UsageShuffleSet  = &Entry{En: "give an option of the level to shuffle another value, as `option=value`", Zh: "改变待打乱关卡的某个选项的值，写成 `选项=值`"}
	UsageEveryOption = &Entry{En: "check each setting of the level's true-or-false options, up to 64", Zh: "检查关卡里各个是非选项的每一种组合，最多 64 种"}
	WantAssignment   = &Entry{En: `write the option and its value, like "hard mode=true"`, Zh: `请写出选项和它的值，例如 "困难模式=true"`}
	CannotSetOption  = &Entry{En: `%s cannot change "%s": %s`, Zh: "%s 无法修改“%s”：%s"}
	NoSuchOption     = &Entry{En: "the level has no such option", Zh: "关卡里没有这个选项"}
	ItsOptionsAre    = &Entry{En: "the level has %s", Zh: "关卡里的选项有%s", Meaning: "a list of options"}
	NotAnOptionValue = &Entry{En: `"%s" is not a value for an option`, Zh: "选项的值不能是“%s”"}
	GiveOptionValue  = &Entry{En: "give %s", Zh: "选项的值应为%s"}
	OptionSetTwice   = &Entry{En: "it is given twice, in different spellings", Zh: "它以不同的写法出现了两次"}
	TooManySettings  = &Entry{En: "%s checks up to 64 settings, which is %d true-or-false options, but there are %d", Zh: "%s 最多检查 64 种组合，也就是 %d 个是非选项，但这里有 %d 个"}
	SetSomeOptions   = &Entry{En: "hold %d of them at one value with %s", Zh: "把其中 %d 个用 %s 固定下来"}
	WhenLabel        = &Entry{En: "when", Zh: "选项", Meaning: "a label in a finding, before the settings under which it holds"}
	EverySetting     = &Entry{En: "under every setting", Zh: "所有组合下都是如此"}
	DetailsAreFor    = &Entry{En: "the details are for %s", Zh: "以下细节针对 %s"}
	SettingsChecked  = &Entry{En: "%d settings", Zh: "共 %d 种选项组合"}
)

// A time that no route may state.
var (
	TimePastLimit      = &Entry{En: "the time %d is past 1,000,000,000,000, the latest that a route may state", Zh: "时刻 %d 超过了路线允许的上限 1,000,000,000,000"}
	CountTicksFromZero = &Entry{En: "count in the level's ticks, from 0 at the start of play", Zh: "请按关卡的时间单位来写，游戏开始时为 0"}
)
