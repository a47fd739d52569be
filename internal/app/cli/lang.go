package cli

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"

	"example.com/wayout/internal/base/terminal"
)

// addLang adds --lang, whose default comes from the locale.
func addLang(cmd *cobra.Command, lang *terminal.Lang) {
	*lang, _ = terminal.ParseLang(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLocale()))
	cmd.Flags().Var(langValue{lang}, "lang", "language of the output; the default follows the locale")
	_ = cmd.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions([]string{"en", "zh"}, cobra.ShellCompDirectiveNoFileComp))
}

type langValue struct{ *terminal.Lang }

func (langValue) Type() string { return "en|zh" }

func (v langValue) Set(code string) (err error) {
	*v.Lang, err = terminal.ParseLang(code)
	return err
}
