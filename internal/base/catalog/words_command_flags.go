package catalog

// These are the lines of help for the command's flags. Here a word in `backticks` is
// not code: it is also shown after the flag, as the name of its value.

// The frame of a line, and the names of values that have none in backticks.
var (
	UsageWithDefault = &Entry{En: "%s (default %s)", Zh: "%s（默认为 %s）"}
	ValueInt         = &Entry{En: "int", Zh: "整数"}
	ValueDuration    = &Entry{En: "duration", Zh: "时长", Meaning: "the value of a flag"}
	ValueSize        = &Entry{En: "size", Zh: "大小", Meaning: "the value of a flag"}
	ValueRange       = &Entry{En: "range", Zh: "范围", Meaning: "the value of a flag"}
)

// Flags that commands share.
var (
	UsageHelp      = &Entry{En: "show this help", Zh: "显示帮助"}
	UsageVersion   = &Entry{En: "show the version", Zh: "显示版本"}
	UsageLang      = &Entry{En: "language of the output (default the locale's, but English in JSON)", Zh: "输出的语言（默认跟随系统，JSON 则默认用英文）"}
	UsageJSON      = &Entry{En: "print JSON", Zh: "输出 JSON"}
	UsageOutput    = &Entry{En: "`file` to write, in place of standard output", Zh: "写入这个`文件`，而不是标准输出"}
	UsageTimeout   = &Entry{En: "stop with what is known after this long; 0 for never", Zh: "搜索这么久后停止，给出已有的结果；0 表示不限"}
	UsageMaxMemory = &Entry{En: "stop with what is known at this much memory; 0 for no limit", Zh: "内存用到这么多时停止，给出已有的结果；0 表示不限"}
	UsageFormat    = &Entry{En: "format of the level, if its name and content do not tell", Zh: "关卡的格式，无法从文件名和内容判断时才需要"}
	UsageEncoding  = &Entry{En: "`name` of the encoding, such as shift_jis, if the file is not UTF-8", Zh: "文件不是 UTF-8 时所用的`编码`，如 gbk、big5"}
	UsagePlayers   = &Entry{En: "team size, in place of the level's", Zh: "队伍人数，取代关卡里的设定"}
	UsageTimeLimit = &Entry{En: "latest `time` at which a win counts, in place of the level's: ticks, or such as 60m", Zh: "通关的`时限`，取代关卡里的设定：按关卡的时间单位，或写成 60m 等"}
	UsageGoal      = &Entry{En: "`condition` for winning, in place of the level's", Zh: "通关`条件`，取代关卡里的目标"}
)

// The flags of solve, check and team.
var (
	UsageAlgo      = &Entry{En: "way to search; all give the same least time", Zh: "搜索算法；求出的最短用时都一样"}
	UsageEveryStep = &Entry{En: "tell each move of a long walk", Zh: "连续走很长一段路时，也逐步列出"}
	UsageIgnore    = &Entry{En: "accept the findings with this `code`; may be given again", Zh: "忽略带有这个`代码`的问题；可以多次指定"}
	UsageStrict    = &Entry{En: "fail on warnings too", Zh: "有警告也算未通过"}
	UsageAll       = &Entry{En: "also print the findings that only follow from others, and every note", Zh: "连带产生的问题和所有说明也一并列出"}
	UsageTeamSizes = &Entry{En: "team sizes, such as 4, 2-6 or 2,4,6; the default suits the level", Zh: "队伍人数，如 4、2-6 或 2,4,6；默认视关卡而定"}
	UsagePace      = &Entry{En: "multiply the time of every action by this `number`", Zh: "把每个动作的用时乘以这个`倍数`"}
)

// The flags of hint.
var (
	UsageRoom      = &Entry{En: "the room that the team is in, or `rooms` that its players take in turn", Zh: "队伍所在的`房间`；写多个则依次对应各名玩家"}
	UsageHave      = &Entry{En: "`items` held and flags that are on; also coin=2 and alarm=off", Zh: "持有的`物品`和已开启的标志；也可以写成 金币=2、警报=off"}
	UsageDone      = &Entry{En: "`actions` that have been done", Zh: "已经完成的`动作`"}
	UsageTaken     = &Entry{En: "`rooms` whose items have been taken", Zh: "物品已被拾取的`房间`"}
	UsageOpened    = &Entry{En: "`doors` on which a key has been spent, by number or name", Zh: "已经消耗钥匙打开的`门`，写编号或名称"}
	UsageElapsed   = &Entry{En: "the `time` so far, in the level's ticks, or such as 30m or 32:30", Zh: "已用的`时间`：按关卡的时间单位，或写成 30m、32:30 等"}
	UsageHintRoute = &Entry{En: "`file` of the steps played so far, or - for standard input", Zh: "记录已走步骤的`文件`；- 表示标准输入"}
	UsageDetail    = &Entry{En: "how much to give away", Zh: "提示的详细程度"}
)

