package catalog

// These are what `hint` says as a tracker, on a whole game.

// Refusals.
var (
	PositionAskRoom   = &Entry{En: "it matters where the player is; add %s with the room, or the end of its name", Zh: "玩家的位置会影响结果；请用 %s 指定房间，只写名称的最后几段也可以"}
	PositionNeedsMore = &Entry{En: "the rest of the position takes more than %d %q", Zh: "要走到这个局面，持有的“%[2]s”一定多于 %[1]d 个"}
	PositionIsRegion  = &Entry{En: "it is a region, so name a room in it: %s", Zh: "这是一个区域，请指定其中的房间：%s"}
)

// How the position was understood.
var (
	ListOfEvents       = &Entry{En: "Events", Zh: "事件", Meaning: "a list that the command prints"}
	ListOfAssumedTaken = &Entry{En: "Assumed taken", Zh: "假定已拾取"}
	ListOfAssumedDone  = &Entry{En: "Assumed done", Zh: "假定已完成"}
	ListHasMore        = &Entry{En: "%d more (--json lists all)", Zh: "另外 %d 项（--json 会全部列出）"}

	TrackerAssumes = &Entry{
		En: "Others would explain the position too; --taken, --done and --have say which.",
		Zh: "这个局面也可以有别的解释；可用 --taken、--done 和 --have 说明实际情况。",
	}
	TrackerUnless = &Entry{
		En: "That is proved only if none of these has happened, since they shut doors.\nAdd any that has with --have or --done.",
		Zh: "下面这些事件会关闭通路，上述结论只在它们都还没发生时才得到证明。\n已经发生的，请用 --have 或 --done 补上。",
	}
	ListOfNotHappened = &Entry{En: "Assumed not to have happened", Zh: "假定尚未发生"}

	TrackerUndecided = &Entry{
		En: "it may depend on what else has happened. Name the events with --have or --done\n(NAME=0 for an item not gained), or give --route.",
		Zh: "这可能取决于还发生过什么。请用 --have 或 --done 说明已发生的事件\n（没得到的物品写成 名称=0），或者给出 --route。",
	}
	TrackerReadingWins  = &Entry{En: "If just what is listed above has happened, it can still be won.", Zh: "如果发生过的只有上面列出的事，则仍可通关。"}
	TrackerReadingLoses = &Entry{En: "If just what is listed above has happened, no play wins from here.", Zh: "如果发生过的只有上面列出的事，则已陷入死局。"}
)

// What is within reach.
var (
	TrackerWithinReach = &Entry{En: "Within reach now:", Zh: "现在能到达的："}
	TrackerPickUps     = &Entry{En: "%d pick-ups", EnOne: "%d pick-up", Zh: "%d 处物品"}
	TrackerEvents      = &Entry{En: "%d events", EnOne: "%d event", Zh: "%d 个事件"}
	TrackerSomeOneWay  = &Entry{En: "%d with no way straight back", Zh: "其中 %d 个去了无法直接返回"}
	TrackerPickUp      = &Entry{En: "pick-up", Zh: "物品", Meaning: "a kind of lead"}
	TrackerEvent       = &Entry{En: "event", Zh: "事件", Meaning: "a kind of lead"}
	TrackerOneWay      = &Entry{En: "no way straight back", Zh: "无法直接返回"}
	TrackerNextPlace   = &Entry{En: "Next: head for %s.", Zh: "下一步：前往%s。"}
)
