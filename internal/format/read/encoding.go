package read

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"example.com/wayout/internal/base/files"
	"example.com/wayout/level"
)

const saveAsUTF8 = "save the file as UTF-8"

// decodeText sets the file's text from its bytes, and reports whether it could.
func (f *file) decodeText(data []byte) bool {
	if len(data) > files.MaxSize {
		f.mistakes.Errorf(level.Position{}, "split the level", "the file is larger than the limit of 64 MiB")
		return false
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		f.mistakes.Errorf(level.Position{}, "save the sheet as CSV", "the file is a workbook or an archive, not text")
		return false
	}
	if !f.take(f.kept, len(data)) {
		return false
	}
	text, bad := toUTF8(data)
	if bad >= 0 {
		f.Text = tidy(strings.ToValidUTF8(text, "\uFFFD"))
		before := unixLines(strings.TrimLeft(text[:bad], "\uFEFF"))
		f.mistakes.Errorf(positionOf(before, len(before)), saveAsUTF8, "the encoding of the text here is not UTF-8, UTF-16 or GB18030")
		return false
	}
	f.Text = tidy(text)
	if i := strings.IndexByte(f.Text, 0); i >= 0 {
		f.mistakes.Errorf(positionOf(f.Text, i), saveAsUTF8, "the file holds a zero byte: it is not text, or its encoding is not UTF-8, UTF-16 or GB18030")
		return false
	}
	return true
}

// toUTF8 decodes data. If some of it has no meaning, bad is its offset in
// text, and otherwise -1.
func toUTF8(data []byte) (text string, bad int) {
	if order, ok := utf16Order(data); ok {
		return decodeAs(unicode.UTF16(order, unicode.IgnoreBOM), data, "\xfd\xff", "\xff\xfd")
	}
	if utf8.Valid(data) {
		return string(data), -1
	}
	first, damaged := firstNotUTF8(data)
	if !damaged && !looksWestern(data) {
		return decodeAs(simplifiedchinese.GB18030, data, "\x84\x31\xa4\x37")
	}
	return string(data), first
}

// decodeAs finds bad bytes by the U+FFFD that a decoder puts in their place,
// unless the data holds one of the given spellings of that very character.
func decodeAs(e encoding.Encoding, data []byte, spellings ...string) (text string, bad int) {
	decoded, err := e.NewDecoder().Bytes(data)
	if err != nil {
		return "", 0
	}
	for _, s := range spellings {
		if bytes.Contains(data, []byte(s)) {
			return string(decoded), -1
		}
	}
	return string(decoded), bytes.Index(decoded, []byte("\uFFFD"))
}

// utf16Order recognises UTF-16 by its byte order mark, or by the zero bytes of
// its ASCII characters.
func utf16Order(data []byte) (unicode.Endianness, bool) {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.BigEndian, true
	}
	start := data[:min(len(data), 512)]
	var zeros [2]int
	for i, b := range start {
		if b == 0 {
			zeros[i%2]++
		}
	}
	if zeros[0] > zeros[1] {
		return unicode.BigEndian, zeros[0] > len(start)/16+1
	}
	return unicode.LittleEndian, zeros[1] > len(start)/16+1
}

// firstNotUTF8 returns the offset of the first byte that is not UTF-8, and
// whether the rest is so clearly UTF-8 that the file must be a damaged one.
func firstNotUTF8(data []byte) (first int, damaged bool) {
	first, good, bad := -1, 0, 0
	for i := 0; i < len(data); {
		r, size := utf8.DecodeRune(data[i:])
		if r == utf8.RuneError && size == 1 {
			if bad++; first < 0 {
				first = i
			}
		} else if size > 2 {
			good++
		}
		i += size
	}
	return first, good > 2*bad || bytes.HasPrefix(data, []byte("\uFEFF"))
}

// looksWestern recognises Latin-1 and its kin, which GB18030 would decode
// without complaint and wrongly. Their bytes above ASCII stand alone within
// words; those of Chinese come in runs.
func looksWestern(data []byte) bool {
	letter := func(i int) bool { return i >= 0 && i < len(data) && 'a' <= data[i]|0x20 && data[i]|0x20 <= 'z' }
	inWords, others := 0, 0
	for i, b := range data {
		switch {
		case b < utf8.RuneSelf:
		case letter(i+1) && (letter(i-1) || letter(i+2) && (i == 0 || data[i-1] < utf8.RuneSelf)):
			inWords++
		default:
			others++
		}
	}
	return inWords > others
}

// tidy removes byte order marks and the end-of-file mark of DOS, and makes
// every line end "\n".
func tidy(text string) string {
	return unixLines(strings.TrimRight(strings.TrimLeft(text, "\uFEFF"), "\x1a"))
}

// unfenced blanks the Markdown fence around a level that was pasted from a chat
// or a manual. Every line keeps its number.
func unfenced(text string) string {
	const fence = "```"
	fenced := strings.TrimLeft(text, "\n")
	if !strings.HasPrefix(fenced, fence) {
		return text
	}
	_, body, _ := strings.Cut(fenced, "\n")
	return text[:len(text)-len(fenced)] + "\n" + strings.TrimSuffix(strings.TrimRight(body, " \n"), fence)
}

func unixLines(text string) string {
	if strings.IndexByte(text, '\r') < 0 {
		return text
	}
	for _, end := range [...]string{"\r\r\n", "\r\n", "\r"} {
		text = strings.ReplaceAll(text, end, "\n")
	}
	return text
}
