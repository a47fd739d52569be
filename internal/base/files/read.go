// Package files reads and writes whole files. It refuses to read one that is too
// large without holding it, and writes one whole or not at all. [Text] is the one
// place where the bytes of a file become text.
package files

import (
	"bytes"
	"io"
	"os"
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
