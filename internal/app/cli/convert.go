package cli

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/wayout/internal/base/files"
	"example.com/wayout/internal/format/pddl"
	"example.com/wayout/internal/format/write"
)

type convertFlags struct {
	level      levelFlags
	limits     searchFlags
	to, output string
}

func (a *app) convertCommand() *cobra.Command {
	var f convertFlags
	cmd := &cobra.Command{
		Use:   "convert LEVEL",
		Short: "Write a level as YAML, JSON or PDDL",
		Long: `Write a level as YAML or JSON, with the same answers and the same numbers of
doors. Comments are not kept.

PDDL is for a second opinion from a general planner: a domain.pddl and a
problem.pddl, whose cheapest plan costs the least time. It takes a level for one
player with no clock.`,
		Example: `  wayout convert puzzles.csv -o level.yaml
  wayout convert level.yaml --to json
  wayout convert level.yaml --to pddl -o planner`,
		Args: arguments,
		RunE: func(cmd *cobra.Command, args []string) error { return a.convert(cmd.Context(), args[0], &f) },
	}
	f.level.add(cmd)
	f.limits.addLimits(cmd)
	addChoice(cmd, &f.to, "to", "format to write; the default follows -o, or else is yaml", "yaml", "json", "pddl")
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "`path` to write, which for pddl is a folder")
	return cmd
}

func (a *app) convert(ctx context.Context, path string, f *convertFlags) error {
	to, err := f.target()
	if err != nil {
		return err
	}
	ctx, stop := f.limits.start(ctx)
	defer stop()
	l, err := a.load(ctx, path, &f.level)
	if err != nil {
		return err
	}
	if to == "pddl" {
		return a.writePDDL(ctx, l, f.output)
	}
	encode := write.YAML
	if to == "json" {
		encode = write.JSON
	}
	data, err := await(ctx, func() ([]byte, error) { return encode(l.Level) })
	if err != nil {
		return err
	}
	return a.writeOutput(f.output, data)
}

// target returns the format to write.
func (f *convertFlags) target() (string, error) {
	switch ext := strings.ToLower(filepath.Ext(f.output)); {
	case f.to == "pddl" && (f.output == "" || f.output == "-"):
		return "", usagef("--to pddl writes two files, so it needs a folder: -o DIR")
	case f.to != "":
		return f.to, nil
	case ext == ".json":
		return "json", nil
	case ext == "", ext == ".yaml", ext == ".yml":
		return "yaml", nil
	}
	return "", usagef("%s does not tell which format to write: add --to yaml, json or pddl", f.output)
}

func (a *app) writePDDL(ctx context.Context, l *loaded, dir string) error {
	texts, err := await(ctx, func() (texts [2][]byte, err error) {
		texts[0], texts[1], err = pddl.Write(l.World)
		return texts, err
	})
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return files.Unwritable(dir, err)
	}
	domain := filepath.Join(dir, "domain.pddl")
	if err := a.writeOutput(domain, texts[0]); err != nil {
		return err
	}
	if err = a.writeOutput(filepath.Join(dir, "problem.pddl"), texts[1]); err != nil {
		os.Remove(domain) // it would not match an older problem
	}
	return err
}
