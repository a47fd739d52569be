package theme

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/tool/generate/dice"
)

// A riddle is a code and the clues that yield it.
type riddle struct {
	key, clue string // what players find, usually on two props
	working   string // how they get from those to the code
	code      string
}

// A setter makes the riddle of one puzzle.
type setter struct {
	speaker
	dice   *dice.Dice
	things []string
	row    words
	span   [2]int
}

const codeLength = 4 // digits

// method returns the way of making a riddle that kinds.yaml calls by a name.
func method(name string) func(setter) riddle {
	return map[string]func(setter) riddle{
		"number": setter.number, "match": setter.match, "sort": setter.sort, "facts": setter.facts, "shift": setter.shift,
		"route": setter.route, "sums": setter.sums, "grille": setter.grille, "clock": setter.clock, "logic": setter.logic, "echo": setter.echo,
	}[name]
}

// shuffled returns a copy of a slice in a random order.
func shuffled[T any](d *dice.Dice, s []T) []T {
	s = slices.Clone(s)
	dice.Shuffle(d, s)
	return s
}

// disordered returns the rows of an answer in another order, so that showing them gives nothing away.
func (s setter) disordered(rows []string) []string {
	for {
		if other := shuffled(s.dice, rows); other[0] != rows[0] {
			return other
		}
	}
}

// digits returns 1 to 9 in a random order.
func (s setter) digits() []int { return shuffled(s.dice, []int{1, 2, 3, 4, 5, 6, 7, 8, 9}) }

func codeOf(digits []int) string {
	return fmt.Sprintf("%d%d%d%d", digits[0], digits[1], digits[2], digits[3])
}

// rows shows each thing with its digit.
func (s setter) rows(things []string, digits []int) (rows []string) {
	for i, thing := range things {
		rows = append(rows, s.fill(s.row, "{thing}", thing, "{digit}", strconv.Itoa(digits[i])))
	}
	return rows
}

func (s setter) number() riddle { return riddle{code: codeOf(s.digits())} }

func (s setter) match() riddle {
	things, digits := shuffled(s.dice, s.things), s.digits()
	rows := s.rows(things, digits)
	return riddle{s.join(s.disordered(rows)), s.join(things[:codeLength]), s.join(rows[:codeLength]), codeOf(digits)}
}

func (s setter) sort() riddle {
	things, digits := shuffled(s.dice, s.things)[:codeLength], s.digits()
	if s.span[1] == 0 {
		slices.SortFunc(things, func(a, b string) int { return slices.Index(s.things, a) - slices.Index(s.things, b) })
	}
	rows, band := s.rows(things, digits), (s.span[1]-s.span[0])/codeLength
	for i := range rows { // each measure lies in the lower half of its own band, so no two are close
		rows[i] = strings.ReplaceAll(rows[i], "{measure}", strconv.Itoa(s.span[0]+i*band+s.dice.Between(0, band/2)))
	}
	return riddle{s.join(s.disordered(rows)), s.join(s.things), s.join(rows), codeOf(digits)}
}

func (s setter) facts() (r riddle) {
	var seen, meant []string
	for _, fact := range shuffled(s.dice, s.things)[:codeLength] {
		sign, digit, _ := strings.Cut(fact, "=")
		seen, meant, r.code = append(seen, sign), append(meant, sign+" → "+digit), r.code+digit
	}
	r.clue, r.working = s.join(seen), s.join(meant)
	return r
}

// shift is Caesar's cipher.
func (s setter) shift() riddle {
	word, meaning, _ := strings.Cut(dice.Pick(s.dice, s.things), "=")
	by := s.dice.Between(3, 9)
	hidden := strings.Map(func(r rune) rune { return 'A' + (r-'A'+rune(by))%26 }, word)
	return riddle{strconv.Itoa(by), hidden, cmp.Or(meaning, word), word}
}

// route walks five steps on a map of three places by two, and never straight back.
func (s setter) route() riddle {
	const width, height = 3, 2
	type move struct {
		name, arrow string
		dx, dy      int
	}
	places := shuffled(s.dice, s.things)[:width*height]
	x, y := s.dice.Below(width), s.dice.Below(height)
	visited, working := []string{places[y*width+x]}, places[y*width+x]
	var moves []string
	for last := (move{}); len(moves) < 5; {
		m := dice.Pick(s.dice, []move{{"up", "↑", 0, -1}, {"down", "↓", 0, 1}, {"left", "←", -1, 0}, {"right", "→", 1, 0}})
		if x+m.dx < 0 || x+m.dx >= width || y+m.dy < 0 || y+m.dy >= height || m.dx == -last.dx && m.dy == -last.dy {
			continue
		}
		x, y, last = x+m.dx, y+m.dy, m
		visited, moves = append(visited, places[y*width+x]), append(moves, s.say(m.name))
		working += " " + m.arrow + " " + places[y*width+x]
	}
	return riddle{s.pair("two rows", s.join(places[:width]), s.join(places[width:])), s.join(visited), working, s.join(moves)}
}

// sums writes four equations, each of which fixes one more digit.
func (s setter) sums() riddle {
	t, v := shuffled(s.dice, s.things)[:codeLength], s.digits()
	equations := []string{
		fmt.Sprintf("%s + %s = %d", t[0], t[0], 2*v[0]),
		fmt.Sprintf("%s × %s = %d", t[0], t[1], v[0]*v[1]),
		fmt.Sprintf("%s + %s + %s = %d", t[2], t[1], t[2], v[1]+2*v[2]),
		fmt.Sprintf("%s + %s + %s = %d", t[0], t[2], t[3], v[0]+v[2]+v[3]),
	}
	var things []string
	var digits []int
	for _, i := range shuffled(s.dice, []int{0, 1, 2, 3}) {
		things, digits = append(things, t[i]), append(digits, v[i])
	}
	return riddle{s.joinBy("semicolon", s.disordered(equations)), s.join(things), s.join(s.rows(things, digits)), codeOf(digits)}
}

// grille is Cardan's: a mask with one hole in each row of a square.
func (s setter) grille() (r riddle) {
	var rows, holes []string
	for i, column := range shuffled(s.dice, []int{0, 1, 2, 3}) {
		row := codeOf(s.digits())
		rows, holes = append(rows, row), append(holes, s.pair("hole", strconv.Itoa(i+1), strconv.Itoa(column+1)))
		r.code += row[column : column+1]
	}
	return riddle{strings.Join(rows, " / "), s.join(holes), s.join(strings.Split(r.code, "")), r.code}
}

// clock ends between 10:00 and 12:55, which have four digits on any clock.
func (s setter) clock() riddle {
	then, later := 5*s.dice.Between(10*12, 13*12-1), 5*s.dice.Between(13, 23)
	spell := func(minutes int) string { return fmt.Sprintf("%d:%02d", minutes/60, minutes%60) }
	return riddle{spell(then - later), strconv.Itoa(later), spell(then), strings.ReplaceAll(spell(then), ":", "")}
}

// echo is five of the things, with none twice running.
func (s setter) echo() riddle {
	var sequence []string
	for len(sequence) < 5 {
		sequence = slices.Compact(append(sequence, dice.Pick(s.dice, s.things)))
	}
	return riddle{key: s.join(s.things), clue: s.join(sequence), code: s.join(sequence)}
}
