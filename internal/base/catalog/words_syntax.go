package catalog

// What a parser of JSON, DOT or conditions needs next.
var (
	WantsEndOfFile      = &Entry{En: "the end of the file", Zh: "文件的结尾"}
	WantsValue          = &Entry{En: "a value", Zh: "一个值"}
	WantsQuotedName     = &Entry{En: "a name in double quotes", Zh: "带双引号的字段名"}
	WantsColon          = &Entry{En: "`:`", Zh: "冒号 `:`"}
	WantsCommaOrBracket = &Entry{En: "`,` or `%s`", Zh: "逗号 `,` 或右括号 `%s`"}
	WantsDigraph        = &Entry{En: "`digraph`", Zh: "关键字 `digraph`"}
	WantsOpeningBrace   = &Entry{En: "`{`", Zh: "左花括号 `{`"}
	WantsRoomOrBrace    = &Entry{En: "a node or `}`", Zh: "节点或右花括号 `}`"}
	WantsPort           = &Entry{En: "a port", Zh: "端口名"}
	WantsAttribute      = &Entry{En: "an attribute or `]`", Zh: "属性或右方括号 `]`"}
	WantsEquals         = &Entry{En: "`=`; a label that holds a comma goes in double quotes", Zh: "等号 `=`（含有逗号的标签要加双引号）"}
	WantsName           = &Entry{En: "a name", Zh: "一个名字"}
	WantsRoomName       = &Entry{En: "a room", Zh: "一个房间", Meaning: "what a condition needs next"}
	WantsClosingBracket = &Entry{En: "`)`", Zh: "右括号 `)`"}
	WantsKeywordOrEnd   = &Entry{En: "`and`, `or` or the end", Zh: "连接词 `and`、`or` 或条件的结尾"}
)

// The syntax of JSON, each mistake followed by its fix.
var (
	JSONEnds            = &Entry{En: "the JSON ends where it needs %s", Zh: "JSON 没有写完，后面还缺%s"}
	CloseBracketsOfFile = &Entry{En: "close every { and [, and check that the file is complete", Zh: "给每个 `{` 和 `[` 配上右括号，并检查文件是否完整"}
	JSONHas             = &Entry{En: "the JSON has `%s` where it needs %s", Zh: "JSON 里这个位置应该是%[2]s，却出现了 `%[1]s`"}
	JSONPunctuation     = &Entry{En: "JSON puts names and text in double quotes, and a comma between entries", Zh: "JSON 的字段名和文字都要加双引号，各项之间用逗号隔开"}
	JSONOpenQuote       = &Entry{En: `this text opens a " that its line does not close`, Zh: "这段文字以 `\"` 开头，到行末也没有闭合"}
	JSONCloseQuote      = &Entry{En: `add the closing ", and write a line break as \n`, Zh: "补上结尾的 `\"`；换行要写成 `\\n`"}
	JSONBadEscape       = &Entry{En: "this text has a backslash or control character that JSON does not allow", Zh: "这段文字里有 JSON 不允许的反斜杠或控制字符"}
	JSONDoubleBackslash = &Entry{En: `write a backslash as \\`, Zh: "反斜杠要写成 `\\\\`"}
	JSONBadWord         = &Entry{En: "`%s` is not a JSON value", Zh: "`%s` 不是有效的 JSON 值"}
	JSONQuoteText       = &Entry{En: "put text in double quotes, and write true, false and null in small letters", Zh: "文字要加双引号；`true`、`false` 和 `null` 要小写"}
)

// The documents and aliases of YAML.
var (
	YAMLSecondDocument  = &Entry{En: "a second YAML document begins here", Zh: "从这里开始是第二个 YAML 文档"}
	YAMLRemoveSeparator = &Entry{En: "remove the `---`, or give each level its own file", Zh: "删掉 `---`，或者每个关卡单独存一个文件"}
	YAMLOnlyComments    = &Entry{En: "the file is empty apart from comments", Zh: "文件里除了注释什么也没有"}
	NameMazeFormat      = &Entry{En: "if it is a maze, name its format with %s maze", Zh: "如果这是迷宫，请用 %s 把格式指定为 `maze`"}
	YAMLAliasInItself   = &Entry{En: "the alias *%s contains itself", Zh: "别名 `*%s` 包含了它自己"}
	YAMLMoveAlias       = &Entry{En: "move it out of the value that it names", Zh: "把它移到它所引用的值外面"}
	YAMLAliasesTooLarge = &Entry{En: "the aliases expand to more than the limit of 1,000,000 values or 64 MiB", Zh: "别名展开后超过了 1,000,000 个值或 64 MiB 的上限"}
	YAMLFewerAliases    = &Entry{En: "use fewer aliases within aliases", Zh: "少用层层嵌套的别名"}
	YAMLMergesNoMapping = &Entry{En: "`<<` merges mappings, and this is not one", Zh: "`<<` 只能合并键值对，而这里不是键值对"}
)

