package catalog

// The arrows of a puzzle chart, each message followed by its fix.
var (
	ChartArrowLoose       = &Entry{En: "the arrow %q is attached to no box, and is left out", Zh: "箭头“%s”两端都没有连到方框上，已略去"}
	ChartArrowLooseNear   = &Entry{En: "an arrow near %q is attached to no box, and is left out", Zh: "“%s”附近有个箭头，两端都没有连到方框上，已略去"}
	ChartArrowToNothing   = &Entry{En: "an arrow from %q is attached to no box at its other end, and is left out", Zh: "从“%s”出发的一个箭头，另一端没有连到方框上，已略去"}
	ChartArrowFromNothing = &Entry{En: "an arrow to %q is attached to no box at its other end, and is left out", Zh: "指向“%s”的一个箭头，另一端没有连到方框上，已略去"}
	ChartAttachArrow      = &Entry{En: "drag its loose end onto a box until the box lights up; to touch it is not enough", Zh: "把没连上的一端拖到方框上，等方框高亮后再松手；只是挨着不算连上"}
	ChartAttachArrowNear  = &Entry{En: "its loose end is nearest to %q: drag it onto a box until the box lights up; to touch it is not enough", Zh: "没连上的一端离“%s”最近：把它拖到方框上，等方框高亮后再松手；只是挨着不算连上"}
	ChartArrowAtGroup     = &Entry{En: "an arrow joins %q to the group %q rather than to a box, and is left out", Zh: "有个箭头把“%s”连到了分组“%s”上，而不是某个方框上，已略去"}
	ChartAttachInGroup    = &Entry{En: "attach it to a box inside the group, or draw one arrow for each such box", Zh: "把它连到分组里的某个方框上，或者给分组里的方框各画一个箭头"}
	ChartArrowBothWays    = &Entry{En: "the arrow between %q and %q points both ways, and is left out", Zh: "“%s”和“%s”之间的箭头是双向的，已略去"}
	ChartArrowNoHead      = &Entry{En: "the line between %q and %q has no arrowhead, and is left out", Zh: "“%s”和“%s”之间的连线没有箭头，已略去"}
	ChartGiveOneHead      = &Entry{En: "give it one arrowhead, at the box that has to wait for the other", Zh: "只在一端画箭头，指向需要后做的那个方框"}
	ChartWriteOneHead     = &Entry{En: "write it like `%s`, where b has to wait for a", Zh: "写成 `%s` 的样子，表示先完成 a 才能做 b"}
	ChartArrowToItself    = &Entry{En: "an arrow leads from %q back to itself, and is left out", Zh: "有个箭头从“%s”指回它自己，已略去"}
	ChartArrowLeadsBack   = &Entry{En: "the arrow from %q back to %q closes a loop, in which every box waits for another and none can be done", Zh: "从“%s”指回“%s”的箭头构成了循环：循环里的方框互相等待，哪个都做不了"}
	ChartNoEnd            = &Entry{En: "the chart has no end to be its goal: an arrow leaves every box, and the one from %q leads back to %q", Zh: "图里没有可以当作目标的终点：每个方框都有箭头指出去，其中从“%s”出发的箭头又指回了“%s”"}
	ChartDropRetry        = &Entry{En: `an arrow means "is needed for"; if this one means "try again" or "go back", remove it`, Zh: "箭头表示“先完成这个，才能做那个”；如果这个箭头的意思是“重试”或“返回”，请删掉它"}
	ChartHasNoArrows      = &Entry{En: "the chart has no arrows", Zh: "图里没有箭头"}
	ChartDrawArrows       = &Entry{En: "draw an arrow from each puzzle to those that need it", Zh: "从每个谜题画箭头，指向需要先完成它的谜题"}
	ChartNoArrowLeft      = &Entry{En: "no arrow of the chart leads from one box to another: %s", Zh: "图里没有哪个箭头是从一个方框指向另一个方框的：%s"}
	FixRemoveArrow        = &Entry{En: "remove the arrow from %s to %s", Zh: "删掉从%s指向%s的箭头"}
	FixRemoveArrowsInto   = &Entry{En: "remove the arrows into %s", Zh: "删掉指向%s的箭头"}
	FixRemoveArrowsBack   = &Entry{En: "remove the arrows that lead back; a warning names each", Zh: "删掉往回指的箭头；警告里逐个列出了这些箭头"}
)

