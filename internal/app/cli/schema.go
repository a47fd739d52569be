package cli

import (
	"github.com/spf13/cobra"

	"example.com/wayout/internal/format/schema"
)

func (a *app) schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of levels, for editors",
		Long: `Print the JSON Schema of the level format. An editor that is given it completes
and explains the fields. For most, save it and begin a YAML level with the line

  # yaml-language-server: $schema=wayout.schema.json`,
		Example: `  wayout schema > wayout.schema.json`,
		Args:    arguments,
		RunE: func(*cobra.Command, []string) error {
			_, err := a.out.WriteString(schema.JSON)
			return err
		},
	}
}
