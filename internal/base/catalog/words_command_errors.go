package catalog

// The files words_command_*.go hold what only the command says, so they spell its flags.

// Mistakes in any command line.
var (
	SeeCommandHelp    = &Entry{En: "Run '%s --help' for usage and examples.", Zh: "运行“%s --help”可以查看用法和示例。"}
	NoSuchCommand     = &Entry{En: "there is no command %q", Zh: "没有“%s”这个命令"}
	CommandComesFirst = &Entry{En: "the command comes first, and %s after it", Zh: "请先写命令，再写 %s"}
	FileNeedsCommand  = &Entry{En: "say what to do with %s, as in: wayout solve %[1]s", Zh: "请说明要对 %s 做什么，例如：wayout solve %[1]s"}
	NoSuchCommandFlag = &Entry{En: "%s has no flag %s", Zh: "%s 没有 %s 这个选项"}
	ArgumentMissing   = &Entry{En: "%s needs a %s: %s", Zh: "%s 缺少参数 %s：%s", Meaning: "an argument of a command"}
	ArgumentLeftOver  = &Entry{En: "%s does not know what to do with %q: %s", Zh: "%s 多了一个参数“%s”：%s"}
	DidYouMeanToType  = &Entry{En: "did you mean %s?", Zh: "是不是想写 %s？", Meaning: "a word of the command line"}

	BothStandardInput  = &Entry{En: "LEVEL and %s cannot both be standard input", Zh: "LEVEL 和 %s 不能都从标准输入读取"}
	StandardInputTwice = &Entry{En: "standard input can be read only once", Zh: "标准输入只能读取一次"}
)

// The value of a flag, and what it should have been.
var (
	ValueMissing  = &Entry{En: "--%s needs a value", Zh: "--%s 后面缺少值"}
	ValueRefused  = &Entry{En: "--%s cannot be %q: %s", Zh: "--%s 不能是“%s”：%s"}
	NumberRefused = &Entry{En: "--%s cannot be %d: %s", Zh: "--%s 不能是 %d：%s"}

	WantNoValue     = &Entry{En: "it takes no value", Zh: "这个选项不带值"}
	WantNumber      = &Entry{En: "give a number", Zh: "请给一个数", Meaning: "as the value of a flag"}
	WantWholeNumber = &Entry{En: "give a whole number", Zh: "请给一个整数", Meaning: "as the value of a flag"}
	WantAtLeast     = &Entry{En: "give at least %d", Zh: "至少要是 %d", Meaning: "as the value of a flag"}
	WantOneOf       = &Entry{En: "use one of %s", Zh: "可用的值有 %s", Meaning: "as the value of a flag"}
	WantDuration    = &Entry{En: "write it like 500ms, 30s or 2m, or 0 for never", Zh: "请写成 500ms、30s 或 2m 这样的形式；0 表示不限"}
	WantSize        = &Entry{En: "write it like 512MiB or 4GiB, at least 1MiB; or 0 for no limit", Zh: "请写成 512MiB 或 4GiB 这样的形式，至少 1MiB；0 表示不限"}
	WantTeamSizes   = &Entry{En: "give a size of 1 or more, a rising range such as 2-6, or a list such as 2,4,6", Zh: "请给一个不小于 1 的人数、2-6 这样从小到大的范围，或 2,4,6 这样的列表"}
)

