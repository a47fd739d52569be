package catalog

// A key maze, each mistake followed by its fix.
var (
	MazeBlankLine     = &Entry{En: "the maze has a blank line in it", Zh: "迷宫中间有一个空行"}
	MazeFillLine      = &Entry{En: "remove it, or fill it with `#`; a file holds one maze", Zh: "删掉这一行，或者用 `#` 填满；一个文件只能放一个迷宫"}
	MazeTooManyCells  = &Entry{En: "the maze has more open cells than the limit of 1,000,000", Zh: "迷宫里可以走的格子超过了 1,000,000 个的上限"}
	MazeSplit         = &Entry{En: "split the maze", Zh: "把迷宫拆分成几个"}
	MazeRaggedRow     = &Entry{En: "this row has %d cells and the first has %d; the missing ones count as wall", Zh: "这一行有 %d 格，第一行却有 %d 格；缺的格子按墙处理"}
	MazeGridTooLarge  = &Entry{En: "with its short rows filled out, the maze has more than %d cells", Zh: "把较短的行补齐之后，迷宫超过了 %d 格"}
	MazeEvenRows      = &Entry{En: "make the rows equally long", Zh: "让每一行一样长"}
	MazeNoStart       = &Entry{En: "the maze has no start", Zh: "迷宫没有起点"}
	MazeAddStart      = &Entry{En: "put an `@` where the player begins", Zh: "在玩家出发的位置放一个 `@`"}
	MazeTooManyStarts = &Entry{En: "the maze has %d starts, and the limit is 64 players", Zh: "迷宫有 %d 个起点，而玩家最多 64 人"}
	MazeRemoveStarts  = &Entry{En: "remove some `@`", Zh: "删掉一些 `@`"}
	MazeBadCell       = &Entry{En: "'%s' is not a cell of a maze", Zh: "“%s”不能用作迷宫的格子"}
	MazeCells         = &Entry{En: "use `#` for wall, `.` for floor, `@` for a start, a-z for keys and A-Z for doors", Zh: "`#` 是墙，`.` 是空地，`@` 是起点，小写字母是钥匙，大写字母是门"}
	MazeKeyTwice      = &Entry{En: "the key %s lies in more than one place; any one of them will do", Zh: "钥匙 %s 出现在不止一处；拿到其中任何一把都算数"}
	MazeOwnLetters    = &Entry{En: "give each key its own letter", Zh: "给每把钥匙用不同的字母"}
)

// A dungeon graph, each mistake followed by its fix.
var (
	GraphEnds               = &Entry{En: "the graph ends where it needs %s", Zh: "图没有写完，后面还缺%s"}
	GraphHas                = &Entry{En: "the graph has `%s` where it needs %s", Zh: "图里这个位置应该是%[2]s，却出现了 `%[1]s`"}
	GraphExample            = &Entry{En: `write nodes like 1 [label="e,k"] and edges like 1 -> 2 [label="k"]`, Zh: "节点写成 `1 [label=\"e,k\"]`，连线写成 `1 -> 2 [label=\"k\"]`"}
	GraphUnclosed           = &Entry{En: "this `%s` is never closed", Zh: "这个 `%s` 没有闭合"}
	GraphCloseIt            = &Entry{En: "close it", Zh: "补上与它配对的符号", Meaning: "a quotation or a comment"}
	GraphWrongEdge          = &Entry{En: "this kind of graph has no `%s` edges", Zh: "这种图里不能用 `%s` 连线"}
	GraphEdgeKinds          = &Entry{En: "use `->` in a digraph and `--` in a graph", Zh: "`digraph` 里用 `->`，`graph` 里用 `--`"}
	GraphTooManyEdges       = &Entry{En: "the graph has more edges than the limit of 8,000,000", Zh: "图的连线超过了 8,000,000 条的上限"}
	DungeonNoStart          = &Entry{En: "the dungeon has no start room", Zh: "地牢没有起点房间"}
	DungeonAddStart         = &Entry{En: "add `s`, a small letter, to the label of the room where play begins", Zh: "在起点房间的标签里加上小写的 `s`"}
	DungeonNoExit           = &Entry{En: "the dungeon has no exit room", Zh: "地牢没有出口房间"}
	DungeonAddExit          = &Entry{En: "add `t`, a small letter, to the label of the room that wins", Zh: "在通关房间的标签里加上小写的 `t`"}
	DungeonSecondStart      = &Entry{En: "the dungeon has a second start room; the first is %q", Zh: "地牢有了第二个起点房间；第一个是“%s”"}
	DungeonKeepOneStart     = &Entry{En: "keep the `s` on only one of them", Zh: "只在其中一个房间上保留 `s`"}
	DungeonUnknownRoomLabel = &Entry{En: "the room label %q is unknown, and counts as scenery", Zh: "不认识房间标签“%s”，已当作布景"}
	DungeonRoomLabels       = &Entry{En: "rooms take s, t, k, K, I, S1, S2..., e, p, b, i and m, with commas between", Zh: "房间可用的标签有 `s`、`t`、`k`、`K`、`I`、`e`、`p`、`b`、`i`、`m` 以及 `S1`、`S2` 等，用逗号隔开"}
	DungeonUnknownEdgeLabel = &Entry{En: "the edge label %q is unknown, and counts as open", Zh: "不认识连线标签“%s”，已当作可以直接通过"}
	DungeonEdgeLabels       = &Entry{En: "edges take k, K, I, S1, S2..., s, l, b and O, with commas between", Zh: "连线可用的标签有 `k`、`K`、`I`、`s`、`l`、`b`、`O` 以及 `S1`、`S2` 等，用逗号隔开"}
)

