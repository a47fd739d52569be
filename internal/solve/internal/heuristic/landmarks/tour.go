package landmarks

import (
	"math/bits"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
)

// A Tour bounds the time that one player takes to do the landmarks and leave. That
// is the time of each landmark, plus the shortest walk that visits some of them, its
// stops, in an order that is allowed. It finds that walk exactly, by Held and Karp's
// dynamic programming, for each set of stops that can be left.
//
// Where distances depend on the phase of the clock, the player may wait at a stop
// for any time, guards or not, so that an earlier arrival there is never worse.
//
// It is sound for one player only, since then nobody else can do a landmark.
type Tour struct {
	landmarks []Landmark
	Distances
	stops   Set
	choices map[Set][]choice // by the stops that are left
}

// A choice is a stop that can come next.
type choice struct {
	distance []int // to it
	rest     []int // by phase: the least time from arriving there to the end
}

// About what a [Tour] stores for a set of stops, and for a choice beside its rests.
const bytesPerSet, bytesPerChoice = 64, 48

// NewTour returns the tour of a player who starts in a room. It has as many
// stops as can be left in at most so many sets. The error is the budget's.
func NewTour(b *budget.Budget, account *budget.Account, landmarks []Landmark, d Distances, start, mostSets int) (*Tour, error) {
	t := &Tour{landmarks: landmarks, Distances: d}
	sets := t.pickStops(b, start, mostSets)
	if err := account.Take(sets * bytesPerSet); err != nil {
		return nil, err
	}
	t.choices = make(map[Set][]choice, sets)
	return t, t.solve(b, account, t.stops)
}

// pickStops chooses the stops, each time the landmark that is farthest from the start
// and from those chosen, since that lengthens the walk most. It returns how many
// sets of the stops can be left.
func (t *Tour) pickStops(b *budget.Budget, start, mostSets int) (sets int) {
	detour := make([]int, len(t.landmarks)) // from the nearest stop; negative if it is no candidate
	for i, to := range t.ToNeed {
		if detour[i] = -1; to != nil {
			detour[i] = to[start*t.Period]
		}
	}
	for sets = 1; len(detour) > 0 && slices.Max(detour) >= 0 && b.Err() == nil; {
		far := slices.Index(detour, slices.Max(detour))
		detour[far] = -1
		more := t.countSets(t.stops|1<<far, mostSets)
		if more > mostSets {
			continue
		}
		t.stops, sets = t.stops|1<<far, more
		for i := range detour {
			if detour[i] >= 0 {
				detour[i] = min(detour[i], max(t.ToNeed[i][t.landmarks[far].Room*t.Period], t.ToNeed[far][t.landmarks[i].Room*t.Period]))
			}
		}
	}
	return sets
}

// countSets returns how many sets of the stops can be left, or more than most.
func (t *Tour) countSets(stops Set, most int) int {
	if stops == 0 {
		return 1
	}
	first := stops.First()
	stops &^= 1 << first
	count := t.countSets(stops, most) // it has been visited
	if count > most {
		return count
	}
	for rest := stops; rest != 0; rest &= rest - 1 {
		if t.landmarks[rest.First()].After.Has(first) {
			stops &^= 1 << rest.First()
		}
	}
	return count + t.countSets(stops, most-count) // it is left, and so is all that follows it
}

// Ahead is what is left of a tour.
type Ahead struct {
	tour    *Tour
	work    int
	choices []choice
}

// Ahead returns what lies ahead while some landmarks are left. Those that are not
// stops add their time, unless distances have phases: a distance may then include
// waiting, during which the player could do them for nothing.
func (t *Tour) Ahead(left Set) Ahead {
	a := Ahead{tour: t, choices: t.choices[left&t.stops]}
	for left &^= t.stops; left != 0 && t.Period == 1; left &= left - 1 {
		a.work += t.landmarks[left.First()].Time
	}
	return a
}

// From returns a time within which a player who is free in a room at a time
// cannot win, or [search.Never].
func (a Ahead) From(room, time int) int {
	return min(a.work+a.tour.walk(a.choices, room, time), search.Never)
}

// walk returns the least time to the end from a room, by the best of the next stops.
func (t *Tour) walk(choices []choice, room, time int) int {
	if t.Period == 1 {
		return t.walkAnyTime(choices, room)
	}
	phase := time % t.Period
	from := room*t.Period + phase
	if len(choices) == 0 {
		return t.ToExit[from]
	}
	best := search.Never
	for _, c := range choices {
		if d := c.distance[from]; d < best {
			best = min(best, d+c.rest[(phase+d)%t.Period])
		}
	}
	return best
}

// walkAnyTime is walk for a period of 1, which spares it the divisions.
func (t *Tour) walkAnyTime(choices []choice, room int) int {
	if len(choices) == 0 {
		return t.ToExit[room]
	}
	best := search.Never
	for _, c := range choices {
		best = min(best, c.distance[room]+c.rest[0])
	}
	return best
}

// solve fills in the choices of a set of stops, and of all that can follow it.
func (t *Tour) solve(b *budget.Budget, account *budget.Account, left Set) error {
	var next Set
	for rest := left; rest != 0; rest &= rest - 1 {
		if t.landmarks[rest.First()].After&left == 0 {
			next |= 1 << rest.First()
		}
	}
	count := bits.OnesCount64(uint64(next))
	if err := account.Take(count * (bytesPerChoice + 8*t.Period)); err != nil {
		return err
	}
	choices, rests := make([]choice, count), make([]int, count*t.Period)
	for i := range choices {
		landmark := next.First()
		next &= next - 1
		then := left &^ (1 << landmark)
		if t.choices[then] == nil {
			if err := t.solve(b, account, then); err != nil {
				return err
			}
		}
		choices[i] = choice{t.ToNeed[landmark], rests[i*t.Period:][:t.Period]}
		t.fillRests(choices[i].rest, &t.landmarks[landmark], t.choices[then])
	}
	if t.choices[left] = choices; len(t.choices)%256 == 0 {
		return b.Err()
	}
	return nil
}

// fillRests works out, for each phase, the least time from arriving at a stop to the end.
func (t *Tour) fillRests(rest []int, stop *Landmark, then []choice) {
	for phase := range rest {
		rest[phase] = min(stop.Time+t.walk(then, stop.Room, phase+stop.Time), search.Never)
	}
	later := search.Never
	for range 2 { // waiting may go round the end of the period
		for phase := range slices.Backward(rest) {
			later = min(rest[phase], later+1)
			rest[phase] = later
		}
	}
}
