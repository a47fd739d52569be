package timed

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
)

// One node dominates another in the same room if it can copy every play of the
// other: it can wait for the time when the other starts, give or take whole
// periods of the room's clock, and its timers and its store are then as good.
// The copy wins no later, and has no more steps, so the other is needless.
//
// Where any win will do, two more cases count. The copy may start later, if no
// deadline lies ahead. And a store is as good if it has more boons (boons.go).
// They let one greedy walk, collecting as it goes, stand for nearly all others.

// shelfLength is the most nodes that a new one is compared with, on the shelf
// of its safe interval. The overflow goes to shelves of nodes that are alike in
// all but whole periods, which is enough for every search to end.
const shelfLength = 48

// shelves holds lists of the nodes that may dominate each other.
type shelves struct {
	keys  *search.Pool
	heads search.Column[id]

	classes  *search.Pool // the stores without their boons
	boons    []uint64     // nil where stores must be equal
	masked   []uint64
	lateFrom int // a node of this time or later is dominated by later ones too
}

func newShelves(l *layout, account *budget.Account, anyWin bool) shelves {
	sh := shelves{keys: search.NewPool(account, 2), heads: search.NewColumn[id](account, 1), lateFrom: never}
	if anyWin && l.uses(Boons) {
		sh.classes, sh.masked = search.NewPool(account, len(l.Start)), make([]uint64, len(l.Start))
		sh.boons, sh.lateFrom = boonsOf(l.Task), l.lastDeadline()
	}
	return sh
}

func (sh *shelves) classOf(store []uint64, own search.ID) (search.ID, error) {
	if sh.boons == nil {
		return own, nil
	}
	for i, word := range store {
		sh.masked[i] = word &^ sh.boons[i]
	}
	class, _, err := sh.classes.Add(sh.masked)
	return class, err
}

// head returns the start of a shelf, which is valid until the next call.
func (sh *shelves) head(class search.ID, room int32, mark uint64) (*id, error) {
	shelf, added, err := sh.keys.Add([]uint64{uint64(class)<<32 | uint64(room), mark})
	if err == nil && added {
		var row []id
		if row, err = sh.heads.Append(); err == nil {
			row[0] = noNode
		}
	}
	if err != nil {
		return nil, err
	}
	return sh.heads.At(int(shelf)), nil
}

// A rival is a node with its timers and the clock of the plays from it.
type rival struct {
	*node
	timers []timer
	clock  clock
	ample  int // no play from it needs to leave the room this late
}

func (s *space) rivalOf(n *node, timers []timer) rival {
	c := s.clocks[n.heat].of(int(n.room))
	quiet := max(n.time, c.Settles)
	for i := 0; s.anyHurts && i < len(timers); i++ {
		if c.awaits(&s.kinds[i]) {
			quiet = max(quiet, timers[i].offBy)
		}
	}
	return rival{n, timers, c, quiet + c.Period}
}

// timer returns one of the timers. An elastic one that can be put off for a
// whole period is as good as one that can be put off for ever.
func (r *rival) timer(i int) timer {
	if r.timers == nil {
		return timer{}
	}
	if t := r.timers[i]; t.offBy-t.left < r.ample {
		return t
	}
	return timer{r.timers[i].left, never}
}

// shelve reports whether the next node to be stored is needed. If so it puts
// the node on a shelf, and retires those there that it dominates.
func (s *space) shelve(n *node, timers []timer) bool {
	newcomer := new(s.rivalOf(n, timers))
	interval := n.until
	if interval < never {
		interval = newcomer.clock.Fold(interval)
	}
	head, length := s.compare(newcomer, s.progresses.At(int(n.progress)).class, uint64(interval))
	if head != nil && length >= shelfLength {
		head, _ = s.compare(newcomer, n.progress, newcomer.digest())
	}
	if head != nil {
		n.sibling, *head = *head, id(s.nodes.Len())
	}
	return head != nil
}

// digest is the same for nodes that differ by whole periods, and is no interval's mark.
func (r *rival) digest() uint64 {
	const prime = 0x100000001b3
	digest := uint64(r.clock.Fold(r.time))
	for i := range r.timers {
		t := r.timer(i)
		if digest = digest*prime + uint64(t.left); t.left > 0 {
			digest = digest*prime + uint64(plus(t.offBy, -r.time))
		}
	}
	return digest | 1<<63
}

// compare returns a shelf and how many nodes are left on it, or nil if one of
// them dominates the newcomer.
func (s *space) compare(newcomer *rival, class search.ID, mark uint64) (head *id, length int) {
	head, err := s.shelves.head(class, newcomer.room, mark)
	if s.failed(err) {
		return nil, 0
	}
	for link := head; *link != noNode; {
		n := s.nodes.At(int(*link))
		switch old := new(s.rivalOf(n, s.timersOf(n))); {
		case s.dominates(old, newcomer):
			return nil, 0
		case s.dominates(newcomer, old):
			n.role, *link = dominated, n.sibling
		default:
			link, length = &n.sibling, length+1
		}
	}
	return head, length
}

func (s *space) dominates(a, b *rival) bool {
	if a.progress != b.progress && !s.shelves.hasAll(s.stores.State(a.progress), s.stores.State(b.progress)) {
		return false
	}
	copies := func(time int) bool {
		return a.time <= time && time <= a.until && s.timersAsGood(a, b, time)
	}
	period, earliest := b.clock.Period, max(a.time, b.clock.Settles)
	switch {
	case b.time < a.time:
		return b.time >= s.shelves.lateFrom && copies(a.time+period-1-(a.time-b.time-1)%period)
	case copies(b.time):
		return true
	}
	return b.time-earliest >= period && copies(earliest+(b.time-earliest)%period)
}

// timersAsGood reports whether the timers of a, at a time, are as good as those
// of b are at its own.
func (s *space) timersAsGood(a, b *rival, time int) bool {
	shift := b.time - time
	for i := range max(len(a.timers), len(b.timers)) {
		x, y := a.timer(i), b.timer(i)
		if x.left == 0 && y.left == 0 {
			continue
		}
		kind := &s.kinds[i]
		if kind.Helps && y.left > 0 && (x.left < y.left || plus(x.offBy, shift) < y.offBy) {
			return false
		}
		// Unless it is read here, it need only be off as early once the copy is in step.
		if b.clock.awaits(kind) {
			x.offBy += shift
		}
		if kind.Hurts && x.left > 0 && x.offBy > max(b.time, y.offBy) {
			return false
		}
	}
	return true
}

// hasAll reports whether store a is store b with more boons.
func (sh *shelves) hasAll(a, b []uint64) bool {
	for i, boons := range sh.boons {
		if a[i]&^boons != b[i]&^boons || b[i]&^a[i] != 0 {
			return false
		}
	}
	return sh.boons != nil
}
