package anneal

import "slices"

// A move proposes a change to the tour. It puts in a.proposed the visits that are to follow
// the first so many, and says how many at the end are the same as before. If it has nothing
// to propose, first is negative.
type move func(a *Annealer) (first, same int)

// moves has each move as many times as it is likely.
var moves = slices.Concat(
	slices.Repeat([]move{(*Annealer).shift}, 8),
	slices.Repeat([]move{(*Annealer).exchange}, 4),
	slices.Repeat([]move{(*Annealer).reverse}, 2),
	slices.Repeat([]move{(*Annealer).drop}, 2),
	slices.Repeat([]move{(*Annealer).insert}, 4),
	slices.Repeat([]move{(*Annealer).replace}, 4),
)

// propose proposes the first so many visits of the tour, then some others, then those from
// one on.
func (a *Annealer) propose(first, rest int, between ...[]visit) (int, int) {
	a.proposed = a.proposed[:0]
	for _, visits := range between {
		a.proposed = append(a.proposed, visits...)
	}
	a.proposed = append(a.proposed, a.now.visits[rest:]...)
	return first, len(a.now.visits) - rest
}

// pickRun picks a run of visits, mostly a short one.
func (a *Annealer) pickRun(longest int) (from, to int) {
	from = a.random.IntN(len(a.now.visits))
	return from, min(len(a.now.visits), from+1+a.random.IntN(1+a.random.IntN(longest)))
}

// shift moves a run of visits next to a visit that is near one of its ends, and may reverse it.
func (a *Annealer) shift() (first, same int) {
	visits := a.now.visits
	from, to := a.pickRun(12)
	end, at := from, 0
	if a.random.IntN(2) == 0 {
		end = to - 1
	}
	switch gap := a.beside(visits[end].errand); {
	case gap < from:
		first, same = a.propose(gap, to, visits[from:to], visits[gap:from])
	case gap > to:
		first, same = a.propose(from, gap, visits[to:gap], visits[from:to])
		at = gap - to
	default:
		return -1, 0
	}
	if a.random.IntN(4) == 0 {
		slices.Reverse(a.proposed[at : at+to-from])
	}
	return first, same
}

// exchange cuts the tour at three gaps that are near each other on the map, and swaps the
// two stretches between them: where the player comes to a hub three times, the two trips
// from it change places.
func (a *Annealer) exchange() (first, same int) {
	visits := a.now.visits
	one := a.random.IntN(len(visits))
	two := a.beside(visits[one].errand)
	cuts := []int{one, two, a.beside(visits[min(two, len(visits)-1)].errand)}
	if slices.Sort(cuts); cuts[0] == cuts[1] || cuts[1] == cuts[2] {
		return -1, 0
	}
	return a.propose(cuts[0], cuts[2], visits[cuts[1]:cuts[2]], visits[cuts[0]:cuts[1]])
}

// reverse turns a run of visits round.
func (a *Annealer) reverse() (first, same int) {
	from, to := a.pickRun(24)
	if to-from < 2 {
		return -1, 0
	}
	first, same = a.propose(from, to, a.now.visits[from:to])
	slices.Reverse(a.proposed[:to-from])
	return first, same
}

// drop leaves out the visits of a run that are not essential.
func (a *Annealer) drop() (first, same int) {
	from, to := a.pickRun(6)
	a.scratch = slices.DeleteFunc(append(a.scratch[:0], a.now.visits[from:to]...), func(v visit) bool { return !v.essential })
	if len(a.scratch) == to-from {
		return -1, 0
	}
	return a.propose(from, to, a.scratch)
}

// insert adds a visit next to one that is near it.
func (a *Annealer) insert() (first, same int) {
	e := a.errands[a.random.IntN(len(a.errands))]
	if e.index >= 0 && e.once {
		return -1, 0
	}
	gap := a.beside(e)
	return a.propose(gap, gap, []visit{{errand: e, from: -1}})
}

// replace leaves out a visit, and adds one that gives the same, or any other.
func (a *Annealer) replace() (first, same int) {
	visits := a.now.visits
	out := a.random.IntN(len(visits))
	e := a.rival(visits[out].errand)
	if e == nil || a.random.IntN(4) == 0 {
		e = a.errands[a.random.IntN(len(a.errands))]
	}
	if visits[out].essential || e.index >= 0 && e.once {
		return -1, 0
	}
	added := []visit{{errand: e, from: -1}}
	gap := a.beside(e)
	if gap <= out {
		return a.propose(gap, out+1, added, visits[gap:out])
	}
	return a.propose(out, gap, visits[out+1:gap], added)
}
