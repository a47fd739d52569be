package files_test

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/wayout/internal/base/files"
)

func TestWriteKeepsLinkAndPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("private", []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	before, _ := os.Stat("private")
	if err := os.Symlink("private", "link"); err != nil {
		t.Skip("this system makes no symbolic links: ", err)
	}
	if err := files.Write("link", []byte("new")); err != nil {
		t.Fatal(err)
	}
	content, _ := os.ReadFile("private")
	after, _ := os.Stat("private")
	all, _ := filepath.Glob("*")
	if string(content) != "new" || after.Mode() != before.Mode() || len(all) != 2 {
		t.Errorf("the file holds %q with mode %v, among %v", content, after.Mode(), all)
	}
}
