package catalog

// The findings of check. Their causes and fixes are in words_causes.go and
// words_fixes.go.

// The labels of the notes under a finding.
var (
	WhyLabel   = &Entry{En: "why", Zh: "原因"}
	AfterLabel = &Entry{En: "after", Zh: "经过"}
	ThenLabel  = &Entry{En: "then", Zh: "后果"}
	AlsoLabel  = &Entry{En: "also", Zh: "同类"}
	LostLabel  = &Entry{En: "lost", Zh: "错失"}
	ReachLabel = &Entry{En: "reach", Zh: "范围"}
	StuckLabel = &Entry{En: "stuck", Zh: "卡点"}

	MoreLinksOmitted  = &Entry{En: "… %d more links …", Zh: "……省略 %d 个环节……"}
	MoreStepsOmitted  = &Entry{En: "… %d more steps …", Zh: "……省略 %d 步……"}
	MoreDoorsOmitted  = &Entry{En: "… %d more doors …", Zh: "……省略 %d 扇门……"}
	MorePlacesOmitted = &Entry{En: "… %d more places …", Zh: "……省略 %d 处……"}
)

// What a finding calls the parts of a level. The rooms come in quotation marks.
var (
	TheDoorNamed          = &Entry{En: `the door "%s"`, Zh: "“%s”这扇门"}
	TheDoorInto           = &Entry{En: "the door to %s", Zh: "通往%s的门", Meaning: "of a room in quotation marks"}
	TheDoorBetween        = &Entry{En: "the door from %s to %s", Zh: "%s通往%s的门"}
	TheOneWayDoorNamed    = &Entry{En: `the one-way door "%s"`, Zh: "“%s”这扇单向门"}
	TheOneWayDoorInto     = &Entry{En: "the one-way door to %s", Zh: "通往%s的单向门"}
	TheDoorNumbered       = &Entry{En: "door %d from %s to %s", Zh: "%[2]s通往%[3]s的 %[1]d 号门"}
	TheOneWayDoorBetween  = &Entry{En: "the one-way door from %s to %s", Zh: "%s通往%s的单向门"}
	TheOneWayDoorNumbered = &Entry{En: "one-way door %d from %s to %s", Zh: "%[2]s通往%[3]s的 %[1]d 号单向门"}
	TheWayInto            = &Entry{En: "the way into %s", Zh: "%s的入口"}
	WrittenOnLine         = &Entry{En: "%s (line %d)", Zh: "%s（第 %d 行）"}
	SoManyOfItem          = &Entry{En: "%d of %s", EnOne: "%[2]s", Zh: "%d 个%s"}
	SoManyOthers          = &Entry{En: "%d more", Zh: "另外 %d 项", Meaning: "the end of a long list in a finding"}
)

// What a part needs. Each Wanted entry is the object of "needs", here and in the
// causes. In Chinese it may end in code, so punctuation must follow it.
var (
	PartNeeds = &Entry{En: "%s needs %s", Zh: "%s需要%s", Meaning: "a part of a level, and what it asks for"}

	WantedItems     = &Entry{En: "%d of %s", Zh: "至少 %d 个%s", Meaning: "so many or more"}
	WantedToSpend   = &Entry{En: "%d of %s to spend", EnOne: "%[2]s to spend", Zh: "消耗 %d 个%s"}
	WantedAsToll    = &Entry{En: "%d of %s as a toll", EnOne: "%[2]s as a toll", Zh: "支付 %d 个%s作为通行费"}
	WantedSomeoneIn = &Entry{En: "someone standing in %s", Zh: "有人守在%s"}
	WantedDone      = &Entry{En: "%s done", Zh: "先完成%s", Meaning: "an action that is needed"}
	WantedOn        = &Entry{En: "%s on", Zh: "%s处于开启状态", Meaning: "a flag that is needed"}
	WantedUnlocked  = &Entry{En: "to be unlocked", Zh: "先解锁"}
	WantedCondition = &Entry{En: "`%s`", Zh: "满足 `%s`", Meaning: "a condition that is needed"}
	WantedOrElse    = &Entry{En: "%s (or else %s)", Zh: "%s（或者%s）", Meaning: "a need, and its alternatives"}

	beforeLastNeed = &Entry{En: " and ", Zh: "，还需要", Meaning: "before the last thing that a part needs"}
)

