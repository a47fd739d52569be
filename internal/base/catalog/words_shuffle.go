package catalog

// These are the words of a shuffle that promises only a win.
var (
	UsageWinnableOnly = &Entry{
		En: "with --shuffle, promise a win and no more; for whole games",
		Zh: "和 --shuffle 一起使用：只保证能通关，适合完整的游戏",
	}
	WinnableOnlySummary = &Entry{En: "can be won, depth of locks %d, branching %d", Zh: "可以通关，锁的深度 %d，分支 %d"}
	WinnableOnlyNoTimes = &Entry{
		En: "%s cannot go with %s, which does not look for the least time; to ask for a win within some time, give the level a `time_limit`",
		Zh: "%s 不能和 %s 一起使用，因为后者不计算最短用时；如果要求在一定时间内通关，请给关卡设置 `time_limit`",
	}

	ShuffleTryWinnableOnly = &Entry{
		En: "to accept softlocks and unreachable rooms, add %s, which promises only a win",
		Zh: "如果可以接受死局和无法到达的房间，请加上 %s，它只保证能通关",
	}
	ShuffleSlow = &Entry{
		En: "%s must prove that its result has no softlock and no unreachable room, which may take long for this level; %s promises only a win, and is far quicker",
		Zh: "%s 要证明结果没有死局和无法到达的房间，对这个关卡可能需要很久；%s 只保证能通关，速度快得多",
	}
	ShuffleNoneWinnable = &Entry{
		En: "%s found no other arrangement that can be won; run `wayout check` on the level, unpin some items, or add more",
		Zh: "%s 找不到其他能通关的摆法；请用 `wayout check` 检查关卡，去掉一些物品的 `pinned`，或增加物品",
	}
	ShuffleNeverInTime = &Entry{
		En: "%s cannot meet `time_limit: %d`: wherever the items lie, a win takes at least %d; raise the limit",
		Zh: "%s 满足不了 `time_limit: %d`：无论物品怎么摆，通关用时都至少是 %d；请放宽时限",
	}
	ShuffleUndecided = &Entry{
		En: "%s cannot tell whether this seed's arrangement has a win within `time_limit: %d`: the best win that it found takes %d; try another seed, or raise the limit",
		Zh: "%s 无法确定这个种子的摆法能否在 `time_limit: %d` 内通关：找到的最好路线用时 %d；请换一个种子，或放宽时限",
	}
	ShuffleNoneInTime = &Entry{
		En: "%s found no other arrangement with a win within `time_limit: %d`: the fastest win that it found takes %d; raise the limit",
		Zh: "%s 找不到其他能在 `time_limit: %d` 内通关的摆法：找到的最快路线用时 %d；请放宽时限",
	}
)
