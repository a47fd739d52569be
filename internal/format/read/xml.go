package read

import (
	"encoding/xml"
	"io"
	"strings"
)

// NewXMLDecoder returns a decoder for a text that is in UTF-8 already, whatever encoding
// it declares.
func NewXMLDecoder(text string) *xml.Decoder {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	decoder.Entity = xml.HTMLEntity
	return decoder
}

// RootElement returns the name of the element that a text opens with, or "" if it does not
// open as XML or HTML does.
func RootElement(text string) string {
	if text = strings.TrimSpace(text); !strings.HasPrefix(text, "<") {
		return ""
	}
	decoder := NewXMLDecoder(text)
	decoder.Strict = false
	for {
		token, err := decoder.RawToken()
		if err != nil {
			return ""
		}
		switch t := token.(type) {
		case xml.StartElement:
			return t.Name.Local
		case xml.CharData:
			if strings.TrimSpace(string(t)) != "" {
				return ""
			}
		}
	}
}
