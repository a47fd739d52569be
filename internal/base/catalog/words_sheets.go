package catalog

// The headings of a sheet that is written, by which messages also call the columns.
// The reader of sheets must know each of them.
var (
	HeadingPuzzle    = &Entry{En: "Puzzle", Zh: "谜题", Meaning: "a heading of a sheet"}
	HeadingRoom      = &Entry{En: "Room", Zh: "房间", Meaning: "a heading of a sheet"}
	HeadingTime      = &Entry{En: "Time", Zh: "用时", Meaning: "a heading of a sheet"}
	HeadingMinutes   = &Entry{En: "Minutes", Zh: "分钟", Meaning: "a heading of a sheet"}
	HeadingSeconds   = &Entry{En: "Time (seconds)", Zh: "用时（秒）", Meaning: "a heading of a sheet"}
	HeadingShortest  = &Entry{En: "Shortest time", Zh: "最短用时", Meaning: "a heading of a sheet"}
	HeadingLongest   = &Entry{En: "Longest time", Zh: "最长用时", Meaning: "a heading of a sheet"}
	HeadingNeeds     = &Entry{En: "Needs", Zh: "需要", Meaning: "a heading of a sheet"}
	HeadingUses      = &Entry{En: "Uses", Zh: "消耗", Meaning: "a heading of a sheet"}
	HeadingGives     = &Entry{En: "Gives", Zh: "获得", Meaning: "a heading of a sheet"}
	HeadingOpens     = &Entry{En: "Opens", Zh: "开启", Meaning: "a heading of a sheet"}
	HeadingPlayers   = &Entry{En: "Players", Zh: "人数", Meaning: "a heading of a sheet"}
	HeadingFinal     = &Entry{En: "Final", Zh: "终点", Meaning: "a heading of a sheet"}
	HeadingHint      = &Entry{En: "Hint %d", Zh: "提示 %d", Meaning: "a heading of a sheet"}
	HeadingSolution  = &Entry{En: "Solution", Zh: "答案", Meaning: "a heading of a sheet"}
	HeadingReset     = &Entry{En: "Reset", Zh: "复位", Meaning: "a heading of a sheet"}
	HeadingTimeLimit = &Entry{En: "Time limit", Zh: "时限", Meaning: "a heading of a sheet"}
)

// The words in the cells of a sheet that is written, and the name of that sheet in a workbook.
var (
	CellYes       = &Entry{En: "yes", Zh: "是", Meaning: "a cell of a sheet"}
	CellWholeTeam = &Entry{En: "all", Zh: "全员", Meaning: "a cell of a sheet"}
	CellAnywhere  = &Entry{En: "anywhere", Zh: "不限", Meaning: "a cell of a sheet"}
	CellCount     = &Entry{En: "%s x%d", Zh: "%s x%d", Meaning: "a cell of a sheet"}
	CellOr        = &Entry{En: " or ", Zh: " 或 ", Meaning: "a cell of a sheet"}
	CellAnd       = &Entry{En: " and ", Zh: " 和 ", Meaning: "a cell of a sheet"}
	SheetOfLevel  = &Entry{En: "Puzzles", Zh: "谜题", Meaning: "the name of a sheet in a workbook"}
)

// What was understood of a sheet's columns, each followed by its fix.
var (
	SheetColumnReadAs      = &Entry{En: "the column %q is read as %q", Zh: "“%s”这一列被当作“%s”来读"}
	SheetRenameColumn      = &Entry{En: "if it means something else, give it another heading", Zh: "如果不是这个意思，请换一个表头"}
	SheetBareColumn        = &Entry{En: "column %s, which has no heading", Zh: "没有表头的 %s 列"}
	SheetLeftWithNoTimes   = &Entry{En: "these columns are ignored: %s; so the sheet has no times, and each puzzle takes 1 minute", Zh: "已忽略这些列：%s；表格里因此没有用时，每个谜题都按 1 分钟计算"}
	SheetHeadTimes         = &Entry{En: `if one of them holds the times, head it "Minutes"`, Zh: "如果其中一列是用时，请把表头改成“分钟”"}
	SheetLeftWithNoNeeds   = &Entry{En: "these columns are ignored: %s; so the sheet has no dependencies, and no puzzle waits for another", Zh: "已忽略这些列：%s；表格里因此没有先后关系，所有谜题都能同时开始"}
	SheetHeadNeeds         = &Entry{En: `if one of them names the puzzles or things that must come first, head it "Needs"`, Zh: "如果其中一列写的是要先完成的谜题或要先拿到的物品，请把表头改成“需要”"}
	SheetLeftWithNeither   = &Entry{En: "these columns are ignored: %s; so the sheet has no times and no dependencies: each puzzle takes 1 minute, and none waits for another", Zh: "已忽略这些列：%s；表格里因此既没有用时也没有先后关系，每个谜题都按 1 分钟计算，而且都能同时开始"}
	SheetHeadTimesAndNeeds = &Entry{En: `head the times "Minutes", and the puzzles or things that must come first "Needs"`, Zh: "用时那一列的表头写“分钟”，前置谜题或物品那一列的表头写“需要”"}
)

