package sheet

import (
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
)

// This file reads the rows above the headings: the title, the time limit and the size of the team.

func (s *sheet) readAbove(rows [][]cell) {
	for _, cells := range rows {
		cells = slices.DeleteFunc(cells, func(c cell) bool { return !c.isOwn() })
		hasSetting := false
		for i, value := range cells {
			var label string
			if label, value.text = cutSetting(value.text); value.text == "" && i+1 < len(cells) {
				value = cells[i+1]
			}
			hasSetting = s.readSetting(label, value) || hasSetting
		}
		// A row of several cells is no title, but may head groups of columns.
		if !hasSetting && s.level.Name == "" && len(cells) == 1 && cells[0].column == 1 && mayBeTitle(cells[0].text) {
			s.level.Name = unquoted(cells[0].text)
		}
	}
}

// mayBeTitle is false of Excel's `sep=;` and of a comment.
func mayBeTitle(text string) bool {
	return !strings.HasPrefix(text, "sep=") && !strings.HasPrefix(text, "#")
}

// cutSetting cuts "Time limit: 60" in two. The colon in "Time limit (h:mm)" cuts nothing.
func cutSetting(text string) (label, value string) {
	colon := strings.IndexAny(text, ":：")
	if colon < 0 || strings.ContainsAny(text[:colon], "(（") && !strings.ContainsAny(text[:colon], ")）") {
		return strings.TrimRight(text, ":："), ""
	}
	return text[:colon], trim(strings.TrimLeft(text[colon:], ":："))
}

func namesSetting(label string) (isLimit, isTeam bool) {
	name, _, _ := strings.Cut(fold(label), "(")
	return isOneOf(timeLimitWords, name), isOneOf(teamWords, name)
}

// readSetting reports whether a label is that of a setting. One whose value means
// nothing is passed over, with a warning.
func (s *sheet) readSetting(label string, value cell) bool {
	isLimit, isTeam := namesSetting(label)
	switch {
	case !isLimit && !isTeam:
		return false
	case isNothing(value.text):
	case isLimit:
		s.readTimeLimit(value, unitOfHeading("", label))
	default:
		least, most, ok := parsePlayers(value.text)
		if !ok || least == wholeTeam {
			s.warn(value, catalog.SheetBadPlayers.With(read.Brief(value.text)), catalog.SheetWriteTeamSize)
			break
		}
		s.leastTeam, s.mostTeam, s.teamCell = least, most, value
	}
	return true
}

func (s *sheet) readTimeLimit(value cell, unit timeUnit) {
	stated := unit.clock != unstated
	if !stated && strings.HasPrefix(strings.TrimPrefix(value.text, "0"), "1:") && strings.Count(value.text, ":") == 2 {
		unit.clock = fullClock // no game lasts a minute, so 1:00:00 is an hour
	}
	d, bad := parseTime(value.text, unit)
	if bad != nil {
		s.warn(value, bad.message, bad.fix)
		return
	}
	if d.midpoint {
		s.warn(value, catalog.SheetLimitIsRange.With(read.Brief(value.text)), catalog.SheetWriteLimit)
		d.seconds = d.high
	} else if !stated && strings.Count(value.text, ":") == 1 && d.seconds <= 3*60 {
		s.warn(value, catalog.SheetTimeReadAsSeconds.With(value.text), catalog.SheetWriteLimit)
	}
	s.timeLimit, s.timeLimitUnit, s.timeLimitCell = d.seconds, unit, value
}

// setTeam gives the level the team that stands above the headings. Of a range, such as
// 2-6, it takes the smallest team that has players enough for every puzzle.
func (s *sheet) setTeam() {
	if s.teamCell.text == "" {
		return
	}
	s.level.Players = min(max(s.level.Players, s.leastTeam), s.mostTeam)
	place(&s.level.Meta, "players", 0, s.teamCell)
	if s.leastTeam < s.mostTeam {
		s.note(s.teamCell, catalog.SheetTeamOfRange.With(s.teamCell.text, s.level.Players), catalog.SheetTryOtherTeams)
	}
}
