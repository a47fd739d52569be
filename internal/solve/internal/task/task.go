// Package task compiles a level into the integers and bit masks that the tuned
// searches work on. A [Task] is a planning task: variables, their values at the start,
// operators and a goal.
//
// Everything that play changes, apart from where the players are and the clock, is a
// [Var], and the variables are packed into a few words called the store. An [Op] is a
// step, with a [Rule] that says what it needs of the store and does to it.
//
// What cannot matter to a win is left out (see relevance.go and deadends.go), so a
// Task keeps the least time of a win but is no model of all play: it cannot show
// softlocks or unreachable rooms, unless it is compiled whole (whole.go).
package task

import (
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// Supported is the features of the levels that can be compiled.
const Supported = world.ParallelPlay | world.TurnPlay | world.JointActions | world.Plates |
	world.Patrols | world.Guards | world.TimedFlags | world.ClockTests

// A Task is the problem of winning from one state. Rooms keep their indexes.
type Task struct {
	World *world.World
	From  *rules.State

	// Features is what a solver must support to take the task: those of the level,
	// less its patrols, timers and clock tests if none of them can matter to a win.
	Features world.Features

	Vars  []Var
	Start []uint64 // the store at From

	// The variable of each item, flag, action, pile and lock, or world.None.
	Held, On, Done, Emptied, Opened []int

	// The steps that can matter, each list in the order of the level. They
	// include those that are running in From.
	Moves []Op // one for each direction of a door
	Takes []Op // with automatic pick-up these happen on arrival, and have Time 0
	Acts  []Op

	Goal   *Cond
	Guards []Guard

	Clock  world.Clock // of the conditions and patrols that can matter
	Timers bool        // some variable is a flag that goes off by itself
	Plates Use         // whether more players in a room, as at() counts them, help or hurt

	varAt []int32 // by bit of the store
}

// A Var is one number in the store. For a flag with a timer it is the ticks left.
type Var struct {
	search.Field
	Kind  Kind
	Index int // the item, flag, action, pile or lock
	Most  int // its largest value; an item that is never spent is counted only as far as any test looks
	Use

	Rises, Falls bool // some step, or a timer, makes it do so
	Overflows    bool // it is spent and a gain may be lost to `max`, so an earlier gain can be worse
}

// A Use says how a value bears on winning. If it only helps, a higher value is never
// worse, all else being equal; if it only hurts, a lower one is never worse. An action
// that is done only once needs its own Done to be off, but that does not count as
// hurting.
type Use struct{ Helps, Hurts bool }

// Matters reports whether the value bears on winning at all.
func (u Use) Matters() bool { return u.Helps || u.Hurts }

// A Kind is what a variable stands for.
type Kind uint8

// The kinds of variable.
const (
	Held    Kind = iota // how many of an item
	On                  // a flag with no timer
	Timer               // a flag with one
	Done                // an action has ended
	Emptied             // somebody has started to take a pile
	Opened              // a lock has been paid
)

// An Op is an operator: a step that a player may take.
type Op struct {
	Kind     world.StepKind
	Index    int // the door, room or action, as in rules.Step
	From, To int // rooms; for an action its `room` or world.None (its npc and posts are in the World)
	Time     int
	*Rule    // shared by many, and never nil
}

// A Rule is what a step needs of the store and does to it.
type Rule struct {
	Needs *Cond // every `requires`, the far room unlocked, and a take or action not yet done; not the price

	Spends []Amount // at the start, every time
	Lock   int      // the Opened variable of a door that consumes, or world.None
	Unlock []Amount // Spends and what the lock consumes together, spent in place of Spends while it is shut

	Mark    int      // the Emptied or Done variable that it sets, or world.None
	Gains   []Amount // at the end
	Changes []Change // at the end, in order; each flag is toggled at most once
}

// An Amount is a count of the item in a variable.
type Amount struct{ Var, Count int }

// A Change is what the end of a step does to the flag in a variable.
type Change struct {
	Var int
	How world.How
}

// A Guard is a character who may catch.
type Guard struct {
	*world.NPC
	Catches *Cond
}

// IsTimeless reports whether time matters only to the steps under way: nothing reads
// the clock, no flag goes off by itself, and nobody can be caught.
func (t *Task) IsTimeless() bool { return !t.Clock.IsRead() && !t.Timers && len(t.Guards) == 0 }

// IsInert reports whether the step leaves the store as it is.
func (r *Rule) IsInert() bool {
	return r.Lock == world.None && r.Mark == world.None && len(r.Spends)+len(r.Gains)+len(r.Changes) == 0
}

// VarAt returns the one-bit variable at a place in the store.
func (t *Task) VarAt(word, bit int) int { return int(t.varAt[64*word+bit]) }
