package cli

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"example.com/wayout"
	"example.com/wayout/internal/dev/apipin"
)

func TestCommandsAndFlagsAreKept(t *testing.T) {
	var lines []string
	for _, cmd := range new(app).root().Commands() {
		lines = append(lines, cmd.Name())
		cmd.Flags().AddFlagSet(cmd.InheritedFlags())
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if lines = append(lines, cmd.Name()+" --"+f.Name); f.Shorthand != "" {
				lines = append(lines, cmd.Name()+" -"+f.Shorthand)
			}
		})
	}
	apipin.Keep(t, "testdata/flags.txt", lines)
}

func TestEachCommandHasHelpAndAnExample(t *testing.T) {
	a := new(app)
	root := a.root()
	a.wordHelp()
	for _, cmd := range root.Commands() {
		if cmd.Short == "" || cmd.Args == nil || !strings.Contains(cmd.Example, "wayout "+cmd.Name()) {
			t.Errorf("%s has the summary %q and the example %q", cmd.Use, cmd.Short, cmd.Example)
		}
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if f.Usage == "" {
				t.Errorf("%s --%s has no help", cmd.Name(), f.Name)
			}
		})
	}
}

// An error of package wayout may name any field of its options.
func TestOptionsAreSpeltAsFlagsThatExist(t *testing.T) {
	root := new(app).root()
	for _, c := range []struct {
		command string
		options reflect.Type
		spell   func(string) string
	}{
		{"generate", reflect.TypeFor[wayout.GenerateOptions](), flagOf},
		{"hint", reflect.TypeFor[wayout.HintOptions](), hintFlagOf},
		{"solve", reflect.TypeFor[wayout.SolveOptions](), flagOf},
		{"solve", reflect.TypeFor[wayout.ReadOptions](), flagOf},
		{"check", reflect.TypeFor[wayout.CheckOptions](), flagOf},
	} {
		cmd, _, _ := root.Find([]string{c.command})
		for field := range c.options.Fields() {
			flag := c.spell(field.Name)
			if cmd.Flag(strings.TrimPrefix(flag, "--")) == nil && !slices.Contains([]string{"Limits", "Forecast", "Warn", "OptionName", "PickTheme"}, field.Name) {
				t.Errorf("%s has no flag %s for %s", c.command, flag, field.Name)
			}
		}
	}
}

// BenchmarkCommandTree measures what defining every command adds to each run.
func BenchmarkCommandTree(b *testing.B) {
	for b.Loop() {
		new(app).root()
	}
}
