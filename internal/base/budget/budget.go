// Package budget holds the limits that one piece of work shares: a context for
// time and interruption, and counts of memory and of states.
package budget

import (
	"context"
	"sync/atomic"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/turns"
)

var (
	// ErrMemory says that the work needs more memory than it is allowed.
	ErrMemory = catalog.MemoryLimitReached.Err()
	// ErrWork says that a part of the work has done as much as it is allowed.
	ErrWork = catalog.WorkLimitReached.Err()
)

// A Budget limits some work and shows how it is going. It is safe for
// concurrent use.
type Budget struct {
	ctx   context.Context
	whole *Budget // of which this is a part, or nil

	maxMemory, maxStates int64 // 0 is no limit
	used, expanded       atomic.Int64
}

// New returns a budget that ends with ctx and allows maxMemory bytes, or any
// number if that is 0.
func New(ctx context.Context, maxMemory int64) *Budget {
	return &Budget{ctx: ctx, maxMemory: maxMemory}
}

// Unlimited returns a budget that never ends.
func Unlimited() *Budget { return New(context.Background(), 0) }

// Within returns a part of b that also ends with ctx. What a part counts, the
// whole counts too.
func (b *Budget) Within(ctx context.Context) *Budget { return &Budget{ctx: ctx, whole: b} }

// Capped returns a part of b that ends with ErrWork once it has expanded more
// than maxStates, and allows maxMemory bytes. For either, 0 is no limit. Unlike
// a deadline, it ends a search at the same point on every run.
func (b *Budget) Capped(maxStates, maxMemory int64) *Budget {
	return &Budget{ctx: b.ctx, whole: b, maxMemory: maxMemory, maxStates: maxStates}
}

// Err returns why work must stop, or nil. Long loops ask every millisecond or so.
func (b *Budget) Err() error {
	if b.whole == nil {
		turns.Take()
	} else if err := b.whole.Err(); err != nil {
		return err
	}
	if b.maxStates > 0 && b.Expanded() > b.maxStates {
		return ErrWork
	}
	return b.ctx.Err()
}

// Take counts bytes that are about to be allocated. It returns ErrMemory, and
// counts nothing, if they do not fit.
func (b *Budget) Take(bytes int) error {
	used := b.used.Add(int64(bytes))
	if b.maxMemory > 0 && used > b.maxMemory || b.whole != nil && b.whole.Take(bytes) != nil {
		b.used.Add(-int64(bytes))
		return ErrMemory
	}
	return nil
}

// Release gives back bytes that were taken and are no longer in use.
func (b *Budget) Release(bytes int) {
	for ; b != nil; b = b.whole {
		b.used.Add(-int64(bytes))
	}
}

// Used returns the bytes now counted.
func (b *Budget) Used() int64 { return b.used.Load() }

// Count adds to the number of states expanded.
func (b *Budget) Count(expanded int) {
	for ; b != nil; b = b.whole {
		b.expanded.Add(int64(expanded))
	}
}

// Expanded returns how many states the work so far has expanded.
func (b *Budget) Expanded() int64 { return b.expanded.Load() }

// An Account is the part of a budget's memory that one structure has taken, so
// that it can be given back at once. It is not safe for concurrent use.
type Account struct {
	budget *Budget
	bytes  int
}

// Open returns an empty account.
func (b *Budget) Open() *Account { return &Account{budget: b} }

// Take is [Budget.Take].
func (a *Account) Take(bytes int) error {
	err := a.budget.Take(bytes)
	if err == nil {
		a.bytes += bytes
	}
	return err
}

// Release is [Budget.Release].
func (a *Account) Release(bytes int) {
	a.bytes -= bytes
	a.budget.Release(bytes)
}

// Close gives back all that the account has taken.
func (a *Account) Close() { a.Release(a.bytes) }
