package files_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/wayout/internal/base/files"
)

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestTooLargeIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "sparse.yaml")
	if err := errors.Join(os.WriteFile(path, nil, 0o666), os.Truncate(path, files.MaxSize+1)); err != nil {
		t.Fatal(err)
	}
	_, fromFile := files.Read(path)
	_, fromStream := files.ReadFrom("stream", endless{})
	for _, err := range []error{fromFile, fromStream} {
		if err == nil || !strings.Contains(err.Error(), "64 MiB") {
			t.Errorf("got %v", err)
		}
	}
}

func TestMissingFileKeepsItsCause(t *testing.T) {
	if _, err := files.Read(filepath.Join(t.TempDir(), "none")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}
