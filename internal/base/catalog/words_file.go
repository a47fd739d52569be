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
	SaveSheetAsCSV    = &Entry{En: "save the sheet as CSV", Zh: "把表格另存为 CSV"}
	FileIsEmpty       = &Entry{En: "the file is empty", Zh: "文件是空的"}
	StartFromExample  = &Entry{En: "`wayout example` lists levels to start from", Zh: "运行 `wayout example` 可以列出示例关卡，挑一个改起"}
)
