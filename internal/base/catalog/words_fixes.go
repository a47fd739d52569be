package catalog

// The fixes that a finding suggests. The names come in quotation marks.
var (
	FixRemoveCondition  = &Entry{En: "remove `%s` from the `requires` of %s", Zh: "从%[2]s的 `requires` 中去掉 `%[1]s`"}
	FixRemoveFromGoal   = &Entry{En: "remove `%s` from %s", Zh: "从%[2]s中去掉 `%[1]s`"}
	FixRemoveFromField  = &Entry{En: "remove %s from the `%s` of %s", Zh: "从%[3]s的 `%[2]s` 中去掉%[1]s"}
	FixRemoveUnlocks    = &Entry{En: "take %s out of every `unlocks`", Zh: "把%s从所有的 `unlocks` 中去掉"}
	FixRemoveCatches    = &Entry{En: "remove the `catches` of %s", Zh: "去掉%s的 `catches`"}
	FixAddCondition     = &Entry{En: "make %s require `%s`", Zh: "给%s加上条件 `%s`"}
	FixReplaceCondition = &Entry{En: "write `%s` in place of `%s`", Zh: "把 `%[2]s` 改成 `%[1]s`"}
	FixKeepItem         = &Entry{En: "make %s require %s, in place of its `%s`", Zh: "让%s不再消耗%s，即把它从 `%s` 移到 `requires`"}

	FixPutItem   = &Entry{En: "put %d of %s in %s", EnOne: "put %[2]s in %[3]s", Zh: "在%[3]s放 %[1]d 个%[2]s"}
	FixPutMore   = &Entry{En: "put %d more of %s in %s", EnOne: "put another %[2]s in %[3]s", Zh: "在%[3]s多放 %[1]d 个%[2]s"}
	FixGiveItem  = &Entry{En: "give the team %d of %s at the start", EnOne: "give the team %[2]s at the start", Zh: "开局时给队伍 %d 个%s"}
	FixGiveMore  = &Entry{En: "give the team %d more of %s at the start", EnOne: "give the team another %[2]s at the start", Zh: "开局时多给队伍 %d 个%s"}
	FixShareItem = &Entry{En: "put one new item in the `inventory`, and let both actions consume it", Zh: "在 `inventory` 里加一件新物品，让这两个动作都消耗它"}

	FixMakeTwoWay = &Entry{En: "make %s two-way", Zh: "把%s改成双向"}
	FixAddDoor    = &Entry{En: "add a door between %s and %s", Zh: "在%s和%s之间加一扇门"}

	FixSetLasts     = &Entry{En: "give %s `lasts: %d`", Zh: "给%s设置 `lasts: %d`"}
	FixSetMax       = &Entry{En: "give %s `max: %d`", Zh: "给%s设置 `max: %d`"}
	FixAllowRepeat  = &Entry{En: "give %s `repeat: true`", Zh: "给%s设置 `repeat: true`"}
	FixSetPlayers   = &Entry{En: "set `players: %d`", Zh: "设置 `players: %d`"}
	FixSetTimeLimit = &Entry{En: "set `time_limit: %d` or more", Zh: "把 `time_limit` 设为 %d 或更大"}

	BetweenFixes  = &Entry{En: "; or ", Zh: "；或者"}
	beforeLastFix = &Entry{En: " and ", Zh: "，再", Meaning: "before the last edit of a fix"}
)

// AndFixes is [And] for the edits that one fix needs together.
func AndFixes(texts ...Text) Text { return newList(texts, Comma, beforeLastFix) }
