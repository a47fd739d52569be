package cli

import (
	"context"

	"example.com/wayout"
	"example.com/wayout/examples"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
)

func (a *app) exampleCommand() command {
	var output string
	cmd := a.newCommand("example [NAME]", catalog.SummaryExample, nil, func(_ context.Context, args []string) error {
		if len(args) == 0 {
			return a.listExamples(output)
		}
		return a.writeExample(args[0], output)
	})
	cmd.Example = `  wayout example
  wayout example dungeon -o dungeon.yaml
  wayout example maze | wayout solve -`
	cmd.ValidArgs = exampleNames()
	cmd.stringFlag(&output, "output", "o", catalog.UsageOutput)
	return cmd
}

func exampleNames() (names []string) {
	for _, e := range examples.All() {
		names = append(names, e.Name)
	}
	return names
}

func (a *app) listExamples(output string) error {
	if !isStdout(output) {
		return misuse(catalog.ExampleNeedsName.With(output))
	}
	var table terminal.Table
	for _, name := range exampleNames() {
		a.row(&table, a.bold(catalog.Verbatim(name)), catalog.ExampleAbout(name))
	}
	table.Write(a.out)
	return nil
}

// writeExample writes an example as it is, comments and all, unless the name of the
// output asks for another format.
func (a *app) writeExample(name, output string) error {
	e, ok := examples.Find(name)
	if !ok {
		return catalog.SeeExampleList.Err(suggesting(catalog.NoSuchBuiltInExample.With(name), name, "", exampleNames()))
	}
	own, _ := formatOfPath(e.File)
	to, err := outputFormat(output, own)
	if err != nil {
		return err
	}
	if to.Name == own.Name {
		return a.writeOutput(output, e.Source())
	}
	l, err := wayout.Parse(e.File, e.Source(), "")
	if err != nil {
		return err
	}
	written, err := wayout.Write(l, wayout.WriteOptions{Format: to.Name, Lang: a.say.Lang.String()})
	if err != nil {
		return err
	}
	return a.writeOutput(output, written[0].Data)
}
