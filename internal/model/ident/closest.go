package ident

import (
	"iter"
	"unicode/utf8"
)

// longestCompared bounds the quadratic cost of comparing two ids.
const longestCompared = 100

// Closest returns the first of the candidates that id is most likely a typo for.
// It allows one edit for every three characters, at least one and at most three.
func Closest(id string, candidates iter.Seq[string]) (string, bool) {
	typed := []rune(Key(id))
	if len(typed) > longestCompared {
		return "", false
	}
	best, tooFar := "", min(max(1, (len(typed)+1)/3), 3)+1
	for candidate := range candidates {
		key := Key(candidate)
		n := utf8.RuneCountInString(key)
		if n >= len(typed)+tooFar || n <= len(typed)-tooFar {
			continue
		}
		if d := distance(typed, []rune(key)); d < tooFar && d < max(n, len(typed)) {
			best, tooFar = candidate, d
		}
	}
	return best, best != ""
}

// Numbered yields the ids of so many things, as candidates for [Closest].
func Numbered(count int, id func(number int) string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := 0; i < count && yield(id(i)); i++ {
		}
	}
}

// distance counts the insertions, deletions, changes and swaps of neighbours
// that turn a into b: the optimal string alignment distance.
func distance(a, b []rune) int {
	n := len(b) + 1
	rows := make([]int, 3*n)
	older, above, row := rows[:n], rows[n:2*n], rows[2*n:]
	for j := range above {
		above[j] = j
	}
	for i := 1; i <= len(a); i++ {
		row[0] = i
		for j := 1; j <= len(b); j++ {
			change := 1
			if a[i-1] == b[j-1] {
				change = 0
			}
			row[j] = min(above[j]+1, row[j-1]+1, above[j-1]+change)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
		older, above, row = above, row, older
	}
	return above[len(b)]
}
