package sequential

import (
	"context"
	"errors"
	"reflect"
	"runtime"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/verdict"
)

func TestRouteIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	from := ladder(t, "keys-40.json")
	one := Solve(budget.Unlimited(), task.Compile(from), Options{})
	runtime.GOMAXPROCS(4)
	four := Solve(budget.Unlimited(), task.Compile(from), Options{})
	if !one.Optimal() || one.Play.Time != 319 || !reflect.DeepEqual(one, four) {
		t.Errorf("one core gives %+v, and four %+v", one, four)
	}
}

func TestQuickRouteOfAGameIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	from, quick := begin(t, testlevel.Game(3, 600), nil), Options{Request: verdict.Request{Aim: verdict.Quick, TimeLimit: -1}}
	first := Solve(budget.Unlimited(), task.Compile(from), Options{Request: verdict.Request{Aim: verdict.AnyWin}})
	one := Solve(budget.Unlimited(), task.Compile(from), quick)
	runtime.GOMAXPROCS(4)
	four := Solve(budget.Unlimited(), task.Compile(from), quick)
	if one.Play == nil || one.Limit != nil || one.Play.Time >= first.Play.Time || !reflect.DeepEqual(one, four) {
		t.Errorf("one core gives %+v, and four %+v", one, four)
	}
}

// A quick search goes on until it knows whether a win is in time.
func TestQuickSettlesTheTimeLimit(t *testing.T) {
	const least = 319
	from := ladder(t, "keys-40.json")
	for _, limit := range []int{least, least - 1} {
		a := Solve(budget.Unlimited(), task.Compile(from), Options{Request: verdict.Request{Aim: verdict.Quick, TimeLimit: limit}})
		if a.Play.Time > limit && a.Bound <= limit || a.Bound > least {
			t.Errorf("with the limit %d: time %d, bound %d", limit, a.Play.Time, a.Bound)
		}
	}
}

// countdown is a context that ends once it has been asked so many times.
type countdown struct {
	context.Context
	asks *int
}

func (c countdown) Err() error {
	if *c.asks--; *c.asks < 0 {
		return context.Canceled
	}
	return nil
}

func TestLimitsLeaveATrueBound(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	const least = 338
	from := ladder(t, "quest-18.json")
	withRoute := 0
	try := func(b *budget.Budget, limit error) bool {
		a := Solve(b, task.Compile(from), Options{})
		if a.Bound > least || a.Play != nil && a.Play.Time < least || !a.Optimal() && !errors.Is(a.Limit, limit) || b.Used() != 0 {
			t.Fatalf("got %+v, with %d bytes still counted", a, b.Used())
		}
		if checkPlay(t, 0, from, a, false); a.Play != nil && !a.Optimal() {
			withRoute++
		}
		return a.Optimal()
	}
	for asks := 0; !try(budget.New(countdown{t.Context(), new(asks)}, 0), context.Canceled); {
		asks += 1 + asks/8
	}
	for bytes := int64(1000); !try(budget.New(t.Context(), bytes), budget.ErrMemory); {
		bytes += bytes / 2
	}
	if withRoute == 0 {
		t.Error("no search that was cut short had a route to show")
	}
}
