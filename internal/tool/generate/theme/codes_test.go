package theme

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/tool/generate/dice"
)

// A player gets a code from a riddle's key and clue alone, or "" if they do not fix one.
type player struct {
	setter
	key, clue string
}

var (
	separator = regexp.MustCompile(`, |、`)
	numeral   = regexp.MustCompile(`\d+`)
)

func numbers(text string) (found []int) {
	for _, digits := range numeral.FindAllString(text, -1) {
		n, _ := strconv.Atoi(digits)
		found = append(found, n)
	}
	return found
}

// lookUp returns, for each thing of the clue, the last character of the row that begins with it.
func (p player) lookUp(rows []string) (code string) {
	for _, thing := range separator.Split(p.clue, -1) {
		if i := slices.IndexFunc(rows, func(row string) bool { return strings.HasPrefix(row, thing) }); i >= 0 {
			code += rows[i][len(rows[i])-1:]
		}
	}
	return code
}

func (p player) sort() (code string) {
	if p.span[1] == 0 {
		return p.lookUp(separator.Split(p.key, -1))
	}
	var rows [][]int // each ends in its measure and its digit
	for _, row := range regexp.MustCompile(`; |；`).Split(p.key, -1) {
		n := numbers(row)
		rows = append(rows, n[len(n)-2:])
	}
	slices.SortFunc(rows, slices.Compare)
	for _, row := range slices.CompactFunc(rows, func(a, b []int) bool { return a[0] == b[0] }) {
		code += strconv.Itoa(row[1])
	}
	return code
}

func (p player) route() string {
	places := slices.Clone(p.things)
	slices.SortFunc(places, func(a, b string) int { return strings.Index(p.key, a) - strings.Index(p.key, b) })
	var moves []string
	for walk := separator.Split(p.clue, -1); len(walk) > 1; walk = walk[1:] {
		from, to := slices.Index(places, walk[0]), slices.Index(places, walk[1])
		moves = append(moves, p.say(map[[2]int]string{{-1, 0}: "up", {1, 0}: "down", {0, -1}: "left", {0, 1}: "right"}[[2]int{to/3 - from/3, to%3 - from%3}]))
	}
	return p.join(moves)
}

// sums tries every code.
func (p player) sums() string {
	var found []string
	things := separator.Split(p.clue, -1)
	var equations [][]string // each is its terms, its result, and its whole text
	for _, equation := range regexp.MustCompile(`; |；`).Split(p.key, -1) {
		equations = append(equations, append(regexp.MustCompile(` [+×=] `).Split(equation, -1), equation))
	}
	for n := range 10000 {
		digits := []int{n / 1000, n / 100 % 10, n / 10 % 10, n % 10}
		if !slices.ContainsFunc(equations, func(e []string) bool {
			sum, product := 0, 1
			for _, term := range e[:len(e)-2] {
				sum, product = sum+digits[slices.Index(things, term)], product*digits[slices.Index(things, term)]
			}
			if strings.Contains(e[len(e)-1], "×") {
				sum = product
			}
			return strconv.Itoa(sum) != e[len(e)-2]
		}) {
			found = append(found, fmt.Sprintf("%04d", n))
		}
	}
	return strings.Join(found, " or ")
}

// logic tries every order, against all the sentences that would be false of it.
func (p player) logic() string {
	var found []string
	for n := range 256 {
		row := []string{p.things[n&3], p.things[n>>2&3], p.things[n>>4&3], p.things[n>>6]}
		good := len(slices.Compact(slices.Sorted(slices.Values(row)))) == 4
		for pair := 0; pair < 16 && good; pair++ {
			a, b := pair/4, pair%4
			for phrase, holds := range map[string]bool{"at an end": a%3 == 0, "at neither end": a%3 != 0, "left of": a < b, "beside": (a-b)*(a-b) == 1, "apart": (a-b)*(a-b) != 1} {
				good = good && (holds || !strings.Contains(p.clue, p.pair(phrase, row[a], row[b])))
			}
		}
		if good {
			found = append(found, p.join(row))
		}
	}
	return strings.Join(found, " or ")
}

func (p player) solve(method string) (code string) {
	switch method {
	case "match":
		return p.lookUp(separator.Split(p.key, -1))
	case "facts":
		return p.lookUp(p.things)
	case "sort":
		return p.sort()
	case "route":
		return p.route()
	case "sums":
		return p.sums()
	case "logic":
		return p.logic()
	case "shift":
		return strings.Map(func(r rune) rune { return 'A' + (r-'A'+26-rune(numbers(p.key)[0]))%26 }, p.clue)
	case "clock":
		minutes := 60*numbers(p.key)[0] + numbers(p.key)[1] + numbers(p.clue)[0]
		return fmt.Sprintf("%02d%02d", minutes/60, minutes%60)
	case "grille":
		for hole := range slices.Chunk(numbers(p.clue), 2) {
			code += strings.Split(p.key, " / ")[hole[0]-1][hole[1]-1 : hole[1]]
		}
		return code
	}
	return p.clue // of an echo
}

func TestCluesYieldTheCodeAndItFitsTheLock(t *testing.T) {
	fits := map[string]*regexp.Regexp{"digits": regexp.MustCompile(`^\d{4}$`), "letters": regexp.MustCompile(`^[A-Z]{5}$`),
		"directions": regexp.MustCompile(`^((up|down|left|right|上|下|左|右)(, |、|$)){5}$`),
		"places":     regexp.MustCompile(`^([^,、]+(, |、|$)){4}$`), "buttons": regexp.MustCompile(`^([^,、]+(, |、|$)){5}$`)}
	eachTheme(t, func(t *testing.T, theme *Theme) {
		for _, p := range allPuzzles(theme) {
			k, codes := p.kind(), map[string]bool{}
			if k.Method == "" {
				continue
			}
			for seed := range uint64(12) {
				lang := catalog.Lang(seed % 2)
				s := setter{speaker{lang}, dice.New(seed), cmp.Or(p.Things, k.Things).list(lang), cmp.Or(p.Row, k.Row), p.Span}
				r := method(k.Method)(s)
				if got := (player{s, r.key, r.clue}).solve(k.Method); got != r.code && k.Method != "number" || !fits[k.Lock].MatchString(r.code) {
					t.Fatalf("%s: the code of its lock of %s is %q, and %q with %q yields %q", p.Name[lang], k.Lock, r.code, r.key, r.clue, got)
				}
				a := s.action(step{puzzle: &p, leads: none}, theme.Rooms, nil, dice.New(seed))
				if !strings.Contains(a.Solution, r.code) || !strings.Contains(a.Hints[len(a.Hints)-1], r.code) {
					t.Fatalf("%s: %q is not in both %q and the last of %q", a.ID, r.code, a.Solution, a.Hints)
				}
				codes[r.code] = true
			}
			if len(codes) < 4 {
				t.Errorf("%s: its code hardly varies: %v", p.Name[0], codes)
			}
		}
	})
}
