package search

import "math/bits"

// A Field is a run of bits within one word of a packed state.
type Field struct {
	Word  int32
	Shift uint8
	Mask  uint64 // of the value, before it is shifted
}

// Get returns the field's value.
func (f Field) Get(state []uint64) int { return int(state[f.Word] >> (f.Shift & 63) & f.Mask) }

// Set stores a value that fits the field.
func (f Field) Set(state []uint64, value int) {
	state[f.Word] = state[f.Word]&^(f.Mask<<(f.Shift&63)) | uint64(value)<<(f.Shift&63)
}

// Bits returns the field's bits in its word.
func (f Field) Bits() uint64 { return f.Mask << (f.Shift & 63) }

// Offset returns the position of the field's lowest bit, counted through the
// whole state. That is the number of a one-bit field in a bitset.Set.
func (f Field) Offset() int { return 64*int(f.Word) + int(f.Shift) }

// A Layout shares out the bits of a packed state. The zero Layout is empty.
type Layout struct{ word, used int }

// Field returns a new field for the values from 0 to most.
func (l *Layout) Field(most int) Field {
	width := bits.Len(uint(most))
	if l.used+width > 64 {
		l.word, l.used = l.word+1, 0
	}
	l.used += width
	return Field{int32(l.word), uint8(l.used-width) & 63, 1<<width - 1}
}

// Words returns how many words hold the fields so far.
func (l *Layout) Words() int { return l.word + 1 }
