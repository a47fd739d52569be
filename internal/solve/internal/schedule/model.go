package schedule

import (
	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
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
	win       job // only its modes are set
	resources []resource
	tolls     int // how many resources are consumed by jobs that repeat
	gates     []gate
	releases  []int // every release time in its conditions

	switches []switchFlag
	buttons  int // how many there are
	presses  []press
	timers   timerRule
	cautious bool // its timers are strict and its guards always catch, so it gives routes but no bound
	period   int  // of the guards that it heeds, or 0

	places []place
	// columns is the length of a player's row of ready times (see [partial]): a
	// column for each place, then one for each zone. A zone is a set of places
	// where being present counts even for a player who is busy: a plate (a room that
	// at() tests), or the exits. Places come first, so column 0 stands for no zone.
	// The presses of buttons have the last columns.
	columns int
	exits   int // the column of the exits' zone, or 0 if the players may end anywhere
	team    []playerStart

	granularity granularity
	relaxed     bool // it leaves rules out, and so allows plays that the level does not
	reversed    bool // it is another model with time reversed; see reversal.go
}

// A job is a step that the search decides on: an action, a take, or a crossing
// that changes something or needs somebody on a plate. Other crossings are links.
type job struct {
	kind     world.StepKind // Idle for an automatic pick-up, which is no step of the route
	index    int            // the door, room or action
	duration int
	workers  int           // how many players it keeps busy
	modes    []mode        // it is done in any one of these
	consumes []task.Amount // of resources, when it starts
	button   *button       // unless nil, the job is the end of a press

	repeat   bool // it produces nothing, and can be done any number of times
	underWay bool // it began before the search, and its duration is what is left of it

	// The rest is worked out in precedence.go.
	successors  []int      // the jobs that may wait for it
	opens       []int      // the gates that may wait for it
	precedesWin bool       // the win may wait for it
	harmless    bool       // doing it takes nothing from any other job but its workers' time
	awaitedWith bitset.Set // whatever waits for this job also waits for each of these
}

// A mode is one way to do a job: what must hold, and where the players must be.
// A door can be crossed in two modes, one for each direction.
type mode struct {
	requires condition
	posts    []int // a place for each worker, then one for each player who stands on a plate
	to       int   // the place in which a crossing ends; otherwise none
	tests    []switchTest
	window   *window // when it can start
	press    int     // of a button, the column of its press

	teamZone int   // unless 0, the column of a zone that the whole team must be in
	travel   []int // in a reversal, by requires.after: the time from that job to teamZone
}

// anywhere is the post of a lone worker who needs no particular place.
const anywhere = -2

// A resource is anything that conditions count: an item, a flag, the end of an
// action, the opening of a lock.
type resource struct {
	stock     int      // at the start
	producers []amount // of jobs
	consumers []amount // of jobs, apart from those that repeat
	toll      int      // if jobs that repeat consume it, its index in partial.paid; otherwise none
	atStart   bool     // it is there once its producer starts, as an opened lock is
}

// An amount is a count with the index of the job or room that it is of.
type amount struct{ of, count int }

// A condition is what a job or a gate waits for. It holds when all its parts do.
// It negates nothing, so only consuming a resource can make it false again.
type condition struct {
	release int           // the clock has reached this
	after   []int         // these jobs, its predecessors, have ended
	counts  []task.Amount // so much of each of these resources is held
	either  [][]condition // one condition of each list holds
}

// A place is a room in which something happens.
type place struct {
	room   int
	zones  []int // the columns of the zones that it lies in
	plate  int   // the column of its own zone if at() tests it; otherwise 0
	links  []link
	safe   *interval // unless nil, a guard visits the room
	toExit int       // in a reversal, the time from it to the exits
}

// A link is a walk to another place that changes nothing.
type link struct {
	to, time int
	gate     int // or none
	doors    []int
	window   *window // when it can be begun
}

// A gate is a condition that some links wait for. Once open, it stays so.
type gate struct {
	condition
	from []int // the places that those links leave
}

// A playerStart is a player as the search finds them.
type playerStart struct {
	places  []int // where they are first free: in any one of these
	free    int   // when that is
	present bool  // they are in that place until then, and not in a doorway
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

// walk calls visit with the condition and each one within it.
func (cond *condition) walk(visit func(*condition)) {
	visit(cond)
	for _, list := range cond.either {
		for i := range list {
			list[i].walk(visit)
		}
	}
}
