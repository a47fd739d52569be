package bitset

import (
	"slices"
	"testing"
)

func TestSetsAcrossWords(t *testing.T) {
	a, b := New(130), New(130)
	a.Add(0)
	a.Add(64)
	b.Add(64)
	b.Add(130)
	if a.Union(b); a.Size() != 3 || !a.Has(130) || a.Has(63) {
		t.Errorf("the union is %b", a)
	}
	if a.Intersect(Full(130)) || !a.Intersect(b) || a.Has(0) {
		t.Errorf("the intersection is %b", a)
	}
	if a.Remove(64); a.Size() != 1 {
		t.Errorf("%b is left", a)
	}
}

func TestComparingAndListing(t *testing.T) {
	some, more, other := New(130), New(130), New(130)
	some.Add(130)
	other.Add(63)
	for _, i := range []int{1, 64, 130} {
		more.Add(i)
	}
	if !some.Within(more) || more.Within(some) || !some.Meets(more) || other.Meets(more) {
		t.Errorf("%b, %b and %b compare wrongly", some, more, other)
	}
	if more.Subtract(some); !slices.Equal(slices.Collect(more.All()), []int{1, 64}) {
		t.Errorf("%b is left", more)
	}
}
