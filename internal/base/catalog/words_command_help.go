package catalog

// The frame of the command's help.
var (
	HelpUsage          = &Entry{En: "Usage:", Zh: "用法："}
	HelpUseWithFlags   = &Entry{En: "  %s [flags]", Zh: "  %s [选项]"}
	HelpUseWithCommand = &Entry{En: "  %s [command]", Zh: "  %s [命令]"}
	HelpExamples       = &Entry{En: "Examples:", Zh: "示例："}
	HelpGroupAsk       = &Entry{En: "Ask about a level:", Zh: "分析关卡："}
	HelpGroupSee       = &Entry{En: "See it and play it:", Zh: "查看与试玩："}
	HelpGroupMake      = &Entry{En: "Make one:", Zh: "制作关卡："}
	HelpCommands       = &Entry{En: "Available Commands:", Zh: "可用命令："}
	HelpOtherCommands  = &Entry{En: "Additional Commands:", Zh: "其他命令："}
	HelpFlags          = &Entry{En: "Flags:", Zh: "选项："}
	HelpOnCommands     = &Entry{En: `Use "%s [command] --help" for more information about a command.`, Zh: "运行“%s [命令] --help”可以查看某个命令的详细说明。"}
	WayoutVersion      = &Entry{En: "wayout version %s", Zh: "wayout 版本 %s"}
)

// Each command in a line.
var (
	SummarySolve      = &Entry{En: "Find the fastest way out, or why there is none", Zh: "求最快的通关路线，或说明为什么无法通关"}
	SummaryCheck      = &Entry{En: "Find softlocks, dead content, and why a level cannot be won", Zh: "找出死局、用不上的内容，以及无法通关的原因"}
	SummaryTeam       = &Entry{En: "Show what teams of each size can do, and where their time goes", Zh: "比较不同人数的队伍能有多快，时间花在了哪里"}
	SummaryHint       = &Entry{En: "From a position: can it still be won, and what is next", Zh: "给定局面，判断还能否通关、接下来做什么"}
	SummaryVerify     = &Entry{En: "Replay a route, and name its first illegal step", Zh: "重放一条路线，指出第一个不合规则的步骤"}
	SummaryDraw       = &Entry{En: "Draw a level's map, puzzle chart or timeline", Zh: "画出关卡的地图、谜题图或时间线"}
	SummaryPlay       = &Entry{En: "Play a level in the terminal", Zh: "在终端里试玩关卡"}
	SummaryServe      = &Entry{En: "Edit, check, draw and play a level in a browser", Zh: "在浏览器里编辑、检查、绘制和试玩关卡"}
	SummaryExample    = &Entry{En: "List the built-in examples, or print one", Zh: "列出内置示例，或输出其中一个"}
	SummaryGenerate   = &Entry{En: "Make a new level, or shuffle one, with no way to get trapped", Zh: "生成新关卡，或打乱现有关卡，保证没有死局"}
	SummaryConvert    = &Entry{En: "Write a level as YAML, JSON, a sheet or PDDL", Zh: "把关卡导出为 YAML、JSON、表格或 PDDL"}
	SummarySchema     = &Entry{En: "Print the JSON Schema of levels, for editors", Zh: "输出关卡格式的 JSON Schema，供编辑器使用"}
	SummaryCompletion = &Entry{En: "Print completions for %s", Zh: "输出 %s 的自动补全脚本"}
	SummaryHelp       = &Entry{En: "Help about any command", Zh: "查看任一命令的帮助"}
)

