package catalog

// What YAML makes of a `#` in a name.
var (
	HashCutsValue     = &Entry{En: "`%s` is left out, because a `#` after a space begins a comment", Zh: "`%s` 没有被读入：空格后面的 `#` 表示注释的开始"}
	QuoteNameWithHash = &Entry{En: "put the name in quotes, as in `\"key #1\"`", Zh: "给名字加上英文引号，如 `\"钥匙 #1\"`"}
	QuoteOrSpaceHash  = &Entry{
		En: "put the whole value in quotes, as in `\"key #1\"`; or, if it is a comment, put a space after the `#`",
		Zh: "给整个值加上英文引号，如 `\"钥匙 #1\"`；如果它确实是注释，就在 `#` 后面加一个空格",
	}
)

// Charts that Mermaid refuses to draw.
var (
	MermaidTooLong = &Entry{
		En: "this chart has %d characters, and Mermaid draws none with more than %d unless its `maxTextSize` is raised",
		Zh: "这张图有 %d 个字符，而 Mermaid 最多只画 %d 个字符的图，除非调高它的 `maxTextSize`",
	}
	MermaidTooManyLinks = &Entry{
		En: "this chart has %d links, and Mermaid 11 draws none with more than %d unless its `maxEdges` is raised",
		Zh: "这张图有 %d 条连线，而 Mermaid 11 最多只画 %d 条连线的图，除非调高它的 `maxEdges`",
	}
	DrawInAnotherFormat = &Entry{En: "draw it as HTML or SVG", Zh: "改用 HTML 或 SVG 格式来画"}
)