// What was understood of a sheet's rows.
var (
	SheetRowShifted        = &Entry{En: "this row has more cells than there are headings: an unquoted %q within a cell has shifted the cells after it", Zh: "这一行的单元格比表头还多：某个单元格里的“%s”没有加引号，把后面的内容挤到了右边"}
	SheetCellMayBeShifted  = &Entry{En: "%q is read under %q, but may belong to the cell before it", Zh: "“%s”被算在“%s”列，但它可能属于前一个单元格"}
	SheetSeparatorMayShift = &Entry{En: "an unquoted %q seems to have shifted the cells of this row; put quotation marks around the cell that holds it", Zh: "这一行似乎被没有加引号的“%s”挤错了位；请给含有它的单元格加上引号"}
	SheetRowHasOnlyName    = &Entry{En: "%q has nothing else in its row, and counts as a puzzle of 1 minute", Zh: "“%s”这一行没有别的内容，被当作用时 1 分钟的谜题"}
	SheetFillInOrMove      = &Entry{En: `give it a time; or, if it is a room or a remark, move it out of the puzzles' column`, Zh: "请填上用时；如果它是房间或备注，请把它移出谜题这一列"}
	SheetRenameUnlessTotal = &Entry{En: "its time is not the sum of those above; if it is a puzzle, give it another name", Zh: "它的用时并不是上面各行之和；如果它是谜题，请换个名字"}
	SheetRoomMayBeMerged   = &Entry{En: "%q has no room, so it can be done from the start; but it stands under the locked room %q, and a merged cell is saved like this", Zh: "“%s”没有填房间，所以一开始就能做；可是它紧接在上锁的房间“%s”下面，而合并单元格存成 CSV 后正是这个样子"}
	SheetFillInMergedRoom  = &Entry{En: `write the room in each row, or "anywhere"; or use the workbook (.xlsx), which keeps merged cells`, Zh: "在每一行都填上房间或“不限”；也可以直接使用保留了合并单元格的工作簿（.xlsx）"}
	SheetWriteTeamSize     = &Entry{En: "write the size of the team, such as 4", Zh: "填写队伍的人数，比如 4"}
	SheetTeamOfRange       = &Entry{En: "of %q players, the team is taken to have %d", Zh: "人数写的是“%s”，这里按 %d 人计算"}
	SheetTryOtherTeams     = &Entry{En: "`wayout team` compares teams of several sizes", Zh: "用 `wayout team` 可以比较不同的人数"}
	SheetLimitIsRange      = &Entry{En: "the time limit %q is a range, and its high end counts", Zh: "时限“%s”是一个范围，这里按上限计算"}
	SheetWriteLimit        = &Entry{En: "write the limit as one number of minutes, such as 60", Zh: "把时限写成一个分钟数，比如 60"}
)

