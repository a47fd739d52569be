package schedule

import (
	"math/bits"
	"slices"

	"example.com/wayout/internal/solve/internal/task"
)

// maxPlateTests is how many different at() tests one condition may have.
const maxPlateTests = 8

// A reading is one translation of a condition into a need.
type translation struct {
	once    int      // the variable that only says that the step has been done, or none
	plates  []amount // the at() tests met so far, by room
	pressed uint     // those of them that are taken to hold
}

// ways returns the ways in which workers at some posts can meet a condition and
// pay a price: one for each set of plates that is worth standing on.
func (c *compiler) modes(from *task.Cond, once int, price []task.Amount, posts []int) (modes []mode) {
	tr := translation{once: once}
	conds := map[uint]*condition{}
	for ; tr.pressed < 1<<len(tr.plates) && !c.tooLarge; tr.pressed++ {
		cond, possible := c.translate(from, &tr)
		if !possible {
			continue
		}
		conds[tr.pressed] = &cond
		md := mode{requires: cond.clone(), posts: append(slices.Clone(posts), tr.holders()...), to: none}
		for rest := tr.pressed; rest != 0; rest &= rest - 1 {
			fewer := conds[tr.pressed&^(rest&-rest)]
			possible = possible && (fewer == nil || !fewer.equal(&cond))
		}
		if possible && len(md.posts) <= len(c.team) {
			md.requires.counts = append(md.requires.counts, amounts(price)...)
			modes = append(modes, md)
		}
	}
	return modes
}

// holders returns the room of each player that the pressed plates need.
func (tr *translation) holders() (rooms []int) {
	for i, plate := range tr.plates {
		missing := plate.count
		for _, room := range rooms {
			if room == plate.of {
				missing--
			}
		}
		if tr.pressed>>i&1 != 0 && missing > 0 {
			rooms = append(rooms, slices.Repeat([]int{plate.of}, missing)...)
		}
	}
	return rooms
}

// need translates a condition, and reports whether it can hold. It reads every
// part, so that the first reading meets all the plates.
func (c *compiler) translate(from *task.Cond, tr *translation) (cond condition, possible bool) {
	if possible = true; from == nil {
		return cond, true
	}
	for _, b := range from.Bits {
		for rest := b.On | b.Off; rest != 0; rest &= rest - 1 {
			bit := bits.TrailingZeros64(rest)
			value := int(b.On >> bit & 1)
			possible = c.addCount(&cond, c.VarAt(b.Word, bit), value, value, tr) && possible
		}
	}
	for _, test := range from.Ranges {
		switch test.Of {
		case task.OfRoom:
			possible = c.isPressed(test, tr) && possible
		case task.OfClock:
			c.addClockTest(&cond, test)
		case task.OfVar:
			possible = c.addCount(&cond, test.Index, test.Min, test.Max, tr) && possible
		}
	}
	for _, choice := range from.Choices {
		var list []condition
		for _, part := range choice {
			if option, ok := c.translate(part, tr); ok {
				list = append(list, option)
			}
		}
		possible = cond.addEither(list) && possible
	}
	return cond, possible
}

// count adds the test that a variable is from least to most, and reports
// whether that can be so.
func (c *compiler) addCount(cond *condition, variable, least, most int, tr *translation) bool {
	v, lowest, highest := &c.Vars[variable], c.resources[variable].stock, c.resources[variable].stock
	if v.Falls {
		lowest = 0
	}
	if v.Rises && variable != tr.once {
		highest = v.Most
	}
	if least > highest || most < lowest {
		return false
	}
	if c.relaxed = c.relaxed || most < highest; least > lowest {
		cond.counts = append(cond.counts, amount{variable, least})
	}
	return true
}

// clock adds a test of the clock. Only one that holds from some time on is exact.
func (c *compiler) addClockTest(cond *condition, test task.Range) {
	c.relaxed = c.relaxed || test.Index > 0 || test.Max < task.NoMax
	if from := test.Min - c.From.Time; test.Index == 0 && from > 0 {
		if cond.release = max(cond.release, from); !slices.Contains(c.releases, from) {
			c.releases = append(c.releases, from)
		}
	}
}

// plate reports whether an at() test is taken to hold.
func (c *compiler) isPressed(test task.Range, tr *translation) bool {
	if c.relaxed = c.relaxed || test.Max < len(c.team); test.Min == 0 || test.Min > len(c.team) {
		return test.Min == 0
	}
	plate := amount{test.Index, test.Min}
	if !slices.Contains(tr.plates, plate) {
		tr.plates = append(tr.plates, plate)
		c.tooLarge = c.tooLarge || len(tr.plates) > maxPlateTests
	}
	return tr.pressed>>slices.Index(tr.plates, plate)&1 != 0
}

// addEither adds that one of a list must hold, and reports whether one can.
func (cond *condition) addEither(list []condition) bool {
	switch {
	case len(list) == 0:
		return false
	case len(list) == 1:
		cond.release = max(cond.release, list[0].release)
		cond.counts, cond.either = append(cond.counts, list[0].counts...), append(cond.either, list[0].either...)
	case !slices.ContainsFunc(list, func(cond condition) bool { return cond.isTrue() }):
		cond.either = append(cond.either, list)
	}
	return true
}

func (cond *condition) isTrue() bool {
	return cond.release+len(cond.after)+len(cond.counts)+len(cond.either) == 0
}

func (cond *condition) equal(other *condition) bool {
	return cond.release == other.release && slices.Equal(cond.after, other.after) && slices.Equal(cond.counts, other.counts) &&
		slices.EqualFunc(cond.either, other.either, func(a, b []condition) bool {
			return slices.EqualFunc(a, b, func(a, b condition) bool { return a.equal(&b) })
		})
}

func (cond *condition) clone() condition {
	c := condition{cond.release, slices.Clone(cond.after), slices.Clone(cond.counts), slices.Clone(cond.either)}
	for i, list := range cond.either {
		c.either[i] = make([]condition, len(list))
		for j := range list {
			c.either[i][j] = list[j].clone()
		}
	}
	return c
}
