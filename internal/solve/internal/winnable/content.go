package winnable

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

// Usable calls use with every walk and event that some play can start, of a graph with one
// player. It skips those that are no longer wanted, which it asks after each call. If the
// budget ends it, it may have missed some.
//
// It is the search for a win, in a graph whose ends are all the ops not yet used. But an
// end that is reached is struck off, and the search goes on. What was pruned before stays
// rightly pruned, since the ends only get fewer. When the search fails, it has proved that
// no play reaches any that is left.
func Usable(b *budget.Budget, graph *eventgraph.Graph, use func(*eventgraph.Op), wanted func(*eventgraph.Op) bool) error {
	g := *graph
	g.Ends = nil
	s, unused := New(&g), g.Ops()
	for _, op := range unused {
		end := eventgraph.Op{From: op.From, Needs: op.Needs}
		if mark := g.OnceMark(op); mark >= 0 && op.From == op.To { // it may be gathered before it is looked at
			end.Needs = task.Or(op.Needs, g.Task.Between(mark, 1, 1))
		}
		g.Ends = append(g.Ends, end)
	}
	s.isWon = func(n *node) bool {
		kept := 0
		for i, op := range unused {
			if !wanted(op) {
				continue
			} else if s.canEndAt(&g.Ends[i], n.ahead[0]) {
				use(op)
			} else {
				unused[kept], g.Ends[kept], kept = op, g.Ends[i], kept+1
			}
		}
		s.work += len(unused)
		unused, g.Ends = unused[:kept], g.Ends[:kept]
		return kept == 0
	}
	_, err := s.run(b, &node{store: slices.Clone(g.Task.Start), places: g.Start})
	return err
}
