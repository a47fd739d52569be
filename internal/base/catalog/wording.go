package catalog

// A Wording is an entry in one language, before it has its arguments. It is for a
// script in a browser, which fills in the verbs %s and %d itself.
type Wording struct {
	Other string `json:"other"`
	One   string `json:"one,omitempty"` // if set, is for when the first argument that is a number is 1
}

// Wording returns the entry's formats in a language.
func (e *Entry) Wording(lang Lang) Wording {
	return [...]Wording{English: {e.En, e.EnOne}, Chinese: {Other: e.Zh}}[lang]
}