// The top of each command's help. The lines fit 80 columns.
var (
	HelpWayout = &Entry{
		En: `wayout answers questions about escape rooms and lock-and-key levels:
can one be won, how fast, can anyone get trapped, and why?

A LEVEL is a YAML or JSON file, a key maze, a dungeon graph, or a puzzle sheet
or chart; or - for standard input.

Exit codes: 0 yes, 1 no, 2 bad input or usage, 3 a limit left it unknown.`,
		Zh: `wayout 用来分析密室逃脱和“钥匙开锁”类的关卡：
能不能通关？最快要多久？玩家会不会陷入死局？原因是什么？

LEVEL 指关卡文件，可以是 YAML、JSON、字符迷宫、地牢图、谜题表格或谜题流程图；
写成 - 则从标准输入读取。

退出码：0 通过，1 未通过，2 输入或用法有误，3 达到搜索上限而没有结论。`,
	}
	HelpSolve = &Entry{
		En: `Find the fastest way to win a level, and prove that it is the fastest; or say
why no play wins. A timeout, the memory limit or Ctrl-C ends the search with the
best route so far and a time before which nothing wins.`,
		Zh: `求出最快的通关路线，并证明没有更快的；如果无法通关，则说明原因。
搜索时间已到、内存达到上限或按下 Ctrl-C 时，会给出目前最好的路线，
以及通关至少需要的时间。`,
	}
	HelpCheck = &Entry{
		En: `Prove that nobody can get trapped in a level, or show exactly how. Also say why
a level cannot be won, and find the rooms, doors and actions that no play uses.
Levels are checked on all cores, and reported in the order given; --timeout
holds for each. The exit code is 1 if any has an error, and 3 if a limit left
one undecided.`,
		Zh: `证明关卡里没有死局，或者给出陷入死局的具体走法。还会说明关卡为什么无法通关，
并找出怎么玩都用不上的房间、门和动作。多个关卡会并行检查，按给出的顺序报告；
--timeout 对每个关卡单独计时。只要有关卡存在错误，退出码就是 1；
有关卡因达到搜索上限而没有结论时，退出码是 3。`,
	}
	HelpTeam = &Entry{
		En: `Find the least time for each team size, and show one team's schedule: its
critical path, each puzzle's slack, who is idle, and how many puzzles are open.
These are the times of a team that makes no mistakes; --pace slows it down.

The exit code is 3 if a limit left any size unknown, else 0 if any size wins in
time, else 1.`,
		Zh: `求出各种人数下的最短用时，并展示其中一支队伍的分工：关键路径、每个谜题的余量、
谁在空闲，以及同时有几个谜题可解。这些用时假定队伍从不出错；
可以用 --pace 模拟较慢的队伍。

如果某种人数因达到搜索上限而没有结论，退出码是 3；否则，只要有一种人数能在
时限内通关就是 0，都不能则是 1。`,
	}
	HelpHint = &Entry{
		En: `Say whether a level can still be won from a position and how soon, whether the
team is behind, and what is open, the most urgent first.

Describe the position with what you see. Whatever that cannot be true without is
taken to have happened too, and nothing else is; if a doubt remains you are asked
to settle it. Lists take ids or display names, with commas between. Or give the
position exactly, with --route.

In a whole game, give what you hold and your room. You are told what is within
reach, by region, and what was assumed in place of a question.

--detail 1 says only where to look, 2 names what is open and adds the designer's
hints, and 3 gives the next step.`,
		Zh: `判断从某个局面起还能否通关、最快还要多久、队伍是否落后，
并按紧迫程度列出现在可以做的事。

看到什么就描述什么。要达到这个局面必须先发生的事，都算作已经发生，
其余的一概不算；如果仍有歧义，会请你补充说明。列表里可以写标识或显示名称，
用逗号分隔。也可以用 --route 给出确切的局面。

如果关卡是一整部游戏，只需给出持有的物品和所在的房间。
结果会按区域列出现在能到达的地方，遇到歧义不再追问，而是说明所作的假定。

--detail 1 只提示该去哪里找，2 点明可以做的事并附上设计者写的提示，
3 直接给出下一步。`,
	}
	HelpHintExamples = &Entry{
		En: `  wayout hint room.yaml --done "sea chest, pipe maze" --elapsed 30
  wayout hint level.yaml --room garden --have "torch, coin=2" --detail 2
  wayout hint level.yaml --route so-far.json --detail 3`,
		Zh: `  wayout hint room.yaml --done "宝箱, 水管迷宫" --elapsed 30
  wayout hint level.yaml --room 花园 --have "火把, 金币=2" --detail 2
  wayout hint level.yaml --route so-far.json --detail 3`,
	}
	HelpVerify = &Entry{
		En: `Replay a route by the plain rules, and check all that it states. It is valid if
every step is legal and it wins when it says, within the level's time limit.

ROUTE is the JSON of solve, or - for standard input. A route written by hand may
leave out the times, the doors' numbers and, with one player, the players.`,
		Zh: `按规则逐步重放一条路线，并核对它写明的每一项内容。如果每一步都合乎规则，
通关的时刻与所写的一致，而且没有超过关卡的时限，这条路线就是有效的。

ROUTE 是 solve 输出的 JSON 文件，写成 - 则从标准输入读取。手写的路线可以省略
时间和门的编号；单人关卡还可以省略玩家。`,
	}
	HelpDraw = &Entry{
		En: `Draw a level. The map shows rooms, keys and locks, with the fastest route
numbered and any fatal step or unreachable room marked. The puzzle chart shows
what depends on what, and the timeline what each player does when.

A large level with regions gets a box for each. In an .html a click opens one,
and --region draws one by itself.

The format is told from the name of the output. A .png needs Graphviz, and so
does an .svg of a puzzle chart or of a map whose rooms have no pos. An .html
needs nothing.`,
		Zh: `把关卡画成图。地图展示房间、钥匙和锁，按顺序标出最快的路线，并标明致命步骤和
无法到达的房间。谜题图展示谜题之间的依赖关系，时间线展示每名玩家何时在做什么。

分区域的大关卡，每个区域画成一个方框。在 .html 里点击即可展开，也可以用
--region 单独画一个区域。

图片格式由输出文件的扩展名决定。导出 .png 需要安装 Graphviz；把谜题图或房间
没写 pos 的地图导出为 .svg 也需要。导出 .html 不需要安装任何东西。`,
	}
	HelpPlay = &Entry{
		En: `Play a level by choosing from numbered lists. After each choice it looks ahead,
and says so if you can no longer win. Commands, one on a line, typed or piped:

%s

--timeout and --max-memory bound each hint. The exit code is 1 if you leave a
game that is lost or can no longer be won in time, and 2 if a piped line fails.`,
		Zh: `从带编号的列表中做选择，试玩关卡。每走一步都会向后推演，一旦无法通关就会提醒你。
命令每行一条，可以键入，也可以通过管道传入：

%s

--timeout 和 --max-memory 限制的是每一次提示。退出时如果已经失败，或已无法在
时限内通关，退出码是 1；管道传入的某一行出错时，退出码是 2。`,
	}
	HelpServe = &Entry{
		En: `Start the workbench: an editor whose findings, drawings and team table follow
what you type. It follows changes that other programs make to LEVEL, writes it
only when you save, and touches no other file. A LEVEL that does not exist yet
is made by the first save. It listens on this machine only. Ctrl-C stops it.`,
		Zh: `启动工作台：一边编辑关卡，问题列表、图和队伍表格一边随之更新。其他程序对 LEVEL
的改动会自动同步；只有保存时才写入这个文件，不会改动别的文件。如果 LEVEL 还不
存在，第一次保存时会创建。工作台只能从本机访问，按 Ctrl-C 退出。`,
	}
	HelpGenerate = &Entry{
		En: `Make a dungeon or an escape room, or move the items of your own level. Every
level printed can be won, and has no softlock and no unreachable room;
--winnable-only promises just the win, and can shuffle a whole game. The same
seed and flags give the same bytes on any machine. A summary of how hard the
level is goes to standard error.

--theme makes an escape room that could be built, with clues, codes, hints and
resets. --finish-rate chooses its puzzles so that a share of teams gets out.`,
		Zh: `生成地牢或密室，或者打乱现有关卡里物品的位置。输出的关卡一定能通关，
没有死局，也没有无法到达的房间；--winnable-only 只保证能通关，可以打乱完整的
游戏。种子和选项相同，在任何机器上生成的文件都完全一样。
关卡的难度摘要输出到标准错误。

--theme 生成可以照着搭建的主题密室，带线索、密码、提示和复位说明。
--finish-rate 通过增减和挑选谜题，让预测的通关率达到指定的比例。`,
	}
	HelpConvert = &Entry{
		En: `Write a level as YAML or JSON, with the same answers and the same numbers of
doors. Comments are not kept.

A sheet (csv or xlsx) has a row for each puzzle, under headings in the language
of --lang. It takes a level with no map, such as another sheet or a chart.

PDDL is for a second opinion from a general planner: a domain.pddl and a
problem.pddl, whose cheapest plan costs the least time. It takes a level for one
player with no clock.`,
		Zh: `把关卡导出为 YAML 或 JSON，分析结果和门的编号都保持不变。注释不会保留。

表格（csv 或 xlsx）每行一个谜题，表头的语言由 --lang 决定。只支持不含地图的
关卡，比如另一份表格或谜题流程图。

PDDL 用来交给通用规划器复核：会生成 domain.pddl 和 problem.pddl，其最优方案的
代价就是最短用时。只支持单人、且不含计时机制的关卡。`,
	}
	HelpSchema = &Entry{
		En: `Print the JSON Schema of the level format. An editor that is given it completes
and explains the fields. For most, save it and begin a YAML level with the line

  # yaml-language-server: $schema=wayout.schema.json`,
		Zh: `输出关卡格式的 JSON Schema。编辑器有了它，就能补全字段并显示字段说明。
对大多数编辑器，只需把它保存下来，再在 YAML 关卡的开头加上这一行：

  # yaml-language-server: $schema=wayout.schema.json`,
	}
)

