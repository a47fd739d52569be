package cli

import (
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"example.com/wayout/internal/dev/apipin"
)

func TestCommandsAndFlagsAreKept(t *testing.T) {
	var lines []string
	for _, cmd := range new(app).root("").Commands() {
		lines = append(lines, cmd.Name())
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if lines = append(lines, cmd.Name()+" --"+f.Name); f.Shorthand != "" {
				lines = append(lines, cmd.Name()+" -"+f.Shorthand)
			}
		})
	}
	apipin.Keep(t, "testdata/flags.txt", lines)
}

func TestEachCommandHasHelpAndAnExample(t *testing.T) {
	for _, group := range new(app).groups() {
		for _, c := range group.commands {
			if cmd := c.build(); cmd.Name() != c.name || cmd.Short == "" || cmd.Args == nil || !strings.Contains(cmd.Example, "wayout "+c.name) {
				t.Errorf("%s is built as %q, with the summary %q and the example %q", c.name, cmd.Use, cmd.Short, cmd.Example)
			}
		}
	}
}
