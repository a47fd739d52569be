package files

import (
	"errors"
	"io/fs"
	"os"
	"syscall"

	"example.com/wayout/internal/base/catalog"
)

// A TooLargeError says that a file is over [MaxSize].
type TooLargeError struct{ Name string }

func (e TooLargeError) Error() string {
	return catalog.Printer{}.Say(catalog.Labelled, e.Name, e.Text())
}

// Text implements [catalog.Error].
func (TooLargeError) Text() catalog.Text { return catalog.FileTooLarge }

func unreadable(name string, err error) error { return catalog.CannotRead.Err(name, cause(err)) }

// Unwritable words the system's error for a file, folder or stream that it would not write.
func Unwritable(name string, err error) error { return catalog.CannotWrite.Err(name, cause(err)) }

// cause strips the path from an error of the system, and takes the words of the
// common ones from the catalogue.
func cause(err error) error {
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	} else if link, ok := errors.AsType[*os.LinkError](err); ok {
		err = link.Err
	}
	for known, words := range map[error]catalog.Text{
		fs.ErrNotExist: catalog.NoSuchFile, fs.ErrPermission: catalog.PermissionDenied,
		syscall.EISDIR: catalog.IsFolder, syscall.ENOTDIR: catalog.NotFolder, syscall.ENOSPC: catalog.DiskFull,
	} {
		if errors.Is(err, known) {
			return catalog.AsError(words, err)
		}
	}
	return err
}