// How to install the completions of each shell.
var (
	HelpBash = &Entry{
		En: `Print completions for bash, which needs the package bash-completion.

  # for this shell
  source <(wayout completion bash)
  # for every new one, on Linux
  wayout completion bash > /etc/bash_completion.d/wayout
  # or on macOS
  wayout completion bash > $(brew --prefix)/etc/bash_completion.d/wayout`,
		Zh: `输出 bash 的自动补全脚本。需要先安装 bash-completion 软件包。

  # 只在当前终端启用
  source <(wayout completion bash)
  # 在 Linux 上永久启用
  wayout completion bash > /etc/bash_completion.d/wayout
  # 在 macOS 上永久启用
  wayout completion bash > $(brew --prefix)/etc/bash_completion.d/wayout`,
	}
	HelpZsh = &Entry{
		En: `Print completions for zsh.

  # once, if completion is not on yet
  echo "autoload -U compinit; compinit" >> ~/.zshrc
  # for this shell
  source <(wayout completion zsh)
  # for every new one, on Linux
  wayout completion zsh > "$fpath[1]/_wayout"
  # or on macOS
  wayout completion zsh > $(brew --prefix)/share/zsh/site-functions/_wayout`,
		Zh: `输出 zsh 的自动补全脚本。

  # 如果还没有开启补全功能，先运行一次
  echo "autoload -U compinit; compinit" >> ~/.zshrc
  # 只在当前终端启用
  source <(wayout completion zsh)
  # 在 Linux 上永久启用
  wayout completion zsh > "$fpath[1]/_wayout"
  # 在 macOS 上永久启用
  wayout completion zsh > $(brew --prefix)/share/zsh/site-functions/_wayout`,
	}
	HelpFish = &Entry{
		En: `Print completions for fish.

  # for this shell
  wayout completion fish | source
  # for every new one
  wayout completion fish > ~/.config/fish/completions/wayout.fish`,
		Zh: `输出 fish 的自动补全脚本。

  # 只在当前终端启用
  wayout completion fish | source
  # 永久启用
  wayout completion fish > ~/.config/fish/completions/wayout.fish`,
	}
	HelpPowerShell = &Entry{
		En: `Print completions for powershell.

  # for this shell; for every new one, add the line to your profile
  wayout completion powershell | Out-String | Invoke-Expression`,
		Zh: `输出 powershell 的自动补全脚本。

  # 只在当前终端启用；要永久启用，请把这一行加入配置文件
  wayout completion powershell | Out-String | Invoke-Expression`,
	}
)