// What was understood of a sheet's cells.
var (
	SheetTimeIsDate        = &Entry{En: "%q is a date, not a time", Zh: "“%s”是日期，不是用时"}
	SheetUndoDate          = &Entry{En: "a spreadsheet makes a date of a typed 4-8: write 4~8, or format the column as text and type it again", Zh: "表格软件会把输入的 4-8 自动变成日期：请写成 4~8，或者把这一列设为文本格式后重新输入"}
	SheetRangeBackwards    = &Entry{En: "the range %q ends before it begins", Zh: "范围“%s”的下限比上限还大"}
	SheetShorterFirst      = &Entry{En: "write the shorter time first", Zh: "把较短的时间写在前面"}
	SheetTimeReadAsMinutes = &Entry{En: "%q is read as minutes, which is an unlikely time for a puzzle", Zh: "“%s”是按分钟读的，这不太像一个谜题的用时"}
	SheetUnitInHeading     = &Entry{En: `name the unit in the heading, as in "Time (seconds)" or "Time (minutes)"`, Zh: "在表头里写明单位，比如“用时（秒）”或“用时（分钟）”"}
	SheetTimeReadAsSeconds = &Entry{En: "%q is read as minutes and seconds, not as hours and minutes", Zh: "“%s”是按“分:秒”读的，而不是“时:分”"}
	SheetClockInHeading    = &Entry{En: `say which in the heading: "Time (m:ss)" or "Time (h:mm)"`, Zh: "在表头里写明是哪一种：“用时（分:秒）”或“用时（时:分）”"}
	SheetNameIsEmpty       = &Entry{En: "%q cannot be a name", Zh: "“%s”不能用作名字"}
	SheetCountTooHigh      = &Entry{En: "there cannot be %d of a thing", Zh: "物品的数量不能是 %d"}
	SheetUsesEither        = &Entry{En: "a puzzle cannot use up one thing or another", Zh: "一个谜题不能在几件物品里任选一件来消耗"}
	SheetRowForEachWay     = &Entry{En: "give each way to solve it a row of its own, or move this to the needs", Zh: "给每种解法各写一行，或者把这些内容移到“需要”列"}
	SheetOpensNothing      = &Entry{En: "%q is neither a puzzle nor a room with a puzzle in it, so nothing waits for it to be opened", Zh: "“%s”既不是谜题，也不是有谜题的房间，所以开启它不起任何作用"}
	SheetNameRoomOrPuzzle  = &Entry{En: "name a room or a puzzle as its own cell does; a thing belongs in what the puzzle gives", Zh: "请照房间列或谜题列里的写法填写；物品应写在“获得”列"}
	SheetRoomAndPuzzle     = &Entry{En: "%q is both a room and a puzzle, and only the room is opened", Zh: "“%s”既是房间又是谜题，这里只开启房间"}
	SheetOrBindsTighter    = &Entry{En: "this needs %q and also all that is listed before it", Zh: "这里读作：既需要“%s”，也需要列在它前面的每一项"}
	SheetOrBetweenAll      = &Entry{En: `if any one will do, write "or" between all of them; brackets around this part end the note`, Zh: "如果任意一项都行，请在每两项之间都写“或”；给这一部分加上括号，就不再提示"}
	SheetAllMeansAbove     = &Entry{En: "%q is read as all the puzzles above this row", Zh: "“%s”被当作这一行上面的所有谜题"}
	SheetListPuzzles       = &Entry{En: "to mean others, list them", Zh: "如果指的不是这些，请逐个列出"}
	SheetNumberTwice       = &Entry{En: "%q is the number of more than one puzzle", Zh: "不止一个谜题的序号是“%s”"}
	SheetRenumber          = &Entry{En: "give each puzzle a number of its own, or write its name here", Zh: "给每个谜题用不同的序号，或者在这里写谜题的名字"}
	SheetNumberPuzzles     = &Entry{En: `to name a puzzle by its number, give it that number in a column headed "#"`, Zh: "想用序号指代谜题，请在表头为“序号”的列里给它写上这个序号"}
	SheetSlashIsUnclear    = &Entry{En: `write "or" between names if any one will do, and a comma if all are needed`, Zh: "任意一项即可就用“或”隔开，全都需要就用顿号隔开"}
)

// A workbook as a whole.
var (
	WorkbookCell          = &Entry{En: "sheet %q, cell %s%d", Zh: "工作表“%s”的 %s%d 单元格"}
	WorkbookUnreadable    = &Entry{En: "the file is not a workbook that can be read, or it is damaged", Zh: "这个文件不是能读取的工作簿，或者已经损坏"}
	WorkbookIsOldOrLocked = &Entry{En: "the file is a workbook of the old kind (.xls), or one with a password", Zh: "这个文件是旧格式（.xls）的工作簿，或者设有密码"}
	WorkbookSaveAgain     = &Entry{En: "open it in your spreadsheet, and save it as .xlsx with no password, or as CSV", Zh: "用表格软件打开，再另存为不带密码的 .xlsx 或 CSV"}
	WorkbookTooLarge      = &Entry{En: "the workbook unpacks to more than the limit of 64 MiB", Zh: "工作簿解压后超过了 64 MiB 的上限"}
	WorkbookCopyPuzzles   = &Entry{En: "copy the puzzles to a new workbook, or save their sheet as CSV", Zh: "把谜题复制到新的工作簿里，或者把那张工作表另存为 CSV"}
	WorkbookHasNoPuzzles  = &Entry{En: "no sheet of the workbook has a heading for the puzzles", Zh: "工作簿里没有哪张工作表带有谜题列的表头"}
	WorkbookPassedOver    = &Entry{En: "the sheet %q is read, and these are passed over: %s", Zh: "读取的是工作表“%s”，已跳过：%s"}
	WorkbookPage          = &Entry{En: "%q (page %d)", Zh: "“%s”（第 %d 页）", Meaning: "a sheet of a workbook"}
	WorkbookPickPage      = &Entry{En: "%s picks another sheet by its number", Zh: "用 %s 加页码可以改读别的工作表"}
	BinaryNeedsFile       = &Entry{En: "--to %s writes no text, so it needs a file: -o PATH", Zh: "--to %s 生成的不是文本，请用 -o 指定文件"}
)

