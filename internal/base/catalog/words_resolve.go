package catalog

// The kinds of thing that have an id.
var (
	KindRoom      = &Entry{En: "room", Zh: "房间", Meaning: "a kind of id"}
	KindCharacter = &Entry{En: "character", Zh: "角色", Meaning: "a kind of id"}
	KindAction    = &Entry{En: "action", Zh: "动作", Meaning: "a kind of id"}
	KindItem      = &Entry{En: "item", Zh: "物品", Meaning: "a kind of id"}
	KindFlag      = &Entry{En: "flag", Zh: "标志", Meaning: "a kind of id"}
)

// The ids that a level defines, each mistake followed by its fix.
var (
	DefinedTwice       = &Entry{En: "the %s %q is defined twice", Zh: "%s“%s”定义了两次"}
	FirstOnLine        = &Entry{En: "%s, first on line %d", Zh: "%s，第一次在第 %d 行"}
	RenameOrMerge      = &Entry{En: "rename one of them, or merge the two; letter case, spaces and underscores do not tell ids apart", Zh: "给其中一个改名，或者把两处合并；只有大小写、空格或下划线不同的标识算同一个"}
	EmptyID            = &Entry{En: "this %s has an empty id", Zh: "这个%s的标识是空的"}
	GiveItAName        = &Entry{En: "give it a name", Zh: "给它起个名字"}
	QuoteInID          = &Entry{En: `the id of the %s %s holds a "`, Zh: "%s“%s”的标识里含有 `\"`"}
	RemoveQuotesFromID = &Entry{En: "remove the quotation marks, or move the text to `name`", Zh: "去掉引号，或者把这段文字移到 `name` 里"}
	FlagIsAlsoItem     = &Entry{En: "%q is a flag here but an item", Zh: "“%s”在这里是标志，在别处却是物品"}
	RenameFlagOfItem   = &Entry{En: "rename the flag; an item is gained with `gives` and lost with `consumes`", Zh: "给标志改名；物品要用 `gives` 获得，用 `consumes` 消耗"}
	ActionIsAlsoFlag   = &Entry{En: "%q is an action here but a flag", Zh: "“%s”在这里是动作，在别处却是标志"}
	RenameActionOrFlag = &Entry{En: "rename one of them; an action's own id already holds once it is done", Zh: "给其中一个改名；动作完成后，它的标识本身就可以当条件用"}
	ActionIsAlsoItem   = &Entry{En: "%q is an action here but an item", Zh: "“%s”在这里是动作，在别处却是物品"}
	RenameActionOrItem = &Entry{En: "rename one of them; an action may share its id only with an item that it gives", Zh: "给其中一个改名；动作只能和它自己给出的物品同名"}
	OtherOnLine        = &Entry{En: "%s on line %d", Zh: "%s（见第 %d 行）", Meaning: "a clash of ids, and where the other one is"}
)

// The ids that a level uses.
var (
	NoSuchCharacter      = &Entry{En: "there is no character %q", Zh: "没有叫“%s”的角色"}
	AddItUnder           = &Entry{En: "add it under `%s`", Zh: "把它加到 `%s` 下面"}
	NoSuchItem           = &Entry{En: "there is no item %q", Zh: "没有叫“%s”的物品"}
	PlaceTheItem         = &Entry{En: "put it in a room's `items`, in `inventory` or in an action's `gives`", Zh: "把它放进某个房间的 `items`、初始物品 `inventory` 或某个动作的 `gives`"}
	SpendsNoItem         = &Entry{En: "`%s` spends items, and %q is not an item", Zh: "`%s` 消耗的是物品，而“%s”不是物品"}
	TestWithRequires     = &Entry{En: "test it with `requires` instead", Zh: "改用 `requires` 来判断它"}
	NoSuchCondName       = &Entry{En: "there is no item, flag or action %q", Zh: "没有叫“%s”的物品、标志或动作"}
	SignInThisName       = &Entry{En: "`%s` is read as part of the name; write `%s`", Zh: "`%s` 会被当成名字的一部分，请写成 `%s`"}
	SignInOtherName      = &Entry{En: "the level has %q, where `%s` is read as part of the name; write `%s` there", Zh: "关卡里写的是“%s”，其中的 `%s` 会被当成名字的一部分，请把那里改成 `%s`"}
	DefineCondName       = &Entry{En: "place it in a room's `items`, give or set it in an action, or declare it under `items` or `flags`", Zh: "把它放进某个房间的 `items`，或者让某个动作给出或开启它，也可以在 `items` 或 `flags` 下声明"}
	AlwaysIsTrue         = &Entry{En: "a condition that always holds is written `true`", Zh: "永远成立的条件写作 `true`"}
	NeverIsFalse         = &Entry{En: "a condition that never holds is written `false`", Zh: "永不成立的条件写作 `false`"}
	RoomNeedsAt          = &Entry{En: "that is a room: write at(%s) for a player standing in it", Zh: "这是一个房间：要表示有玩家在里面，请写 `at(%s)`"}
	NameReadsAsCondition = &Entry{En: "%q is a name in this level, but here it reads as a condition of several parts", Zh: "“%s”是关卡里的一个名字，但在这里会被当成由几部分组成的条件"}
	QuoteOrRename        = &Entry{En: `for that one name write '"%s"'; otherwise rename it`, Zh: "如果指的就是这个名字，请写成 `'\"%s\"'`；否则请给它改名"}
)

