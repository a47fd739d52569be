package cli

import (
	"os"
	"os/signal"
	"syscall"

	"example.com/wayout/internal/base/files"
)

// writeOutput writes a result to the file at path, whole or not at all; or to
// standard output if path is "" or "-".
func (a *app) writeOutput(path string, data []byte) error {
	if path == "" || path == "-" {
		_, err := a.out.Write(data)
		return err
	}
	held := make(chan os.Signal, 1) // so that Ctrl-C leaves no temporary file
	signal.Notify(held, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(held)
	return files.Write(path, data)
}
