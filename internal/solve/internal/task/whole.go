package task

import (
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// CompileWhole is [Compile] with every room and step kept, whether it can help or not. The
// task is then a model of all play from the state, and not only of the wins. But it lets
// play go on after a win.
func CompileWhole(from *rules.State) *Task { return compile(findAll(from, false)) }

// CompileUntilWon is [CompileWhole] for one player, with no step allowed once the game is
// won. It returns nil where a step could not tell whether it is: the goal asks where the
// player is, or there is an exit and an action with no room.
func CompileUntilWon(from *rules.State) *Task {
	t := compile(findAll(from, true))
	w := t.World
	if w.Goal.Reads(world.At.Of(world.None)) {
		return nil
	}
	notYet := False()
	if w.Goal != nil {
		notYet = t.compileCond(&world.Cond{Kind: world.Not, Parts: []*world.Cond{w.Goal}})
	}
	steps := [][]Op{t.Moves, t.Acts}
	if !w.AutoPickup {
		steps = append(steps, t.Takes)
	}
	for _, ops := range steps {
		for i := range ops {
			if op := &ops[i]; w.HasExit && op.From == world.None {
				return nil
			} else if !w.HasExit || w.Rooms[op.From].Exit {
				rule := *op.Rule
				rule.Needs, op.Rule = And(rule.Needs, notYet), &rule
			}
		}
	}
	return t
}

// findAll is [findRelevant] for a task that keeps everything. With untilWon, what wins
// the game also hurts, since it ends play.
func findAll(from *rules.State, untilWon bool) *deadEnds {
	d := newDeadEnds(from)
	d.whole, d.untilWon = true, untilWon
	d.find(d.special)
	return d
}

// StoreOf returns the store of a state that a play from t.From has reached, in which
// nobody is busy. The task must be whole.
func (t *Task) StoreOf(s *rules.State) []uint64 {
	store := make([]uint64, len(t.Start))
	for _, v := range t.Vars {
		value := 0
		switch v.Kind {
		case Held:
			value = s.Held[v.Index]
		case On:
			value = bit(s.OffAt[v.Index] != 0)
		case Timer:
			value = max(0, s.OffAt[v.Index]-s.Time)
		case Done:
			value = bit(s.Done[v.Index])
		case Emptied:
			value = bit(s.Emptied[v.Index])
		case Opened:
			value = bit(s.Opened[v.Index])
		}
		v.Set(store, min(value, v.Most))
	}
	return store
}
