package budget

import (
	"context"
	"errors"
	"testing"
)

func TestPartCountsAgainstItselfAndTheWhole(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	whole := New(ctx, 100)
	part := whole.Capped(10, 60)
	if part.Take(61) == nil || part.Take(50) != nil || whole.Take(45) != nil || part.Take(10) == nil {
		t.Error("a limit on memory was not kept")
	}
	if part.Release(20); part.Used() != 30 || whole.Used() != 75 {
		t.Errorf("the part counts %d bytes and the whole %d", part.Used(), whole.Used())
	}
	if part.Count(10); part.Err() != nil {
		t.Error("the part ended too soon")
	}
	if part.Count(1); !errors.Is(part.Err(), ErrWork) || whole.Err() != nil || whole.Expanded() != 11 {
		t.Errorf("the part ends with %v, and the whole with %v", part.Err(), whole.Err())
	}
	if cancel(); !errors.Is(whole.Within(t.Context()).Err(), context.Canceled) {
		t.Error("a part outlives the whole")
	}
}
