// Package hint turns what a game master sees into a position, and a position
// into advice.
//
// A [Description] is read as the whole truth: what it names has happened, so has
// everything without which that could not have, and nothing else. If that
// leaves a doubt that could matter, the description is refused, never guessed at.
//
// Suppose that the desk gives a code, and that the safe spends the code and gives
// a key. Told that the team has the key, [Locate] goes through three stages:
//
//  1. It resolves the names into facts (description.go, names.go).
//  2. It adds each event that is a landmark of the facts: one without which they
//     cannot come about, even if nothing is ever lost. Here those are the safe and
//     the desk (infer.go). Counting items can imply more (counts.go).
//  3. It has the solver find a witness, a real play in which just those events
//     happen, and prove that all such plays end with the same items and flags
//     (witness.go). Here the code is gone in every one.
//
// A whole game is the exception. There a description always leaves doubt, so one reading
// is chosen and stated (tracker.go), and the verdict is proved for the others too (certainty.go).
//
// [Advise] then solves the level from the position, and orders what the team can
// turn to by how soon the fastest win needs it.
package hint

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
)

// A Description is a position as a person types it. Each entry is an id, a
// display name, or several with commas between.
type Description struct {
	Rooms   []string // where the players are, taken in turn
	Have    []string // items and flags, each with an optional count: "coin=2", "alarm=off"
	Done    []string // actions
	Taken   []string // rooms whose items have been taken
	Opened  []string // doors, by number or name, whose `consumes` has been paid
	Working []string // actions that are under way, each with the time spent on it: "safe=12m"
	Elapsed *int
}

// IsEmpty reports whether the description says nothing, the time aside.
func (d Description) IsEmpty() bool {
	return len(d.Rooms)+len(d.Have)+len(d.Done)+len(d.Taken)+len(d.Opened)+len(d.Working) == 0
}

// An amount is how many of an item are held; for a flag 0 if it is off, and for
// a timer the ticks left.
type amount struct {
	count   int
	counted bool // a number was given, and not the name alone
}

// facts are a description with its names resolved.
type facts struct {
	w      *world.World
	rooms  []int // by player; nil if not given
	have   map[world.Name]amount
	events map[event]bool // the known events: those stated, and then those implied too

	working []Work
}

func (d Description) resolve(w *world.World) (*facts, error) {
	f := &facts{w: w, have: map[world.Name]amount{}, events: map[event]bool{}}
	if len(w.Level.Rooms) == 0 && slices.ContainsFunc(d.Rooms, func(id string) bool { return ident.Key(id) != ident.Key(w.Rooms[0].ID) }) {
		// The level is a list of puzzles, whose rooms are only labels. See [world.AreaField].
		return nil, catalog.PositionRoomOfSheet.Err(roomsOption, doneOption)
	}
	names := namesOf(w)
	var errs []error
	each := func(lists []string, option catalog.Option, k kind, use func(index int) error) {
		for _, text := range names.split(lists) {
			found, err := names.find(text, option, k)
			if err == nil {
				err = use(found.index)
			}
			errs = append(errs, err)
		}
	}
	each(d.Rooms, roomsOption, roomKind, func(i int) error { f.rooms = append(f.rooms, i); return nil })
	each(d.Done, doneOption, actionKind, func(i int) error { return f.state(event{acted, i}) })
	each(d.Taken, takenOption, roomKind, func(i int) error { return f.state(event{emptied, i}) })
	each(d.Opened, openedOption, doorKind, func(i int) error { return f.state(event{opened, i}) })
	for _, text := range names.split(d.Have) {
		errs = append(errs, f.hold(names, text))
	}
	for _, text := range names.split(d.Working) {
		errs = append(errs, f.addWork(names, text))
	}
	if len(f.rooms) > len(w.Start) {
		errs = append(errs, impossible(catalog.PositionTooManyRooms.With(roomsOption, len(f.rooms), len(w.Start), playersOption, takenOption)))
	}
	for given := len(f.rooms); given > 0 && len(f.rooms) < len(w.Start); {
		f.rooms = append(f.rooms, f.rooms[len(f.rooms)-given])
	}
	return f, catalog.JoinErrors(errs...)
}

// state enters an event that the description names.
func (f *facts) state(e event) error {
	if e.kind == emptied && f.w.Rooms[e.index].Pile == world.None {
		return impossible(catalog.PositionNothingToTake.With(f.w.RoomName(e.index)))
	}
	if e.kind == opened && f.w.Doors[e.index].Lock == world.None {
		return catalog.PositionFreeDoor.Err(openedOption, e.index+1)
	}
	f.events[e] = true
	return nil
}

// hold enters one entry of Have. Naming an item again adds to its count.
func (f *facts) hold(names nameList, text string) error {
	a := amount{count: 1}
	if names.called(text, itemKind, flagKind) == nil {
		text, a = cutAmount(text)
	}
	found, err := names.find(text, haveOption, itemKind, flagKind)
	if err != nil {
		return err
	}
	name := world.Name{Kind: world.Held, Index: found.index}
	if found.kind == flagKind {
		name.Kind = world.On
	}
	if before, again := f.have[name]; again && name.Kind == world.Held {
		a = amount{before.count + a.count, true}
	} else if again && before != a {
		return impossible(catalog.PositionContradicts.With(haveOption, text))
	}
	f.have[name] = a
	return nil
}

// cutAmount reads "coin=2", "coin:2", "coin x2", "2 coin", "alarm=off" and "not alarm".
func cutAmount(text string) (string, amount) {
	text = strings.ToLower(norm.NFKC.String(text))
	count := func(digits string) (amount, bool) {
		n, err := strconv.Atoi(strings.TrimSpace(digits))
		return amount{n, true}, err == nil && n >= 0 && n <= cond.MaxNumber
	}
	if at := strings.LastIndexAny(text, "=:*×x"); at > 0 {
		name, value := text[:at], strings.TrimLeft(text[at:], "=:*×x ")
		switch a, ok := count(value); {
		case ok:
			return name, a
		case slices.Contains([]string{"off", "no", "false"}, value):
			return name, amount{0, true}
		case slices.Contains([]string{"on", "yes", "true"}, value):
			return name, amount{1, false}
		}
	}
	first, rest, _ := strings.Cut(text, " ")
	if a, ok := count(first); ok && ident.Key(rest) != "" {
		return rest, a
	}
	if first == "not" || first == "no" {
		return rest, amount{0, true}
	}
	return text, amount{count: 1}
}
