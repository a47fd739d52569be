package teamreport

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/play"
)

// An Opening says that from the time At so many actions and takes are open:
// never done yet, and either being done or lacking only players. See [play.Open].
type Opening struct{ At, Count int }

// openings returns each change in how much is open during a legal play that
// begins at from. It returns nil if the budget ends.
func openings(b *budget.Budget, from *rules.State, pl rules.Play) []Opening {
	if w := from.World; len(w.Actions) == 0 && (w.AutoPickup || w.Piles == 0) {
		return nil
	}
	var counts []Opening
	s, steps := from.Clone(), pl.Steps
	for s.Outcome == rules.Playing && s.Time < pl.Time {
		if b.Err() != nil {
			return nil
		}
		for ; len(steps) > 0 && steps[0].At == s.Time; steps = steps[1:] {
			s.Start(steps[0].Step)
		}
		if n := countOpen(s); len(counts) == 0 || counts[len(counts)-1].Count != n {
			counts = append(counts, Opening{s.Time, n})
		}
		next := min(pl.Time, play.NextChange(s))
		if len(steps) > 0 {
			next = min(next, steps[0].At)
		}
		s.WaitUntil(next)
	}
	return counts
}

func countOpen(s *rules.State) int {
	jobs := play.Open(s)
	for _, p := range s.Players {
		jobs = append(jobs, rules.Step{Kind: p.Doing, Index: p.Index})
	}
	open := map[rules.Step]bool{}
	for _, st := range jobs {
		if st.Kind == world.Act && !s.Done[st.Index] || st.Kind == world.Take && !s.World.AutoPickup {
			open[st] = true
		}
	}
	return len(open)
}
