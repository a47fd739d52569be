package cli

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"example.com/wayout/internal/base/catalog"
)

const (
	smallHeap    = 64 << 20 // most runs never allocate this much
	levelPerByte = 32       // about how much memory a level takes, read and compiled, for each byte of its file
	programSize  = 8 << 20  // resident memory that the Go runtime does not count
	leastMemory  = 4 << 20  // a search gets this much however low the limit
	fastestGain  = 4 << 20  // the most bytes that a search allocates in a millisecond
)

// heapIsSmall is true until the heap first reaches smallHeap, or is expected to.
var heapIsSmall atomic.Bool

// delayCollection keeps the garbage collector from running while the heap is
// small. From the first collection on it runs as usual.
func delayCollection() {
	if os.Getenv("GOGC") != "" {
		return
	}
	heapIsSmall.Store(true)
	usual := collectFirstAt(smallHeap)
	runtime.AddCleanup(new([16]*int), func(percent int) {
		heapIsSmall.Store(false)
		debug.SetGCPercent(percent)
	}, usual)
}

// expectLevel puts the first collection off further for a large file. All that is
// read from it stays in use, so collecting meanwhile would free next to nothing.
func expectLevel(fileSize int) {
	if heap := levelPerByte * fileSize; heap > smallHeap && heapIsSmall.CompareAndSwap(true, false) {
		collectFirstAt(heap)
	}
}

// collectFirstAt sets the size of heap for the first collection, which comes at 4 MiB
// for each 100 percent. It returns the percentage that was set before.
func collectFirstAt(heap int) int { return debug.SetGCPercent(heap / (4 << 20) * 100) }

// holdMemory makes the collector keep the process within limit, and calls
// outgrown if it cannot. That is the last resort: readers and searches count
// their own memory, and stop sooner. It looks the more often the nearer it gets.
func holdMemory(ctx context.Context, limit int64, outgrown func()) {
	heap := max(limit-programSize, 2*leastMemory)
	debug.SetMemoryLimit(heap)
	var lookAgain func(room int64)
	lookAgain = func(room int64) {
		time.AfterFunc(time.Duration(min(max(room/fastestGain, 4), 1000))*time.Millisecond, func() {
			if ctx.Err() != nil {
				return
			}
			var m runtime.MemStats
			runtime.ReadMemStats(&m)
			if room := heap + heap/8 - int64(m.Sys-m.HeapReleased); room < 0 {
				outgrown()
			} else {
				lookAgain(room)
			}
		})
	}
	lookAgain(heap)
}

// memoryLeft returns how much of limit a search may take. It keeps a tenth back
// for the collector to work in.
func memoryLeft(limit int64) int64 {
	used := int64(smallHeap)
	if limit < 16*smallHeap || !heapIsSmall.Load() { // else measuring would cost more than a small solve
		var m runtime.MemStats
		if runtime.ReadMemStats(&m); int64(m.HeapAlloc) > limit/8 {
			runtime.GC() // much of it is the reader's garbage
			runtime.ReadMemStats(&m)
		}
		used = int64(m.HeapAlloc)
	}
	return max(leastMemory, (limit-programSize-used)/10*9)
}

// A byteSize is the value of a flag such as "512MiB" or "2G".
type byteSize int64

func (b *byteSize) Type() string { return "size" }

func (b *byteSize) String() string {
	if *b%(1<<30) == 0 && *b > 0 {
		return strconv.FormatInt(int64(*b>>30), 10) + "GiB"
	}
	return strconv.FormatInt(int64(*b>>20), 10) + "MiB"
}

func (b *byteSize) Set(value string) error {
	value = strings.ToLower(value)
	digits := strings.TrimRight(value, " kmgtib")
	unit := strings.TrimSpace(value[len(digits):])
	n, err := strconv.ParseFloat(digits, 64)
	base := 1024.0
	if len(unit) == 2 && unit[1] == 'b' {
		base = 1000
	}
	switch prefix := strings.TrimSuffix(strings.TrimSuffix(unit, "b"), "i"); prefix {
	case "k", "m", "g", "t":
		for range strings.Index("kmgt", prefix) + 1 {
			n *= base
		}
	case "":
	default:
		n = -1
	}
	if err != nil || !(n == 0 || n >= 1e6 && n < 1<<62) {
		return catalog.WantSize.Err()
	}
	*b = byteSize(n)
	return nil
}
