package catalog

import "strings"

// Pick is being removed.
func (l Lang) Pick(english, chinese string) string {
	if l == Chinese {
		return chinese
	}
	return english
}

// List is being removed.
func (l Lang) List(words []string) string {
	last := len(words) - 1
	if l == Chinese || last < 1 {
		return strings.Join(words, "、")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
