package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/level"
)

// An exitCode is the error of a command that has said all that it has to say.
type exitCode int

// The exit codes other than 0.
const (
	exitNo       exitCode = 1
	exitBadInput exitCode = 2
	exitUnknown  exitCode = 3
)

func (c exitCode) Error() string { return fmt.Sprint("exit code ", int(c)) }

// exitFor returns what a command returns once it has printed a verdict.
func exitFor(status wayout.Status) error {
	switch status {
	case wayout.Solved:
		return nil
	case wayout.OutOfTime, wayout.Unsolvable:
		return exitNo
	case wayout.Unknown:
	}
	return exitUnknown
}

// exit reports the error of a command, and returns the exit code.
func (a *app) exit(cmd *cobra.Command, err error) int {
	if failed := a.out.Flush(); errors.Is(failed, syscall.EPIPE) {
		return int(exitBadInput) // the reader has left, and wants no message
	} else if failed != nil {
		err = files.Unwritable(a.say.Sprint(catalog.StandardOutput), failed)
	}
	if err == nil {
		return 0
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	a.report(err)
	if _, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintln(a.stderr, a.say.Say(catalog.SeeCommandHelp, cmd.CommandPath()))
	}
	if _, ok := errors.AsType[stopped](err); ok {
		return int(exitUnknown)
	}
	return int(exitBadInput)
}

// internalError words a panic that is being recovered, with the place that raised it.
func internalError(fault any) error {
	for skip := 2; ; skip++ {
		pc, file, line, ok := runtime.Caller(skip)
		if !ok || !strings.HasPrefix(runtime.FuncForPC(pc).Name(), "runtime.") {
			return catalog.CommandCrashed.Err(filepath.Base(file), line, fmt.Sprint(fault))
		}
	}
}

// report prints an error on stderr, in the reader's language and with options named
// as flags; or each diagnostic, if it is a list of them.
func (a *app) report(err error) {
	err = diag.Localize(a.say, err)
	if ds, ok := errors.AsType[level.Diagnostics](err); ok {
		for _, d := range ds {
			diag.Render(a.stderr, d, a.say, a.errStyle)
		}
		return
	}
	lead := a.errStyle.Red("wayout:") + " "
	for line := range strings.Lines(err.Error()) {
		fmt.Fprintln(a.stderr, lead+terminal.Safe(line))
		lead = ""
	}
}
