package schedule

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
)

// A partial is a partial schedule, just after one of its jobs has started.
//
// It does not say where a free player is, only how soon they could be in each
// place, had they set out as soon as they were free. Their walk is decided in
// hindsight, by the job that they get next, so nobody wanders and a search never
// branches on a door that changes nothing.
type partial struct {
	started    bitset.Set // of jobs
	subproblem int        // its index in the space, or undecided or won
	paid       []int      // by resource.toll: how much the jobs that repeat have consumed
	now        int        // no further job starts earlier
	running    []timedJob // the jobs that end after now, in order of index
	// ready holds a row of ready times for each player, none less than now: how soon
	// they can be free in each place, then how soon they can be present in each zone.
	ready []int
	switchStates
}

// A timedJob is a job and the time at which it ends.
type timedJob struct{ job, end int }

// The values of a partial schedule's subproblem that are not indexes.
const (
	undecided = -1
	won       = -2
)

func (ps *partial) copyFrom(other *partial) {
	ps.started = append(ps.started[:0], other.started...)
	ps.subproblem, ps.now = other.subproblem, other.now
	ps.paid = append(ps.paid[:0], other.paid...)
	ps.running = append(ps.running[:0], other.running...)
	ps.ready = append(ps.ready[:0], other.ready...)
	if len(other.offAt) > 0 {
		ps.on, ps.offAt, ps.notBefore = other.on, append(ps.offAt[:0], other.offAt...), append(ps.notBefore[:0], other.notBefore...)
	}
}

// advance moves the partial schedule's clock on to a time.
func (ps *partial) advance(now int) {
	if now <= ps.now {
		return
	}
	ps.now = now
	ps.running = slices.DeleteFunc(ps.running, func(r timedJob) bool { return r.end <= now })
	for i, t := range ps.ready {
		ps.ready[i] = max(t, now)
	}
	for i, t := range ps.notBefore {
		ps.notBefore[i] = max(t, now)
	}
	for i, t := range ps.offAt {
		ps.offAt[i] = max(t, now)
	}
}

// addRunning notes that a job is running.
func (ps *partial) addRunning(job, end int) {
	i, _ := slices.BinarySearchFunc(ps.running, job, func(r timedJob, job int) int { return r.job - job })
	ps.running = slices.Insert(ps.running, i, timedJob{job, end})
}

// A codec packs partial schedules into the states of a search. The words are:
//
//   - started, subproblem, paid and the switches that are on, which must be equal for one
//     state to dominate another;
//   - now;
//   - the sum of the ready times, which rules out most dominance at a glance;
//   - offAt and notBefore of the switches;
//   - a word for each player, to hold the running jobs and then zeros;
//   - the players' rows.
//
// The rows are sorted, which breaks the symmetry between players. That is sound
// because no rule names a player.
type codec struct {
	players, width                         int
	subproblemAt, nowAt, runningAt, rowsAt int
	offAtAt, notBeforeAt                   int
	words                                  []uint64
	order                                  []int
}

// jobShift is where a packed running job holds its index plus one, above its end.
const jobShift = 48

func unpackRunning(word uint64) timedJob {
	return timedJob{int(word>>jobShift) - 1, int(word & (1<<jobShift - 1))}
}

func newCodec(start *partial, players int) codec {
	c := codec{players: players, width: len(start.ready) / players, subproblemAt: len(start.started), order: make([]int, players)}
	c.nowAt = c.subproblemAt + 1 + len(start.paid) + min(1, len(start.offAt))
	c.offAtAt = c.nowAt + 2
	c.notBeforeAt = c.offAtAt + len(start.offAt)
	c.runningAt = c.notBeforeAt + len(start.notBefore)
	c.rowsAt = c.runningAt + players
	c.words = make([]uint64, c.rowsAt+len(start.ready))
	return c
}

// row returns a player's ready times.
func (c *codec) row(ps *partial, player int) []int {
	return ps.ready[player*c.width:][:c.width]
}

// pack returns words that are valid until the next call.
func (c *codec) pack(ps *partial) []uint64 {
	words := c.words
	copy(words, ps.started)
	words[c.subproblemAt] = uint64(ps.subproblem)
	for i, paid := range ps.paid {
		words[c.subproblemAt+1+i] = uint64(paid)
	}
	for i, t := range ps.offAt {
		words[c.nowAt-1], words[c.offAtAt+i] = ps.on, uint64(t)
	}
	for i, t := range ps.notBefore {
		words[c.notBeforeAt+i] = uint64(t)
	}
	clear(words[c.runningAt:c.rowsAt])
	for i, r := range ps.running {
		words[c.runningAt+i] = uint64(r.job+1)<<jobShift | uint64(r.end)
	}
	for p := range c.order {
		i := p
		for ; i > 0 && slices.Compare(c.row(ps, c.order[i-1]), c.row(ps, p)) > 0; i-- {
			c.order[i] = c.order[i-1]
		}
		c.order[i] = p
	}
	sum, rows := 0, words[c.rowsAt:]
	for i, p := range c.order {
		for column, t := range c.row(ps, p) {
			rows[i*c.width+column] = uint64(t)
			sum += min(t, 1<<32)
		}
	}
	words[c.nowAt], words[c.nowAt+1] = uint64(ps.now), uint64(sum)
	return words
}

// unpack fills a partial schedule that already has the right shape.
func (c *codec) unpack(words []uint64, ps *partial) {
	copy(ps.started, words)
	ps.subproblem, ps.now = int(words[c.subproblemAt]), int(words[c.nowAt])
	for i := range ps.paid {
		ps.paid[i] = int(words[c.subproblemAt+1+i])
	}
	for i := range ps.offAt {
		ps.on, ps.offAt[i] = words[c.nowAt-1], int(words[c.offAtAt+i])
	}
	for i := range ps.notBefore {
		ps.notBefore[i] = int(words[c.notBeforeAt+i])
	}
	ps.running = ps.running[:0]
	for _, word := range words[c.runningAt:c.rowsAt] {
		if word == 0 {
			break
		}
		ps.running = append(ps.running, unpackRunning(word))
	}
	for i, word := range words[c.rowsAt:] {
		ps.ready[i] = int(word)
	}
}

// KeyWords implements [search.Layered].
func (c *codec) KeyWords() int { return c.nowAt }

// Layer implements [search.Layered]. It counts the jobs that have started.
func (c *codec) Layer(state []uint64) int { return bitset.Set(state[:c.subproblemAt]).Size() }
