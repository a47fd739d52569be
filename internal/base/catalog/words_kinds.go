package catalog

// A file that is no level. Each message is the whole of what is said, with its advice.
var (
	FileOfOtherKind = &Entry{
		En: "this is another kind of file (%s), not a level; wayout reads its own YAML and JSON, puzzle sheets, puzzle charts, key mazes and dungeon graphs",
		Zh: "这是另一种文件（%s），不是关卡；wayout 能读取自己的 YAML 和 JSON 关卡、谜题表格、谜题流程图、钥匙迷宫和地牢图",
	}
	FileIsPicture = &Entry{
		En: "this is a picture (%s), not a level; if it shows a puzzle chart, give the draw.io, Mermaid or Graphviz file that it was made from",
		Zh: "这是一张图片（%s），不是关卡；如果画的是谜题流程图，请改用生成它的 draw.io、Mermaid 或 Graphviz 文件",
	}
	FileIsOtherWorkbook = &Entry{
		En: "this kind of workbook (%s) cannot be read; save it as .xlsx, or save the sheet as CSV",
		Zh: "无法读取这种工作簿（%s）；请另存为 .xlsx，或把表格另存为 CSV",
	}
	FileIsOldOffice = &Entry{
		En: "this is an Office file of an old kind, such as .xls or .doc, or one with a password; save a workbook as .xlsx with no password, or its sheet as CSV",
		Zh: "这是旧版的 Office 文件（如 .xls、.doc），或者设有密码；如果是工作簿，请另存为不带密码的 .xlsx，或把表格另存为 CSV",
	}
	FileIsTileMap = &Entry{
		En: "this is a file of the map editor %s, not a level; write its rooms, doors and keys as one (`wayout example` lists levels to start from)",
		Zh: "这是地图编辑器 %s 的文件，不是关卡；请把其中的房间、门和钥匙写成关卡（运行 `wayout example` 可以查看示例）",
	}
	FileHasNoLevelFields = &Entry{
		En: "this is another kind of file, not a level: it has no `rooms`, `doors`, `actions` or `goal` (`wayout example` lists levels to start from)",
		Zh: "这是另一种文件，不是关卡：里面没有 `rooms`、`doors`、`actions` 或 `goal`（运行 `wayout example` 可以查看示例）",
	}
)
