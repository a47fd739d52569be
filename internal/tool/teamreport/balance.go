package teamreport

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/tool/play"
)

// balance changes who does what, for as long as that shares the waiting more evenly and
// puts off no job, and reports whether it changed the play. It is a local search: the
// result is not proved the most even of all.
func (e *polisher) balance() (changed bool) {
	if len(e.from.Players) == 1 {
		return false
	}
	changed = e.improve(recast(e.from, e.Steps))
	for again := true; again; changed = changed || again {
		again = false
		for p := range e.from.Players {
			for q := 0; q < p && !e.exhausted(); q++ {
				again = e.trade(p, q) || e.handOver(p, q) || e.handOver(q, p) || again
			}
		}
	}
	return changed
}

// unevenness adds up, for some players, the squares of each of their waits and, three
// times over, of their whole idle times. It falls when idle time passes to a player who
// has less, and when a long wait is cut in two.
func unevenness(from *rules.State, pl rules.Play, players rules.Team) (sum float64) {
	square := func(n int) float64 { return float64(float64(n) * float64(n)) } // converted so that no platform fuses it with the sum
	for player := range players.Players() {
		idle := 0
		for wait := range waits(from, pl, player) {
			idle, sum = idle+wait, sum+square(wait)
		}
		sum += float64(3 * square(idle))
	}
	return sum
}

// ifSwapped returns the unevenness of two players, had they traded places for some steps.
func (e *polisher) ifSwapped(both rules.Team, from, until int) float64 {
	e.work -= 1 + len(e.Steps)/32
	swap(e.Steps[from:until], both)
	defer swap(e.Steps[from:until], both)
	return unevenness(e.from, e.Play, both)
}

// swap makes two players trade places.
func swap(steps []rules.Timed, both rules.Team) {
	for i := range steps {
		if (steps[i].Players & both).Size() == 1 {
			steps[i].Players ^= both
		}
	}
}

// longestTrade is how many meetings a trade may run past, unless it runs to the end.
const longestTrade = 4

// trade makes the best trade of all that two players do from one of their meetings to another.
func (e *polisher) trade(p, q int) bool {
	both, meetings := rules.Only(p)|rules.Only(q), e.meetings(p, q)
	best, from, until := e.ifSwapped(both, 0, 0), 0, 0
	for i, start := range meetings {
		for _, end := range append(slices.Clone(meetings[i+1:min(i+1+longestTrade, len(meetings))]), len(e.Steps)) {
			if u := e.ifSwapped(both, start, end); u < best {
				best, from, until = u, start, end
			}
		}
	}
	steps := slices.Clone(e.Steps)
	swap(steps[from:until], both)
	return from < until && e.improve(steps)
}

// meetings returns those steps of one of two players at whose start both are free and in
// one room, so that either could do all that the other does next.
func (e *polisher) meetings(p, q int) (steps []int) {
	w, both := e.from.World, rules.Only(p)|rules.Only(q)
	rooms, free := whereAt(e.from, nil), freeAt(e.from)
	bothFree := max(free[p], free[q])
	for i, st := range e.Steps {
		if st.Players&both == 0 {
			continue
		}
		if st.Players&both != both && rooms[p] == rooms[q] && bothFree <= st.At {
			steps = append(steps, i)
		}
		bothFree = max(bothFree, st.At+st.Duration(w))
		follow(w, rooms, st.Step)
	}
	return steps
}

// handOver gives one of p's jobs to q, who is idle in another room meanwhile. It sends
// nobody on a walk that takes time.
func (e *polisher) handOver(p, q int) bool {
	w, both, rooms := e.from.World, rules.Only(p)|rules.Only(q), whereAt(e.from, nil)
	toBeat := e.ifSwapped(both, 0, 0)
	for i, job := range e.Steps {
		follow(w, rooms, job.Step)
		meanwhile := func(st rules.Timed) bool {
			return st.Players&rules.Only(q) != 0 && st.At < job.At+job.Duration(w) && job.At < st.At+st.Duration(w)
		}
		if !isJob(job) || job.Players&both != rules.Only(p) || rooms[p] == rooms[q] || !e.isNear(job, rooms[q]) ||
			slices.ContainsFunc(e.Steps, meanwhile) || e.ifSwapped(both, i, i+1) >= toBeat || e.exhausted() {
			continue
		}
		site := rooms[p]
		if e.isAnywhere(job) && job.Players.Size() == 1 {
			site = rooms[q]
		}
		e.work -= i
		s := e.from.Clone()
		s.Replay(rules.Play{Steps: e.Steps[:i], Time: job.At})
		there, back, ok := e.roundTrip(play.MapOf(s), q, rooms[q], site)
		job.Players ^= both
		if ok && timeOf(w, there)+timeOf(w, back) == 0 && e.improve(slices.Concat(e.Steps[:i], there, []rules.Timed{job}, back, e.Steps[i+1:])) {
			return true
		}
	}
	return false
}

// isNear is a quick test of whether a job may be in reach of a room in no time.
func (e *polisher) isNear(job rules.Timed, room int) bool {
	w := e.from.World
	return e.isAnywhere(job) || slices.ContainsFunc(w.Rooms[room].Doors, func(door int) bool { return w.Doors[door].Time == 0 })
}
