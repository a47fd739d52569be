package schedule

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// A switch is a flag that can go off, or that some condition wants off. It is part of a
// partial schedule, and a job that tests it can start only while it has the right value.
//
// A button is an action that changes switches. That happens as the action ends, so the
// job of a button is its end alone, and takes no time. The pressing is decided in
// hindsight, as a walk is: a column of each row says how soon the player could have got
// to the button and pressed it. A schedule thus has all tests and changes in the order of
// time, and in a given order sooner is never worse.
//
// Take a lamp that is on, a button of 3 ticks that turns it off, and a puzzle that needs
// light and starts at 10. The job of the button can come next at 11, since a change that
// ended at 10 would come before the start. Its player then pressed from 8 to 11.
//
// Sound because the changes that end on one tick can be put in a series: first the buttons
// that clear, then those that set, then those that toggle. So a button must do only one of
// these. A flag that anything but a button changes is no switch, and the model is relaxed.

// maxSwitches is how many switches a model may have.
const maxSwitches = 32

// A switchFlag is a switch.
type switchFlag struct {
	lasts    int      // unless 0 it is a timer, which buttons only ever set; see timers.go
	initial  int      // 1 if it is on at the start; of a timer, when it goes off
	changers [2][]int // by value: the jobs that can give it that value
	readers  [2][]int // by value: the jobs that test for it, or byWin
	alone    bool     // its buttons can be pressed again, and do nothing else
}

func (sw switchFlag) isTimer() bool { return sw.lasts > 0 }

// A switchTest is the test that a switch has a value, 0 or 1.
type switchTest struct{ of, value int }

// A button is what a model knows of such an action besides its job.
type button struct {
	index    int // among the buttons
	duration int
	gate     int // that must be open when the pressing begins, or none
	how      world.How
	switches []int
}

// A press is a column for a button in one place.
type press struct {
	*button
	place, column int
}

// findSwitches decides which variables are switches.
func (c *compiler) findSwitches() {
	is := make([]bool, len(c.Vars))
	for i, v := range c.Vars {
		is[i] = v.Kind == task.On && (v.Falls || v.Hurts && v.Rises) || v.Kind == task.Timer
	}
	changesSwitch := func(x task.Change) bool { return is[x.Var] }
	for again := slices.Contains(is, true); again; {
		again = false
		for _, ops := range [...][]task.Op{c.Acts, c.Moves} {
			for i := range ops {
				if op := &ops[i]; slices.ContainsFunc(op.Changes, changesSwitch) && !c.isButton(op, is) {
					for _, x := range op.Changes {
						is[x.Var], again = false, true
					}
				}
			}
		}
	}
	c.switchOf = slices.Repeat([]int{none}, len(c.Vars))
	for i, v := range c.Vars {
		if !is[i] {
			continue
		}
		sw := switchFlag{initial: v.Get(c.Start), alone: true}
		if v.Kind == task.Timer {
			sw.lasts = v.Most
		}
		c.switchOf[i], c.switches = len(c.switches), append(c.switches, sw)
	}
	c.relaxed = c.relaxed || c.switches != nil
	c.tooLarge = len(c.switches) > maxSwitches
}

// isButton reports whether a step can be a button, given which variables are switches.
func (c *compiler) isButton(op *task.Op, isSwitch []bool) bool {
	if op.Kind != world.Act {
		return false
	}
	action := &c.World.Actions[op.Index]
	running := slices.ContainsFunc(c.From.Players, func(p rules.Player) bool { return p.Doing == world.Act && p.Index == op.Index })
	mayNotLast := c.AnyTest(op.Needs, func(r task.Range) bool {
		return r.Of == task.OfRoom || r.Of == task.OfVar && c.Vars[r.Index].Kind == task.Held && c.Vars[r.Index].Falls
	})
	if running || mayNotLast || action.Players != 1 || len(op.Spends) > 0 || action.Repeat && (op.Mark != world.None || len(op.Gains) > 0) {
		return false
	}
	return !slices.ContainsFunc(op.Changes, func(x task.Change) bool {
		return x.How != op.Changes[0].How || action.Repeat && !isSwitch[x.Var] ||
			c.Vars[x.Var].Kind == task.Timer && (x.How != world.Set || len(op.Changes) > 1)
	})
}

// addButton adds the job of an action that changes switches. Its own tests of switches
// are left out, which relaxes the model.
func (c *compiler) addButton(op *task.Op, posts []int) {
	cond, possible := c.translate(op.Needs, &translation{once: op.Mark, anySwitches: true})
	if !possible {
		return
	}
	bt := &button{index: c.buttons, duration: op.Time, gate: c.addGate(cond), how: op.Changes[0].How}
	c.buttons++
	jb := job{kind: world.Act, index: op.Index, workers: 1, modes: []mode{{posts: posts, to: none}}, repeat: c.World.Actions[op.Index].Repeat, button: bt}
	index := c.add(jb)
	c.addProducer(index, op.Rule)
	for _, x := range op.Changes {
		if c.switchOf[x.Var] == none {
			continue
		}
		sw := &c.switches[c.switchOf[x.Var]]
		bt.switches, sw.alone = append(bt.switches, c.switchOf[x.Var]), sw.alone && jb.repeat && len(op.Changes) == 1
		if x.How != world.Set {
			sw.changers[0] = append(sw.changers[0], index)
		}
		if x.How != world.Clear {
			sw.changers[1] = append(sw.changers[1], index)
		}
	}
}

// addPresses gives each mode of a button its column, once the modes have their places.
func (m *model) addPresses() {
	for i := range m.jobs {
		jb := &m.jobs[i]
		for j := 0; j < len(jb.modes) && jb.button != nil; j++ {
			jb.modes[j].press = m.addZone()
			m.presses = append(m.presses, press{jb.button, jb.modes[j].posts[0], jb.modes[j].press})
		}
	}
}

