package cli

import (
	"cmp"
	"os"

	"example.com/wayout/internal/base/catalog"
	"github.com/spf13/cobra"
)

// addLang adds --lang, whose default comes from the locale.
func addLang(cmd *cobra.Command, lang *catalog.Lang) {
	*lang, _ = catalog.ParseLang(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLocale()))
	cmd.Flags().Var(langValue{lang}, "lang", "language of the output; the default follows the locale")
	_ = cmd.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions([]string{"en", "zh"}, cobra.ShellCompDirectiveNoFileComp))
}

type langValue struct{ *catalog.Lang }

func (langValue) Type() string { return "en|zh" }

func (v langValue) Set(code string) (err error) {
	*v.Lang, err = catalog.ParseLang(code)
	return err
}
