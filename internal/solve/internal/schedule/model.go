package schedule

import "example.com/wayout/internal/model/world"

const (
	// never is the time of what does not happen. Sums of a few stay in range.
	never = 1 << 52
	// none stands where an index is absent.
	none = -1
)

// A model is a level as a scheduling problem: tasks that need goods and
// players, at places joined by links. Its clock starts at 0.
type model struct {
	tasks  []task
	win    task // it has ways, and nothing else
	goods  []good
	gates  []gate
	alarms []int // the times that needs wait for

	places []place
	// lanes is how many times describe a player: one for each place, then one
	// for each zone. A zone is a set of places where being present counts, even
	// for a player who is busy: a plate, or the exits.
	lanes int
	exits int // the lane of that zone, or 0 if the players may end anywhere
	team  []newcomer

	grain    grain
	loose    bool // it allows plays that the level does not
	mirrored bool // it only bounds another model; see mirror.go
}

// A task is a step that is worth deciding on: an action, a take, or a crossing
// that changes something or needs somebody on a plate.
type task struct {
	kind    world.StepKind // Idle if it is no step of the route
	index   int            // of the step
	time    int
	workers int
	ways    []way
	spends  []share // by good

	repeat   bool // it gives nothing, and can be done any number of times
	underWay bool // it began before the search, and ends at its time

	feeds    []int // the tasks that may need what it gives
	opens    []int // the gates that may
	wins     bool  // the win may
	harmless bool  // doing it takes nothing from any other task but time
	covers   set   // whatever waits for this task waits for each of these
}

// A way is one choice of places in which to do a task.
type way struct {
	need  need
	posts []int // a place for each worker, then one for each who stands on a plate
	to    int   // where a crossing ends; otherwise none

	gather int   // unless 0, the lane of a zone that the whole team must be in
	delays []int // if any, by need.after: how far that task is from the zone
}

// anywhere is the post of a lone worker who needs no particular place.
const anywhere = -2

// A good is anything that conditions count: an item, a flag, the end of an
// action, the opening of a lock.
type good struct {
	stock    int
	givers   []share // by task
	spenders []share // by task, apart from those that repeat
	toll     int     // if tasks that repeat spend it, its index in a moment's paid; otherwise none
	early    bool    // it is given when its giver starts
}

// A share is a count that belongs to a task or a good.
type share struct{ of, count int }

// A need is a condition that negates nothing. It holds when all its parts do.
type need struct {
	from   int      // the clock has reached this
	after  []int    // these tasks have ended
	counts []share  // so much of these goods is held
	either [][]need // one need of each list holds
}

// A place is a room in which something happens.
type place struct {
	room  int
	zones []int // the lanes of those that it lies in
	plate int   // the lane of the zone that at() reads, or 0
	links []link
	out   int // in a mirror, how far it is from the exits
}

// A link is a walk to another place that changes nothing.
type link struct {
	to, time int
	gate     int // or none
	doors    []int
}

// A gate is what some links wait for. Once open, it stays so.
type gate struct {
	need
	from []int // the places that those links leave
}

// A newcomer is a player as the search finds them.
type newcomer struct {
	places  []int // where they are next free: in any one of these
	free    int
	present bool // they are there until then
}

// addZone returns the lane of a new zone, once all the places have been made.
func (m *model) addZone(places ...int) int {
	for _, i := range places {
		m.places[i].zones = append(m.places[i].zones, m.lanes)
	}
	m.lanes++
	return m.lanes - 1
}

func (t *task) crosses() bool { return t.kind == world.Move }

// walk calls visit with the need and each need within it.
func (n *need) walk(visit func(*need)) {
	visit(n)
	for _, list := range n.either {
		for i := range list {
			list[i].walk(visit)
		}
	}
}
