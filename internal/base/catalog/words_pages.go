package catalog

// Files that hold several levels: the sheets of a workbook, the pages of a drawing,
// the charts of a Markdown file.
var (
	UsagePage = &Entry{
		En: "which sheet, page or chart of the file to read, counting from 1",
		Zh: "读取文件里的第几张工作表、第几页或第几张图，从 1 数起",
	}
	NoSuchPage  = &Entry{En: "there is no page %d in this file", Zh: "这个文件没有第 %d 页"}
	PagesOfFile = &Entry{
		En:    "give %s a number from 1 to %d",
		EnOne: "leave out %s: the file has only %d page",
		Zh:    "这个文件共有 %[2]d 页：请改正或去掉 %[1]s",
	}
)
