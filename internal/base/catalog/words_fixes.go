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

	FixMoveItem  = &Entry{En: "move %s from %s to %s", Zh: "把%s从%s移到%s"}
	FixSwapItems = &Entry{En: "swap %s in %s with %s in %s", Zh: "把%[2]s里的%[1]s和%[4]s里的%[3]s对调"}
	FixSetPrice  = &Entry{En: "let %s cost %d of %s, in place of %d", Zh: "把%[1]s消耗的%[3]s从 %[4]d 个改成 %[2]d 个"}
	FixSpendItem = &Entry{En: "add %[2]s to the `%[3]s` of %[1]s", Zh: "在%[1]s的 `%[3]s` 中加上%[2]s"}

	FixGatherTeam = &Entry{En: "make %s need the whole team together", Zh: "让%s必须全队到齐才能进行"}
	FixPostTeam   = &Entry{En: "make %s need a player in each of %s", Zh: "让%s必须在%s各有一名玩家时才能进行"}
	FixShorten    = &Entry{En: "shorten %s from %s to %s", Zh: "把%s的用时从 %s缩短到 %s"}

	FixSheetReplace = &Entry{En: "write %s in place of %s in the %q cell of %s", Zh: "在%[4]s的“%[3]s”列里，把%[2]s改成%[1]s"}

	FixMakeTwoWay = &Entry{En: "make %s two-way", Zh: "把%s改成双向"}
	FixAddDoor    = &Entry{En: "add a door between %s and %s", Zh: "在%s和%s之间加一扇门"}

	FixSetLasts     = &Entry{En: "give %s `lasts: %d`", Zh: "给%s设置 `lasts: %d`"}
	FixSetMax       = &Entry{En: "give %s `max: %d`", Zh: "给%s设置 `max: %d`"}
	FixAllowRepeat  = &Entry{En: "give %s `repeat: true`", Zh: "给%s设置 `repeat: true`"}
	FixSetPlayers   = &Entry{En: "set `players: %d`", Zh: "设置 `players: %d`"}
	FixSetTimeLimit = &Entry{En: "set `time_limit: %d`", Zh: "设置 `time_limit: %d`"}

	FixQuoteWithHash    = &Entry{En: "put the whole value in quotes", Zh: "给整个值加上英文引号"}
	FixQuoteAllWithHash = &Entry{En: "put all %d values that have a `#` in quotes", Zh: "给这 %d 个带 `#` 的值都加上英文引号"}
	FixSpaceHash        = &Entry{En: "if it is a comment, put a space after the `#`", Zh: "如果它确实是注释，就在 `#` 后面加一个空格"}
	FixSplitItems       = &Entry{En: "if these are several items, write them as a list", Zh: "如果是几件物品，就写成列表"}
	FixQuoteItem        = &Entry{En: "if it is one item, put it in quotes", Zh: "如果确实是一件物品，就加上英文引号"}
	FixSetTrue          = &Entry{En: "give it the value `true`", Zh: "把它的值写成 `true`"}
	FixRemoveField      = &Entry{En: "remove it, if it is not meant to have a value", Zh: "如果不打算给它值，就把它删掉"}

	OtherFixLabel = &Entry{En: "or", Zh: "或者", Meaning: "the label of a second fix"}
	BetweenFixes  = &Entry{En: "; or ", Zh: "；或者"}
	beforeLastFix = &Entry{En: " and ", Zh: "，再", Meaning: "before the last edit of a fix"}
)

// AndFixes is [And] for the edits that one fix needs together.
func AndFixes(texts ...Text) Text { return newList(texts, Comma, beforeLastFix) }
