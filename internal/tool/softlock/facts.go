package softlock

import (
	"cmp"
	"maps"
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// An Answer is what an analysis proved about a yes-or-no question.
type Answer uint8

// The answers.
const (
	Unknown Answer = iota
	No
	Yes
)

func answer(yes bool) Answer {
	if yes {
		return Yes
	}
	return No
}

// answerOf returns what a search for a win proves, which a limit may have ended.
func answerOf(won bool, limit error) Answer {
	if won || limit == nil {
		return answer(won)
	}
	return Unknown
}

// Facts are what is proved about all the plays of a level.
type Facts struct {
	Winnable Answer
	Softlock Answer // No, too, if nothing wins
	// Fatal lists the steps that can turn a winnable game into a softlock.
	// It is known to have them all only if AllFatal is set.
	Fatal    []Culprit
	AllFatal bool
	// Traps has a play for as many of the fatal steps as were asked for. In a parallel
	// team it may have several for waiting: see ticks.go.
	Traps []Trap
	// Used is the content that some play uses. It is nil unless it is proved
	// that no play uses more.
	Used *Content
	// Limit is what ended the analysis, if it left a question open.
	Limit error
	// Work is how much the analysis did, in the units of [Question].
	Work int
}

// merge adds what another analysis of the same level has proved, and takes its limit.
func (f *Facts) merge(other Facts) {
	f.Winnable, f.Softlock = cmp.Or(f.Winnable, other.Winnable), cmp.Or(f.Softlock, other.Softlock)
	if len(other.Traps) >= len(f.Traps) && (other.AllFatal || !f.AllFatal && len(other.Fatal) > 0) {
		f.Fatal, f.AllFatal, f.Traps = other.Fatal, other.AllFatal, other.Traps
	}
	f.Used, f.Limit = cmp.Or(f.Used, other.Used), other.Limit
}

// A Culprit is a door, a room's items or an action, whoever uses it. The kind
// [world.Idle] stands for waiting.
type Culprit struct {
	Kind  world.StepKind
	Index int
}

func culpritOf(st rules.Step) Culprit { return Culprit{st.Kind, st.Index} }

// culpritsIn returns the keys of a map, by kind and then by index.
func culpritsIn[T any](fatal map[Culprit]T) []Culprit {
	return slices.SortedFunc(maps.Keys(fatal), Culprit.compare)
}

func (c Culprit) compare(other Culprit) int {
	return cmp.Or(cmp.Compare(c.Kind, other.Kind), cmp.Compare(c.Index, other.Index))
}

// A Trap is a play that ends in a softlock. Its last step is the culprit, or
// its last tick if that is waiting.
type Trap struct {
	Culprit
	Play rules.Play
	// Late says that the game may have been past winning before the culprit:
	// a limit kept the analysis from finding out.
	Late bool
	// Overtakes says that the culprit is a step that is under way, and that the play ends with
	// a tick on which a teammate had to act before it. The searches leave that as waiting.
	Overtakes bool
}

// Replay plays a trap by the plain rules. It returns the states just before and
// just after its culprit, and whether the play is legal and goes on.
func (t Trap) Replay(w *world.World) (before, after *rules.State, legal bool) {
	lead := rules.Play{Steps: t.Play.Steps, Time: t.Play.Time - 1}
	if t.Kind != world.Idle && !t.Overtakes {
		lead = rules.Play{Steps: t.Play.Steps[:len(t.Play.Steps)-1], Time: t.Play.Time}
	}
	before, after = rules.Begin(w), rules.Begin(w)
	before.Replay(lead)
	return before, after, after.Replay(t.Play) == len(t.Play.Steps) && after.Outcome == rules.Playing
}

// Content marks the rooms that are entered, the doors that somebody starts to
// cross, and the actions that are started.
type Content struct{ Rooms, Doors, Actions []bool }

func newContent(w *world.World) *Content {
	return &Content{make([]bool, len(w.Rooms)), make([]bool, len(w.Doors)), make([]bool, len(w.Actions))}
}

// enter marks the rooms of the players at a state that is not lost.
func (c *Content) enter(players []rules.Player) {
	for _, p := range players {
		if room := p.In(); room != world.None {
			c.Rooms[room] = true
		}
	}
}

// start marks the door or the action of a step.
func (c *Content) start(step Culprit) {
	switch step.Kind {
	case world.Idle, world.Take:
	case world.Move:
		c.Doors[step.Index] = true
	case world.Act:
		c.Actions[step.Index] = true
	}
}

func (c *Content) add(other *Content) {
	or := func(to, from []bool) {
		for i, used := range from {
			to[i] = to[i] || used
		}
	}
	or(c.Rooms, other.Rooms)
	or(c.Doors, other.Doors)
	or(c.Actions, other.Actions)
}

func (c *Content) equal(other *Content) bool {
	return slices.Equal(c.Rooms, other.Rooms) && slices.Equal(c.Doors, other.Doors) && slices.Equal(c.Actions, other.Actions)
}

// A Question says what an analysis is for, so that it can do less.
type Question struct {
	// Traps is the most fatal steps for which a play is wanted.
	Traps int
	// Accepted, unless nil, picks the fatal steps whose plays are wanted last.
	Accepted func(Culprit) bool
	// Work, unless 0, ends the analysis with [budget.ErrWork] after so many units, each
	// some tens of nanoseconds. Being a count, it ends every run alike.
	Work int
	// Quick asks for a bounded look at all but whether there is a softlock.
	Quick bool
	// Slow, unless nil, is called once, if the analysis turns out to take long.
	Slow func()
}

// minds reports whether a fatal step is one that has not been accepted.
func (q Question) minds(c Culprit) bool { return q.Accepted == nil || !q.Accepted(c) }

// wanted returns the fatal steps for which a play is wanted. Open two-way doors come
// last, since mostly they are fatal only for the time that they take. An accepted step
// is wanted only if there is no other.
func (q Question) wanted(w *world.World, fatal []Culprit) []Culprit {
	var first, openDoors, accepted []Culprit
	for _, c := range fatal {
		switch {
		case !q.minds(c):
			accepted = append(accepted, c)
		case c.Kind == world.Move && w.IsOpenDoor(c.Index) && !w.Doors[c.Index].OneWay:
			openDoors = append(openDoors, c)
		default:
			first = append(first, c)
		}
	}
	if first = append(first, openDoors...); len(first) == 0 && len(accepted) > 0 {
		first = accepted[:1]
	}
	return first[:min(len(first), q.Traps)]
}
