// Package level is the data model of wayout: a level as its designer wrote it,
// the routes through it, and diagnostics about it.
//
// The types mirror the level format described in docs/levels.md. The zero
// value of every field is the format's default, so a level built in code names
// only what it needs. Ids are compared as they are in a file: "Red Key" is
// "red_key".
package level

import "strconv"

// A Level is a map, what lies in it, who plays it and how it is won.
type Level struct {
	Name, Text string
	Unit       string // what one tick of the clock is called, such as "min"

	Rooms   []Room // none means one room, "room"
	Doors   []Door // numbered from 1 in this order
	Actions []Action
	NPCs    []NPC
	Items   []Item // optional declarations
	Flags   []Flag // optional declarations

	Conditions []NamedCondition
	Options    []Option

	Start      []string // rooms that the players take in turn; none means the first room
	Players    int      // 0 means one for each entry of Start, and at least one
	Turns      bool     // no step starts while any player is busy
	Inventory  Bag      // held at the start, and shared by the team
	AutoPickup bool     // a room's items are taken on arrival, free
	Goal       Condition
	TimeLimit  *int // the latest time at which a win counts; nil means none

	Meta
	Source Source // the file that it was read from, if any
}

// A Room is a place where players can stand.
type Room struct {
	ID, Name, Text string
	Region         string // the part of the map that it is in, such as "keep/cellars"; "" means the ID up to its last "/"
	Pos            *Point // where it is drawn
	Items          Bag
	Exit           bool
	Requires       Condition // for coming in through any door
	Meta
}

// A Point is a cell of the grid on which a map is drawn. Y grows downwards.
type Point struct{ X, Y int }

// Anywhere, as the From of a door, makes it a warp: a one-way door from every other
// room, under one number. A room with that id takes precedence.
const Anywhere = "anywhere"

// A Door joins two different rooms.
type Door struct {
	From, To     string // From may be [Anywhere]
	Name, Puzzle string
	OneWay       bool
	Time         *int      // ticks to cross; nil means 1
	Requires     Condition // tested at every crossing
	Consumes     Bag       // spent at the first crossing
	Toll         Bag       // spent at every crossing

	Sets, Clears, Toggles []string // flags changed on arrival
	Meta
}

// An Action is a mechanism, puzzle, trade, line of dialogue or recipe.
type Action struct {
	ID, Name, Text, Says string
	Hints                []string // gentlest first
	Solution             string   // for the staff
	Reset                string   // what staff do to it between games

	Room    string // where it is done; "" means anywhere
	NPC     string // it starts only in the room where this character is
	Time    *int   // ticks that it takes; nil means the midpoint of Range, or 1 without one
	Range   *Range // how long real teams take; no proof reads it
	Players int    // free players needed together in one room; 0 means 1
	Posts   []Post // players needed by room, in place of Room, NPC and Players
	Repeat  bool   // it can be started again once it has ended

	// WholeTeam makes it need every player, whatever the size of the team. Players
	// and Posts are then not read.
	WholeTeam bool

	Requires Condition
	Consumes Bag // spent at the start
	Gives    Bag // gained at the end

	Sets, Clears, Toggles []string // flags changed at the end
	Unlocks               []string // rooms that no door leads into until then
	Meta
}

// A Range is how many ticks quick and slow teams take, with 0 < Low <= High.
type Range struct{ Low, High int }

// Midpoint returns the middle of the range, rounded up.
func (r Range) Midpoint() int { return (r.Low + r.High + 1) / 2 }

// A Post is a room in which an action needs some of its players.
type Post struct {
	Room    string
	Players int
}

// An NPC is a character. It has exactly one of Room and Patrol.
type NPC struct {
	ID, Name, Text string
	Room           string
	Patrol         []string  // at time t it is in Patrol[t % len(Patrol)]
	Catches        Condition // when meeting it loses the game; empty means never
	Meta
}

// An Item declares a thing that can be held.
type Item struct {
	ID, Name string
	Max      *int // the most that can be held; nil means no limit
	Pinned   bool // a shuffle leaves it in place
	Meta
}

// A Flag declares a piece of state that is on or off.
type Flag struct {
	ID, Name string
	Initial  bool
	Lasts    int // ticks after which it goes off by itself; 0 means never
	Meta
}

// A NamedCondition lets other conditions say its ID in place of all of it. As a value,
// in a comparison or a sum, it is 1 where it holds and otherwise 0.
type NamedCondition struct {
	ID    string
	Means Condition
	Meta  // only its places are read, with those of Means under the field "conditions"
}

// An Option is a constant that conditions can read, such as a difficulty mode.
type Option struct {
	ID       string
	Value    int  // for true or false, 1 or 0
	IsNumber bool // otherwise it is true or false
	Meta          // only its places are read, with that of Value under the field "options"
}

// Text returns the option's value as a file spells it.
func (o Option) Text() string {
	if o.IsNumber {
		return strconv.Itoa(o.Value)
	}
	return strconv.FormatBool(o.Value != 0)
}

// A Condition holds when all of its entries do. Each entry is written in the
// condition language, such as "red key and not alarm". An entry that is one
// item's name and stands n times means at least n of that item.
type Condition []string

// A Bag is a collection of items. An item may stand in it more than once.
type Bag []Stack

// A Stack is Count of one item.
type Stack struct {
	Item  string
	Count int
}

// BagOf returns a bag with one of each item, for each time that it is named.
func BagOf(items ...string) Bag {
	var bag Bag
	for _, item := range items {
		bag = append(bag, Stack{item, 1})
	}
	return bag
}
