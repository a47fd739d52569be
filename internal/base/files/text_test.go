package files_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
)

func said(p *files.EncodingProblem) string {
	if p == nil {
		return ""
	}
	printer := catalog.Printer{}
	return fmt.Sprintf("%d:%d %s (%s)", p.At.Line, p.At.Column, printer.Sprint(p.Message), printer.Sprint(p.Fix))
}

func TestTextFollowsTheMarkThenTheLabel(t *testing.T) {
	for _, c := range []struct{ data, label, want string }{
		{"", "", ""},
		{"密室 20°C", "", "密室 20°C"},
		{"a\r\nb\rc\r\r\nd\n\x1a", "", "a\nb\nc\nd\n"},
		{"\uFEFF密室", "shift_jis", "密室"},
		{"\xff\xfe\xc6\x5b\r\x00\n\x00", "big5", "密\n"},
		{"\xfe\xff\x5b\xc6", "", "密"},
		{"a\x00b\x00", "utf-16le", "ab"},
		{"é", "latin1", "Ã©"},
		{"\xc3\xdc\xca\xd2", " GBK ", "密室"},
		// The character that stands for bad bytes is not itself bad.
		{"\uFFFD", "", "\uFFFD"},
		{"\uFEFF\uFFFD", "big5", "\uFFFD"},
		{"\xff\xfe\xfd\xff", "", "\uFFFD"},
		{"\xfe\xff\xff\xfd", "", "\uFFFD"},
		{"\x84\x31\xa4\x37", "gb18030", "\uFFFD"},
	} {
		if got, note, err := files.Text([]byte(c.data), c.label); got != c.want || note != nil || err != nil {
			t.Errorf("%q as %q gives %q, %v, %v", c.data, c.label, got, note, err)
		}
	}
}

func TestOtherEncodingsAreNeverGarbledSilently(t *testing.T) {
	for _, c := range []struct{ label, data, want, place string }{
		{"gb18030", "a\n\xca\xe9\xbc\xdc", "a\n书架", "2:1"},
		{"shift_jis", "\x96\x7b\x92\x49", "本棚", "1:1"},
		{"euc-kr", "\xbf\xad\xbc\xe8", "열쇠", "1:1"},
		{"big5", "\xc6\x5f\xb0\xcd", "鑰匙", "1:1"},
		{"windows-1252", "20\xb0C", "20°C", "1:3"},
	} {
		if got, note, err := files.Text([]byte(c.data), c.label); got != c.want || note != nil || err != nil {
			t.Errorf("%s gives %q, %v, %v", c.label, got, note, err)
		}
		got, note, err := files.Text([]byte(c.data), "")
		if err != nil || (got == c.want) != (c.label == "gb18030") {
			t.Errorf("%s with no label gives %q, %v", c.label, got, err)
		}
		for _, words := range []string{c.place + " ", "read as GB18030", "with Encoding", `"CSV UTF-8"`} {
			if !strings.Contains(said(note), words) {
				t.Errorf("%s with no label: the note %q lacks %q", c.label, said(note), words)
			}
		}
	}
}

func TestMeaninglessBytesAreRefusedInPlace(t *testing.T) {
	for _, c := range []struct{ data, label, want string }{
		{"a\r\ncaf\xe9,3", "", "2:4 the file is not UTF-8, and"},
		{"\xae\xd1\xac\x5b", "", "1:1 the file is not UTF-8, and"}, // Big5
		{"密\xff", "utf-8", "1:2 the bytes here mean nothing in utf-8"},
		{"\x96\x7b\x92", "shift_jis", "1:2 the bytes here mean nothing in shift_jis"},
		{"\uFEFF\uFFFD密\xff", "", "1:3 the bytes here mean nothing in the encoding that"},
		{"\xff\xfe\xfd\xff\x00\xd8o\x00", "", "1:2 the bytes here mean nothing in the encoding that"},
		{"a\x00b\x00", "", "1:2 the file holds a zero byte"},
	} {
		_, _, err := files.Text([]byte(c.data), c.label)
		bad, _ := errors.AsType[*files.EncodingProblem](err)
		if got := said(bad); !strings.HasPrefix(got, c.want) || !strings.Contains(got, "CSV UTF-8") {
			t.Errorf("%q as %q gives %q", c.data, c.label, got)
		}
	}
}

func TestAnUnknownLabelGetsExamples(t *testing.T) {
	if _, _, err := files.Text([]byte("a"), "ansi"); err == nil || !strings.Contains(err.Error(), "windows-1252") {
		t.Errorf("got %v", err)
	}
}
