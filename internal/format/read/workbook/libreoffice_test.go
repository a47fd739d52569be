package workbook_test

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testread"
	"example.com/wayout/internal/format/write/puzzlesheet"
)

// TestLibreOffice has LibreOffice save a designer's spreadsheet as CSV and as a workbook,
// and open a workbook that wayout wrote and one that it edited.
func TestLibreOffice(t *testing.T) {
	program, err := exec.LookPath("soffice")
	if err != nil {
		t.Skip("LibreOffice (soffice) is not installed")
	}
	const want = `name: 阁楼 & study
unit: s
goal: mirror
time_limit: 1800
actions:
  "=1+1": {gives: {卡片: 2}, time: 150, hints: ["Look, then\n\"listen\"."], x-room: study}
  trunk: {requires: [卡片 >= 2, '"=1+1"'], range: [240, 480], x-room: attic}
  mirror: {requires: [trunk, '"=1+1"'], time: 300, x-room: attic}
`
	dir := t.TempDir()
	check := func(name string) {
		t.Helper()
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		if got := testread.Spelt(t, name, string(data)); got != want {
			t.Errorf("%s reads as\n%s", name, got)
		}
	}
	save := func(filter string, args ...string) {
		t.Helper()
		profile := "-env:UserInstallation=file:///" + strings.TrimPrefix(filepath.ToSlash(dir), "/") + "/profile"
		cmd := exec.CommandContext(t.Context(), program, append([]string{profile, "--headless", "--convert-to", filter, "--outdir", "saved"}, args...)...)
		if cmd.Dir = dir; cmd.Run() != nil {
			t.Fatalf("%s fails", cmd)
		}
	}
	own, err := filepath.Abs("testdata/attic.fods")
	if err != nil {
		t.Fatal(err)
	}
	save("xlsx", own)
	check("saved/attic.xlsx")

	data, _ := os.ReadFile(filepath.Join(dir, "saved/attic.xlsx")) // check has just read it
	ours, err := puzzlesheet.Workbook(testread.MustLoad(t, "", string(data)), catalog.Printer{Lang: catalog.Chinese})
	if err != nil {
		t.Fatal(err)
	}
	renamed, err := edited(t, data, "mirror", "镜子 <&>")
	if err := cmp.Or(err, os.WriteFile(filepath.Join(dir, "ours.xlsx"), ours, 0o666), os.WriteFile(filepath.Join(dir, "edited.xlsx"), renamed, 0o666)); err != nil {
		t.Fatal(err)
	}
	save("csv:Text - txt - csv (StarCalc):44,34,76", own, "ours.xlsx", "edited.xlsx") // with commas and quotation marks, in UTF-8
	check("saved/ours.csv")

	// CSV loses the merged room of the last row, and the reader says so.
	data, err = os.ReadFile(filepath.Join(dir, "saved/attic.csv"))
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := os.ReadFile(filepath.Join(dir, "saved/edited.csv")); string(again) != strings.Replace(string(data), "mirror", "镜子 <&>", 1) {
		t.Errorf("the edited workbook opens as\n%s", again)
	}
	testread.Warns(t, "", string(data), "7:1 merged")
	if got := testread.LeastTime(t, "", string(data)); got != 810 {
		t.Errorf("as CSV it takes %d", got)
	}
}
