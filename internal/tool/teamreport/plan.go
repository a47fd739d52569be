package teamreport

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/play"
)

// A plan is a list of steps to be carried out by the rules, each as soon as it
// can be: once its time At has come, the steps that it follows have started,
// and the rules allow it. A legal play, taken as a plan, is carried out unchanged.
//
// A step follows the previous step of each of its players, or of anyone in
// `turns`. Two steps also keep their order if one spends an item that the other
// spends or tests, or leaves a room whose players the other counts.
type plan struct {
	from    *rules.State
	steps   []rules.Timed
	rooms   []int   // by step: where its first player starts it
	follows [][]int // by step: its players' previous steps
	yields  [][]int // by step: the earlier steps that it competes with
}

// A share is something that steps compete for: an item, or the players in a room.
type share struct {
	kind  world.CondKind // Held or At
	index int
}

func newPlan(from *rules.State, steps []rules.Timed) *plan {
	w, n := from.World, len(steps)
	p := &plan{from: from, steps: steps, rooms: make([]int, n), follows: make([][]int, n), yields: make([][]int, n)}
	where, last := headings(from), slices.Repeat([]int{world.None}, len(from.Players))
	takers, testers := map[share][]int{}, map[share][]int{}
	for i, st := range steps {
		p.rooms[i] = where[st.Players.First()]
		for player := range st.Players.Players() {
			p.follows[i] = include(p.follows[i], last[player])
			last[player] = i
		}
		if w.Turns {
			p.follows[i] = include(p.follows[i], i-1)
		}
		conds, spent := demands(w, st.Step, p.rooms[i])
		for _, c := range conds {
			for test := range c.Tests() {
				if s := (share{test.Kind, test.Index}); s.kind == world.Held || s.kind == world.At {
					p.yields[i], testers[s] = append(p.yields[i], takers[s]...), append(testers[s], i)
				}
			}
		}
		for _, x := range spent {
			s := share{world.Held, x.Item}
			p.yields[i] = append(append(p.yields[i], takers[s]...), testers[s]...)
			takers[s], testers[s] = []int{i}, nil
		}
		if st.Kind == world.Move {
			s := share{world.At, p.rooms[i]}
			p.yields[i], takers[s] = append(p.yields[i], testers[s]...), append(takers[s], i)
			where[st.Players.First()] = w.Doors[st.Index].Beyond(p.rooms[i])
		}
		p.yields[i] = slices.DeleteFunc(p.yields[i], func(j int) bool { return j == i })
	}
	return p
}

// demands returns the conditions of a step that starts in a room, and what it may spend.
func demands(w *world.World, st rules.Step, room int) ([]*world.Cond, world.Bag) {
	switch st.Kind {
	case world.Move:
		d := &w.Doors[st.Index]
		return []*world.Cond{d.Requires, w.Rooms[d.Beyond(room)].Requires}, slices.Concat(d.Toll, d.Consumes)
	case world.Act:
		return []*world.Cond{w.Actions[st.Index].Requires}, w.Actions[st.Index].Consumes
	}
	return nil, nil
}

// carryOut returns the play that the plan comes to, if that wins by the deadline.
func (p *plan) carryOut(deadline int) (rules.Play, bool) {
	s := p.from.Clone()
	done := rules.Play{Steps: make([]rules.Timed, 0, len(p.steps))}
	started := make([]bool, len(p.steps))
	pending := func(i int) bool { return !started[i] }
	for first := 0; s.Outcome == rules.Playing; {
		for first < len(started) && started[first] {
			first++
		}
		next, ready, unclaimed := play.NextChange(s), world.None, s.Free()
		for i := first; i < len(started) && unclaimed != 0 && ready == world.None; i++ {
			st := &p.steps[i]
			if started[i] {
				continue
			}
			switch {
			case st.Players&^unclaimed != 0:
			case st.At > s.Time:
				next = min(next, st.At)
			case !slices.ContainsFunc(p.follows[i], pending) && !slices.ContainsFunc(p.yields[i], pending) && s.Obstacle(st.Step) == rules.Allowed:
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
			s.WaitUntil(next)
		}
	}
	done.Time = s.Time
	return done, s.Outcome == rules.Won
}

// headings returns the room where each player will next be free.
func headings(s *rules.State) []int {
	rooms := make([]int, len(s.Players))
	for i, p := range s.Players {
		rooms[i] = p.Heading(s.World)
	}
	return rooms
}

// include adds a step to a set of steps, unless it is [world.None].
func include(steps []int, step int) []int {
	if step == world.None || slices.Contains(steps, step) {
		return steps
	}
	return append(steps, step)
}