// The rows and columns of a puzzle sheet, each mistake followed by its fix.
var (
	SheetCell              = &Entry{En: "row %d, column %s", Zh: "第 %d 行 %s 列"}
	SheetNoHeading         = &Entry{En: "no row of the sheet has a heading for the puzzles", Zh: "表格里没有哪一行带有谜题列的表头"}
	SheetHeadColumns       = &Entry{En: "head the first column `Puzzle` or `谜题`, and others Minutes, Needs, Uses, Gives, Room, Opens, Players, Final or Hint", Zh: "第一列的表头写“谜题”，其他列可以写“分钟”“需要”“消耗”“获得”“房间”“开启”“人数”“终点”或“提示”"}
	SheetColumnTwice       = &Entry{En: "%q repeats the column %q", Zh: "“%s”和“%s”这一列重复了"}
	SheetMergeColumns      = &Entry{En: "merge the two columns, or rename one", Zh: "把两列合并，或者给其中一列改名"}
	SheetIgnoredColumns    = &Entry{En: "these columns are ignored: %s", Zh: "已忽略这些列：%s"}
	SheetHeading           = &Entry{En: "%q", Zh: "“%s”", Meaning: "a heading in a list"}
	SheetDidYouMeanHeading = &Entry{En: "by %q, did you mean %q?", Zh: "“%s”是不是想写“%s”？"}
	SheetOpenQuote         = &Entry{En: "row %d: a cell begins with a quotation mark and does not end with one", Zh: "第 %d 行：有个单元格以引号开头，却没有以引号结尾"}
	SheetDoubleQuotes      = &Entry{En: "put the whole cell in quotation marks, and double each one within it", Zh: "给整个单元格加上引号，里面的每个引号都连写两次"}
	SheetQuoteSeparator    = &Entry{En: "put quotation marks around a cell that holds the separator", Zh: "含有分隔符的单元格要加引号"}
	SheetRowHasOnlyTime    = &Entry{En: "this row has a time but no puzzle, and is skipped", Zh: "这一行有时间却没有谜题，已跳过"}
	SheetNameUnlessTotal   = &Entry{En: "name its puzzle, unless it is a total", Zh: "如果这不是合计，请写上谜题的名字"}
	SheetRowHasNoPuzzle    = &Entry{En: "this row has no puzzle", Zh: "这一行没有谜题"}
	SheetNamePuzzle        = &Entry{En: "name the puzzle, or move this to the row of its puzzle", Zh: "写上谜题的名字，或者把这些内容移到所属谜题的那一行"}
	SheetTotalSkipped      = &Entry{En: "%q is taken for a total, and skipped", Zh: "“%s”被当作合计行，已跳过"}
	SheetNoPuzzles         = &Entry{En: "the sheet has no puzzles", Zh: "表格里没有谜题"}
	SheetAddRows           = &Entry{En: "add a row for each puzzle below the headings", Zh: "在表头下面给每个谜题加一行"}
)

