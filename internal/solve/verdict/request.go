package verdict

import "example.com/wayout/internal/base/search"

// An Aim is how much a search must find out.
type Aim uint8

// The aims.
const (
	Fastest Aim = iota // the fastest win, with its proof
	Quick              // a good win after a fixed count of work, and whether one is in time
	AnyWin             // whether there is a win
)

// A Request says what a search is for. Its times are readings of the level's clock,
// and the time of the best win is search.Never while there is none.
type Request struct {
	Aim Aim
	// TimeLimit is the level's, or negative if it has none. Only Quick reads it.
	TimeLimit int
	// Watch, if not nil, hears of the best win and the bound whenever either may have
	// improved; the other may then be worse than it has heard before. It may be called from any goroutine.
	Watch func(time, bound int)
}

// IsMet reports whether a search may stop with a win at some time and a bound. Each
// solver has its own count of the work that Quick asks for; worked says that it is done.
func (r Request) IsMet(time, bound int, worked bool) bool {
	if bound >= time {
		return true
	}
	switch r.Aim {
	case AnyWin:
		return time < search.Never
	case Quick:
		return worked && time < search.Never && (r.TimeLimit < 0 || time <= r.TimeLimit || bound > r.TimeLimit)
	case Fastest:
	}
	return false
}

// Tell passes the best win and the bound on to Watch.
func (r Request) Tell(time, bound int) {
	if r.Watch != nil {
		r.Watch(time, bound)
	}
}
