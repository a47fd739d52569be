package timed

import (
	"slices"

	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// A step is an op as it is from one room.
type step struct {
	task.Op
	partner *beat         // it starts only on this beat, unless that is nil
	during  watch         // who may catch while it runs
	pile    *task.Rule    // what it picks up on arrival, or nil
	timers  []task.Change // with Var the index of a kind
	inert   bool          // it leaves the store as it is
	clocks  [2]clock      // of the plays that begin with it, cold and warm

	// What timers it sets: one that helps, an elastic one, a rigid one, and one
	// that is rigid and helps.
	setsHelpful, setsElastic, setsRigid, pinned bool
}

// bytesPerStep is about the size of a step.
const bytesPerStep = 176

// stepsFrom returns the steps that may start in a room.
func (l *layout) stepsFrom(room int) ([]step, error) {
	if l.steps[room] == nil {
		ops := slices.Concat(l.opsIn[room], l.anywhere)
		if err := l.account.Take(bytesPerStep * len(ops)); err != nil {
			return nil, err
		}
		l.steps[room] = make([]step, len(ops))
		for i, op := range ops {
			l.steps[room][i] = l.newStep(op, room)
		}
	}
	return l.steps[room], nil
}

func (l *layout) newStep(op *task.Op, room int) step {
	s := step{Op: *op}
	if s.From = room; s.Kind == world.Move {
		s.pile = l.piles[s.To]
	} else {
		s.To = room
	}
	s.during, s.inert = l.watches[spot{s.From, s.To}], s.pile == nil && s.IsInert()
	if npc := l.partnerOf(op); npc != world.None {
		s.partner = l.presence[npc][spot{room, room}]
	}
	for _, c := range op.Changes {
		if i, isTimer := l.kindOf[c.Var]; isTimer {
			kind, sets := &l.kinds[i], c.How != world.Clear
			s.timers = append(s.timers, task.Change{Var: i, How: c.How})
			s.setsHelpful = s.setsHelpful || sets && kind.Helps
			s.setsElastic = s.setsElastic || sets && kind.elastic
			s.setsRigid = s.setsRigid || sets && !kind.elastic
			s.pinned = s.pinned || sets && kind.Helps && !kind.elastic
		}
	}
	for i := range s.clocks {
		s.clocks[i] = join(l.clockOfOp(op), join(l.clocks[i].of(s.From), l.clocks[i].of(s.To)))
	}
	return s
}

// place returns the room that the player is in while the step runs.
func (s *step) place() int {
	if s.Kind == world.Move {
		return world.None
	}
	return s.From
}
