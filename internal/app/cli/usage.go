package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/wayout/internal/model/ident"
)

// A usageError is a mistake on the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// didYouMean returns the end of a message about a word that is none of the
// known ones, or "" if none is close. The prefix goes before the suggestion.
func didYouMean(word, prefix string, known []string) string {
	meant, ok := ident.Closest(word, slices.Values(known))
	if i := slices.IndexFunc(known, func(k string) bool { return strings.Contains(k, word) }); !ok && i >= 0 && len(word) > 2 {
		meant, ok = known[i], true
	}
	if !ok {
		return ""
	}
	return "; did you mean " + prefix + meant + "?"
}

// addHelpAndCompletion adds the commands that cobra supplies, and makes them
// refuse what they do not know, as the others do.
func addHelpAndCompletion(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Example = "  wayout help solve"
			cmd.Args = func(_ *cobra.Command, args []string) error {
				if _, _, err := root.Find(args); err != nil {
					return commandError(root, args[0])
				}
				return nil
			}
		case "completion":
			cmd.Short, cmd.Example = "Print completions for bash, zsh, fish or powershell", "  source <(wayout completion bash)"
			cmd.Args = cobra.ArbitraryArgs
			cmd.RunE = func(*cobra.Command, []string) error {
				return usagef("completion needs a shell: bash, zsh, fish or powershell")
			}
		}
	}
}

// commandError words the error of a word that stands where a command should.
func commandError(root *cobra.Command, word string) error {
	if strings.HasPrefix(word, "-") {
		return usagef("the command comes first, and %s after it", word)
	}
	if _, err := os.Stat(word); err == nil && strings.Contains(word, ".") {
		return usagef("say what to do with %s, as in: wayout solve %[1]s", word)
	}
	if word == "version" {
		return usagef("there is no command %q; did you mean --version?", word)
	}
	var names []string
	for _, cmd := range root.Commands() {
		names = append(names, cmd.Name())
	}
	return usagef("there is no command %q%s", word, didYouMean(word, "", names))
}

func flagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return usagef("--%s cannot be %q: %s", invalid.GetFlag().Name, invalid.GetValue(), wanted(invalid))
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return usageError{err}
	}
	var names []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
	typed, dashes := unknown.GetSpecifiedName(), "--"
	if letters := unknown.GetSpecifiedShortnames(); letters != "" {
		typed, dashes = letters, "-"
	}
	return usagef("%s has no flag %s%s%s", cmd.Name(), dashes, typed, didYouMean(typed, "--", names))
}

// wanted says what a flag takes, in place of the words of Go's own parsers.
func wanted(invalid *pflag.InvalidValueError) string {
	cause := invalid.Unwrap().Error()
	switch kind := invalid.GetFlag().Value.Type(); {
	case !strings.HasPrefix(cause, "strconv."):
		return cause
	case kind == "bool":
		return "it takes no value"
	case strings.HasPrefix(kind, "float"):
		return "give a number"
	}
	return "give a whole number"
}

// arguments accepts the arguments that the command's Use line names, such as
// "verify LEVEL ROUTE", "check LEVEL..." or "serve [LEVEL]".
func arguments(cmd *cobra.Command, args []string) error {
	names := strings.Fields(cmd.Use)[1:]
	switch n := len(args); {
	case n < len(names) && !strings.HasPrefix(names[n], "["):
		return usagef("%s needs a %s: wayout %s", cmd.Name(), strings.TrimSuffix(names[n], "..."), cmd.Use)
	case n > len(names) && !strings.HasSuffix(cmd.Use, "..."):
		return usagef("%s does not know what to do with %q: wayout %s", cmd.Name(), args[len(names)], cmd.Use)
	}
	return nil
}

// addChoice adds a flag that takes one of a few words, and completes them. Its
// default is what target holds.
func addChoice(cmd *cobra.Command, target *string, name, usage string, words ...string) {
	cmd.Flags().Var(choice{target, words}, name, usage)
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

type choice struct {
	target *string
	words  []string
}

func (c choice) String() string { return *c.target }
func (c choice) Type() string   { return strings.Join(c.words, "|") }

func (c choice) Set(word string) error {
	if word = strings.ToLower(word); !slices.Contains(c.words, word) {
		return errors.New("use one of " + strings.Join(c.words, ", ") + didYouMean(word, "", c.words))
	}
	*c.target = word
	return nil
}
