// Package files reads and writes whole files. It refuses to read one that is too
// large without holding it, and writes one whole or not at all. [Text] is the one
// place where the bytes of a file become text.
package files

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"

	"example.com/wayout/internal/base/catalog"
)

// MaxSize is the format's limit on the size of a file.
const MaxSize = 64 << 20

// Read returns the content of the file at path.
func Read(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer f.Close()
	return ReadFrom(path, f)
}

// ReadFrom returns all that r holds. The name is for messages.
func ReadFrom(name string, r io.Reader) ([]byte, error) {
	var content bytes.Buffer
	if f, ok := r.(*os.File); ok {
		if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > MaxSize {
				return nil, TooLargeError{name}
			}
			content.Grow(int(info.Size()) + bytes.MinRead)
		}
	}
	if _, err := content.ReadFrom(io.LimitReader(r, MaxSize+1)); err != nil {
		return nil, unreadable(name, err)
	}
	if content.Len() > MaxSize {
		return nil, TooLargeError{name}
	}
	return content.Bytes(), nil
}

// Write makes data the content of the file at path. If it fails, the file is as
// it was. An existing file keeps its permissions, a symbolic link is followed,
// and a device or pipe is written directly.
func Write(path string, data []byte) error {
	if err := write(path, data); err != nil {
		return Unwritable(path, err)
	}
	return nil
}

func write(path string, data []byte) error {
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o666)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	temporary := filepath.Join(filepath.Dir(path), ".wayout-"+strconv.FormatUint(rand.Uint64(), 36)+".tmp")
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if exists {
		// Only replacing a file can lose work in a crash, so only that waits for the disk.
		err = cmp.Or(err, f.Chmod(old.Mode().Perm()), f.Sync())
	}
	if err = cmp.Or(err, f.Close()); err == nil {
		err = rename(temporary, path)
	}
	if err != nil {
		os.Remove(temporary)
	}
	return err
}

// rename keeps trying for two seconds on Windows, where a file cannot be replaced while
// an editor, a virus scanner or a search indexer has it open.
func rename(from, to string) error {
	err := robustio.Rename(from, to)
	if robustio.IsEphemeralError(err) && errors.Is(err, fs.ErrPermission) {
		return catalog.FileIsInUse.Err() // which Windows calls "access is denied"
	}
	return err
}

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
