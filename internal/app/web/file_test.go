package web

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"example.com/wayout/internal/app/workbench"
)

func TestANewerFileIsNotOverwritten(t *testing.T) {
	s := startOn(t, "crypt.yaml", crypt)
	first := ask[snapshot](s, "GET", "/api/file", "")
	saved := ask[snapshot](s, "PUT", "/api/file", snapshot{Source: trapped, Version: first.Version})
	if first.Source != crypt || s.onDisk() != trapped {
		t.Fatalf("read %q, and then saved %q", first.Source, s.onDisk())
	}
	s.edit("theirs")
	for _, version := range []string{saved.Version, first.Version, ""} {
		if got, _ := s.send(t.Context(), "PUT", "/api/file", jsonOf(snapshot{Source: "mine", Version: version})); got != 409 || s.onDisk() != "theirs" {
			t.Errorf("saving over version %q: %d, and the file holds %q", version, got, s.onDisk())
		}
	}
	if files, _ := os.ReadDir(filepath.Dir(s.options.Path)); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestANewFileIsMadeOnlyBySaving(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new.yaml")
	s := start(t, Options{Path: path})
	ask[workbench.Checked](s, "POST", "/api/check", workbench.LevelText{Source: crypt, Name: path})
	if _, err := os.Stat(path); err == nil || ask[snapshot](s, "GET", "/api/file", "").Version != "" {
		t.Fatal("the file is there before any save")
	}
	if ask[snapshot](s, "PUT", "/api/file", snapshot{Source: crypt}); s.onDisk() != crypt {
		t.Errorf("saved %q", s.onDisk())
	}
}

func TestSavingKeepsLineEndsAndMarksAChangeOfEncoding(t *testing.T) {
	for name, c := range map[string]struct{ before, after string }{
		"UTF-8":   {"谜题\n", "谜题\nb\n"},
		"Windows": {"\uFEFF谜题\r\n", "\uFEFF谜题\r\nb\r\n"},
		"GB18030": {"\xc3\xd5\xcc\xe2\r\n", "\uFEFF谜题\r\nb\r\n"},
		"UTF-16":  {"\xff\xfe\x1c\x8c\x98\x98\r\x00\n\x00", "\uFEFF谜题\r\nb\r\n"},
	} {
		s := startOn(t, "room.csv", c.before)
		file := ask[snapshot](s, "GET", "/api/file", "")
		saved := ask[snapshot](s, "PUT", "/api/file", snapshot{Source: file.Source + "b\n", Version: file.Version})
		if s.onDisk() != c.after || !reflect.DeepEqual(ask[snapshot](s, "GET", "/api/file", ""), saved) {
			t.Errorf("%s: saved %q, want %q", name, s.onDisk(), c.after)
		}
	}
}

func TestAFileInAGivenEncoding(t *testing.T) {
	for before, want := range map[string]string{"\x82\xa0\n": "あ\n", "a\n": "a\n"} {
		options := startOn(t, "room.csv", before).options
		options.Encoding = "shift_jis"
		s := start(t, options)
		file := ask[snapshot](s, "GET", "/api/file", "")
		if file.Source != want {
			t.Errorf("read %q as %q", before, file.Source)
		}
		saved := ask[snapshot](s, "PUT", "/api/file", snapshot{Source: file.Source + "鍵\n", Version: file.Version})
		if again := ask[snapshot](s, "GET", "/api/file", ""); !reflect.DeepEqual(again, saved) {
			t.Errorf("saved %q, and read back %q", saved.Source, again.Source)
		}
	}
}

func TestAFileThatStopsBeingText(t *testing.T) {
	s := startOn(t, "room.csv", "")
	for content, says := range map[string]string{"PK\x03\x04\x00": "工作簿", "a\xff": "用 --encoding 指明"} {
		s.edit(content)
		got, answer := s.send(t.Context(), "GET", "/api/file?lang=zh", "")
		if got != 422 || !strings.Contains(answer, says) || !strings.Contains(answer, `"mistakes"`) {
			t.Errorf("%q: %d %s, want %q", content, got, answer, says)
		}
	}
}

func TestFilesThatCannotBeOpened(t *testing.T) {
	folder := t.TempDir()
	large := filepath.Join(folder, "large.yaml")
	if err := os.WriteFile(large, make([]byte, workbench.LargestLevel+1), 0o644); err != nil {
		t.Fatal(err)
	}
	for path, says := range map[string]string{folder: "not an ordinary file", filepath.Join(folder, "no", "a.yaml"): "no such folder", large: "2 MiB"} {
		if _, err := New(Options{Path: path}); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: %v, want %q", path, err, says)
		}
	}
}

func TestASaveThatWouldDoHarmIsRefused(t *testing.T) {
	book := workbookOf(t, puzzles)
	s := startOn(t, "room.xlsx", book)
	file := ask[snapshot](s, "GET", "/api/file", "")
	for name, c := range map[string]struct {
		request saveRequest
		status  int
	}{
		"text in place of a workbook": {saveRequest{snapshot: snapshot{Source: crypt, Version: file.Version}}, 422},
		"meant for another file":      {saveRequest{snapshot: snapshot{Version: file.Version, ID: "other", Data: file.Data}, Page: 1}, 409},
	} {
		if got, answer := s.send(t.Context(), "PUT", "/api/file", jsonOf(c.request)); got != c.status || s.onDisk() != book {
			t.Errorf("%s: %d %s", name, got, answer)
		}
	}
}
