package wayout

import (
	"context"
	"fmt"
	"time"

	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/resolved"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/tool/check/explain"
	"example.com/wayout/internal/tool/teamreport"
	"example.com/wayout/level"
)

// A Status is the verdict on a level.
type Status string

// The verdicts.
const (
	Solved     Status = "solved"      // some play wins
	OutOfTime  Status = "out_of_time" // some play wins, but none within the level's time limit
	Unsolvable Status = "unsolvable"  // it is proved that no play wins
	Unknown    Status = "unknown"     // a [Limit] ended the search
)

// An Algorithm is a way to search. All give the same least time.
type Algorithm string

// The algorithms. The zero Algorithm is Auto.
const (
	Auto  Algorithm = "auto"  // the tuned search that suits the level
	BFS   Algorithm = "bfs"   // the plain search in order of time
	AStar Algorithm = "astar" // the plain search with an admissible estimate
)

// SolveOptions say how [Solve] searches.
type SolveOptions struct {
	Algorithm Algorithm
	Limits    Limits
}

// A Solution is the answer of [Solve].
type Solution struct {
	Status  Status `json:"status"`
	Optimal bool   `json:"optimal"` // the route is proved the fastest

	// Route is the fastest win found. It is nil if the level is Unsolvable,
	// and may be if the status is Unknown.
	*level.Route

	Reason     *level.Diagnostic `json:"reason,omitempty"`      // why it is Unsolvable
	Limit      Limit             `json:"limit,omitempty"`       // why it is Unknown
	LowerBound *int              `json:"lower_bound,omitempty"` // if Unknown, a time before which no play wins
	Stats      Stats             `json:"stats"`
}

// Solve finds the fastest way to win a level and proves it the fastest, or
// proves that there is none. The same level always gives the same route, unless
// a limit ends the search.
func Solve(ctx context.Context, l *level.Level, options SolveOptions) (*Solution, error) {
	began := time.Now()
	algorithm, err := options.Algorithm.search()
	if err != nil {
		return nil, err
	}
	w, err := resolved.World(ctx, l)
	if err != nil {
		return nil, err
	}
	b, done := options.Limits.open(ctx)
	defer done()
	from := rules.Begin(w)
	answer, err := solve.From(b, from, solve.Options{Algorithm: algorithm})
	if err != nil {
		return nil, err
	}
	s := &Solution{Stats: Stats{b.Expanded(), time.Since(began).Seconds()}}
	if answer.Play != nil {
		if len(w.Start) > 1 && !w.Turns || w.Clock.IsRead() {
			// Where there is time to spare, a fastest play may fill it with needless steps.
			answer.Play = new(teamreport.Polish(b, from, *answer.Play))
		}
		s.Route = new(route.Of(from, *answer.Play))
	}
	s.Status, s.Optimal = Status(answer.Status(w.TimeLimit)), answer.Optimal()
	switch s.Status {
	case Unknown:
		s.Limit, s.LowerBound = limitOf(ctx, answer.Limit), &answer.Bound
	case Unsolvable:
		s.Reason = new(reason(ctx, w, options.Limits))
	}
	return s, nil
}

// reasonTime is the longest that a proved verdict waits for its reason.
const reasonTime = 2 * time.Second

// reason says why a level that cannot be won cannot be, as well as the limits allow.
func reason(ctx context.Context, w *world.World, limits Limits) level.Diagnostic {
	allowed := reasonTime
	if deadline, ok := ctx.Deadline(); ok {
		allowed = min(allowed, time.Until(deadline)/2) // so that the verdict itself is back in time
	}
	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	b, done := Limits{MaxMemory: limits.MaxMemory}.open(ctx)
	defer done()
	return explain.Unwinnable(b, w)
}

func (a Algorithm) search() (solve.Algorithm, error) {
	switch a {
	case "", Auto:
		return solve.Auto, nil
	case BFS:
		return solve.BFS, nil
	case AStar:
		return solve.AStar, nil
	}
	return 0, fmt.Errorf("there is no algorithm %q: use auto, bfs or astar", a)
}
