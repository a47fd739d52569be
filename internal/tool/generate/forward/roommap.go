package forward

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A way is a step as it is taken from one room. A move leads to another room, and a
// take or an action stays in the same one.
type way struct {
	world.Step
	step     rules.Step
	from     int         // None for an action that is done anywhere, as To then is
	unlocked *world.Cond // UnlockedBy as a condition
	slot     int         // that it collects, or None
	inert    bool        // it only ever changes the player's room, and not to an exit
}

// A roomMap is the ways of a level, and what the last survey found of them.
type roomMap struct {
	*world.World
	out, in  [][]*way // by room
	anywhere []*way
	unwanted map[world.Name]bool // names that some condition wants less of
	enough   []int               // by item: to gain more than this is nothing new

	ahead  []bool // by room: the player can walk there with no harm
	around []bool // by room: and back again
	gains  []*way // the ways from the rooms ahead that are open and lead to something new
	shut   []*way // and those that are shut

	via []*way // working memory of path
}

func newRoomMap(w *world.World, slots []Slot) *roomMap {
	n := len(w.Rooms)
	m := &roomMap{World: w, out: make([][]*way, n), in: make([][]*way, n), unwanted: Unwanted(w), enough: enough(w),
		ahead: make([]bool, n), around: make([]bool, n), via: make([]*way, n)}
	slotAt := map[world.Part]int{}
	for i, slot := range slots {
		slotAt[slot.Part] = i
	}
	add := func(kind world.StepKind, index, from int) {
		x := &way{Step: w.Step(kind, index, from), step: rules.Step{Kind: kind, Index: index, Players: rules.Only(0)}, from: from, slot: world.None}
		if slot, isSlot := slotAt[x.Parts[len(x.Parts)-1]]; isSlot {
			x.slot = slot
		}
		x.unlocked = x.Unlocked()
		x.inert = kind == world.Move && x.Pile == world.None && len(x.Changes)+len(x.Cost(true)) == 0 && !w.Rooms[x.To].Exit
		if from == world.None {
			m.anywhere = append(m.anywhere, x)
		} else {
			m.out[from], m.in[x.To] = append(m.out[from], x), append(m.in[x.To], x)
		}
	}
	for i, room := range w.Rooms {
		if room.Pile != world.None && !w.AutoPickup {
			add(world.Take, i, i)
		}
		for _, door := range room.Doors {
			add(world.Move, door, i)
		}
	}
	for i := range w.Actions {
		if rooms, anywhere := w.Places(i); anywhere {
			add(world.Act, i, world.None)
		} else if len(rooms) > 0 {
			add(world.Act, i, rooms[0])
		}
	}
	return m
}

// Unwanted returns the names that it can be worse to have more of, or to have sooner:
// those that a condition wants less of or a guard looks at, and the items that are
// spent and can be lost at their `max`.
func Unwanted(w *world.World) map[world.Name]bool {
	unwanted := map[world.Name]bool{}
	for c := range w.Conds() {
		for test, negated := range c.Tests() {
			if _, orMore := test.Least(!negated); !orMore {
				unwanted[test.Name()] = true
			}
		}
	}
	for _, npc := range w.NPCs {
		for test := range npc.Catches.Tests() {
			unwanted[test.Name()] = true
		}
	}
	for part := range w.Parts() {
		for _, x := range w.Terms(part).Cost(true) {
			if w.Items[x.Item].Max != world.Unlimited {
				unwanted[world.Held.Of(x.Item)] = true
			}
		}
	}
	return unwanted
}

// enough returns, by item, a count that passes every test and pays any price.
func enough(w *world.World) []int {
	counts := make([]int, len(w.Items))
	for part := range w.Parts() {
		for _, need := range w.Needs(part) {
			for test := range need.Cond.Tests() {
				if test.Kind == world.Held {
					counts[test.Index] = max(counts[test.Index], test.Number+1)
				}
			}
		}
	}
	return counts
}

func (m *roomMap) canHarm(bag world.Bag) bool {
	return slices.ContainsFunc(bag, func(x world.Stack) bool { return m.unwanted[world.Held.Of(x.Item)] })
}

// isCollected reports whether the pile of a way has been taken, or its action done.
func (w *way) isCollected(s *rules.State) bool {
	if w.step.Kind == world.Act {
		return s.Done[w.step.Index]
	}
	return w.Pile == world.None || s.Emptied[w.Pile]
}

// gives reports whether a way would still give its items.
func (w *way) gives(s *rules.State) bool {
	return !w.isCollected(s) || w.step.Kind == world.Act && w.Repeats
}

