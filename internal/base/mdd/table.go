// Package mdd holds sets of assignments to small variables as multi-valued
// decision diagrams, so that a set costs what its structure does and not what
// its size does: all 2^30 choices among thirty trinkets are one node.
//
// A node tests one variable and has a child for each of its values. Variables
// are tested in order, equal nodes are shared, and a node whose children are
// all the same is left out. So two sets are equal exactly if their handles are.
//
// A [Table] holds the nodes of all the sets over some variables. It combines sets
// (sets.go), and takes images and preimages under an [Update] (update.go).
//
// A node costs 4 bytes for each child and about 40 more, counted against the budget.
package mdd

import (
	"math"
	"slices"

	"example.com/wayout/internal/base/budget"
)

// A Set is a set of assignments, in one table.
type Set uint32

// The two sets that every table has.
const (
	Empty Set = 0
	All   Set = 2
)

// A Table holds sets over the same variables. After a limit has ended its
// work, [Table.Err] says so, and every set that it returns is meaningless.
type Table struct {
	account *budget.Account
	spend   func(work int) error
	sizes   []int // of each variable: its values are 0 to size-1

	cells []Set // at a node's handle: its variable, then its children
	slots []Set // the nodes, in open addressing
	nodes int
	cache []entry // results of recent operations
	stack []Set   // children of the nodes being built

	changes int // how many updates' changes have been numbered
	work    int
	err     error
}

// An entry of the cache is the result of an operation on two sets.
type entry struct {
	op           uint32
	a, b, result Set
}

const (
	firstSlots   = 1 << 9
	largestCache = 1 << 21
	entryBytes   = 16
	reportEvery  = 1 << 9
)

// NewTable returns a table for variables with so many values each. It reports
// its work to spend, and stops when that returns an error.
func NewTable(account *budget.Account, sizes []int, spend func(work int) error) *Table {
	last := Set(len(sizes)) // Empty and All test a variable past the last, so they come below every node
	return &Table{
		account: account, spend: spend, sizes: sizes,
		cells: []Set{last, 0, last, 0},
		slots: make([]Set, firstSlots), cache: make([]entry, firstSlots),
	}
}

// Err returns the limit that ended the table's work, or nil.
func (t *Table) Err() error { return t.err }

// stopped counts the visit of a node, and reports whether work must end.
func (t *Table) stopped(variable int) bool {
	if t.work += 1 + t.sizes[variable]/8; t.work >= reportEvery && t.err == nil {
		t.work, t.err = 0, t.spend(t.work)
	}
	return t.err != nil
}

// top returns the first variable on which a set depends.
func (t *Table) top(s Set) int { return int(t.cells[s]) }

// child returns what is left of a set once a variable, its top or an earlier
// one, has a value.
func (t *Table) child(s Set, variable, value int) Set {
	if t.top(s) != variable {
		return s
	}
	return t.cells[int(s)+1+value]
}

// pop makes a node of the children on top of the stack.
func (t *Table) pop(variable int) Set {
	base := len(t.stack) - t.sizes[variable]
	children := t.stack[base:]
	t.stack = t.stack[:base]
	if t.err != nil {
		return Empty
	}
	if !slices.ContainsFunc(children, func(c Set) bool { return c != children[0] }) {
		return children[0]
	}
	slot := t.slot(variable, children)
	if *slot != Empty {
		return *slot
	}
	if t.err = t.reserve(1 + len(children)); t.err != nil {
		return Empty
	}
	node := Set(len(t.cells))
	t.cells, *slot = append(append(t.cells, Set(variable)), children...), node
	if t.nodes++; 2*t.nodes > len(t.slots) {
		t.err = t.grow()
	}
	return node
}

// slot returns the slot of a node, or the empty one where it belongs.
func (t *Table) slot(variable int, children []Set) *Set {
	h := uint64(variable)
	for _, c := range children {
		h = (h + uint64(c)) * 0x9e3779b97f4a7c15
		h ^= h >> 29
	}
	for i := int(h >> 16); ; i++ {
		slot := &t.slots[i&(len(t.slots)-1)]
		if s := *slot; s == Empty || t.top(s) == variable && slices.Equal(t.cells[s+1:][:len(children)], children) {
			return slot
		}
	}
}

// reserve makes room for so many more cells, if the budget has it.
func (t *Table) reserve(cells int) error {
	if len(t.cells)+cells <= cap(t.cells) {
		return nil
	}
	room := max(firstSlots, len(t.cells)*3/2) + cells
	if uint64(room) > math.MaxUint32 {
		return budget.ErrMemory
	}
	if err := t.account.Take(4 * room); err != nil {
		return err
	}
	if len(t.cells) > int(All)+2 {
		t.account.Release(4 * cap(t.cells))
	}
	t.cells = append(make([]Set, 0, room), t.cells...)
	return nil
}

// grow doubles the slots, and the cache with them up to its largest size.
func (t *Table) grow() error {
	size, bytes := 2*len(t.slots), 8*len(t.slots)
	if size <= largestCache {
		bytes += entryBytes * size
	}
	if err := t.account.Take(bytes); err != nil {
		return err
	}
	if len(t.slots) > firstSlots {
		defer t.account.Release(bytes / 2) // the old tables
	}
	t.slots = make([]Set, size)
	for s := int(All) + 2; s < len(t.cells); {
		variable := int(t.cells[s])
		end := s + 1 + t.sizes[variable]
		*t.slot(variable, t.cells[s+1:end]), s = Set(s), end
	}
	if size <= largestCache {
		old := t.cache
		t.cache = make([]entry, size)
		for _, e := range old {
			*t.entry(e.op, e.a, e.b) = e
		}
	}
	return nil
}

// entry returns the one place in the cache where an operation's result may be.
func (t *Table) entry(op uint32, a, b Set) *entry {
	h := (uint64(a)<<32 | uint64(b)) * 0x9e3779b97f4a7c15
	h = (h ^ h>>32 + uint64(op)) * 0xd6e8feb86659fd93
	return &t.cache[int(h>>33)&(len(t.cache)-1)]
}
