package schedule

import (
	"math/bits"
	"slices"

	store "example.com/wayout/internal/solve/internal/task"
)

// maxPlateTests is how many different at() tests one condition may have.
const maxPlateTests = 8

// A reading is one translation of a condition into a need.
type reading struct {
	once    int     // the variable that only says that the step has been done, or none
	plates  []share // the at() tests met so far, by room
	pressed uint    // those of them that are taken to hold
}

// ways returns the ways in which workers at some posts can meet a condition and
// pay a price: one for each set of plates that is worth standing on.
func (c *compiler) ways(cond *store.Cond, once int, price []store.Amount, posts []int) (ways []way) {
	r := reading{once: once}
	needs := map[uint]*need{}
	for ; r.pressed < 1<<len(r.plates) && !c.unfit; r.pressed++ {
		n, possible := c.need(cond, &r)
		if !possible {
			continue
		}
		needs[r.pressed] = &n
		w := way{need: n.clone(), posts: append(slices.Clone(posts), r.holders()...), to: none}
		for rest := r.pressed; rest != 0; rest &= rest - 1 {
			fewer := needs[r.pressed&^(rest&-rest)]
			possible = possible && (fewer == nil || !fewer.equal(&n))
		}
		if possible && len(w.posts) <= len(c.team) {
			w.need.counts = append(w.need.counts, shares(price)...)
			ways = append(ways, w)
		}
	}
	return ways
}

// holders returns the room of each player that the pressed plates need.
func (r *reading) holders() (rooms []int) {
	for i, plate := range r.plates {
		missing := plate.count
		for _, room := range rooms {
			if room == plate.of {
				missing--
			}
		}
		if r.pressed>>i&1 != 0 && missing > 0 {
			rooms = append(rooms, slices.Repeat([]int{plate.of}, missing)...)
		}
	}
	return rooms
}

// need translates a condition, and reports whether it can hold. It reads every
// part, so that the first reading meets all the plates.
func (c *compiler) need(cond *store.Cond, r *reading) (n need, possible bool) {
	if possible = true; cond == nil {
		return n, true
	}
	for _, b := range cond.Bits {
		for rest := b.On | b.Off; rest != 0; rest &= rest - 1 {
			bit := bits.TrailingZeros64(rest)
			value := int(b.On >> bit & 1)
			possible = c.count(&n, c.VarAt(b.Word, bit), value, value, r) && possible
		}
	}
	for _, test := range cond.Ranges {
		switch test.Of {
		case store.OfRoom:
			possible = c.plate(test, r) && possible
		case store.OfClock:
			c.clock(&n, test)
		case store.OfVar:
			possible = c.count(&n, test.Index, test.Min, test.Max, r) && possible
		}
	}
	for _, choice := range cond.Choices {
		var list []need
		for _, part := range choice {
			if option, ok := c.need(part, r); ok {
				list = append(list, option)
			}
		}
		possible = n.addEither(list) && possible
	}
	return n, possible
}

// count adds the test that a variable is from least to most, and reports
// whether that can be so.
func (c *compiler) count(n *need, variable, least, most int, r *reading) bool {
	v, lowest, highest := &c.Vars[variable], c.goods[variable].stock, c.goods[variable].stock
	if v.Falls {
		lowest = 0
	}
	if v.Rises && variable != r.once {
		highest = v.Most
	}
	if least > highest || most < lowest {
		return false
	}
	if c.loose = c.loose || most < highest; least > lowest {
		n.counts = append(n.counts, share{variable, least})
	}
	return true
}

// clock adds a test of the clock. Only one that holds from some time on is exact.
func (c *compiler) clock(n *need, test store.Range) {
	c.loose = c.loose || test.Index > 0 || test.Max < store.NoMax
	if from := test.Min - c.From.Time; test.Index == 0 && from > 0 {
		if n.from = max(n.from, from); !slices.Contains(c.alarms, from) {
			c.alarms = append(c.alarms, from)
		}
	}
}

// plate reports whether an at() test is taken to hold.
func (c *compiler) plate(test store.Range, r *reading) bool {
	if c.loose = c.loose || test.Max < len(c.team); test.Min == 0 || test.Min > len(c.team) {
		return test.Min == 0
	}
	plate := share{test.Index, test.Min}
	if !slices.Contains(r.plates, plate) {
		r.plates = append(r.plates, plate)
		c.unfit = c.unfit || len(r.plates) > maxPlateTests
	}
	return r.pressed>>slices.Index(r.plates, plate)&1 != 0
}

// addEither adds that one of a list must hold, and reports whether one can.
func (n *need) addEither(list []need) bool {
	switch {
	case len(list) == 0:
		return false
	case len(list) == 1:
		n.from = max(n.from, list[0].from)
		n.counts, n.either = append(n.counts, list[0].counts...), append(n.either, list[0].either...)
	case !slices.ContainsFunc(list, func(n need) bool { return n.isTrue() }):
		n.either = append(n.either, list)
	}
	return true
}

func (n *need) isTrue() bool { return n.from+len(n.after)+len(n.counts)+len(n.either) == 0 }

func (n *need) equal(other *need) bool {
	return n.from == other.from && slices.Equal(n.after, other.after) && slices.Equal(n.counts, other.counts) &&
		slices.EqualFunc(n.either, other.either, func(a, b []need) bool {
			return slices.EqualFunc(a, b, func(a, b need) bool { return a.equal(&b) })
		})
}

func (n *need) clone() need {
	c := need{n.from, slices.Clone(n.after), slices.Clone(n.counts), slices.Clone(n.either)}
	for i, list := range n.either {
		c.either[i] = make([]need, len(list))
		for j := range list {
			c.either[i][j] = list[j].clone()
		}
	}
	return c
}
