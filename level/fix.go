package level

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A Fix is one way to remove a finding. The text that its edits make has been read and
// checked: it can be won within its time limit, and no longer has the finding.
type Fix struct {
	Message string `json:"message"`
	Edits   []Edit `json:"edits"` // in the order of the file; they do not overlap
	Excerpt string `json:"-"`     // the lines that it changes, numbered, for showing to a person
}

// An Edit replaces the text from one place up to, but not including, another. Lines
// and columns count as in a [Position]. A line break in Text is "\n".
type Edit struct {
	Line      int    `json:"line"`
	Column    int    `json:"column"`
	EndLine   int    `json:"end_line"`
	EndColumn int    `json:"end_column"`
	Text      string `json:"text"`
}

// A CellFix is a [Fix] for a puzzle sheet, and has been checked in the same way.
type CellFix struct {
	Message string `json:"message"`
	Cells   []Cell `json:"cells"`
}

// A Cell is the new text of a cell of a sheet. Rows and columns count from 1, as in a spreadsheet.
type Cell struct {
	Row    int    `json:"row"`
	Column int    `json:"column"`
	Text   string `json:"text"`
}

// Apply returns the text of a file with the fix made. It keeps a byte order mark, and
// gives new lines the ending that the first line has. The text must be in UTF-8: for a
// file in another encoding, use the Text of the level's [Source].
func (f Fix) Apply(text string) string {
	starts, lineEnd := []int{len(text) - len(strings.TrimLeft(text, "\uFEFF"))}, "\n"
	for i := starts[0]; i < len(text); i++ {
		for _, end := range [...]string{"\r\r\n", "\r\n", "\r", "\n"} {
			if strings.HasPrefix(text[i:], end) {
				if len(starts) == 1 {
					lineEnd = end
				}
				starts, i = append(starts, i+len(end)), i+len(end)-1
				break
			}
		}
	}
	offset := func(line, column int) int {
		if line > len(starts) {
			return len(text)
		}
		i := starts[max(line, 1)-1]
		for ; column > 1 && i < len(text); column-- {
			_, size := utf8.DecodeRuneInString(text[i:])
			i += size
		}
		return i
	}
	for _, e := range slices.Backward(f.Edits) {
		start, end := min(offset(e.Line, e.Column), len(text)), min(offset(e.EndLine, e.EndColumn), len(text))
		text = text[:start] + strings.ReplaceAll(e.Text, "\n", lineEnd) + text[end:]
	}
	return text
}
