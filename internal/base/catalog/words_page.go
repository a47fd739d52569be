package catalog

// LanguageName is each language's name for itself.
var LanguageName = &Entry{En: "English", Zh: "中文"}

// These are said by the workbench, and by a page that holds one picture.
var (
	PictureNotLaidOut = &Entry{En: "The picture could not be laid out: %s", Zh: "图片排版失败：%s"}
	ZoomIn            = &Entry{En: "Zoom in", Zh: "放大"}
	ZoomOut           = &Entry{En: "Zoom out", Zh: "缩小"}
	ZoomToFit         = &Entry{En: "Fit", Zh: "适应窗口"}
)

// PageWords has all that the workbench's page says by itself, under the key by which
// the page asks for it. The page fills in the arguments, and knows only %s and %d.
// After a change to the keys or to their arguments, run
//
//	go test ./internal/app/assets -update
var PageWords = map[string]*Entry{
	// Punctuation and units.
	"text.space":    Space,
	"text.sentence": Sentence,
	"text.labelled": Labelled,
	"unit.ticks":    Ticks,
	"unit.minutes":  Minutes,

	// The toolbar and its menus.
	"toolbar.open":      {En: "Open", Zh: "打开", Meaning: "a button"},
	"toolbar.yourFile":  {En: "Your file", Zh: "你的文件"},
	"toolbar.generate":  {En: "Generate…", Zh: "生成…"},
	"toolbar.download":  {En: "Download", Zh: "下载"},
	"toolbar.save":      {En: "Save", Zh: "保存"},
	"toolbar.language":  {En: "Language", Zh: "语言"},
	"toolbar.dark":      {En: "Dark colours", Zh: "深色模式"},
	"toolbar.theme":     {En: "Light or dark", Zh: "切换浅色或深色"},
	"download.level":    {En: "The level", Zh: "关卡文件"},
	"download.svg":      {En: "Picture as SVG", Zh: "SVG 图片"},
	"download.png":      {En: "Picture as PNG", Zh: "PNG 图片"},
	"download.page":     {En: "Picture as a web page", Zh: "独立网页"},
	"download.graphviz": {En: "Graph for Graphviz", Zh: "Graphviz 源文件"},
	"download.mermaid":  {En: "Graph for Mermaid", Zh: "Mermaid 源文件"},
	"download.nothing":  {En: "There is no picture to download.", Zh: "没有可下载的图片。"},

	// The file, and the notices under the toolbar.
	"file.nowhere":    {En: "not saved anywhere", Zh: "未保存到文件"},
	"file.unsaved":    {En: "unsaved changes", Zh: "有未保存的修改"},
	"file.discard":    {En: "Discard your changes to %s?", Zh: "要放弃对 %s 的修改吗？"},
	"file.none":       {En: "This level has no file. Use Download to keep it.", Zh: "这个关卡没有对应的文件，请用“下载”把它保存下来。"},
	"file.removed":    {En: "The file %s has been removed.", Zh: "文件 %s 已被删除。"},
	"file.conflict":   {En: "Another program has changed %s, and you have changed it here.", Zh: "其他程序修改了 %s，而你在这里也做了修改。"},
	"file.notSaved":   {En: "Not saved: %s", Zh: "没有保存：%s"},
	"file.saveAgain":  {En: "Save it again", Zh: "重新保存"},
	"file.loadTheirs": {En: "Load theirs", Zh: "载入对方的版本"},
	"file.overwrite":  {En: "Overwrite with mine", Zh: "用我的版本覆盖"},
	"notice.dismiss":  {En: "Dismiss", Zh: "知道了"},
	"notice.crashed":  {En: "The browser could not finish the work. It may be short of memory. (%s)", Zh: "浏览器没能完成计算，可能是内存不足。（%s）"},
	"notice.noServer": {En: "The server does not answer. Is `wayout serve` still running?", Zh: "服务器没有响应。`wayout serve` 还在运行吗？"},

	// The editor, and CodeMirror's own phrases.
	"editor.label":          {En: "The level. Press Escape and then Tab to leave.", Zh: "关卡内容。先按 Esc 再按 Tab 可以离开编辑器。"},
	"editor.fix":            {En: "Fix: %s", Zh: "建议：%s"},
	"editor.find":           {En: "Find", Zh: "查找"},
	"editor.replaceWith":    {En: "Replace", Zh: "替换为"},
	"editor.next":           {En: "next", Zh: "下一个", Meaning: "match of a search"},
	"editor.previous":       {En: "previous", Zh: "上一个"},
	"editor.all":            {En: "all", Zh: "全选", Meaning: "matches of a search"},
	"editor.matchCase":      {En: "match case", Zh: "区分大小写"},
	"editor.regexp":         {En: "regexp", Zh: "正则"},
	"editor.byWord":         {En: "by word", Zh: "全词"},
	"editor.replace":        {En: "replace", Zh: "替换"},
	"editor.replaceAll":     {En: "replace all", Zh: "全部替换"},
	"editor.close":          {En: "close", Zh: "关闭", Meaning: "a panel"},
	"editor.currentMatch":   {En: "current match", Zh: "当前匹配"},
	"editor.onLine":         {En: "on line", Zh: "所在行"},
	"editor.replacedOnLine": {En: "replaced match on line %s", Zh: "已替换第 %s 行的匹配"},
	"editor.replacedAll":    {En: "replaced %s matches", Zh: "已替换 %s 处"},
	"editor.deleted":        {En: "Selection deleted", Zh: "已删除选中的内容"},
	"editor.goToLine":       {En: "Go to line", Zh: "跳转到行"},
	"editor.go":             {En: "go", Zh: "跳转", Meaning: "to a line"},

	// The tabs.
	"panel.region":   {En: "What is known of the level", Zh: "关卡分析"},
	"panel.tabs":     {En: "Panels", Zh: "面板"},
	"panel.findings": {En: "Findings", Zh: "问题", Meaning: "a tab"},
	"panel.route":    {En: "Route", Zh: "路线", Meaning: "a tab"},
	"panel.team":     {En: "Team", Zh: "队伍", Meaning: "a tab"},
	"panel.play":     {En: "Play", Zh: "试玩", Meaning: "a tab"},
	"panel.waiting":  {En: "Waiting for the check…", Zh: "正在等待检查结果…"},
	"panel.invalid":  {En: "The level must be checked first.", Zh: "关卡要先完成检查。"},
	"view.region":    {En: "Drawings", Zh: "图示"},
	"view.tabs":      {En: "Views", Zh: "视图"},
	"view.map":       {En: "Map", Zh: "地图", Meaning: "a tab"},
	"view.puzzles":   {En: "Puzzles", Zh: "谜题图", Meaning: "a tab"},
	"view.timeline":  {En: "Timeline", Zh: "时间线", Meaning: "a tab"},

	// The verdict above the picture: its headlines, and then the sentences that follow them.
	"verdict.noTrap":        {En: "Can be won, with no trap", Zh: "可以通关，没有死局"},
	"verdict.acceptedTraps": {En: "Can be won, with traps that you accept", Zh: "可以通关，但有你已接受的死局"},
	"verdict.winnable":      {En: "Can be won", Zh: "可以通关", Meaning: "the workbench's verdict"},
	"verdict.traps":         {En: "Players can get trapped", Zh: "玩家可能陷入死局"},
	"verdict.outOfTime":     {En: "Out of time", Zh: "超时", Meaning: "the workbench's verdict"},
	"verdict.unsolvable":    {En: "Cannot be won", Zh: "无法通关", Meaning: "the workbench's verdict"},
	"verdict.unknown":       {En: "Unknown", Zh: "尚无结论", Meaning: "the workbench's verdict"},
	"verdict.invalid":       {En: "Cannot be read", Zh: "无法读取"},
	"verdict.checking":      {En: "Checking…", Zh: "正在检查…"},
	"verdict.unchecked":     {En: "Not checked", Zh: "未能检查"},

	"verdict.fastest":     {En: "Fastest way out: %s.", Zh: "最短用时 %s。"},
	"verdict.limit":       TheLimitIs,
	"verdict.bestFound":   {En: "Best way out found: %s.", Zh: "目前找到的最快路线用时 %s。"},
	"verdict.noneUnder":   {En: "None takes less than %s.", Zh: "不可能少于 %s。"},
	"verdict.goingOn":     {En: "Still searching…", Zh: "仍在搜索……"},
	"verdict.noneFound":   {En: "No way out was found.", Zh: "没有找到通关路线。"},
	"verdict.proved":      {En: "It is proved that no play wins.", Zh: "已证明无论怎么玩都不能通关。"},
	"verdict.mayTrap":     {En: "Traps are not ruled out: %s.", Zh: "还不能排除死局：%s。"},
	"verdict.searchEnded": {En: "The search ended when %s.", Zh: "%s，搜索就此结束。"},
	"verdict.noTime":      {En: "the time ran out", Zh: "计算时间已用完", Meaning: "in the workbench"},
	"verdict.noMemory":    {En: "the memory ran out", Zh: "内存已用完", Meaning: "in the workbench"},
	"verdict.mistakes":    {En: "%d mistakes in the text.", EnOne: "%d mistake in the text.", Zh: "文本里有 %d 处错误。"},

	// The panel Findings.
	"findings.none":    {En: "Nothing to report.", Zh: "没有发现问题。"},
	"findings.omitted": {En: "And %d more.", Zh: "另有 %d 个问题未列出。"},
	"findings.line":    {En: "line %d", Zh: "第 %d 行", Meaning: "beside a finding in the workbench"},
	"findings.error":   SeverityError,
	"findings.warning": SeverityWarning,
	"findings.note":    SeverityNote,
	"findings.fix":     FixLabel,

	// The panel Route, and the slider under the picture.
	"route.none":     {En: "There is no route to show.", Zh: "没有可显示的路线。"},
	"route.at":       {En: "at %s", Zh: "时刻 %s", Meaning: "beside a step in the workbench"},
	"route.wait":     {En: "Wait until %s", Zh: "等到时刻 %s", Meaning: "between two steps in the workbench"},
	"route.more":     {En: "The slider goes through %d more.", Zh: "还有 %d 步，可以用滑块查看。"},
	"route.stepper":  {En: "Step through the route", Zh: "逐步查看路线"},
	"route.slider":   {En: "Step", Zh: "步骤", Meaning: "a slider"},
	"route.previous": {En: "Previous step", Zh: "上一步"},
	"route.next":     {En: "Next step", Zh: "下一步"},
	"route.whole":    {En: "Whole route", Zh: "完整路线"},
	"route.length":   {En: "Step through %d steps", EnOne: "Step through %d step", Zh: "共 %d 步，可逐步查看"},
	"route.start":    {En: "At the start", Zh: "开局", Meaning: "of the slider"},

	// The panel Team.
	"team.players":    {En: "Players", Zh: "人数", Meaning: "in the workbench"},
	"team.verdict":    {En: "Verdict", Zh: "结论"},
	"team.leastTime":  {En: "Least time", Zh: "最短用时"},
	"team.idle":       {En: "Idle", Zh: "空闲"},
	"team.wait":       {En: "Wait", Zh: "最长等待", Meaning: "a heading"},
	"team.waitMeans":  {En: "The longest that any player waits", Zh: "单个玩家连续等待的最长时间"},
	"team.wins":       {En: "wins", Zh: "可以通关", Meaning: "in the workbench"},
	"team.outOfTime":  {En: "out of time", Zh: "超时", Meaning: "in the workbench"},
	"team.unsolvable": {En: "cannot win", Zh: "无法通关", Meaning: "in the workbench"},
	"team.unknown":    {En: "unknown", Zh: "尚无结论", Meaning: "in the workbench"},
	"team.atMost":     {En: "at most %s", Zh: "至多 %s", Meaning: "in the workbench"},
	"team.timeline":   {En: "Timeline for %d players", EnOne: "Timeline for %d player", Zh: "%d 人队伍的时间线"},
	"team.smallest":   {En: "The smallest team that wins is %d.", Zh: "最少 %d 人就能通关。"},
	"team.enough":     {En: "More than %d players add nothing.", EnOne: "More than %d player add nothing.", Zh: "超过 %d 人也不会更快。"},
	"team.reason":     TeamCannotWin,
	"team.flawless":   {En: "These are the times of teams that make no mistakes.", Zh: "以上是队伍全程不出错时的用时。"},
	"team.searching":  {En: "Searching…", Zh: "正在搜索…"},

	// The panel Forecast, its plot, and the runbook.
	"panel.forecast":      {En: "Forecast", Zh: "预测", Meaning: "a tab"},
	"view.plot":           {En: "Finish rate", Zh: "通关率", Meaning: "a tab"},
	"forecast.working":    {En: "Simulating games…", Zh: "正在模拟…"},
	"forecast.rough":      {En: "Roughly, from %d games…", Zh: "先粗略模拟了 %d 局…"},
	"forecast.done":       {En: "Estimated from %d games.", Zh: "根据 %d 局模拟估算。"},
	"forecast.cutShort":   {En: "Cut short after %d games.", EnOne: "Cut short after %d game.", Zh: "模拟了 %d 局后提前结束。"},
	"forecast.awaited":    {En: "The level cannot be read.", Zh: "关卡无法读取。"},
	"forecast.bringLog":   {En: "Add real games…", Zh: "导入实际场次…"},
	"forecast.logMeans":   {En: "A workbook or CSV file with the columns game, puzzle and minutes", Zh: "含“场次”“谜题”“分钟”三列的工作簿或 CSV 文件"},
	"forecast.removeLog":  {En: "Remove", Zh: "移除", Meaning: "a log of games"},
	"forecast.logLeftOut": {En: "The forecast leaves this log out, because it has mistakes.", Zh: "这份记录有错误，预测没有采用它。"},
	"runbook.print":       {En: "Print the runbook", Zh: "打印主持人手册"},
	"runbook.download":    {En: "The runbook", Zh: "主持人手册", Meaning: "to download"},
	"runbook.means":       {En: "Checklist, hints and reset list for the game master", Zh: "给主持人用的进度表、提示和复位清单"},

	// The panel Play.
	"play.undo":       {En: "Undo", Zh: "撤销"},
	"play.goOn":       {En: "Go on with the game", Zh: "继续试玩"},
	"play.restart":    {En: "Restart", Zh: "重新开始"},
	"play.time":       {En: "Time %s.", Zh: "时刻 %s。", Meaning: "in the workbench"},
	"play.winnable":   {En: "You can still win.", Zh: "你仍然可以通关。", Meaning: "in the workbench"},
	"play.outOfTime":  {En: "You can no longer win in time.", Zh: "你已经来不及在时限内通关了。", Meaning: "in the workbench"},
	"play.unsolvable": {En: "You can no longer win.", Zh: "你已经无法通关了。", Meaning: "in the workbench"},
	"play.unknown":    {En: "The search did not tell whether you can still win.", Zh: "搜索未能判断你是否还能通关。"},
	"play.won":        {En: "You won!", Zh: "通关成功！", Meaning: "in the workbench"},
	"play.wonLate":    {En: "You are out, but past the time limit.", Zh: "你出来了，但超过了时限。"},

	// The picture.
	"picture.label":      {En: "The picture. Plus, minus and zero zoom it.", Zh: "图片。按加号、减号和 0 可以缩放。"},
	"picture.zoomIn":     ZoomIn,
	"picture.zoomOut":    ZoomOut,
	"picture.fit":        ZoomToFit,
	"find.prompt":        {En: "Find by name", Zh: "按名称查找"},
	"find.means":         {En: "Find a room, puzzle, item, door or character. Enter goes to the next.", Zh: "查找房间、谜题、物品、门或角色。按回车跳到下一个。"},
	"find.none":          {En: "none", Zh: "未找到", Meaning: "found by name"},
	"picture.awaited":    {En: "The picture appears once the level can be read.", Zh: "关卡能够读取之后，这里就会显示图片。"},
	"picture.unreadable": {En: "The picture could not be read.", Zh: "无法读取图片。"},
	"picture.wholeMap":   WholeMap,
	"picture.howToOpen":  ClickARegion,
	"picture.notLaidOut": PictureNotLaidOut,
	"picture.noGraphviz": {En: "Graphviz did not start", Zh: "Graphviz 没能启动"},
	"picture.tooSlow":    {En: "it took too long", Zh: "耗时太久"},

	// The form Generate.
	"generate.title":     {En: "Generate a level", Zh: "生成关卡", Meaning: "the title of a form"},
	"generate.anySeed":   {En: "any", Zh: "随机", Meaning: "seed"},
	"generate.anyTime":   {En: "any", Zh: "不限", Meaning: "time"},
	"generate.rateLike":  {En: "such as 0.4", Zh: "例如 0.4"},
	"generate.inMinutes": {En: "minutes", Zh: "默认", Meaning: "a time limit that is left out"},
	"generate.usual":     {En: "usual", Zh: "默认"},
	"generate.cancel":    {En: "Cancel", Zh: "取消"},
	"generate.submit":    {En: "Generate", Zh: "生成"},
	"generate.working":   {En: "Generating…", Zh: "正在生成…"},

	// The labels of that form's fields. Each key ends in the [Option] that the field sets,
	// so that an error can call the option by its label.
	"option.Style":      {En: "Kind", Zh: "类型"},
	"option.Seed":       {En: "Seed", Zh: "种子"},
	"option.Players":    {En: "Players", Zh: "玩家人数", Meaning: "a field"},
	"option.Decoys":     {En: "Decoys", Zh: "干扰物品"},
	"option.Rooms":      {En: "Rooms", Zh: "房间数", Meaning: "a field"},
	"option.Keys":       {En: "Keys", Zh: "钥匙", Meaning: "a field"},
	"option.SmallKeys":  {En: "Small keys", Zh: "小钥匙"},
	"option.Switches":   {En: "Switches", Zh: "开关"},
	"option.Mechanisms": {En: "Mechanisms", Zh: "机关"},
	"option.NPCs":       {En: "Traders", Zh: "商人"},
	"option.Timers":     {En: "Timed gates", Zh: "限时门"},
	"option.OneWay":     {En: "One-way", Zh: "单向捷径", Meaning: "a field"},
	"option.Loops":      {En: "Loops", Zh: "环路"},
	"option.Guards":     {En: "Guards", Zh: "守卫", Meaning: "a field"},
	"option.Puzzles":    {En: "Puzzles", Zh: "谜题数", Meaning: "a field"},
	"option.TargetTime": {En: "Minutes", Zh: "用时（分钟）", Meaning: "a field"},
	"option.Theme":      {En: "Theme", Zh: "主题", Meaning: "of an escape room"},
	"option.FinishRate": {En: "Finish rate", Zh: "通关率", Meaning: "a field"},
	"option.TimeLimit":  {En: "Time limit", Zh: "时限（分钟）", Meaning: "a field of generate"},
	"option.Shape":      {En: "Shape", Zh: "结构"},

	// The choices in its lists. Each key likewise ends in an [OptionValue].
	"value.dungeon":  {En: "Dungeon", Zh: "地牢", Meaning: "a style"},
	"value.room":     {En: "Escape room", Zh: "密室逃脱", Meaning: "a style"},
	"value.mixed":    {En: "Mixed", Zh: "混合"},
	"value.linear":   {En: "Linear", Zh: "线性"},
	"value.parallel": {En: "Parallel", Zh: "并行"},
}