// Why a level cannot be written as a sheet.
var (
	NotSheet           = &Entry{En: "this level cannot be written as a sheet: %s", Zh: "这个关卡无法导出为表格：%s"}
	SheetIsPuzzleList  = &Entry{En: "a sheet lists puzzles that are done once, with no map; YAML and JSON can say any level", Zh: "表格只能列出各做一次的谜题，不含地图；YAML 和 JSON 可以表示任何关卡"}
	NotSheetMap        = &Entry{En: "it has a map of rooms", Zh: "它有由房间组成的地图"}
	NotSheetCharacter  = &Entry{En: "it has the character %q", Zh: "它有角色“%s”"}
	NotSheetStartItems = &Entry{En: "it has items that no action gives, such as %q", Zh: "它有不是由动作给出的物品，比如“%s”"}
	NotSheetMax        = &Entry{En: "the item %q has a `max`", Zh: "物品“%s”设有 `max`"}
	NotSheetFlag       = &Entry{En: "it has the flag %q", Zh: "它有标志“%s”"}
	NotSheetTurns      = &Entry{En: "its players take turns", Zh: "它的玩家是轮流行动的"}
	NotSheetRepeat     = &Entry{En: "%q can be repeated", Zh: "“%s”可以重复做"}
	NotSheetPlayers    = &Entry{En: "%q takes more than 64 players", Zh: "“%s”需要的人数超过了 64 人"}
	NotSheetCondition  = &Entry{En: "%q needs `%s`, which no cell can say", Zh: "“%s”需要 `%s`，而单元格里写不出这个条件"}
	NotSheetGoal       = &Entry{En: "its goal is not simply to finish some of its actions", Zh: "它的目标不只是完成某几个动作"}
	NotSheetUnit       = &Entry{En: "its unit is %q, and a sheet counts minutes or seconds", Zh: "它的时间单位是“%s”，而表格只能按分钟或秒计时"}
	NotSheetMechanic   = &Entry{En: "it has a mechanic that a sheet has no column for", Zh: "它用到了表格里没有对应列的机制"}
	NotSheetText       = &Entry{En: "%q holds a character that no cell can, or is longer than a cell can be", Zh: "“%s”含有单元格里放不了的字符，或者超出了单元格的长度上限"}
)

// The fixes of findings about a sheet. Puzzles and things come in quotation marks.
var (
	FixSheetRemove    = &Entry{En: "take %s out of the %q cell of %s", Zh: "把%[1]s从%[3]s的“%[2]s”列中去掉"}
	FixSheetNotOpened = &Entry{En: "in the column %q, take out what makes %s wait for %s", Zh: "在“%s”列中，去掉让%s等待%s的那一项"}
	FixSheetAdd       = &Entry{En: "add %s to the %q cell of %s", Zh: "在%[3]s的“%[2]s”列里加上%[1]s"}
	FixSheetKeepItem  = &Entry{En: "in the row of %s, move %s from %q to %q", Zh: "在%s这一行，把%s从“%s”列移到“%s”列"}
	SpareThing        = &Entry{En: "Spare %s", Zh: "备用的%s", Meaning: "the name of a new row of a sheet"}
	FixSheetGive      = &Entry{En: "add a row that takes 0 minutes and has %s under %q", Zh: "加一行用时为 0 的谜题，在“%[2]s”列写上%[1]s"}
	FixSheetShareItem = &Entry{En: "let a new row that takes 0 minutes give one thing, and write that thing under %q for both puzzles", Zh: "加一行用时为 0 的谜题，让它给出一件物品，再把这件物品写进这两个谜题的“%s”列"}
	FixSheetNotFinal  = &Entry{En: "in the column %q, mark the puzzles that win the game, and leave out %s", Zh: "在“%s”列标出通关必须完成的谜题，但不要标%s"}
	FixSheetPlayers   = &Entry{En: `write "Players" above the headings, with %d in the next cell`, Zh: "在表头上方写“人数”，并在它右边的单元格填 %d"}
	FixSheetTimeLimit = &Entry{En: "allow %s or more", Zh: "把时限放宽到至少 %s"}
	TrapSheetSayLimit = &Entry{En: `if being late is meant to lose the game, write a "Time limit" above the headings, so that nobody plays on in vain`, Zh: "如果本意就是来不及便算失败，请在表头上方写明“时限”，免得玩家白白玩下去"}
)
