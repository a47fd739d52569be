package timed

import (
	"iter"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/heuristic/landmarks"
	"example.com/wayout/internal/solve/internal/task"
)

// A problem is what every search of one task shares: where the guards go, the
// timed flags, the clocks, and the steps of each room.
type problem struct {
	*task.Task
	budget  *budget.Budget
	account *budget.Account
	off     Technique

	outline             *landmarks.Outline
	forwards, backwards landmarks.Map
	distances           map[int]landmarks.Distances // by the period of their time-expanded map

	hazards   map[location]hazards
	inRoom    []hazards                       // those of each room, for quick access
	presence  map[int]map[location]*occupancy // by character, of those whom an action needs
	flags     []timedFlag
	flagOf    map[int]int // by variable: its index in flags
	anyHurts  bool        // some timed flag can stand in the way of a win
	goalClock clock
	regions   [2]regions // withoutTimer and withTimer

	opsIn    [][]*task.Op       // by room, without those in anywhere
	anywhere []*task.Op         // the actions that need no room and no character
	piles    map[int]*task.Rule // by room, of what is picked up on arrival
	steps    [][]step           // by room, once it has been reached
}

// bytesPerRoom is about what a problem holds for a room and its doors.
const bytesPerRoom = 320

func newProblem(b *budget.Budget, account *budget.Account, t *task.Task, outline *landmarks.Outline, off Technique) (*problem, error) {
	rooms := len(t.World.Rooms)
	if err := account.Take(bytesPerRoom * rooms); err != nil {
		return nil, err
	}
	p := &problem{
		Task: t, budget: b, account: account, off: off, outline: outline, distances: map[int]landmarks.Distances{},
		hazards: map[location]hazards{}, presence: map[int]map[location]*occupancy{}, flagOf: map[int]int{}, piles: map[int]*task.Rule{},
		inRoom: make([]hazards, rooms), opsIn: make([][]*task.Op, rooms), steps: make([][]step, rooms),
	}
	p.forwards, p.backwards = make(landmarks.Map, rooms), make(landmarks.Map, rooms)
	for _, arc := range outline.Arcs {
		p.forwards.Add(arc)
		p.backwards.Add(landmarks.Arc{From: arc.To, To: arc.From, Time: arc.Time})
	}
	p.goalClock = p.clockOf(t.Goal, true)
	p.placeGuards()
	p.placeOps()
	carried, err := p.findTimers()
	if err != nil {
		return nil, err
	}
	p.findLocalClocks(carried)
	return p, nil
}

func (p *problem) uses(t Technique) bool { return p.off&t == 0 }

func (p *problem) placeGuards() {
	for _, g := range p.Guards {
		if g.Catches.IsFalse() {
			continue
		}
		catchClock := p.clockOf(g.Catches, true).withCycle(len(g.Patrol))
		for at, o := range occupanciesOf(g.Patrol) {
			o.catches, o.catchClock = g.Catches, catchClock
			if p.hazards[at] = append(p.hazards[at], o); at.from == at.to {
				p.inRoom[at.from] = p.hazards[at]
			}
		}
	}
}

// ops yields the steps that one player can start.
func (p *problem) ops() iter.Seq[*task.Op] {
	return func(yield func(*task.Op) bool) {
		for _, ops := range [][]task.Op{p.Moves, p.Takes, p.Acts} {
			for i := range ops {
				op := &ops[i]
				if op.Kind == world.Take && p.World.AutoPickup || op.Kind == world.Act && p.World.Actions[op.Index].Players > 1 {
					continue
				}
				if !op.Needs.IsFalse() && !yield(op) {
					return
				}
			}
		}
	}
}

// roomsOf returns the rooms in which an op may start or end, given its From or To.
func (p *problem) roomsOf(op *task.Op, room int) []int {
	if room != world.None {
		return []int{room}
	}
	rooms, anywhere := p.World.Places(op.Index)
	for i := 0; anywhere && i < len(p.World.Rooms); i++ {
		rooms = append(rooms, i)
	}
	return slices.Compact(slices.Sorted(slices.Values(rooms)))
}

// isAnywhere reports whether an op is an action that can be done in any room.
func (p *problem) isAnywhere(op *task.Op) (anywhere bool) {
	if op.Kind == world.Act {
		_, anywhere = p.World.Places(op.Index)
	}
	return anywhere
}

// partnerOf returns the character whom an op needs, or [world.None].
func (p *problem) partnerOf(op *task.Op) int {
	if op.Kind != world.Act {
		return world.None
	}
	return p.World.Actions[op.Index].NPC
}

func (p *problem) placeOps() {
	for op := range p.ops() {
		if p.isAnywhere(op) {
			p.anywhere = append(p.anywhere, op)
			continue
		}
		npc := p.partnerOf(op)
		if npc != world.None && p.presence[npc] == nil {
			p.presence[npc] = occupanciesOf(p.World.NPCs[npc].Patrol)
		}
		for _, room := range p.roomsOf(op, op.From) {
			if npc == world.None || p.presence[npc][location{room, room}] != nil {
				p.opsIn[room] = append(p.opsIn[room], op)
			}
		}
	}
	for i := 0; p.World.AutoPickup && i < len(p.Takes); i++ {
		p.piles[p.Takes[i].Index] = p.Takes[i].Rule
	}
}
