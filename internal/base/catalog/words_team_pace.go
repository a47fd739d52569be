package catalog

// PaceOverLimit refuses the pace of a team report.
var PaceOverLimit = &Entry{
	En: "at a pace of %v some time is over the limit of %d ticks; choose a smaller or rounder pace",
	Zh: "用时乘以 %v 后，有的时间超过了 %d 回合的上限；请换一个更小或更整的倍数",
}
