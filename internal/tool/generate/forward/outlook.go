package forward

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// An outlook is a state, and another with all that the player might yet gain. A test
// might hold if it does in either. So gaining more never shuts a door here, while a
// door that an event has already shut stays so.
type outlook struct{ now, best *rules.State }

func (o outlook) might(c *world.Cond) bool {
	return c == nil || c.Can(true, func(test *world.Cond, truth bool) bool {
		now, best := o.now.Value(test, 0), o.best.Value(test, 0)
		compare := test.CompareFor(truth)
		return compare.Holds(best, test.Number) || compare.Holds(now, test.Number) || compare.Holds(min(max(now, test.Number), best), test.Number)
	})
}

func (o outlook) mightOpen(w *way) bool {
	return o.might(w.Requires) && o.might(w.unlocked) && w.isPaid(o.now, o.best)
}

// mightEnd reports whether the level might be won in one of some rooms.
func (m *roomMap) mightEnd(o outlook, reached []bool) bool {
	if !o.might(m.Goal) {
		return false
	}
	for room := range reached {
		if reached[room] && m.Rooms[room].Exit {
			return true
		}
	}
	return !m.HasExit
}

// opens reports whether the ways that were shut at the last survey might lead to
// something new, or the win.
func (m *roomMap) opens(o outlook) bool {
	reached := slices.Clone(m.ahead)
	for ways := slices.Clip(m.shut); len(ways) > 0; ways = ways[1:] {
		w := ways[0]
		if w.inert && reached[w.To] || !o.mightOpen(w) {
			continue
		}
		if m.isNew(o.now, w) {
			return true
		}
		if w.step.Kind == world.Move && !reached[w.To] {
			reached[w.To], ways = true, append(ways, m.out[w.To]...)
		}
	}
	return m.mightEnd(o, reached) && !m.mightEnd(outlook{o.now, o.now}, m.ahead)
}

// mightWin floods the level from the player's room, and reports whether that wins or
// comes to the room back. It changes the outlook.
func (m *roomMap) mightWin(o outlook, back int) bool {
	o.now = o.now.Clone()
	here, reached := o.now.Players[0].Room, make([]bool, len(m.Rooms))
	reached[here] = true
	ways := slices.Concat(m.anywhere, m.out[here])
	for opened := true; opened; {
		opened = false
		kept := 0
		for i := 0; i < len(ways); i++ {
			w := ways[i]
			if w.inert && reached[w.To] {
				continue
			}
			if !o.mightOpen(w) {
				ways[kept], kept = w, kept+1
				continue
			}
			if opened = true; !w.inert {
				o.widen(w)
			}
			if w.step.Kind == world.Move && !reached[w.To] {
				reached[w.To], ways = true, append(ways, m.out[w.To]...)
			}
			if back != world.None && reached[back] {
				return true
			}
		}
		ways = ways[:kept]
	}
	return m.mightEnd(o, reached)
}

// widen adds what a way gives to the best state, and takes what it spends or clears from the other.
func (o outlook) widen(w *way) {
	for _, x := range w.cost(o.now) {
		o.now.Held[x.Item] = 0
	}
	if w.step.Kind == world.Act && w.Repeats {
		for _, x := range w.Gives {
			o.best.Held[x.Item] = o.best.World.Items[x.Item].Max
		}
	} else if w.gives(o.best) {
		give(o.best, w.Gives)
	}
	if w.step.Kind == world.Act {
		o.best.Done[w.step.Index] = true
	} else if w.Pile != world.None {
		o.best.Emptied[w.Pile] = true
	}
	for _, c := range w.Changes {
		if c.How != world.Clear {
			o.best.OffAt[c.Flag] = rules.Forever
		}
		if c.How != world.Set {
			o.now.OffAt[c.Flag] = 0
		}
	}
}
