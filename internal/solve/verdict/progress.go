package verdict

import (
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
)

// A Progress is the answer so far to a request. Searches that run one after another
// share one, so that each starts from the best win and the bound of the others.
type Progress struct {
	Request
	Answer
	Worked bool // the count of work that [Quick] asks for has been done
}

// Begin returns the progress on a request of which nothing is known yet.
func (r Request) Begin(from *rules.State) *Progress {
	return &Progress{Request: r, Answer: Answer{Bound: from.Time}}
}

// Time returns when the best play wins, or [search.Never] if there is none.
func (p *Progress) Time() int {
	if p.Play == nil {
		return search.Never
	}
	return p.Play.Time
}

// Offer keeps a winning play, unless it is nil or no faster than the best.
func (p *Progress) Offer(play *rules.Play) {
	if play != nil && play.Time < p.Time() {
		p.Play = play
		p.Tell(p.Time(), p.Bound)
	}
}

// Raise notes the proof that no play wins before a time.
func (p *Progress) Raise(bound int) {
	if bound = min(bound, p.Time()); bound > p.Bound {
		p.Bound = bound
		p.Tell(p.Time(), p.Bound)
	}
}

// IsOver reports whether the request is met, or a limit has ended the work on it.
func (p *Progress) IsOver() bool { return p.Limit != nil || p.IsMet(p.Time(), p.Bound, p.Worked) }
