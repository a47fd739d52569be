package level

// A Route is a play of a level, from its start up to the moment Time.
type Route struct {
	Time  int    `json:"time"`
	Steps []Step `json:"steps"` // in the order in which they start; a gap is waiting
}

// WinTime returns the route's Time, and false if the route is nil. It is the safe
// way to read the time of a result that may have no route, such as a solution:
//
//	if time, ok := solution.WinTime(); ok {
func (r *Route) WinTime() (time int, ok bool) {
	if r == nil {
		return 0, false
	}
	return r.Time, true
}

// A Step is one thing that players do. Rooms and actions are given by id.
type Step struct {
	At      int      `json:"at"`
	Until   int      `json:"until"`
	Players []int    `json:"players"` // counted from 1
	Do      StepKind `json:"do"`

	Door int    `json:"door,omitempty"` // for Move, counted from 1
	From string `json:"from,omitempty"` // for Move
	To   string `json:"to,omitempty"`   // for Move

	Action string `json:"action,omitempty"` // for Act
	Room   string `json:"room,omitempty"`   // for Take, and for an Act done in one room
}

// A StepKind says what a step does.
type StepKind string

// The kinds of step.
const (
	Move StepKind = "move" // cross a door
	Take StepKind = "take" // pick up everything that lies in the room
	Act  StepKind = "act"  // do an action
)
