package sheet

// This file is the table of the words that people write in sheets. The words of a list
// are separated by "|", in small letters and simplified characters. An English word
// stands for its plural too.

// A column is what one column of a puzzle sheet means. Where a heading has words of
// several columns, the first in this order counts: "Players needed" is the players,
// and "Required puzzles" the needs.
type column uint8

const (
	shortestColumn column = iota // the low end of the range
	longestColumn                // its high end
	minutesColumn
	playersColumn
	finalColumn
	hintColumn
	resetColumn
	opensColumn
	usesColumn
	givesColumn
	needsColumn
	solutionColumn
	roomColumn
	numberColumn
	puzzleColumn
	unknownColumn
)

// isList reports whether a column lists names. A sheet may spread a list over several columns.
func (c column) isList() bool { return opensColumn <= c && c <= needsColumn }

// headingWords holds the words for each column.
var headingWords = [unknownColumn]struct {
	exact string // mean the column when they are the whole heading; of two, the earlier counts
	vague string // may mean it, as any word does within a phrase, if the cells below bear that out
	never string // show that a phrase is about something else, as in "Reset time"
}{
	puzzleColumn: {
		exact: "puzzle|谜题|puzzle name|puzzle title|谜题名称|谜题名|name|名称",
		vague: "riddle|task|challenge|title|step|step name|activity|mission|game|lock|station|名字|题目|任务|机关|关卡|环节|步骤|步骤名称|谜|解谜点",
		never: describing + "|count|total|designer|author|owner|数量|设计师|负责人",
	},
	numberColumn: {
		exact: "#|no|id|序号|编号|number|题号",
		vague: "nr|num|ref|order|seq|sequence|step|顺序|序|步骤",
		never: describing + "|of|serial|phone|part|型号",
	},
	minutesColumn: {
		exact: "minute|分钟|duration|time|min|用时|时长|耗时|时间",
		vague: "how long|length|estimate|seconds|sec|hour|hr|分|秒|秒数|小时|分钟数|预估|消耗时间",
		never: describing + "|start|begin|end|finish|limit|cumulative|running|elapsed|remaining|left|day|period|clock|stamp|" +
			"reset|setup|set up|build|hint|delay|updated|created|开始|结束|累计|累积|剩余|时限|限时|限制|复位|重置|还原|布置|提示|更新|创建|时间点|得分|评分|分数|分值|积分",
	},
	shortestColumn: {
		vague: "min time|minimum time|min minute|min duration|time min|shortest|fastest|best case|optimistic|最短|最快|最少用时",
	},
	longestColumn: {
		vague: "max time|maximum time|max minute|max duration|time max|longest|slowest|worst case|pessimistic|最长|最慢|最多用时",
	},
	playersColumn: {
		exact: "player|人数|people",
		vague: "person|min player|min people|min # player|min number of player|participant|team size|group size|headcount|玩家|玩家数|几人|人手|人员",
		never: describing + "|max|maximum|staff|最多|最大|上限|工作人员",
	},
	finalColumn: {
		exact: "final|终点",
		vague: "finale|end|ending|last|goal|win|exit|最终|最后|终局|结局|通关|终极",
		never: describing,
	},
	needsColumn: {
		exact: "need|需要|requires|depends on|prerequisite|pre requisite|prereq|dependency|dependencies|前置条件|前置|依赖|前提条件",
		vague: "require|required|requirement|needed|depend|dependent on|relies on|dep|after|follows|predecessor|precondition|condition|input|" +
			"players need|玩家需要|玩家所需|previous|by|with|blocked by|unlocked by|opened by|gated by|triggered by|to unlock|to open|unlock condition|unlock requirement|solve first|done first|" +
			"所需|需求|需|必需|必备|前提|先决|条件|前序|输入|紧前|上一步|先完成|解锁条件|开启条件|解锁所需|开启所需|触发条件|获得条件|被|由",
		never: describing + "|batteries|battery|power|staff|repair|skill|电池|维修",
	},
	usesColumn: {
		exact: "uses|消耗|consumes",
		vague: "use|used|used up|uses up|consume|consumed|spend|spent|使用|用掉|耗用|花费",
		never: describing + "|batteries|battery|power|tech|technology|电池",
	},
	givesColumn: {
		exact: "gives|获得|reward|产出|奖励",
		vague: "give|given|gain|gained|get|yield|output|produce|provide|reveal|revealed|result|outcome|obtain|obtained|receive|received|" +
			"players get|players find|players receive|玩家获得|玩家得到|found|award|grant|contain|contents|inside|prize|loot|得到|获取|可得|所得|输出|掉落|给出|提供|结果|收获",
		never: describing + "|by|from|来源|方式",
	},
	roomColumn: {
		exact: "room|房间|area|区域|location|位置|地点|场景",
		vague: "zone|place|where|space|scene|found in|located in|空间|分区|所在",
		never: describing + "|size|面积",
	},
	opensColumn: {
		exact: "opens|开启|unlocks|解锁",
		vague: "open|opened|unlock|unlocked|leads to|lead to|next|enable|enabled|trigger|triggered|activate|activated|blocks|successor|followed by|access to|gives access|" +
			"needed for|needed by|required for|required by|prerequisite for|prerequisite of|used by|used in|used for|used on|" +
			"用于|打开|开放|触发|通往|通向|后续|后置|下一|下一步|紧后",
		never: describing,
	},
	hintColumn: {
		exact: "hint|提示",
		vague: "nudge|提示语|提示词",
		never: "count|number of|次数|数量",
	},
	solutionColumn: {
		exact: "solution|答案|answer|解法|谜底",
		vague: "code|combination|password|walkthrough|how to solve|how to open|final code|final answer|unlock code|" +
			"密码|解答|攻略|解题|解谜方法|解锁方式|解锁方法|开启方式|最终答案|最终密码|解锁密码",
		never: describing,
	},
	resetColumn: {
		exact: "reset|复位|重置",
		vague: "resetting|还原|恢复|复原|归位",
		never: "by|人",
	},
}

