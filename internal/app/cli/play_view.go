package cli

import (
	"fmt"
	"strconv"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
)

func (s *session) introduce() {
	s.println(s.bold(safe(s.level.Level().Name)), safe(s.level.Level().Text))
	s.printList(catalog.ListOfGoals, s.game.Position().Scene.Goal)
	s.println(s.dim(catalog.PlayPrompt))
}

// show prints the position and the choices.
func (s *session) show() {
	at, unit := s.position, s.level.unit()
	clock := catalog.PlayClock.With(unit.Clock(at.Time))
	if limit := s.level.Level().TimeLimit; limit != nil {
		clock = catalog.PlayClockOfLimit.With(unit.Clock(at.Time), unit.Span(*limit))
	}
	s.paragraph(s.bold(clock))
	if ending := s.ending(); ending != nil {
		s.println(catalog.Join(catalog.Space, ending, s.dim(catalog.PlayAfterEnd)))
		return
	}
	s.showLines(at.Scene.Players)
	s.printList(catalog.ListOfHeld, at.Scene.Holding)
	s.printList(catalog.ListOfFlagsOn, at.Scene.On)
	s.showLines(at.Scene.Characters)
	s.showLocks()
	table := terminal.Table{Indent: "  ", Right: []int{0}}
	for i, c := range at.Choices {
		table.Row(s.style.Bold(strconv.Itoa(i+1)), withWho(c.Line))
	}
	table.Write(s.out)
	s.println(s.warning())
}

func (s *session) showLines(lines []wayout.Line) {
	for _, line := range lines {
		fmt.Fprintln(s.out, line.Text)
		s.printNotes("  ", line.Notes)
	}
}

func (s *session) showLocks() {
	if len(s.position.Locks) == 0 {
		return
	}
	table := terminal.Table{Indent: "  "}
	for _, lock := range s.position.Locks {
		table.Row(lock.Name, lock.Needs)
	}
	s.println(s.dim(catalog.PlayLocked))
	table.Write(s.out)
	s.println(s.dim(catalog.PlayYouCan))
}

// withWho returns the text of a step, after its players if there is a team.
func withWho(line wayout.Line) string {
	if line.Who == "" {
		return line.Text
	}
	return line.Who + "  " + line.Text
}

// ending says how the game ended. It is nil while the game goes on.
func (s *session) ending() catalog.Text {
	switch s.position.Outcome {
	case wayout.OutcomeWon:
		if s.outlook == wayout.OutOfTime {
			return s.red(catalog.PlayWonTooLate)
		}
		return s.green(catalog.PlayWon.With(s.level.unit().Span(s.position.Time)))
	case wayout.OutcomeLost:
		return catalog.Labelled.With(s.red(catalog.VerdictLost), catalog.Sentence.With(s.position.Scene.Ending))
	case wayout.OutcomePlaying:
	}
	return nil
}

// warning says that a win is out of reach, or may be. It is nil if one is known.
func (s *session) warning() catalog.Text {
	cannotWin, tooLate := catalog.PlayNoLongerWinnable, catalog.PlayNoLongerInTime
	if s.position.Time == 0 && len(s.game.Route().Steps) == 0 {
		cannotWin, tooLate = catalog.PlayNeverWinnable, catalog.PlayNeverInTime
	}
	switch s.outlook {
	case wayout.Solved:
		return nil
	case wayout.Unsolvable:
		return s.red(cannotWin)
	case wayout.OutOfTime:
		return s.red(tooLate)
	case wayout.Unknown:
	}
	if s.winKnown {
		return s.dim(catalog.PlayInTimeUnknown)
	}
	return s.dim(catalog.PlayOutlookUnknown)
}
