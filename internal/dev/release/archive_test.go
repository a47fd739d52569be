package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"
)

// The Linux archive is unpacked and run by .ci/run.

func TestZipReadsBack(t *testing.T) {
	archive, err := zipped("top", []file{{"docs/a.md", 0o644, []byte("words")}})
	if err != nil {
		t.Fatal(err)
	}
	r, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	if content, err := fs.ReadFile(r, "top/docs/a.md"); string(content) != "words" {
		t.Errorf("read %q, %v", content, err)
	}
}

func TestLicencesAreOfWhatIsLinked(t *testing.T) {
	t.Chdir("../../..")
	notices, err := licences(nil, "example.com/wayout/cmd/wayout")
	if err != nil {
		t.Fatal(err)
	}
	for heading, want := range map[string]bool{"==== Go:": true, "==== github.com/spf13/cobra ": true, "==== pgregory.net/rapid": false} {
		if strings.Contains(string(notices), heading) != want {
			t.Errorf("%q among the licences: %v", heading, !want)
		}
	}
}
