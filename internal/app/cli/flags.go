package cli

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/wayout/internal/base/catalog"
)

// A command is a cobra command that is being defined. Its methods take help as
// [catalog.Text] where cobra's and pflag's take strings. The default of a flag is
// what its target holds when it is added.
type command struct {
	*cobra.Command
	app *app
}

// newCommand returns a command that accepts the arguments which use names; see
// [arguments]. The summary is for the list of commands, and stands in for a nil help.
func (a *app) newCommand(use string, summary, help catalog.Text, run func(ctx context.Context, args []string) error) command {
	cmd := &cobra.Command{
		Use:  use,
		Args: cobra.ArbitraryArgs, // they are counted once their wildcards are expanded
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if runtime.GOOS == "windows" {
				args, err = expandWildcards(args)
			}
			if err = cmp.Or(err, arguments(cmd, args)); err != nil {
				return err
			}
			return run(cmd.Context(), args)
		},
	}
	a.describe(&cmd.Short, summary)
	a.describe(&cmd.Long, help)
	return command{cmd, a}
}

// addGroup adds commands, under a heading of the help.
func (c command) addGroup(id string, heading catalog.Text, commands ...command) {
	group := &cobra.Group{ID: id}
	c.app.describe(&group.Title, heading)
	c.AddGroup(group)
	for _, cmd := range commands {
		cmd.GroupID = id
		c.AddCommand(cmd.Command)
	}
}

// describe gives a flag its line of help. A word in `backticks` names its value.
func (c command) describe(flag string, usage catalog.Text) {
	c.app.describe(&c.Flags().Lookup(flag).Usage, usage)
}

// complete makes a shell offer some words as the value of a flag.
func (c command) complete(flag string, words []string) {
	_ = c.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

func (c command) flag(value pflag.Value, name string, usage catalog.Text) {
	c.Flags().Var(value, name, "")
	c.describe(name, usage)
}

func (c command) boolFlag(target *bool, name, letter string, usage catalog.Text) {
	c.Flags().BoolVarP(target, name, letter, false, "")
	c.describe(name, usage)
}

func (c command) intFlag(target *int, name string, usage catalog.Text) {
	c.Flags().IntVar(target, name, *target, "")
	c.describe(name, usage)
}

func (c command) stringFlag(target *string, name, letter string, usage catalog.Text) {
	c.Flags().StringVarP(target, name, letter, *target, "")
	c.describe(name, usage)
}

// listFlag adds a flag that may be given many times.
func (c command) listFlag(target *[]string, name string, usage catalog.Text) {
	c.flag((*list)(target), name, usage)
}

// A list is pflag's array of strings, less the CSV writer that printing one sets up.
type list []string

func (l *list) Type() string   { return "stringArray" } // which tells a shell that the flag may come again
func (l *list) String() string { return strings.Join(*l, ",") }

func (l *list) Set(value string) error {
	*l = append(*l, value)
	return nil
}

// choiceFlag adds a flag that takes one of a few words.
func (c command) choiceFlag(target *string, name string, usage catalog.Text, words ...string) {
	c.flag(choice{target, words}, name, usage)
	c.complete(name, words)
}

type choice struct {
	target *string
	words  []string
}

func (c choice) String() string { return *c.target }
func (c choice) Type() string   { return strings.Join(c.words, "|") }

func (c choice) Set(word string) error {
	*c.target = strings.ToLower(word)
	return oneOf(*c.target, c.words)
}

// oneOf returns an error unless a word is one of the known ones.
func oneOf(word string, known []string) error {
	if slices.Contains(known, word) {
		return nil
	}
	listed := catalog.Join(catalog.ListComma, catalog.Words(known...)...)
	return catalog.AsError(suggesting(catalog.WantOneOf.With(listed), word, "", known))
}

// A count is the value of an optional flag that takes a whole number. Package wayout
// knows how large it may be.
type count struct {
	value *int // nil if the flag was not given
	least int
}

func (c *count) Type() string   { return "int" }
func (c *count) String() string { return strconv.Itoa(c.orZero()) }

func (c *count) orZero() int {
	if c.value == nil {
		return 0
	}
	return *c.value
}

func (c *count) Set(digits string) error {
	n, err := strconv.Atoi(digits)
	if err == nil && n < c.least {
		return catalog.WantAtLeast.Err(c.least)
	}
	c.value = &n
	return err
}
