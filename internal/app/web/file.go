package web

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"sync"

	"example.com/wayout/internal/app/workbench"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
)

// A file is the level on disk that the workbench was given.
type file struct {
	path   string
	id     string             // tells it from any other file that has been served at the same address
	reader workbench.Original // says how it is read, and has no data
	saving sync.Mutex
}

func newFile(o Options) *file {
	whole, _ := filepath.Abs(o.Path) // if that fails, so does reading the file
	reader := workbench.Original{Name: o.Path, Format: o.Format, Encoding: o.Encoding, Page: o.Page}
	return &file{path: o.Path, id: digest([]byte(whole)), reader: reader}
}

// A snapshot is the file at one moment.
type snapshot struct {
	Source string `json:"source"` // "" for a workbook, which is too much work to open at every look
	// Version stands for the file's bytes. It is "" if there is no file.
	Version string `json:"version"`
	ID      string `json:"id,omitempty"`
	Data    []byte `json:"data,omitempty"`
}

// holding returns the file as it would be with some content.
func (f *file) holding(data []byte) workbench.Original {
	original := f.reader
	original.Data = data
	return original
}

// check says why the file is of no use to the workbench, if it is not.
func (f *file) check(c workbench.Call) error {
	if folder, err := os.Stat(filepath.Dir(f.path)); err != nil || !folder.IsDir() {
		return catalog.WorkbenchNoFolder.Err(f.path)
	}
	data, _, err := f.bytes()
	if len(data) > 0 {
		_, err = f.holding(data).Open(c)
	}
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
	return data, digest(data), err
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

func (f *file) snapshot(c workbench.Call) (snapshot, error) {
	data, version, err := f.bytes()
	var opened workbench.Opened
	if original := f.holding(data); len(data) > 0 && !original.IsWorkbook() {
		opened, err = original.Open(c)
	}
	return snapshot{opened.Source, version, f.id, data}, err
}

// save writes the file, if it still has the version that the text was based on.
func (f *file) save(c workbench.Call, edited saveRequest) (snapshot, error) {
	f.saving.Lock()
	defer f.saving.Unlock()
	old, version, err := f.bytes()
	original := f.holding(old)
	switch {
	case edited.ID != "" && edited.ID != f.id:
		return snapshot{}, problem(http.StatusConflict, catalog.WorkbenchOtherFile.With(filepath.Base(f.path)))
	case err != nil:
		return snapshot{}, err
	case version != edited.Version:
		return snapshot{}, problem(http.StatusConflict, catalog.WorkbenchFileChanged)
	case original.IsWorkbook() && (edited.Page == 0 || len(edited.Data) == 0):
		return snapshot{}, catalog.WorkbenchWhichSheet.Err(f.path)
	case version != "" && !isWritable(f.path):
		return snapshot{}, problem(http.StatusInternalServerError, catalog.WorkbenchCannotSave.With(catalog.WorkbenchReadOnly.With(f.path)))
	case len(old) == 0:
		original.Data = edited.Data
	}
	original.Page = edited.Page
	data, err := original.With(c, edited.Source)
	if err != nil {
		return snapshot{}, err
	} else if len(data) > workbench.LargestLevel {
		return snapshot{}, workbench.ErrTooLarge
	}
	if err := files.Write(f.path, data); err != nil {
		return snapshot{}, problem(http.StatusInternalServerError, catalog.WorkbenchCannotSave.With(err))
	}
	return snapshot{edited.Source, digest(data), f.id, data}, nil
}

// isWritable reports whether a file may be changed. Saving puts a new file in its place, which
// the system would allow even so. The mode is looked at too, since it does not bind an administrator.
func isWritable(path string) bool {
	opened, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return !errors.Is(err, fs.ErrPermission)
	}
	defer opened.Close()
	info, err := opened.Stat()
	return err != nil || info.Mode().Perm()&0o222 != 0
}

// settle waits for a save that has begun.
func (f *file) settle() {
	f.saving.Lock()
	defer f.saving.Unlock()
}

var errNoFile = problem(http.StatusNotFound, catalog.WorkbenchHasNoFile)

func (s *Server) readFile(c workbench.Call, _ workbench.Language) (snapshot, error) {
	if s.file == nil {
		return snapshot{}, errNoFile
	}
	return s.file.snapshot(c)
}

// A saveRequest is the edited text, with the rest of the snapshot that it was based on.
type saveRequest struct {
	workbench.Language
	snapshot
	Page int `json:"page,omitempty"` // the sheet of a workbook that the text is
}

func (s *Server) saveFile(c workbench.Call, edited saveRequest) (snapshot, error) {
	if s.file == nil {
		return snapshot{}, errNoFile
	}
	return s.file.save(c, edited)
}
