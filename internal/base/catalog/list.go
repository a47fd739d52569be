package catalog

import (
	"slices"
	"strings"
)

// And lists texts as "a, b and c". Like the other lists, it leaves out the texts
// that are nil, and is nil if no others remain.
func And(texts ...Text) Text { return newList(texts, ListComma, listAnd) }

// AndClauses is [And] for clauses, which Chinese joins otherwise than nouns.
func AndClauses(texts ...Text) Text { return newList(texts, Comma, clauseAnd) }

// Or lists texts as "a, b or c".
func Or(texts ...Text) Text { return newList(texts, ListComma, listOr) }

// ListWith is like [And] and [Or], with some other conjunction before the last text.
func ListWith(conjunction Text, texts ...Text) Text { return newList(texts, ListComma, conjunction) }

// Join puts a separator, such as [Semicolon], between texts. With a nil one they
// follow each other directly.
func Join(separator Text, texts ...Text) Text { return newList(texts, separator, separator) }

// Each returns the text of each value, for making a list of them.
func Each[T any](values []T, text func(T) Text) []Text {
	texts := make([]Text, len(values))
	for i, value := range values {
		texts[i] = text(value)
	}
	return texts
}

// Words returns the same words for every language, for making a list of them.
func Words(words ...string) []Text {
	return Each(words, func(word string) Text { return Verbatim(word) })
}

type list struct {
	texts              []Text
	between, beforeEnd Text
}

func newList(texts []Text, between, beforeEnd Text) Text {
	texts = slices.DeleteFunc(slices.Clone(texts), func(t Text) bool { return t == nil })
	switch len(texts) {
	case 0:
		return nil
	case 1:
		return texts[0]
	}
	return &list{texts, between, beforeEnd}
}

func (l *list) in(p Printer) string {
	words, last := p.SprintEach(l.texts), len(l.texts)-1
	return strings.Join(words[:last], p.Sprint(l.between)) + p.Sprint(l.beforeEnd) + words[last]
}
