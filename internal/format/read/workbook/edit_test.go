package workbook_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/wayout/internal/format/editable"
)

// These test package editable, whose workbooks must read back as what was typed.

func opened(t *testing.T, data []byte) editable.Text {
	t.Helper()
	text, err := editable.File{Name: "a.xlsx", Data: data}.Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func edited(t *testing.T, data []byte, old, typed string) ([]byte, error) {
	return editable.File{Name: "a.xlsx", Data: data}.With(t.Context(), strings.Replace(opened(t, data).Source, old, typed, 1))
}

func partOf(data []byte, name string) string {
	parts, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	content, _ := fs.ReadFile(parts, name)
	return string(content)
}

func TestAnEditChangesOnlyItsCell(t *testing.T) {
	const clock, formula = 12, "><f>B3*2</f><v>8</v>"
	data := pack("", grid("Props\nrope"), grid("Attic,\nPuzzle,Time\nDesk,"+number(0, 4)+"\nSafe,"+number(clock, 150.0/86400)+"\nDoor,"+formula, "A1:B1"))
	for _, edit := range []struct{ old, typed, stored string }{
		{"\t4", "\t7", "<v>7</v>"},
		{"2:30", "12:00", `s="12"><v>0.008333`},
		{"2:30", "5", ">5</t>"}, // as a number it would be five days
		{"Desk", "=A1 <&>␊_x000A_", ">=A1 &lt;&amp;&gt;"},
		{"Door\t8\n", "Door\t8\n\nLamp\t\t\t3\n", `<c r="D7"`},
	} {
		saved, err := edited(t, data, edit.old, edit.typed)
		if err != nil {
			t.Fatal(err)
		}
		sheet := partOf(saved, "xl/worksheets/sheet2.xml")
		if got, want := opened(t, saved).Source, strings.Replace(opened(t, data).Source, edit.old, edit.typed, 1); got != want {
			t.Errorf("%q reads back as %q", want, got)
		} else if !strings.Contains(sheet, edit.stored) || !strings.Contains(sheet, formula) {
			t.Errorf("%q is saved as %s", edit.typed, sheet)
		}
		for _, other := range []string{"xl/worksheets/sheet1.xml", "xl/styles.xml"} {
			if partOf(saved, other) != partOf(data, other) {
				t.Errorf("%s has changed", other)
			}
		}
	}
	for old, typed := range map[string]string{"\t8": "\t9", "Attic": "Attic\tcovered"} {
		if _, err := edited(t, data, old, typed); err == nil {
			t.Errorf("%q was written over a formula or under a merged cell", typed)
		}
	}
}

func TestRandomEditsReadBack(t *testing.T) {
	texts := strings.Split("|7|007|-1.50|1e3|3:05|1:02:03|4-8|真|TRUE|'x|a␉b|a␊b|#N/A|😀", "|")
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		data := pack("", grid("Puzzle,Time\nDesk,"+number(random.IntN(len(formats)), 0.25)))
		for range 2 {
			typed := "Puzzle\tTime\nDesk\t" + texts[random.IntN(len(texts))] + "\t" + texts[random.IntN(len(texts))] + "\tend\n"
			var err error
			if data, err = (editable.File{Name: "a.xlsx", Data: data}).With(t.Context(), typed); err != nil {
				t.Fatalf("seed %d, %q: %v", seed, typed, err)
			} else if got := opened(t, data).Source; got != typed {
				t.Fatalf("seed %d: %q reads back as %q", seed, typed, got)
			}
		}
	}
}
