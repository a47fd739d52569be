// Package parallel shares independent jobs among several cores.
package parallel

import (
	"sync"
	"sync/atomic"
)

// For calls do for each job from 0 up to jobs, and returns when all are done. Each
// worker, of which there must be at least one, is the working memory of one
// goroutine; the first is the caller's own. Which worker gets a job is a matter of
// chance, so the result of a job must not depend on that.
func For[W any](workers []W, jobs int, do func(worker W, job int)) {
	var taken atomic.Int64
	work := func(worker W) {
		for job := int(taken.Add(1) - 1); job < jobs; job = int(taken.Add(1) - 1) {
			do(worker, job)
		}
	}
	var others sync.WaitGroup
	for _, worker := range workers[1:] {
		others.Go(func() { work(worker) })
	}
	work(workers[0])
	others.Wait()
}