// The values of a level, and of its doors, actions and characters.
var (
	LevelHasRooms        = &Entry{En: "the level has %d rooms, and the limit is 1,000,000", Zh: "关卡有 %d 个房间，而上限是 1,000,000 个"}
	NumberOutOfRange     = &Entry{En: "`%s` cannot be %d", Zh: "`%s` 不能是 %d"}
	WriteNumberInRange   = &Entry{En: "write a whole number from %d to 1,000,000", Zh: "请写从 %d 到 1,000,000 的整数"}
	RangeRunsBackwards   = &Entry{En: "the `range` of %q ends before it begins", Zh: "“%s”的 `range` 下限比上限还大"}
	WriteLowEndFirst     = &Entry{En: "write the shorter time first: range: [%d, %d]", Zh: "把较短的时间写在前面：`range: [%d, %d]`"}
	BadTeamSize          = &Entry{En: "a team cannot have %d players", Zh: "队伍不能是 %d 人"}
	SetPlayersInRange    = &Entry{En: "set `players` from 1 to 64", Zh: "把 `players` 设在 1 到 64 之间"}
	NothingWins          = &Entry{En: "the level has no exit room and no goal, so nothing wins it", Zh: "关卡既没有出口房间也没有目标，所以没有办法通关"}
	AddExitOrGoal        = &Entry{En: "mark a room with `exit: true`, or add a `goal`", Zh: "给某个房间标上 `exit: true`，或者加一个 `goal`"}
	DoorLacksSide        = &Entry{En: "this door has no `%s`", Zh: "这扇门没有写 `%s`"}
	WriteDoorSides       = &Entry{En: "write it like {from: hall, to: study}", Zh: "参照这样写：`{from: 大厅, to: 书房}`"}
	DoorToItself         = &Entry{En: "this door leads from %q to itself", Zh: "这扇门的两头都是“%s”"}
	NameAnotherRoom      = &Entry{En: "name another room, or use an action for what happens within one", Zh: "把一头改成别的房间；同一个房间里发生的事请用动作表示"}
	EndlessItem          = &Entry{En: "%q can be repeated, so it gives %q without end, and that item has no `max`", Zh: "“%s”可以重复做，能无限获得“%s”，而这件物品没有设上限 `max`"}
	DeclareMax           = &Entry{En: "declare the most that can be held: items: {%s: {max: 3}}", Zh: "声明最多能持有几件：`items: {%s: {max: 3}}`"}
	PostsAndPlace        = &Entry{En: "%q counts its players by room, which already says where and by how many it is done", Zh: "“%s”已经按房间写了人数，在哪里做、几个人做都已确定"}
	RemovePlaceOfPosts   = &Entry{En: "remove `room` and `npc`, or make `players` one number", Zh: "删掉 `room` 和 `npc`，或者把 `players` 改成一个数"}
	PostTwice            = &Entry{En: "%q counts the players in %q twice", Zh: "“%s”把“%s”里的人数写了两次"}
	GiveEachRoomOneCount = &Entry{En: "give each room one count", Zh: "每个房间只写一个人数"}
	CharacterIsNowhere   = &Entry{En: "the character %q is nowhere", Zh: "角色“%s”不在任何房间里"}
	GiveRoomOrPatrol     = &Entry{En: "give it a `room` or a `patrol`", Zh: "给它写上 `room` 或 `patrol`"}
	RoomAndPatrol        = &Entry{En: "the character %q has both a `room` and a `patrol`", Zh: "角色“%s”同时写了 `room` 和 `patrol`"}
	KeepRoomOrPatrol     = &Entry{En: "keep one of them", Zh: "只保留其中一个"}
)
