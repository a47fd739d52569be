package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"example.com/wayout"
	"example.com/wayout/internal/app/workbench"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
)

// A file is the level on disk that the workbench was given.
type file struct {
	path     string
	encoding string // a label for [files.Text]
	saving   sync.Mutex
}

// A snapshot is the file's text at one moment.
type snapshot struct {
	Source string `json:"source"`
	// Version stands for the file's bytes. It is "" if there is no file.
	Version string `json:"version"`
}

// check says why the file is of no use to the workbench, if it is not.
func (f *file) check(c workbench.Call) error {
	if folder, err := os.Stat(filepath.Dir(f.path)); err != nil || !folder.IsDir() {
		return catalog.WorkbenchNoFolder.Err(f.path)
	}
	for _, format := range wayout.Formats() {
		if format.Binary && slices.Contains(format.Extensions, strings.ToLower(filepath.Ext(f.path))) {
			return catalog.WorkbookNotEditable.Err(f.path)
		}
	}
	_, err := f.snapshot(c)
	return err
}

// bytes returns the file's content and version.
func (f *file) bytes() (data []byte, version string, err error) {
	switch info, err := os.Stat(f.path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, "", nil
	case err == nil && !info.Mode().IsRegular():
		return nil, "", catalog.WorkbenchSpecialFile.Err(f.path)
	case err == nil && info.Size() > workbench.LargestLevel:
		return nil, "", workbench.ErrTooLarge
	}
	data, err = files.Read(f.path)
	return data, versionOf(data), err
}

func versionOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

func (f *file) snapshot(c workbench.Call) (snapshot, error) {
	data, version, err := f.bytes()
	if err != nil {
		return snapshot{}, err
	}
	source, _, err := files.Text(data, f.encoding)
	if err != nil {
		// Reading it as a level says where it fails, and what to do about it. If that
		// does not fail, the file is a workbook under another name.
		_, mistakes := wayout.Read(c, f.path, data, wayout.ReadOptions{Encoding: f.encoding, Lang: c.Lang, OptionName: c.OptionName})
		return snapshot{}, cmp.Or(mistakes, catalog.WorkbookNotEditable.Err(f.path))
	}
	return snapshot{source, version}, nil
}

// save writes the file, if it still has the version that the text was based on.
func (f *file) save(edited snapshot) (snapshot, error) {
	f.saving.Lock()
	defer f.saving.Unlock()
	old, version, err := f.bytes()
	data := f.encodeLike(old, edited.Source)
	switch {
	case err != nil:
		return snapshot{}, err
	case version != edited.Version:
		return snapshot{}, problem(http.StatusConflict, catalog.WorkbenchFileChanged)
	case len(data) > workbench.LargestLevel:
		return snapshot{}, workbench.ErrTooLarge
	}
	if err := files.Write(f.path, data); err != nil {
		return snapshot{}, problem(http.StatusInternalServerError, catalog.WorkbenchCannotSave.With(err))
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
// so that neither a spreadsheet nor the workbench goes on reading it the old way.
func (f *file) encodeLike(old []byte, source string) []byte {
	const mark = "\uFEFF"
	if bytes.Contains(old, []byte("\r\n")) || bytes.Contains(old, []byte("\r\x00\n")) {
		source = strings.ReplaceAll(strings.ReplaceAll(source, "\r\n", "\n"), "\n", "\r\n")
	}
	// Text in another encoding may be valid UTF-8, as when it is all ASCII.
	meant, _, _ := files.Text([]byte(source), "")
	readBack, _, _ := files.Text([]byte(source), f.encoding)
	if bytes.HasPrefix(old, []byte(mark)) || !utf8.Valid(old) || readBack != meant {
		source = mark + source
	}
	return []byte(source)
}

var errNoFile = problem(http.StatusNotFound, catalog.WorkbenchHasNoFile)

func (s *Server) readFile(c workbench.Call, _ workbench.Language) (snapshot, error) {
	if s.file == nil {
		return snapshot{}, errNoFile
	}
	return s.file.snapshot(c)
}

// A saveRequest is the edited text, with the version that it was based on.
type saveRequest struct {
	workbench.Language
	snapshot
}

func (s *Server) saveFile(_ workbench.Call, edited saveRequest) (snapshot, error) {
	if s.file == nil {
		return snapshot{}, errNoFile
	}
	return s.file.save(edited.snapshot)
}
