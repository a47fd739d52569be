package schedule

import (
	"math/bits"
	"slices"
)

// A moment is a schedule so far, just after one of its tasks has started.
//
// It does not say where a free player is, only how soon they could be in each
// place, had they set out as soon as they were free. Walking is decided in
// hindsight, by the task that they get next, so nobody wanders and a search
// never branches on a door that changes nothing.
type moment struct {
	started set
	plan    int
	paid    []int // what tolls have taken of each good that they take
	now     int   // no further task starts earlier
	running []run // the tasks that end after now, in order of task
	// soonest holds a row of lanes for each player, none less than now: when
	// they can be free in each place, then when they can be in each zone.
	soonest []int
}

type run struct{ task, end int }

// The values of a moment's plan that are not indexes.
const (
	undecided = -1
	won       = -2
)

func (m *moment) copyFrom(other *moment) {
	m.started = append(m.started[:0], other.started...)
	m.plan, m.now = other.plan, other.now
	m.paid = append(m.paid[:0], other.paid...)
	m.running = append(m.running[:0], other.running...)
	m.soonest = append(m.soonest[:0], other.soonest...)
}

// advance moves the moment's clock on to a time.
func (m *moment) advance(now int) {
	if now <= m.now {
		return
	}
	m.now = now
	m.running = slices.DeleteFunc(m.running, func(r run) bool { return r.end <= now })
	for i, t := range m.soonest {
		m.soonest[i] = max(t, now)
	}
}

// await notes that a task is running.
func (m *moment) await(task, end int) {
	i := 0
	for i < len(m.running) && m.running[i].task < task {
		i++
	}
	m.running = slices.Insert(m.running, i, run{task, end})
}

// A codec packs moments. The words are: started, plan and paid, which kin
// share; now; a sum for telling quickly that one moment does not dominate
// another; a run for each player, or 0; and the players' rows.
//
// The rows are sorted. That is sound because no rule names a player.
type codec struct {
	players, width               int
	planAt, nowAt, runsAt, rowAt int
	words                        []uint64
	order                        []int
}

// runShift is where a packed run holds its task, plus one.
const runShift = 48

func unpackRun(word uint64) run { return run{int(word>>runShift) - 1, int(word & (1<<runShift - 1))} }

func newCodec(start *moment, players int) codec {
	c := codec{players: players, width: len(start.soonest) / players, planAt: len(start.started), order: make([]int, players)}
	c.nowAt = c.planAt + 1 + len(start.paid)
	c.runsAt = c.nowAt + 2
	c.rowAt = c.runsAt + players
	c.words = make([]uint64, c.rowAt+len(start.soonest))
	return c
}

// row returns a player's lanes.
func (c *codec) row(m *moment, player int) []int {
	return m.soonest[player*c.width:][:c.width]
}

// pack returns words that are valid until the next call.
func (c *codec) pack(m *moment) []uint64 {
	words := c.words
	copy(words, m.started)
	words[c.planAt] = uint64(m.plan)
	for i, paid := range m.paid {
		words[c.planAt+1+i] = uint64(paid)
	}
	clear(words[c.runsAt:c.rowAt])
	for i, r := range m.running {
		words[c.runsAt+i] = uint64(r.task+1)<<runShift | uint64(r.end)
	}
	for p := range c.order {
		i := p
		for ; i > 0 && slices.Compare(c.row(m, c.order[i-1]), c.row(m, p)) > 0; i-- {
			c.order[i] = c.order[i-1]
		}
		c.order[i] = p
	}
	sum, rows := 0, words[c.rowAt:]
	for i, p := range c.order {
		for lane, t := range c.row(m, p) {
			rows[i*c.width+lane] = uint64(t)
			sum += min(t, 1<<32)
		}
	}
	words[c.nowAt], words[c.nowAt+1] = uint64(m.now), uint64(sum)
	return words
}

// unpack fills a moment that already has the right shape.
func (c *codec) unpack(words []uint64, m *moment) {
	copy(m.started, words)
	m.plan, m.now = int(words[c.planAt]), int(words[c.nowAt])
	for i := range m.paid {
		m.paid[i] = int(words[c.planAt+1+i])
	}
	m.running = m.running[:0]
	for _, word := range words[c.runsAt:c.rowAt] {
		if word == 0 {
			break
		}
		m.running = append(m.running, unpackRun(word))
	}
	for i, word := range words[c.rowAt:] {
		m.soonest[i] = int(word)
	}
}

// Kin implements [search.Staged].
func (c *codec) Kin() int { return c.nowAt }

// Stage implements [search.Staged]. It counts the tasks that have started.
func (c *codec) Stage(state []uint64) (started int) {
	for _, word := range state[:c.planAt] {
		started += bits.OnesCount64(word)
	}
	return started
}
