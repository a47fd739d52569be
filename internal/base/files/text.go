package files

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/level"
)

// An EncodingProblem is a place in a file at which its encoding is in doubt.
type EncodingProblem struct {
	At           level.Position
	Message, Fix catalog.Text
}

func (p *EncodingProblem) Error() string { return catalog.Printer{}.Sprint(p.Message) }

// Text implements [catalog.Error].
func (p *EncodingProblem) Text() catalog.Text { return p.Message }

// Text turns the bytes of a file into UTF-8 with every line end made "\n".
//
// A byte order mark decides the encoding; else the label, which is "" or any label
// of the WHATWG Encoding Standard; else valid UTF-8 is UTF-8. Anything else is taken
// for GB18030, which is what Excel saves in China, and the note says so. Nothing
// more is guessed, because most bytes are valid in several encodings.
//
// If some bytes mean nothing, the error is an *[EncodingProblem], and the text is
// still returned so that the place can be shown.
func Text(data []byte, label string) (text string, note *EncodingProblem, err error) {
	e, err := htmlindex.Get(cmp.Or(label, "utf-8"))
	if err != nil {
		return "", nil, catalog.NoSuchEncoding.Err(label)
	}
	isUTF8 := e == unicode.UTF8 && utf8.Valid(data)
	meaningless, guessed := catalog.NotInEncoding.With(label), false
	if hasByteOrderMark(data) {
		meaningless = catalog.NotInMarkedEncoding
	} else if label == "" && !isUTF8 {
		e, meaningless, guessed = simplifiedchinese.GB18030, catalog.NotInGuessedEncoding, true
	}
	bad := -1
	if isUTF8 {
		text = tidy(string(data)) // the usual case, in one copy
	} else {
		text = decode(data, e)
		bad = firstMeaningless(data, e, text)
	}
	problem := func(offset int, message catalog.Text) *EncodingProblem {
		return &EncodingProblem{PositionOf(text, offset), message, catalog.NameTheEncoding.With(catalog.Option("Encoding"))}
	}
	switch zero := strings.IndexByte(text, 0); {
	case bad >= 0:
		return text, nil, problem(bad, meaningless)
	case zero >= 0:
		return text, nil, problem(zero, catalog.ZeroByte)
	case guessed:
		firstGuessed := strings.IndexFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
		return text, problem(max(firstGuessed, 0), catalog.ReadAsGB18030), nil
	}
	return text, nil, nil
}

func hasByteOrderMark(data []byte) bool {
	return bytes.HasPrefix(data, []byte("\uFEFF")) || bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff"))
}

// decode puts U+FFFD in the place of bytes that mean nothing, and so cannot fail.
func decode(data []byte, e encoding.Encoding) string {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(e.NewDecoder()), data)
	return tidy(strings.ToValidUTF8(string(decoded), "\uFFFD")) // after UTF-8's mark, the bytes pass unchecked
}

// firstMeaningless returns the offset in text of the first U+FFFD that [decode] put
// there, or -1. A file may also spell that character itself, in UTF-8, UTF-16 or
// GB18030. To tell the two apart, it is decoded again with U+FFFC for those.
func firstMeaningless(data []byte, e encoding.Encoding, text string) int {
	if !strings.Contains(text, "\uFFFD") {
		return -1
	}
	respell := strings.NewReplacer("\uFFFD", "\uFFFC", "\xfd\xff", "\xfc\xff", "\xff\xfd", "\xff\xfc", "\x84\x31\xa4\x37", "\x84\x31\xa4\x36")
	return min(len(text), strings.Index(decode([]byte(respell.Replace(string(data))), e), "\uFFFD"))
}

// tidy removes byte order marks and the end-of-file mark of DOS, and makes every
// line end "\n". Text that passes twice through a Windows stream ends in "\r\r\n".
func tidy(text string) string {
	text = strings.TrimRight(strings.TrimLeft(text, "\uFEFF"), "\x1a")
	if strings.Contains(text, "\r") {
		for _, end := range [...]string{"\r\r\n", "\r\n", "\r"} {
			text = strings.ReplaceAll(text, end, "\n")
		}
	}
	return text
}

// PositionOf returns the line and column of a byte of text.
func PositionOf(text string, offset int) level.Position {
	before := text[:offset]
	return level.Position{
		Line:   strings.Count(before, "\n") + 1,
		Column: utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1,
	}
}
