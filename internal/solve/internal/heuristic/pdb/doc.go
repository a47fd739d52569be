// Package pdb is a lower bound on the time left to win an [eventgraph.Graph] of one
// player: pattern databases, added up under a cost partitioning. It takes milliseconds
// to minutes to build, and is close on most maps.
//
// A pattern is the level as seen by someone who knows the player's place and only a
// few variables. That is small enough to solve for every state at once, and the table
// of answers is a pattern database. Each is a lower bound, but their sum is not, since
// two patterns may count the same walk. A cost partitioning mends that: it gives each
// pattern a share of the time of every walk and event, such that the shares add up to
// no more than the time. A real win is a win in every pattern, and costs at least the
// sum of what it costs in them, so the sum of the tables is a bound.
//
// # An example
//
// The player starts in the hall, and must come back to it with both keys. Taking a key
// takes no time.
//
//	         west door       east door
//	red key -----2----- hall -----3----- blue key
//
// The least time is 2+2+3+3 = 10. Take two patterns, one that sees only the red key
// and one that sees only the blue. These are their shares of the two doors, and the
// time that each then needs to fetch its key:
//
//	                  red pattern        blue pattern
//	                west east  needs   west east  needs   bound
//	all to one        2    3     4       0    0     0       4
//	equal shares      1   1.5    2       1   1.5    3       5
//	the best          2    0     4       0    3     6      10
//
// A [Trainer] finds the last row. The shortest path of the red pattern crosses the
// west door twice and that of the blue pattern never does, so moving that door's time
// from blue to red raises the sum.
//
// # The files
//
//   - relax.go turns the graph into operators over bits. resources.go puts a price on
//     the counts that are spent, and tolls.go, with needs.go, on the doors whose keys a
//     pattern cannot see.
//   - candidates.go finds the subgoals that a pattern may hold, and choose.go and draft.go
//     choose those of the first patterns.
//   - refine.go, with detours.go, adds subgoals to a pattern, and cuts.go, with chains.go,
//     adds patterns. narrow.go takes away the subgoals that play has left behind.
//   - pattern.go and layerindex.go hold the states of a pattern, explore.go finds them, and
//     distances.go solves it.
//   - trainer.go holds the patterns; course.go, measure.go and partition.go improve their shares.
//   - heuristic.go looks up the sum for a state.
package pdb
