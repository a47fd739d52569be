package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	narrate "example.com/wayout/internal/wording/teller"
	"example.com/wayout/level"
)

// A voice words results for people who run and play rooms, who read seconds as m:ss.
type voice struct {
	narrate.Teller
	unit string
}

func (a *app) voice(lang catalog.Lang, unit string) voice {
	return voice{narrate.Teller{Lang: lang, Style: a.style}, unit}
}

// say formats the wording that is in the voice's language.
func (v voice) say(english, chinese string, args ...any) string {
	return fmt.Sprintf(v.Lang.Pick(english, chinese), args...)
}

// head words a heading or a label.
func (v voice) head(english, chinese string) string {
	return v.Style.Dim(v.Lang.Pick(english, chinese))
}

func inSeconds(unit string) bool {
	return slices.Contains([]string{"s", "sec", "secs", "second", "seconds", "秒"}, ident.Key(unit))
}

// at words a time with no unit: "41" or "40:30".
func (v voice) at(time int) string {
	if inSeconds(v.unit) {
		return fmt.Sprintf("%d:%02d", time/60, time%60)
	}
	return strconv.Itoa(time)
}

// span words a length of time: "41 min" or "40:30".
func (v voice) span(time int) string {
	if inSeconds(v.unit) {
		return v.at(time)
	}
	return v.Time(&world.World{Level: &level.Level{Unit: v.unit}}, time)
}

func (v voice) players(n int) string {
	return v.Lang.Pick(terminal.Plural(n, "player"), fmt.Sprint(n, " 人"))
}

func (v voice) room(w *world.World, room int) string {
	return v.Style.Cyan(terminal.Safe(w.RoomName(room)))
}

// job names a take or an action, or a move by where it leads.
func (v voice) job(w *world.World, st level.Step) string {
	switch st.Do {
	case level.Act:
		action, _ := w.FindAction(st.Action)
		return terminal.Safe(w.ActionName(action))
	case level.Take:
		room, _ := w.FindRoom(st.Room)
		return v.say("search %s", "搜索%s", terminal.Safe(w.RoomName(room)))
	}
	room, _ := w.FindRoom(st.To)
	return v.say("go to %s", "前往%s", terminal.Safe(w.RoomName(room)))
}

// teamOf returns the players of a step.
func teamOf(st level.Step) (team rules.Team) {
	for _, player := range st.Players {
		team |= rules.Only(player - 1)
	}
	return team
}

// writeList prints phrases under a label, unless there are none.
func (v voice) writeList(out io.Writer, english, chinese string, phrases []string) {
	if len(phrases) > 0 {
		fmt.Fprintln(out, flow(v.head(english, chinese), phrases, v.Lang.Pick(", ", "、")))
	}
}

// flow joins phrases into lines that fit a terminal, breaking only between them.
func flow(lead string, phrases []string, joint string) string {
	const width = 80
	lines := []string{lead}
	for i, phrase := range phrases {
		if i < len(phrases)-1 {
			phrase += joint
		}
		if last := lines[len(lines)-1]; i > 0 && terminal.Width(last+phrase) > width {
			lines[len(lines)-1] = strings.TrimRight(last, " ")
			lines = append(lines, "  ")
		}
		lines[len(lines)-1] += phrase
	}
	return strings.Join(lines, "\n")
}

// parseTime reads a time of a level: ticks or, if those are seconds, m:ss or h:mm:ss.
func parseTime(typed, unit string) (int, error) {
	parts := strings.Split(strings.TrimSpace(norm.NFKC.String(typed)), ":")
	if len(parts) > 1 && !inSeconds(unit) {
		return 0, errors.New("this level is not timed in seconds; give a whole number of its ticks")
	}
	time := 0
	for i, part := range parts {
		n, err := strconv.Atoi(part)
		if time = time*60 + n; err != nil || n < 0 || i > 0 && n >= 60 || i > 2 || max(n, time) > 1000*cond.MaxNumber {
			return 0, errors.New("give a whole number of the level's ticks, or m:ss if those are seconds")
		}
	}
	return time, nil
}
