package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/internal/tool/play"
	"example.com/wayout/level"
)

type playFlags struct {
	level  levelFlags
	search searchFlags
	lang   catalog.Lang
	route  string
}

func (a *app) playCommand() *cobra.Command {
	var f playFlags
	cmd := &cobra.Command{
		Use:   "play LEVEL",
		Short: "Play a level in the terminal",
		Long: `Play a level by choosing from numbered lists. After each choice it looks ahead,
and says so if you can no longer win. Commands, one on a line, typed or piped:

` + playHelp(catalog.English) + `

--timeout and --max-memory bound each hint. The exit code is 1 if you leave a
game that is lost or can no longer be won in time, and 2 if a piped line fails.`,
		Example: `  wayout play level.yaml
  wayout play level.yaml --route so-far.json
  printf '1\n1\nsave so-far.json\n' | wayout play level.yaml`,
		Args: arguments,
		RunE: func(cmd *cobra.Command, args []string) error { return a.play(cmd.Context(), args[0], &f) },
	}
	cmd.Flags().StringVar(&f.route, "route", "", "go on from the steps in this `file`")
	f.level.add(cmd)
	f.search.addLimits(cmd)
	addLang(cmd, &f.lang)
	return cmd
}

func playHelp(lang catalog.Lang) string {
	return lang.Pick(`  NUMBER       make that choice
  wait [TIME]  let the clock run
  undo         take back the last choice
  hint [1-3]   ask for a hint; ask again for a plainer one
  look         show the position again
  save FILE    write the route so far, for verify, hint --route or play --route
  quit`, `  数字              做出这个选择
  wait 等待 [时间]  让时间流逝
  undo 撤销         收回上一个选择
  hint 提示 [1-3]   给出提示；再问一次会更具体
  look 查看         再看一次当前局面
  save 保存 文件    保存目前的路线，供 verify、hint --route 或 play --route 使用
  quit 退出`)
}

// A game is one run of the play command.
type game struct {
	*app
	voice
	*play.Session
	level       *loaded
	flags       *playFlags
	interactive bool
	outlook     verdict.Status
	hints       int // the detail of the last hint in this position
}

var errQuit = errors.New("quit")

func (a *app) play(ctx context.Context, path string, f *playFlags) error {
	if path == "-" || f.route == "-" {
		return usagef("play reads your choices from standard input, so give it files")
	}
	g := &game{app: a, flags: f, interactive: isTerminal(a.stdin)}
	if err := g.open(ctx, path); err != nil {
		return err
	}
	g.introduce()
	if err := g.arrive(ctx); err != nil {
		return err
	}
	for lines, n := bufio.NewScanner(a.stdin), 1; ; n++ {
		if g.interactive {
			fmt.Fprint(a.out, "> ")
		}
		if err := a.out.Flush(); err != nil {
			return err
		}
		if !lines.Scan() {
			if g.interactive {
				fmt.Fprintln(a.out) // the shell's prompt gets its own line
			}
			return cmp.Or(lines.Err(), g.leave())
		}
		switch err := g.obey(ctx, lines.Text()); {
		case errors.Is(err, errQuit):
			return g.leave()
		case err != nil && !g.interactive: // the rest of a script would mean something else
			return fmt.Errorf("line %d of the input: %w", n, err)
		case err != nil:
			fmt.Fprintln(a.out, terminal.Safe(err.Error()))
		}
	}
}

// open reads the level, and the route to go on from.
func (g *game) open(ctx context.Context, path string) (err error) {
	ctx, stop := g.flags.search.start(ctx)
	defer stop()
	if g.level, err = g.load(ctx, path, &g.flags.level); err != nil {
		return err
	}
	g.voice, g.Session = g.app.voice(g.flags.lang, g.level.Level.Unit), play.New(g.level.World)
	if g.flags.route == "" {
		return nil
	}
	file, err := g.loadRoute(ctx, g.flags.route)
	if err != nil {
		return err
	}
	g.Session, err = play.Follow(budget.Unlimited(), g.level.World, file.Route)
	if illegal, ok := errors.AsType[*route.Illegal](err); ok {
		return level.Diagnostics{file.Diagnostic(illegal.Step, illegal.Error())}
	}
	return err
}

func (g *game) leave() error {
	if g.outlook == verdict.Unsolvable || g.outlook == verdict.OutOfTime {
		return exitNo
	}
	return nil
}
