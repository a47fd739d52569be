// Package landmarks bounds from below the time that is left to a win, by action
// landmarks: the steps that every win contains. It is the estimate of `astar`.
//
// It finds, once, the landmarks and the order among them (an [Outline]),
// and how far each room is from them with every door open ([Distances]).
// For one player the bound is then the shortest [Tour] of the landmarks that are left.
// For a team in parallel it is the longest chain of landmarks, or their total work shared
// out, whichever is more. For a team in turns it is all the landmarks and all the walks
// (steiner.go). Guards, the clock, spending and negation are ignored, which is
// sound because they only ever delay a win.
//
// Take rooms attic - hall - yard in a row, with doors that take 1, a player in the hall,
// a key in the attic, and a yard that is the exit and requires the key. Taking the key
// is a landmark, so the bound is 1 to the attic, 1 to take it and 2 to the yard.
package landmarks

import (
	"slices"

	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// Supported is the features of the levels for which the bounds of this package hold.
const Supported = world.ParallelPlay | world.TurnPlay | world.JointActions | world.Plates |
	world.Patrols | world.Guards | world.TimedFlags | world.ClockTests

// tourSets caps the sets of stops in the tour's table, to keep it small beside the
// search that it guides.
const tourSets = 1 << 12

// New returns an estimator for the states that can follow from, which is not
// safe for concurrent use. Its memory is taken from the account, and the error
// is the budget's.
func New(b *budget.Budget, account *budget.Account, from *rules.State) (statespace.Estimator, error) {
	outline, err := NewOutline(b, from)
	if err != nil {
		return nil, err
	}
	return outline.Estimator(b, account, from)
}

// Estimator is [New] for the state that an outline was made from.
func (o *Outline) Estimator(b *budget.Budget, account *budget.Account, from *rules.State) (_ statespace.Estimator, err error) {
	if !o.Winnable {
		return func(*rules.State) int { return search.Never }, nil
	}
	w := from.World
	e := &estimator{world: w, landmarks: o.Landmarks, ready: make([]int, len(from.Players)), rooms: make([]int, len(from.Players))}
	if e.Distances, err = o.Measure(b, account, w, 1, nil); err != nil {
		return nil, err
	}
	e.findTails()
	if len(from.Players) == 1 {
		e.tour, err = NewTour(b, account, e.landmarks, e.Distances, from.Players[0].Heading(w), tourSets)
	} else if w.Turns {
		e.forest, err = newForest(b, account, o, e.Distances, from.Players[0].Heading(w))
	}
	return e.estimate, err
}

// An estimator holds what the bound needs of a level.
type estimator struct {
	world     *world.World
	landmarks []Landmark
	Distances
	tails  []int   // by landmark: the least time from its end to a win
	tour   *Tour   // for one player
	forest *forest // for a team in turns

	ready, rooms []int // by player: how soon it can start a step, and where
}

// findTails works back from the last landmark. After one ends, a player must still walk
// from its room to an exit, and all the landmarks that follow it must be done.
func (e *estimator) findTails() {
	e.tails = make([]int, len(e.landmarks))
	for i, landmark := range slices.Backward(e.landmarks) {
		if landmark.Room != world.None {
			e.tails[i] = max(e.tails[i], e.ToExit[landmark.Room])
		}
		for earlier := landmark.After; earlier != 0; earlier &= earlier - 1 {
			e.tails[earlier.First()] = max(e.tails[earlier.First()], landmark.Time+e.tails[i])
		}
	}
}

func (e *estimator) estimate(s *rules.State) int {
	left, bound := e.progress(s)
	bound = max(bound, e.leaving(s))
	if e.forest != nil {
		if rest := e.inTurns(left); rest > 0 {
			bound = max(bound, slices.Max(e.ready)+rest)
		}
		return min(bound, search.Never)
	}
	if left == 0 {
		return min(bound, search.Never)
	}
	bound = max(bound, e.longestChain(left))
	if e.tour != nil {
		bound = max(bound, e.ready[0]+e.tour.Ahead(left).From(e.rooms[0], 0))
	} else {
		bound = max(bound, e.sharedWork(left))
	}
	return min(bound, search.Never)
}

// progress returns the landmarks that have not started, and a bound from those
// that are running.
func (e *estimator) progress(s *rules.State) (left Set, bound int) {
	for i := range e.landmarks {
		landmark := &e.landmarks[i]
		if landmark.Kind == world.Act && s.Done[landmark.Index] {
			continue
		}
		running := slices.IndexFunc(s.Players, func(p rules.Player) bool { return p.Doing == landmark.Kind && p.Index == landmark.Index })
		if running >= 0 {
			bound = max(bound, s.Players[running].Until-s.Time+e.tails[i])
		} else if landmark.Kind == world.Act || !s.Emptied[e.world.Rooms[landmark.Index].Pile] {
			left |= 1 << i
		}
	}
	return left, bound
}

// leaving notes when and where each player is next free, and returns the time
// that the last of them takes to get to an exit. A player who is busy in an exit
// adds nothing, since the win does not wait for that step to end.
func (e *estimator) leaving(s *rules.State) (bound int) {
	for i, p := range s.Players {
		if e.ready[i], e.rooms[i] = 0, p.Heading(e.world); p.Doing != world.Idle {
			e.ready[i] = p.Until - s.Time
		}
		if e.world.HasExit && (p.Doing == world.Move || !e.world.Rooms[p.Room].Exit) {
			bound = max(bound, e.ready[i]+e.ToExit[e.rooms[i]])
		}
	}
	return bound
}

// longestChain returns the longest time, over the landmarks, to get a player to
// one, do it, and do all that must follow it.
func (e *estimator) longestChain(left Set) (bound int) {
	for ; left != 0; left &= left - 1 {
		i, start := left.First(), search.Never
		for p, ready := range e.ready {
			if to := e.ToNeed[i]; to != nil {
				ready += to[e.rooms[p]]
			}
			start = min(start, ready)
		}
		bound = max(bound, start+e.landmarks[i].Time+e.tails[i])
	}
	return bound
}

// sharedWork returns when the landmarks would end if the players, as they come
// free, could share the work in any way. It reorders e.ready.
func (e *estimator) sharedWork(left Set) int {
	work, tail := 0, search.Never
	for ; left != 0; left &= left - 1 {
		landmark := &e.landmarks[left.First()]
		work, tail = work+landmark.Time*landmark.Players, min(tail, e.tails[left.First()])
	}
	slices.Sort(e.ready)
	end := search.Never
	for p, ready := range e.ready {
		work += ready
		end = min(end, (work+p)/(p+1))
	}
	return end + tail
}
