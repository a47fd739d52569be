package catalog

// The error of a search whose route fails when it is replayed by the rules.
var SearchBrokeRules = &Entry{
	En: "internal error: the search claims a win at %d and none before %d, but its route, replayed, stops at %d after %d of %d steps; please report this level, and use %s bfs meanwhile",
	Zh: "内部错误：搜索结果称第 %[1]d 回合可以通关、第 %[2]d 回合之前无法通关，但重放这条 %[5]d 步的路线时，走了 %[4]d 步就停在了第 %[3]d 回合；请把这个关卡反馈给我们，并暂时把 %[6]s 设为 `bfs`",
}
