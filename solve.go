package wayout

import (
	"context"
	"time"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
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
	// Quick asks for the verdict without waiting for the least time. After a fixed count
	// of work on the route, any win within the time limit makes the level Solved.
	// OutOfTime and Unsolvable are still proved. BFS and AStar have no route before the fastest.
	Quick  bool
	Lang   string // of the reason
	Limits Limits
}

// A Solution is the answer of [Solve].
type Solution struct {
	Status   Status `json:"status"`
	Winnable *bool  `json:"winnable,omitempty"` // some play wins, whatever the time limit; nil if neither is proved
	Optimal  bool   `json:"optimal"`            // the route is proved the fastest

	// Route is the fastest win found. It is nil if the level is Unsolvable,
	// and may be if the status is Unknown. Its fields Time and Steps are then not
	// there to be read, but its method WinTime is safe to call.
	*level.Route

	Reason     *level.Diagnostic `json:"reason,omitempty"`      // why it is Unsolvable
	Limit      Limit             `json:"limit,omitempty"`       // why it is Unknown
	LowerBound *int              `json:"lower_bound,omitempty"` // if Unknown or Quick, a time before which no play wins
	Stats      Stats             `json:"stats"`
}

// Solve finds the fastest way to win a level and proves it the fastest, or
// proves that there is none. The same level always gives the same route, unless
// a limit ends the search.
func Solve(ctx context.Context, l *level.Level, options SolveOptions) (*Solution, error) {
	p, err := prepare(l, options.Lang)
	if err != nil {
		return nil, err
	}
	return p.Solve(ctx, options)
}

// Solve is [Solve] for a prepared level.
func (p *Prepared) Solve(ctx context.Context, options SolveOptions) (*Solution, error) {
	return inLang(options.Lang, func(say catalog.Printer) (*Solution, error) { return options.solve(ctx, p.world, say) })
}

func (options SolveOptions) solve(ctx context.Context, w *world.World, say catalog.Printer) (*Solution, error) {
	began := time.Now()
	algorithm, err := options.Algorithm.search()
	if err != nil {
		return nil, err
	}
	b, best, done := options.Limits.openWatched(ctx, w.Level.Unit)
	defer done()
	from := rules.Begin(w)
	search := searchFor(options.Quick)
	search.Algorithm, search.Watch = algorithm, best.watcher(0)
	answer, err := solve.From(b, from, search)
	if err != nil {
		return nil, err
	}
	s := &Solution{Stats: Stats{b.Expanded(), time.Since(began).Seconds()}}
	if answer.Play != nil {
		answer.Play = new(teamreport.Polish(b, from, *answer.Play))
		s.Route = new(route.Of(from, *answer.Play))
	}
	s.Status, s.Optimal = Status(answer.Status(w.TimeLimit)), answer.Optimal()
	s.Winnable, s.LowerBound = winnableOf(answer), lowerBoundOf(answer)
	switch s.Status {
	case Solved, OutOfTime:
	case Unknown:
		s.Limit = limitOf(ctx, answer.Limit)
	case Unsolvable:
		s.Reason = new(reason(ctx, w, options.Limits, say))
	}
	return s, nil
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
	return 0, catalog.NoSuchAlgorithm.Err(string(a))
}
