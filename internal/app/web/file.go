package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"unicode/utf8"

	"example.com/wayout/internal/base/files"
	"example.com/wayout/internal/format/read"
)

// A file is the level on disk that the workbench was given.
type file struct {
	path   string
	saving sync.Mutex
}

// A snapshot is the file's text at one moment.
type snapshot struct {
	Source string `json:"source"`
	// Version stands for the file's bytes. It is "" if there is no file.
	Version string `json:"version"`
}

// check says why the file is of no use to the workbench, if it is not.
func (f *file) check() error {
	if folder, err := os.Stat(filepath.Dir(f.path)); err != nil || !folder.IsDir() {
		return fmt.Errorf("cannot open %s: there is no such folder", f.path)
	}
	_, err := f.snapshot()
	return err
}

// bytes returns the file's content and version.
func (f *file) bytes() (data []byte, version string, err error) {
	switch info, err := os.Stat(f.path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, "", nil
	case err == nil && !info.Mode().IsRegular():
		return nil, "", fmt.Errorf("cannot open %s: it is not an ordinary file", f.path)
	case err == nil && info.Size() > largestLevel:
		return nil, "", tooLarge()
	}
	data, err = files.Read(f.path)
	return data, versionOf(data), err
}

func tooLarge() error {
	return problem(http.StatusRequestEntityTooLarge, "the workbench takes levels of up to %d MiB; the other commands take larger ones", largestLevel>>20)
}

func versionOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

func (f *file) snapshot() (snapshot, error) {
	data, version, err := f.bytes()
	if err != nil {
		return snapshot{}, err
	}
	source, _, err := read.Text(f.path, data, "")
	return snapshot{source, version}, err
}

// save writes the file, if it still has the version that the text was based on.
func (f *file) save(edited snapshot) (snapshot, error) {
	f.saving.Lock()
	defer f.saving.Unlock()
	old, version, err := f.bytes()
	data := encodeLike(old, edited.Source)
	switch {
	case err != nil:
		return snapshot{}, err
	case version != edited.Version:
		return snapshot{}, problem(http.StatusConflict, "the file has changed since it was read")
	case len(data) > largestLevel:
		return snapshot{}, tooLarge()
	}
	if err := files.Write(f.path, data); err != nil {
		return snapshot{}, problem(http.StatusInternalServerError, "cannot save: %v", err)
	}
	return snapshot{edited.Source, versionOf(data)}, nil
}

// settle waits for a save that has begun.
func (f *file) settle() {
	f.saving.Lock()
	defer f.saving.Unlock()
}

// encodeLike writes a text in UTF-8 with the line ends of the file that it
// replaces. It has a byte order mark if that had one, or was in another encoding,
// so that a spreadsheet does not go on reading it the old way.
func encodeLike(old []byte, source string) []byte {
	const mark = "\uFEFF"
	if bytes.Contains(old, []byte("\r\n")) || bytes.Contains(old, []byte("\r\x00\n")) {
		source = strings.ReplaceAll(strings.ReplaceAll(source, "\r\n", "\n"), "\n", "\r\n")
	}
	if bytes.HasPrefix(old, []byte(mark)) || !utf8.Valid(old) {
		source = mark + source
	}
	return []byte(source)
}

func noFile() error { return problem(http.StatusNotFound, "the workbench was started with no file") }

func (s *Server) readFile(*call, struct{}) (snapshot, error) {
	if s.file == nil {
		return snapshot{}, noFile()
	}
	return s.file.snapshot()
}

func (s *Server) saveFile(_ *call, edited snapshot) (snapshot, error) {
	if s.file == nil {
		return snapshot{}, noFile()
	}
	return s.file.save(edited)
}
