package catalog

// These are the words of `generate` about themed escape rooms. The themes' own words
// are in package generate/theme.

// Its flags and its summary.
var (
	UsageTheme      = &Entry{En: "an escape room to build, with clues, codes and resets (default any, if there is no --seed)", Zh: "密室的主题，带线索、密码和复位说明（没有 --seed 时默认随机选取）"}
	UsageFinishRate = &Entry{En: "fit a themed room so that this `share` of teams gets out, such as 0.6", Zh: "让主题密室的预测通关率达到这个`比例`，如 0.6"}
	UsageThemeLimit = &Entry{En: "the `time` that a themed room allows (default 60 with --finish-rate)", Zh: "主题密室的`时限`（有 --finish-rate 时默认为 60）"}

	GeneratedTheme = &Entry{En: "theme %s, %d puzzles, %s", Zh: "主题 %s，%d 个谜题，%s"}
	GeneratedRate  = &Entry{En: "%s; by the forecast, %d%% of teams of %d get out in %s", Zh: "%[1]s；据预测，%[3]d 人的队伍有 %[2]d%% 能在 %[4]s内通关"}
	ThemeDropped   = &Entry{En: "this room has no theme, since %s", Zh: "这个密室没有主题，因为 %s"}
)

// Themed rooms that cannot be made.
var (
	NoSuchTheme      = &Entry{En: "there is no %s %q: use %s", Zh: "%s 不能是“%s”：请用 %s", Meaning: "a theme"}
	ThemeOutOfRange  = &Entry{En: "%s does not suit %s: give from %d to %d", Zh: "%s 不适合 %s：请填 %d 到 %d 之间的整数"}
	RateOutOfRange   = &Entry{En: "%s is not a share of teams: give a number over 0 and up to 1, such as 0.6", Zh: "%s 不是有效的比例：请填大于 0、不超过 1 的数，如 0.6"}
	ThemeMissesTimes = &Entry{
		En: "%s cannot be met with %s, whose puzzles keep their natural times: %s; change the time, the players, the puzzles or the shape",
		Zh: "%[2]s 满足不了 %[1]s（每个谜题都保持合理的用时）：%[3]s；请调整用时、人数、谜题数或结构",
	}
	ThemeMissesRate = &Entry{
		En: "%s cannot be met with %s: the finish rates of the %d attempts that could be won in time were from %d%% to %d%%; change the time limit, the players, the puzzles or the shape",
		Zh: "%[2]s 满足不了 %[1]s：能按时通关的 %[3]d 次尝试，通关率在 %[4]d%% 到 %[5]d%% 之间；请调整时限、人数、谜题数或结构",
	}
)
