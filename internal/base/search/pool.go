package search

import (
	"math"
	"math/bits"
	"slices"

	"example.com/wayout/internal/base/budget"
)

// An ID numbers the states of a pool from 0, in the order of their arrival.
type ID uint32

// A Pool is a set of states that gives each an [ID]. It is a hash table with open
// addressing.
type Pool struct {
	account *budget.Account
	states  Column[uint64]
	slots   []uint64 // the top half of a state's hash, then its ID + 1; 0 if empty
	shift   int      // takes a hash to its first slot
}

// NewPool returns an empty pool for states of so many words.
func NewPool(account *budget.Account, words int) *Pool {
	const slotBits = 8
	return &Pool{account: account, states: NewColumn[uint64](account, words), slots: make([]uint64, 1<<slotBits), shift: 64 - slotBits}
}

// Len returns how many states the pool holds.
func (p *Pool) Len() int { return p.states.Len() }

// State returns a state, which must not be changed.
func (p *Pool) State(id ID) []uint64 { return p.states.Row(int(id)) }

// Find returns the ID of a state, if the pool holds it.
func (p *Pool) Find(state []uint64) (ID, bool) {
	slot := *p.slot(state, hash(state))
	return ID(slot - 1), slot != 0
}

// Add returns the ID of a state, and whether it is new.
func (p *Pool) Add(state []uint64) (id ID, added bool, err error) {
	h := hash(state)
	slot := p.slot(state, h)
	if *slot != 0 {
		return ID(*slot - 1), false, nil
	}
	if p.Len() >= len(p.slots)/4*3 {
		if err := p.grow(); err != nil {
			return 0, false, err
		}
		slot = p.slot(state, h)
	}
	row, err := p.states.Append()
	if err != nil {
		return 0, false, err
	}
	copy(row, state)
	*slot = h&^math.MaxUint32 | uint64(p.Len())
	return ID(p.Len() - 1), true, nil
}

// slot returns the slot that holds a state, or the empty one where it belongs.
func (p *Pool) slot(state []uint64, h uint64) *uint64 {
	for i := h >> p.shift; ; i = (i + 1) & uint64(len(p.slots)-1) {
		slot := &p.slots[i]
		if *slot == 0 || (*slot^h)>>32 == 0 && slices.Equal(p.State(ID(*slot-1)), state) {
			return slot
		}
	}
}

func (p *Pool) grow() error {
	if p.shift == 32 {
		return budget.ErrMemory // there are no more IDs
	}
	if err := p.account.Take(16 * len(p.slots)); err != nil {
		return err
	}
	old := p.slots
	p.slots, p.shift = make([]uint64, 2*len(old)), p.shift-1
	for _, slot := range old {
		if slot == 0 {
			continue
		}
		i := slot >> p.shift
		for p.slots[i] != 0 {
			i = (i + 1) & uint64(len(p.slots)-1)
		}
		p.slots[i] = slot
	}
	p.account.Release(8 * len(old))
	return nil
}

func hash(state []uint64) uint64 {
	h := uint64(0x243f6a8885a308d3)
	for _, word := range state {
		hi, lo := bits.Mul64(h^word, 0x9e3779b97f4a7c15)
		h = hi ^ lo
	}
	return h * 0xd6e8feb86659fd93
}
