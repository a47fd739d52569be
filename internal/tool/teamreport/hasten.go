package teamreport

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/play"
)

// isJob reports whether a step is work, and not a walk.
func isJob(st rules.Timed) bool { return st.Kind != world.Move }

// hasten goes through the play from its start. Wherever a player is idle while a job that
// the play does later is open, it tries that job there and then. It reports whether it
// changed the play.
func (e *polisher) hasten() (changed bool) {
	if e.features.Within(serial) { // then nobody waits for anything but a turn
		return false
	}
	epochs, s, started := e.from.World.Epochs(), e.from.Clone(), 0
	for now := s.Time; !e.exhausted(); e.work-- {
		for ; started < len(e.Steps) && e.Steps[started].At <= now; started++ {
			s.Leap(&epochs, e.Steps[started].At)
			s.Start(e.Steps[started].Step)
		}
		if !slices.ContainsFunc(e.Steps[started:], isJob) {
			break
		}
		if s.Leap(&epochs, now); e.fill(s, started) {
			changed, s, started = true, e.from.Clone(), 0
		} else {
			now = min(s.NextEnd(), epochs.After(now), e.Steps[started].At)
		}
	}
	return changed
}

// fill brings one job forward to a moment of the play, by which so many steps have
// started, and reports whether it could.
func (e *polisher) fill(s *rules.State, started int) bool {
	idle := s.Free()
	if idle == 0 || s.World.Turns && idle.Size() < len(s.Players) {
		return false
	}
	e.work -= len(s.World.Rooms) + len(s.World.Actions)
	open, m := play.Open(s), play.MapOf(s)
	spare := len(s.Players)*(e.Time-e.from.Time) - e.busy(e.Play) // for walking further
	for j := started; j < len(e.Steps); j++ {
		job := e.Steps[j]
		if job.Players.Size() > idle.Size() || !slices.Contains(open, rules.Step{Kind: job.Kind, Index: job.Index}) {
			continue
		}
		var recastIn []int // the rooms whose idle players have been tried as one
		for first := range idle.Players() {
			errand := e.errand(s, m, j, first)
			if errand == nil || e.exhausted() || timeOf(s.World, errand)-job.Duration(s.World) > spare {
				continue
			}
			steps := slices.Concat(e.Steps[:started], errand, e.Steps[started:j], e.Steps[j+1:])
			// Whoever is free may take over what the errand keeps its players from.
			if room := s.Players[first].Room; len(s.Players) > 1 && !slices.Contains(recastIn, room) {
				if recastIn = append(recastIn, room); e.improve(recast(e.from, steps)) {
					return true
				}
			}
			if e.improve(steps) {
				return true
			}
		}
	}
	return false
}

// errand returns the steps by which players who are idle in s, led by one of them, walk to
// job j of the play, do it and walk back. It returns nil if one of them has no way.
func (e *polisher) errand(s *rules.State, m play.Map, j, first int) []rules.Timed {
	job, rooms := e.Steps[j], whereAt(e.from, e.Steps[:j])
	job.At, job.Players = s.Time, 0
	var there, back []rules.Timed
	for p := range e.Steps[j].Players.Players() {
		site, q := rooms[p], first
		if e.isAnywhere(job) {
			site = s.Players[first].Room
		}
		if job.Players != 0 {
			q = nearest(s, s.Free()&^job.Players, site)
		}
		out, home, ok := e.roundTrip(m, q, s.Players[q].Room, site)
		if !ok {
			return nil
		}
		job.At, job.Players = max(job.At, inTurn(s.World, out, s.Time)), job.Players|rules.Only(q)
		there, back = append(there, out...), append(back, home...)
	}
	for i := range back {
		back[i].At += job.At + job.Duration(s.World)
	}
	return slices.Concat(there, []rules.Timed{job}, back)
}

func (e *polisher) isAnywhere(job rules.Timed) bool {
	if job.Kind != world.Act {
		return false
	}
	_, anywhere := e.from.World.Places(job.Index)
	return anywhere
}

// nearest returns the first of some players who is in a room, or else the first of them.
func nearest(s *rules.State, players rules.Team, room int) int {
	for p := range players.Players() {
		if s.Players[p].Room == room {
			return p
		}
	}
	return players.First()
}

// timeOf adds up the times of some steps.
func timeOf(w *world.World, steps []rules.Timed) (sum int) {
	for _, st := range steps {
		sum += st.Duration(w)
	}
	return sum
}

// inTurn times steps one after another from a start, and returns when the last ends.
func inTurn(w *world.World, steps []rules.Timed, start int) int {
	for i := range steps {
		steps[i].At, start = start, start+steps[i].Duration(w)
	}
	return start
}

// roundTrip returns a player's moves through the fewest doors to a room and back, each
// way timed from 0.
func (e *polisher) roundTrip(m play.Map, player, from, to int) (there, back []rules.Timed, ok bool) {
	if from == to {
		return nil, nil, true
	}
	there, back = e.walk(m, player, from, to), e.walk(m, player, to, from)
	return there, back, there != nil && back != nil
}

// walk returns one way of a round trip, or nil.
func (e *polisher) walk(m play.Map, player, from, to int) (moves []rules.Timed) {
	search := e.from.World.Walk(func(door, room int) bool { return m.CanCross(player, room, door) })
	for room := range search.From(from) {
		if room == to {
			for _, door := range search.Path(to) {
				moves = append(moves, rules.Timed{Step: rules.Step{Kind: world.Move, Index: door, Players: rules.Only(player)}})
			}
			break
		}
		e.work--
	}
	inTurn(e.from.World, moves, 0)
	return moves
}
