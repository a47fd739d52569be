package timed

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
)

// One node dominates another in the same room if it can copy every play of the
// other. For that it must be able to wait, in its safe interval, for the other's time
// or for a time that is earlier by whole periods of the room's clock; and its timers
// and its store must then be as good. The copy wins no later, and has no more steps,
// so the other node is dropped.
//
// Where any win will do, two more cases count. The copy may start whole periods
// later, if no deadline lies ahead. And a store is as good as another if it differs
// only by having more of what can never hurt (monotone.go). These let one greedy
// walk, collecting as it goes, stand for nearly all others.

// maxBucket is the most nodes that a new one is compared with, in the bucket of its
// safe interval. The overflow goes to buckets of nodes that are alike in all but
// whole periods, which is enough for every search to end.
const maxBucket = 48

// buckets holds linked lists of the nodes that may dominate each other.
type buckets struct {
	keys  *search.Pool      // of a bucket: a class of stores, a room, and an interval or a hash
	heads search.Column[id] // by bucket

	classes  *search.Pool // the stores without their monotone bits
	monotone []uint64     // those bits; nil where stores must be equal
	masked   []uint64     // scratch
	lateFrom int          // a node of this time or later is dominated by later ones too
}

func newBuckets(p *problem, account *budget.Account, anyWin bool) buckets {
	bs := buckets{keys: search.NewPool(account, 2), heads: search.NewColumn[id](account, 1), lateFrom: never}
	if anyWin && p.uses(MonotoneDominance) {
		bs.classes, bs.masked = search.NewPool(account, len(p.Start)), make([]uint64, len(p.Start))
		bs.monotone, bs.lateFrom = monotoneBits(p.Task), p.lastDeadline()
	}
	return bs
}

// classOf returns a number that is the same for the stores that may dominate each
// other. own is the number of the store itself.
func (bs *buckets) classOf(store []uint64, own search.ID) (search.ID, error) {
	if bs.monotone == nil {
		return own, nil
	}
	for i, word := range store {
		bs.masked[i] = word &^ bs.monotone[i]
	}
	class, _, err := bs.classes.Add(bs.masked)
	return class, err
}

// head returns the start of a bucket, which is valid until the next call.
func (bs *buckets) head(class search.ID, room int32, key uint64) (*id, error) {
	bucket, added, err := bs.keys.Add([]uint64{uint64(class)<<32 | uint64(room), key})
	if err == nil && added {
		var row []id
		if row, err = bs.heads.Append(); err == nil {
			row[0] = noNode
		}
	}
	if err != nil {
		return nil, err
	}
	return bs.heads.At(int(bucket)), nil
}

// A candidate is a node in a test of dominance, with its timers and its region's clock.
type candidate struct {
	*node
	timers  []timer
	clock   clock
	horizon int // no play from it needs to leave the room this late
}

func (s *space) newCandidate(n *node, timers []timer) candidate {
	c := s.regions[n.clockSet].of(int(n.room))
	quiet := max(n.time, c.Settles)
	for i := 0; s.anyHurts && i < len(timers); i++ {
		if c.waitsFor(&s.flags[i]) {
			quiet = max(quiet, timers[i].offBy)
		}
	}
	return candidate{n, timers, c, quiet + c.Period}
}

// timer returns one of the timers. A flexible one that can be put off for a
// whole period is as good as one that can be put off for ever.
func (c *candidate) timer(i int) timer {
	if c.timers == nil {
		return timer{}
	}
	if t := c.timers[i]; t.offBy-t.left < c.horizon {
		return t
	}
	return timer{c.timers[i].left, never}
}

// admit reports whether the next node to be stored is dominated by none. If so it puts
// the node in a bucket, and takes out those there that it dominates.
func (s *space) admit(n *node, timers []timer) bool {
	newcomer := new(s.newCandidate(n, timers))
	interval := n.until
	if interval < never {
		interval = newcomer.clock.Fold(interval)
	}
	head, length := s.compare(newcomer, s.storeInfos.At(int(n.store)).class, uint64(interval))
	if head != nil && length >= maxBucket {
		head, _ = s.compare(newcomer, n.store, newcomer.phaseHash())
	}
	if head != nil {
		n.next, *head = *head, id(s.nodes.Len())
	}
	return head != nil
}

// phaseHash is the same for nodes that differ by whole periods. Its top bit is set, so
// that it is never the key of a safe interval.
func (c *candidate) phaseHash() uint64 {
	const prime = 0x100000001b3
	hash := uint64(c.clock.Fold(c.time))
	for i := range c.timers {
		t := c.timer(i)
		if hash = hash*prime + uint64(t.left); t.left > 0 {
			hash = hash*prime + uint64(plus(t.offBy, -c.time))
		}
	}
	return hash | 1<<63
}

// compare drops the nodes of a bucket that the newcomer dominates. It returns the bucket
// and how many nodes are left in it, or nil if one of them dominates the newcomer.
func (s *space) compare(newcomer *candidate, class search.ID, key uint64) (head *id, length int) {
	head, err := s.buckets.head(class, newcomer.room, key)
	if s.failed(err) {
		return nil, 0
	}
	for link := head; *link != noNode; {
		n := s.nodes.At(int(*link))
		switch old := new(s.newCandidate(n, s.timersOf(n))); {
		case s.dominates(old, newcomer):
			return nil, 0
		case s.dominates(newcomer, old):
			n.role, *link = dominated, n.next
		default:
			link, length = &n.next, length+1
		}
	}
	return head, length
}

// dominates reports whether a can copy the plays of b, starting at b's own time
// or at the first of its times that differs from it by whole periods.
func (s *space) dominates(a, b *candidate) bool {
	if a.store != b.store && !s.buckets.isSuperset(s.stores.State(a.store), s.stores.State(b.store)) {
		return false
	}
	copies := func(time int) bool {
		return a.time <= time && time <= a.until && s.timersAsGood(a, b, time)
	}
	period, earliest := b.clock.Period, max(a.time, b.clock.Settles)
	switch {
	case b.time < a.time:
		return b.time >= s.buckets.lateFrom && copies(a.time+period-1-(a.time-b.time-1)%period)
	case copies(b.time):
		return true
	}
	return b.time-earliest >= period && copies(earliest+(b.time-earliest)%period)
}

// timersAsGood reports whether the timers of a, at a time, are as good as those
// of b are at its own.
func (s *space) timersAsGood(a, b *candidate, time int) bool {
	shift := b.time - time
	for i := range max(len(a.timers), len(b.timers)) {
		x, y := a.timer(i), b.timer(i)
		if x.left == 0 && y.left == 0 {
			continue
		}
		flag := &s.flags[i]
		if flag.Helps && y.left > 0 && (x.left < y.left || plus(x.offBy, shift) < y.offBy) {
			return false
		}
		// A copy that runs early has its timers go off early too. That counts only if the
		// region waits for the flag. Otherwise the copy is back in step with b before the
		// flag is read, and it is enough that it goes off no later on the true clock.
		if b.clock.waitsFor(flag) {
			x.offBy += shift
		}
		if flag.Hurts && x.left > 0 && x.offBy > max(b.time, y.offBy) {
			return false
		}
	}
	return true
}

// isSuperset reports whether store a differs from b only by more monotone bits.
func (bs *buckets) isSuperset(a, b []uint64) bool {
	for i, monotone := range bs.monotone {
		if a[i]&^monotone != b[i]&^monotone || b[i]&^a[i] != 0 {
			return false
		}
	}
	return bs.monotone != nil
}
