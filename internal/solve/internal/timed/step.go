package timed

import (
	"slices"

	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// A step is an op with all that depends on the room in which it starts.
type step struct {
	task.Op
	partner *occupancy    // of the character who must be there when it starts, or nil
	hazards hazards       // who may catch while it runs
	pile    *task.Rule    // what it picks up on arrival, or nil
	timers  []task.Change // its changes to timed flags, with Var an index in problem.flags
	inert   bool          // it leaves the store as it is
	clocks  [2]clock      // of the plays that begin with it, withoutTimer and withTimer

	// The kinds of timer that it may start.
	setsHelpful, setsFlexible, setsFixed, setsHelpfulFixed bool
}

// bytesPerStep is about the size of a step.
const bytesPerStep = 176

// stepsFrom returns the steps that may start in a room.
func (p *problem) stepsFrom(room int) ([]step, error) {
	if p.steps[room] == nil {
		ops := slices.Concat(p.opsIn[room], p.anywhere)
		if err := p.account.Take(bytesPerStep * len(ops)); err != nil {
			return nil, err
		}
		p.steps[room] = make([]step, len(ops))
		for i, op := range ops {
			p.steps[room][i] = p.newStep(op, room)
		}
	}
	return p.steps[room], nil
}

func (p *problem) newStep(op *task.Op, room int) step {
	s := step{Op: *op}
	if s.From = room; s.Kind == world.Move {
		s.pile = p.piles[s.To]
	} else {
		s.To = room
	}
	s.hazards, s.inert = p.hazards[location{s.From, s.To}], s.pile == nil && s.IsInert()
	if npc := p.partnerOf(op); npc != world.None {
		s.partner = p.presence[npc][location{room, room}]
	}
	for _, c := range op.Changes {
		if i, isTimer := p.flagOf[c.Var]; isTimer {
			flag, sets := &p.flags[i], c.How != world.Clear
			s.timers = append(s.timers, task.Change{Var: i, How: c.How})
			s.setsHelpful = s.setsHelpful || sets && flag.Helps
			s.setsFlexible = s.setsFlexible || sets && flag.flexible
			s.setsFixed = s.setsFixed || sets && !flag.flexible
			s.setsHelpfulFixed = s.setsHelpfulFixed || sets && flag.Helps && !flag.flexible
		}
	}
	for i := range s.clocks {
		s.clocks[i] = join(p.clockOfOp(op), join(p.regions[i].of(s.From), p.regions[i].of(s.To)))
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
