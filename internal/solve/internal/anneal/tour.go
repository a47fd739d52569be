package anneal

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// A visit is a stop of a tour.
type visit struct {
	*errand
	from, walk int // where the player came from and how far that was, when it was last costed
}

// An errand is a stop that a tour can make.
type errand struct {
	eventgraph.Stop
	cost      int  // of its event
	essential bool // every win has its event
	once      bool // its event can be done only once

	near, rivals []*errand // see neighbours.go; nil until they are wanted
	index        int       // its last place in the present tour, or -1
}

// A tour is a list of stops that wins, with the moment before each and after the last.
type tour struct {
	visits []visit
	states []uint64 // for each moment, the store and then its facts
	places []int    // by moment
	times  []int    // by moment
	total  int      // with the walk to an end
}

// state returns the store and the facts at a moment.
func (a *Annealer) state(t *tour, moment int) (store []uint64, known bitset.Set) {
	words := len(a.Task.Start)
	state := t.states[moment*(words+a.words):][:words+a.words]
	return state[:words], state[words:]
}

// reserve makes room for the moments of so many visits.
func (a *Annealer) reserve(t *tour, visits int) {
	if more := visits + 1 - len(t.places); more > 0 {
		t.places, t.times = append(t.places, make([]int, more)...), append(t.times, make([]int, more)...)
		t.states = append(t.states, make([]uint64, more*(len(a.Task.Start)+a.words))...)
	}
}

// estimate fills in about how long the tour would still take after each proposed visit,
// and returns about how long in all. It takes each walk that is new to have every door
// open, and each other to be as long as before.
func (a *Annealer) estimate(first int) int {
	time, place := a.now.times[first], a.now.places[first]
	a.left = a.left[:0]
	for _, v := range a.proposed {
		if v.from == place {
			time += v.walk + v.cost
		} else if time += a.atLeast(place, v.Place) + v.cost; time >= far/2 {
			return far
		}
		place, a.left = v.Leaves(place), append(a.left, time)
	}
	if last := len(a.now.visits); place == a.now.places[last] {
		time += a.now.total - a.now.times[last]
	}
	for i, sofar := range a.left {
		a.left[i] = time - sofar
	}
	a.work += len(a.proposed) / 16
	return time
}

// mostPutOff is how many visits may be waiting for their turn at once.
const mostPutOff = 10

// adopt plays the proposed visits after the first so many of the present tour. If they
// win by a time, they become the tour. The last so many of them are the same as the
// tour's last. It gives up as soon as the estimate is past a time of its own.
//
// A visit that cannot be made in its turn is put off until it can, so that a key that is
// moved later takes along the visits that need it. If the proposal leaves a visit out,
// those that needed it are left out too.
func (a *Annealer) adopt(first, same, by, giveUp int) bool {
	now, next := &a.now, &a.next
	size := len(a.Task.Start) + a.words
	a.reserve(next, first+len(a.proposed))
	copy(next.states[first*size:][:size], now.states[first*size:])
	next.visits, next.places[first], next.times[first] = next.visits[:0], now.places[first], now.times[first]
	a.putOff = a.putOff[:0]
	moment, rejoined := first, -1
	for i, v := range a.proposed {
		if left := len(a.proposed) - i; left <= same {
			old := len(now.visits) - left
			if now.places[old] == next.places[moment] && slices.Equal(now.states[old*size:][:size], next.states[moment*size:][:size]) {
				rejoined = old // from here on the two play alike
				break
			}
		}
		switch {
		case a.make(moment, v):
			if moment = a.catchUp(moment + 1); giveUp < far && next.times[moment]+a.left[i] > giveUp {
				return false
			}
		case a.run.putsOff && len(a.putOff) < mostPutOff && first+len(a.proposed) >= len(now.visits):
			a.putOff = append(a.putOff, v)
		case v.essential:
			return false
		}
	}
	total := next.times[moment]
	if rejoined >= 0 {
		total += now.total - now.times[rejoined]
	} else {
		_, walk := a.nearestEnd(next, moment)
		total += walk
	}
	if total > by {
		return false
	}
	a.splice(first, moment, rejoined)
	now.total = total
	return true
}

// catchUp makes the visits that were put off and can be made from a moment on, and
// returns the moment after them.
func (a *Annealer) catchUp(moment int) int {
	for i := 0; i < len(a.putOff); i++ {
		if a.make(moment, a.putOff[i]) {
			a.putOff, moment, i = slices.Delete(a.putOff, i, i+1), moment+1, -1
		}
	}
	return moment
}

// make adds a visit to the next tour at a moment, if it can be made then.
func (a *Annealer) make(moment int, v visit) bool {
	t := &a.next
	a.work++
	store, known := a.state(t, moment)
	for i, word := range v.Event.Before {
		if word&^store[i] != 0 {
			return false
		}
	}
	if !v.Event.Needs.Holds(store, nil) {
		return false
	}
	if v.from, v.walk = t.places[moment], a.between(t.places[moment], v.Place, known); v.walk == far {
		return false
	}
	nextStore, nextKnown := a.state(t, moment+1)
	copy(nextStore, store)
	copy(nextKnown, known)
	a.Apply(v.Event, nextStore)
	for _, w := range v.Event.Writes {
		a.facts.update(nextKnown, nextStore, w.Var)
	}
	t.visits, t.places[moment+1], t.times[moment+1] = append(t.visits, v), v.Leaves(v.from), t.times[moment]+v.walk+v.cost
	return true
}

// nearestEnd returns the place of the end that is nearest at a moment, and how far it is.
func (a *Annealer) nearestEnd(t *tour, moment int) (place, distance int) {
	store, known := a.state(t, moment)
	distance = far
	for i := range a.Ends {
		if end := &a.Ends[i]; end.Needs.Holds(store, nil) {
			if walk := a.between(t.places[moment], end.From, known); walk < distance {
				place, distance = end.From, walk
			}
		}
	}
	return place, distance
}

// splice replaces the present tour from its first moment on with the next one up to its
// last, followed by the present one from where the two rejoin, unless that is -1.
func (a *Annealer) splice(first, last, rejoined int) {
	now, next := &a.now, &a.next
	size, old := len(a.Task.Start)+a.words, len(now.visits)
	for _, v := range now.visits[first:] {
		v.index = -1
	}
	if rejoined < 0 {
		rejoined = old
	}
	a.reserve(now, last+old-rejoined)
	for moment, gain := rejoined+1, next.times[last]-now.times[rejoined]; moment <= old; moment++ {
		now.times[moment] += gain
	}
	splice(now.states, next.states, size, first, last, rejoined, old)
	splice(now.places, next.places, 1, first, last, rejoined, old)
	splice(now.times, next.times, 1, first, last, rejoined, old)
	now.visits = slices.Replace(now.visits, first, rejoined, next.visits...)
	for i, v := range now.visits {
		v.index = i
	}
	a.work += len(now.visits) / 8
}

// splice does the work of [Annealer.splice] on one list, which has so many entries for each moment.
func splice[T any](now, next []T, each, first, last, rejoined, old int) {
	copy(now[(last+1)*each:], now[(rejoined+1)*each:(old+1)*each])
	copy(now[first*each:], next[first*each:(last+1)*each])
}
