package timed

import (
	"iter"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/heuristic/landmarks"
	"example.com/wayout/internal/solve/internal/task"
)

// A layout is what every search of one task shares: who watches each spot, the
// timers, the clocks and the steps of each room.
type layout struct {
	*task.Task
	budget  *budget.Budget
	account *budget.Account
	off     Technique

	outline             *landmarks.Outline
	forwards, backwards landmarks.Map
	distances           map[int]landmarks.Distances // by the period of their timetable

	watches  map[spot]watch
	inRoom   []watch                // by room
	presence map[int]map[spot]*beat // by character, of those whom an action needs
	kinds    []timerKind
	anyHurts bool        // some timer does
	kindOf   map[int]int // by variable
	clocks   [2]regions  // cold and warm

	opsIn    [][]*task.Op // by room, without those in anywhere
	anywhere []*task.Op
	piles    map[int]*task.Rule // by room, of what is picked up on arrival
	steps    [][]step           // by room, once it has been reached
}

// bytesPerRoom is about what a layout holds for a room and its doors.
const bytesPerRoom = 320

func newLayout(b *budget.Budget, account *budget.Account, t *task.Task, outline *landmarks.Outline, off Technique) (*layout, error) {
	rooms := len(t.World.Rooms)
	if err := account.Take(bytesPerRoom * rooms); err != nil {
		return nil, err
	}
	l := &layout{
		Task: t, budget: b, account: account, off: off, outline: outline, distances: map[int]landmarks.Distances{},
		watches: map[spot]watch{}, presence: map[int]map[spot]*beat{}, kindOf: map[int]int{}, piles: map[int]*task.Rule{},
		inRoom: make([]watch, rooms), opsIn: make([][]*task.Op, rooms), steps: make([][]step, rooms),
	}
	back := slices.Clone(outline.Ways)
	for i, way := range back {
		back[i].From, back[i].To = way.To, way.From
	}
	l.forwards, l.backwards = landmarks.NewMap(rooms, outline.Ways), landmarks.NewMap(rooms, back)
	l.postGuards()
	l.placeOps()
	carried, err := l.findTimers()
	if err != nil {
		return nil, err
	}
	l.findClocks(carried)
	return l, nil
}

func (l *layout) uses(t Technique) bool { return l.off&t == 0 }

func (l *layout) postGuards() {
	for _, g := range l.Guards {
		if g.Catches.IsFalse() {
			continue
		}
		for at, b := range beatsOf(g.Patrol, g.Catches) {
			if l.watches[at] = append(l.watches[at], b); at.from == at.to {
				l.inRoom[at.from] = l.watches[at]
			}
		}
	}
}

// ops yields the steps that one player can start.
func (l *layout) ops() iter.Seq[*task.Op] {
	return func(yield func(*task.Op) bool) {
		for _, ops := range [][]task.Op{l.Moves, l.Takes, l.Acts} {
			for i := range ops {
				op := &ops[i]
				if op.Kind == world.Take && l.World.AutoPickup || op.Kind == world.Act && l.World.Actions[op.Index].Players > 1 {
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
func (l *layout) roomsOf(op *task.Op, room int) []int {
	if room != world.None {
		return []int{room}
	}
	action := &l.World.Actions[op.Index]
	if action.Posts != nil {
		return []int{action.Posts[0].Room}
	}
	if action.NPC != world.None {
		return slices.Compact(slices.Sorted(slices.Values(l.World.NPCs[action.NPC].Patrol)))
	}
	all := make([]int, len(l.World.Rooms))
	for i := range all {
		all[i] = i
	}
	return all
}

// partnerOf returns the character whom an op needs, or [world.None].
func (l *layout) partnerOf(op *task.Op) int {
	if op.Kind != world.Act {
		return world.None
	}
	return l.World.Actions[op.Index].NPC
}

func (l *layout) placeOps() {
	for op := range l.ops() {
		npc := l.partnerOf(op)
		if op.From == world.None && npc == world.None && l.World.Actions[op.Index].Posts == nil {
			l.anywhere = append(l.anywhere, op)
			continue
		}
		if npc != world.None && l.presence[npc] == nil {
			l.presence[npc] = beatsOf(l.World.NPCs[npc].Patrol, nil)
		}
		for _, room := range l.roomsOf(op, op.From) {
			if npc == world.None || l.presence[npc][spot{room, room}] != nil {
				l.opsIn[room] = append(l.opsIn[room], op)
			}
		}
	}
	for i := 0; l.World.AutoPickup && i < len(l.Takes); i++ {
		l.piles[l.Takes[i].Index] = l.Takes[i].Rule
	}
}
