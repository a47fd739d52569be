// Package cli is the command line. It reads flags and files, asks the public
// package, and words the answer; it decides nothing about a level.
//
// Each command is one file, and is listed in [app.groups].
package cli

import (
	"bufio"
	"context"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/wayout/internal/base/terminal"
)

// An app is what the commands share.
type app struct {
	stdin    io.Reader
	out      *bufio.Writer // standard output; flushed, and checked for errors, when the command returns
	stderr   io.Writer
	style    terminal.Style // of out
	errStyle terminal.Style // of stderr
}

// Main runs one command as the whole of this process, and returns its exit code.
func Main(args []string) int {
	delayCollection()
	a := &app{
		stdin: os.Stdin, out: bufio.NewWriterSize(os.Stdout, 64<<10), stderr: os.Stderr,
		style: styleOf(os.Stdout), errStyle: styleOf(os.Stderr),
	}
	cobra.EnableCommandSorting = false
	first := ""
	if len(args) > 0 {
		first = args[0]
	}
	root := a.root(first)
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(context.Background())
	if err != nil && cmd == root {
		err = commandError(root, first)
	}
	return a.exit(cmd, err)
}

// root returns the tree of commands. If only is the name of one, the others are
// left out, since building them takes longer than a small solve.
func (a *app) root(only string) *cobra.Command {
	root := &cobra.Command{
		Use:   "wayout",
		Short: "Solve, check, generate and draw lock-and-key levels",
		Long: `wayout answers questions about escape rooms and lock-and-key levels:
can one be won, how fast, can anyone get trapped, and why?

A LEVEL is a YAML or JSON file, a key maze, a dungeon graph or a puzzle sheet;
or - for standard input.

Exit codes: 0 yes, 1 no, 2 bad input or usage, 3 a limit left it unknown.`,
		Example: `  wayout example three-floors > level.yaml
  wayout solve level.yaml
  wayout check level.yaml`,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(a.out)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(flagError)
	for _, group := range a.groups() {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, c := range group.commands {
			if only == "" || only == c.name {
				cmd := c.build()
				cmd.GroupID = group.title
				root.AddCommand(cmd)
			}
		}
	}
	if !root.HasSubCommands() {
		return a.root("")
	}
	if root.CompletionOptions.DisableDefaultCmd = only != ""; only == "" {
		root.Version = version()
		addHelpAndCompletion(root)
	}
	return root
}

// A group is a heading of the help, and the commands under it.
type group struct {
	title    string
	commands []command
}

type command struct {
	name  string
	build func() *cobra.Command
}

func (a *app) groups() []group {
	return []group{
		{"Ask about a level:", []command{
			{"solve", a.solveCommand}, {"check", a.checkCommand}, {"team", a.teamCommand}, {"hint", a.hintCommand}, {"verify", a.verifyCommand},
		}},
		{"See it and play it:", []command{{"draw", a.drawCommand}, {"play", a.playCommand}, {"serve", a.serveCommand}}},
		{"Make one:", []command{
			{"example", a.exampleCommand}, {"generate", a.generateCommand}, {"convert", a.convertCommand}, {"schema", a.schemaCommand},
		}},
	}
}

// release is the version of a release build, which sets it through the linker.
var release string

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func isTerminal(stream io.Reader) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

func styleOf(f *os.File) terminal.Style {
	return terminal.Style(os.Getenv("NO_COLOR") == "" && takesEscapes(f))
}

// takesEscapes reports whether w is a terminal that can show colour and erase a line.
func takesEscapes(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && isTerminal(f) && enableEscapes(f)
}
