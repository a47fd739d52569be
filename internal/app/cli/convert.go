package cli

import (
	"context"
	"os"
	"path/filepath"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
)

type convertFlags struct {
	levelFlags
	to, output string
}

func (a *app) convertCommand() command {
	var f convertFlags
	cmd := a.newCommand("convert LEVEL", catalog.SummaryConvert, catalog.HelpConvert, func(ctx context.Context, args []string) error {
		return a.convert(ctx, args[0], &f)
	})
	cmd.Example = `  wayout convert puzzles.csv -o level.yaml
  wayout convert level.yaml --to json
  wayout convert puzzles.csv -o puzzles.xlsx
  wayout convert level.yaml --to pddl -o planner`
	f.add(cmd)
	cmd.choiceFlag(&f.to, "to", catalog.UsageConvertTo.With(formatNamed("").Name), formatNames(writable)...)
	cmd.stringFlag(&f.output, "output", "o", catalog.UsageConvertOutput)
	return cmd
}

func (a *app) convert(ctx context.Context, path string, f *convertFlags) error {
	to, err := f.target()
	if err != nil {
		return err
	}
	if to.Binary && isStdout(f.output) && isTerminal(os.Stdout) {
		return misuse(catalog.BinaryNeedsFile.With(to.Name))
	}
	ctx, stop := f.start(ctx)
	defer stop()
	l, err := a.load(ctx, path, &f.levelFlags)
	if err != nil {
		return err
	}
	written, err := await(ctx, func() ([]wayout.File, error) {
		return l.Write(wayout.WriteOptions{Format: to.Name, Lang: a.say.Lang.String()})
	})
	switch {
	case err != nil:
		return err
	case writtenAsOneFile(to):
		return a.writeOutput(f.output, written[0].Data)
	}
	return a.writeFolder(f.output, written)
}

// target returns the format to write, from --to or else from the output's name.
func (f *convertFlags) target() (wayout.Format, error) {
	to := formatNamed(f.to)
	if f.to == "" && extensionOf(f.output) != "" {
		to, _ = formatOfPath(f.output)
	}
	switch {
	case !writable(to):
		return to, misuse(catalog.ConvertNeedsTo.With(f.output, alternatives(catalog.Words(formatNames(writable)...))))
	case !writtenAsOneFile(to) && isStdout(f.output):
		return to, misuse(catalog.ConvertNeedsFolder.With(to.Name, len(to.Files)))
	}
	return to, nil
}

// writeFolder writes files that belong together. If one fails, those before it are
// removed, since they would not match older files of the other names.
func (a *app) writeFolder(dir string, written []wayout.File) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return files.Unwritable(dir, err)
	}
	for i, file := range written {
		if err := a.writeOutput(filepath.Join(dir, file.Name), file.Data); err != nil {
			for _, earlier := range written[:i] {
				os.Remove(filepath.Join(dir, earlier.Name))
			}
			return err
		}
	}
	return nil
}