// The boxes of a puzzle chart.
var (
	ChartSeveralEnds = &Entry{En: "the chart has %d ends, and a win needs all of them: %s", Zh: "图里有 %d 个终点，全部完成才算通关：%s"}
	ChartJoinEnds    = &Entry{
		En: "draw arrows from them to one last box, labelled `or` if any one of them will do; remove those that a win does not need",
		Zh: "从它们各画一个箭头，指向同一个最后的方框；如果完成任意一个即可，就在那个方框里写“或”；通关用不到的终点请删掉",
	}
	ChartBoxesAlone = &Entry{
		En:    "%d boxes are left out, since no arrow joins them to another: %s",
		EnOne: "%d box is left out, since no arrow joins it to another: %s",
		Zh:    "有 %d 个方框没有用箭头和别的方框相连，已略去：%s",
	}
	ChartJoinBoxes     = &Entry{En: "if one is a puzzle, draw an arrow from it to what needs it", Zh: "如果其中有谜题，请从它画箭头，指向需要先完成它的谜题"}
	ChartBoxUnlabelled = &Entry{En: "a box next to %[2]q has no label, so it is called %[1]q", Zh: "与“%[2]s”相连的一个方框没有文字，已称作“%[1]s”"}
	ChartLabelBox      = &Entry{En: "give it a label; if it only gathers arrows, label it `(0 min)`", Zh: "给它写上文字；如果它只是用来汇合箭头的，就写“（0 分钟）”"}
	ChartLabelRepeated = &Entry{En: "%d boxes are labelled %q; each is a puzzle of its own, with a name like %q", Zh: "有 %d 个方框都写着“%s”；它们各算一个谜题，名字形如“%s”"}
	ChartRenameOrMerge = &Entry{En: "give each its own label, or make them one box if they are one puzzle", Zh: "给它们写上不同的文字；如果其实是同一个谜题，请合并成一个方框"}
	ChartTimeUnread    = &Entry{En: "the brackets in %q are not read as a time, so it takes 1 minute", Zh: "“%s”括号里的内容没有被当作用时，已按 1 分钟计算"}
	ChartWriteTime     = &Entry{En: "if they hold its time, end the label with that alone, like (5 min), (4-8 min) or (2 min 30 s)", Zh: "如果那是用时，请单独写在文字末尾，如“（5 分钟）”“（4-8 分钟）”或“（2 分 30 秒）”"}
	ChartTimeTooLong   = &Entry{En: "the time of %q is more than the limit of 1,000,000 minutes, or seconds if any box needs seconds", Zh: "“%s”的用时超过了 1,000,000 分钟的上限（如果有方框用到秒，上限是 1,000,000 秒）"}
)

// A puzzle chart as a whole.
var (
	ChartAssumed = &Entry{
		En: "read as a chart of %d puzzles, each needing all those whose arrows point to it (any one, for a box labelled `or`)",
		Zh: "已按谜题流程图读取，共 %d 个谜题：箭头指向某个方框的谜题都完成后，才能做它（写着“或”的方框只需其中一个）",
	}
	ChartAssumedTimes = &Entry{
		En:    "read as a chart of %[2]d puzzles, each needing all those whose arrows point to it (any one, for a box labelled `or`); %[1]d have no time and take 1 minute each",
		EnOne: "read as a chart of %[2]d puzzles, each needing all those whose arrows point to it (any one, for a box labelled `or`); %[1]d has no time and takes 1 minute",
		Zh:    "已按谜题流程图读取，共 %[2]d 个谜题：箭头指向某个方框的谜题都完成后，才能做它（写着“或”的方框只需其中一个）；有 %[1]d 个没写用时，各按 1 分钟计算",
	}
	ChartGetSheet = &Entry{
		En: "end a label with its time, like (5 min); or get a sheet to fill in with `wayout convert CHART -o puzzles.xlsx`",
		Zh: "可以在文字末尾写上用时，如“（5 分钟）”；也可以用 `wayout convert 流程图文件 -o 谜题.xlsx` 生成表格再填写",
	}
	ChartPagesPassedOver = &Entry{En: "of the file's charts, this is %s; passed over: %s", Zh: "文件里有多张图，读取的是%s；已跳过%s"}
	ChartPageNamed       = &Entry{En: "page %d (%q)", Zh: "第 %d 页（“%s”）"}
	ChartPageOnLine      = &Entry{En: "page %d (line %d)", Zh: "第 %d 页（第 %d 行）"}
	ChartPickPage        = &Entry{En: "to read another, give its number to %s", Zh: "要读取别的图，请用 %s 指定页码"}
	ChartListGoesOn      = &Entry{En: "%s and %d more", Zh: "%s，以及另外 %d 个"}
)

