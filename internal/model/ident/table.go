package ident

import (
	"hash/maphash"
	"math/bits"
)

// A Table finds things by id, as ids are compared. It stores only numbers, and
// asks for their ids when it needs them: in a level of many rooms, a map of
// strings would cost as much as all the rest of resolving it.
type Table struct {
	id    func(number int) string
	seed  maphash.Seed
	slots []uint64 // open addressing: the top half of a key's hash, then its number plus 1
}

// NewTable returns an empty table for at most size things.
func NewTable(size int, id func(number int) string) *Table {
	return &Table{id, maphash.MakeSeed(), make([]uint64, 1<<bits.Len(uint(size+size/2)))}
}

// Find returns the number of the thing with an id.
func (t *Table) Find(id string) (int, bool) {
	slot, _ := t.slot(Key(id))
	return int(uint32(*slot)) - 1, *slot != 0
}

// Add enters a thing under the [Key] of its id. If another is there, it returns that one instead.
func (t *Table) Add(key string, number int) (first int, added bool) {
	slot, tag := t.slot(key)
	if *slot != 0 {
		return int(uint32(*slot)) - 1, false
	}
	*slot = tag | uint64(number+1)
	return number, true
}

func (t *Table) slot(key string) (slot *uint64, tag uint64) {
	hash := maphash.String(t.seed, key)
	tag = hash >> 32 << 32
	for i := hash; ; i++ {
		slot = &t.slots[i&uint64(len(t.slots)-1)]
		if *slot == 0 {
			return slot, tag
		}
		if *slot>>32 == tag>>32 {
			if id := t.id(int(uint32(*slot)) - 1); id == key || Key(id) == key {
				return slot, tag
			}
		}
	}
}
