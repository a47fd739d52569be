package terminal

import (
	"errors"
	"strings"
)

// A Lang is a language in which results are told.
type Lang uint8

// The languages.
const (
	English Lang = iota
	Chinese
)

// ParseLang reads a language code or a locale, such as "zh" or "en_GB.UTF-8".
func ParseLang(code string) (Lang, error) {
	if end := strings.IndexAny(code, "_-.@"); end >= 0 {
		code = code[:end]
	}
	switch strings.ToLower(code) {
	case "en":
		return English, nil
	case "zh":
		return Chinese, nil
	}
	return English, errors.New("use en or zh")
}

// String returns the language's code.
func (l Lang) String() string { return l.Pick("en", "zh") }

// Pick returns the one of two wordings that is in the language.
func (l Lang) Pick(english, chinese string) string {
	if l == Chinese {
		return chinese
	}
	return english
}

// List joins words as the language lists them: "a, b and c".
func (l Lang) List(words []string) string {
	last := len(words) - 1
	if l == Chinese || last < 1 {
		return strings.Join(words, "、")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
