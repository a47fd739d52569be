package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/wayout/examples"
	"example.com/wayout/internal/base/terminal"
)

func (a *app) exampleCommand() *cobra.Command {
	var names []string
	for _, e := range examples.All() {
		names = append(names, e.Name)
	}
	return &cobra.Command{
		Use:   "example [NAME]",
		Short: "List the built-in examples, or print one",
		Example: `  wayout example
  wayout example dungeon > dungeon.yaml
  wayout example maze | wayout solve -`,
		Args:      arguments,
		ValidArgs: names,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				a.listExamples()
				return nil
			}
			e, ok := examples.Find(args[0])
			if !ok {
				return fmt.Errorf("there is no example %q%s\nRun 'wayout example' for the list", args[0], didYouMean(args[0], "", names))
			}
			_, err := a.out.Write(e.Source())
			return err
		},
	}
}

func (a *app) listExamples() {
	var table terminal.Table
	for _, e := range examples.All() {
		table.Row(a.style.Bold(e.Name), e.About)
	}
	table.Write(a.out)
}