// AndNeeds is [And] for the Wanted entries, of which some are verbs in Chinese.
func AndNeeds(texts ...Text) Text { return ListWith(beforeLastNeed, texts...) }

// The headline of a softlock. The Fatal entries name its fatal step.
var (
	FatalMove = &Entry{En: "going through %s", Zh: "穿过%s"}
	FatalTake = &Entry{En: "taking what lies in %s", Zh: "拾取%s里的物品"}
	FatalAct  = &Entry{En: "doing %s", Zh: "完成%s"}
	FatalWait = &Entry{En: "waiting", Zh: "原地等待", Meaning: "a fatal step"}

	TrapLostBy     = &Entry{En: "the level can no longer be won after %s", Zh: "%s之后，就再也无法通关"}
	TrapNoWayToWin = &Entry{En: "%s can leave no way to win", Zh: "%s之后，可能就再也无法通关"}
	TrapWaiting    = &Entry{
		En: "waiting alone can be fatal: at time %d it is too late to win, yet play goes on",
		Zh: "光是等待就可能陷入死局：到时刻 %d 已经来不及通关，游戏却还在继续",
	}
	TrapWithNoRoute = &Entry{
		En: "some play ends in a softlock; a limit ended the search for its route",
		Zh: "有的玩法会陷入死局，但搜索已达上限，没能找出具体路线",
	}

	TrapWastesItem     = &Entry{En: "%s can waste %s: only %d can be held, and the surplus is lost", Zh: "%s可能浪费%s：最多只能带 %d 个，多出来的会丢失"}
	TrapSpendsOnlyItem = &Entry{En: "the only %s can be spent on %s", Zh: "玩家可能把唯一的%s用在%s上"}
	TrapSpendsItems    = &Entry{En: "%s can be spent on %s when it is needed elsewhere", Zh: "玩家可能把 %s用在%s上，结果别处不够用"}

	TrapShuts           = &Entry{En: "%s can shut %s", Zh: "%s可能会封住%s"}
	TrapShutsForGood    = &Entry{En: "%s can shut %s for good", Zh: "%s可能会永久封住%s"}
	TrapRulesOut        = &Entry{En: "%s can rule out %s", Zh: "%s之后，%s可能就无法完成"}
	TrapRulesOutForGood = &Entry{En: "%s can rule out %s for good", Zh: "%s之后，%s可能就再也无法完成"}
	TrapShutsBehind     = &Entry{En: "%s shuts behind the player for good, and can be passed too soon", Zh: "玩家可能过早穿过%s，而它随后就会永久关闭"}

	TrapShutsOnTeammate  = &Entry{En: "%s shuts for good behind the first player through, and can leave a teammate outside", Zh: "第一个人穿过%s后，它就永久关闭，队友可能被关在外面"}
	TrapShutsOutTeammate = &Entry{En: "%s can shut %s for good with a teammate still outside", Zh: "%s会永久封住%s，而这时队友可能还在外面"}
	TrapWhileTeammate    = &Entry{En: "%s can be fatal while a teammate is %s, which rules out %s", Zh: "%[1]s时，如果队友正在%[2]s，%[3]s就会被封住，可能再也无法通关"}
	TrapBeforeTeammate   = &Entry{En: "%s can leave no way to win, if it ends before a teammate is ready", Zh: "如果队友还没准备好就%s，可能就再也无法通关"}

	TrapWholeTeamPasses     = &Entry{En: "the whole team can go through %s, with nobody left outside", Zh: "全队可能都穿过%s，没有人留在外面"}
	TrapDeadEnd             = &Entry{En: "%s leads to a dead end: %s", Zh: "%s后面是死路：%s"}
	TrapPassedWithoutItem   = &Entry{En: "%s can be passed without %s", Zh: "玩家可能还没拿到%[2]s就穿过%[1]s"}
	TrapPassedWithoutFlag   = &Entry{En: "%s can be passed without %s on", Zh: "玩家可能还没开启%[2]s就穿过%[1]s"}
	TrapPassedWithoutAction = &Entry{En: "%s can be passed without %s done", Zh: "玩家可能还没完成%[2]s就穿过%[1]s"}
	TrapNoWayBack           = &Entry{En: "%s can leave a player with no way back and no way to win", Zh: "穿过%s之后，玩家可能既回不来，也无法通关"}
)

