package input_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/wayout/internal/base/input"
)

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestTooLargeIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "sparse.yaml")
	if err := errors.Join(os.WriteFile(path, nil, 0o666), os.Truncate(path, input.MaxSize+1)); err != nil {
		t.Fatal(err)
	}
	_, fromFile := input.File(path)
	_, fromStream := input.Read("stream", endless{})
	for _, err := range []error{fromFile, fromStream} {
		if err == nil || !strings.Contains(err.Error(), "64 MiB") {
			t.Errorf("got %v", err)
		}
	}
}

func TestMissingFileKeepsItsCause(t *testing.T) {
	if _, err := input.File(filepath.Join(t.TempDir(), "none")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}
