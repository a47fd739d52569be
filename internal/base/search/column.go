package search

import (
	"math/bits"
	"unsafe"

	"example.com/wayout/internal/base/budget"
)

const (
	chunkBytes = 1 << 18 // the most in one chunk, unless one row is larger
	firstRows  = 64      // the first chunk starts this small, for small searches
)

// A Column is a growing table with rows of equal width. It grows by chunks, so
// that it never needs room for two copies of itself.
type Column[T any] struct {
	account *budget.Account
	chunks  [][]T
	width   int
	shift   int // takes a row to its chunk
	rows    int
	room    int // rows that fit in the chunks
}

// NewColumn returns an empty column whose rows have width elements.
func NewColumn[T any](account *budget.Account, width int) Column[T] {
	c := Column[T]{account: account, width: width}
	c.shift = max(0, bits.Len(uint(chunkBytes/max(1, c.rowBytes())))-1)
	return c
}

func (c *Column[T]) rowBytes() int {
	var element T
	return c.width * int(unsafe.Sizeof(element))
}

// Len returns the number of rows.
func (c *Column[T]) Len() int { return c.rows }

// Row returns a row. Writing to it has effect only until the next Append.
func (c *Column[T]) Row(i int) []T {
	at := (i & (1<<c.shift - 1)) * c.width
	return c.chunks[i>>c.shift][at : at+c.width]
}

// At returns the first element of a row, as Row does.
func (c *Column[T]) At(i int) *T { return &c.chunks[i>>c.shift][(i&(1<<c.shift-1))*c.width] }

// Append adds a row of zeros and returns it.
func (c *Column[T]) Append() ([]T, error) {
	if c.rows == c.room {
		if err := c.grow(); err != nil {
			return nil, err
		}
	}
	c.rows++
	return c.Row(c.rows - 1), nil
}

func (c *Column[T]) grow() error {
	full := 1 << c.shift
	room := c.room + full
	if c.room < full {
		room = min(full, max(firstRows, 4*c.room))
	}
	if err := c.account.Take((room - c.room) * c.rowBytes()); err != nil {
		return err
	}
	chunk := make([]T, min(room, full)*c.width)
	if 0 < c.room && c.room < full {
		copy(chunk, c.chunks[0])
		c.chunks = c.chunks[:0]
	}
	c.chunks, c.room = append(c.chunks, chunk), room
	return nil
}