// The syntax of YAML, each mistake followed by its fix.
var (
	YAMLControlCharacter    = &Entry{En: "YAML does not allow the control character %s", Zh: "YAML 里不能有控制字符 %s"}
	DeleteCharacter         = &Entry{En: "delete it", Zh: "把这个字符删掉", Meaning: "a character"}
	YAMLUnknownAlias        = &Entry{En: "a value that begins with `*` is an alias, and no `&` above defines this one", Zh: "以 `*` 开头的值是别名，但上文没有用 `&` 定义过它"}
	YAMLCheckAlias          = &Entry{En: "check its spelling; for text, put the whole value in single quotes", Zh: "检查一下拼写；如果是普通文字，请给整个值加上单引号"}
	YAMLOpenQuote           = &Entry{En: "this quotation mark is not closed", Zh: "这个引号没有闭合"}
	YAMLCloseQuote          = &Entry{En: "add the closing one", Zh: "补上结尾的引号"}
	YAMLBadEscape           = &Entry{En: "a backslash in double quotes begins an escape, and this is not one", Zh: "双引号里的反斜杠表示转义，而这里不是有效的转义"}
	YAMLDoubleBackslash     = &Entry{En: `use single quotes, or write \\`, Zh: "改用单引号，或者写成 `\\\\`"}
	YAMLBadFirstCharacter   = &Entry{En: "a value without quotes cannot begin with this character", Zh: "不加引号的值不能以这个字符开头"}
	YAMLQuoteValue          = &Entry{En: "put the whole value in single quotes", Zh: "给整个值加上单引号"}
	YAMLTextAfterQuote      = &Entry{En: "the value goes on after its closing quotation mark", Zh: "引号已经闭合，后面却还有内容"}
	YAMLQuoteTheQuotes      = &Entry{En: `put the whole value in single quotes, as in '"salt and pepper" or key'`, Zh: "给整个值加上单引号，例如 `'\"盐和胡椒\" or 钥匙'`"}
	YAMLOpenBracket         = &Entry{En: "this bracket is not closed, or a comma is missing within it", Zh: "这个括号没有闭合，或者里面少了逗号"}
	YAMLCloseBracket        = &Entry{En: "end the entry with its `}` or `]`", Zh: "在这一项的末尾补上 `}` 或 `]`"}
	YAMLEndsInBrackets      = &Entry{En: "the file ends within brackets", Zh: "括号还没有闭合，文件就结束了"}
	CloseBrackets           = &Entry{En: "close every { and [", Zh: "给每个 `{` 和 `[` 配上右括号"}
	YAMLMissingComma        = &Entry{En: "a comma or a closing bracket is missing before this", Zh: "这前面少了一个逗号或右括号"}
	YAMLAddComma            = &Entry{En: "add it; put text that holds any of , : [ ] { } in quotes", Zh: "把它补上；含有 `, : [ ] { }` 这些符号的文字要加引号"}
	YAMLMissingColon        = &Entry{En: "this line has no colon with a space after it", Zh: "这一行缺少后面带空格的冒号"}
	YAMLAddColon            = &Entry{En: "write `name: value`, or `name:` for an id with every default", Zh: "写成 `名字: 值`；如果是全部取默认值的标识，写成 `名字:`"}
	YAMLSecondColon         = &Entry{En: "a second colon on this line would begin another field", Zh: "这一行的第二个冒号会被当成又一个字段的开始"}
	YAMLOneFieldALine       = &Entry{En: "give each field its own line; if the colon is part of the text, put the whole value in single quotes", Zh: "每个字段单独写一行；如果冒号是文字的一部分，请给整个值加上单引号"}
	YAMLIndentedTooFar      = &Entry{En: "this line is indented as if it went on with the value above", Zh: "按这一行的缩进，它会被当成上一个值的后半段"}
	YAMLLineUpField         = &Entry{En: "line it up with its neighbours, and check that the line above has a space after its `:` and any `-`", Zh: "和同级的行对齐，并检查上一行的 `:` 和 `-` 后面有没有空格"}
	YAMLStrayIndentation    = &Entry{En: "the indentation of this line matches nothing above it", Zh: "这一行的缩进和上面哪一层都对不上"}
	YAMLLineUpEntry         = &Entry{En: "line it up with its neighbours; every entry of a list begins with `- `", Zh: "和同级的行对齐；列表的每一项都以 `- ` 开头"}
	YAMLTabIndentation      = &Entry{En: "this line mixes tabs into its indentation", Zh: "这一行的缩进里混进了制表符"}
	YAMLIndentWithSpaces    = &Entry{En: "indent with spaces only", Zh: "缩进只用空格"}
	YAMLBadDirective        = &Entry{En: "a line that begins with `%%` is a directive of YAML, and this one is not valid here", Zh: "以 `%%` 开头的行是 YAML 的指令，而这条指令在这里无效"}
	YAMLRemoveDirective     = &Entry{En: "remove the line, or begin it with `#` to make it a comment", Zh: "删掉这一行，或者在行首加 `#` 把它变成注释"}
	YAMLCommentWithoutSpace = &Entry{En: "a comment needs a space before its `#`", Zh: "注释的 `#` 前面要有空格"}
	YAMLSpaceBeforeComment  = &Entry{En: "add the space; if the `#` is part of the text, put the whole value in single quotes", Zh: "补上空格；如果 `#` 是文字的一部分，请给整个值加上单引号"}
	YAMLListOnSameLine      = &Entry{En: "a `- ` here would begin a list in the middle of a line", Zh: "这里的 `- ` 会被当成列表的开头，但列表不能从一行的中间开始"}
	YAMLListOnOwnLines      = &Entry{En: "give each entry its own line; if the dash is part of the text, put the whole value in single quotes", Zh: "每一项单独写一行；如果 `-` 是文字的一部分，请给整个值加上单引号"}
	YAMLBadBlockText        = &Entry{En: "a `|` or `>` here begins text of several lines, which must start on the next line", Zh: "这里的 `|` 或 `>` 表示多行文字，文字要从下一行开始写"}
	YAMLMoveBlockText       = &Entry{En: "move the text to the next line and indent it, or put the whole value in single quotes", Zh: "把文字移到下一行并缩进，或者给整个值加上单引号"}
	YAMLTextAfterEnd        = &Entry{En: "the YAML document has ended before this", Zh: "YAML 文档在这之前就已经结束了"}
	YAMLCheckLayout         = &Entry{En: "check the brackets and indentation; put text with punctuation in quotes", Zh: "检查括号和缩进；带标点的文字要加引号"}
)

