package catalog

// What the search for softlocks gives as its limit, if it contradicts itself.
var (
	NoRouteToSoftlock = &Entry{En: "internal error: no route leads to a softlock that was found", Zh: "内部错误：发现了死局，却找不到通向它的路线"}
)