// describing are words for a column that says something about another.
const describing = "description|desc|type|kind|category|difficulty|note|comment|status|cost|price|photo|image|picture|link|theme|" +
	"描述|说明|简介|类型|类别|分类|难度|备注|状态|成本|价格|图片|照片|主题"

// fillers may stand in a heading without casting doubt on it.
const fillers = "a|an|the|of|to|in|it|is|s|m|h|mm|hh|ss|and|or|for|per|this|what|which|how many|est|estimated|expected|approx|approximate|avg|average|typical|" +
	"must|should|be|do|you|they|solved|completed|target|planned|minimum|solve|solving|complete|completion|take|taken|come|item|thing|object|prop|key|clue|text|content|instruction|" +
	"after solving|after completion|when solved|once solved|first|1st|2nd|3rd|third|预计|估计|预期|平均|计划|参考|建议|大约|最少|至少|所属|完成|解谜|破解|道具|物品|线索|内容|方法|方式|是否|为|的|后|可|数|第|级|次|关|题|项|品|物|参与"

// unitSigns holds the ways to name a unit of time that only sheets have. The usual
// words are those of package narrate.
var unitSigns = [...]struct {
	seconds float64
	words   string
}{
	{1, `秒数|"|''|′′|”`},
	{60, "分钟数|'|′|’"},
}

// The words of cells.
const (
	nothingWords  = "|-|--|---|–|—|——|/|\\|n/a|none|(none)|nothing|无|(无)|没有|暂无"
	dittoWords    = "ditto|same as above|同上|〃"
	anywhereWords = "any|anywhere|任意|不限"
	yesWords      = "yes|y|x|true|1|1.0|1,0|final|是|对|终点|✓|✔|✔️|√|✅|☑|☑️|★"
	noWords       = "no|n|false|0|0.0|0,0|否|不是|✗|✘|❌|☐"

	wholeTeamWords = "all|all players|everyone|everybody|team|whole team|full team|the whole team|全员|全体|全部|全队|所有|所有人|所有玩家|全体玩家"
	onePlayerWords = "any|anyone|solo|one|单人|任意|不限"

	// In the needs.
	startWords    = "start|game start|at start|no|nil|na|0|开始|开局|初始|起点|游戏开始|不需要"
	previousWords = "previous|previous puzzle|previous row|上一题|上一关|上一步|上一个"
	allAboveWords = "all|everything|all above|all of the above|all the above|all previous|all puzzles|all others|all other puzzles|" +
		"全部|所有|以上全部|以上所有|全部谜题|所有谜题"

	totalWords = "total|subtotal|sub total|sub-total|grand total|sum|average|" +
		"合计|总计|小计|汇总|总和|共计|总共|平均"

	// The heading of a log's column that tells its games apart.
	gameWords = "game|session|run|team|group|booking|date|场次|局次|局|场|队伍|组别|游戏|日期"

	// Above the headings.
	timeLimitWords = "time limit|limit|game length|game time|game duration|time allowed|时限|限时|时间限制|游戏时长|游戏时间|游戏时限"
	teamWords      = "player|number of players|# of players|# players|team size|group size|people|人数|玩家人数|玩家数|游戏人数|队伍人数"
)

// traditional holds the characters of these words that Taiwan and Hong Kong write
// otherwise, each before its simplified form.
const traditional = "謎谜題题稱称號号編编鐘钟時时長长間间數数終终點点條条賴赖獲获產产獎奖勵励區区場场開开啟启鎖锁復复複复預预計计關关機机務务環环節节" +
	"驟骤順顺結结剩剩餘余積积還还員员後后決决輸输費费給给續续觸触發发碼码說说類类難难備备註注狀状態态線线內内無无總总匯汇體体隊队戲戏約约個个單单對对"