// Any other error of the YAML library. Its own words are English, so the Chinese
// leaves them out.
var (
	YAMLInvalid = &Entry{En: "this is not valid YAML: %s", Zh: "这里不符合 YAML 的语法%.0s"}
)

// The syntax of a condition, each mistake followed by its fixes.
var (
	CondEnds         = &Entry{En: "the condition ends where it needs %s", Zh: "条件没有写完，后面还缺%s"}
	CondFinish       = &Entry{En: "finish it, or remove its last word or sign", Zh: "把它写完，或者删掉最后一个词或符号"}
	CondHas          = &Entry{En: "the condition has `%s` where it needs %s", Zh: "条件里这个位置应该是%[2]s，却出现了 `%[1]s`"}
	CondQuoteName    = &Entry{En: `put a name that holds a keyword or sign in double quotes, as in '"salt and pepper"'`, Zh: "含有关键字或符号的名字要加双引号，例如 `'\"盐+胡椒\"'`"}
	CondJoinWithAnd  = &Entry{En: "join the parts with `and`, or write a list: [a, b]", Zh: "用 `and` 连接各个部分，或者写成列表：`[甲, 乙]`"}
	CondJoinWithOr   = &Entry{En: "join the choices with `or`", Zh: "任选其一的条件要用 `or` 连接"}
	CondPairBrackets = &Entry{En: "check that the brackets pair up and are not empty", Zh: "检查括号是否成对，里面是否为空"}
	CondOpenQuote    = &Entry{En: `the condition opens a " that it does not close`, Zh: "条件里的 `\"` 没有闭合"}
	CondCloseQuote   = &Entry{En: `add the closing "`, Zh: "补上结尾的 `\"`"}
	CondOpenBracket  = &Entry{En: "the condition opens a `(` that it does not close", Zh: "条件里的 `(` 没有闭合"}
	CondCloseBracket = &Entry{En: "add the `)`", Zh: "补上 `)`"}
	CondTooDeep      = &Entry{En: "the condition is nested more than %d deep", Zh: "条件的嵌套超过了 %d 层"}
	CondFlatten      = &Entry{En: "remove brackets and `not`s that it does not need", Zh: "删掉多余的括号和 `not`"}
	CondModuloZero   = &Entry{En: "`time %% 0` divides by zero", Zh: "`time %% 0` 的除数是零"}
	CondGiveCycle    = &Entry{En: "put the length of the cycle after `%%`, at least 1", Zh: "在 `%%` 后面写周期的长度，至少为 1"}
	CondNeedsNumber  = &Entry{En: "`%s` must be followed by a whole number from 0 to 1,000,000", Zh: "`%s` 后面必须是从 0 到 1,000,000 的整数"}
	CondWriteNumber  = &Entry{En: "write it like `coin >= 2` or `time %% 4 == 0`", Zh: "参照这样写：`硬币 >= 2` 或 `time %% 4 == 0`"}
)
