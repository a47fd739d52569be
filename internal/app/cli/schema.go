package cli

import (
	"context"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
)

func (a *app) schemaCommand() command {
	var output string
	cmd := a.newCommand("schema", catalog.SummarySchema, catalog.HelpSchema, func(context.Context, []string) error {
		return a.writeOutput(output, wayout.Schema())
	})
	cmd.Example = `  wayout schema -o wayout.schema.json`
	cmd.stringFlag(&output, "output", "o", catalog.UsageOutput)
	return cmd
}
