package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"io/fs"
	"time"
)

// A file is an entry of an archive.
type file struct {
	path    string
	mode    fs.FileMode
	content []byte
}

// dated is the date of every entry, so that archives repeat.
var dated = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// tarball returns a .tar.gz with the files in one folder.
func tarball(folder string, files []file) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	w := tar.NewWriter(compressed)
	for _, f := range files {
		header := tar.Header{Name: folder + "/" + f.path, Mode: int64(f.mode), Size: int64(len(f.content)), ModTime: dated}
		if err := w.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := w.Write(f.content); err != nil {
			return nil, err
		}
	}
	err := cmp.Or(w.Close(), compressed.Close())
	return out.Bytes(), err
}

// zipped returns a .zip with the files in one folder.
func zipped(folder string, files []file) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, f := range files {
		header := zip.FileHeader{Name: folder + "/" + f.path, Method: zip.Deflate, Modified: dated}
		header.SetMode(f.mode)
		entry, err := w.CreateHeader(&header)
		if err == nil {
			_, err = entry.Write(f.content)
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return out.Bytes(), err
}
