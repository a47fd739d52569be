package catalog

// Times as people type them.
var (
	NotATime = &Entry{
		En: "give a whole number of the level's ticks or, if those are minutes or seconds, a time such as 60m, 90s, 1h30m or 32:30",
		Zh: "请按关卡的时间单位给一个整数；按分钟或秒计时的关卡也可以写成 60分钟、90秒、1h30m 或 32:30",
	}
	TicksHaveNoLength = &Entry{
		En: "this level is not timed in minutes or seconds; give a whole number of its ticks",
		Zh: "这个关卡不是按分钟或秒计时的；请按它的时间单位给一个整数",
	}
	NotWholeMinutes = &Entry{En: "this level counts in whole minutes; give %dm or %dm", Zh: "这个关卡按整分钟计时；请写 %dm 或 %dm"}
	NotWholeSeconds = &Entry{En: "this level counts in whole seconds; give %ds or %ds", Zh: "这个关卡按整秒计时；请写 %ds 或 %ds"}
	TimeRefused     = &Entry{En: "%s cannot be %q: %s", Zh: "%s 不能是“%s”：%s"}

	BareTimeIsSeconds = &Entry{
		En: "%s is read as %s, not minutes: a time in this file makes the whole level count in seconds",
		Zh: "%s 会被当作 %s，而不是分钟：文件里有的用时精确到了秒，所以整个关卡都按秒计时",
	}
	GiveTimeAUnit = &Entry{En: "write %[1]dm for minutes, or %[1]ds for seconds", Zh: "指分钟请写 %[1]dm，指秒请写 %[1]ds"}
)
