package search

import "example.com/wayout/internal/base/budget"

// A paretoFront holds the states of one layer that no other state dominates. Only states
// with one key (see [Layered]) need comparing, so each such group is a linked list.
type paretoFront struct {
	account *budget.Account
	space   Layered
	keys    *Pool      // the leading words of each group
	newest  Column[ID] // by group: the head of its list
	states  Column[uint64]
	members Column[member]
	open    queue // the members not yet expanded, by rank
}

type member struct {
	cost   int
	bound  int // of a win through it; Never once it is expanded or dominated
	parent int // in layeredBeam.expanded
	older  ID  // the next in its list, or nobody
}

const nobody = ^ID(0)

func newParetoFront(b *budget.Budget, space Layered, words int) *paretoFront {
	account := b.Open()
	return &paretoFront{
		account: account,
		space:   space,
		keys:    NewPool(account, space.KeyWords()),
		newest:  NewColumn[ID](account, 1),
		states:  NewColumn[uint64](account, words),
		members: NewColumn[member](account, 1),
		open:    queue{account: account, oldestFirst: true, buckets: map[int]*bucket{}},
	}
}

func (f *paretoFront) close()   { f.account.Close() }
func (f *paretoFront) len() int { return f.members.Len() }

// offer takes a state in, unless it is dominated or cannot win below a cost.
func (f *paretoFront) offer(state []uint64, cost, parent, below int) error {
	older := nobody
	if group, ok := f.keys.Find(state[:f.space.KeyWords()]); ok {
		newest := f.newest.At(int(group))
		if f.isDominated(newest, state, cost) {
			return nil
		}
		older = *newest
	}
	estimate, rank := f.space.Appraise(state)
	if cost+estimate >= below {
		return nil
	}
	return f.add(state, member{cost, cost + estimate, parent, older}, rank)
}

// isDominated reports whether a member of the list that begins at link dominates a
// state. On the way it unlinks the members that the state dominates.
func (f *paretoFront) isDominated(link *ID, state []uint64, cost int) bool {
	for *link != nobody {
		m, other := f.members.At(int(*link)), f.states.Row(int(*link))
		switch {
		case m.cost <= cost && f.space.Dominates(other, state):
			return true
		case cost <= m.cost && f.space.Dominates(state, other):
			m.bound, *link = Never, m.older
		default:
			link = &m.older
		}
	}
	return false
}

func (f *paretoFront) add(state []uint64, m member, rank int) error {
	group, added, err := f.keys.Add(state[:f.space.KeyWords()])
	if err == nil && added {
		_, err = f.newest.Append()
	}
	if err != nil {
		return err
	}
	words, err := f.states.Append()
	if err != nil {
		return err
	}
	row, err := f.members.Append()
	if err != nil {
		return err
	}
	copy(words, state)
	row[0] = m
	id := ID(f.len() - 1)
	*f.newest.At(int(group)) = id
	return f.open.push(rank, id)
}

// lowestBound returns the lowest bound of any member that is still to be expanded.
func (f *paretoFront) lowestBound() int {
	lowest := Never
	for i := range f.len() {
		lowest = min(lowest, f.members.At(i).bound)
	}
	return lowest
}
