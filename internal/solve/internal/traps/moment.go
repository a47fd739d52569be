package traps

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// A moment is a play between two events, with what has been asked about it.
type moment struct {
	*play
	budget     *budget.Budget
	components []int        // by place
	canWin     map[int]bool // by component, once it is proved either way
	desperate  bool         // see isKnown
}

// ask asks the oracle, which may fail to prove either answer.
func (m *moment) ask(store []uint64, place int) (won, proved bool) {
	won, err := m.oracle.CanWin(m.budget.Capped(longestQuestion, 0), store, place)
	return won, err == nil
}

// winsFrom says whether the game can be won from a place that the player can walk to.
func (m *moment) winsFrom(place int) (won, proved bool) {
	if won, proved = m.canWin[m.components[place]]; !proved {
		if won, proved = m.ask(m.store, place); proved {
			m.canWin[m.components[place]] = won
		}
	}
	return won, proved
}

// isSafeWalk reports whether a walk seems to keep the win open, and notes it if it is fatal.
// One that did so earlier in the play is not asked about again, though since then a door
// may have shut.
func (m *moment) isSafeWalk(walk *eventgraph.Op) bool {
	if m.components[walk.From] == m.components[walk.To] || m.asked[walk] {
		return true
	}
	if m.isKnown(walk) {
		return false
	}
	won, proved := m.winsFrom(walk.To)
	if m.asked[walk] = won; proved && !won {
		m.note(walk.From, walk)
	}
	return won
}

// isKnown reports whether a step is known to be fatal at times, and no shorter play into
// it could be found now. Such a step is asked about only when nothing else is left.
func (m *moment) isKnown(op *eventgraph.Op) bool {
	t := m.found[m.culprit(op)]
	return t != nil && t.time <= m.time && !m.desperate
}

func (m *moment) culprit(op *eventgraph.Op) culprit {
	step := m.StepOf(op)
	return culprit{step.Kind, step.Index}
}

// note records a step from a place after which nothing wins, if the game can be won before it.
func (m *moment) note(place int, op *eventgraph.Op) {
	time := m.time + m.frontier.Distance(place)
	if known := m.found[m.culprit(op)]; known != nil && known.time <= time {
		return
	}
	if won, _ := m.winsFrom(place); won {
		m.found[m.culprit(op)] = &Trap{m.StepOf(op), append(slices.Clone(m.stops), eventgraph.Stop{Place: place}), op, time}
	}
}

// isSafeStop reports whether it is proved that the game can be won after a stop, and notes
// its event if that is fatal.
func (m *moment) isSafeStop(s eventgraph.Stop) bool {
	if s.Event.From == s.Event.To && m.oracle.IsHarmless(m.store, s.Event) {
		won, _ := m.winsFrom(s.Place)
		return won
	}
	after := slices.Clone(m.store)
	m.Apply(s.Event, after)
	won, proved := m.ask(after, s.Leaves(s.Place))
	if m.asked[s.Event] = won; proved && !won {
		m.note(s.Place, s.Event)
	}
	return won
}

// nextStop asks about the risky events within reach, and picks the next stop: mostly one
// of those that came within reach last.
func (m *moment) nextStop() (next eventgraph.Stop, found bool) {
	var choices []eventgraph.Stop
	for _, s := range m.events {
		_, met := m.since[s.Event]
		if !met {
			m.since[s.Event] = len(m.stops)*lateness + m.random.IntN(3*lateness)
		}
		if m.isKnown(s.Event) || !met && !m.oracle.IsHarmless(m.store, s.Event) && !m.isSafeStop(s) {
			continue
		}
		passes := s.Event.From != s.Event.To || m.isPickUp(s.Event)
		if m.made[s.Event] < mostRepeats && (passes || !m.oracle.IsUseless(m.store, s.Event)) {
			choices = append(choices, s)
		}
	}
	slices.SortStableFunc(choices, func(a, b eventgraph.Stop) int {
		return cmp.Or(cmp.Compare(m.made[a.Event], m.made[b.Event]), cmp.Compare(m.since[b.Event], m.since[a.Event]))
	})
	if i := slices.IndexFunc(choices, m.isSafeStop); i >= 0 {
		return choices[i], true
	}
	if m.desperate {
		return eventgraph.Stop{}, false
	}
	m.desperate = true
	m.explore(m.isSafeWalk)
	return m.nextStop()
}

// lateness scales the numbers in since, so that chance decides among the events that came
// within reach at about the same time.
const lateness = 16
