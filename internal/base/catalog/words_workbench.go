package catalog

// These are what the workbench's server says. The words of its page are in [PageWords].

// Starting the server.
var (
	CannotListen       = &Entry{En: "cannot listen on %q: %s", Zh: "无法监听“%s”：%s"}
	AddressIsMalformed = &Entry{En: "write the address like %s", Zh: "地址要写成 %s 这样的形式"}
	AddressIsInUse     = &Entry{En: "address already in use", Zh: "这个地址已被占用"}
	AddressIsNotLocal  = &Entry{
		En: "the workbench has no password, so it takes only a loopback address such as %s\nTo use it from another machine, forward the port with ssh -L",
		Zh: "工作台没有密码，所以只能使用 %s 这样的本机回环地址\n要从别的电脑访问，请用 `ssh -L` 转发端口",
	}
)

// The file that the workbench follows and saves.
var (
	WorkbenchNoFolder    = &Entry{En: "cannot open %s: there is no such folder", Zh: "无法打开 %s：文件夹不存在"}
	WorkbenchSpecialFile = &Entry{En: "cannot open %s: it is not an ordinary file", Zh: "无法打开 %s：它不是普通文件"}
	WorkbenchHasNoFile   = &Entry{En: "the workbench was started with no file", Zh: "启动工作台时没有指定文件"}
	WorkbenchFileChanged = &Entry{En: "the file has changed since it was read", Zh: "文件在读取之后又被改动过"}
	WorkbenchCannotSave  = &Entry{En: "cannot save: %s", Zh: "保存失败：%s"}
	WorkbenchReadOnly    = &Entry{En: "%s is read-only", Zh: "%s 是只读文件"}
	WorkbenchOtherFile   = &Entry{En: "the workbench now serves another file, %s", Zh: "工作台现在打开的是另一个文件 %s"}
	WorkbenchWhichSheet  = &Entry{En: "%s is a workbook: to save a sheet of it, send `data` and `page` too", Zh: "%s 是工作簿：要保存其中的工作表，请同时发送 `data` 和 `page`"}
)

// Changing the cells of a workbook.
var (
	CellIsLocked = &Entry{
		En: "cell %s has a formula, is the heading of a table or lies within a merged cell: change it in your spreadsheet program",
		Zh: "单元格 %s 含有公式、是表格的标题或位于合并单元格之内，请在电子表格软件里修改",
	}
	CellCannotHold      = &Entry{En: "cell %s has text that a workbook cannot hold", Zh: "单元格 %s 的内容无法存入工作簿"}
	WorkbookNotEditable = &Entry{En: "the workbook cannot be changed here; save it again as .xlsx in your spreadsheet program", Zh: "无法在这里修改这个工作簿；请在电子表格软件里重新另存为 .xlsx"}
)

// What a new file starts as. The headings are those that the readers know.
var (
	StarterSheet = &Entry{
		En: "Puzzle,Minutes,Needs,Gives\nSearch the shelf,5,,key\nOpen the desk,10,key,code\nOpen the door,8,code,\n",
		Zh: "谜题,分钟,需要,获得\n搜索书架,5,,钥匙\n打开书桌,10,钥匙,密码\n打开大门,8,密码,\n",
	}
	StarterMermaid = &Entry{En: "flowchart TD\n  a[Search the shelf] --> b[Open the door]\n", Zh: "flowchart TD\n  a[搜索书架] --> b[打开大门]\n"}
	StarterDOT     = &Entry{En: "digraph {\n  \"Search the shelf\" -> \"Open the door\"\n}\n", Zh: "digraph {\n  \"搜索书架\" -> \"打开大门\"\n}\n"}
)

// Requests that are refused before any work.
var (
	RequestForeignHost   = &Entry{En: "the workbench answers only to localhost and loopback addresses", Zh: "工作台只能通过 `localhost` 或本机回环地址访问"}
	RequestForeignPage   = &Entry{En: "the workbench answers only its own page", Zh: "工作台只响应它自己页面的请求"}
	RequestMustWait      = &Entry{En: "the workbench is busy with other requests", Zh: "工作台正忙于处理其他请求"}
	RequestIsNotJSON     = &Entry{En: "send the request with Content-Type: application/json", Zh: "发送请求时请带上 `Content-Type: application/json`"}
	RequestTooLarge      = &Entry{En: "the request is larger than %d MiB", Zh: "请求超过了 %d MiB"}
	RequestNotUnderstood = &Entry{En: "the request is not understood: %s", Zh: "无法解析请求：%s"}
	RequestGoesOn        = &Entry{En: "there is more after its object", Zh: "对象之后还有多余的内容"}
	RequestIsMalformed   = &Entry{En: "a field of the request has a value that it cannot take", Zh: "请求里有字段的取值无效"}
	RequestFieldIsWrong  = &Entry{En: "`%s`: %s", Zh: "`%s`：%s", Meaning: "a field of a request, and what is wrong with it"}
	RequestFieldIsOneOf  = &Entry{En: "`%s` is one of %s", Zh: "`%s` 只能是 %s 之一", Meaning: "a field of a request"}
)

// The workbench's limits.
var (
	WorkbenchOutOfTime     = &Entry{En: "the time ran out (raise %s)", Zh: "计算时间已用完（可以调高 %s）"}
	WorkbenchOutOfMemory   = &Entry{En: "the memory ran out (raise %s)", Zh: "内存已用完（可以调高 %s）"}
	WorkbenchLevelTooLarge = &Entry{
		En: "the workbench takes levels of up to %d MiB; the other commands take larger ones",
		Zh: "工作台只能处理不超过 %d MiB 的关卡；更大的关卡请用其他命令",
	}
	WorkbenchTooManyRooms = &Entry{
		En: "%d rooms are too many to lay out here; give them a `pos`, or use `wayout draw`",
		Zh: "%d 个房间太多，无法在这里自动排版；请给房间写上 `pos`，或改用 `wayout draw`",
	}
	WorkbenchSeedWrong     = &Entry{En: "%s must be a whole number from 0 to %s", Zh: "%s 必须是 0 到 %s 之间的整数"}
	WorkbenchCountTooLarge = &Entry{
		En: "the workbench generates at most %d of anything; `wayout generate` makes larger levels",
		Zh: "在工作台里生成关卡，每一项最多 %d 个；更大的关卡请用 `wayout generate`",
	}
)

// GameCutShort is said in the panel Play after an edit.
var GameCutShort = &Entry{
	En: "The game has gone back to before step %d, which the level no longer allows: %s.",
	Zh: "关卡修改后，第 %d 步已经走不通，试玩退回到了这一步之前：%s。",
}

// The summary of a position in the panel Play.
var (
	SummaryHolding   = &Entry{En: "Holding %s", Zh: "持有：%s", Meaning: "in the workbench"}
	SummaryFlagsOn   = &Entry{En: "On: %s", Zh: "已开启：%s", Meaning: "in the workbench"}
	SummarySeparator = &Entry{En: " · ", Zh: " · ", Meaning: "in the workbench"}
)

// What the single page says in every language at once, because no script need run for it.
var (
	PageIsStarting = &Entry{
		En: "Starting… If nothing happens, open this file in a recent Chrome, Edge or Firefox.",
		Zh: "正在启动……如果一直没有反应，请用较新的 Chrome、Edge 或 Firefox 浏览器打开这个文件。",
	}
	PageLicences = &Entry{En: "Licences", Zh: "许可证"}
)
