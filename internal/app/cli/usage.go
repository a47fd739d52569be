package cli

import (
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/ident"
)

// A usageError is a mistake on the command line. Its report points to the help.
type usageError struct{ text catalog.Text }

func misuse(text catalog.Text) error { return usageError{text} }

func (e usageError) Error() string      { return catalog.Printer{}.Sprint(e.text) }
func (e usageError) Text() catalog.Text { return e.text }

// suggesting ends a message about a word that is none of the known ones with the
// one that was meant, if any is close. The prefix goes before that word.
func suggesting(message catalog.Text, word, prefix string, known []string) catalog.Text {
	meant, ok := ident.Closest(word, slices.Values(known))
	if i := slices.IndexFunc(known, func(k string) bool { return strings.Contains(k, word) }); !ok && i >= 0 && len(word) > 2 {
		meant, ok = known[i], true
	}
	if !ok {
		return message
	}
	return catalog.Join(catalog.Semicolon, message, catalog.DidYouMeanToType.With(prefix+meant))
}

// alternatives lists words of the command line: "yaml, json or pddl".
func alternatives(words []catalog.Text) catalog.Text {
	return catalog.ListWith(catalog.OptionsOr, words...)
}

// commandError words the error of a word that stands where a command should.
func commandError(root *cobra.Command, word string) error {
	if strings.HasPrefix(word, "-") {
		return misuse(catalog.CommandComesFirst.With(word))
	}
	if _, err := os.Stat(word); err == nil && strings.Contains(word, ".") {
		return misuse(catalog.FileNeedsCommand.With(word))
	}
	if word == "version" {
		return misuse(suggesting(catalog.NoSuchCommand.With(word), word, "--", []string{word}))
	}
	var names []string
	for _, cmd := range root.Commands() {
		names = append(names, cmd.Name())
	}
	return misuse(suggesting(catalog.NoSuchCommand.With(word), word, "", names))
}

// flagError words each of the errors that pflag has for a command line.
func flagError(cmd *cobra.Command, err error) error {
	switch err := err.(type) {
	case *pflag.InvalidValueError:
		return misuse(catalog.ValueRefused.With(err.GetFlag().Name, err.GetValue(), wanted(err)))
	case *pflag.ValueRequiredError:
		return misuse(catalog.ValueMissing.With(err.GetFlag().Name))
	case *pflag.InvalidSyntaxError:
		return misuse(catalog.NoSuchCommandFlag.With(cmd.Name(), err.GetSpecifiedFlag()))
	case *pflag.NotExistError:
		typed, dashes := err.GetSpecifiedName(), "--"
		if letters := err.GetSpecifiedShortnames(); letters != "" {
			typed, dashes = letters, "-"
		}
		if !cmd.HasParent() {
			return commandError(cmd, dashes+typed)
		}
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		return misuse(suggesting(catalog.NoSuchCommandFlag.With(cmd.Name(), dashes+typed), typed, "--", names))
	}
	return misuse(catalog.OfError(err))
}

// wanted says what a flag takes, in place of the words of Go's own parsers.
func wanted(invalid *pflag.InvalidValueError) catalog.Text {
	if worded, ok := errors.AsType[catalog.Error](invalid); ok {
		return worded.Text()
	}
	switch invalid.GetFlag().Value.Type() {
	case "bool":
		return catalog.WantNoValue
	case "float64":
		return catalog.WantNumber
	}
	return catalog.WantWholeNumber
}

// arguments accepts the arguments that the command's Use line names, such as
// "verify LEVEL ROUTE", "check LEVEL..." or "serve [LEVEL]".
func arguments(cmd *cobra.Command, args []string) error {
	names, use := strings.Fields(cmd.Use)[1:], cmd.Parent().CommandPath()+" "+cmd.Use
	switch n := len(args); {
	case n < len(names) && !strings.HasPrefix(names[n], "["):
		return misuse(catalog.ArgumentMissing.With(cmd.Name(), strings.TrimSuffix(names[n], "..."), use))
	case n > len(names) && !strings.HasSuffix(cmd.Use, "..."):
		return misuse(catalog.ArgumentLeftOver.With(cmd.Name(), args[len(names)], use))
	}
	return nil
}