// The flags of draw, play, serve, convert and completion.
var (
	UsageView           = &Entry{En: "what to draw; by default the map, or the puzzles of a level with one room", Zh: "画哪种图；默认画地图，只有一个房间的关卡则画谜题图"}
	UsageDrawTo         = &Entry{En: "format of the picture, if the name of the output does not tell", Zh: "图片的格式，无法从输出文件名判断时才需要"}
	UsageDrawRoute      = &Entry{En: "`route` to show: fastest, trap, none (which skips the search) or a JSON file", Zh: "要标出的`路线`：fastest 最快，trap 死局，none 不搜索，或一个 JSON 文件"}
	UsagePlayRoute      = &Entry{En: "go on from the steps in this `file`", Zh: "接着这个`文件`里的步骤继续玩"}
	UsageAddr           = &Entry{En: "loopback `address` to listen on (default %s, or a free port if that is taken)", Zh: "监听的本机`地址`（默认为 %s，被占用时另选空闲端口）"}
	UsageServeTimeout   = &Entry{En: "stop each search with what is known after this long; 0 for never", Zh: "每次搜索这么久后停止，给出已有的结果；0 表示不限"}
	UsageServeMemory    = &Entry{En: "memory that the searches share; 0 for no limit", Zh: "所有搜索共用的内存上限；0 表示不限"}
	UsageConvertTo      = &Entry{En: "format to write; the default follows -o, or else is %s", Zh: "导出的格式；默认由 -o 的扩展名决定，否则为 %s"}
	UsageConvertOutput  = &Entry{En: "`path` to write, which is a folder for a format of several files", Zh: "写入的`路径`；会生成多个文件的格式要给文件夹"}
	UsageNoDescriptions = &Entry{En: "disable completion descriptions", Zh: "补全时不显示说明"}
)

// The flags of generate.
var (
	UsageSeed            = &Entry{En: "which level to make (default one chosen at random)", Zh: "种子，决定生成哪个关卡（默认随机选取）"}
	UsageRooms           = &Entry{En: "rooms in the dungeon or the theme (default enough for the rest)", Zh: "地牢或主题密室的房间数（默认以放得下其他内容为准）"}
	UsageKeys            = &Entry{En: "keys that are kept (default a number that suits the rooms)", Zh: "用后仍保留的钥匙数（默认视房间数而定）"}
	UsageSmallKeys       = &Entry{En: "keys that are spent, each on any padlocked door", Zh: "小钥匙数：能开任意一把挂锁，用后即消耗"}
	UsageSwitches        = &Entry{En: "two-way switches, which open one barrier and shut another", Zh: "切换开关数：打开一道屏障，同时关上另一道"}
	UsageMechanisms      = &Entry{En: "winches and the like, which open a gate elsewhere", Zh: "机关数：绞盘之类，能打开别处的闸门"}
	UsageNPCs            = &Entry{En: "traders", Zh: "商人数", Meaning: "a flag of generate"}
	UsageTimers          = &Entry{En: "gates that stay open just long enough", Zh: "限时闸门数：开启的时间刚好够通过"}
	UsageOneWay          = &Entry{En: "shortcuts that cannot be walked back", Zh: "单向捷径数"}
	UsageLoops           = &Entry{En: "shortcuts that can", Zh: "双向捷径数"}
	UsageGuards          = &Entry{En: "guards to slip past", Zh: "需要躲开的守卫数"}
	UsageDecoys          = &Entry{En: "items that nothing needs", Zh: "用不上的干扰物品数"}
	UsageGeneratePlayers = &Entry{En: "team size (default 1, or 2 in an escape room)", Zh: "队伍人数（默认为 1，密室为 2）"}
	UsageStyle           = &Entry{En: "a dungeon, the default, or a physical escape room", Zh: "生成地牢（默认）还是实景密室"}
	UsagePuzzles         = &Entry{En: "puzzles in the escape room (default 12)", Zh: "密室的谜题数（默认为 12）"}
	UsageShape           = &Entry{En: "how its puzzles depend on each other (default mixed)", Zh: "密室谜题的结构：线性、并行或混合（默认为 mixed）"}
	UsageTargetTime      = &Entry{En: "its least `time`, in minutes, or such as 1h", Zh: "密室的最短`用时`，单位为分钟，也可以写成“1小时”"}
	UsageShuffle         = &Entry{En: "keep the map of this `LEVEL` and move its items", Zh: "保留这个`关卡`的地图，打乱物品的位置"}
	UsageShuffleFormat   = &Entry{En: "format of that level, if its name and content do not tell", Zh: "该关卡的格式，无法从文件名和内容判断时才需要"}
	UsageMinTime         = &Entry{En: "the least `time` is no less than this", Zh: "最短`用时`的下限"}
	UsageMaxTime         = &Entry{En: "the least `time` is no more than this", Zh: "最短`用时`的上限"}
	UsageGenerateLang    = &Entry{En: "language of the names (default en) and of messages (default the locale's)", Zh: "关卡内名称的语言（默认为 en）和消息的语言（默认跟随系统）"}
	UsageCount           = &Entry{En: "make this many levels, from the seed upwards, in the folder -o", Zh: "从这个种子起连续生成多少个关卡，写入 -o 指定的文件夹"}
	UsageGenerateOutput  = &Entry{En: "write to this `PATH`, in the format of its extension", Zh: "写入这个`路径`，格式由扩展名决定"}
	UsageQuiet           = &Entry{En: "print no summary", Zh: "不输出摘要"}
	UsageGenerateTimeout = &Entry{En: "give up on a level after this long; 0 for never", Zh: "一个关卡生成这么久还没完成就放弃；0 表示不限"}
)
