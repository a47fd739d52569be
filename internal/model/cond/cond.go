// Package cond parses the condition language. It knows the grammar only:
// package world gives the names their meaning.
//
//	condition = all {"or" all}
//	all       = one {"and" one}
//	one       = "not" one | "(" condition ")" | "true" | "false" | (value | sum) [compare number]
//	sum       = name "+" name {"+" name}
//	value     = name | "at(" name ")" | "time" ["%" number]
//
// A name is one or more words, or any text in double quotes.
package cond

import "strings"

// Limits of the level format.
const (
	MaxNumber = 1_000_000
	MaxDepth  = 100
)

// A Kind is the form of an expression.
type Kind uint8

// The forms. The last four compare a value with a number.
const (
	True Kind = iota
	False
	Not
	And
	Or
	Name // an item, flag, action, named condition or option
	Sum  // of several names
	At   // the players in a room
	Time // the clock
)

// An Expr is a parsed condition.
type Expr struct {
	Kind    Kind
	Parts   []*Expr // of Not, And and Or; of Sum, each a bare Name
	Name    string  // of Name and At
	Depth   int     // of Name and Sum: how many brackets and nots it stands within
	Modulus int     // of Time; 0 if there is none
	Compare Compare
	Number  int
	Bare    bool // no comparison was written, which means ">= 1"
}

// A Compare is a comparison operator.
type Compare uint8

// The operators.
const (
	AtLeast Compare = iota
	More
	AtMost
	Less
	Equal
	Unequal
)

func (c Compare) String() string { return [...]string{">=", ">", "<=", "<", "==", "!="}[c] }

// Holds compares value with number.
func (c Compare) Holds(value, number int) bool {
	switch c {
	case AtLeast:
		return value >= number
	case More:
		return value > number
	case AtMost:
		return value <= number
	case Less:
		return value < number
	case Equal:
		return value == number
	case Unequal:
		return value != number
	}
	panic("cond: unknown comparison")
}

// Negated returns the operator that holds exactly when c does not.
func (c Compare) Negated() Compare {
	return [...]Compare{Less, AtMost, More, AtLeast, Unequal, Equal}[c]
}

// Quote spells a name so that a condition reads it as that one name.
func Quote(name string) string {
	if e, err := Parse(name); err == nil && e.Kind == Name && e.Bare && !strings.ContainsAny(normal(name), `()"`) {
		return name
	}
	return `"` + name + `"`
}