// The notes under a softlock.
var (
	TrapAlsoBy    = &Entry{En: "%s can be fatal for the same reason", Zh: "%s也可能因同样的原因陷入死局"}
	TrapStepAt    = &Entry{En: "at %d, %s", Zh: "时刻 %d，%s"}
	TrapWaitUntil = &Entry{En: "Wait until %d", Zh: "等到时刻 %d"}

	TrapUnmetNeed    = &Entry{En: "%s, and no play from here can meet that and win", Zh: "%s，而此后无论怎么玩，都无法既做到这一点又通关"}
	TrapUnmetNeeds   = &Entry{En: "%s, and no play from here can meet all of that and win", Zh: "%s；此后无论怎么玩，都无法既做到这些又通关"}
	TrapGoalLost     = &Entry{En: "the goal needs %s, and that is now out of reach for good", Zh: "目标需要%s，而这再也无法实现了"}
	TrapGuardCatches = &Entry{En: "%s catches when `%s`, and no play from here gets past", Zh: "%s在 `%s` 成立时会抓人，此后无论怎么玩都绕不过去"}
	TrapSayTimeLimit = &Entry{
		En: "if being late is meant to lose the game, say so with `time_limit`, so that nobody plays on in vain",
		Zh: "如果本意就是来不及便算失败，请用 `time_limit` 写明，免得玩家白白玩下去",
	}
)

// Content that no play uses.
var (
	DeadRoom           = &Entry{En: "no play enters %s", Zh: "无论怎么玩都进不了%s"}
	DeadRoomGuarded    = &Entry{En: "no play enters %s without being caught", Zh: "无论怎么玩，一进%s就会被抓住"}
	DeadDoor           = &Entry{En: "no play crosses %s", Zh: "%s无论怎么玩都过不去"}
	DeadAction         = &Entry{En: "no play starts %s", Zh: "无论怎么玩都做不了%s"}
	DeadRoomAfterWin   = &Entry{En: "%s can be reached only after the win, where play ends", Zh: "%s要到通关之后才能到达，而那时游戏已经结束"}
	DeadDoorAfterWin   = &Entry{En: "%s can be crossed only after the win, where play ends", Zh: "%s要到通关之后才能通过，而那时游戏已经结束"}
	DeadActionAfterWin = &Entry{En: "%s can be started only after the win, where play ends", Zh: "%s要到通关之后才能做，而那时游戏已经结束"}
	DeadNeverMet       = &Entry{En: "%s, and no play meets that there", Zh: "%s，但玩家到那里时总是达不到要求"}
)

