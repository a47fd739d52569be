package hint

import (
	"cmp"
	"slices"
	"sort"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/internal/tool/play"
	"example.com/wayout/internal/tool/teamreport"
	"example.com/wayout/level"
)

// Advice is what is best done in a position.
type Advice struct {
	verdict.Answer        // its play has no needless steps
	Leads          []Lead // the most urgent first; none if a limit ended the search with no play
}

// A Lead is something that the team can turn to now.
type Lead struct {
	rules.Step     // with no players
	Room       int // where to look, or [world.None]
	Within     int // ticks within which the play must start it, or [world.None] if it does not
}

// Advise searches for a win from a position within the budget b. It works out the
// leads within the budget after, which may outlast b. See [teamreport.Grace].
func Advise(b, after *budget.Budget, from *rules.State, search solve.Options) (Advice, error) {
	answer, err := solve.From(b, from, search)
	if err == nil && answer.Unwinnable() && from.Outcome == rules.Playing {
		return Advice{answer, leads(from, nil)}, nil
	}
	if err != nil || answer.Play == nil || from.Outcome != rules.Playing {
		return Advice{Answer: answer}, err
	}
	answer.Play = new(teamreport.Tidy(after, from, *answer.Play))
	schedule, err := teamreport.Analyze(after, from, *answer.Play)
	if err != nil { // no time is left to say more than the verdict
		return Advice{Answer: answer}, nil
	}
	return Advice{answer, leads(from, schedule.Steps)}, nil
}

func leads(from *rules.State, steps []teamreport.Step) []Lead {
	w := from.World
	var leads []Lead
	soonest := len(steps)
	for _, open := range play.Open(from) {
		lead := Lead{open, place(from, open), world.None}
		if i := slices.IndexFunc(steps, func(st teamreport.Step) bool { return jobOf(from, st) == open }); i >= 0 {
			lead.Within, soonest = steps[i].At+steps[i].Slack-from.Time, min(soonest, i)
		} else if open.Kind == world.Act && from.Done[open.Index] {
			continue
		}
		leads = append(leads, lead)
	}
	// If the play begins with none of those, the way on is through a door.
	if soonest == len(steps) || slices.ContainsFunc(steps[:soonest], func(st teamreport.Step) bool { return jobOf(from, st).Kind != world.Idle }) {
		if i := firstDoor(w, steps[:soonest]); i >= 0 {
			st := steps[i]
			leads = append(leads, Lead{rules.Step{Kind: world.Move, Index: st.Index}, st.Room, st.At + st.Slack - from.Time})
		}
	}
	// As an unsigned number, None comes last.
	slices.SortStableFunc(leads, func(a, b Lead) int { return cmp.Compare(uint(a.Within), uint(b.Within)) })
	return leads
}

// firstDoor returns the first move that takes time or, failing that, the last move; or -1.
func firstDoor(w *world.World, steps []teamreport.Step) int {
	found := -1
	for i, st := range steps {
		if st.Kind == world.Move {
			if found = i; w.Doors[st.Index].Time > 0 {
				break
			}
		}
	}
	return found
}

// jobOf returns a step as [play.Open] would list it, or no step for a mere walk.
func jobOf(from *rules.State, st teamreport.Step) rules.Step {
	if st.Kind != world.Move {
		return rules.Step{Kind: st.Kind, Index: st.Index}
	}
	if move := from.World.Step(st.Kind, st.Index, st.Room); move.Pile != world.None && !from.Emptied[move.Pile] {
		return rules.Step{Kind: world.Take, Index: move.To}
	}
	return rules.Step{}
}

// place returns the room in which a take or an action is now to be found, or
// [world.None] if any room will do.
func place(s *rules.State, st rules.Step) int {
	w := s.World
	if len(w.Rooms) == 1 {
		return world.None
	}
	if st.Kind == world.Take {
		return st.Index
	}
	if a := &w.Actions[st.Index]; a.NPC != world.None && a.Room == world.None {
		return w.NPCs[a.NPC].RoomAt(s.Time)
	}
	if rooms, _ := w.Places(st.Index); len(rooms) > 0 {
		return rooms[0]
	}
	return world.None
}

// Fatal returns the step of a legal route, counted from 1, before which a win
// was still possible and after which it was not. It returns 0 if there is none,
// as when waiting did the harm, or if the budget ends.
func Fatal(b *budget.Budget, w *world.World, r level.Route) int {
	played, _, err := route.Follow(b, w, r)
	if err != nil {
		return 0
	}
	after := func(steps, time int) verdict.Answer {
		s := rules.Begin(w)
		s.Replay(rules.Play{Steps: played.Steps[:steps], Time: time})
		answer, _ := solve.From(b, s, solve.Options{Aim: verdict.AnyWin}) // a search that fails proves nothing
		return answer
	}
	i := sort.Search(len(played.Steps), func(i int) bool { return after(i+1, played.Steps[i].At).Unwinnable() })
	if i == len(played.Steps) || after(i, played.Steps[i].At).Play == nil {
		return 0
	}
	return i + 1
}

// Due returns the time at which a team that will just use up the time limit has got
// as far as this one. It spreads the limit evenly over par, the least time from the
// start: when a quarter of par is remaining, so is a quarter of the limit.
func Due(limit, par, remaining int) int {
	if par == 0 {
		return limit
	}
	return limit * max(0, par-remaining) / par
}