// findReaders notes which jobs test each switch, and makes them successors of its buttons.
func (m *model) findReaders() {
	note := func(reader int, jb *job) {
		for _, md := range jb.modes {
			for _, test := range md.tests {
				sw := &m.switches[test.of]
				sw.readers[test.value] = append(sw.readers[test.value], reader)
				jb.harmless = jb.harmless && jb.duration > 0
				for _, changer := range sw.changers[test.value] {
					m.jobs[changer].addSuccessor(reader)
					clear(m.jobs[changer].awaitedWith)
					m.jobs[changer].awaitedWith.Add(changer)
				}
			}
		}
	}
	for i := range m.jobs {
		note(i, &m.jobs[i])
	}
	note(byWin, &m.win)
}

// pressed returns how soon a button can have been pressed by a player who can be in its
// place at a time.
func (t *timing) pressed(bt *button, at int) int {
	if bt.gate != none {
		at = max(at, t.opens[bt.gate])
	}
	return min(at+bt.duration, never)
}

// switchStates are the switches of a partial schedule.
type switchStates struct {
	on    uint64 // a bit for each that is on; for a timer, that it has been set and not tested since
	offAt []int  // by switch: when a timer goes off
	// notBefore holds, by switch, the first time at which a press can end without upsetting
	// an earlier test; and then, by button, when it can next end.
	notBefore []int
}

func (m *model) initialSwitches() switchStates {
	st := switchStates{offAt: make([]int, len(m.switches)), notBefore: make([]int, len(m.switches)+m.buttons)}
	for i, sw := range m.switches {
		if sw.lasts > 0 {
			st.offAt[i] = sw.initial
		} else {
			st.on |= uint64(sw.initial) << i
		}
	}
	return st
}

// holdsUntil returns the last time at which a test holds if no button is pressed. That is
// before now if it fails already.
func (m *model) holdsUntil(ps *partial, test switchTest) int {
	switch {
	case m.switches[test.of].lasts > 0:
		return ps.offAt[test.of] - 1
	case int(ps.on>>test.of&1) == test.value:
		return never
	}
	return none
}

// lastStart returns the last time at which the switches let a mode start in s.now.
func (s *space) lastStart(md *mode) int {
	last := never
	for _, test := range md.tests {
		last = min(last, s.holdsUntil(&s.now, test))
	}
	return last
}

// firstEnd returns the first time at which a press of a button can end in a partial schedule.
func (m *model) firstEnd(ps *partial, bt *button) int {
	at := ps.notBefore[len(m.switches)+bt.index]
	for i := 0; i < len(bt.switches) && bt.duration > 0; i++ {
		at = max(at, ps.notBefore[bt.switches[i]])
	}
	return at
}

// isWanted reports whether a job that has not started, or the win, makes a test.
func (m *model) isWanted(ps *partial, test switchTest) bool {
	return slices.ContainsFunc(m.switches[test.of].readers[test.value], func(job int) bool { return job == byWin || !ps.started.Has(job) })
}

// result returns the test that holds of a switch after a press.
func (bt *button) result(ps *partial, of int) switchTest {
	if bt.how == world.Set || bt.how == world.Toggle && ps.on>>of&1 == 0 {
		return switchTest{of, 1}
	}
	return switchTest{of, 0}
}

// isWorthPressing reports whether a button can do any good in s.now. A timer is not set
// twice with no test between, since the first press could be left out.
func (s *space) isWorthPressing(jb *job) bool {
	return !jb.repeat || slices.ContainsFunc(jb.button.switches, func(of int) bool {
		test := jb.button.result(&s.now, of)
		if sw := &s.switches[of]; sw.alone && (!s.isWanted(&s.now, test) || sw.lasts > 0 && s.now.on>>of&1 != 0) {
			return false
		}
		return s.holdsUntil(&s.now, test) < never
	})
}

// applySwitches notes in s.next what a choice tests and changes. It forgets the switches
// that nothing is left to test, so that more partial schedules can be compared.
func (s *space) applySwitches(c *choice) {
	next := &s.next
	for _, test := range c.mode.tests {
		if s.switches[test.of].lasts == 0 {
			next.notBefore[test.of] = c.start + 1
		} else {
			next.on &^= 1 << test.of
		}
	}
	if bt := s.jobs[c.job].button; bt != nil {
		next.notBefore[len(s.switches)+bt.index] = c.start + bt.duration
		for _, of := range bt.switches {
			if lasts := s.switches[of].lasts; lasts > 0 {
				next.offAt[of] = max(next.offAt[of], c.start+lasts, c.offAt)
				if s.switches[of].alone && s.timers != endless {
					next.on |= 1 << of
				}
			} else {
				next.on = next.on&^(1<<of) | uint64(bt.result(next, of).value)<<of
			}
		}
	}
	for of := range s.switches {
		if !s.isWanted(next, switchTest{of, 0}) && !s.isWanted(next, switchTest{of, 1}) {
			next.on, next.offAt[of], next.notBefore[of] = next.on&^(1<<of), next.now, next.now
		}
	}
}

// whenSwitched returns how soon, from a time on, a test could hold by the heads found so far.
// A probe moves jobs in time, so it must not count on a timer having run out.
func (cp *criticalPath) whenSwitched(test switchTest, at int) int {
	if until := cp.holdsUntil(cp.at, test); until >= at || until >= cp.at.now && cp.probed != none {
		return at
	}
	first := never
	for _, job := range cp.switches[test.of].changers[test.value] {
		if !cp.at.started.Has(job) {
			first = min(first, cp.ends[job])
		}
	}
	return max(at, first)
}
