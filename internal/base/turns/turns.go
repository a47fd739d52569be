// Package turns shares the one thread of WebAssembly among goroutines.
//
// Nothing interrupts a goroutine there. Unless it gives way, no timer fires, so no timeout
// ends its search, and a search that should run beside it starves. Every long loop asks its
// budget whether to stop, and the budget calls [Take].
package turns

import (
	"runtime"
	"time"
)

// length is how long a goroutine may keep the thread.
const length = 10 * time.Millisecond

// GiveWay lets others run. A program may replace it before its first search.
var GiveWay = runtime.Gosched

var began time.Time // the present turn

// Take gives way if the caller has had its turn. On other systems it does nothing.
func Take() {
	if runtime.GOARCH == "wasm" && time.Since(began) >= length {
		began = time.Now() // for whoever runs next
		GiveWay()
		began = time.Now()
	}
}
