package pdb

// A layerIndex numbers keys in the order in which they are added.
type layerIndex struct {
	keys  []key
	slots []int32 // open addressing: a number, plus 1
}

func (x *layerIndex) slot(k key) *int32 {
	for i := uint64(k) * 0x9e3779b97f4a7c15 >> 40; ; i++ {
		if slot := &x.slots[i&uint64(len(x.slots)-1)]; *slot == 0 || x.keys[*slot-1] == k {
			return slot
		}
	}
}

// find returns the number of a key, or -1.
func (x *layerIndex) find(k key) int32 { return *x.slot(k) - 1 }

func (x *layerIndex) add(k key) int32 {
	if len(x.slots) <= 3*len(x.keys) {
		x.slots = make([]int32, max(32, 4*len(x.slots)))
		for i, old := range x.keys {
			*x.slot(old) = int32(i + 1)
		}
	}
	slot := x.slot(k)
	if *slot == 0 {
		x.keys = append(x.keys, k)
		*slot = int32(len(x.keys))
	}
	return *slot - 1
}
