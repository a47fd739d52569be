package catalog

// A route that is told by region.
var (
	DoneAtColumn    = &Entry{En: "done", Zh: "完成时刻", Meaning: "heads the times at which the stops of a route end"}
	OutsideRegions  = &Entry{En: "Elsewhere", Zh: "其他地方"}
	FirstUseOf      = &Entry{En: "first use of %s", Zh: "首次用到%s"}
	PlacesOmitted   = &Entry{En: "… %d more …", Zh: "……另外 %d 处……"}
	EveryStepIsTold = &Entry{En: "`--every-step` tells each move.", Zh: "加上 `--every-step` 可以逐步列出。"}
)

// A map of regions.
var (
	WholeMap         = &Entry{En: "Whole map", Zh: "全图"}
	ClickARegion     = &Entry{En: "Click a region to open it.", Zh: "点击区域即可展开。"}
	RowRooms         = &Entry{En: "%d rooms", EnOne: "%d room", Zh: "%d 个房间"}
	RowMorePassages  = &Entry{En: "%d passages not drawn", EnOne: "%d passage not drawn", Zh: "另有 %d 条通道未画出"}
	RowStop          = &Entry{En: "stop %s", Zh: "第 %s 站"}
	TagLeadsOut      = &Entry{En: "TO", Zh: "通往"}
	TagSomeUnreached = &Entry{En: "%d unreachable", Zh: "%d 间无法到达"}
	LegendRegion     = &Entry{En: "region", Zh: "区域"}
	LegendPassage    = &Entry{En: "one door or more, with what all of them need", Zh: "一扇或多扇门（标出共同的条件）"}
	LegendStop       = &Entry{En: "stop of the route", Zh: "路线的第几站"}

	UsageRegion    = &Entry{En: "map only the region with this `NAME`, such as keep/cellars", Zh: "只画叫这个`名称`的区域，如“城堡/地窖”"}
	UsageEveryRoom = &Entry{En: "map each room, and not a box for each region of a large level", Zh: "关卡很大时也画出每个房间，而不是每个区域一个方框"}

	NoSuchRegion       = &Entry{En: "the level has no region %q; %s", Zh: "关卡里没有区域“%s”；%s"}
	RegionsAre         = &Entry{En: "its regions are %s", Zh: "现有的区域是%s"}
	GiveRoomsARegion   = &Entry{En: "give rooms a `region`, or ids such as `keep/hall`", Zh: "请给房间写上 `region`，或者使用 `城堡/大厅` 这样的 id"}
	ThatIsARoomIn      = &Entry{En: "that is a room, in the region %q", Zh: "这是区域“%s”里的一个房间"}
	RegionIsAmbiguous  = &Entry{En: "several regions are called %q; write %s", Zh: "有多个区域叫“%s”；请写成%s"}
	MoreRegions        = &Entry{En: "%d others", Zh: "另外 %d 个"}
	OnlyMapsHaveRegion = &Entry{En: "only the view `map` can show one region", Zh: "只有 `map` 视图能单独画一个区域"}
)