// The syntax of Mermaid.
var (
	MermaidNoFlowchart     = &Entry{En: "the file has no Mermaid flowchart", Zh: "文件里没有 Mermaid 流程图"}
	MermaidBeginFlowchart  = &Entry{En: "begin the chart with a line like `flowchart TD`, and in Markdown put it in a `mermaid` code block; no other kind of diagram is read", Zh: "流程图要以 `flowchart TD` 这样的一行开头，在 Markdown 里还要放进 `mermaid` 代码块；其他种类的图无法读取"}
	MermaidHas             = &Entry{En: "the chart has `%s` where it needs %s", Zh: "流程图里这个位置应该是%[2]s，却出现了 `%[1]s`"}
	MermaidLineEnds        = &Entry{En: "the line ends where the chart needs %s", Zh: "这一行没有写完，后面还缺%s"}
	MermaidWantsBox        = &Entry{En: "the id of a box", Zh: "方框的标识"}
	MermaidWantsArrow      = &Entry{En: "an arrow or the end of the line", Zh: "箭头或行尾"}
	MermaidExample         = &Entry{En: "write it like `desk[\"Search the desk\"] --> safe`, with no space in an id", Zh: "参照这样写：`书桌[\"搜查书桌\"] --> 保险箱`；标识里不能有空格，括号和箭头要用半角符号"}
	MermaidArrowUnfinished = &Entry{En: "this arrow is not finished", Zh: "这个箭头没有写完"}
	MermaidWriteArrow      = &Entry{En: "write it like `a --> b` or `a -- text --> b`", Zh: "写成 `a --> b` 或 `a -- 文字 --> b` 的样子"}
	MermaidCloseLabel      = &Entry{En: "close it with `%s`, and put a label that holds a bracket in double quotes", Zh: "补上 `%s`；含有括号的文字要加半角双引号"}
	MermaidBadSettings     = &Entry{En: "the settings of this box cannot be read", Zh: "读不懂这个方框的设置"}
	MermaidWriteSettings   = &Entry{En: "write them like `@{ shape: rect, label: \"Search the desk\" }`", Zh: "参照这样写：`@{ shape: rect, label: \"搜查书桌\" }`"}
	MermaidSubgraphOpen    = &Entry{En: "this subgraph never ends", Zh: "这个 `subgraph` 没有结束"}
	MermaidAddEnd          = &Entry{En: "add a line `end` after its last box", Zh: "在它的最后一个方框后面加一行 `end`"}
	MermaidEndAlone        = &Entry{En: "this `end` has no subgraph to end", Zh: "这个 `end` 没有对应的 `subgraph`"}
	MermaidRemoveEnd       = &Entry{En: "remove it; if it is a box, write it `End`", Zh: "删掉它；如果它是一个方框，请写成 `End`"}
)

// The file of a draw.io drawing.
var (
	DrawioNoPages         = &Entry{En: "the file has no draw.io drawing in it", Zh: "文件里没有 draw.io 的图"}
	DrawioBadXML          = &Entry{En: "the drawing's XML is damaged or cut short here", Zh: "图的 XML 在这里损坏或中断了"}
	DrawioPageDamaged     = &Entry{En: "this compressed page is damaged, and cannot be unpacked", Zh: "这一页经过压缩，但已损坏，无法解压"}
	DrawioSaveAgain       = &Entry{En: "open the chart in draw.io, and save it again as a .drawio file", Zh: "在 draw.io 里打开这张图，重新保存为 .drawio 文件"}
	DrawioUnpacksTooLarge = &Entry{En: "the drawing unpacks to more than the limit of 64 MiB", Zh: "这张图解压后超过了 64 MiB 的上限"}
	DrawioIDTwice         = &Entry{En: "two cells of this page have the id %q, so an arrow cannot tell them apart", Zh: "这一页有两个元素的 `id` 都是“%s”，箭头无法区分它们"}
	DrawioRenameCell      = &Entry{En: "give one of them another `id`", Zh: "给其中一个换个 `id`"}
)

// A Graphviz graph that may not mean what its author thinks.
var (
	DungeonReadAsChart     = &Entry{En: "the edge label %q means nothing here: with no start or exit room, the graph is read as a puzzle chart", Zh: "连线标签“%s”在这里不起作用：图里既没有起点房间也没有出口房间，已按谜题流程图读取"}
	DungeonAddStartAndExit = &Entry{En: "if it is a dungeon, give its start `label=s` and its exit `label=t`, in small letters", Zh: "如果这是地牢图，请给起点加上 `label=s`，给出口加上 `label=t`，都用小写"}
	DungeonSecondLabel     = &Entry{En: "%q is ignored: only the `label` counts, or the `xlabel` if there is none", Zh: "已忽略“%s”：只有 `label` 算数，没有 `label` 时才看 `xlabel`"}
	DungeonMoveToLabel     = &Entry{En: "put it in the `label`", Zh: "把它写进 `label`"}
)
