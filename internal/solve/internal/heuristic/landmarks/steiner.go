package landmarks

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/world"
)

// A team in turns pays for every player's walk. Each must walk to an exit, and between
// them they must visit the rooms of the landmarks. Let a door cost only what it adds to the
// shortest walk to an exit: nothing if it lies on that walk, and twice its time if it leads
// into a dead end. The team's walks then hold a Steiner forest, which has its roots where
// the players are and reaches every such room. So they take at least the shortest walks to
// the exits, plus the cheapest forest.
//
// The trees are found by the Dreyfus-Wagner algorithm, for a few of the rooms.

// The most rooms that a forest must reach, and the most entries of its table.
const (
	mostTerminals = 7
	mostTrees     = 1 << 18
)

// A forest finds the cost of the cheapest Steiner forest.
type forest struct {
	terminals []Set   // for each room that it reaches, the landmarks there
	trees     [][]int // by set of terminals, and room: the cheapest tree from the room to them all
	best      []int   // scratch, by set of terminals
}

// newForest takes the rooms of the landmarks that are furthest off the way from a start.
func newForest(b *budget.Budget, account *budget.Account, o *Outline, d Distances, start int) (*forest, error) {
	var rooms []int
	detour, at := map[int]int{}, map[int]Set{}
	for i, landmark := range o.Landmarks {
		if room := landmark.Room; room != world.None && d.ToNeed[i] != nil {
			if at[room] |= 1 << i; !slices.Contains(rooms, room) {
				rooms, detour[room] = append(rooms, room), d.ToNeed[i][start]+d.ToExit[room]
			}
		}
	}
	slices.SortStableFunc(rooms, func(a, b int) int { return cmp.Compare(detour[b], detour[a]) })
	size := len(d.ToExit)
	for len(rooms) > mostTerminals || len(rooms) > 1 && size<<len(rooms) > mostTrees {
		rooms = rooms[:len(rooms)-1]
	}
	if err := account.Take(8 * size << len(rooms)); err != nil {
		return nil, err
	}
	f := &forest{trees: make([][]int, 1<<len(rooms)), best: make([]int, 1<<len(rooms))}
	m := make(Map, size+1) // the last room stands for the rest of a tree
	for _, arc := range o.Arcs {
		if d.ToExit[arc.To] < search.Never {
			m.Add(Arc{arc.From, arc.To, arc.Time + d.ToExit[arc.To] - d.ToExit[arc.From]})
		}
	}
	for set := 1; set < len(f.trees); set++ {
		if m[size] = f.forks(set, m[size][:0]); set&(set-1) == 0 {
			room := rooms[len(f.terminals)]
			f.terminals, m[size] = append(f.terminals, at[room]), append(m[size], Arc{From: room})
		}
		var err error
		if f.trees[set], err = m.DistancesTo(b, []int{size}); err != nil {
			return nil, err
		}
	}
	return f, nil
}

// forks appends an arc from each room, with the cost of the cheapest tree to a set of
// terminals that forks there.
func (f *forest) forks(set int, arcs []Arc) []Arc {
	for room := 0; set&(set-1) != 0 && room < len(f.trees[1])-1; room++ {
		least := search.Never
		for part := (set - 1) & set; part > set^part; part = (part - 1) & set {
			least = min(least, f.trees[part][room]+f.trees[set^part][room])
		}
		arcs = append(arcs, Arc{From: room, Time: least})
	}
	return arcs
}

// cost returns that of the cheapest forest from some rooms to the landmarks that are left.
func (f *forest) cost(left Set, roots []int) int {
	all := 0
	for i, landmarks := range f.terminals {
		if landmarks&left != 0 {
			all |= 1 << i
		}
	}
	for set := -all & all; set != 0; set = (set - all) & all { // the subsets, in rising order
		least := search.Never
		for _, room := range roots {
			least = min(least, f.trees[set][room])
		}
		for part := (set - 1) & set; part > set^part; part = (part - 1) & set {
			least = min(least, f.best[part]+f.best[set^part])
		}
		f.best[set] = least
	}
	return f.best[all]
}

// inTurns returns the time that a team in turns needs for its walks and the landmarks that
// are left, once the step under way has ended.
func (e *estimator) inTurns(left Set) int {
	total := e.forest.cost(left, e.rooms)
	for _, room := range e.rooms {
		total = min(total+e.ToExit[room], search.Never)
	}
	for ; left != 0; left &= left - 1 {
		total += e.landmarks[left.First()].Time
	}
	return total
}
