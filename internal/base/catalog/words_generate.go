package catalog

// These are the reasons why `generate` makes no level. An argument that stands next
// to a space in the Chinese is an [Option], or some options with their values.
// The names inside a generated level are in package generate/words.

// Options that are wrong by themselves, or belong to another style.
var (
	GenerateOutOfRange  = &Entry{En: "%s is out of range: give a whole number up to %d", Zh: "%s 超出范围：请填 0 到 %d 之间的整数"}
	GenerateNeedsOption = &Entry{En: "%s needs %s", Zh: "%s 要和 %s 一起使用", Meaning: "an option of generate"}
	GenerateNotWith     = &Entry{En: "%s cannot go with %s", Zh: "%s 不能和 %s 一起使用", Meaning: "an option of generate"}
	GenerateNoShape     = &Entry{En: "there is no %s %q: use %s, %s or %s", Zh: "%s 不能是“%s”：请用 %s、%s 或 %s", Meaning: "a shape"}
	GenerateTimesCross  = &Entry{En: "%s is more than %s", Zh: "%s 大于 %s", Meaning: "the bounds on a generated level's time"}
)

// Dungeons that cannot be made.
var (
	DungeonNoRooms     = &Entry{En: "%s is too few: a dungeon needs a start and an exit", Zh: "%s 太少：地牢至少要有起点和出口"}
	GenerateTooFew     = &Entry{En: "%s is too few for %s: give at least %d", Zh: "%s 太少，满足不了 %s：至少需要 %d"}
	DungeonNoShortcuts = &Entry{En: "%s is too few for %s to save time: give at least %d", Zh: "%s 太少，%s 的捷径省不了时间：至少需要 %d"}
	DungeonTooShort    = &Entry{En: "%s is too short for %s, which cannot be won in less than %d", Zh: "%s 太短：%s 的地牢至少要 %d 回合才能通关"}
	DungeonTooLong     = &Entry{En: "%s is too long for %s, which can always be won in %d", Zh: "%s 太长：%s 的地牢总能在 %d 回合内通关"}
	DungeonMissesTimes = &Entry{
		En: "%s cannot be met with %s: %s; widen the times, or change the size",
		Zh: "按 %[2]s 生成的地牢满足不了 %[1]s：%[3]s；请放宽用时范围，或调整规模",
	}
	DungeonCrowded = &Entry{
		En: "%s are too crowded: in %d attempts they never all mattered at once; raise %s or %s, or ask for less of the rest",
		Zh: "%s 太拥挤：尝试了 %d 次，都没能让它们同时起作用；请调高 %s 或 %s，或减少其他内容",
	}

	AttemptsTook      = &Entry{En: "the least times of %d attempts were %d", Zh: "%d 次尝试的最短用时都是 %d"}
	AttemptsTookRange = &Entry{En: "the least times of %d attempts were from %d to %d", Zh: "%d 次尝试的最短用时在 %d 到 %d 之间"}
)

// Escape rooms that cannot be made.
var (
	EscapeTooShort = &Entry{
		En: "%s is too short for %s: with a minute for each puzzle they take %d",
		Zh: "%s 太短，满足不了 %s：即使每个谜题只花 1 分钟，也要 %d 分钟",
	}
	EscapeTooLong       = &Entry{En: "%s is too long for %s: give at most %d", Zh: "%s 对 %s 来说太长：最多只能是 %d"}
	EscapeTargetOutside = &Entry{En: "%s is outside %s", Zh: "%s 不在 %s 限定的范围内"}
)

// Shuffles that cannot be made.
var (
	ShuffleKeepsMap    = &Entry{En: "%s keeps a level's own map, so it cannot go with %s", Zh: "%s 会保留关卡原有的地图，不能和 %s 一起使用"}
	ShuffleUnsupported = &Entry{En: "%s cannot handle one of the mechanics of this level", Zh: "%s 不支持这个关卡用到的某种机制"}
	ShuffleAllPinned   = &Entry{
		En: "%s has nothing to move: this level has no items that are not `pinned`",
		Zh: "%s 没有可移动的物品：这个关卡里没有未标记 `pinned` 的物品",
	}
	ShuffleCannotMend = &Entry{
		En: "%s cannot mend this level: wherever its items lie, %s; run `wayout check` on it",
		Zh: "%s 修不好这个关卡：无论物品怎么摆，%s；请用 `wayout check` 检查",
	}
	ShuffleMissesTimes = &Entry{En: "%s cannot be met by %s: %s", Zh: "%[2]s 满足不了 %[1]s：%[3]s"}
	ShuffleTimeLimit   = &Entry{En: "`time_limit: %d`", Zh: "`time_limit: %d`"}
	ShuffleNoOther     = &Entry{
		En: "%s found no other arrangement in which every item can be reached; %s",
		Zh: "%s 找不到其他能拿到所有物品的摆法；%s",
	}
	ShuffleNoneSound = &Entry{En: "%s found no other sound arrangement: of those tried, %s; %s", Zh: "%s 找不到其他可行的摆法：在试过的摆法中，%s；%s"}
	ShuffleTally     = &Entry{En: "in %d %s", Zh: "有 %d 种会导致%s", Meaning: "how many shuffles had a flaw"}

	ShuffleUnpin      = &Entry{En: "unpin some items, or add more", Zh: "请去掉一些物品的 `pinned`，或增加物品"}
	ShuffleCheckFirst = &Entry{En: "as the level stands %s, so run `wayout check` on it first", Zh: "打乱之前就已经有问题（%s），请先用 `wayout check` 检查"}
)

// What can be wrong with a level that was built or shuffled.
var (
	FlawUnusable    = &Entry{En: "a door or an action can no longer be used", Zh: "有的门或动作再也用不上"}
	FlawUnwinnable  = &Entry{En: "it cannot be won", Zh: "关卡无法通关", Meaning: "a generated level"}
	FlawSoftlock    = &Entry{En: "it has a softlock", Zh: "关卡存在死局", Meaning: "a generated level"}
	FlawWonAtStart  = &Entry{En: "it is won at the start", Zh: "关卡一开局就已通关", Meaning: "a generated level"}
	FlawUnreachable = &Entry{En: "the room %q is unreachable", Zh: "房间“%s”无法到达", Meaning: "in a generated level"}
	FlawLeastTime   = &Entry{En: "its least time is not %d", Zh: "最短用时不是 %d"}

	GeneratedWrong = &Entry{
		En: "internal error: the generated level is wrong (%s); please report these options, and use another seed meanwhile",
		Zh: "内部错误：生成的关卡有误（%s）；请把所用的选项反馈给我们，并暂时换一个种子",
	}
)
