package catalog

// The parts of a level, where a message about YAML or JSON names one.
var (
	PartLevel     = &Entry{En: "a level", Zh: "关卡"}
	PartRoom      = &Entry{En: "a room", Zh: "房间"}
	PartDoor      = &Entry{En: "a door", Zh: "门"}
	PartAction    = &Entry{En: "an action", Zh: "动作"}
	PartCharacter = &Entry{En: "a character", Zh: "角色"}
	PartItem      = &Entry{En: "an item", Zh: "物品"}
	PartFlag      = &Entry{En: "a flag", Zh: "标志"}
)

// What a value is, and what it should be. A shape comes last in its sentence, so in
// Chinese a scalar brings the space that sets it apart.
var (
	ShapeNothing = &Entry{En: "nothing", Zh: "空的", Meaning: "a value that is empty"}
	ShapeList    = &Entry{En: "a list", Zh: "一个列表"}
	ShapeMapping = &Entry{En: "a mapping", Zh: "一组键值对"}
	ShapeScalar  = &Entry{En: "`%s`", Zh: " `%s`", Meaning: "a value, at the end of a sentence"}
	ShapeText    = &Entry{En: "text", Zh: "一段文字"}
	ShapeOneID   = &Entry{En: "one id", Zh: "单个标识"}
	ShapeBoolean = &Entry{En: "true or false", Zh: "是或否（`true` 或 `false`）"}
	ShapeChoice  = &Entry{En: "`%s` or `%s`", Zh: "两个取值之一（`%s` 或 `%s`）", Meaning: "the two values of a field"}
	ShapeNumber  = &Entry{En: "a whole number from %s to 1,000,000", Zh: "从 %s 到 1,000,000 的整数"}
	ShapeRange   = &Entry{En: "two numbers, [low, high]", Zh: "两个数 `[下限, 上限]`"}
	ShapePoint   = &Entry{En: "two numbers", Zh: "两个数"}
	ShapeEntries = &Entry{En: "one entry or a list", Zh: "单独一项或一个列表"}
	ShapeByID    = &Entry{En: "a mapping of ids", Zh: "以标识为键的键值对"}
)

// A value of the wrong shape, each mistake followed by its fixes.
var (
	WrongShape         = &Entry{En: "`%s` must be %s, not %s", Zh: "`%s` 应该是%s，这里却是%s"}
	PutTextInQuotes    = &Entry{En: "put the text in quotes", Zh: "给这段文字加上引号"}
	NameJustOne        = &Entry{En: "name just one, without brackets", Zh: "只写一个，不要加括号"}
	WriteTrueOrOmit    = &Entry{En: "write `%s: true`, or leave it out", Zh: "写成 `%s: true`，或者不写这个字段"}
	WriteOneOfTwo      = &Entry{En: "write one of the two", Zh: "从这两个里选一个"}
	WriteDigits        = &Entry{En: "write just the number, in digits", Zh: "只写阿拉伯数字"}
	ChangeOrOmitField  = &Entry{En: "change it, or leave the field out", Zh: "改一个值，或者不写这个字段"}
	ChooseSmallerUnit  = &Entry{En: "choose a smaller `unit`, so that every number is whole", Zh: "换一个更小的时间单位 `unit`，让所有数值都是整数"}
	WriteAList         = &Entry{En: "write a list like [a, b], and put an entry that holds a colon in quotes", Zh: "列表写成 `[甲, 乙]` 的样子；含有冒号的项要加引号"}
	WriteEachOnALine   = &Entry{En: "write each on its own line, with no `-` before it, like `%s`", Zh: "每个单独写一行，前面不加 `-`，例如 `%s`"}
	BeginEachDoor      = &Entry{En: "begin each door with `- `, like `%s`", Zh: "每扇门以 `- ` 开头，例如 `%s`"}
	WriteItLike        = &Entry{En: "write it like `%s`", Zh: "参照这样写：`%s`"}
	LevelIsNoMapping   = &Entry{En: "a level is a mapping of fields such as `rooms` and `doors`, and this is %s", Zh: "关卡应该由 `rooms`、`doors` 等字段组成，这里却是%s"}
	BeginWithRooms     = &Entry{En: "begin with `rooms:`; for a maze, dungeon graph or puzzle sheet, name its format with %s", Zh: "从 `rooms:` 写起；如果这是迷宫、地牢图或谜题表格，请用 %s 指明格式"}
	DoorIsNoMapping    = &Entry{En: "a door is a mapping with `from` and `to`, and this is %s", Zh: "门应该由 `from`、`to` 等字段组成，这里却是%s"}
	PartIsNoMapping    = &Entry{En: "%q is %s, which takes a mapping of fields, not %s", Zh: "“%s”是%s，后面应该写它的各个字段，这里却是%s"}
	IndentFieldFurther = &Entry{En: "if `%s` is a field of the one above, indent it further", Zh: "如果 `%s` 是上一项的字段，请再缩进一层"}
	IDIsNoText         = &Entry{En: "an id must be text, not %s", Zh: "标识应该是文字，这里却是%s"}
	FieldNameIsNoText  = &Entry{En: "the name of a field must be text, not %s", Zh: "字段名应该是文字，这里却是%s"}
	PutItInQuotes      = &Entry{En: "put it in quotes", Zh: "给它加上引号"}
)

