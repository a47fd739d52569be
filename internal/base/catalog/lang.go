package catalog

import "strings"

// A Lang is a language that wayout speaks. The zero Lang is English.
type Lang uint8

// The languages.
const (
	English Lang = iota
	Chinese
)

// Codes returns the code of each Lang, in order.
func Codes() []string { return []string{English: "en", Chinese: "zh"} }

// String returns the language's code.
func (l Lang) String() string { return Codes()[l] }

// ParseLang reads a language code or a locale, such as "zh" or "en_GB.UTF-8".
// The empty code is English.
func ParseLang(locale string) (Lang, error) {
	code := locale
	if end := strings.IndexAny(code, "_-.@"); end >= 0 {
		code = code[:end]
	}
	for lang, known := range Codes() {
		if locale == "" || strings.EqualFold(code, known) {
			return Lang(lang), nil
		}
	}
	return English, noSuchLanguage.Err(locale, Or(Words(Codes()...)...))
}
