package cli

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
)

// A helpText is a piece of help, and the field of cobra or pflag that it belongs in.
type helpText struct {
	field *string
	text  catalog.Text
}

// describe notes the help that belongs in a field. Most runs show none, so it is not
// worded until [app.wordHelp].
func (a *app) describe(field *string, text catalog.Text) {
	a.help = append(a.help, helpText{field, text})
}

func (a *app) wordHelp() {
	for _, h := range a.help {
		*h.field = a.say.Sprint(h.text)
	}
}

// addHelp adds --help and the commands that cobra supplies, help and completion. It
// replaces their English, and makes them refuse what they do not know, as the others do.
func (a *app) addHelp(root *cobra.Command) {
	root.PersistentFlags().BoolP("help", "h", false, "")
	a.describe(&root.PersistentFlags().Lookup("help").Usage, catalog.UsageHelp)
	root.SetHelpFunc(a.printHelp)
	root.PersistentPreRun = func(cmd *cobra.Command, _ []string) {
		if cmd.Name() == cobra.ShellCompRequestCmd { // a shell shows help beside its completions
			a.wordHelp()
		}
	}
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			a.adoptHelp(cmd)
		case "completion":
			a.adoptCompletion(cmd)
		}
	}
}

func (a *app) adoptHelp(cmd *cobra.Command) {
	cmd.Use, cmd.Long, cmd.Example = "help [COMMAND]", "", "  wayout help solve"
	a.describe(&cmd.Short, catalog.SummaryHelp)
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if _, _, err := cmd.Root().Find(args); err != nil {
			return commandError(cmd.Root(), args[0])
		}
		return nil
	}
}

func (a *app) adoptCompletion(cmd *cobra.Command) {
	help := map[string]catalog.Text{"bash": catalog.HelpBash, "zsh": catalog.HelpZsh, "fish": catalog.HelpFish, "powershell": catalog.HelpPowerShell}
	var shells []catalog.Text
	for _, shell := range cmd.Commands() {
		shells, shell.Args = append(shells, catalog.Verbatim(shell.Name())), arguments
		a.describe(&shell.Short, catalog.SummaryCompletion.With(shell.Name()))
		a.describe(&shell.Long, help[shell.Name()])
		command{shell, a}.describe("no-descriptions", catalog.UsageNoDescriptions)
	}
	cmd.Long, cmd.Example, cmd.Args = "", "  source <(wayout completion bash)", cobra.ArbitraryArgs
	a.describe(&cmd.Short, catalog.SummaryCompletion.With(alternatives(shells)))
	cmd.RunE = func(*cobra.Command, []string) error { return misuse(catalog.NeedsShell.With(alternatives(shells))) }
}

// printHelp prints the help of a command. Cobra's own has English headings, and
// cannot line up Chinese.
func (a *app) printHelp(cmd *cobra.Command, _ []string) {
	a.wordHelp()
	fmt.Fprintln(a.out, cmp.Or(cmd.Long, cmd.Short))
	use := catalog.HelpUseWithFlags
	if cmd.HasSubCommands() {
		use = catalog.HelpUseWithCommand
	}
	cmd.DisableFlagsInUseLine = true
	a.paragraph(catalog.HelpUsage, use.With(cmd.UseLine()))
	if cmd.Example != "" {
		a.paragraph(catalog.HelpExamples, catalog.Verbatim(cmd.Example))
	}
	others := catalog.HelpCommands
	for _, group := range cmd.Groups() {
		a.listCommands(cmd, group.ID, catalog.Verbatim(group.Title))
		others = catalog.HelpOtherCommands
	}
	a.listCommands(cmd, "", others)
	a.listFlags(cmd)
	if cmd.HasSubCommands() {
		a.paragraph(catalog.HelpOnCommands.With(cmd.CommandPath()))
	}
}

func (a *app) listCommands(parent *cobra.Command, group string, heading catalog.Text) {
	members := slices.DeleteFunc(slices.Clone(parent.Commands()), func(cmd *cobra.Command) bool { return cmd.GroupID != group })
	if len(members) > 0 {
		a.paragraph(heading)
	}
	for _, cmd := range members {
		fmt.Fprintln(a.out, " ", terminal.Pad(cmd.Name(), cmd.NamePadding()), cmd.Short)
	}
}

func (a *app) listFlags(cmd *cobra.Command) {
	types := map[string]catalog.Text{
		"int": catalog.ValueInt, "uint": catalog.ValueInt, "duration": catalog.ValueDuration, "size": catalog.ValueSize, "range": catalog.ValueRange,
	}
	table := terminal.Table{Indent: "  "}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		letter := "    "
		if f.Shorthand != "" {
			letter = "-" + f.Shorthand + ", "
		}
		value, usage := pflag.UnquoteUsage(f)
		if !slices.Contains([]string{"", "0", "false"}, f.DefValue) {
			usage = a.say.Say(catalog.UsageWithDefault, usage, f.DefValue)
		}
		table.Row(letter+"--"+f.Name+" "+cmp.Or(a.say.Sprint(types[value]), value), usage)
	})
	a.paragraph(catalog.HelpFlags)
	table.Write(a.out)
}
