package catalog

// The encoding of a level or a route.
var (
	NoSuchEncoding       = &Entry{En: "there is no encoding %q; use a label such as utf-8, gb18030, big5, shift_jis, euc-kr or windows-1252", Zh: "没有叫“%s”的编码；请用 utf-8、gb18030、big5、shift_jis、euc-kr 或 windows-1252 这样的名称"}
	ReadAsGB18030        = &Entry{En: "the file is not UTF-8, so it is read as GB18030 (Chinese); any other encoding comes out garbled", Zh: "文件不是 UTF-8 编码，已按 GB18030（简体中文）读取；如果其实是别的编码，文字会变成乱码"}
	NotInGuessedEncoding = &Entry{En: "the file is not UTF-8, and the bytes here mean nothing in GB18030 either", Zh: "文件不是 UTF-8 编码，这里的字节按 GB18030 也读不出来"}
	NotInMarkedEncoding  = &Entry{En: "the bytes here mean nothing in the encoding that the file's byte order mark names", Zh: "按文件开头的字节顺序标记所指的编码，这里的字节读不出来"}
	NotInEncoding        = &Entry{En: "the bytes here mean nothing in %s", Zh: "这里的字节按 %s 编码读不出来"}
	ZeroByte             = &Entry{En: "the file holds a zero byte: it is not text, or it is in another encoding, such as UTF-16 with no byte order mark", Zh: "文件里有零字节：它可能不是文本，也可能用了别的编码，比如不带字节顺序标记的 UTF-16"}
	NameTheEncoding      = &Entry{En: `name its encoding with %s, such as shift_jis or windows-1252, or save it as UTF-8 ("CSV UTF-8" in Excel)`, Zh: "用 %s 指明编码（如 big5、shift_jis），或把文件另存为 UTF-8（在 Excel 中选“CSV UTF-8”）"}
)

// A level's file as a whole, in any format.
var (
	NoSuchFormat      = &Entry{En: "there is no format %q; the formats are %s", Zh: "没有叫“%s”的格式；可用的格式有 %s"}
	FormatNotWritable = &Entry{En: "a level cannot be written as %s; the formats for that are %s", Zh: "关卡不能导出为 %s；可导出的格式有 %s"}
	FileIsWorkbook    = &Entry{En: "the file is a workbook or an archive, not text", Zh: "这个文件是工作簿或压缩包，不是文本"}
	SaveSheetAsCSV    = &Entry{En: "save the sheet as CSV or .xlsx", Zh: "把表格另存为 CSV 或 .xlsx"}
	FileIsEmpty       = &Entry{En: "the file is empty", Zh: "文件是空的"}
	StartFromExample  = &Entry{En: "`wayout example` lists levels to start from", Zh: "运行 `wayout example` 查看示例关卡，可以在它们的基础上修改"}
)

// The limits that every reader keeps.
var (
	TooManyRooms  = &Entry{En: "the level has more rooms than the limit of 1,000,000", Zh: "关卡的房间数超过了 1,000,000 个的上限"}
	NestedTooDeep = &Entry{En: "values are nested deeper than the limit of 100 levels", Zh: "嵌套超过了 100 层的上限"}
	FlattenValues = &Entry{En: "flatten them", Zh: "减少嵌套的层数"}
)

// The file of a route, each mistake followed by its fix.
var (
	RouteFileEnds         = &Entry{En: "a route must be JSON, and this ends too soon", Zh: "路线必须是 JSON，而这个文件没有写完"}
	RouteFileNotJSON      = &Entry{En: "a route must be JSON, and this is not valid in JSON", Zh: "路线必须是 JSON，而这里不符合 JSON 的语法"}
	RouteFileHasNoSteps   = &Entry{En: "there is no route here, for there is no list of `steps`", Zh: "文件里没有 `steps` 列表，所以没有路线"}
	RouteFileSaveOne      = &Entry{En: "save one with `wayout solve LEVEL --json > route.json`", Zh: "可以用 `wayout solve 关卡文件 --json > route.json` 保存一条路线"}
	RouteFileStepLacksDo  = &Entry{En: "this step does not say what to `do`", Zh: "这一步没有用 `do` 说明要做什么"}
	RouteFileStepExample  = &Entry{En: `write it like {"do": "move", "to": "study"}`, Zh: "参照这样写：`{\"do\": \"move\", \"to\": \"书房\"}`"}
	RouteFileDoorZero     = &Entry{En: "there is no door 0", Zh: "没有 0 号门"}
	RouteFileCountFromOne = &Entry{En: "count the doors from 1", Zh: "门从 1 开始编号"}
	RouteFileUnknownField = &Entry{En: "a step has no field `%s`", Zh: "步骤没有 `%s` 这个字段"}
	RouteFileBadValue     = &Entry{En: "`%s` cannot be %.40s", Zh: "`%s` 不能是 %.40s"}
	RouteFileWriteNumber  = &Entry{En: "write a whole number", Zh: "请写一个整数"}
	RouteFileWriteText    = &Entry{En: "write text in double quotes", Zh: "请写带双引号的文字"}
	RouteFileWriteNumbers = &Entry{En: "write a list of numbers, such as [1]", Zh: "请写一个数字列表，例如 `[1]`"}
)

// Why a level cannot be written, each reason followed by its fix.
var (
	ExtraIsNotJSON      = &Entry{En: "the value of the field %q is not JSON", Zh: "字段“%s”的值不是 JSON"}
	NotPDDL             = &Entry{En: "this level cannot be written as PDDL: %s", Zh: "这个关卡无法导出为 PDDL：%s"}
	PDDLTeam            = &Entry{En: "it has %d players", Zh: "它有 %d 名玩家"}
	PDDLIsForOne        = &Entry{En: "PDDL is written for one player; `wayout solve` handles it as it is", Zh: "PDDL 只支持单人关卡；`wayout solve` 可以直接求解"}
	PDDLTimer           = &Entry{En: "the flag %q has a timer", Zh: "标志“%s”带有计时"}
	PDDLPatrol          = &Entry{En: "the character %q patrols", Zh: "角色“%s”会巡逻"}
	PDDLClockTest       = &Entry{En: "the condition `%s` reads the clock", Zh: "条件 `%s` 与时间有关"}
	PDDLHasNoClock      = &Entry{En: "a classical plan has no clock; `wayout solve` handles it as it is", Zh: "经典规划里没有时钟；`wayout solve` 可以直接求解"}
	PDDLCountTooHigh    = &Entry{En: "%q is counted up to %d, and each count would be an object", Zh: "“%s”的数量可达 %d，而每个数量都要写成一个对象"}
	PDDLLargerUnits     = &Entry{En: "count in larger units, up to %d", Zh: "改用更大的计数单位，让数量不超过 %d"}
	PDDLUnknownMechanic = &Entry{En: "it has a mechanic that the writer does not know", Zh: "它用到了导出功能还不支持的机制"}
)
