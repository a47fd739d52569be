package teamreport

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A plan is a partial order of steps, to be carried out by the rules. Each step
// starts as soon as its time At has come, the steps ordered before it have started,
// and the rules allow it. A legal play, taken as a plan, is carried out unchanged.
//
// A step comes after the previous step of each of its players, or of anyone in
// `turns`. Two steps also keep their order if they are rivals: one spends an item
// that the other spends or tests, or leaves a room whose players the other counts.
type plan struct {
	from    *rules.State
	steps   []rules.Timed
	rooms   []int   // by step: where its first player starts it
	follows [][]int // by step: its players' previous steps
	rivals  [][]int // by step: the earlier steps that it competes with
}

func newPlan(from *rules.State, steps []rules.Timed) *plan {
	n := len(steps)
	p := &plan{from: from, steps: steps, rooms: make([]int, n), follows: make([][]int, n), rivals: make([][]int, n)}
	where, last := whereAt(from, nil), slices.Repeat([]int{world.None}, len(from.Players))
	// By item, or by room for the players in it: the steps that lower the count, and that read it.
	takers, testers := map[world.Name][]int{}, map[world.Name][]int{}
	for i, st := range steps {
		p.rooms[i] = where[st.Players.First()]
		for player := range st.Players.Players() {
			p.follows[i] = include(p.follows[i], last[player])
			last[player] = i
		}
		if from.World.Turns {
			p.follows[i] = include(p.follows[i], i-1)
		}
		step := p.describe(i)
		for test := range step.Requires.Tests() {
			if name := test.Name(); name.Kind == world.Held || name.Kind == world.At {
				p.rivals[i], testers[name] = append(p.rivals[i], takers[name]...), append(testers[name], i)
			}
		}
		for _, x := range slices.Concat(step.CostEach, step.CostOnce) {
			name := world.Name{Kind: world.Held, Index: x.Item}
			p.rivals[i] = append(append(p.rivals[i], takers[name]...), testers[name]...)
			takers[name], testers[name] = []int{i}, nil
		}
		if st.Kind == world.Move {
			name := world.Name{Kind: world.At, Index: p.rooms[i]}
			p.rivals[i], takers[name] = append(p.rivals[i], testers[name]...), append(takers[name], i)
			where[st.Players.First()] = step.To
		}
		p.rivals[i] = slices.DeleteFunc(p.rivals[i], func(j int) bool { return j == i })
	}
	return p
}

// describe returns what a step of the plan needs, costs and gives.
func (p *plan) describe(i int) world.Step {
	return p.from.World.Step(p.steps[i].Kind, p.steps[i].Index, p.rooms[i])
}

// carryOut returns the play that the plan comes to, if that wins by the deadline.
func (p *plan) carryOut(deadline int) (rules.Play, bool) {
	s, epochs := p.from.Clone(), p.from.World.Epochs()
	done := rules.Play{Steps: make([]rules.Timed, 0, len(p.steps))}
	started := make([]bool, len(p.steps))
	pending := func(i int) bool { return !started[i] }
	for first := 0; s.Outcome == rules.Playing; {
		for first < len(started) && started[first] {
			first++
		}
		next, ready, unclaimed := min(s.NextEnd(), epochs.After(s.Time)), world.None, s.Free()
		for i := first; i < len(started) && unclaimed != 0 && ready == world.None; i++ {
			st := &p.steps[i]
			if started[i] {
				continue
			}
			switch {
			case st.Players&^unclaimed != 0: // a player is busy, or has an earlier step to start
			case st.At > s.Time:
				next = min(next, st.At)
			case !slices.ContainsFunc(p.follows[i], pending) && !slices.ContainsFunc(p.rivals[i], pending) && s.Obstacle(st.Step) == rules.Allowed:
				ready = i
			}
			unclaimed &^= st.Players
		}
		switch {
		case ready != world.None:
			started[ready] = true
			done.Steps = append(done.Steps, rules.Timed{At: s.Time, Step: p.steps[ready].Step})
			s.Start(p.steps[ready].Step)
		case next > deadline:
			return rules.Play{}, false
		default:
			s.Leap(&epochs, next)
		}
	}
	done.Time = s.Time
	return done, s.Outcome == rules.Won
}

// include adds a step to a set of steps, unless it is [world.None].
func include(steps []int, step int) []int {
	if step == world.None || slices.Contains(steps, step) {
		return steps
	}
	return append(steps, step)
}