// The fields of a part.
var (
	LaterVersion     = &Entry{En: "the level is in format version %s, and this program reads version 1", Zh: "这个关卡的格式版本是 %s，而本程序只能读取版本 1"}
	UseLaterProgram  = &Entry{En: "use a later wayout; if this numbers your own drafts, call it `x-version`", Zh: "请使用更新的 `wayout`；如果这是你自己的草稿编号，请把字段改名为 `x-version`"}
	PartHasNoField   = &Entry{En: "%s has no field `%s`", Zh: "%s没有 `%s` 这个字段"}
	FieldOfOtherPart = &Entry{En: "it is a field of %s: move it there, or check its indentation", Zh: "这是%s的字段：把它移过去，或者检查一下缩进"}
	LineUpID         = &Entry{En: "if it is an id, line it up with the others of its kind; a field of your own begins with `x-`", Zh: "如果这是一个标识，请和同类的标识对齐；自定义字段要以 `x-` 开头"}
	ItsFieldsAre     = &Entry{En: "its fields are %s; one of your own begins with `x-`", Zh: "可用的字段有 %s；自定义字段要以 `x-` 开头"}
	FieldHasNoName   = &Entry{En: "this field has no name", Zh: "这个字段没有名字"}
	NameTheField     = &Entry{En: "write its name before the colon", Zh: "在冒号前面写上字段名"}
	FieldTwice       = &Entry{En: "the field `%s` is given twice", Zh: "字段 `%s` 写了两次"}
	MergeFields      = &Entry{En: "merge the two, or check that no `- ` or id is missing above", Zh: "把两处合并，或者看看上面是不是漏了 `- ` 或标识"}
	FieldHasNoValue  = &Entry{En: "`%s` has no value, so it has no effect", Zh: "`%s` 没有值，所以不起作用"}
	GiveFieldAValue  = &Entry{En: "give it a value, as in `%s: true`, or remove it", Zh: "给它一个值，例如 `%s: true`，或者把它删掉"}
)

// The entries of a list or a bag.
var (
	EntryIsEmpty      = &Entry{En: "this entry of `%s` is empty", Zh: "`%s` 的这一项是空的"}
	FillInOrRemove    = &Entry{En: "fill it in, or remove it", Zh: "把它填上，或者删掉"}
	CountedTwice      = &Entry{En: "`%s` counts %q twice", Zh: "`%s` 里“%s”的数量写了两次"}
	GiveOneCount      = &Entry{En: "give it one count", Zh: "只保留一个数量"}
	HasNoCount        = &Entry{En: "%q has no count", Zh: "“%s”没有写数量"}
	WriteListOrCounts = &Entry{En: "write a list, like [rope, coin], or counts, like {coin: 2}", Zh: "写成列表，如 `[绳子, 硬币]`；或者写明数量，如 `{硬币: 2}`"}
	ReadAsOneItem     = &Entry{En: "%q is read as one item", Zh: "“%s”会被当成一件物品"}
	WriteListOrQuote  = &Entry{En: "for several write a list, like [a, b]; for one, put it in quotes", Zh: "如果是几件，请写成列表，如 `[甲, 乙]`；如果确实是一件，请加上引号"}
)

