package catalog

// What only Windows gives cause for.
var (
	NoFileMatches = &Entry{En: "no file matches %s", Zh: "没有文件与 %s 匹配"}
	FileIsInUse   = &Entry{En: "it is open in another program, or read-only", Zh: "它正被别的程序打开，或者是只读文件"}
)
