package hint

import (
	"cmp"
	"maps"
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A player of a whole game knows what they hold, but not which of fifty missile tanks
// they took or which switches they hit on the way. So there a description is not refused
// for leaving doubt. This file picks one reading of it, and certainty.go finds out
// whether the verdict is the same on the others.

const (
	// mostExactPiles is the most rooms with items for which one reading is sought that
	// is the only one. That takes time in the square of their number.
	mostExactPiles = 32
	// mostMajorPiles is the most rooms in which an item can lie and still be one that a
	// player is expected to name. One that lies in more is ammunition or the like.
	mostMajorPiles = 3
)

// IsLarge reports whether a level has too many rooms with items to list one by one.
func IsLarge(w *world.World) bool { return w.Piles > mostExactPiles }

// canTrack reports whether a level has one player, no clock that matters, and only
// events that add to what is held, each once. The order of its events is then of no account.
func canTrack(w *world.World) bool {
	if len(w.Start) > 1 || w.TimeLimit != world.None || !w.Features().Within(world.TurnPlay|world.JointActions) {
		return false
	}
	for part := range w.Parts() {
		terms := w.Terms(part)
		if len(terms.Cost(true)) > 0 || terms.Repeats && len(terms.Gives) > 0 || part.Kind == world.DoorPart && len(terms.Changes) > 0 ||
			slices.ContainsFunc(terms.Changes, func(c world.Change) bool { return c.How != world.Set }) {
			return false
		}
	}
	return true
}

// A history is a set of events that may be all that has happened.
type history map[event]bool

func (h history) has(e event) bool { return h[e] }

func (h history) without(e event) history {
	less := maps.Clone(h)
	delete(less, e)
	return less
}

// A tracker works out what may have happened in a level for which [canTrack] is true.
type tracker struct {
	*inquiry
	probe   *world.World  // the level, restricted to the history that is being tested
	flood   *reach.Result // of probe
	capped  []world.Item  // the level's items, with the stated counts as their Max
	leadsIn [][]int       // by room: the doors by which it can be entered
	piles   []int         // by item: in how many rooms it lies
}

func newTracker(q *inquiry) *tracker {
	w := q.w
	t := &tracker{inquiry: q, probe: new(*w), capped: slices.Clone(w.Items), leadsIn: make([][]int, len(w.Rooms)), piles: make([]int, len(w.Items))}
	t.flood = reach.From(rules.Begin(t.probe), reach.Options{})
	for name, a := range q.have {
		if name.Kind == world.Held && a.counted {
			t.capped[name.Index].Max = min(a.count, w.Items[name.Index].Max)
		}
	}
	for i, room := range w.Rooms {
		for _, door := range room.Doors {
			far := w.Doors[door].Beyond(i)
			t.leadsIn[far] = append(t.leadsIn[far], door)
		}
		for _, x := range room.Items {
			t.piles[x.Item]++
		}
	}
	return t
}

// track returns a position that the facts may mean, with what it assumes.
func (q *inquiry) track(elapsed int) (*rules.State, *Assumptions, error) {
	if q.rooms == nil {
		return nil, nil, ambiguous(catalog.PositionAskRoom.With(roomsOption))
	}
	q.takeAtStart()
	t := newTracker(q)
	// Major items that are not named count as not held, unless the facts need some.
	possible := t.explaining(t.those(t.isPlausible))
	if possible == nil {
		possible = t.explaining(t.those(anything))
	}
	if possible == nil {
		return nil, nil, impossible(q.whyUntracked())
	}
	chosen, certain := t.minimal(possible), history{}
	for e := range chosen {
		if t.isKnown(e) || t.explaining(possible.without(e)) == nil {
			certain[e] = true
		}
	}
	sure := t.totals(certain)
	for i, item := range t.w.Items {
		if said := t.have[world.Held.Of(i)]; said.counted && sure[world.Held.Of(i)] > said.count {
			return nil, nil, impossible(catalog.PositionNeedsMore.With(said.count, item.ID))
		}
	}
	assumed, err := t.judge(certain, chosen, possible)
	return t.state(t.w, chosen, t.asStated(t.totals(chosen)), elapsed), assumed, err
}

// whyUntracked says why no history explains the facts: one of them cannot come about, or a count is too low.
func (q *inquiry) whyUntracked() catalog.Text {
	if fact := q.unexplained(anything); fact != nil {
		return catalog.PositionNoPlay.With(fact)
	}
	for i, item := range q.w.Items {
		name := world.Held.Of(i)
		if said := q.have[name]; said.counted {
			q.have[name] = amount{count: said.count}
			t := newTracker(q)
			explained := t.explaining(t.those(anything)) != nil
			if q.have[name] = said; explained {
				return catalog.PositionNeedsMore.With(said.count, item.ID)
			}
		}
	}
	return catalog.PositionNotAtOnce
}

// those returns the known events, and those of a sort that give no more than is held.
func (t *tracker) those(sort func(event) bool) history {
	h := history{}
	for _, e := range t.all {
		tooMuch := slices.ContainsFunc(t.w.Gains(e.part()), func(g world.Gain) bool {
			said := t.have[g.Name]
			return said.counted && t.clamp(g.Name, g.Count) > said.count
		})
		if t.isKnown(e) || sort(e) && !tooMuch {
			h[e] = true
		}
	}
	return h
}

func (t *tracker) isMajor(item int) bool {
	return t.piles[item] <= mostMajorPiles && !isPinned(t.w, item)
}

func (t *tracker) isNamed(item int) bool { return t.have[world.Held.Of(item)].count > 0 }

// isPlausible reports whether an event gives no major item, or gives one that is named.
func (t *tracker) isPlausible(e event) bool {
	plausible := true
	for _, x := range t.w.Terms(e.part()).Gives {
		if t.isMajor(x.Item) && t.isNamed(x.Item) {
			return true
		}
		plausible = plausible && !t.isMajor(x.Item)
	}
	return plausible
}

// explaining returns those of the allowed events that may have happened, or nil if they
// cannot account for the facts. An event may have happened if a flood gets to it, and from
// there to the player's room. A flood does all that a play can, so nil is a proof.
func (t *tracker) explaining(allowed history) history {
	for t.limit == nil {
		*t.probe = *t.restrict(allowed.has)
		t.probe.Items, t.limit = t.capped, t.budget.Err()
		flood := t.flood.Again(reach.Options{})
		before := t.roomsBefore(flood)
		happened, settled := make(history, len(allowed)), true
		for e := range allowed {
			reached, room := false, e.index
			if e.kind == acted {
				reached, room = flood.Actions[e.index], t.w.Actions[e.index].Room
			} else {
				reached = flood.Rooms[room]
			}
			if reached && (room == world.None || before[room]) {
				happened[e] = true
			} else if reached { // and the flood may have relied on it
				settled = false
			}
		}
		if !t.fits(flood, happened) {
			return nil
		} else if settled {
			return happened
		}
		allowed = happened
	}
	return nil
}

// fits reports whether a flood gets to all that the facts say.
func (t *tracker) fits(flood *reach.Result, happened history) bool {
	for e := range t.events {
		if !happened[e] {
			return false
		}
	}
	for name, a := range t.have {
		if name.Kind == world.Held && flood.Most[name.Index] < a.count || name.Kind == world.On && !flood.Might(equals(name, min(a.count, 1)), 0) {
			return false
		}
	}
	return flood.Rooms[t.rooms[0]]
}

// roomsBefore returns, by room, whether the doors that a flood crosses lead from it to the player's.
func (t *tracker) roomsBefore(flood *reach.Result) []bool {
	before := make([]bool, len(t.w.Rooms))
	before[t.rooms[0]] = true
	for queue := []int{t.rooms[0]}; len(queue) > 0; queue = queue[1:] {
		for _, door := range t.leadsIn[queue[0]] {
			if near := t.w.Doors[door].Beyond(queue[0]); flood.Doors[door] && !before[near] {
				before[near], queue = true, append(queue, near)
			}
		}
	}
	return before
}

// minimal leaves events out of a history for as long as the rest explain the facts: first
// those that give what was not named, and of each sort the farthest from the start.
func (t *tracker) minimal(h history) history {
	nearness := map[event]int{}
	for room := range t.w.Walk(func(int, int) bool { return true }).From(t.w.Start...) {
		nearness[event{emptied, room}] = -len(nearness)
	}
	likelihood := func(e event) int {
		gives := t.w.Terms(e.part()).Gives
		switch {
		case !t.isPlausible(e):
			return 0
		case slices.ContainsFunc(gives, func(x world.Stack) bool { return !t.isNamed(x.Item) && !isPinned(t.w, x.Item) }):
			return 1
		case !slices.ContainsFunc(gives, func(x world.Stack) bool { return t.isNamed(x.Item) }):
			return 2
		}
		return 3
	}
	order := t.unknown()
	slices.SortStableFunc(order, func(a, b event) int { return cmp.Or(likelihood(a)-likelihood(b), nearness[a]-nearness[b]) })
	for _, e := range order {
		if !h[e] {
			continue
		}
		if less := t.explaining(h.without(e)); less != nil {
			h = less
		}
	}
	return h
}

// values say how many of each item are held, and are 1 for a flag that is on or an action that is done.
type values map[world.Name]int

func (t *tracker) clamp(name world.Name, value int) int {
	if name.Kind == world.Held {
		return min(value, t.w.Items[name.Index].Max)
	}
	return min(value, 1)
}

func (t *tracker) gain(v values, part world.Part) {
	for _, g := range t.w.Gains(part) {
		v[g.Name] = t.clamp(g.Name, v[g.Name]+g.Count)
	}
}

// totals returns what the start and a history give.
func (t *tracker) totals(h history) values {
	v := values{}
	t.gain(v, world.Part{Kind: world.StartPart})
	for e := range h {
		t.gain(v, e.part())
	}
	return v
}

// asStated returns some values, corrected by the facts. A name without a count says only that there is one.
func (t *tracker) asStated(v values) values {
	v = maps.Clone(v)
	for name, a := range t.have {
		if a.counted || v[name] == 0 {
			v[name] = t.clamp(name, a.count)
		}
	}
	return v
}

// state returns a position in the player's room, with the piles of a history gone.
func (t *tracker) state(w *world.World, h history, v values, elapsed int) *rules.State {
	s := rules.Begin(w)
	s.Time, s.Outcome, s.Players[0].Room = elapsed, rules.Playing, t.rooms[0]
	for i := range s.Held {
		s.Held[i] = v[world.Held.Of(i)]
	}
	for i := range s.OffAt {
		s.OffAt[i] = v[world.On.Of(i)] * rules.Forever
	}
	for i := range s.Done {
		s.Done[i] = v[world.Done.Of(i)] > 0
	}
	for e := range h {
		if e.kind == emptied {
			s.Emptied[w.Rooms[e.index].Pile] = true
		}
	}
	s.Judge()
	return s
}

func isPinned(w *world.World, item int) bool {
	return item < len(w.Level.Items) && w.Level.Items[item].Pinned
}
