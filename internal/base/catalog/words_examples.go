package catalog

// ExampleAbout says in a line what the built-in example of a name shows. It is nil
// if there is no such example.
func ExampleAbout(name string) Text {
	if about, ok := examplesAbout[name]; ok {
		return about
	}
	return nil
}

var examplesAbout = map[string]*Entry{
	"three-floors": {En: "Keys and locked doors, with Chinese names", Zh: "三层小楼里的钥匙和上锁的门"},
	"mechanism":    {En: "A crank that opens a secret room, and a gate on a timer", Zh: "用摇柄打开的密室，以及一道限时闸门"},
	"dungeon":      {En: "Small keys, a crystal switch, a drop, a shortcut and a boss", Zh: "小钥匙、水晶开关、单向落差、捷径和首领"},
	"adventure":    {En: "Dialogue, trades and crafting", Zh: "对话、交易与合成"},
	"stealth":      {En: "Guards on patrol, a camera and a disguise", Zh: "巡逻的守卫、监控摄像头和乔装"},
	"team":         {En: "A physical escape room for four, against the hour", Zh: "限时一小时的四人实景密室"},
	"maze":         {En: "A text grid of keys and doors", Zh: "用字符画成的迷宫，里面有钥匙和门"},
}
