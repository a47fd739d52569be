package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"example.com/wayout"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/internal/tool/play"
)

// obey carries out one line.
func (g *game) obey(ctx context.Context, line string) error {
	line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
	word, rest, _ := strings.Cut(strings.Replace(line, "\u3000", " ", 1), " ")
	word, rest = strings.ToLower(norm.NFKC.String(word)), strings.TrimSpace(rest)
	if word == "" || word[0] == '#' {
		return nil
	}
	if !g.interactive {
		fmt.Fprintln(g.out, ">", terminal.Safe(line))
	}
	switch word {
	case "w", "wait", "等待":
		return g.wait(ctx, rest)
	case "h", "hint", "提示":
		return g.hint(ctx, rest)
	case "s", "save", "保存":
		return g.save(rest)
	}
	switch n, err := strconv.Atoi(word); {
	case rest != "":
	case err == nil:
		return g.choose(ctx, n)
	case slices.Contains([]string{"u", "undo", "撤销"}, word):
		return g.undo(ctx)
	case slices.Contains([]string{"l", "look", "查看"}, word):
		g.show()
		return nil
	case slices.Contains([]string{"?", "help", "帮助"}, word):
		fmt.Fprintln(g.out, playHelp(g.Lang))
		return nil
	case slices.Contains([]string{"q", "quit", "exit", "退出"}, word):
		return errQuit
	}
	return errors.New(g.say("%q is not a choice's number or a command; help lists them", "%q 既不是选项的编号，也不是命令；输入 help 查看命令", line))
}

func (g *game) gameOver() error {
	return errors.New(g.say("the game is over; you can undo, save or quit", "游戏已经结束；可以 undo、save 或 quit"))
}

func (g *game) choose(ctx context.Context, number int) error {
	choices := g.Choices()
	switch {
	case len(choices) == 0:
		return g.gameOver()
	case number < 1 || number > len(choices):
		return errors.New(g.say("there is no choice %d; choose from 1 to %d", "没有选项 %d；请在 1 到 %d 之间选择", number, len(choices)))
	}
	return g.make(ctx, choices[number-1])
}

func (g *game) wait(ctx context.Context, typed string) error {
	choices := g.Choices()
	if len(choices) == 0 {
		return g.gameOver()
	}
	wait := choices[len(choices)-1]
	if typed != "" {
		ticks, err := parseTime(typed, g.unit)
		if err != nil || ticks < 1 || ticks > longestWait {
			return errors.New(g.say("wait takes a time from %s to %s", "等待的时间须在 %s 到 %s 之间", g.at(1), g.at(longestWait)))
		}
		wait.Until = g.State().Time + ticks
	}
	return g.make(ctx, wait)
}

const longestWait = 1_000_000

func (g *game) make(ctx context.Context, c play.Choice) error {
	told := g.tellChoice(c, true)
	if err := g.Choose(c); err != nil {
		return err
	}
	fmt.Fprintln(g.out, told)
	if g.outlook == verdict.Unsolvable { // no choice brings a win back
		g.hints = 0
		g.show()
		return nil
	}
	return g.arrive(ctx)
}

func (g *game) undo(ctx context.Context) error {
	if !g.Undo() {
		return errors.New(g.say("there is nothing to undo", "没有可以撤销的选择"))
	}
	return g.arrive(ctx)
}

// lookAhead is the longest that a player is kept waiting after a choice.
const lookAhead = 2 * time.Second

// arrive looks ahead from a new position, and shows it.
func (g *game) arrive(ctx context.Context) (err error) {
	ctx, stop := g.flags.search.start(ctx)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, lookAhead)
	defer cancel()
	limits, _ := g.limits(&g.flags.search)
	g.outlook, err = g.Outlook(budget.New(ctx, max(0, limits.MaxMemory)))
	g.hints = 0
	g.show()
	return err
}

func (g *game) hint(ctx context.Context, typed string) error {
	detail := min(g.hints+1, 3)
	if typed != "" {
		if detail, _ = strconv.Atoi(norm.NFKC.String(typed)); detail < 1 || detail > 3 {
			return errors.New(g.say("hint takes 1, 2 or 3", "hint 后面只能是 1、2 或 3"))
		}
	}
	ctx, stop := g.flags.search.start(ctx)
	defer stop()
	limits, erase := g.limits(&g.flags.search)
	options := wayout.HintOptions{Route: new(g.Route()), Detail: detail, Lang: g.Lang.String(), Limits: limits}
	advice, err := wayout.Hint(g.level.context(ctx), g.level.Level, options)
	if erase(); err != nil {
		return err
	}
	if g.hints = detail; g.outlook == verdict.Unknown {
		g.outlook = verdict.Status(advice.Status)
	}
	hintPage{g.app, g.voice, g.level.World, advice, detail}.write("hint")
	return nil
}

func (g *game) save(path string) error {
	if path = strings.Trim(path, `"'`); path == "" {
		return errors.New(g.say("save needs a file: save route.json", "save 需要文件名：save route.json"))
	}
	if err := g.mayOverwrite(path); err != nil {
		return err
	}
	data, err := json.MarshalIndent(g.Route(), "", "  ")
	if err == nil {
		err = g.writeOutput(path, append(data, '\n'))
	}
	if err == nil && path != "-" {
		fmt.Fprintln(g.out, g.say("Saved %s.", "已保存 %s。", terminal.Safe(path)))
	}
	return err
}

// mayOverwrite refuses to save over a file that is not a route, such as the level.
func (g *game) mayOverwrite(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil
	}
	name, data, err := g.readInput(path)
	if err == nil {
		_, err = route.Parse(name, data, "")
	}
	if err != nil {
		return errors.New(g.say("%s exists and is not a route; save under another name", "%s 已存在，而且不是路线文件；请换一个文件名", path))
	}
	return nil
}
