package anneal

import "example.com/wayout/internal/solve/internal/eventgraph"

// Trim leaves out of a win each stop that it can do without, last first, unless the win
// then takes longer. The graph is as for [New].
func Trim(g *eventgraph.Graph, win []eventgraph.Stop) []eventgraph.Stop {
	a := New(g, win)
	for i := len(a.now.visits) - 1; i >= 0; i = min(i, len(a.now.visits)) - 1 {
		first, same := a.propose(i, i+1)
		a.adopt(first, same, a.now.total, far)
	}
	a.bestCost = far
	a.keepIfBest()
	return a.Best()
}
