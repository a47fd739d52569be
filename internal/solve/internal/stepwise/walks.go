package stepwise

import (
	"slices"

	"example.com/wayout/internal/base/pqueue"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// A walk crosses only doors that change nothing, never shut, and lead neither into nor out
// of a guard's rooms. Every other step is an event. A stop is a room in which an event can
// start or a walk can be held up, or in which it matters to stand.

// A stride says how much of a play one step of the search is.
type stride uint8

const (
	// toEvents is a walk and the event at its end. That loses no win where time does not
	// matter, since a walk can be put off until just before the walker's next event.
	toEvents stride = iota
	// toStops is a walk to a stop, or an event. That loses no win with one timer, since
	// walking is harmless just before the timer is set. Each walk can be put off until then,
	// or brought forward to then as far as the doors allow.
	toStops
	// doorByDoor is one step of the rules, and loses no win in any level.
	doorByDoor
)

// firstStride returns the longest stride that is likely to hold a good win.
func firstStride(t *task.Task) stride {
	if t.IsTimeless() {
		return toEvents
	}
	return toStops
}

// isComplete reports whether a stride holds one of the fastest wins of a team in turns.
func isComplete(t *task.Task, how stride) bool {
	meetsAnywhere := slices.ContainsFunc(t.Acts, func(op task.Op) bool {
		_, anywhere := t.World.Places(op.Index)
		return anywhere && t.World.Actions[op.Index].Players > 1
	})
	switch {
	case how == doorByDoor:
		return true
	case meetsAnywhere || t.Plates.Matters() || t.Clock.IsRead() || len(t.Guards) > 0:
		return false
	case !t.Timers:
		return true
	}
	isTimer := func(v task.Var) bool { return v.Kind == task.Timer }
	timer := slices.IndexFunc(t.Vars, isTimer)
	needsItself := func(op task.Op) bool {
		return slices.ContainsFunc(op.Changes, func(c task.Change) bool { return c.Var == timer }) &&
			t.AnyTest(op.Needs, func(r task.Range) bool { return r.Of == task.OfVar && r.Index == timer })
	}
	return how == toStops && timersOnlyHelp(t) && !slices.ContainsFunc(t.Vars[timer+1:], isTimer) &&
		!slices.ContainsFunc(t.Acts, needsItself) && !slices.ContainsFunc(t.Moves, needsItself)
}

// timersOnlyHelp reports whether nothing is ever gained by letting a timer run down.
func timersOnlyHelp(t *task.Task) bool {
	return !slices.ContainsFunc(t.Vars, func(v task.Var) bool { return v.Kind == task.Timer && v.Hurts })
}

// walks finds the shortest walks of a task.
type walks struct {
	*task.Task
	events   [][]*task.Op // by room: the steps there that may be events
	anywhere []*task.Op   // the actions that have no room
	doors    [][]*task.Op // by room: the moves from it that may be part of a walk
	varying  []*task.Op   // those of them for which that depends on the state
	stops    []int
	stands   []bool // by room: a player may be needed there while another takes a step
	guarded  []bool // by room

	// The walks are cached for each set of varying doors that are open.
	state  *rules.State
	open   []byte
	cache  map[string]map[int][]path
	cached int
	queue  pqueue.Queue[int]
}

// A path is the shortest walk to a room: its time, and its last move or nil.
type path struct {
	time int
	by   *task.Op
}

// maxCached is how many paths are kept.
const maxCached = 1 << 18

func newWalks(t *task.Task, how stride) *walks {
	rooms := len(t.World.Rooms)
	w := &walks{
		Task: t, events: make([][]*task.Op, rooms), doors: make([][]*task.Op, rooms),
		stands: make([]bool, rooms), guarded: make([]bool, rooms), cache: map[string]map[int][]path{},
	}
	for _, guard := range t.Guards {
		for _, room := range guard.Patrol {
			w.guarded[room] = true
		}
	}
	w.addMoves(how)
	for i := 0; i < len(t.Takes) && !t.World.AutoPickup; i++ {
		w.events[t.Takes[i].From] = append(w.events[t.Takes[i].From], &t.Takes[i])
	}
	for i := range t.Acts {
		w.addAct(&t.Acts[i])
	}
	for room := range t.World.Plates() {
		w.stands[room] = true
	}
	for room := range rooms {
		if w.stands[room] = w.stands[room] || t.World.Rooms[room].Exit; w.stands[room] || w.events[room] != nil {
			w.stops = append(w.stops, room)
		}
	}
	return w
}

func (w *walks) addMoves(how stride) {
	for i := range w.Moves {
		op := &w.Moves[i]
		walkable := how != doorByDoor && len(op.Spends)+len(op.Changes) == 0 && !w.guarded[op.From] && !w.guarded[op.To] && !w.MayShut(op.Needs)
		varies := op.Needs != nil || op.Lock != world.None || w.picksUp(w.From, op.To)
		if walkable {
			w.doors[op.From] = append(w.doors[op.From], op)
		}
		if walkable && varies {
			w.varying = append(w.varying, op)
		}
		if !walkable || varies {
			w.events[op.From] = append(w.events[op.From], op)
		}
	}
}

func (w *walks) addAct(op *task.Op) {
	rooms, anywhere := w.World.Places(op.Index)
	if anywhere {
		w.anywhere = append(w.anywhere, op)
	}
	for _, room := range rooms {
		if w.stands[room] = w.stands[room] || w.World.Actions[op.Index].Players > 1; !slices.Contains(w.events[room], op) {
			w.events[room] = append(w.events[room], op)
		}
	}
}

// picksUp reports whether coming into a room gains something that matters.
func (w *walks) picksUp(s *rules.State, room int) bool {
	pile := w.World.Rooms[room].Pile
	return w.World.AutoPickup && pile != world.None && w.Emptied[pile] != world.None && !s.Emptied[pile]
}

// isWalk reports whether a move, if it is allowed, is part of a walk and no event.
func (w *walks) isWalk(s *rules.State, op *task.Op) bool {
	return slices.Contains(w.doors[op.From], op) && s.Lock(&w.World.Doors[op.Index]) == nil && !w.picksUp(s, op.To)
}

// isOpen reports whether one of the doors can be walked through in the state that was last read.
func (w *walks) isOpen(op *task.Op) bool {
	s := w.state
	before := s.Players[0].Room
	s.Players[0].Room = op.From
	allowed := s.Obstacle(rules.Step{Kind: world.Move, Index: op.Index, Players: rules.Only(0)}) == rules.Allowed
	s.Players[0].Room = before
	return allowed && w.isWalk(s, op)
}

// readDoors notes which doors are open in a state.
func (w *walks) readDoors(s *rules.State) {
	w.state, w.open = s, w.open[:0]
	for _, op := range w.varying {
		if w.open = append(w.open, 0); w.isOpen(op) {
			w.open[len(w.open)-1] = 1
		}
	}
}

// pathsFrom returns the shortest walk from one room to each, by Dijkstra's search.
func (w *walks) pathsFrom(start int) []path {
	if paths := w.cache[string(w.open)][start]; paths != nil {
		return paths
	}
	paths := make([]path, len(w.doors))
	for w.queue.Push(0, start); w.queue.Len() > 0; {
		time, room := w.queue.Pop()
		for i := 0; i < len(w.doors[room]) && time == paths[room].time; i++ {
			op := w.doors[room][i]
			if to := &paths[op.To]; op.To != start && (to.by == nil || time+op.Time < to.time) && w.isOpen(op) {
				*to = path{time + op.Time, op}
				w.queue.Push(to.time, op.To)
			}
		}
	}
	if w.cached += len(paths); w.cached > maxCached {
		clear(w.cache)
		w.cached = len(paths)
	}
	if w.cache[string(w.open)] == nil {
		w.cache[string(w.open)] = map[int][]path{}
	}
	w.cache[string(w.open)][start] = paths
	return paths
}
