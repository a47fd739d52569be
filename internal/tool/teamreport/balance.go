package teamreport

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/play"
)

// balance exchanges work between two players at a time for as long as that
// makes the shares more even, and reports whether it changed the play. It is a
// local search: the result is not proved the most even of all.
func (e *polisher) balance() (changed bool) {
	for !e.exhausted() && e.exchange() {
		changed = true
	}
	return changed
}

// exchange makes one exchange that helps, looking first at the players whose
// shares differ most.
func (e *polisher) exchange() bool {
	loads := Loads(e.from, e.Play)
	order := make([]int, len(loads))
	for p := range order {
		order[p] = p
	}
	slices.SortStableFunc(order, func(p, q int) int { return loads[q].Busy - loads[p].Busy })
	for _, busier := range order {
		for _, idler := range slices.Backward(order) {
			x := exchange{e, busier, idler, loads[busier].Busy - loads[idler].Busy, unevenness(loads)}
			if x.gap > 0 && (x.handOver() || x.swapTails() || x.swapSteps()) {
				return true
			}
		}
	}
	return false
}

// unevenness is the sum of the squares of the busy times. It falls when work
// passes to a player who has less, and rises with any extra walking.
func unevenness(loads []Load) (sum float64) {
	for _, l := range loads {
		sum += float64(float64(l.Busy) * float64(l.Busy)) // converted so that no platform fuses the two
	}
	return sum
}

// An exchange looks for work to pass from one player to another.
type exchange struct {
	*polisher
	busier, idler int
	gap           int     // between their busy times
	toBeat        float64 // the unevenness of the play as it is
}

// helps reports whether passing so much work narrows the gap.
func (x exchange) helps(work int) bool { return work > 0 && work < x.gap && !x.exhausted() }

// accept makes steps the play, if they win no later and are more even.
func (x exchange) accept(steps []rules.Timed) bool {
	if steps == nil {
		return false
	}
	pl, wins := x.try(steps)
	if !wins || unevenness(Loads(x.from, pl)) >= x.toBeat {
		return false
	}
	x.Play = pl
	return true
}

// jobs returns the takes and actions that p does without q.
func (x exchange) jobs(p, q int) (jobs []int) {
	for i, st := range x.Steps {
		if st.Kind != world.Move && st.Players&(rules.Only(p)|rules.Only(q)) == rules.Only(p) {
			jobs = append(jobs, i)
		}
	}
	return jobs
}

func (x exchange) duration(i int) int { return x.Steps[i].Duration(x.from.World) }

// handOver gives one of the busier player's jobs to the other.
func (x exchange) handOver() bool {
	return slices.ContainsFunc(x.jobs(x.busier, x.idler), func(i int) bool {
		return x.helps(x.duration(i)) && x.accept(x.reassign(x.Steps, i, x.busier, x.idler))
	})
}

// swapSteps trades a job of each player.
func (x exchange) swapSteps() bool {
	others := x.jobs(x.idler, x.busier)
	for _, i := range x.jobs(x.busier, x.idler) {
		for _, j := range others {
			if !x.helps(x.duration(i) - x.duration(j)) {
				continue
			}
			early, late, p, q := i, j, x.busier, x.idler
			if j < i {
				early, late, p, q = j, i, q, p
			}
			if steps := x.reassign(x.Steps, late, q, p); steps != nil && x.accept(x.reassign(steps, early, p, q)) {
				return true
			}
		}
	}
	return false
}

// swapTails trades all that the two do after some point at which they are in one room.
func (x exchange) swapTails() bool {
	both := rules.Only(x.busier) | rules.Only(x.idler)
	rooms, passed := whereAt(x.from, nil), x.gap
	for i, st := range x.Steps {
		if one := st.Players & both; one != 0 && one != both {
			if rooms[x.busier] == rooms[x.idler] && x.helps(passed) && x.accept(swapped(x.Steps, i, both)) {
				return true
			}
			if one == rules.Only(x.busier) {
				passed -= x.duration(i)
			} else {
				passed += x.duration(i)
			}
		}
		follow(x.from.World, rooms, st.Step)
	}
	return false
}

// swapped returns the steps with two players trading places from one step on.
func swapped(steps []rules.Timed, from int, both rules.Team) []rules.Timed {
	steps = slices.Clone(steps)
	for i := from; i < len(steps); i++ {
		if (steps[i].Players & both).Size() == 1 {
			steps[i].Players ^= both
		}
	}
	return steps
}

// reassign returns the steps with q doing step i in place of p, walking there
// and back if need be; or nil if there is no way. Up to i the steps must be
// those of the play.
func (e *polisher) reassign(steps []rules.Timed, i, p, q int) []rules.Timed {
	job, rooms := steps[i], whereAt(e.from, steps[:i])
	job.Players ^= rules.Only(p) | rules.Only(q)
	var there, back []rules.Timed
	if rooms[p] != rooms[q] {
		e.work -= i
		s := e.from.Clone()
		s.Replay(rules.Play{Steps: steps[:i], Time: job.At})
		m := play.MapOf(s)
		if there, back = e.walk(m, q, rooms[q], rooms[p]), e.walk(m, q, rooms[p], rooms[q]); there == nil || back == nil {
			return nil
		}
	}
	return slices.Concat(steps[:i], there, []rules.Timed{job}, back, steps[i+1:])
}

// walk returns the moves through the fewest doors between two rooms, or nil.
func (e *polisher) walk(m play.Map, player, from, to int) (moves []rules.Timed) {
	search := e.from.World.Walk(func(door, room int) bool { return m.CanCross(player, room, door) })
	for room := range search.From(from) {
		if room == to {
			for _, door := range search.Path(to) {
				moves = append(moves, rules.Timed{Step: rules.Step{Kind: world.Move, Index: door, Players: rules.Only(player)}})
			}
			break
		}
		e.work--
	}
	return moves
}