// YAML that is valid, but does not mean what its author did.
var (
	TagOnText            = &Entry{En: "YAML reads the `!` of `%s` as a tag, and would drop it", Zh: "YAML 会把 `%s` 里的 `!` 当成标签丢掉"}
	WriteNotOrQuote      = &Entry{En: "in a condition write `not %s`; put other text in quotes", Zh: "如果是条件，请写成 `not %s`；如果是普通文字，请加上引号"}
	TagOnCollection      = &Entry{En: "YAML reads this `!` as a tag, and would drop it", Zh: "YAML 会把这个 `!` 当成标签丢掉"}
	RemoveTag            = &Entry{En: "remove it; to negate a condition write `not`", Zh: "把它删掉；要否定一个条件，请用 `not`"}
	ColonWithoutSpace    = &Entry{En: "this colon has no space after it, so it is read as part of the text", Zh: "这个冒号后面没有空格，会被当成文字的一部分"}
	AddSpaceAfter        = &Entry{En: "add a space after it", Zh: "在冒号后面加一个空格"}
	CommaMakesNoList     = &Entry{En: "the comma in `%s` does not make a list", Zh: "`%s` 里只用逗号隔开，不算列表"}
	WideCommaMakesNoList = &Entry{En: "the full-width comma `，` in `%s` does not make a list", Zh: "`%s` 里用全角逗号 `，` 隔开，不算列表"}
	BracketOrQuote       = &Entry{En: "write `%s: [%s]`, or put one name that holds a comma in quotes", Zh: "写成 `%s: [%s]`；如果逗号是名字的一部分，请给名字加上引号"}
	CommaEndsValue       = &Entry{En: "within braces a comma ends the value of `%s`, which leaves `%s` standing alone", Zh: "在花括号里，`%s` 的值到逗号就结束了，后面的 `%s` 落了单"}
	BracketTheEntries    = &Entry{En: "write `%s: [%s]`", Zh: "写成 `%s: [%s]`"}
	QuoteOrGiveValue     = &Entry{En: "write `%s: %q`, or give `%s` a colon and a value", Zh: "写成 `%s: %q`，或者给 `%s` 补上冒号和值"}
)

// Punctuation that a Chinese keyboard or a word processor types in place of YAML's or
// JSON's.
var (
	MistypedSign     = &Entry{En: "this `%s` is a %s, which is read as part of the text", Zh: "这个 `%s` 是%s，会被当成文字的一部分"}
	MistypedSpace    = &Entry{En: "this is a %s, which does not count as a space here", Zh: "这是一个%s，在这里不能当空格用"}
	TypeSignInstead  = &Entry{En: "type `%s` in its place", Zh: "换成半角的 `%s`"}
	TypePlainSpaces  = &Entry{En: "type plain spaces in its place", Zh: "换成普通的半角空格"}
	TypeSpacesForTab = &Entry{En: "type spaces in its place", Zh: "换成空格"}
	FullWidthColon   = &Entry{En: "full-width colon", Zh: "全角冒号"}
	ListingComma     = &Entry{En: "Chinese comma", Zh: "顿号"}
	FullWidthComma   = &Entry{En: "full-width comma", Zh: "全角逗号"}
	FullWidthSpace   = &Entry{En: "full-width space", Zh: "全角空格"}
	FullWidthBrace   = &Entry{En: "full-width brace", Zh: "全角花括号"}
	FullWidthBracket = &Entry{En: "full-width bracket", Zh: "全角方括号"}
	FullWidthDash    = &Entry{En: "full-width dash", Zh: "全角连字符"}
	NoBreakSpace     = &Entry{En: "no-break space", Zh: "不换行空格"}
	LongDash         = &Entry{En: "long dash", Zh: "破折号"}
	CurlyQuote       = &Entry{En: "curly quote", Zh: "中文引号"}
	TabCharacter     = &Entry{En: "tab", Zh: "制表符", Meaning: "the character"}
)