// Mistakes in calling example, convert, generate, serve and completion.
var (
	NoSuchBuiltInExample = &Entry{En: "there is no example %q", Zh: "没有叫“%s”的示例", Meaning: "on the command line"}
	SeeExampleList       = &Entry{En: "%s\nRun 'wayout example' for the list", Zh: "%s\n运行“wayout example”可以列出所有示例"}
	ExampleIsNoFile      = &Entry{En: "%s\nFor the built-in example, run: wayout example %s > level%s", Zh: "%s\n如果要用内置示例，请运行：wayout example %s > level%s"}
	ExampleNeedsName     = &Entry{En: "say which example to write, as in: wayout example dungeon -o %s", Zh: "请说明要写出哪个示例，例如：wayout example dungeon -o %s"}

	OutputNotWritable  = &Entry{En: "%s would be read as %s, but a level can be written only as %s; give -o another name", Zh: "%s 会被当作 %s 读取，但关卡只能导出为 %s；请给 -o 换一个文件名"}
	ConvertNeedsTo     = &Entry{En: "%s does not tell which format to write: add --to %s", Zh: "从文件名 %s 看不出要导出的格式：请加上 --to %s"}
	ConvertNeedsFolder = &Entry{En: "--to %s writes %d files, so it needs a folder: -o DIR", Zh: "--to %s 会生成 %d 个文件，请用 -o 指定文件夹"}

	ShuffleNeedsLevel = &Entry{En: "--shuffle needs a LEVEL, and --format, --encoding, --page and --set are for reading it", Zh: "--shuffle 后面要给出关卡；--format、--encoding、--page 和 --set 只用于读取这个关卡"}
	CountNeedsFolder  = &Entry{En: "--count %d needs a folder to write to: add -o DIR", Zh: "--count %d 会生成多个文件，请用 -o 指定文件夹"}
	CountPastLastSeed = &Entry{En: "--seed %d --count %d runs past the last seed", Zh: "--seed %d --count %d 超出了种子的范围"}

	ServeNeedsFile = &Entry{En: "the workbench follows and saves a file, so LEVEL cannot be standard input", Zh: "工作台要同步和保存文件，所以 LEVEL 不能是标准输入"}
	NeedsShell     = &Entry{En: "completion needs a shell: %s", Zh: "completion 后面要指明 %s"}
)

// Why draw draws nothing, or not all.
var (
	DrawNeedsOutput     = &Entry{En: "say where the picture goes, such as -o map.html or -o map.svg", Zh: "请指定图片保存到哪里，例如 -o map.html 或 -o map.svg"}
	DrawNeedsTo         = &Entry{En: "the name %q does not tell a format: end it in one of %s, or add --to", Zh: "从文件名“%s”看不出格式：请用 %s 之一作扩展名，或加上 --to"}
	DrawOverLevel       = &Entry{En: "the picture would overwrite the level; give -o another name", Zh: "图片会覆盖关卡文件；请给 -o 换一个文件名"}
	DrawTimelineOfNone  = &Entry{En: "a timeline shows a route, so --route cannot be none", Zh: "时间线展示的是一条路线，所以 --route 不能是 none"}
	DrawNoTrap          = &Entry{En: "no softlock was found, so there is no trap to draw", Zh: "没有发现死局，所以画不出陷入死局的路线"}
	DrawIsPartial       = &Entry{En: "the picture shows only what was found; the rest is unknown: %s", Zh: "图中只标出了已有的结果，其余尚无结论：%s"}
	DrawAsImage         = &Entry{En: "%s; write an .svg, .png or .html file", Zh: "%s；请改为导出 .svg、.png 或 .html 文件"}
	DrawInstallGraphviz = &Entry{
		En: "%s\nInstall it (https://graphviz.org/download/), or write an .html file, which needs nothing",
		Zh: "%s\n请先安装（https://graphviz.org/download/），或改为导出 .html 文件，那样什么都不用装",
	}
)

// What can end any command early.
var (
	StoppedByTimeout   = &Entry{En: "the time ran out (raise --timeout)", Zh: "搜索时间已到（可调大 --timeout）"}
	StoppedByMemory    = &Entry{En: "the memory ran out (raise --max-memory)", Zh: "内存已达上限（可调大 --max-memory）"}
	StoppedByInterrupt = &Entry{En: "interrupted", Zh: "搜索被中断", Meaning: "by Ctrl-C"}
	StandardOutput     = &Entry{En: "standard output", Zh: "标准输出"}
	CommandCrashed     = &Entry{
		En: "internal error at %s:%d: %s\nPlease report it, with the level and the command",
		Zh: "内部错误，位于 %s:%d：%s\n请把关卡和所用的命令一并反馈给我们",
	}
)
