package schedule

import (
	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/model/world"
)

const (
	// never is the time of what does not happen. Sums of a few stay in range.
	never = 1 << 52
	// none stands where an index is absent.
	none = -1
)

// A model is a level as a scheduling problem: jobs that need resources and
// players, at places joined by links. Its clock starts at 0.
type model struct {
	jobs      []job
	win       job // it has ways, and nothing else
	resources []resource
	gates     []gate
	releases  []int // the times that needs wait for

	places []place
	// columns is how many times describe a player: one for each place, then one
	// for each zone. A zone is a set of places where being present counts, even
	// for a player who is busy: a plate, or the exits.
	columns int
	exits   int // the column of that zone, or 0 if the players may end anywhere
	team    []playerStart

	granularity granularity
	relaxed     bool // it allows plays that the level does not
	reversed    bool // it only bounds another model; see reversal.go
}

// A job is a step that is worth deciding on: an action, a take, or a crossing
// that changes something or needs somebody on a plate.
type job struct {
	kind     world.StepKind // Idle if it is no step of the route
	index    int            // of the step
	duration int
	workers  int
	modes    []mode
	consumes []amount // by good

	repeat   bool // it gives nothing, and can be done any number of times
	underWay bool // it began before the search, and ends at its time

	successors  []int      // the jobs that may need what it gives
	opens       []int      // the gates that may
	precedesWin bool       // the win may
	harmless    bool       // doing it takes nothing from any other job but time
	awaitedWith bitset.Set // whatever waits for this job waits for each of these
}

// A way is one choice of places in which to do a job.
type mode struct {
	requires condition
	posts    []int // a place for each worker, then one for each who stands on a plate
	to       int   // where a crossing ends; otherwise none

	teamZone int   // unless 0, the column of a zone that the whole team must be in
	travel   []int // if any, by need.after: how far that job is from the zone
}

// anywhere is the post of a lone worker who needs no particular place.
const anywhere = -2

// A good is anything that conditions count: an item, a flag, the end of an
// action, the opening of a lock.
type resource struct {
	stock     int
	producers []amount // by job
	consumers []amount // by job, apart from those that repeat
	toll      int      // if jobs that repeat spend it, its index in a partial schedule's paid; otherwise none
	atStart   bool     // it is given when its producer starts
}

// A share is a count that belongs to a job or a good.
type amount struct{ of, count int }

// A need is a condition that negates nothing. It holds when all its parts do.
type condition struct {
	release int           // the clock has reached this
	after   []int         // these jobs have ended
	counts  []amount      // so much of these resources is held
	either  [][]condition // one need of each list holds
}

// A place is a room in which something happens.
type place struct {
	room   int
	zones  []int // the columns of those that it lies in
	plate  int   // the column of the zone that at() reads, or 0
	links  []link
	toExit int // in a reversal, how far it is from the exits
}

// A link is a walk to another place that changes nothing.
type link struct {
	to, time int
	gate     int // or none
	doors    []int
}

// A gate is what some links wait for. Once open, it stays so.
type gate struct {
	condition
	from []int // the places that those links leave
}

// A newcomer is a player as the search finds them.
type playerStart struct {
	places  []int // where they are next free: in any one of these
	free    int
	present bool // they are there until then
}

// addZone returns the column of a new zone, once all the places have been made.
func (m *model) addZone(places ...int) int {
	for _, i := range places {
		m.places[i].zones = append(m.places[i].zones, m.columns)
	}
	m.columns++
	return m.columns - 1
}

func (jb *job) crosses() bool { return jb.kind == world.Move }

// walk calls visit with the need and each need within it.
func (cond *condition) walk(visit func(*condition)) {
	visit(cond)
	for _, list := range cond.either {
		for i := range list {
			list[i].walk(visit)
		}
	}
}
