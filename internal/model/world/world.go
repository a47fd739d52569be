// Package world gives the names in a level their meaning, and says once what its
// parts ask for and give.
//
// A World is a valid Level with every name replaced by an index and every
// default filled in. Nothing is simplified, so the rules can read it as they
// would the designer's file. Rooms, doors, actions and characters keep the
// indexes that they have in the Level. A World is never changed once made.
//
// Only the level's short forms are written out, so that every method knows them at once.
// A warp becomes a door from each room (warp.go). A named condition, an option or a sum
// becomes plain tests, and keeps a [Shorthand] for messages (definitions.go and sum.go).
//
// The tools and analyses read a level through four descriptions, so that a new
// field is described here and nowhere else:
//
//   - a [Part] is a door, the way into a room, a room's items, an action, the start
//     or the goal, and its [Terms] are all that it asks for and gives (part.go);
//   - a [Step] is what a player does: one or more parts taken together (step.go);
//   - a [Cond] says what it reads, in which direction, and which of its tests
//     decide it (cond.go);
//   - [Features] name the mechanics that not every method can handle (features.go).
//
// Packages rules and pddl read the fields themselves, as second opinions.
package world

import (
	"math"
	"slices"

	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// Limits of the level format.
const (
	MaxRooms   = 1_000_000
	MaxPlayers = 64
)

const (
	// None stands where an index or number is optional and absent.
	None = -1
	// Unlimited is the Max of an item that has none.
	Unlimited = math.MaxInt
)

// A World is a level with its names resolved.
type World struct {
	Level *level.Level
	// Override, unless nil, is what was done to the level after its file was read, as by
	// `--players`. Whoever reads an edited copy of the file has to do the same.
	Override func(*level.Level) `json:"-"`
	// Workbook is the level's file if that is one, and Page the sheet that was asked for.
	// Unlike a text, it cannot be read again from the level's source.
	Workbook []byte `json:"-"`
	Page     int    `json:"-"`

	Rooms   []Room
	Doors   []Door // those of the Level, and then the rest of each warp: see [World.Written]
	Actions []Action
	NPCs    []NPC
	Items   []Item // the declared ones first, in order
	Flags   []Flag // likewise

	Definitions []Definition // the named conditions, and then the options

	Start      []int // the room of each player
	Turns      bool
	AutoPickup bool
	Inventory  Bag
	Goal       *Cond
	HasExit    bool
	TimeLimit  int // or None

	Piles int // how many rooms have items
	Locks int // how many doors consume
	Clock Clock

	rooms, actions, npcs *ident.Table
	names                map[string]Name
	mentioned            map[Name]bool // see [World.Mentions]
	warps                []warp
	keepsSums            bool // some condition may have a part of the kind Sum
}

// A Room is a resolved [level.Room].
type Room struct {
	ID         string
	Items      Bag
	Pile       int // its number among the rooms that have items, or None
	Exit       bool
	Requires   *Cond
	UnlockedBy []int // if any, one of these actions must be done before a door leads in
	Doors      []int // the doors by which it can be left, in order
}

// A Door is a resolved [level.Door].
type Door struct {
	From, To int
	OneWay   bool
	Time     int
	Requires *Cond
	Consumes Bag
	Lock     int // its number among the doors that consume, or None
	Toll     Bag
	Changes  []Change
}

// Beyond returns the room on the other side of the door from room.
func (d *Door) Beyond(room int) int {
	if room == d.From {
		return d.To
	}
	return d.From
}

// An Action is a resolved [level.Action].
type Action struct {
	ID       string
	Room     int // or None
	NPC      int // or None
	Time     int
	Players  int    // in all, also when there are Posts
	Posts    []Post // each in a different room
	Repeat   bool
	Requires *Cond
	Consumes Bag
	Gives    Bag
	Changes  []Change
	Unlocks  []int
}

// A Post is a room in which an action needs some of its players.
type Post struct{ Room, Players int }

// An NPC is a resolved [level.NPC]. One that stands still has a patrol of one room.
type NPC struct {
	ID      string
	Patrol  []int
	Guard   bool  // it may catch
	Catches *Cond // when a guard does
}

// RoomAt returns where the character is at a time.
func (n *NPC) RoomAt(time int) int { return n.Patrol[time%len(n.Patrol)] }

// An Item is a thing that can be held, declared or not.
type Item struct {
	ID, Name string // Name is for display, and is the ID if none was given
	Max      int    // or Unlimited
	At       level.Position
}

// A Flag is a flag, declared or not.
type Flag struct {
	ID, Name string // Name is for display, and is the ID if none was given
	Initial  bool
	Lasts    int // 0 means until it is changed
	At       level.Position
}

// A Bag names each of its items once, with a count of at least 1.
type Bag []Stack

// A Stack is Count of one item.
type Stack struct{ Item, Count int }

// Count returns how many of an item the bag holds.
func (b Bag) Count(item int) int {
	for _, s := range b {
		if s.Item == item {
			return s.Count
		}
	}
	return 0
}

// Plus returns a bag that holds what two do. It may share memory with either.
func (b Bag) Plus(other Bag) Bag {
	if len(b) == 0 {
		return other
	}
	sum := slices.Clone(b)
	for _, x := range other {
		if i := slices.IndexFunc(sum, func(y Stack) bool { return y.Item == x.Item }); i >= 0 {
			sum[i].Count += x.Count
		} else {
			sum = append(sum, x)
		}
	}
	return sum
}

// A Change is what the end of a step does to one flag. A step lists its
// changes in the order in which they apply.
type Change struct {
	Flag int
	How  How
}

// How a flag is changed.
type How uint8

// The changes, in the order in which they apply.
const (
	Clear How = iota
	Set
	Toggle
)
