package cli

import (
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
)

// isStdout reports whether the value of -o means standard output.
func isStdout(path string) bool { return path == "" || path == "-" }

// writeOutput writes a result to the file at path, whole or not at all; or to
// standard output.
func (a *app) writeOutput(path string, data []byte) error {
	if isStdout(path) {
		_, err := a.out.Write(data)
		return err
	}
	held := make(chan os.Signal, 1) // so that Ctrl-C leaves no temporary file
	signal.Notify(held, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(held)
	return files.Write(path, data)
}

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

// levelFormats is the table of formats, which many flags list.
var levelFormats = wayout.Formats()

// These are tests for formatNames.
func readable(f wayout.Format) bool         { return f.Readable }
func writable(f wayout.Format) bool         { return len(f.Files) > 0 }
func writtenAsOneFile(f wayout.Format) bool { return len(f.Files) == 1 }

// formatNames returns the names of the formats of a level that pass a test.
func formatNames(passes func(wayout.Format) bool) (names []string) {
	for _, f := range levelFormats {
		if passes(f) {
			names = append(names, f.Name)
		}
	}
	return names
}

// findFormat returns the first format of a level that passes a test.
func findFormat(passes func(wayout.Format) bool) (wayout.Format, bool) {
	if i := slices.IndexFunc(levelFormats, passes); i >= 0 {
		return levelFormats[i], true
	}
	return wayout.Format{}, false
}

// formatNamed returns the format with a name. For "" that is the first, the default.
func formatNamed(name string) wayout.Format {
	format, _ := findFormat(func(f wayout.Format) bool { return name == "" || f.Name == name })
	return format
}

// formatOfPath returns the format that a path's extension stands for.
func formatOfPath(path string) (wayout.Format, bool) {
	return findFormat(func(f wayout.Format) bool { return slices.Contains(f.Extensions, extensionOf(path)) })
}

// outputFormat returns the format in which to write a level to path, so that it can
// be read back: that of the extension if it has one, and else the usual one.
func outputFormat(path string, usual wayout.Format) (wayout.Format, error) {
	format, known := formatOfPath(path)
	switch {
	case !known || format.Name == usual.Name:
		return usual, nil
	case !writtenAsOneFile(format):
		return format, misuse(catalog.OutputNotWritable.With(path, format.Name, alternatives(catalog.Words(formatNames(writtenAsOneFile)...))))
	}
	return format, nil
}
