package theme

import "slices"

// A rule says something of where two of four things stand in a row.
type rule struct {
	phrase string
	a, b   int
}

// holds reports whether the rule is kept when each thing i stands at place[i].
func (r rule) holds(place [4]int) bool {
	a, b := place[r.a], place[r.b]
	atAnEnd, beside := a == 0 || a == 3, a-b == 1 || b-a == 1
	switch r.phrase {
	case "at an end":
		return atAnEnd
	case "at neither end":
		return !atAnEnd
	case "beside":
		return beside
	case "apart":
		return !beside
	}
	return a < b // "left of"
}

// orders counts the orders that keep some rules.
func orders(rules []rule) (n int) {
	for i := range 4 * 4 * 4 * 4 {
		place := [4]int{i & 3, i >> 2 & 3, i >> 4 & 3, i >> 6}
		allDiffer := 1<<place[0]|1<<place[1]|1<<place[2]|1<<place[3] == 0b1111
		if allDiffer && !slices.ContainsFunc(rules, func(r rule) bool { return !r.holds(place) }) {
			n++
		}
	}
	return n
}

// logic starts from all that is true of one order, and drops each rule that the others make needless.
func (s setter) logic() riddle {
	var rules []rule
	for _, phrase := range []string{"at an end", "at neither end", "left of", "beside", "apart"} {
		for pair := range 4 * 4 {
			if r := (rule{phrase, pair / 4, pair % 4}); r.a != r.b && r.holds([4]int{0, 1, 2, 3}) {
				rules = append(rules, r)
			}
		}
	}
	rules = shuffled(s.dice, rules)
	things := s.disordered(s.things)
	var sentences []string
	for i := len(rules) - 1; i >= 0; i-- {
		if others := slices.Concat(rules[:i], rules[i+1:]); orders(others) == 1 {
			rules = others
		} else {
			sentences = append(sentences, s.pair(rules[i].phrase, things[rules[i].a], things[rules[i].b]))
		}
	}
	return riddle{key: s.join(s.things), clue: s.joinBy("sentences", sentences), code: s.join(things)}
}
