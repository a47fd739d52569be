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