// The names in a puzzle sheet.
var (
	SheetPuzzleTwice     = &Entry{En: "the puzzle %q is also in row %d", Zh: "谜题“%s”在第 %d 行已经有了"}
	SheetRenamePuzzle    = &Entry{En: "rename one of them", Zh: "给其中一个改名"}
	SheetQuoteInName     = &Entry{En: `the name of a puzzle or a thing cannot hold a "`, Zh: "谜题或物品的名字里不能有 `\"`"}
	SheetUseSingleQuotes = &Entry{En: "use single quotation marks", Zh: "改用单引号"}
	SheetPuzzleIsThing   = &Entry{En: "%q is a puzzle, and so cannot also be a thing", Zh: "“%s”是谜题，不能同时又是物品"}
	SheetRenameThing     = &Entry{En: "rename the thing; to make that puzzle wait for this one, name this one in its needs", Zh: "给物品改名；如果想让那个谜题排在这个之后，请把这个谜题写进它的“需要”列"}
	SheetUsesPuzzle      = &Entry{En: "%q is a puzzle, and only things are used up", Zh: "“%s”是谜题，而只有物品才能消耗"}
	SheetMoveToNeeds     = &Entry{En: "name it in the needs", Zh: "把它写进“需要”列"}
	SheetNothingGives    = &Entry{En: "no puzzle gives %q", Zh: "没有哪个谜题能获得“%s”"}
	SheetNoSuchName      = &Entry{En: "there is no puzzle or thing %q", Zh: "没有叫“%s”的谜题或物品"}
	SheetAddToGives      = &Entry{En: "add it to what some puzzle gives", Zh: "把它写进某个谜题的“获得”列"}
	SheetHasNoWalking    = &Entry{En: "a sheet has no walking, so at() means nothing in it", Zh: "表格不计走动，所以 `at()` 在这里没有意义"}
	SheetFillInRoom      = &Entry{En: "fill in the puzzle's room instead", Zh: "改为填写这个谜题的“房间”列"}
)

// The times, players and marks in a puzzle sheet.
var (
	SheetTimeTooLong        = &Entry{En: "%q is more than the limit of 1,000,000 seconds", Zh: "“%s”超过了 1,000,000 秒的上限"}
	SheetShortenTime        = &Entry{En: "shorten it", Zh: "把时间改短一些"}
	SheetBadMinutes         = &Entry{En: "%q is not a time from 0 to 1,000,000 minutes", Zh: "“%s”不是 0 到 1,000,000 分钟之间的时间"}
	SheetWriteMinutes       = &Entry{En: "write minutes like 5, 2.5, 2:30 or 4-8", Zh: "分钟数写成 5、2.5、2:30 或 4-8 的样子"}
	SheetAmbiguousSeparator = &Entry{En: "the separator in %q may mark thousands or decimals", Zh: "“%s”里的符号既可能是千位分隔符，也可能是小数点"}
	SheetDropSeparator      = &Entry{En: "write it with no separator, or with fewer decimals", Zh: "去掉分隔符，或者少写几位小数"}
	SheetBadClockTime       = &Entry{En: "%q is not a time", Zh: "“%s”不是有效的时间"}
	SheetWriteClockTime     = &Entry{En: "write minutes and seconds like 2:30", Zh: "分和秒写成 2:30 的样子"}
	SheetAmbiguousHours     = &Entry{En: "%q may be hours, or what a spreadsheet made of %s:%s", Zh: "“%s”可能是按小时算的，也可能是表格软件把 %s:%s 自动改成了这样"}
	SheetFormatAsText       = &Entry{En: "format the column as text, or write the time in minutes", Zh: "把这一列设为文本格式，或者直接写分钟数"}
	SheetBadPlayers         = &Entry{En: "%q is not a number of players from 1 to 64", Zh: "“%s”不是 1 到 64 之间的人数"}
	SheetWritePlayers       = &Entry{En: "write how many must work on it together, or \"all\"", Zh: "填写需要几个人一起做，或者写“全员”"}
	SheetBadMark            = &Entry{En: "%q is neither yes nor no", Zh: "看不出“%s”表示是还是否"}
	SheetMarkFinal          = &Entry{En: "mark a final puzzle with x, and leave the others empty", Zh: "终点谜题填“是”，其余的留空"}
)
