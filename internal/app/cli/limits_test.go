package cli

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"example.com/wayout"
)

func TestAwaitLeavesStuckWorkBehind(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := await(ctx, func() (int, error) {
		cancel()
		<-t.Context().Done()
		return 1, nil
	})
	if err != (stopped{wayout.LimitInterrupted}) {
		t.Errorf("got %v", err)
	}
}

func TestAwaitWordsAPanic(t *testing.T) {
	var none []int
	_, err := await(t.Context(), func() (int, error) { return none[0], nil })
	if !strings.HasPrefix(fmt.Sprint(err), "internal error at limits_test.go:") {
		t.Errorf("got %v", err)
	}
}

func TestByteSize(t *testing.T) {
	for value, want := range map[string]byteSize{
		"0": 0, "512MiB": 512 << 20, "2G": 2 << 30, "1.5 gib": 3 << 29, "100MB": 100e6, "4096k": 4 << 20, "2000000": 2e6,
		"512": -1, "-1GiB": -1, "GiB": -1, "1gg": -1, "nan": -1, "1e30": -1,
	} {
		got := byteSize(-1)
		if err := got.Set(value); got != want || (err != nil) != (want < 0) {
			t.Errorf("%s is %d, %v; want %d", value, got, err, want)
		}
	}
}