// cost returns what a way would spend.
func (w *way) cost(s *rules.State) world.Bag {
	return w.Cost(len(w.CostOnce) > 0 && s.Lock(&s.World.Doors[w.step.Index]) != nil)
}

// effects reports whether a way would change a state in more than the player's room,
// and whether it would spend something or might shut a door.
func (m *roomMap) effects(s *rules.State, w *way) (changes, harms bool) {
	if w.inert || w.step.Kind != world.Move && !w.gives(s) {
		return false, false
	}
	if len(w.cost(s)) > 0 {
		return true, true
	}
	changes = !w.isCollected(s)
	harms = changes && w.step.Kind == world.Act && m.unwanted[world.Done.Of(w.step.Index)]
	for _, x := range w.Gives {
		if held := s.Held[x.Item]; w.gives(s) && held < m.Items[x.Item].Max && held < m.enough[x.Item] {
			changes, harms = true, harms || m.unwanted[world.Held.Of(x.Item)]
		}
	}
	for _, c := range w.Changes {
		if on := s.OffAt[c.Flag] != 0; on && c.How != world.Set || !on && c.How != world.Clear {
			changes, harms = true, harms || c.How != world.Set || m.unwanted[world.On.Of(c.Flag)]
		}
	}
	return changes, harms
}

func (m *roomMap) harms(s *rules.State, w *way) bool {
	_, harms := m.effects(s, w)
	return harms
}

// isNew reports whether a way would change a state, or win.
func (m *roomMap) isNew(s *rules.State, w *way) bool {
	changes, _ := m.effects(s, w)
	return changes || w.step.Kind == world.Move && m.Rooms[w.To].Exit && s.Holds(m.Goal, 0)
}

// isOpen reports whether a player who stood before a way would meet its terms.
func (w *way) isOpen(s *rules.State) bool {
	return s.Holds(w.Requires, 0) && s.Holds(w.unlocked, 0) && w.isPaid(s, s)
}

// isPaid reports whether what is held in one state pays for what a way costs in another.
func (w *way) isPaid(s, holder *rules.State) bool {
	return w.inert || !slices.ContainsFunc(w.cost(s), func(x world.Stack) bool { return holder.Held[x.Item] < x.Count })
}

// survey finds where the player can walk, and what there is to do there.
func (m *roomMap) survey(s *rules.State) {
	here := s.Players[0].Room
	clear(m.ahead)
	clear(m.around)
	m.ahead[here], m.around[here], m.gains, m.shut = true, true, nil, m.shut[:0]
	queue := []int{here}
	look := func(ways []*way) {
		for _, w := range ways {
			if w.inert && m.ahead[w.To] {
				continue
			}
			if !w.isOpen(s) {
				m.shut = append(m.shut, w)
				continue
			}
			if m.isNew(s, w) {
				m.gains = append(m.gains, w)
			}
			if w.step.Kind == world.Move && !m.ahead[w.To] && !m.harms(s, w) {
				m.ahead[w.To], queue = true, append(queue, w.To)
			}
		}
	}
	look(m.anywhere)
	for i := 0; i < len(queue); i++ {
		look(m.out[queue[i]])
	}
	queue = queue[:1]
	for i := 0; i < len(queue); i++ {
		for _, w := range m.in[queue[i]] {
			if m.ahead[w.from] && !m.around[w.from] && w.isOpen(s) && !m.harms(s, w) {
				m.around[w.from], queue = true, append(queue, w.from)
			}
		}
	}
}

// isRoundTrip reports whether the player could walk back after a way, at the last survey.
func (m *roomMap) isRoundTrip(w *way) bool { return w.from == world.None || m.around[w.To] }

// path returns the fewest harmless moves that take the player to a room, if there are
// any. To None it takes no moves.
func (m *roomMap) path(s *rules.State, to int) (path []*way, found bool) {
	here := s.Players[0].Room
	if to == world.None || to == here {
		return nil, true
	}
	clear(m.via)
	for queue := []int{here}; len(queue) > 0 && m.via[to] == nil; queue = queue[1:] {
		for _, w := range m.out[queue[0]] {
			if m.via[w.To] == nil && w.To != here && w.isOpen(s) && !m.harms(s, w) {
				m.via[w.To], queue = w, append(queue, w.To)
			}
		}
	}
	for room := to; m.via[room] != nil; room = m.via[room].from {
		path = append(path, m.via[room])
	}
	slices.Reverse(path)
	return path, path != nil
}
