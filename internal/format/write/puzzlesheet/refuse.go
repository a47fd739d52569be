package puzzlesheet

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/sheet"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// supported lists the features that a sheet can say.
const supported = world.ParallelPlay | world.JointActions | world.ClockTests

// refuse gives the first reason why a sheet cannot say the level.
func (s *writer) refuse(at level.Position, reason catalog.Text) {
	if s.mistakes.Empty() {
		s.mistakes.Add(at, catalog.NotSheet.With(reason), catalog.SheetIsPuzzleList)
	}
}

// refuseMechanics looks for what a sheet has no column for. On the way it finds the
// flags that only say that one action is done, which a sheet says by that action's name.
func (s *writer) refuseMechanics() {
	l := s.Level
	if len(l.Rooms) > 1 || s.HasExit {
		s.refuse(l.Rooms[0].At, catalog.NotSheetMap)
	}
	for _, n := range l.NPCs {
		s.refuse(n.At, catalog.NotSheetCharacter.With(n.ID))
	}
	if unit := sheet.SecondsIn(l.Unit); l.Unit != "" && unit != 1 && unit != 60 {
		s.refuse(l.Where("unit", 0), catalog.NotSheetUnit.With(l.Unit))
	}
	given := make([]bool, len(s.Items))
	for i, a := range s.Actions {
		if a.Repeat {
			s.refuse(l.Actions[i].Where("repeat", 0), catalog.NotSheetRepeat.With(a.ID))
		}
		if a.Players > world.MaxPlayers {
			s.refuse(l.Actions[i].Where("players", 0), catalog.NotSheetPlayers.With(a.ID))
		}
		for _, stack := range a.Gives {
			given[stack.Item] = true
		}
		for _, change := range a.Changes {
			flag := s.Flags[change.Flag]
			if setter, again := s.setters[change.Flag]; again && setter != i || change.How != world.Set {
				s.refuse(flag.At, catalog.NotSheetFlag.With(flag.ID))
			}
			s.setters[change.Flag] = i
		}
	}
	for i, flag := range s.Flags {
		if _, isSet := s.setters[i]; !isSet || flag.Initial || flag.Lasts > 0 {
			s.refuse(flag.At, catalog.NotSheetFlag.With(flag.ID))
		}
	}
	for _, stack := range slices.Concat(s.Inventory, s.Rooms[0].Items) {
		given[stack.Item] = false
	}
	for i, item := range s.Items {
		if !given[i] {
			s.refuse(item.At, catalog.NotSheetStartItems.With(item.ID))
		} else if item.Max != world.Unlimited {
			s.refuse(item.At, catalog.NotSheetMax.With(item.ID))
		}
	}
	if features := s.Features(); features.Has(world.TurnPlay) {
		s.refuse(l.Where("play", 0), catalog.NotSheetTurns)
	} else if !features.Within(supported) {
		s.refuse(l.At, catalog.NotSheetMechanic)
	}
}

// finishedPuzzle returns the action of which a condition asks only that it is done.
func (s *writer) finishedPuzzle(c *world.Cond) (action int, ok bool) {
	if c.Compare != cond.AtLeast || c.Number != 1 {
		return 0, false
	}
	if c.Kind == world.On {
		return s.setters[c.Index], true
	}
	return c.Index, c.Kind == world.Done
}

// finalPuzzles returns the actions that the goal asks for.
func (s *writer) finalPuzzles() map[int]bool {
	final, all := map[int]bool{}, true
	for _, c := range s.Goal.Conjuncts() {
		action, ok := s.finishedPuzzle(c)
		final[action], all = true, all && ok
	}
	if !all || len(final) == 0 {
		s.refuse(s.Level.Where("goal", 0), catalog.NotSheetGoal)
	}
	return final
}

// longestCell is the most characters that a cell of a spreadsheet holds.
const longestCell = 32767

func (s *writer) refuseText(text string, at level.Position) {
	unfit := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' || r == 0xFFFE || r == 0xFFFF }
	if strings.ContainsFunc(text, unfit) || !utf8.ValidString(text) || utf8.RuneCountInString(text) > longestCell {
		s.refuse(at, catalog.NotSheetText.With(read.Brief(text)))
	}
}
