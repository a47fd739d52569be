package catalog

// Punctuation, for joining phrases.
var (
	Comma     = &Entry{En: ", ", Zh: "，", Meaning: "between clauses"}
	ListComma = &Entry{En: ", ", Zh: "、", Meaning: "between the things in a list"}
	Semicolon = &Entry{En: "; ", Zh: "；"}
	Space     = &Entry{En: " ", Zh: "", Meaning: "between sentences"}
	listAnd   = &Entry{En: " and ", Zh: "和"}
	clauseAnd = &Entry{En: " and ", Zh: "，而且", Meaning: "between clauses"}
	listOr    = &Entry{En: " or ", Zh: "或"}

	Sentence  = &Entry{En: "%s.", Zh: "%s。"}
	Labelled  = &Entry{En: "%s: %s", Zh: "%s：%s"}
	Bracketed = &Entry{En: "%s (%s)", Zh: "%s（%s）"}
	Quoted    = &Entry{En: `"%s"`, Zh: "“%s”"}
	// MarkedName sets a name off in a language that has no spaces to do so.
	MarkedName = &Entry{En: "%s", Zh: "“%s”", Meaning: "a name in a sentence"}
)

// Counts of things.
var (
	Players = &Entry{En: "%d players", EnOne: "%d player", Zh: "%d 人"}
	Steps   = &Entry{En: "%d steps", EnOne: "%d step", Zh: "%d 步"}
)

// The frame of a diagnostic.
var (
	SeverityError   = &Entry{En: "error", Zh: "错误"}
	SeverityWarning = &Entry{En: "warning", Zh: "警告"}
	SeverityNote    = &Entry{En: "note", Zh: "说明"}
	FixLabel        = &Entry{En: "fix", Zh: "建议"}
	Label           = &Entry{En: "%s: ", Zh: "%s："}
	MoreMistakes    = &Entry{En: "there are more mistakes than these %d", Zh: "除了这 %d 处，还有更多错误"}
	MoreLikeThese   = &Entry{En: "from here on, the file has more to look at than the %d places listed", Zh: "除了列出的 %d 处，从这里起还有更多需要留意的地方"}
	DidYouMean      = &Entry{En: "did you mean %q?", Zh: "是不是想写“%s”？"}
	DidYouMeanCode  = &Entry{En: "did you mean `%s`?", Zh: "是不是想写 `%s`？"}
)

// Files, limits and languages.
var (
	CannotRead       = &Entry{En: "cannot read %s: %s", Zh: "无法读取 %s：%s"}
	CannotWrite      = &Entry{En: "cannot write %s: %s", Zh: "无法写入 %s：%s"}
	NoSuchFile       = &Entry{En: "no such file or directory", Zh: "没有这个文件或文件夹"}
	PermissionDenied = &Entry{En: "permission denied", Zh: "没有权限"}
	IsFolder         = &Entry{En: "is a directory", Zh: "这是一个文件夹"}
	NotFolder        = &Entry{En: "not a directory", Zh: "路径中有一段不是文件夹"}
	DiskFull         = &Entry{En: "no space left on device", Zh: "磁盘已满"}
	FileTooLarge     = &Entry{En: "the file is larger than the limit of 64 MiB", Zh: "文件超过了 64 MiB 的上限"}
	SplitLevel       = &Entry{En: "split the level", Zh: "把关卡拆分成几个"}

	MemoryLimitReached = &Entry{En: "the memory limit was reached", Zh: "内存已达上限"}
	WorkLimitReached   = &Entry{En: "the work limit was reached", Zh: "搜索量已达上限"}

	noSuchLanguage = &Entry{En: "there is no language %q: use %s", Zh: "不支持语言“%s”：请用 %s"}
)
