package rules

import "example.com/wayout/internal/model/world"

// A Play is a series of steps, in the order in which they start, followed by
// waiting until Time.
type Play struct {
	Steps []Timed
	Time  int
}

// A Timed is a step and when it starts.
type Timed struct {
	At int
	Step
}

// Replay plays p from s, and stops early where play ends or a step cannot
// start. It returns how many of the steps it started.
func (s *State) Replay(p Play) int { return s.ReplayWhile(p, func() bool { return true }) }

// ReplayWhile is Replay that also stops once patient returns false. It asks
// only during a wait of millions of ticks.
func (s *State) ReplayWhile(p Play, patient func() bool) int {
	goOn := func(ticks int) bool { return ticks < 1<<21 || patient() }
	for i, st := range p.Steps {
		if s.WaitWhile(st.At, goOn); s.Time != st.At || s.Obstacle(st.Step) != Allowed {
			return i
		}
		s.Start(st.Step)
	}
	s.WaitWhile(p.Time, goOn)
	return len(p.Steps)
}

// WaitUntil ticks until the clock reaches time or play ends.
func (s *State) WaitUntil(time int) { s.WaitWhile(time, func(int) bool { return true }) }

// WaitWhile is WaitUntil that also stops once goOn, which is told now and then how
// many ticks have been played, returns false. It leaps over ticks that cannot end
// play: until a step ends or a flag goes off only the clock changes, so once the goal
// and the guards have been through a whole cycle there is nothing new to see.
func (s *State) WaitWhile(time int, goOn func(ticks int) bool) {
	const askEvery = 4096
	var watch world.Clock
	if time > s.Time+1 && s.World.Clock.IsRead() {
		watch = s.World.Watch()
	}
	for ticks := 1; s.Outcome == Playing && s.Time < time; {
		change := min(time, s.NextEnd())
		seenAll := max(s.Time, watch.Settles) + watch.Period
		for ; s.Outcome == Playing && s.Time < change; ticks++ {
			if s.Time >= seenAll {
				s.Time = change - 1
			}
			if s.Tick(); ticks%askEvery == 0 && !goOn(ticks) {
				return
			}
		}
	}
}

// Leap is WaitUntil for searches, which plays only the ticks on which something changes.
func (s *State) Leap(epochs *world.Epochs, time int) {
	for s.Outcome == Playing && s.Time < time {
		s.Time = min(time, s.NextEnd(), epochs.After(s.Time)) - 1
		s.Tick()
	}
}

// NextEnd returns when the next step ends or flag goes off, or Forever.
func (s *State) NextEnd() int {
	next := Forever
	for _, p := range s.Players {
		if p.Doing != world.Idle {
			next = min(next, p.Until)
		}
	}
	for _, at := range s.OffAt {
		if at != 0 {
			next = min(next, at)
		}
	}
	return next
}