// The other findings.
var (
	FindingFastestTooSlow  = &Entry{En: "the fastest win takes %s, and the limit is %s", Zh: "最快通关也要 %s，而时限是 %s"}
	FindingEveryWinTooSlow = &Entry{En: "every win takes at least %s, and the limit is %s", Zh: "通关至少要 %s，而时限是 %s"}
	FindingWonAtStart      = &Entry{En: "the level is won with no step at all", Zh: "一步都不用走就能通关"}
	FindingSkippable       = &Entry{En: `the level can be won without "%s"`, Zh: "不做“%s”也能通关"}
	FindingUnusedItem      = &Entry{En: `nothing tests or spends the item "%s"`, Zh: "没有任何地方需要或消耗物品“%s”"}
	FindingUnusedFlag      = &Entry{En: `nothing tests the flag "%s"`, Zh: "没有任何条件用到标志“%s”"}
	FindingUnusedStart     = &Entry{En: "nobody starts in \"%s\": `start` names %d rooms for %s", Zh: "没有人从“%s”出发：`start` 列了 %d 个房间，而队伍只有 %s"}

	FindingOverlap = &Entry{
		En: `"%s" and "%s" shut each other out, but a team can start both before either ends`,
		Zh: "“%s”和“%s”本应互斥，但队伍可以趁其中一个还没结束就开始另一个",
	}
	FindingOverlapWhy = &Entry{En: "a condition is tested only when a step starts", Zh: "条件只在步骤开始时判定"}

	FindingThroughWall = &Entry{
		En: `"%s" passes through a wall: %s uses it, but no open door has joined them to %s, who found it in "%s"`,
		Zh: "“%[1]s”穿墙了：%[2]s用到了它，可它是%[3]s在“%[4]s”找到的，此后两人之间一直没有打开的门",
	}
	FindingThroughWallWhy = &Entry{
		En: "the team shares one inventory, which is right for a code that is shouted, and wrong for a key",
		Zh: "全队共用一个物品栏：能喊给队友听的密码没问题，钥匙之类的实物就不行了",
	}

	FindingLockedStart    = &Entry{En: `"%s" unlocks "%s", where a player starts`, Zh: "“%s”会解锁“%s”，可是有玩家一开始就在那里"}
	FindingLockedStartWhy = &Entry{
		En: "`unlocks` keeps players out, not in; to lock them in, let the door require the action",
		Zh: "`unlocks` 只挡进、不挡出；想把玩家锁在里面，请把这个动作写进门的 `requires`",
	}
)

// A code that is given to `ignore`, and is that of no finding.
var (
	NoSuchFinding         = &Entry{En: "there is no finding %q; the codes are %s", Zh: "没有“%s”这个问题代码；可用的代码有%s"}
	NoSuchFindingButClose = &Entry{En: "there is no finding %q; did you mean %q?", Zh: "没有“%s”这个问题代码；是不是想写“%s”？"}
)

// FindingKind returns what a report calls the findings with a code. In English that is
// the code itself.
func FindingKind(code string) Text {
	if kind, ok := findingKinds[code]; ok {
		return kind
	}
	return Verbatim(code)
}

var findingKinds = map[string]*Entry{
	"unsolvable":         {En: "unsolvable", Zh: "无法通关", Meaning: "a code"},
	"out-of-time":        {En: "out-of-time", Zh: "超时", Meaning: "a code"},
	"softlock":           {En: "softlock", Zh: "死局", Meaning: "a code"},
	"unreachable-room":   {En: "unreachable-room", Zh: "房间到不了", Meaning: "a code"},
	"unusable-door":      {En: "unusable-door", Zh: "门用不上", Meaning: "a code"},
	"unreachable-action": {En: "unreachable-action", Zh: "动作做不了", Meaning: "a code"},
	"won-at-start":       {En: "won-at-start", Zh: "开局即通关", Meaning: "a code"},
	"overlapping-choice": {En: "overlapping-choice", Zh: "互斥失效", Meaning: "a code"},
	"locked-start":       {En: "locked-start", Zh: "起点锁不住", Meaning: "a code"},
	"unused-start":       {En: "unused-start", Zh: "起点用不上", Meaning: "a code"},
	"unknown-code":       {En: "unknown-code", Zh: "代码有误", Meaning: "a code"},
	"possible-misread":   {En: "possible-misread", Zh: "可能读错", Meaning: "a code"},
	"assumption":         {En: "assumption", Zh: "读取说明", Meaning: "a code"},
	"through-wall":       {En: "through-wall", Zh: "隔墙传物", Meaning: "a code"},
	"unused-name":        {En: "unused-name", Zh: "无人使用", Meaning: "a code"},
	"skippable-action":   {En: "skippable-action", Zh: "可以跳过", Meaning: "a code"},
}

// The list of codes in the help of check.
var (
	HelpFindingCode  = &Entry{En: "    %s%.0s", Zh: "    %-20s%s"}
	HelpFindingCodes = &Entry{En: "The codes of findings, for --ignore and `ignore`:", Zh: "问题代码（用于 --ignore 和 `ignore`）："}
)
