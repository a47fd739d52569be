// Package hint turns what a game master sees into a position, and a position
// into advice.
//
// A description is read as the whole truth: what it names has happened, so has
// everything without which that could not have, and nothing else. If that
// leaves a doubt that could matter, the description is refused, never guessed at.
package hint

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
)

// The reasons why a description, all of whose names are known, is refused.
var (
	ErrAmbiguous  = errors.New("ambiguous position")
	ErrImpossible = errors.New("impossible position")
)

func ambiguous(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrAmbiguous, fmt.Sprintf(format, args...))
}

func impossible(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrImpossible, fmt.Sprintf(format, args...))
}

// A Description is a position as a person types it. Each entry is an id, a
// display name, or several with commas between.
type Description struct {
	Rooms   []string // where the players are, taken in turn
	Have    []string // items and flags, each with an optional count: "coin=2", "alarm=off"
	Done    []string // actions
	Taken   []string // rooms whose items have been taken
	Opened  []string // doors, by number or name, whose `consumes` has been paid
	Elapsed *int
}

// IsEmpty reports whether the description says nothing, the time aside.
func (d Description) IsEmpty() bool {
	return len(d.Rooms)+len(d.Have)+len(d.Done)+len(d.Taken)+len(d.Opened) == 0
}

// An event is something that happens once and for all: an action is done
// (Act), a room is emptied (Take), or a door is unlocked (Move).
type event struct {
	kind  world.StepKind
	index int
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
	events map[event]bool // stated, and then implied too
}

func (d Description) resolve(w *world.World) (*facts, error) {
	f := &facts{w: w, have: map[world.Name]amount{}, events: map[event]bool{}}
	if len(d.Rooms) > 0 && w.Level.Source.Format == "csv" {
		return nil, errors.New("--room: in a puzzle sheet walking takes no time, so leave it out; to say that a room is open, name the puzzle that opens it with --done")
	}
	names := namesOf(w)
	var errs []error
	each := func(entries []string, flag string, kinds []kind, use func(entry) error) {
		for _, text := range names.split(entries) {
			found, err := names.find(text, flag, kinds)
			if err == nil {
				err = use(found)
			}
			errs = append(errs, err)
		}
	}
	each(d.Rooms, "--room", []kind{roomKind}, func(e entry) error { f.rooms = append(f.rooms, e.index); return nil })
	each(d.Done, "--done", []kind{actionKind}, func(e entry) error { return f.state(event{world.Act, e.index}) })
	each(d.Taken, "--taken", []kind{roomKind}, func(e entry) error { return f.state(event{world.Take, e.index}) })
	each(d.Opened, "--opened", []kind{doorKind}, func(e entry) error { return f.state(event{world.Move, e.index}) })
	for _, text := range names.split(d.Have) {
		errs = append(errs, f.hold(names, text))
	}
	if len(f.rooms) > len(w.Start) {
		errs = append(errs, impossible("--room names %d rooms, but the team has only %d; set the team's size with --players, or name the rooms that it has emptied with --taken", len(f.rooms), len(w.Start)))
	}
	for given := len(f.rooms); given > 0 && len(f.rooms) < len(w.Start); {
		f.rooms = append(f.rooms, f.rooms[len(f.rooms)-given])
	}
	return f, errors.Join(errs...)
}

func (f *facts) state(e event) error {
	switch {
	case e.kind == world.Take && f.w.Rooms[e.index].Pile == world.None:
		return impossible("nothing lies in %q to be taken", f.w.RoomName(e.index))
	case e.kind == world.Move && f.w.Doors[e.index].Lock == world.None:
		return fmt.Errorf("--opened: door %d consumes nothing, so opening it changes nothing; leave it out", e.index+1)
	}
	f.events[e] = true
	return nil
}

// hold enters one entry of Have. Naming an item again adds to its count.
func (f *facts) hold(names index, text string) error {
	a := amount{count: 1}
	if !names.has(text) {
		text, a = cutAmount(text)
	}
	found, err := names.find(text, "--have", []kind{itemKind, flagKind})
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
		return impossible("--have says two different things of %q", text)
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
