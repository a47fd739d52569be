package cli

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/pflag"

	"example.com/wayout/internal/base/catalog"
)

// findLang returns the language that a command line asks for, or else the locale's,
// and the arguments other than --lang. It looks before the flags are parsed, because
// parsing stops at the first mistake, which may stand before --lang.
func findLang(args []string) (lang catalog.Lang, others []string) {
	lang, _ = catalog.ParseLang(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLocale()))
	for i := 0; i < len(args); i++ {
		code, isLang := strings.CutPrefix(args[i], "--lang=")
		switch {
		case args[i] == "--":
			return lang, slices.Concat(others, args[i:])
		case args[i] == "--lang" && i+1 < len(args):
			i++
			code = args[i]
		case !isLang:
			others = append(others, args[i])
			continue
		}
		if asked, err := catalog.ParseLang(code); err == nil {
			lang = asked
		}
	}
	return lang, others
}

// addLang adds --lang to the command's own flags, or to those that it hands down.
func (c command) addLang(flags *pflag.FlagSet, usage catalog.Text) {
	c.app.describe(&flags.VarPF(langFlag{c.app}, "lang", "", "").Usage, usage)
	c.complete("lang", catalog.Codes())
}

// A langFlag is the value of --lang.
type langFlag struct{ app *app }

func (langFlag) Type() string   { return strings.Join(catalog.Codes(), "|") }
func (langFlag) String() string { return "" }

func (f langFlag) Set(code string) error {
	lang, err := catalog.ParseLang(code)
	if err == nil {
		f.app.say.Lang, f.app.langGiven = lang, true
	}
	return err
}

// fixedLang returns the language of what must be the same on every machine, such as
// JSON and the level of a seed: that of --lang, or else English.
func (a *app) fixedLang() catalog.Lang {
	if a.langGiven {
		return a.say.Lang
	}
	return catalog.English
}

// lang returns the option Lang for a call of package wayout, whose result will be
// printed as JSON or else as text. Its errors are worded again by [app.report].
func (a *app) lang(asJSON bool) string {
	if asJSON {
		return a.fixedLang().String()
	}
	return a.say.Lang.String()
}

// flagOf returns the flag that sets a field of package wayout's options: --min-time
// for "MinTime".
func flagOf(option string) string {
	switch option {
	case "NPCs":
		return "--npcs"
	case "TimeLimitText":
		return "--time-limit"
	case "Algorithm":
		return "--algo"
	}
	flag := []rune{'-'}
	for _, letter := range option {
		if unicode.IsUpper(letter) {
			flag = append(flag, '-')
		}
		flag = append(flag, unicode.ToLower(letter))
	}
	return string(flag)
}
