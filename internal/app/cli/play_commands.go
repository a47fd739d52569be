package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
)

// obey carries out one line. It takes the commands of every language.
func (s *session) obey(ctx context.Context, line string) error {
	line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
	word, rest, _ := strings.Cut(strings.Replace(line, "\u3000", " ", 1), " ")
	word, rest = strings.ToLower(norm.NFKC.String(word)), strings.TrimSpace(rest)
	if word == "" || word[0] == '#' {
		return nil
	}
	if !s.interactive {
		fmt.Fprintln(s.out, ">", terminal.Safe(line))
	}
	switch word {
	case "w", "wait", "等待":
		return s.wait(ctx, rest)
	case "h", "hint", "提示":
		return s.hint(ctx, rest)
	case "s", "save", "保存":
		return s.save(ctx, rest)
	}
	switch n, err := strconv.Atoi(word); {
	case rest != "":
	case err == nil:
		return s.advance(ctx, s.game.Choose, n)
	case slices.Contains([]string{"u", "undo", "撤销"}, word):
		return s.undo(ctx)
	case slices.Contains([]string{"l", "look", "查看"}, word):
		s.show()
		return nil
	case slices.Contains([]string{"?", "help", "帮助"}, word):
		s.println(catalog.PlayCommands)
		return nil
	case slices.Contains([]string{"q", "quit", "exit", "退出"}, word):
		return errQuit
	}
	return catalog.PlayNoSuchCommand.Err(line)
}

// wait waits for the time that was typed, or else makes the last choice, which is
// always a wait.
func (s *session) wait(ctx context.Context, typed string) error {
	if typed == "" {
		return s.advance(ctx, s.game.Choose, len(s.position.Choices))
	}
	ticks, err := s.level.unit().Parse(typed)
	if err != nil {
		return err
	}
	return s.advance(ctx, s.game.Wait, ticks)
}

// advance calls the game's Choose or Wait with a number, and tells what happens.
func (s *session) advance(ctx context.Context, move func(int) (wayout.Line, error), number int) error {
	if s.position.Outcome != wayout.OutcomePlaying {
		return catalog.PlayIsOver.Err()
	}
	told, err := move(number)
	if err != nil {
		return err
	}
	fmt.Fprintln(s.out, withWho(told))
	s.printNotes("  ", told.Notes)
	if s.outlook == wayout.Unsolvable { // no choice brings a win back
		s.arrive()
		return nil
	}
	return s.lookAhead(ctx)
}

func (s *session) undo(ctx context.Context) error {
	if !s.game.Undo() {
		return catalog.PlayNothingToUndo.Err()
	}
	return s.lookAhead(ctx)
}

// longestLook is the longest that a player is kept waiting after a choice.
const longestLook = 2 * time.Second

// lookAhead finds out whether a new position can still be won, and shows it.
func (s *session) lookAhead(ctx context.Context) error {
	ctx, stop := s.flags.start(ctx)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, longestLook)
	defer cancel()
	limits, _ := s.limits(&s.flags.searchFlags)
	prospect, err := s.game.Prospect(ctx, wayout.Limits{MaxMemory: limits.MaxMemory})
	s.outlook, s.winKnown = prospect.Status, prospect.Winnable != nil && *prospect.Winnable
	s.arrive()
	return err
}

// arrive shows a new position.
func (s *session) arrive() {
	s.position, s.hints = s.game.Position(), 0
	s.show()
}

func (s *session) hint(ctx context.Context, typed string) error {
	detail := min(s.hints+1, 3)
	if typed != "" {
		if detail, _ = strconv.Atoi(norm.NFKC.String(typed)); detail < 1 || detail > 3 {
			return catalog.PlayHintTakes.Err()
		}
	}
	ctx, stop := s.flags.start(ctx)
	defer stop()
	limits, erase := s.limits(&s.flags.searchFlags)
	advice, err := s.level.Hint(ctx, wayout.HintOptions{Route: new(s.game.Route()), Detail: detail, Quick: true, Lang: s.say.Lang.String(), Limits: limits})
	if erase(); err != nil {
		return err
	}
	if s.hints = detail; s.outlook == wayout.Unknown {
		s.outlook = advice.Status
	}
	s.hintPage(s.level, advice, detail).write("hint")
	return nil
}

// save writes the route so far. It refuses to replace a file that is not a route, such
// as the level.
func (s *session) save(ctx context.Context, path string) error {
	if path = strings.Trim(path, `"'`); path == "" {
		return catalog.PlaySaveNeedsFile.Err()
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 && !isStdout(path) {
		if _, err := s.loadRoute(ctx, path, &s.flags.levelFlags); err != nil {
			return catalog.PlaySaveOverOther.Err(path)
		}
	}
	data, err := json.MarshalIndent(s.game.Route(), "", "  ")
	if err == nil {
		err = s.writeOutput(path, append(data, '\n'))
	}
	if err == nil && !isStdout(path) {
		s.println(catalog.PlaySaved.With(safe(path)))
	}
	return err
}
