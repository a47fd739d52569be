package forecast

import (
	"cmp"
	"runtime"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/parallel"
	"example.com/wayout/internal/model/world"
)

// A tally is sums over games. All but the first two are over the games that are won.
type tally struct {
	games, lost int
	idle        int   // the share of the team's time in which a player has no step, in millionths
	critical    []int // by action: the games on whose critical path it lies
	delay       []int // by action: the fine ticks that it takes up on those paths
	countedIn   []int // by action: the latest game, from 1, that is counted in critical
}

const million = 1e6

func newTally(w *world.World) tally {
	n := len(w.Actions)
	return tally{critical: make([]int, n), delay: make([]int, n), countedIn: make([]int, n)}
}

// count adds the game that has just ended to the tally. Its critical path is the chain of
// steps, back from the win, of which each started when the one before it ended.
func (g *game) count(end int) {
	t := &g.tally
	if end != unplayed {
		t.games++
	}
	if end == caught {
		t.lost++
	}
	if end <= g.start.Time {
		return
	}
	work := 0
	for _, step := range g.steps {
		work += step.Players.Size() * (min(step.to, end) - step.from)
	}
	t.idle += int(million * (1 - float64(work)/float64((end-g.start.Time)*len(g.Players))))
	for i := g.latest; i != world.None; i = g.steps[i].after {
		if step := g.steps[i]; step.Kind == world.Act {
			if t.delay[step.Index] += step.to - step.from; t.countedIn[step.Index] != t.games {
				t.critical[step.Index]++
				t.countedIn[step.Index] = t.games
			}
		}
	}
}

func (t *tally) add(other *tally) {
	t.games, t.lost, t.idle = t.games+other.games, t.lost+other.lost, t.idle+other.idle
	for action := range t.critical {
		t.critical[action] += other.critical[action]
		t.delay[action] += other.delay[action]
	}
}

// Idle returns the share of its time that a player of a winning team has nothing to do.
func (t *Team) Idle() float64 { return float64(t.idle) / million / float64(max(1, len(t.wins))) }

// A Culprit is an action that holds up wins.
type Culprit struct {
	Action   int
	Critical float64 // the share of the wins on whose critical path it lies
	Delay    float64 // the ticks that it takes up of that path, as a mean over all wins
}

// Culprits returns the actions that take up some of a critical path, the one that takes up most first.
func (t *Team) Culprits() (culprits []Culprit) {
	for action, delay := range t.delay {
		if wins := float64(len(t.wins)); delay > 0 {
			culprits = append(culprits, Culprit{action, float64(t.critical[action]) / wins, t.ticks(delay) / wins})
		}
	}
	slices.SortStableFunc(culprits, func(a, b Culprit) int { return cmp.Compare(b.Delay, a.Delay) })
	return culprits
}

// IfHalved returns, for each of some actions, the share of games that would be won by a time if
// it took half as long. It replays some of the games with the same luck and adds the
// difference, which is far steadier than a new rate would be.
func (t *Team) IfHalved(b *budget.Budget, actions []int, ticks int) ([]float64, error) {
	const enough = 2000
	replays, rates := min(len(t.ends), max(enough, len(t.ends)/5)), make([]float64, len(actions))
	isOut := func(end int) int {
		if end >= 0 && end <= ticks*t.perTick {
			return 1
		}
		return 0
	}
	workers := make([]*game, runtime.GOMAXPROCS(0))
	for i := range workers {
		workers[i] = newGame(t.setting)
	}
	parallel.For(workers, len(actions), func(g *game, job int) {
		gained := 0
		for n := 0; n < replays && b.Err() == nil; n++ {
			g.halved = actions[job]
			gained += isOut(g.play(b, n)) - isOut(t.ends[n])
		}
		rates[job] = max(0, min(1, t.OutBy(float64(ticks))+float64(gained)/float64(replays)))
	})
	return rates, b.Err()
}
