package schedule

import (
	"reflect"
	"slices"

	"example.com/wayout/internal/solve/internal/task"
)

// maxCases is how many different tests of at() and of switches one condition may have.
const maxCases = 8

// A translation is one pass over a task's condition, which takes some of its tests of
// at() and of switches to hold and the others to fail.
type translation struct {
	once        int        // the variable that marks this step as done, and so is 0 when it starts; or none
	cases       []testCase // those tests, as far as they have been met
	pressed     uint       // a bit for each of those that is taken to hold
	anySwitches bool       // every test of a switch is taken to hold
}

// A testCase is the test that so many players are on a plate or, if that count is 0, the
// test of a switch.
type testCase struct {
	plate amount
	test  switchTest
}

// modes returns the modes in which workers at some posts can meet a condition and
// pay a price. There is one for each set of plates, unless a player could step off
// one of them and leave the same to be met. So `at(hall) or key` has two: one needs
// the key, and the other a further player in the hall. The same goes for switches.
func (c *compiler) modes(from *task.Cond, once int, price []task.Amount, posts []int) (modes []mode) {
	tr := translation{once: once}
	conds := map[uint]*condition{}
	for ; tr.pressed < 1<<len(tr.cases) && !c.tooLarge; tr.pressed++ {
		cond, possible := c.translate(from, &tr)
		if !possible {
			continue
		}
		conds[tr.pressed] = &cond
		md := mode{requires: cond, posts: append(slices.Clone(posts), tr.holders()...), to: none, tests: tr.switchTests()}
		for rest := tr.pressed; rest != 0; rest &= rest - 1 {
			fewer := conds[tr.pressed&^(rest&-rest)]
			possible = possible && (fewer == nil || !reflect.DeepEqual(*fewer, cond))
		}
		if possible && len(md.posts) <= len(c.team) && !c.isTooFar(md) {
			md.requires.counts = append(md.requires.counts, price...)
			modes = append(modes, md)
		}
	}
	return modes
}

// holders returns the room of each player that the pressed plates need.
func (tr *translation) holders() (rooms []int) {
	for i, tc := range tr.cases {
		plate := tc.plate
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

// switchTests returns the tests of switches that are taken to hold.
func (tr *translation) switchTests() (tests []switchTest) {
	for i, tc := range tr.cases {
		if tr.pressed>>i&1 != 0 && tc.plate.count == 0 {
			tests = append(tests, tc.test)
		}
	}
	return tests
}

// translate returns a task's condition as a model's, and whether it can hold. It
// never stops early, so that the first translation meets all the plates.
func (c *compiler) translate(from *task.Cond, tr *translation) (cond condition, possible bool) {
	if possible = true; from == nil {
		return cond, true
	}
	for test := range c.Tests(&task.Cond{Bits: from.Bits, Ranges: from.Ranges}) {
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

// addCount adds the test that a variable is from least to most, and reports whether
// that can be so. An upper limit is left out, which relaxes the model if the
// variable can pass it.
func (c *compiler) addCount(cond *condition, variable, least, most int, tr *translation) bool {
	if of := c.switchOf[variable]; of != none {
		// A test that a timer is off is left out. The playback waits for it.
		return tr.anySwitches || least == 0 && c.switches[of].isTimer() || c.isTaken(testCase{test: switchTest{of, least}}, tr)
	}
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
		cond.counts = append(cond.counts, task.Amount{Var: variable, Count: least})
	}
	return true
}

// addClockTest adds a test of the clock as a release time. A deadline or a modulus
// is left out, which relaxes the model.
func (c *compiler) addClockTest(cond *condition, test task.Range) {
	c.relaxed = c.relaxed || test.Index > 0 || test.Max < task.NoMax
	if from := test.Min - c.From.Time; test.Index == 0 && from > 0 {
		if cond.release = max(cond.release, from); !slices.Contains(c.releases, from) {
			c.releases = append(c.releases, from)
		}
	}
}

// isPressed notes an at() test, and reports whether it is taken to hold.
func (c *compiler) isPressed(test task.Range, tr *translation) bool {
	if c.relaxed = c.relaxed || test.Max < len(c.team); test.Min == 0 || test.Min > len(c.team) {
		return test.Min == 0
	}
	return c.isTaken(testCase{plate: amount{test.Index, test.Min}}, tr)
}

// isTaken notes a case, and reports whether it is taken to hold.
func (c *compiler) isTaken(tc testCase, tr *translation) bool {
	if !slices.Contains(tr.cases, tc) {
		tr.cases = append(tr.cases, tc)
		c.tooLarge = c.tooLarge || len(tr.cases) > maxCases
	}
	return tr.pressed>>slices.Index(tr.cases, tc)&1 != 0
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
