package parallel

import (
	"slices"
	"testing"
)

func TestEachJobIsDoneOnce(t *testing.T) {
	for _, jobs := range []int{0, 1, 1000} {
		for _, workers := range [][]*[]int{{{}}, {{}, {}, {}}} {
			For(workers, jobs, func(done *[]int, job int) { *done = append(*done, job) })
			var got, want []int
			for _, done := range workers {
				got = append(got, *done...)
			}
			for job := range jobs {
				want = append(want, job)
			}
			if slices.Sort(got); !slices.Equal(got, want) {
				t.Errorf("%d workers did %v of %d jobs", len(workers), got, jobs)
			}
		}
	}
}
