package timed

import (
	"slices"

	"example.com/wayout/internal/model/rules"
)

// play returns the steps to a win. Each starts as early as it can, except that
// while a flexible timer runs they start as late as they can.
func (s *space) play(win id) *rules.Play {
	n := s.nodes.At(int(win))
	play := &rules.Play{Time: n.time}
	for leave := n.time; n != s.nodes.At(0); n = s.nodes.At(int(n.parent)) {
		if n.step == noStep {
			continue
		}
		st := &s.steps[s.nodes.At(int(n.parent)).room][n.step]
		switch {
		case n.role == won:
			leave = n.last
		case n.flexible:
			leave = min(n.last, leave-st.Time)
		default:
			leave = n.time - st.Time
		}
		play.Steps = append(play.Steps, rules.Timed{At: leave, Step: rules.Step{Kind: st.Kind, Index: st.Index, Players: rules.Only(0)}})
	}
	slices.Reverse(play.Steps)
	return play
}
