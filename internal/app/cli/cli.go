// Package cli is the command line. It reads flags and files, asks package wayout,
// and lays out the answer; it decides nothing about a level.
//
// Each command is a file of its name, and is listed in [app.root]. A long answer is
// laid out in a further file, such as team_report.go. The other files are shared:
//
//	flags.go, help.go, usage.go    defining a command, its help, and mistakes in calling it
//	lang.go, print.go, names.go    the language, and printing words and a level's names in it
//	load.go, output.go, json.go    reading levels and routes, and writing files and JSON
//	times.go, wildcards.go         times such as 60m, and *.yaml on Windows
//	limits.go, memory.go, await.go the timeout, the memory limit and Ctrl-C
//	exit.go                        errors and exit codes
//
// All its words are in package catalog, in the files words_command_*.go.
package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
)

// An app is what the commands share.
type app struct {
	stdin    io.Reader
	out      *bufio.Writer // standard output; flushed, and checked for errors, when the command returns
	stderr   io.Writer
	style    terminal.Style // of out
	errStyle terminal.Style // of stderr

	say       catalog.Printer // words all that people read
	langGiven bool            // its language is from --lang, and not from the locale
	help      []helpText
}

// Main runs one command as the whole of this process, and returns its exit code.
func Main(args []string) int {
	delayCollection()
	lang, otherArgs := findLang(args)
	a := &app{
		stdin: os.Stdin, out: bufio.NewWriterSize(os.Stdout, 64<<10), stderr: os.Stderr,
		style: styleOf(os.Stdout), errStyle: styleOf(os.Stderr),
		say: catalog.Printer{Lang: lang, OptionName: flagOf},
	}
	root := a.root()
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(context.Background())
	if _, worded := errors.AsType[usageError](err); err != nil && !worded && cmd == root {
		err = commandError(root, otherArgs[0]) // cobra found a word that is no command
	}
	return a.exit(cmd, err)
}

// root returns the tree of commands.
func (a *app) root() *cobra.Command {
	cobra.EnableCommandSorting = false
	var showVersion bool
	root := a.newCommand("wayout", nil, catalog.HelpWayout, nil)
	root.Example = `  wayout example three-floors > level.yaml
  wayout solve level.yaml
  wayout check level.yaml`
	root.Args, root.SilenceErrors, root.SilenceUsage = nil, true, true
	root.RunE = func(*cobra.Command, []string) error {
		if !showVersion {
			return root.Help()
		}
		_, err := io.WriteString(a.out, catalog.Printer{Lang: a.fixedLang()}.Say(catalog.WayoutVersion, version())+"\n")
		return err
	}
	root.SetOut(a.out)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(flagError)
	root.boolFlag(&showVersion, "version", "v", catalog.UsageVersion)
	root.addLang(root.PersistentFlags(), catalog.UsageLang)

	root.addGroup("ask", catalog.HelpGroupAsk, a.solveCommand(), a.checkCommand(), a.teamCommand(), a.forecastCommand(), a.hintCommand(), a.verifyCommand())
	root.addGroup("see", catalog.HelpGroupSee, a.drawCommand(), a.runbookCommand(), a.playCommand(), a.serveCommand())
	root.addGroup("make", catalog.HelpGroupMake, a.exampleCommand(), a.generateCommand(), a.convertCommand(), a.schemaCommand())
	a.addHelp(root.Command)
	return root.Command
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
