package forecast

import (
	"cmp"
	"math"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/world"
)

// A Milestone says when teams get to an action, a room's items or a door, in ticks.
type Milestone struct {
	Part       world.Part
	Start, End float64 // of its first time, as means over the teams that end it before they win
	Share      float64 // of the teams that do so
}

// Pace returns when a team that wins at a time gets to each part, in the order in which they
// start. It replays the tenth of the wins that come nearest to that time, and stretches each to
// end there. A part that none of those teams gets to is left out.
func (t *Team) Pace(b *budget.Budget, ticks float64) ([]Milestone, error) {
	var nearest []int
	for n, end := range t.ends {
		if end >= 0 {
			nearest = append(nearest, n)
		}
	}
	distance := func(n int) float64 { return math.Abs(t.ticks(t.ends[n]) - ticks) }
	slices.SortStableFunc(nearest, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	nearest = nearest[:(len(nearest)+9)/10]

	g := newGame(t.setting)
	var milestones []Milestone
	places, countedIn := map[world.Part]int{}, map[world.Part]int{} // by part: its milestone, and the latest game, from 1, that it counts
	for _, n := range nearest {
		end := g.play(b, n)
		if end == unplayed {
			return nil, b.Err()
		}
		stretch := ticks / float64(max(1, end))
		for _, step := range g.steps {
			part := t.level.Step(step.Kind, step.Index, 0).Parts[0]
			if countedIn[part] == n+1 || step.to > end {
				continue
			} else if countedIn[part] == 0 {
				places[part], milestones = len(milestones), append(milestones, Milestone{})
			}
			m := &milestones[places[part]]
			*m, countedIn[part] = Milestone{part, m.Start + float64(step.from)*stretch, m.End + float64(step.to)*stretch, m.Share + 1}, n+1
		}
	}
	for i, m := range milestones {
		milestones[i] = Milestone{m.Part, m.Start / m.Share, m.End / m.Share, m.Share / float64(len(nearest))}
	}
	slices.SortStableFunc(milestones, func(a, b Milestone) int { return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.End, b.End)) })
	return milestones, nil
}
