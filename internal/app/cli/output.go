package cli

import (
	"errors"
	"fmt"
	"io/fs"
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
	if err := files.Write(path, data); err != nil {
		return unwritable(path, err)
	}
	return nil
}

func unwritable(name string, err error) error {
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	} else if link, ok := errors.AsType[*os.LinkError](err); ok {
		err = link.Err
	}
	return fmt.Errorf("cannot write %s: %w", name, err)
}
