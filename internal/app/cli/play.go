package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
)

type playFlags struct {
	levelFlags
	route string
}

func (a *app) playCommand() command {
	var f playFlags
	cmd := a.newCommand("play LEVEL", catalog.SummaryPlay, catalog.HelpPlay.With(catalog.PlayCommands), func(ctx context.Context, args []string) error {
		return a.play(ctx, args[0], &f)
	})
	cmd.Example = `  wayout play level.yaml
  wayout play level.yaml --route so-far.json
  printf '1\n1\nsave so-far.json\n' | wayout play level.yaml`
	cmd.stringFlag(&f.route, "route", "", catalog.UsagePlayRoute)
	f.add(cmd)
	return cmd
}

// A session is one run of the play command.
type session struct {
	*app
	flags       *playFlags
	interactive bool
	level       *loaded
	game        *wayout.Game

	position *wayout.Position // the game's present one
	outlook  wayout.Status    // of play from there
	winKnown bool             // some play wins from there, in time or not
	hints    int              // the detail of the last hint there
}

var errQuit = errors.New("quit")

func (a *app) play(ctx context.Context, path string, f *playFlags) error {
	if path == "-" || f.route == "-" {
		return misuse(catalog.PlayNeedsFiles)
	}
	s := &session{app: a, flags: f, interactive: isTerminal(a.stdin)}
	if err := s.open(ctx, path); err != nil {
		return err
	}
	s.introduce()
	if err := s.lookAhead(ctx); err != nil {
		return err
	}
	for lines, n := bufio.NewScanner(a.stdin), 1; ; n++ {
		if s.interactive {
			fmt.Fprint(a.out, "> ")
		}
		if err := a.out.Flush(); err != nil {
			return err
		}
		if !lines.Scan() {
			if s.interactive {
				fmt.Fprintln(a.out) // the shell's prompt gets its own line
			}
			return cmp.Or(lines.Err(), s.leave())
		}
		switch err := s.obey(ctx, lines.Text()); {
		case errors.Is(err, errQuit):
			return s.leave()
		case err != nil && !s.interactive: // the rest of a script would mean something else
			return catalog.PlayInputLine.Err(n, err)
		case err != nil:
			fmt.Fprintln(a.out, terminal.Safe(a.say.Sprint(catalog.OfError(err))))
		}
	}
}

// open reads the level, and the route to go on from.
func (s *session) open(ctx context.Context, path string) (err error) {
	reading, stop := s.flags.start(ctx)
	defer stop()
	if s.level, err = s.load(reading, path, &s.flags.levelFlags); err != nil {
		return err
	}
	options := wayout.PlayOptions{Lang: s.say.Lang.String(), ANSI: bool(s.style)}
	var file *wayout.RouteFile
	if s.flags.route != "" {
		if file, err = s.loadRoute(reading, s.flags.route, &s.flags.levelFlags); err != nil {
			return err
		}
		options.Route = &file.Route
	}
	s.game, err = s.level.Play(ctx, options)
	return s.placeInRoute(ctx, s.level, file, err)
}

func (s *session) leave() error {
	if s.outlook == wayout.Unknown {
		return nil
	}
	return exitFor(s.outlook)
}
